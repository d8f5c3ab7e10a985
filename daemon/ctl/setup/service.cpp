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

Service systemd_service(const InstallContext& context) {
  const fs::path moved = context.environment.get("XDG_CONFIG_HOME");
  const fs::path units = (moved.is_absolute() ? moved : context.home / ".config") / "systemd/user";
  const std::string service = replace_all(embedded("packaging/service/gated.service"),
                                          packaged_daemon, unit_word(context.programs / "gated"));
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

Service launchd_service(const InstallContext& context) {
  const fs::path plist = context.home / "Library/LaunchAgents/gated.plist";
  const std::string daemon =
      replace_all(replace_all((context.programs / "gated").native(), "&", "&amp;"), "<", "&lt;");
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
bool serves_another_home(const InstallContext& context, std::string_view its_environment) {
  for (const std::string_view line : split(its_environment, '\n')) {
    std::error_code error;
    if (line.starts_with("HOME=/")) return !fs::equivalent(line.substr(5), context.home, error);
  }
  return false;
}

}  // namespace

std::vector<Service> Service::all(const InstallContext& context) {
  return {systemd_service(context), launchd_service(context)};
}

std::optional<Service> Service::available(const InstallContext& context) {
  for (Service& service : all(context)) {
    const Finished probe = context.run(service.probe);
    if (probe.ok() && !serves_another_home(context, probe.out)) return std::move(service);
  }
  return std::nullopt;
}

std::optional<std::string> run_commands(const InstallContext& context,
                                        const Service::Commands& commands) {
  for (const std::vector<std::string>& command : commands) {
    const Finished done = context.run(command);
    if (!done.ok())
      return "`" + join(command, " ") + "` " + done.describe() + ": " + one_line(done.err);
  }
  return std::nullopt;
}

}  // namespace gated::ctl
