#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "support/json.hpp"

namespace gated::ctl {

// Calls one of the daemon's controls, for the current folder unless `cwd` is given. Starts the
// daemon if need be, or else runs `gated --once`. Throws the Error that the control threw.
json::value ask_daemon(std::string_view control, const json::object& parameters = {},
                       const std::filesystem::path& cwd = {});

// Nothing if no daemon runs.
std::optional<json::value> ask_running_daemon(std::string_view control,
                                              const json::object& parameters = {});

// What a control says that the daemon is doing, if it has anything to say.
std::string progress_from(std::string_view control);
// The same for this repository.
inline std::string daemon_progress() {
  return progress_from("activity");
}

}  // namespace gated::ctl
