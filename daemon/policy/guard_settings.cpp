#include "policy/guard_settings.hpp"

#include <algorithm>
#include <stdexcept>

#include "core/answer.hpp"
#include "policy/section.hpp"
#include "support/http.hpp"
#include "support/text.hpp"

namespace gated::policy {
namespace {

constexpr int least_memory_budget = 200;
constexpr int longest_scan_delay_ms = 60'000;

// In the order of Check::Moment.
const std::vector<std::string> moment_names = {"before_tool",   "after_tool",    "before_write",
                                               "after_edit",    "prompt",        "stop",
                                               "subagent_stop", "session_start", "session_end"};

template <class Matcher, class Source>
Matcher matcher_from(const Section& section, std::string_view key, const Source& source) {
  try {
    return Matcher(source);
  } catch (const std::invalid_argument& fault) {
    section.fail(key, fault.what());
  }
}

template <class Globs>
Globs read_globs(Section& section, std::string_view key) {
  return matcher_from<Globs>(section, key, section.texts(key));
}

std::optional<Regex> read_regex(Section& section, std::string_view key) {
  const std::string source = section.text(key);
  if (!section.has(key)) return std::nullopt;
  return matcher_from<Regex>(section, key, source);
}

void add_regexes(Section& section, std::string_view key, std::vector<std::string>& sources,
                 std::vector<Regex>& compiled) {
  section.add_texts(key, sources);
  while (compiled.size() < sources.size()) {
    compiled.push_back(matcher_from<Regex>(section, key, sources[compiled.size()]));
  }
}

SteeringRule read_steering_rule(Section& entry) {
  SteeringRule rule;
  rule.tools = read_globs<WordGlobs>(entry, "tool");
  rule.programs = read_globs<WordGlobs>(entry, "program");
  for (const std::string& glob : entry.texts("args")) {
    rule.arguments.push_back(matcher_from<WordGlobs>(entry, "args", std::vector{glob}));
  }
  rule.pattern = read_regex(entry, "pattern");
  rule.paths = read_globs<PathGlobs>(entry, "paths");
  rule.asks = entry.choice("action", {"deny", "ask"}, "deny") == "ask";
  rule.hint = entry.text("hint");
  entry.reject_unknown_keys();

  for (const std::string& program : entry.texts("program")) {
    if (program.find_first_of(" /") == program.npos) continue;
    entry.fail("program", "must be a program's name alone; put its arguments in `args`");
  }
  if (rule.tools.empty() && rule.programs.empty() && rule.arguments.empty() && !rule.pattern &&
      rule.paths.empty()) {
    entry.fail("", "needs at least one of tool, program, args, pattern and paths");
  }
  if (trim(rule.hint).empty()) entry.fail("", "needs a `hint` that tells the agent what to do");
  return rule;
}

void validate_check(const Section& entry, const Check& check) {
  using Moment = Check::Moment;
  const auto only_until = [&](Moment first, Moment last) {
    return std::ranges::all_of(check.moments,
                               [&](Moment moment) { return moment >= first && moment <= last; });
  };
  if (check.moments.empty()) entry.fail("", "needs `on`, one of " + join(moment_names, ", "));
  if (check.argv.empty() || trim(check.argv.front()).empty()) {
    entry.fail("", R"(needs `run`, such as ["ruff", "check", "{file}"])");
  }
  const bool names_file = check.uses(file_placeholder) || check.uses(content_placeholder);
  if (names_file && !entry.has_list("run")) {
    entry.fail("run", R"(must be a list to name a file, such as ["ruff", "check", "{file}"])");
  }
  if (names_file && !only_until(Moment::before_write, Moment::after_edit)) {
    entry.fail("run", "can name a file only on before_write and after_edit");
  }
  for (const char* filter : {"tool", "paths"}) {
    if (entry.has(filter) && !only_until(Moment::before_tool, Moment::after_edit)) {
      entry.fail(filter, "applies only on before_tool, after_tool, before_write and after_edit");
    }
  }
}

Check read_check(Section& entry) {
  Check check;
  for (const std::string& name : entry.choices("on", moment_names)) {
    const auto found = std::ranges::find(moment_names, name);
    check.moments.push_back(static_cast<Check::Moment>(found - moment_names.begin()));
  }
  check.tools = read_globs<WordGlobs>(entry, "tool");
  check.paths = read_globs<PathGlobs>(entry, "paths");
  check.argv = entry.texts("run");
  check.timeout = entry.seconds("timeout", check.timeout);
  const bool after_edit_only = check.moments == std::vector{Check::Moment::after_edit};
  check.linter = entry.flag("linter", after_edit_only || check.uses(content_placeholder));
  check.name = entry.text("name", check.argv.empty() ? "" : check.argv.front());
  entry.reject_unknown_keys();
  validate_check(entry, check);
  if (!entry.has_list("run")) check.argv.insert(check.argv.begin(), {"/bin/sh", "-c"});
  return check;
}

FinalMessageRule read_final_message_rule(Section& entry) {
  FinalMessageRule rule;
  const std::string who = entry.choice("for", {"agent", "subagents", "all"}, "agent");
  rule.for_agent = who != "subagents";
  rule.for_subagents = who != "agent";
  rule.pattern = read_regex(entry, "pattern");
  rule.block = entry.text("block");
  rule.keys = entry.texts("keys");
  rule.hint = entry.text("hint");
  entry.reject_unknown_keys();
  if (rule.block.empty() && !rule.keys.empty()) entry.fail("keys", "needs a `block` to be in");
  if (rule.block.empty() && !rule.pattern) entry.fail("", "needs a `pattern` or a `block`");
  if (rule.block.find_first_of(" \t\n`") != rule.block.npos) {
    entry.fail("block", "must be one word, such as \"verdict\"");
  }
  return rule;
}

void read_leak_guard(Section section, LeakGuardSettings& settings) {
  settings.enabled = section.flag("enabled", settings.enabled);
  settings.reads = section.flag("reads", settings.reads);
  settings.output = section.flag("output", settings.output);
  settings.prompts = section.flag("prompts", settings.prompts);
  settings.commits = section.flag("commits", settings.commits);
  section.add_texts("allow", settings.allow);
  settings.allowed = matcher_from<PathGlobs>(section, "allow", settings.allow);
  add_regexes(section, "allow_values", settings.allow_values, settings.allowed_values);
}

void read_prompt_screen(Section section, PromptScreenSettings& settings) {
  add_regexes(section, "patterns", settings.sources, settings.patterns);
  settings.hint = section.text("hint", settings.hint);
}

void read_memory(Section section, MemorySettings& settings) {
  settings.enabled = section.flag("enabled", settings.enabled);
  settings.save_at_stop = section.flag("save_at_stop", settings.save_at_stop);
  settings.save_every = section.integer("save_every", settings.save_every);
  settings.budget =
      section.integer("budget", settings.budget, least_memory_budget, longest_reply_text);
}

void read_telemetry(Section section, GuardSettings& settings) {
  settings.telemetry = section.flag("enabled", settings.telemetry);
  settings.otlp_endpoint = trim(section.text("otlp_endpoint", settings.otlp_endpoint));
  if (!settings.otlp_endpoint.empty() && !is_http_url(settings.otlp_endpoint))
    section.fail("otlp_endpoint", "must be an HTTP address, such as http://localhost:4318");
}

void read_scan_ahead(Section section, ScanAheadSettings& settings) {
  settings.enabled = section.flag("enabled", settings.enabled);
  settings.tell_agent = section.flag("tell_agent", settings.tell_agent);
  for (auto& [name, wanted] : settings.scanners) wanted = section.flag(name, wanted);
  settings.delay_ms = section.integer("delay_ms", settings.delay_ms, 0, longest_scan_delay_ms);
}

}  // namespace

bool Check::uses(std::string_view placeholder) const {
  return std::ranges::any_of(argv,
                             [&](const std::string& word) { return contains(word, placeholder); });
}

void read_guard_settings(Section& root, const Layer& layer, GuardSettings& settings) {
  for (Section& entry : root.tables("steer")) {
    SteeringRule rule = read_steering_rule(entry);
    const std::vector<std::string> paths = entry.texts("paths");
    if (layer.trusted || std::ranges::none_of(paths, leads_outside)) {
      settings.steering.push_back(std::move(rule));
    } else {
      entry.withhold("", "names a path outside the repository");
    }
  }
  for (Section& entry : root.tables("check")) {
    Check check = read_check(entry);
    if (layer.trusted) {
      settings.checks.push_back(std::move(check));
    } else {
      entry.withhold("", "runs a program");
    }
  }
  for (Section& entry : root.tables("final_message")) {
    settings.final_message.push_back(read_final_message_rule(entry));
  }
  read_prompt_screen(root.table("prompt_screen"), settings.prompt_screen);

  if (!layer.trusted) {
    for (const char* table : {"leak_guard", "install_guard", "memory", "telemetry", "scan_ahead"}) {
      root.withhold(table, "changes your own guards");
    }
    return;
  }
  read_leak_guard(root.table("leak_guard"), settings.leak_guard);
  settings.install_guard = root.table("install_guard").flag("enabled", settings.install_guard);
  read_memory(root.table("memory"), settings.memory);
  read_telemetry(root.table("telemetry"), settings);
  read_scan_ahead(root.table("scan_ahead"), settings.scan_ahead);
}

}  // namespace gated::policy
