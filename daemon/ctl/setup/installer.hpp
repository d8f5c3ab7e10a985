#pragma once

#include <string_view>
#include <vector>

#include "core/event.hpp"
#include "ctl/setup/install_context.hpp"

namespace gated::ctl {

inline constexpr std::string_view codemender_warning =
    "CodeMender (cm) uploads the code that it scans and bills tokens. `cm verify`, which gated "
    "runs "
    "on a finding that outlasts the agent's attempts, acknowledges cm's warning for you and runs "
    "exploit code. Set codemender.verify = false to stop that, or push.scanner = \"semgrep\" to "
    "leave cm out.";

struct InitOptions {
  Scope scope = Scope::project;
  std::vector<Host> hosts;  // empty for git and every agent that is found
  bool dry_run = false;
  bool service = true;
};

// Both print what they do, and throw Error before changing anything if a file is refused.
void init(const InstallContext& context, const InitOptions& options);
void uninstall(const InstallContext& context, Scope scope);

// Throws unless the scope has somewhere to go.
void require_place(const InstallContext& context, Scope scope);

}  // namespace gated::ctl
