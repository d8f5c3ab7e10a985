#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "policy/matchers.hpp"

namespace gated::policy {

class Section;
struct Layer;

// A call matches if it meets every condition that is set.
struct SteeringRule {
  WordGlobs tools;  // shell, read, write, or the host's own name
  WordGlobs programs;
  std::vector<WordGlobs> arguments;  // each must match some argument
  std::optional<Regex> pattern;      // on one command's words, joined by spaces
  PathGlobs paths;
  bool asks = false;
  std::string hint;
};

// In a check's arguments: the file's absolute path, and a copy that holds its new content.
inline constexpr std::string_view file_placeholder = "{file}";
inline constexpr std::string_view content_placeholder = "{content}";

struct Check {
  enum class Moment {
    before_tool,
    after_tool,
    before_write,
    after_edit,
    prompt,
    stop,
    subagent_stop,
    session_start,
    session_end,
  };

  std::string name;
  std::vector<Moment> moments;
  WordGlobs tools;
  PathGlobs paths;
  std::vector<std::string> argv;
  std::chrono::seconds timeout{20};
  bool linter = false;  // it complains with exit codes other than 2 as well

  bool uses(std::string_view placeholder) const;
};

struct FinalMessageRule {
  bool for_agent = true;
  bool for_subagents = false;
  std::optional<Regex> pattern;
  std::string block;  // the name of a fenced JSON block
  std::vector<std::string> keys;
  std::string hint;
};

struct LeakGuardSettings {
  bool reads = true;
  bool output = true;
  bool prompts = true;
  bool commits = true;
  bool enabled = true;
  std::vector<std::string> allow;
  PathGlobs allowed;  // made from `allow`
  std::vector<std::string> allow_values;
  std::vector<Regex> allowed_values;  // made from `allow_values`
};

struct PromptScreenSettings {
  std::vector<std::string> sources;
  std::vector<Regex> patterns;
  std::string hint;
};

struct MemorySettings {
  bool enabled = true;
  bool save_at_stop = false;
  int save_every = 0;  // turns; 0 is never
  int budget = 2000;   // bytes recalled at once
};

struct ScanAheadSettings {
  bool enabled = true;
  bool tell_agent = true;
  std::map<std::string, bool> scanners;  // those that scan ahead only on request
  int delay_ms = 500;
};

struct GuardSettings {
  std::vector<SteeringRule> steering;
  std::vector<Check> checks;
  std::vector<FinalMessageRule> final_message;
  LeakGuardSettings leak_guard;
  bool install_guard = true;
  PromptScreenSettings prompt_screen;
  MemorySettings memory;
  bool telemetry = true;
  std::string otlp_endpoint;
  ScanAheadSettings scan_ahead;
};

// Lays one file's guards over `settings`. Rules add up, and a single value replaces the one before.
// A layer that is not trusted can only add rules that run no program.
void read_guard_settings(Section& root, const Layer& layer, GuardSettings& settings);

}  // namespace gated::policy
