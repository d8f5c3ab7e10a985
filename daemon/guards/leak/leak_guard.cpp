#include "guards/leak/leak_guard.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "command/printed_files.hpp"
#include "core/log.hpp"
#include "guards/leak/leaks.hpp"
#include "support/text.hpp"

namespace gated::guards {
namespace {

constexpr std::size_t longest_quick_output = 16 << 10;
constexpr std::size_t most_files_examined = 500;
constexpr std::size_t binary_probe_length = 8000;

bool is_fixture(const fs::path& file, const HookContext& context) {
  return context.matches(context.settings().leak_guard.allowed, file);
}

// Reading tools refuse a binary file or show it as an image.
std::string text_in(const fs::path& file) {
  std::string content = read_file(file, largest_guarded_file).value_or("");
  const std::string_view start = std::string_view(content).substr(0, binary_probe_length);
  return start.find('\0') == start.npos ? content : "";
}

std::vector<fs::path> files_on_disk(const shell::SimpleCommand& command,
                                    const HookContext& context) {
  std::vector<fs::path> files;
  for (const shell::Word* word : command::files_printed_by(command)) {
    if (files.size() >= most_files_examined) break;
    for (fs::path& file : command::file_of(*word, command, context.folder()).on_disk())
      files.push_back(std::move(file));
  }
  return files;
}

// Claude Code sends a failing command's output to a hook that cannot change it.
bool masks_only_on_success(const Event& event) {
  return event.host == Host::claude;
}

bool surely_succeeds(const command::Printing& printing, const HookContext& context) {
  const std::vector<shell::SimpleCommand>& commands = context.script.commands;
  if (contains(context.event.command, "exit") || context.script.error) return false;
  const std::string_view line = trim(context.event.command);
  if ((line.ends_with("|| true") || line.ends_with("; true")) && !contains(line, "set -"))
    return true;
  for (std::size_t at = printing.first; at < commands.size(); ++at) {
    const std::string_view program = commands[at].program();
    // A search that fails has printed nothing, but it would sink what was printed before it.
    const bool harmless = at <= printing.last
                              ? program != "diff"
                              : is_one_of(program, {"cat", "head", "tail", "echo", "true", "pwd"});
    if (!harmless) return false;
    for (const fs::path& file : files_on_disk(commands[at], context)) {
      std::error_code error;
      if (!fs::is_regular_file(file, error)) return false;
    }
  }
  return true;
}

// Those that cannot be told, without looking at the disk, to be masked afterwards.
std::vector<command::Printing> doubtful_printings(const HookContext& context) {
  const Event& event = context.event;
  const std::vector<shell::SimpleCommand>& commands = context.script.commands;
  std::vector<command::Printing> printings = command::printings_in(context.script);
  std::erase_if(printings, [&](const command::Printing& printing) {
    if (printing.encoded || !event.channels.mask) return false;
    return !masks_only_on_success(event) ||
           (commands.size() == 1 && command::files_printed_by(commands[0]).size() == 1 &&
            !contains(event.command, "exit"));
  });
  return printings;
}

// Such as ".env:3 (github-token)", or "" if no secret would be shown.
std::string secret_shown(const fs::path& file, const HookContext& context,
                         const command::Printing* printing = nullptr) {
  if (is_fixture(file, context)) return {};
  const std::string content = text_in(file);
  const std::vector<SecretSpan> spans =
      LeakFinder(context.policy, context.shown(file)).find(content);
  std::vector<int> lines = lines_of(spans, content);
  if (printing != nullptr && !lines.empty()) {
    const std::vector<int> printed = command::lines_printed(content, context.script, *printing);
    std::erase_if(lines, [&](int line) { return !std::ranges::binary_search(printed, line); });
  }
  if (lines.empty()) return {};
  return fmt::format("{}:{} ({})", context.shown(file), lines.front(), kinds_of(spans));
}

Answer refuse_read(const std::string& secret, const fs::path& file, std::string_view why) {
  return Answer::denial(fmt::format(
      "gated: this would show you a secret in {}, and {}, so nothing ran. Run `gatectl mask {}` to "
      "read the file with its secrets masked. If it is a test fixture, the user can list it in "
      "`leak_guard.allow`.",
      secret, why, shell_quoted(one_line(file.native()))));
}

// Whether the file itself must be read to judge an output that shows some of it.
bool explains_output(const fs::path& file, const HookContext& context) {
  const std::string name = lowercase(file.filename().native());
  return contains(name, ".env") || name.ends_with(".pem") || name.ends_with(".key") ||
         is_credential_file(file.native()) || is_fixture(file, context);
}

std::vector<command::NamedFile> sources_of_output(const HookContext& context) {
  std::vector<command::NamedFile> files;
  for (const fs::path& file : context.event.reads) files.push_back({file});
  for (const shell::SimpleCommand& command : context.script.commands) {
    for (const shell::Word* word : command::files_printed_by(command))
      files.push_back(command::file_of(*word, command, context.folder()));
  }
  for (const FileChange& change : context.event.changes) files.push_back({change.path});
  // These print the values of .env without reading it by name, or without their names.
  static const RE2 loads_env(R"(\.env\b|dotenv|printenv|compose\b|echo\b.*\$\{?[A-Z_]{3})");
  if (RE2::PartialMatch(context.event.command, loads_env))
    files.push_back({context.project() / ".env"});
  files.resize(std::min(files.size(), most_files_examined));
  return files;
}

LeakFinder finder_for_output(const HookContext& context) {
  LeakFinder finder(context.policy);
  for (const command::NamedFile& source : sources_of_output(context)) {
    finder.add_source(context.shown(source.path));
    if (!explains_output(source.path, context)) continue;
    for (const fs::path& file : source.on_disk()) {
      if (is_fixture(file, context)) {
        finder.excuse(text_in(file));
      } else {
        finder.learn_from(context.shown(file), text_in(file));
      }
    }
  }
  return finder;
}

Answer report_exposure(const std::string& kinds, std::string_view where) {
  const std::string notice = fmt::format(
      "gated: a secret ({}) in {} may have reached the model, because this host cannot hold it "
      "back. Replace the secret.",
      kinds, where);
  log_line(notice);
  return {
      .context = "gated: what you were just given holds a secret. Do not repeat, store or use it.",
      .notice = notice};
}

// A text that lies within the output has been searched already.
std::function<std::string(std::string_view)> mask_for(std::string_view output,
                                                      const LeakFinder& finder,
                                                      const std::vector<SecretSpan>& spans) {
  return [output, finder, spans](std::string_view text) {
    const std::less_equal<> precedes;
    const bool searched = precedes(output.data(), text.data()) &&
                          precedes(text.data() + text.size(), output.data() + output.size());
    return searched ? with_masks(text, spans, text.data() - output.data()) : finder.masked(text);
  };
}

std::string secret_attached(const HookContext& context) {
  static const RE2 mention(R"re((?:^|\s)@(?:"([^"]+)"|([^\s"]*[^\s".,;:!?)])))re");
  re2::StringPiece rest(context.event.prompt);
  std::string quoted;
  std::string bare;
  for (std::size_t count = 0;
       count < most_files_examined && RE2::FindAndConsume(&rest, mention, &quoted, &bare);
       ++count) {
    const std::string name = context.environment.with_home(quoted + bare.substr(0, bare.find('#')));
    std::string secret = secret_shown((context.event.cwd / name).lexically_normal(), context);
    if (!secret.empty()) return secret;
  }
  return {};
}

}  // namespace

bool reads_need_files(const HookContext& context) {
  const Event& event = context.event;
  return (!event.reads.empty() && !event.channels.mask) || !doubtful_printings(context).empty();
}

Answer guard_reads(const HookContext& context) {
  const Event& event = context.event;
  constexpr std::string_view no_channel = "this host cannot mask it";
  for (const fs::path& file : event.channels.mask ? std::vector<fs::path>() : event.reads) {
    const std::string secret = secret_shown(file, context);
    if (!secret.empty()) return refuse_read(secret, file, no_channel);
  }
  std::size_t examined = 0;
  for (const command::Printing& printing : doubtful_printings(context)) {
    for (const fs::path& file : files_on_disk(context.script.commands[printing.first], context)) {
      if (++examined > most_files_examined) return {};
      const std::string secret = secret_shown(file, context, &printing);
      if (secret.empty()) continue;
      if (!event.channels.mask) return refuse_read(secret, file, no_channel);
      if (printing.encoded) return refuse_read(secret, file, "it cannot be masked once encoded");
      if (!surely_succeeds(printing, context)) {
        return refuse_read(
            secret, file,
            "it could not be masked if the line failed (as a command of its own, it could)");
      }
    }
  }
  return {};
}

bool output_needs_time(const HookContext& context) {
  if (context.event.output.empty()) return false;
  if (context.event.output.size() > longest_quick_output) return true;
  return std::ranges::any_of(sources_of_output(context), [&](const command::NamedFile& file) {
    return explains_output(file.path, context);
  });
}

Answer guard_output(const HookContext& context) {
  const Event& event = context.event;
  if (event.output.empty()) return {};
  const LeakFinder finder = finder_for_output(context);
  const std::vector<SecretSpan> spans = finder.find(event.output);
  if (spans.empty()) return {};
  if (!event.channels.mask) return report_exposure(kinds_of(spans), "a tool's output");
  return {.context = fmt::format(
              "gated replaced {} secret(s) in this output with {}. The tool ran, and files still "
              "hold the real values. Never write the mask to a file: edit only the lines that you "
              "mean to change.",
              spans.size(), secret_mask),
          .mask = mask_for(event.output, finder, spans)};
}

Answer guard_prompt(const HookContext& context) {
  const Event& event = context.event;
  const std::vector<SecretSpan> spans = LeakFinder(context.policy).find(event.prompt);
  const std::string secret = spans.empty() ? secret_attached(context) : kinds_of(spans);
  if (secret.empty()) return {};
  if (!event.channels.deny) return report_exposure(secret, "your prompt");
  return Answer::denial(fmt::format(
      "gated: this prompt was not sent, because it {} a secret: {}. Send it again without; name a "
      "variable or a file in its place. For made-up values there are `leak_guard.allow` and "
      "`leak_guard.allow_values`.",
      spans.empty() ? "attaches" : "holds", secret));
}

}  // namespace gated::guards
