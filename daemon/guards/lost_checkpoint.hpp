#pragma once

#include "guards/hook_context.hpp"
#include "guards/sessions.hpp"

namespace gated::guards {

// Notices that git no longer calls the gate in a repository where `gatectl init` had it do so. Safe
// across threads.
class LostCheckpoint {
 public:
  // Whether the event calls for a look, which may start git. An ordinary command never does.
  static bool is_due(const HookContext& context);

  // A notice, once for each session and worktree.
  Answer look(const HookContext& context, Sessions& sessions);

 private:
  bool is_lost(const HookContext& context);

  SharedLru<std::string, Watch> sound_{256};  // by worktree: what its hook depends on
};

}  // namespace gated::guards
