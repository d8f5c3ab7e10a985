#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "scanners/review/meter.hpp"
#include "scanners/review/prompts.hpp"
#include "scanners/review/settings.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/json.hpp"
#include "support/process.hpp"

// The ways of putting a prompt to a model. Each is one file in reviewers/.
namespace gated::scanners::review {

struct Call {
  Step step = Step::find;
  std::string_view prompt;
  const Settings& settings;
  // The reviewer's program with no arguments yet: in the snapshot, if it reads one, with the
  // caller's environment, the prompt as its input, and the timeout.
  Command command;
  fs::path scratch;  // for this call alone, and outside the snapshot
  Meter& meter;
};

struct Reply {
  std::string text;
  std::vector<std::string> read;  // the files that it opened, as it named them
};

struct Reviewer {
  std::string_view name;  // in the settings; for a client, also of its program and its host
  bool is_client = false;
  bool reads_snapshot = false;
  // Throws Error with one of the review's tokens.
  Reply (*ask)(Call&) = nullptr;
  // Says what it found out at no cost. Throws as `ask` would.
  std::string (*check)(Call&) = nullptr;
};

extern const Reviewer claude_reviewer;
extern const Reviewer codex_reviewer;
extern const Reviewer gemini_reviewer;
extern const Reviewer copilot_reviewer;
extern const Reviewer http_reviewer;
extern const Reviewer command_reviewer;

// In the order in which `auto` tries the clients.
std::span<const Reviewer* const> all_reviewers();

// The model refused the prompt for its size, and a smaller one may do.
struct PromptTooLong : Error {
  explicit PromptTooLong(const std::string& message) : Error("review_failed", message) {}
};

bool says_too_long(std::string_view words);

// Throws the error that a reviewer's own words stand for.
[[noreturn]] void fail_with(std::string_view reviewer, std::string_view words);

// Throws unless the program ran to its own end, with whatever exit code.
void require_exit(std::string_view reviewer, const Finished& done);

}  // namespace gated::scanners::review
