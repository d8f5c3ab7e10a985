#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <vector>

#include "policy/scanner_settings.hpp"

namespace gated::scan {

// A connection to Redis or Valkey, which is not trusted to answer in time, in bounds or in form.
class Redis {
 public:
  using Words = std::vector<std::string>;
  using Deadline = std::chrono::steady_clock::time_point;

  struct Reply {
    std::string text;   // empty for nil
    std::string error;  // in gated's words: the server's may repeat a password
  };

  // `authorities` is a file of certificates to trust in place of the system's, or empty. Throws
  // Error `team_cache_no_tls` if the server needs TLS and hiredis was built without it.
  Redis(policy::CacheServer server, std::string authorities);

  // Connects and signs in if need be, and gives one reply for each command. Returns or throws Error
  // by the deadline, even if a name is still being resolved.
  std::vector<Reply> ask(std::vector<Words> commands, Deadline deadline);

 private:
  class Link;

  policy::CacheServer server_;
  std::string authorities_;
  std::shared_ptr<Link> link_;
  Deadline last_used_;
};

}  // namespace gated::scan
