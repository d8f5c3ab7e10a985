#pragma once

#include <vector>

#include "core/event.hpp"
#include "ctl/setup/install_context.hpp"

namespace gated::ctl {

struct InitOptions {
  Scope scope = Scope::project;
  std::vector<Host> hosts;  // empty for git and every agent that is found
  bool dry_run = false;
  bool service = true;
  bool kit = true;
};

// Both print what they do, and throw Error before changing anything if a file is refused.
void init(const InstallContext& context, const InitOptions& options);
void uninstall(const InstallContext& context, Scope scope);

// Throws unless the scope has somewhere to go.
void require_place(const InstallContext& context, Scope scope);

}  // namespace gated::ctl
