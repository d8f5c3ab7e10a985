#pragma once

#include <string>
#include <vector>

#include "ctl/setup/install_context.hpp"
#include "support/json.hpp"

namespace gated::ctl {

enum class Health { ok, note, warning, failed };

struct Diagnosis {
  std::string check;
  Health state = Health::ok;
  std::string detail;
  std::string fix;  // for every warning and failure
};

// `last_calls` is the daemon's record of when each host called.
std::vector<Diagnosis> diagnose_hooks(const InstallContext& context, const json::value& last_calls);

// Prints every diagnosis, and returns whether none failed.
bool doctor(const InstallContext& context, bool as_json);

}  // namespace gated::ctl
