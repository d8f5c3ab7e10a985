#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ctl/setup/kit.hpp"

namespace gated::ctl {

// The daemon as a service of the user's systemd or launchd.
struct Service {
  using Commands = std::vector<std::vector<std::string>>;

  std::string manager;
  std::vector<KitFile> files;
  std::vector<std::string> probe;    // succeeds if the manager runs
  std::vector<std::string> running;  // succeeds if the service is loaded
  Commands start;
  Commands stop;

  // For each manager, whether it runs or not.
  static std::vector<Service> all(const InstallContext& context);
  static std::optional<Service> available(const InstallContext& context);
};

// Returns what went wrong with the first command that failed.
std::optional<std::string> run_commands(const InstallContext& context,
                                        const Service::Commands& commands);

}  // namespace gated::ctl
