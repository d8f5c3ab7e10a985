#pragma once

#include <atomic>

#include "common/paths.hpp"
#include "gate/gate.hpp"
#include "guards/guards.hpp"
#include "hosts/hosts.hpp"
#include "policy/policies.hpp"
#include "scan/scheduler.hpp"
#include "server/workspace.hpp"
#include "store/database.hpp"
#include "support/clock.hpp"
#include "telemetry/counter.hpp"

namespace gated::server {

// The parts that serve requests, in the order in which they depend on each other.
struct Engine {
  explicit Engine(Paths where);

  // Whether a push, a scan or a notification is under way.
  bool busy() const;

  const Paths paths;
  const fs::path state;
  const UnixTime started = unix_now();
  const Workspace workspace;
  store::Database database;
  scan::Scheduler scheduler;
  policy::Policies policies;
  telemetry::Counter counter{database};
  gate::Gate gate;
  guards::Guards guards;
  hosts::CallMatcher calls;
  std::atomic<int> active_pushes{0};
  std::atomic<bool> stop_requested{false};
};

}  // namespace gated::server
