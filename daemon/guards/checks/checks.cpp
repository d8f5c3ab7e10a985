#include "guards/checks/checks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/log.hpp"
#include "guards/checks/protocol.hpp"
#include "secrets/redact.hpp"
#include "support/digest.hpp"
#include "support/text.hpp"

namespace gated::guards {
namespace {

using policy::Check;
using Moment = Check::Moment;

constexpr std::size_t check_output_cap = std::size_t{8} << 20;
constexpr std::size_t longest_check_text = 4000;
// A check may start an agent, as a classifier does, whose own hooks must not start the check again.
constexpr std::string_view inside_check_variable = "GATED_CHECK";

// One run of a check: for the event as a whole, or for one file that it writes.
struct CheckRun {
  const Check* check = nullptr;
  std::optional<FileChange> change;
  bool is_about_content = false;
};

std::optional<Moment> moment_of(Event::Kind kind) {
  switch (kind) {
    case Event::Kind::before_tool:
      return Moment::before_tool;
    case Event::Kind::after_tool:
      return Moment::after_tool;
    case Event::Kind::prompt:
      return Moment::prompt;
    case Event::Kind::stop:
      return Moment::stop;
    case Event::Kind::subagent_stop:
      return Moment::subagent_stop;
    case Event::Kind::session_start:
      return Moment::session_start;
    case Event::Kind::session_end:
      return Moment::session_end;
    default:
      return std::nullopt;
  }
}

bool runs_on(const Check& check, Moment moment) {
  return std::ranges::find(check.moments, moment) != check.moments.end();
}

bool touches_its_paths(const Check& check, const HookContext& context) {
  if (check.paths.empty()) return true;
  const command::ToolFiles files = context.files();
  const auto fits = [&](const fs::path& file) { return context.matches(check.paths, file); };
  return std::ranges::any_of(files.read, fits) || std::ranges::any_of(files.written, fits);
}

void add_runs(const Check& check, Moment moment, const HookContext& context,
              std::vector<CheckRun>& runs) {
  const Event& event = context.event;
  const bool is_about_content =
      (moment == Moment::before_tool && runs_on(check, Moment::before_write)) ||
      (moment == Moment::after_tool && runs_on(check, Moment::after_edit) && !event.tool_failed);
  if (!is_about_content && !runs_on(check, moment)) return;
  if (!check.tools.empty() && !context.is_tool(check.tools)) return;

  if (runs_on(check, moment) && event.changes.empty()) {
    if (touches_its_paths(check, context)) runs.push_back({&check});
    return;
  }
  const std::size_t first = runs.size();
  for (FileChange& change : context.changes()) {
    if (is_about_content && change.deletes) continue;
    if (!check.paths.empty() && !context.matches(check.paths, change.path)) continue;
    const bool repeats = moment == Moment::after_tool && runs.size() > first &&
                         runs.back().change->path == change.path;
    if (!repeats) runs.push_back({&check, std::move(change), is_about_content});
  }
}

std::vector<CheckRun> runs_for(const HookContext& context) {
  std::vector<CheckRun> runs;
  if (!context.environment.get(inside_check_variable).empty()) return runs;
  if (const std::optional<Moment> moment = moment_of(context.event.kind)) {
    for (const Check& check : context.settings().checks) add_runs(check, *moment, context, runs);
  }
  return runs;
}

// In one pass, so that a placeholder in a file's name stays as it is.
std::string with_files(std::string_view word, const fs::path& file, const fs::path& content) {
  std::string result;
  while (!word.empty()) {
    const bool is_file = word.starts_with(policy::file_placeholder);
    if (is_file || word.starts_with(policy::content_placeholder)) {
      result += (is_file ? file : content).native();
      word.remove_prefix(word.find('}') + 1);
    } else {
      result += word.front();
      word.remove_prefix(1);
    }
  }
  return result;
}

Command command_for(const Check& check, const HookContext& context) {
  Command command{.argv = check.argv,
                  .cwd = context.project(),
                  .env = git::without_redirections(context.environment),
                  .output_cap = check_output_cap};
  command.env.set("CLAUDE_PROJECT_DIR", context.project().native());
  command.env.set("NO_COLOR", "1");
  command.env.set(inside_check_variable, "1");
  std::string& program = command.argv.front();
  program = context.environment.with_home(program);
  if (contains(program, "/")) program = (context.project() / program).native();
  return command;
}

// A patch moves a file by deleting it and then changing the new name.
std::optional<std::string> content_moved_to(const fs::path& file, const Event& event) {
  const auto moved = std::adjacent_find(event.changes.begin(), event.changes.end(),
                                        [&](const FileChange& from, const FileChange& to) {
                                          return from.deletes && to.path == file;
                                        });
  if (moved == event.changes.end()) return std::nullopt;
  return read_file(moved->path, largest_guarded_file);
}

CheckReply perform(const CheckRun& one, const HookContext& context, const fs::path& scratch,
                   std::chrono::milliseconds time_left) {
  const Event& event = context.event;
  Command command = command_for(*one.check, context);
  command.timeout = time_left;
  if (!one.change) {
    command.input = claude_payload(event);
    return read_reply(run(command), *one.check, event.kind);
  }

  const fs::path& file = one.change->path;
  std::optional<std::string> content = read_file(file, largest_guarded_file);
  if (!content) content = content_moved_to(file, event);
  if (event.kind == Event::Kind::before_tool)
    content = command::content_after(*one.change, content.value_or(""));
  if (!content && one.is_about_content) return {};
  std::optional<ScratchFolder> folder;
  fs::path copy = file;
  if (event.kind == Event::Kind::before_tool && one.check->uses(policy::content_placeholder)) {
    copy = folder.emplace(scratch, "check").path() / file.filename();
    write_file(copy, content.value_or(""), 0600);
  }
  for (std::string& word : command.argv) word = with_files(word, file, copy);
  command.input = claude_payload(event, &*one.change, content);
  Finished done = run(command);
  for (std::string* text : {&done.out, &done.err}) {
    *text = replace_all(*text, copy.native(), file.native());
  }
  return read_reply(done, *one.check, event.kind, file);
}

std::string sanitized(std::string_view text) {
  const std::string safe = printable(redact(text));
  if (safe.size() <= longest_check_text) return safe;
  return fmt::format("{}\n[cut by gated]", cut(safe, longest_check_text));
}

Answer worded(const Answer& raw, const CheckRun& one, const HookContext& context) {
  Answer answer{raw.verdict, "", sanitized(raw.context), sanitized(raw.notice)};
  if (raw.verdict == Answer::Verdict::none) return answer;
  const std::string objection =
      fmt::format("The check `{}` objects{}:\n{}", safe_detail(one.check->name, 80),
                  one.change ? " to " + context.shown(one.change->path) : "",
                  raw.reason.empty() ? "It gave no reason." : sanitized(raw.reason));
  const Event::Kind kind = context.event.kind;
  if (kind == Event::Kind::before_tool || kind == Event::Kind::prompt || context.is_stop()) {
    answer.reason = objection;
  } else {
    // There is nothing left to refuse.
    answer.verdict = Answer::Verdict::none;
    answer.merge(kind == Event::Kind::after_tool ? Answer{.context = objection}
                                                 : Answer{.notice = objection});
  }
  return answer;
}

Answer report_failure(const Check& check, const std::string& failure, const Event& event,
                      Sessions& sessions) {
  if (!sessions.first_time(event, sha256("check " + join(check.argv, "\n")))) return {};
  const std::string notice =
      fmt::format("gated: the check `{}` is broken, so work goes on without it: it {}",
                  safe_detail(check.name, 80), safe_detail(failure));
  log_line(notice);
  return {.notice = notice};
}

}  // namespace

bool has_checks(const HookContext& context) {
  return !runs_for(context).empty();
}

Answer run_checks(const HookContext& context, Sessions& sessions, const fs::path& scratch) {
  using Clock = std::chrono::steady_clock;
  Answer answer;
  const Check* current = nullptr;
  Clock::time_point deadline;
  for (const CheckRun& one : runs_for(context)) {
    // One timeout covers all the files of a patch.
    if (std::exchange(current, one.check) != one.check) deadline = Clock::now() + current->timeout;
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
    const CheckReply reply = left.count() > 0 ? perform(one, context, scratch, left)
                                              : CheckReply{.failure = "timed out"};
    answer.merge(context.announced(
        reply.failure.empty() ? worded(reply.answer, one, context)
                              : report_failure(*current, reply.failure, context.event, sessions)));
  }
  return answer;
}

}  // namespace gated::guards
