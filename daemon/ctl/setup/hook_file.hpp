#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/event.hpp"
#include "ctl/setup/json_editor.hpp"

namespace gated::ctl {

// Shell that lets a hook find gate-shim under an editor's short PATH, and names no personal path.
inline constexpr std::string_view shim_search_path =
    "$PATH:$HOME/.local/share/gated/bin:$HOME/.local/bin:/usr/local/bin:/opt/homebrew/bin";

// One command in a host's hook file.
struct Handler {
  JsonPath path;
  std::string event;
  std::string command;
  double timeout = 0;  // in seconds; the host's default if the file gives none
};

std::vector<Handler> gated_handlers(const json::value& hook_file, Host host);
std::vector<Handler> bash_gate_handlers(const json::value& hook_file, Host host);

// Says so if the host would not read the file, though gated can.
std::optional<std::string> unreadable_for(Host host, const JsonEditor& hook_file);

// What `init` writes into an empty file.
json::value wanted_hooks(Host host);

// Adds gated's entries, in place of outdated ones and of the bash gate's. `name` is for errors.
void add_hooks(EditedText& text, const std::string& name, Host host);
// Leaves the text empty if nothing else was in it.
void remove_hooks(EditedText& text, const std::string& name, Host host);

}  // namespace gated::ctl
