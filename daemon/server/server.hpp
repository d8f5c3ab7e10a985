#pragma once

#include "common/paths.hpp"
#include "common/wire.hpp"

namespace gated::server {

// Serves until it is stopped or has handed over. False if another daemon is running.
bool run_daemon(const Paths& paths);

// Answers one request with an engine of its own, and passes the reply on before it tidies up.
void run_once(const Paths& paths, wire::Request request, void (*deliver)(const wire::Reply&));

}  // namespace gated::server
