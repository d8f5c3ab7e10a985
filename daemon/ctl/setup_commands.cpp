#include "ctl/command.hpp"
#include "ctl/setup/agents.hpp"
#include "ctl/setup/doctor.hpp"
#include "ctl/setup/installer.hpp"

namespace gated::ctl {
namespace {

Scope scope_in(const Arguments& arguments) {
  return arguments.has("--user") ? Scope::user : Scope::project;
}

int run_init(const Arguments& arguments) {
  InitOptions options{.scope = scope_in(arguments),
                      .dry_run = arguments.has("--dry-run"),
                      .service = !arguments.has("--no-service"),
                      .kit = !arguments.has("--no-kit")};
  for (const std::string& name : arguments.values("--host")) {
    options.hosts.push_back(parse_host(name).value());
  }
  init(InstallContext::here(), options);
  return exit_ok;
}

int run_uninstall(const Arguments& arguments) {
  uninstall(InstallContext::here(), scope_in(arguments));
  return exit_ok;
}

int run_doctor(const Arguments& arguments) {
  return doctor(InstallContext::here(), arguments.has("--json")) ? exit_ok : exit_failure;
}

}  // namespace

std::vector<Subcommand> setup_commands() {
  std::vector<std::string> hosts;
  for (const Agent& agent : agents()) hosts.emplace_back(agent.name());
  hosts.emplace_back(name_of(Host::git));
  return {
      {"init",
       "Wire git and the installed agents to the gate",
       {{"--user", "Wire the agents for every folder, not for this repository"},
        {"--host", "Wire only this host; may be repeated", Option::Kind::values, "NAME", hosts},
        {"--dry-run", "Say what would change, and change nothing"},
        {"--no-kit", "Write the hooks alone, without the Secure TDD rule and skills"},
        {"--no-service", "Do not install the systemd or launchd service"}},
       run_init},
      {"uninstall",
       "Take out what init added",
       {{"--user", "Take out what `init --user` added"}},
       run_uninstall},
      {"doctor", "Check that the gate works, and say how to mend it", {json_option()}, run_doctor},
  };
}

}  // namespace gated::ctl
