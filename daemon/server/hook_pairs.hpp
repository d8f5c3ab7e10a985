#pragma once

#include <mutex>
#include <optional>
#include <string>

#include "common/wire.hpp"
#include "support/environment.hpp"
#include "support/lru.hpp"

namespace gated::server {

// Git 2.54 or later calls the gate twice for one push: from the hook in its settings, and then,
// whatever that said, from the hook file, which is there for older versions. The second call gets
// the verdict of the first, so that a refusal also holds back the rest of that file, such as an
// upload to LFS. Safe across threads.
class HookPairs {
 public:
  // Keeps the verdict, if the call is the first of a pair.
  void note(const wire::Request& call, const Environment& caller, bool stops);
  // The reply, if the call is the second.
  std::optional<wire::Reply> repeat(const wire::Request& call, const Environment& caller);

 private:
  std::mutex mutex_;
  Lru<std::string, bool> stops_{256, std::chrono::minutes(5)};
};

}  // namespace gated::server
