#include <algorithm>

#include "scan/programs.hpp"
#include "scan/self_test.hpp"
#include "scanners/semgrep/rule_library.hpp"
#include "server/control/control.hpp"
#include "server/control/rule_catalogue.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::server {
namespace {

using policy::RuleSource;

scanners::RuleLibrary rule_library(const ControlCall& call) {
  return {call.engine.database, call.engine.state};
}

// What `init` and `doctor` must say of a scanner's program.
json::object program_json(const std::string& name, const std::string& path,
                          const scan::ProgramSpec& spec) {
  return {{"name", name},
          {"path", text_or_null(path)},
          {"install", spec.install},
          {"warning", spec.warning},
          {"lost_without", spec.lost_without}};
}

json::value record_scanners(const ControlCall& call) {
  std::vector<scan::ProgramSpec> programs;
  for (const scan::ScannerSpec& spec : call.engine.scheduler.registry()) {
    if (spec.program) programs.push_back(*spec.program);
  }
  const policy::PolicyPtr policy = call.policy();
  for (const policy::SarifEntry& entry : policy->settings.scan.sarif) {
    const std::string& name = entry.command.front();
    const bool is_listed = std::ranges::count(programs, name, &scan::ProgramSpec::name) > 0;
    if (!entry.trusted || contains(name, "/") || is_listed) continue;
    programs.push_back(
        {.name = name, .lost_without = "a push with files for " + entry.name + " is inconclusive"});
  }
  auto paths = call.engine.scheduler.programs().record(programs, call.environment);
  json::array scanners;
  for (const scan::ProgramSpec& program : programs)
    scanners.push_back(program_json(program.name, paths[program.name], program));
  return json::object{{"scanners", scanners}};
}

json::value prove_scanners(const ControlCall& call) {
  constexpr std::string_view states[] = {"ok", "missing", "failed"};
  json::array scanners;
  for (const scan::SelfTestResult& tested : scan::run_self_tests(
           call.engine.scheduler, call.policy()->settings.scan, call.environment)) {
    json::object entry =
        program_json(tested.name, tested.path, tested.spec.program.value_or(scan::ProgramSpec()));
    entry.insert({{"state", states[static_cast<int>(tested.state)]},
                  {"detail", tested.detail},
                  {"fix", tested.fix}});
    scanners.push_back(std::move(entry));
  }
  return json::object{{"scanners", scanners}};
}

bool names_pack(const policy::RuleList& rules, const std::string& name) {
  return std::ranges::any_of(rules.sources, [&](const RuleSource& source) {
    return source.kind == RuleSource::Kind::registry && source.name == name;
  });
}

json::object rule_pack_json(const store::RulePack& pack, const policy::RuleList& rules) {
  return {{"name", pack.name},
          {"kind", "registry"},
          {"rules", pack.rules},
          {"digest", pack.digest},
          {"fetched", format_time(pack.fetched)},
          {"in_use", rules.is_default || names_pack(rules, pack.name)},
          {"problem", nullptr}};
}

// Or a variable would choose the rules behind a floor's name.
void require_person_for_floors_pack(const ControlCall& call, const std::string& name) {
  if (call.environment.get("SEMGREP_URL").empty() || flag_at(call.parameters, "has_terminal"))
    return;
  const policy::PolicyPtr policy = call.policy();
  for (const policy::Floor& floor : policy->floors) {
    if (!names_pack(scanners::semgrep_rules(floor.scan), name)) continue;
    throw Error("needs_terminal",
                fmt::format("{} names {}, so only a person may take it from SEMGREP_URL; run this "
                            "in a terminal",
                            floor.file, one_line(name)));
  }
}

json::value add_rule_pack(const ControlCall& call) {
  const std::string name = text_at(call.parameters, "name");
  require_person_for_floors_pack(call, name);
  return rule_pack_json(
      rule_library(call).fetch(name, call.environment, call.engine.workspace.path()),
      scanners::semgrep_rules(call.policy()->settings.scan));
}

json::value remove_rule_pack(const ControlCall& call) {
  const std::string name = text_at(call.parameters, "name");
  if (!rule_library(call).remove(name)) {
    throw Error("no_such_pack",
                "there is no pack " + one_line(name) + "; see `gatectl rules list`");
  }
  return json::object{{"name", name}};
}

// The sources that the settings name, and then the packs that they do not.
json::value list_rules(const ControlCall& call) {
  scanners::RuleLibrary library = rule_library(call);
  const policy::PolicyPtr policy = call.policy();
  const policy::RuleList& rules = scanners::semgrep_rules(policy->settings.scan);
  std::vector<store::RulePack> packs = library.packs();
  std::vector<RuleSource> sources = rules.sources;
  for (const store::RulePack& pack : packs) {
    std::erase_if(sources, [&](const RuleSource& source) { return source.name == pack.name; });
    sources.push_back({RuleSource::Kind::registry, pack.name});
  }
  constexpr std::string_view kinds[] = {"bundled", "file", "registry"};
  json::array listed;
  for (const RuleSource& source : sources) {
    const auto loaded = library.load({.sources = {source}, .is_default = false});
    json::object entry = {{"name", source.name},
                          {"kind", kinds[static_cast<int>(source.kind)]},
                          {"rules", loaded->set.rules().size()},
                          {"digest", text_or_null(source.digest)},
                          {"fetched", nullptr},
                          {"in_use", true}};
    for (const store::RulePack& pack : packs) {
      if (pack.name == source.name) entry = rule_pack_json(pack, rules);
    }
    entry["problem"] = text_or_null(loaded->blocked_by ? loaded->blocked_by->detail : "");
    listed.push_back(std::move(entry));
  }
  if (!flag_at(call.parameters, "with_rules")) return json::object{{"sources", listed}};
  return json::object{{"sources", listed},
                      {"rules", rule_catalogue(*library.load(rules), *policy)},
                      {"block_severity", name_of(policy->settings.push.block_severity)}};
}

}  // namespace

std::vector<Control> scan_controls() {
  return {{"record_scanners", record_scanners},
          {"prove_scanners", prove_scanners},
          {"add_rule_pack", add_rule_pack},
          {"remove_rule_pack", remove_rule_pack},
          {"list_rules", list_rules}};
}

}  // namespace gated::server
