#pragma once

#include "common/paths.hpp"
#include "gate/gate.hpp"
#include "guards/guards.hpp"
#include "policy/policy.hpp"
#include "scan/scheduler.hpp"
#include "server/workspace.hpp"
#include "store/database.hpp"

namespace gated::server {

// The parts that serve requests, in the order in which they depend on each other.
struct Engine {
  explicit Engine(Paths where);

  const Paths paths;
  const Workspace workspace;
  store::Database database;
  scan::Scheduler scheduler;
  policy::Policies policies;
  gate::Gate gate;
  guards::Guards guards;
};

}  // namespace gated::server
