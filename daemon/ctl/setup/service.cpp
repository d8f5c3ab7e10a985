#include "ctl/setup/service.hpp"

#include <unistd.h>

#include "support/embedded.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

constexpr std::string_view packaged_daemon = "/usr/bin/gated";

// As one word of a unit's command line.
std::string unit_word(const fs::path& path) {
  std::string word = replace_all(path.native(), "%", "%%");
  if (word.find_first_of(" \t\"'\\") == std::string::npos) return word;
  return '"' + replace_all(replace_all(word, "\\", "\\\\"), "\"", "\\\"") + '"';
}

Service systemd_service(const Site& site) {
  const fs::path moved = site.environment.get("XDG_CONFIG_HOME");
  const fs::path units = (moved.is_absolute() ? moved : site.home / ".config") / "systemd/user";
  const std::string service = replace_all(embedded("packaging/service/gated.service"),
                                          packaged_daemon, unit_word(site.programs / "gated"));
  return {
      .manager = "systemd",
      .files = {{units / "gated.socket", std::string(embedded("packaging/service/gated.socket"))},
                {units / "gated.service", service}},
      .probe = {"systemctl", "--user", "show-environment"},
      .running = {"systemctl", "--user", "is-active", "--quiet", "gated.socket"},
      .start = {{"systemctl", "--user", "daemon-reload"},
                {"systemctl", "--user", "enable", "--now", "gated.socket"}},
      .stop = {{"systemctl", "--user", "disable", "--now", "gated.socket"},
               {"systemctl", "--user", "stop", "gated.service"}}};
}

Service launchd_service(const Site& site) {
  const fs::path plist = site.home / "Library/LaunchAgents/gated.plist";
  const std::string daemon =
      replace_all(replace_all((site.programs / "gated").native(), "&", "&amp;"), "<", "&lt;");
  const std::string domain = "gui/" + std::to_string(::getuid());
  return {.manager = "launchd",
          .files = {{plist, replace_all(embedded("packaging/service/gated.plist"), packaged_daemon,
                                        daemon)}},
          .probe = {"launchctl", "print", domain},
          .running = {"launchctl", "print", domain + "/gated"},
          .start = {{"launchctl", "bootstrap", domain, plist}},
          .stop = {{"launchctl", "bootout", domain + "/gated"}}};
}

// A manager that was started for another home folder would not see the units.
bool serves_another_home(const Site& site, std::string_view its_environment) {
  for (const std::string_view line : split(its_environment, '\n')) {
    std::error_code error;
    if (line.starts_with("HOME=/")) return !fs::equivalent(line.substr(5), site.home, error);
  }
  return false;
}

}  // namespace

std::vector<Service> Service::all(const Site& site) {
  return {systemd_service(site), launchd_service(site)};
}

std::optional<Service> Service::available(const Site& site) {
  for (Service& service : all(site)) {
    const Finished probe = site.run(service.probe);
    if (probe.ok() && !serves_another_home(site, probe.out)) return std::move(service);
  }
  return std::nullopt;
}

std::optional<std::string> run_in_turn(const Site& site, const Service::Commands& commands) {
  for (const std::vector<std::string>& command : commands) {
    const Finished done = site.run(command);
    if (!done.ok())
      return "`" + join(command, " ") + "` " + done.describe() + ": " + one_line(done.err);
  }
  return std::nullopt;
}

}  // namespace gated::ctl
