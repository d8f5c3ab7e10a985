#include "server/hook_pairs.hpp"

#include "support/digest.hpp"
#include "support/text.hpp"

namespace gated::server {
namespace {

bool is_from_settings(const Environment& caller) {
  return caller.get("GATED_GIT_HOOK") == "settings";
}

// GIT_EXEC_PATH tells one git from another, and `git -c` can switch the first hook off.
std::string pair_key(const wire::Request& call, const Environment& caller) {
  return digest_of({call.cwd, join(call.args, "\n"), trim(call.input), caller.get("GIT_EXEC_PATH"),
                    caller.get("GIT_CONFIG_PARAMETERS"), caller.get("GIT_CONFIG_COUNT")});
}

}  // namespace

void HookPairs::note(const wire::Request& call, const Environment& caller, bool stops) {
  if (!is_from_settings(caller)) return;
  const std::lock_guard lock(mutex_);
  stops_.write(pair_key(call, caller)) = stops;
}

std::optional<wire::Reply> HookPairs::repeat(const wire::Request& call, const Environment& caller) {
  if (is_from_settings(caller)) return std::nullopt;
  const std::string key = pair_key(call, caller);
  const std::lock_guard lock(mutex_);
  const bool* stops = stops_.find(key);
  if (stops == nullptr) return std::nullopt;
  wire::Reply reply{.exit_code = *stops ? 1 : 0};
  stops_.erase(key);
  return reply;
}

}  // namespace gated::server
