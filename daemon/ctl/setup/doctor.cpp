#include "ctl/setup/doctor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "common/paths.hpp"
#include "ctl/advisories_view.hpp"
#include "ctl/client.hpp"
#include "ctl/setup/installer.hpp"
#include "ctl/setup/service.hpp"
#include "ctl/team_cache_view.hpp"
#include "ctl/terminal.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

using Report = std::vector<Diagnosis>;

void diagnose_daemon(Report& report) {
  const json::value status = ask_daemon("status");
  const std::string log = "See " + resolve_paths().log() + ".";
  if (ask_running_daemon("status")) {
    report.push_back({"daemon", Health::ok,
                      fmt::format("version {}, pid {}, at {}", text_at(status, "version"),
                                  integer_at(status, "pid"), text_at(status, "socket"))});
  } else {
    report.push_back({"daemon", Health::failed,
                      "none could be started, so each hook call runs `gated --once`, slowly",
                      "Run `gated` in a terminal to see why. " + log});
  }
  const std::string path = text_at(status, "database.path");
  const std::string problem = text_at(status, "database.problem");
  if (!flag_at(status, "database.durable")) {
    report.push_back({"database", Health::failed, path + " keeps nothing: " + problem,
                      "Mend that, then run `gatectl stop`. " + log});
  } else if (!problem.empty()) {
    report.push_back({"database", Health::warning, problem, log});
  } else {
    report.push_back({"database", Health::ok, path});
  }
}

void diagnose_settings(Report& report) {
  const json::value config = ask_daemon("config");
  const std::string error = text_at(config, "error");
  const std::vector<std::string> withheld = texts_at(config, "withheld");
  if (!error.empty()) {
    report.push_back(
        {"settings", Health::failed, error, "Mend that setting: it stops every push."});
  } else if (!withheld.empty()) {
    report.push_back({"settings", Health::warning, "not in force: " + join(withheld, "; "),
                      "Read them, then run `gatectl trust`."});
  } else {
    report.push_back({"settings", Health::ok, "valid"});
  }
  for (const json::value& floor : array_at(config, "floors")) {
    report.push_back({"floor", error.empty() ? Health::ok : Health::note, text_at(floor, "file")});
  }
  if (const std::size_t count = array_at(config, "overruled").size(); count > 0) {
    report.push_back({"floor", Health::note,
                      fmt::format("overrules {} setting(s); `gatectl config` lists them", count)});
  }
}

void diagnose_scanners(Report& report) {
  json::value tested;
  with_progress("Trying each scanner on a planted flaw",
                [&] { tested = ask_daemon("prove_scanners"); });
  for (const json::value& scanner : array_at(tested, "scanners")) {
    const std::string name = text_at(scanner, "name");
    const std::string state = text_at(scanner, "state");
    const std::string path = text_at(scanner, "path");
    const std::string warning = text_at(scanner, "warning");
    const Health absent = text_at(scanner, "lost_without").empty() ? Health::note : Health::warning;
    const Health health = state == "ok" ? Health::ok : state == "missing" ? absent : Health::failed;
    report.push_back({name, health,
                      text_at(scanner, "detail") + (path.empty() ? "" : " (" + path + ")"),
                      text_at(scanner, "fix")});
    if (!path.empty() && !warning.empty()) report.push_back({name, Health::note, warning});
  }
}

void diagnose_advisories(Report& report) {
  using State = AdvisoriesSummary::State;
  const auto [state, text] = summarise_advisories(array_at(ask_daemon("advisories"), "ecosystems"));
  if (state == State::fresh) return report.push_back({"advisories", Health::ok, text});
  report.push_back({"advisories", state == State::none ? Health::note : Health::warning, text,
                    "Run `gatectl advisories update`."});
}

void diagnose_service(const InstallContext& context, Report& report) {
  for (const Service& service : Service::all(context)) {
    if (!context.environment.get("GATED_HOME").empty() || !fs::exists(service.files.front().path))
      continue;
    const auto is_current = [](const KitFile& file) {
      return read_file(file.path) == file.content;
    };
    if (!std::ranges::all_of(service.files, is_current)) {
      report.push_back({"service", Health::warning, "its files are not those of this gated",
                        "Run `gatectl init`."});
    } else if (!context.run(service.running).ok()) {
      report.push_back({"service", Health::warning,
                        service.manager + " has not started it, so the daemon starts on demand",
                        "Run `gatectl init`."});
    } else {
      report.push_back({"service", Health::ok, "under " + service.manager});
    }
  }
}

void diagnose_kit(const InstallContext& context, Scope scope, Report& report) {
  std::vector<const Agent*> hosts;
  for (const Agent& agent : agents()) hosts.push_back(&agent);
  int valid = 0;
  for (const KitFile& file : kit_files(context, scope, hosts)) {
    const std::optional<std::string> content = read_file(file.path);
    if (!content) continue;
    if (const auto problem = front_matter_problem(file.path, *content)) {
      report.push_back({"kit", Health::failed, context.shown(file.path) + ": " + *problem,
                        "Mend it, or delete it and run `gatectl init`."});
    } else {
      ++valid;
    }
  }
  if (valid == 0) return;
  report.push_back({"kit", Health::ok,
                    fmt::format("{} {} rules and skills have valid front matter", valid,
                                scope == Scope::user ? "user" : "project")});
}

// One part that cannot be checked must not hide the others.
void diagnose_part(const char* check, Report& report,
                   const std::function<void(Report&)>& diagnose) {
  try {
    diagnose(report);
  } catch (const Error& error) {
    report.push_back({check, Health::failed, error.what(),
                      "Run `gatectl stop`, then try again. See " + resolve_paths().log() + "."});
  }
}

std::string_view name_of(Health health) {
  constexpr std::array<std::string_view, 4> names = {"ok", "note", "warning", "failed"};
  return names.at(static_cast<std::size_t>(health));
}

void print_report_as_json(const Report& report, bool healthy) {
  json::array checks;
  for (const Diagnosis& each : report) {
    checks.push_back({{"check", each.check},
                      {"state", name_of(each.state)},
                      {"detail", each.detail},
                      {"fix", text_or_null(each.fix)}});
  }
  print_json(json::object{{"ok", healthy}, {"checks", std::move(checks)}});
}

void print_report(const Report& report, std::ptrdiff_t failures) {
  constexpr std::array styles = {Style::green, Style::dim, Style::yellow, Style::red};
  std::vector<std::vector<Cell>> rows;
  for (const Diagnosis& each : report) {
    const Style style = styles.at(static_cast<std::size_t>(each.state));
    rows.push_back({{std::string(name_of(each.state)), style}, each.check, each.detail});
    if (!each.fix.empty()) rows.push_back({"", "", {"Fix: " + each.fix, Style::bold}});
  }
  print_table({}, rows);
  fmt::print("\n{}\n", failures == 0
                           ? styled("No check failed.", Style::green)
                           : styled(fmt::format("{} check(s) failed.", failures), Style::red));
}

}  // namespace

bool doctor(const InstallContext& context, bool as_json) {
  Report report;
  json::value last_calls;
  diagnose_part("daemon", report, [&](Report& found) {
    diagnose_daemon(found);
    last_calls = ask_daemon("last_calls");
  });
  diagnose_service(context, report);
  diagnose_part("settings", report, diagnose_settings);
  diagnose_part("scanners", report, diagnose_scanners);
  diagnose_part("advisories", report, diagnose_advisories);
  diagnose_part("team cache", report, [](Report& found) {
    std::ranges::move(diagnose_team_cache(ask_daemon("prove_team_cache")),
                      std::back_inserter(found));
  });
  for (Diagnosis& each : diagnose_hooks(context, last_calls)) report.push_back(std::move(each));
  if (!context.worktree.empty()) diagnose_kit(context, Scope::project, report);
  diagnose_kit(context, Scope::user, report);

  const auto failures = std::ranges::count(report, Health::failed, &Diagnosis::state);
  if (as_json) {
    print_report_as_json(report, failures == 0);
  } else {
    print_report(report, failures);
  }
  return failures == 0;
}

}  // namespace gated::ctl
