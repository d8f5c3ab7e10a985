#include "policy/settings_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>

#include "policy/rule_sources.hpp"
#include "secrets/redact.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::policy {
namespace {

using Choice = ScanSettings::Choice;

struct Variable {
  std::string_view name;
  std::string_view key;    // in [push]
  bool is_switch = false;  // on for the exact word `true` and off for any other, never an error
};

constexpr std::array<Variable, 8> variables = {{
    {"SECURITY_GATE_SCANNER", "scanner"},
    {"SECURITY_GATE_BLOCK_SEVERITY", "block_severity"},
    {"SECURITY_GATE_MAX_RETRIES", "max_retries"},
    {"SECURITY_GATE_ALLOW_ON_ERROR", "allow_on_error", true},
    {"SECURITY_GATE_TEST_CMD", "test_command"},
    {"SECURITY_GATE_EVOLVE_CONTEXT", "evolve_context", true},
    {"SECURITY_GATE_LOG", "log"},
    {"SECURITY_GATE_NOTIFY_CMD", "notify_command"},
}};

Value document_of(const Environment& caller) {
  Value push{Value::Kind::table, "push"};
  for (const Variable& variable : variables) {
    std::string_view word = caller.get(variable.name);
    if (word.empty()) continue;
    if (variable.is_switch && word != "true") word = "false";
    push.items.push_back({Value::Kind::word,
                          std::string(variable.key),
                          std::string(word),
                          {},
                          std::string(variable.name)});
  }
  return {.items = {push}};
}

// Runs a getter; if an untrusted layer may not say what it got, keeps the value from before.
template <class T, class Getter, class Test>
void read_within_limits(Section& section, std::string_view key, const Layer& layer, T& value,
                        std::string_view does, Getter get, Test oversteps) {
  Section::Reading trial;
  Section copy = section.with(trial);
  if (!layer.trusted && section.has(key) && oversteps(get(copy))) {
    section.withhold(key, does);
  } else {
    value = get(section);
  }
}

Choice read_scanner(Section& push, Choice before) {
  const std::string word =
      push.choice("scanner", {"auto", "semgrep", "codemender", "pipeline", "cm"}, "auto");
  if (!push.has("scanner")) return before;
  if (word == "semgrep") return Choice::semgrep;
  return is_one_of(word, {"codemender", "cm"}) ? Choice::codemender : Choice::automatic;
}

// Records appended to a script or to another tool's settings could be run.
bool is_harmless_log(const std::string& path) {
  return !leads_outside(path) && !passes_through_git_folder(path) &&
         is_one_of(fs::path(path).extension().string(), {".ndjson", ".jsonl", ".log"});
}

void read_codemender(Section section, const Layer& layer, ScanSettings::CodeMender& settings) {
  const auto read_count = [&](std::string_view key, int& count, int least, int most) {
    read_within_limits(
        section, key, layer, count, "lets cm upload and bill more than your own settings do",
        [&](Section& from) { return from.integer(key, count, least, most); },
        [&](int asked) { return asked > count; });
  };
  read_count("max_files", settings.max_files, 0, 1'000'000);
  read_count("jobs", settings.jobs, 1, 64);
  read_within_limits(
      section, "verify", layer, settings.verify, "lets cm run exploit code",
      [&](Section& from) { return from.flag("verify", settings.verify); },
      [&](bool asked) { return asked && !settings.verify; });
  settings.timeout = section.seconds("timeout", settings.timeout);
  settings.verify_timeout = section.seconds("verify_timeout", settings.verify_timeout);
}

void read_gitleaks(Section section, ScanSettings::Gitleaks& settings) {
  settings.enabled = section.flag("enabled", settings.enabled);
  settings.timeout = section.seconds("timeout", settings.timeout);
}

void read_antigravity(Section section, const Layer& layer, bool& allows) {
  read_within_limits(
      section, "neutral", {.trusted = !layer.is_repository}, allows,
      "counts only in your own config.toml, trusted or not",
      [&](Section& from) {
        return from.choice("neutral", {"silent", "allow"}, allows ? "allow" : "silent") == "allow";
      },
      [&](bool asked) { return asked != allows; });
}

void add_semgrep_ignores(const PolicyFiles& files, PathPatterns& patterns) {
  // A deeper file has the last word, and its path is the longer one.
  std::vector<std::string> paths;
  for (const auto& [path, content] : files.contents) {
    if (is_semgrep_ignore_file(path)) paths.push_back(path);
  }
  std::sort(paths.begin(), paths.end(),
            [](const auto& one, const auto& other) { return one.size() < other.size(); });
  for (const std::string& path : paths) {
    patterns.add_lines(files.content_of(path), fs::path(path).parent_path().string());
  }
}

}  // namespace

void SettingsReader::read_user_file(const fs::path& file) {
  watch_.add(file);
  const auto text = read_file(file, policy_file_limit + 1);
  if (text ? text->size() > policy_file_limit : stamp_of(file).exists()) {
    report(file.string() + " is not a readable file, or is too large");
  }
  read_text(policy_.error ? "" : text.value_or(""), file.string(), {.folder = file.parent_path()});
}

void SettingsReader::read_repository(PolicyFilesPtr files, const fs::path& root, bool trusted,
                                     std::string_view advice) {
  policy_.in_force = std::move(files);
  policy_.trusted = trusted;
  const PolicyFiles& in_force = *policy_.in_force;
  const bool was_sound = !policy_.error;
  if (in_force.problem) report(in_force.label(*in_force.problem));
  read_text(in_force.content_of(settings_file), in_force.label(settings_file),
            {.is_repository = true, .trusted = trusted, .folder = root});
  if (was_sound && policy_.error) *policy_.error += advice;
  add_semgrep_ignores(in_force, policy_.ignored_by_semgrep);
}

void SettingsReader::report(const std::string& error) {
  if (!policy_.error) policy_.error = one_line(redact(error));
}

Policy SettingsReader::finish() {
  read_layer(document_of(caller_), {});
  policy_.ignored = PathPatterns(policy_.settings.push.ignore);
  policy_.values = std::move(reading_.journal.values);
  policy_.withheld = std::move(reading_.journal.withheld);
  return std::move(policy_);
}

void SettingsReader::read_text(std::string_view text, const std::string& name, const Layer& layer) {
  try {
    read_layer(parse_toml(text, name), layer);
  } catch (const Error& error) {
    report(error.what());
  }
}

void SettingsReader::read_layer(const Value& document, const Layer& layer) {
  reading_.known_keys.clear();
  Section root(document, reading_);
  const auto attempt = [&](const std::function<void(Settings&)>& read) {
    Settings settings = policy_.settings;
    const Journal journal = reading_.journal;
    try {
      read(settings);
      policy_.settings = std::move(settings);
    } catch (const Error& error) {
      reading_.journal = journal;
      report(error.what());
    }
  };
  attempt([&](Settings& into) { read_push(root.table("push"), layer, into); });
  attempt([&](Settings& into) { read_semgrep(root.table("semgrep"), layer, into); });
  attempt([&](Settings& into) { read_gitleaks(root.table("gitleaks"), into.scan.gitleaks); });
  attempt([&](Settings& into) {
    read_codemender(root.table("codemender"), layer, into.scan.codemender);
  });
  attempt([&](Settings& into) {
    read_antigravity(root.table("antigravity"), layer, into.antigravity_neutral_allows);
  });
  attempt([&](Settings& into) { read_guard_settings(root, layer, into.guards); });
  attempt([&](Settings&) { root.reject_unknown_keys(); });
}

void SettingsReader::read_push(Section push, const Layer& layer, Settings& settings) const {
  using Scope = PushSettings::Scope;
  PushSettings& into = settings.push;
  Choice& scanner = settings.scan.choice;
  read_within_limits(
      push, "scanner", layer, scanner, "turns on cm, which uploads code and bills tokens",
      [&](Section& from) { return read_scanner(from, scanner); },
      [&](Choice asked) { return scanner == Choice::semgrep && asked != scanner; });
  into.block_severity =
      parse_severity(push.choice("block_severity",
                                 {"CRITICAL", "HIGH", "MEDIUM", "LOW", "ERROR", "WARNING", "INFO"},
                                 name_of(into.block_severity)))
          .value_or(into.block_severity);
  into.block_low_confidence = push.flag("block_low_confidence", into.block_low_confidence);
  into.max_retries = push.integer("max_retries", into.max_retries, 0, 1'000'000);
  into.allow_on_error = push.flag("allow_on_error", into.allow_on_error);
  const std::string_view scope = into.scope == Scope::new_findings ? "new" : "changed";
  into.scope = push.choice("scope", {"new", "changed"}, scope) == "new" ? Scope::new_findings
                                                                        : Scope::changed_files;
  into.ignore = push.texts("ignore", into.ignore);
  into.test_command = push.text("test_command", into.test_command);
  into.evolve_context = push.flag("evolve_context", into.evolve_context);

  const std::string log_before = into.log;
  read_within_limits(
      push, "log", layer, into.log, "is not a log file inside the repository",
      [&](Section& from) { return with_home(from.text("log", log_before)).string(); },
      [](const std::string& asked) { return !is_harmless_log(asked); });
  if (into.log != log_before) into.log_may_leave = layer.trusted;
  read_within_limits(
      push, "notify_command", layer, into.notify_command, "runs a program",
      [&](Section& from) { return from.text("notify_command", into.notify_command); },
      [&](const std::string& asked) { return asked != into.notify_command; });
}

void SettingsReader::read_semgrep(Section semgrep, const Layer& layer, Settings& settings) {
  ScanSettings::Semgrep& into = settings.scan.semgrep;
  Section::Reading trial;
  const std::vector<std::string> entries = semgrep.with(trial).texts("rules", {"bundled"});
  if (entries.empty()) semgrep.fail("rules", "is empty; the default is [\"bundled\"]");
  std::vector<std::string> allowed;
  for (const std::string& entry : entries) {
    if (layer.trusted || !is_rule_path(entry) || rule_path_in_repository(entry)) {
      allowed.push_back(entry);
    } else {
      semgrep.withhold("rules", "names a path outside the repository: " + safe_detail(entry));
    }
  }
  if (!allowed.empty()) semgrep.settle("rules", allowed);
  if (!allowed.empty() && semgrep.has("rules")) {
    into.rules = rules_for(semgrep, allowed, layer);
    into.use_added_packs = false;
  }
  into.timeout = semgrep.seconds("timeout", into.timeout);
  bool& block = settings.push.block_low_confidence;
  block = semgrep.standing_for("push").flag("block_low_confidence", block);
}

std::vector<RuleSource> SettingsReader::rules_for(const Section& semgrep,
                                                  const std::vector<std::string>& entries,
                                                  const Layer& layer) {
  std::vector<RuleSource> sources;
  std::set<std::string> names;
  for (const std::string& entry : entries) {
    std::vector<RuleSource> found =
        entry.empty() ? std::vector<RuleSource>() : rules_at(entry, layer);
    if (found.empty()) {
      semgrep.fail("rules",
                   fmt::format("names \"{}\", where there is no rule file; the choices are "
                               "bundled, a registry name such as p/default, a file, or "
                               "a folder of .yaml files",
                               entry));
    }
    for (RuleSource& source : found) {
      if (names.insert(source.name).second) sources.push_back(std::move(source));
    }
  }
  return sources;
}

std::vector<RuleSource> SettingsReader::rules_at(const std::string& entry, const Layer& layer) {
  if (!is_rule_path(entry)) return {named_rules(entry)};
  if (const auto path = rule_path_in_repository(entry); path && layer.is_repository) {
    return rules_among(*policy_.in_force, *path);
  }
  return rules_on_disk((layer.folder / with_home(entry)).lexically_normal(), watch_);
}

fs::path SettingsReader::with_home(const std::string& path) const {
  const fs::path home = caller_.get("HOME");
  return path.starts_with("~/") && !home.empty() ? home / path.substr(2) : fs::path(path);
}

std::string settings_in(const Environment& caller) {
  std::string settings;
  for (const std::string& entry : caller.entries()) {
    if (entry.starts_with("SECURITY_GATE_") || entry.starts_with("HOME=")) {
      settings.append(entry).push_back('\0');
    }
  }
  return settings;
}

}  // namespace gated::policy
