
#include "hosts/hosts.hpp"

namespace gated::hosts {

void CallMatcher::assign_key(Decoded& decoded, Clock::time_point now) {
  if (decoded.content_key.empty()) return;
  // Hook files may run one after another, each for as long as the pre-tool timeout.
  constexpr std::chrono::minutes longest_call{15};

  const std::lock_guard lock(mutex_);
  Call& call = calls_.write(decoded.content_key);
  std::string& key = decoded.event.call_key;
  const bool same_id = !key.empty() && key == call.key;
  const bool begins = call.entries.empty() || call.entries.contains(decoded.entry) ||
                      now - call.begun > longest_call;
  if (begins && !same_id) {
    if (key.empty())
      key = decoded.content_key + "@" + std::to_string(now.time_since_epoch().count());
    call = {key, {}, now};
  }
  call.entries.insert(decoded.entry);
  key = call.key;
}

}  // namespace gated::hosts
