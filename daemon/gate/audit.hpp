#pragma once

#include <deque>
#include <mutex>
#include <thread>
#include <vector>

#include "git/repository.hpp"
#include "policy/policy.hpp"
#include "store/database.hpp"
#include "support/json.hpp"

namespace gated::gate {

// Keeps events in the database, and passes them on to the log file and the notify command.
class Audit {
 public:
  explicit Audit(store::Database& database) : database_(database) {}
  // Delivers the notifications that are waiting, unless runs have been cancelled.
  ~Audit();

  // Each event has at least `event`, `tool` and `message`, all redacted already; `ts`, `actor` and
  // `commit` are added. A failure to write is logged, and never thrown.
  void record(const git::Repository& repository, const policy::Policy& policy,
              const std::vector<json::object>& events);

  bool is_notifying() const;

 private:
  void notify(Command command);
  void deliver();

  store::Database& database_;
  mutable std::mutex mutex_;
  std::deque<Command> waiting_;
  bool delivering_ = false;
  std::thread sender_;
};

}  // namespace gated::gate
