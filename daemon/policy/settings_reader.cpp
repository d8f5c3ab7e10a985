#include "policy/settings_reader.hpp"

#include <fmt/format.h>

#include <array>
#include <functional>

#include "policy/floor_settings.hpp"
#include "policy/rule_sources.hpp"
#include "policy/sarif_settings.hpp"
#include "policy/scanner_choice.hpp"
#include "policy/team_cache_settings.hpp"
#include "secrets/redact.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::policy {
namespace {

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

// Records appended to a script or to another tool's settings could be run.
bool is_harmless_log(const std::string& path) {
  return !leads_outside(path) && !passes_through_git_folder(path) &&
         is_one_of(fs::path(path).extension().string(), {".ndjson", ".jsonl", ".log"});
}

template <class T>
void read_setting(Section& section, const SettingSpec& spec, const Layer& layer, T& value) {
  const auto get = [&](Section& from) -> T {
    if constexpr (std::is_same_v<T, bool>) return from.flag(spec.key, value);
    if constexpr (std::is_same_v<T, int>)
      return from.integer(spec.key, value, spec.least, spec.most);
    if constexpr (std::is_same_v<T, std::chrono::seconds>) return from.seconds(spec.key, value);
    if constexpr (std::is_same_v<T, std::string>) {
      return spec.choices.empty() ? from.text(spec.key, value)
                                  : from.choice(spec.key, spec.choices, value);
    }
    if constexpr (std::is_same_v<T, std::vector<std::string>>) return from.texts(spec.key, value);
  };
  constexpr bool is_text = requires {
    value.empty();
  };
  read_within_limits(section, spec.key, layer, value, spec.needs_trust, get, [&](const T& asked) {
    return !spec.needs_trust.empty() &&
           (is_text || spec.lowering_needs_trust ? asked != value : asked > value);
  });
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

}  // namespace

SettingsReader::SettingsReader(const ScannerTables& tables, const Environment& caller, Watch& watch)
    : tables_(tables), caller_(caller), watch_(watch) {
  for (const ScannerTable& table : tables) {
    SettingValues& values = policy_.settings.scan.scanners[table.name];
    for (const SettingSpec& spec : table.settings) values[spec.key] = spec.initial;
    if (table.scans_ahead_on_request)
      policy_.settings.guards.scan_ahead.scanners[table.name] = false;
  }
}

void SettingsReader::read_floors(const fs::path& system_file) {
  read_floor(system_file, false);
  const fs::path named = caller_.with_home(caller_.get(floor_variable));
  if (named.is_absolute()) {
    if (named != system_file || policy_.floors.empty()) read_floor(named, true);
  } else if (!named.empty()) {
    // It would name a file of whichever working copy the agent is in.
    report(fmt::format("{} must be a path from / or ~/, not {}", floor_variable, named.string()));
  }
}

void SettingsReader::read_floor(const fs::path& file, bool must_exist) {
  Floor floor{.file = file};
  Value document;
  try {
    const std::optional<std::string> text = read_floor_file(file, watch_);
    if (!text && !must_exist) return;
    if (!text) report(fmt::format("{} names {}, which does not exist", floor_variable, floor.file));
    document = parse_toml(text.value_or(""), floor.file);
  } catch (const Error& error) {
    report(error.what());
  }
  read_layer(document, {.folder = file.parent_path()}, &floor);
  ScanSettings& scan = policy_.settings.scan;
  if (!scan.choice.empty()) scan.required.insert(scan.choice);
  scan.may_leave_out = scan.may_leave_out && floor.allows(leave::scanner_off);
  floor.values = reading_.journal.values;
  floor.scan = scan;
  policy_.floors.push_back(std::move(floor));
}

void SettingsReader::read_user_file(const fs::path& file) {
  watch_.add(file);
  const auto text = read_file(file, policy_file_limit + 1);
  const bool is_unreadable = text ? text->size() > policy_file_limit : stamp_of(file).exists();
  if (is_unreadable) report(file.string() + " is not a readable file, or is too large");
  read_text(is_unreadable ? "" : text.value_or(""), file.string(),
            {.folder = file.parent_path(), .is_users = true});
  for (const SarifEntry& entry : policy_.settings.scan.sarif) {
    if (!entry.config_files.empty()) users_globs_.push_back(entry.config_files);
  }
}

void SettingsReader::read_repository(PolicyFilesPtr files, const fs::path& root,
                                     const Approval& approval, std::string_view advice) {
  policy_.in_force = std::move(files);
  policy_.trusted = approval.whole;
  policy_.was_trusted = approval.was_ever_given;
  const PolicyFiles& in_force = *policy_.in_force;
  const bool was_sound = !policy_.error;
  if (in_force.problem) report(in_force.label(*in_force.problem));
  try {
    for (const Part& part : parts_of(entries_of(in_force, tables_), approval)) {
      read_layer(part.document, {.is_repository = true, .trusted = part.trusted, .folder = root});
    }
  } catch (const Error& error) {
    report(error.what());
  }
  if (was_sound && policy_.error) *policy_.error += advice;
  read_ignore_files();
  read_sarif_configs(approval);
}

void SettingsReader::read_sarif_configs(const Approval& approval) {
  const PolicyFilesPtr& unpublished = approval.unpublished_files;
  for (SarifEntry& entry : policy_.settings.scan.sarif) {
    const PathPatterns wanted(entry.config_files);
    const bool is_unpublished =
        unpublished && file_of(entry.source) == unpublished->label(settings_file);
    const Floor* owner = floor_at(policy_.floors, entry.source);
    for (const auto& [path, content] :
         (is_unpublished ? unpublished : policy_.in_force)->contents) {
      if (!entry.trusted || !wanted.matches(path)) continue;
      // A config file can switch off the rules of a floor's tool.
      if (owner == nullptr || admits_file(path, {*owner})) entry.configs[path] = content;
    }
  }
}

bool SettingsReader::admits_file(const std::string& path, const Floors& floors) {
  const std::optional<Objection> objection = objection_to(floors, leave::ignore);
  if (!objection) return true;
  reading_.journal.overruled.push_back(
      {{.kind = Value::Kind::text, .key = path, .source = policy_.in_force->label(path)},
       *objection});
  return false;
}

void SettingsReader::read_ignore_files() {
  // A deeper file has the last word, and its path is the longer one.
  std::multimap<std::size_t, std::string> paths;
  for (const auto& file : policy_.in_force->contents) paths.emplace(file.first.size(), file.first);
  for (const auto& [length, path] : paths) {
    const ScannerTable* owner = owner_of_ignore_file(tables_, path);
    if (owner == nullptr || !admits_file(path, policy_.floors)) continue;
    const std::string_view content = policy_.in_force->content_of(path);
    if (owner->ignore_file.lists == IgnoreFile::Lists::secrets) {
      policy_.ignored_secrets[owner->name] = content;
    } else if (owner->ignore_file.lists == IgnoreFile::Lists::config) {
      policy_.settings.scan.config_files[path] = content;
    } else {
      policy_.ignored_paths[owner->name].add_lines(content, fs::path(path).parent_path().string());
    }
  }
}

void SettingsReader::read_waivers(const std::function<std::vector<SharedWaiver>(bool)>& read,
                                  std::string_view advice) {
  try {
    policy_.waivers = read(policy_.settings.local_waivers);
  } catch (const Error& error) {
    if (error.token() != "bad_settings") throw;
    report(error.what() + std::string(advice));
  }
}

void SettingsReader::report(const std::string& error) {
  if (!policy_.error) policy_.error = one_line(redact(error));
}

Policy SettingsReader::finish() {
  read_layer(document_of(caller_), {});
  const auto objection = objection_to(policy_.floors, leave::scanner_off);
  if (objection && caller_.get(without_cm_variable) == "1") {
    const std::string name(without_cm_variable);
    reading_.journal.overruled.push_back({{Value::Kind::word, name, "1", {}, name}, *objection});
  }
  policy_.overruled = std::move(reading_.journal.overruled);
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

void SettingsReader::read_layer(const Value& document, const Layer& layer, Floor* floor) {
  reading_.known_keys.clear();
  Section root(document, reading_, &policy_.floors);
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
  attempt([&](Settings& into) { read_floor_table(root, tables_, floor, into); });
  attempt([&](Settings& into) { read_push(root.table("push"), layer, into); });
  for (const ScannerTable& table : tables_) {
    if (table.settings.empty()) continue;
    attempt([&](Settings& into) { read_scanner(root.table(table.name), table, layer, into); });
  }
  attempt([&](Settings& into) {
    read_antigravity(root.table("antigravity"), layer, into.antigravity_neutral_allows);
  });
  attempt([&](Settings& into) { read_sarif_entries(root, layer, tables_, into.scan.sarif); });
  attempt([&](Settings& into) { read_guard_settings(root, layer, into.guards); });
  attempt([&](Settings& into) {
    read_team_cache(root.table("team_cache"), layer, caller_, into.scan.team_cache);
  });
  attempt([&](Settings&) { root.reject_unknown_keys(); });
}

void SettingsReader::read_push(Section push, const Layer& layer, Settings& settings) const {
  using Scope = PushSettings::Scope;
  PushSettings& into = settings.push;
  read_scanner_choice(push, layer, tables_, settings.scan);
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
      [&](Section& from) { return caller_.with_home(from.text("log", log_before)); },
      [](const std::string& asked) { return !is_harmless_log(asked); });
  if (into.log != log_before) into.log_may_leave = layer.trusted;
  read_within_limits(
      push, "notify_command", layer, into.notify_command, "runs a program",
      [&](Section& from) { return from.text("notify_command", into.notify_command); },
      [&](const std::string& asked) { return asked != into.notify_command; });
}

void SettingsReader::read_scanner(Section section, const ScannerTable& table, const Layer& layer,
                                  Settings& settings) {
  for (const SettingSpec& spec : table.settings) {
    const auto read = [&]<class T>(T& value) {
      if constexpr (std::is_same_v<T, RuleList>) {
        read_rules(section, table.name, spec.key, layer, value);
      } else if constexpr (std::is_same_v<T, LowConfidenceAlias>) {
        bool& block = settings.push.block_low_confidence;
        block = section.standing_for("push").flag(spec.key, block);
      } else {
        read_setting(section, spec, layer, value);
      }
    };
    std::visit(read, settings.scan.scanners.at(table.name).at(spec.key));
  }
}

void SettingsReader::read_rules(Section& section, const std::string& scanner,
                                const std::string& key, const Layer& layer, RuleList& rules) {
  Section::Reading trial;
  const std::vector<std::string> entries = section.with(trial).texts(key, {"bundled"});
  if (entries.empty()) section.fail(key, "is empty; the default is [\"bundled\"]");
  std::vector<std::string> allowed;
  for (const std::string& entry : entries) {
    if (layer.trusted || !is_rule_path(entry) || rule_path_in_repository(entry)) {
      allowed.push_back(entry);
    } else {
      section.withhold(key, "names a path outside the repository: " + safe_detail(entry));
    }
  }
  if (!allowed.empty()) section.settle(key, allowed);
  if (allowed.empty() || !section.has(key)) return;
  rules = {{}, false};
  std::set<std::string> names;
  for (const std::string& entry : allowed) {
    std::vector<RuleSource> found =
        entry.empty() ? std::vector<RuleSource>() : rules_at(entry, layer);
    if (found.empty()) {
      section.fail(key, fmt::format("names \"{}\", where there is no rule file; the choices are "
                                    "bundled, a registry name such as p/default, a file, or "
                                    "a folder of .yaml files",
                                    entry));
    }
    for (RuleSource& source : found) {
      if (names.insert(source.name).second) rules.sources.push_back(std::move(source));
    }
  }
  const std::vector<std::string> restored = keep_floors_rules(section, scanner, key, rules);
  allowed.insert(allowed.begin(), restored.begin(), restored.end());
  section.settle(key, allowed);
}

std::vector<RuleSource> SettingsReader::rules_at(const std::string& entry, const Layer& layer) {
  if (!is_rule_path(entry)) return {named_rules(entry)};
  if (const auto path = rule_path_in_repository(entry); path && layer.is_repository) {
    return rules_among(*policy_.in_force, *path);
  }
  return rules_on_disk((layer.folder / caller_.with_home(entry)).lexically_normal(), watch_);
}

std::string settings_in(const Environment& caller) {
  std::string settings;
  for (const std::string& entry : caller.entries()) {
    const std::string_view name = std::string_view(entry).substr(0, entry.find('='));
    if (name.starts_with("SECURITY_GATE_") ||
        is_one_of(name, {"HOME", floor_variable, without_cm_variable})) {
      settings.append(entry).push_back('\0');
    }
  }
  return settings;
}

}  // namespace gated::policy
