#include "scanners/review/calls.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "git/repository.hpp"
#include "scanners/review/answers.hpp"
#include "secrets/redact.hpp"
#include "support/digest.hpp"
#include "support/named_pattern.hpp"
#include "support/text.hpp"

namespace gated::scanners::review {
namespace {

constexpr std::int64_t failures_before_rest = 3;
constexpr std::chrono::seconds longest_check{30};

const Reviewer* reviewer_for(const std::string& agent, const std::string& host,
                             const Environment& caller) {
  const auto first = [](auto test) {
    const auto found = std::ranges::find_if(all_reviewers(), test);
    return found == all_reviewers().end() ? nullptr : *found;
  };
  if (agent != "auto") return first([&](const Reviewer* one) { return one->name == agent; });
  const auto is_installed = [&](const Reviewer* one) {
    return one->is_client && caller.find_program(one->name);
  };
  const Reviewer* own =
      first([&](const Reviewer* one) { return one->name == host && is_installed(one); });
  return own != nullptr ? own : first(is_installed);
}

// Empty for a reviewer that has none.
std::string program_of(const Setup& setup) {
  if (setup.reviewer == nullptr) {
    throw Error("review_missing", "none of claude, codex, gemini and copilot is on the PATH");
  }
  std::string name(setup.reviewer->name);
  if (setup.reviewer == &http_reviewer) return "";
  if (setup.reviewer == &command_reviewer) {
    if (setup.settings.command.empty()) throw Error("review_setup", "review.command is empty");
    name = setup.settings.command.front();
    if (contains(name, "/") && !name.starts_with('/')) {
      throw Error("review_setup",
                  "review.command must start with an absolute path or a name on the PATH, since it "
                  "runs in a copy of the pushed code");
    }
  }
  const auto found = setup.environment.find_program(name);
  if (!found) throw Error("review_missing", name + " is not on the PATH, or cannot be run");
  return found->string();
}

Command command_of(const Setup& setup, const fs::path& folder) {
  Command command{.argv = {program_of(setup)},
                  .cwd = folder,
                  .env = setup.environment,
                  .timeout = setup.settings.timeout,
                  .output_cap = std::size_t{8} << 20};
  command.env.set("PWD", folder.native());
  // The state folder may lie in a repository of dotfiles.
  command.env.set("GIT_CEILING_DIRECTORIES", folder.parent_path().native());
  return command;
}

// A reviewer may repeat its own key, in a form that no pattern knows.
std::string without_keys(std::string text, const Setup& setup) {
  static const NamedPattern secret_name(R"((?i)(?:KEY|TOKEN|SECRET|PASSWORD)(?:_|\z))");
  constexpr std::size_t shortest_key = 12;
  for (const std::string_view entry : setup.environment.entries()) {
    const std::string_view name = entry.substr(0, entry.find('='));
    const std::string_view value = trim(entry.substr(std::min(entry.size(), name.size() + 1)));
    if (value.empty()) continue;
    if (name == setup.settings.key_variable ||
        (value.size() >= shortest_key && secret_name.is_in(name)))
      text = replace_all(text, value, redaction_mark);
  }
  return text;
}

// In the fields that are shown to people and agents. A path must stay as it is.
void drop_keys(json::object& answer, const Setup& setup) {
  for (const char* key : {"title", "trigger", "fix", "reason"}) {
    json::value* text = answer.if_contains(key);
    if (text != nullptr && text->is_string()) *text = without_keys(text_at(*text, ""), setup);
  }
  json::value* findings = answer.if_contains("findings");
  if (findings == nullptr || !findings->is_array()) return;
  for (json::value& finding : findings->as_array()) {
    if (finding.is_object()) drop_keys(finding.as_object(), setup);
  }
}

// The cause is at the end of a log, and who gives it at the start.
std::string detail_of(const Error& error, const Setup& setup) {
  constexpr std::size_t half = 110;
  std::string text = one_line(redact(without_keys(error.what(), setup)));
  if (text.size() <= 2 * half) return text;
  return fmt::format("{} ... {}", cut(text, half),
                     text.substr(cut(text, text.size() - half).size()));
}

}  // namespace

Setup setup_of(Settings settings, const std::string& host, Environment caller,
               store::Database& database) {
  caller = git::without_redirections(caller);
  caller.unset("FORCE_COLOR");
  caller.set("NO_COLOR", "1");
  const Reviewer* reviewer = reviewer_for(settings.agent, host, caller);
  // With `auto`, git's hook must find what the agent's hook has paid for, whichever client it has.
  std::string identity =
      digest_of({settings.agent, settings.model,
                 reviewer == &command_reviewer ? to_json(json_texts(settings.command)) : "",
                 reviewer == &http_reviewer ? settings.url : "", prompts_digest()});
  return {std::move(settings), reviewer, std::move(caller), std::move(identity), database};
}

std::string check_reviewer(const Setup& setup, const fs::path& scratch) {
  const ScratchFolder folder(scratch, "review");
  fs::create_directory(folder.path() / "empty");
  Meter meter(0, 0);
  try {
    Call call{Step::find,    "",   setup.settings, command_of(setup, folder.path() / "empty"),
              folder.path(), meter};
    call.command.timeout = std::min(setup.settings.timeout, longest_check);
    return fmt::format("{}: {}", setup.reviewer->name,
                       safe_detail(without_keys(setup.reviewer->check(call), setup), 160));
  } catch (const Error& error) {
    throw Error(error.token(), detail_of(error, setup));
  }
}

std::chrono::seconds rest_after(std::int64_t failures) {
  if (failures < failures_before_rest) return {};
  return std::chrono::minutes(2 << std::min<std::int64_t>(failures - failures_before_rest, 4));
}

Calls::Calls(const Setup& setup, PushedTree& tree, const std::string& content,
             std::int64_t cost_so_far)
    : setup_(setup),
      tree_(tree),
      store_(setup.database),
      content_key_(
          digest_of({setup.identity, content, std::to_string(setup.settings.max_cost_tokens)})),
      cost_so_far_(cost_so_far) {}

std::int64_t Calls::spent_today() {
  std::int64_t spent = 0;
  for (const auto& entry : store_.usage_since(unix_now())) spent += entry.second.daily_tokens;
  return spent;
}

void Calls::require_within_ceilings() {
  const Settings& settings = setup_.settings;
  const std::int64_t cost = cost_so_far_ + usage_.cost_tokens;
  if (cost > settings.max_cost_tokens) {
    // Or each new push of it would spend as much again.
    store_.add_failure(content_key_, "review_over_budget",
                       fmt::format("the review took {} tokens of new work, and "
                                   "review.max_cost_tokens is {}",
                                   cost, settings.max_cost_tokens),
                       unix_now());
  }
  if (const auto earlier = store_.failure(content_key_))
    throw Error(earlier->token, earlier->detail);
  if (usage_.calls > 0 && spent_today() > settings.max_daily_tokens) {
    throw Error("review_over_budget",
                fmt::format("reviews took {} tokens today, and review.max_daily_tokens is {}",
                            spent_today(), settings.max_daily_tokens));
  }
}

void Calls::require_rested() {
  const Settings& settings = setup_.settings;
  // A program that was mended, another key or a longer timeout deserves a try at once.
  const std::string program = program_of(setup_);
  const FileStamp stamp = stamp_of(program);
  reviewer_key_ = digest_of({setup_.identity, program, std::to_string(stamp.modified_ns),
                             sha256(setup_.environment.get(settings.key_variable)).substr(0, 4),
                             std::to_string(settings.timeout.count())});
  const auto failure = store_.failure(reviewer_key_);
  if (!failure || settings.is_asked_for) return;
  const UnixTime until = failure->failed + rest_after(failure->count).count();
  if (rest_after(failure->count).count() == 0 || unix_now() >= until) return;
  throw Error(failure->token,
              fmt::format("it failed {} times in a row, and rests until {}: {}", failure->count,
                          format_time(until, "%H:%M UTC"), failure->detail));
}

void Calls::ask(Step step, const std::vector<Block>& blocks, const Reader& read) {
  const Settings& settings = setup_.settings;
  require_within_ceilings();
  require_rested();
  const std::string prompt = prompt_for(step, blocks, has_tools());
  if (prompt.size() >= refused_size_) throw PromptTooLong(refusal_);
  const std::int64_t daily_left = settings.max_daily_tokens - spent_today();
  if (tokens_in(prompt.size()) > daily_left) {
    throw Error("review_over_budget",
                fmt::format("the next prompt is about {} tokens, and {} of review.max_daily_tokens "
                            "({}) are left today",
                            tokens_in(prompt.size()), std::max<std::int64_t>(daily_left, 0),
                            settings.max_daily_tokens));
  }
  const ScratchFolder scratch(tree_.work_folder(), "call");
  const fs::path folder = has_tools() ? tree_.snapshot() : scratch.path() / "empty";
  fs::create_directories(folder);
  Meter meter(settings.max_cost_tokens - cost_so_far_ - usage_.cost_tokens, daily_left);
  Call call{step, prompt, settings, command_of(setup_, folder), scratch.path(), meter};
  call.command.input = prompt;

  const auto count = [&](bool has_failed) {
    if (meter.is_empty() && meter.has_guess()) meter.estimate(prompt.size(), 0);
    store::ReviewUsage used = meter.usage();
    used.failed_calls = has_failed ? 1 : 0;
    usage_ += used;
    store_.add_usage(std::string(setup_.reviewer->name), used, unix_now());
  };
  try {
    const Reply reply = setup_.reviewer->ask(call);
    if (meter.is_empty()) meter.estimate(prompt.size(), reply.text.size());
    json::object answer = object_in(reply.text);
    drop_keys(answer, setup_);
    read(answer, reply.read);
  } catch (const PromptTooLong& error) {
    count(true);
    refused_size_ = prompt.size();
    refusal_ = detail_of(error, setup_);
    throw PromptTooLong(refusal_);
  } catch (const Error& error) {
    if (error.token() == "review_timeout" && meter.is_empty()) meter.estimate(prompt.size(), 0);
    count(true);
    // An answer that was cut off at a ceiling is no fault of the reviewer's.
    if (error.token() != "review_bad_output" || meter.usage().estimated_calls == 0)
      require_within_ceilings();
    const std::string detail = detail_of(error, setup_);
    store_.add_failure(reviewer_key_, error.token(), detail, unix_now());
    throw Error(error.token(), detail);
  }
  count(false);
  store_.clear_failures(reviewer_key_);
}

}  // namespace gated::scanners::review
