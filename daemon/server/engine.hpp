#pragma once

#include <atomic>

#include "common/paths.hpp"
#include "gate/gate.hpp"
#include "guards/guards.hpp"
#include "hosts/hosts.hpp"
#include "policy/policies.hpp"
#include "scan/scheduler.hpp"
#include "scanners/registry.hpp"
#include "server/hook_pairs.hpp"
#include "server/workspace.hpp"
#include "store/advisories.hpp"
#include "store/database.hpp"
#include "support/clock.hpp"
#include "telemetry/counter.hpp"
#include "telemetry/exporter.hpp"

namespace gated::server {

// The parts that serve requests, in the order in which they depend on each other.
struct Engine {
  explicit Engine(Paths where) : paths(std::move(where)) {}

  // Whether a push, a scan or a notification is under way.
  bool busy() const {
    return active_pushes > 0 || guards.busy() || scheduler.pending() > 0 || gate.is_notifying() ||
           scheduler.is_sharing();
  }

  const Paths paths;
  const fs::path state = paths.state_folder();
  const UnixTime started = unix_now();
  const Workspace workspace{state};
  store::Database database{paths.database()};
  scan::Scheduler scheduler{scanners::registry(), database, workspace.path(), state};
  policy::Policies policies{database, paths.config_file(), scan::tables_of(scheduler.registry())};
  telemetry::Counter counter{database};
  telemetry::Exporter exporter{state, workspace.path(), [this] {
                                 counter.save();
                                 return telemetry::metrics(database, scheduler.cache().counts());
                               }};
  findings::GivenAdvice advice;
  gate::Gate gate{database, scheduler, policies, advice, workspace.path()};
  guards::Guards guards{database, scheduler,        policies,
                        advice,   workspace.path(), store::advisories_folder(state)};
  hosts::CallMatcher calls;
  HookPairs hook_pairs;
  std::atomic<int> active_pushes{0};
  std::atomic<bool> stop_requested{false};
};

}  // namespace gated::server
