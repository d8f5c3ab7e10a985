#include "scanners/review/reviewer.hpp"

#include <fmt/format.h>

#include <array>

#include "support/named_pattern.hpp"
#include "support/text.hpp"

namespace gated::scanners::review {

std::span<const Reviewer* const> all_reviewers() {
  static constexpr std::array all = {&claude_reviewer,  &codex_reviewer, &gemini_reviewer,
                                     &copilot_reviewer, &http_reviewer,  &command_reviewer};
  return all;
}

bool says_too_long(std::string_view words) {
  static const NamedPattern too_long(
      R"((?i)context[ _](?:length|size|window)|prompt (?:is too long|budget)|input token count)"
      R"(|ran out of room|HTTP 413)");
  return too_long.is_in(words);
}

void fail_with(std::string_view reviewer, std::string_view words) {
  static const NamedPattern login(
      R"((?i)\b40[13]\b|log ?in\b|logged in|sign(?:ed)? in|unauthori[sz]ed|authenticat|auth method)"
      R"(|api[ _-]?key|expired|missing environment variable)");
  const std::string message = fmt::format("{}: {}", reviewer, trim(words));
  if (says_too_long(words)) throw PromptTooLong(message);
  throw Error(login.is_in(words) ? "review_setup" : "review_failed", message);
}

void require_exit(std::string_view reviewer, const Finished& done) {
  using End = Finished::End;
  if (done.end == End::exited) return;
  throw Error(done.end == End::timed_out     ? "review_timeout"
              : done.end == End::flooded     ? "review_bad_output"
              : done.end == End::not_started ? "review_missing"
                                             : "review_failed",
              fmt::format("{} {}", reviewer, done.describe()));
}

}  // namespace gated::scanners::review
