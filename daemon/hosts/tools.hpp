#pragma once

#include <string>

#include "core/event.hpp"
#include "hosts/payload.hpp"

// Hosts borrow each other's tool names and run each other's hook files, so they share one table.
namespace gated::hosts {

// Fills in the event's tool, command, folder, reads and changes. `arguments` may be null, an
// object, or an object written as a string.
void read_tool_call(Payload& payload, std::string name, const json::value* arguments, Event& event);

// Takes the command of a payload that names no tool, from any of the places it may be.
void read_bare_command(Payload& payload, const json::value& root, Event& event);

}  // namespace gated::hosts
