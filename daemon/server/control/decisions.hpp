#pragma once

#include "server/control/control.hpp"

// What the controls for a person's decisions share: waive, reset and trust.
namespace gated::server {

// Throws if a decision would be lost when the daemon stops.
void require_durable_store(const ControlCall& call);

void record_decision(const ControlCall& call, const git::Repository& repository,
                     std::string_view event, std::string_view message, json::object fields);

}  // namespace gated::server
