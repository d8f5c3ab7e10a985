#include "server/engine.hpp"

#include "scanners/registry.hpp"

namespace gated::server {

Engine::Engine(Paths where)
    : paths(std::move(where)),
      state(paths.state_folder()),
      workspace(state),
      database(paths.database()),
      scheduler(scanners::registry(), database, workspace.path(), state),
      policies(database, paths.config_file(), scan::tables_of(scheduler.registry())),
      gate(database, scheduler, policies, workspace.path()),
      guards(database, scheduler, policies, workspace.path()) {}

bool Engine::busy() const {
  return active_pushes > 0 || guards.busy() || scheduler.pending() > 0 || gate.is_notifying();
}

}  // namespace gated::server
