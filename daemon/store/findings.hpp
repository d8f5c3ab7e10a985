#pragma once

#include <string>
#include <vector>

#include "core/finding.hpp"
#include "store/database.hpp"
#include "support/clock.hpp"

namespace gated::store {

enum class Status { open, blocked, advisory, waived, dismissed, fixed, replaced };

std::string_view name_of(Status status);

struct FindingRecord {
  std::string id;
  Finding finding;
  std::string object;  // the version in which it was last seen
  std::string commit;
  Status status = Status::open;
  // These are read, and not saved.
  int attempts = 0;
  UnixTime first_seen = 0;
  UnixTime last_seen = 0;
};

// One repository's findings and attempt counts.
class Findings {
 public:
  Findings(Database& database, std::string repo) : database_(database), repo_(std::move(repo)) {}

  void save(const FindingRecord& record);
  void set_status(const std::string& id, Status status);
  void mark_fixed(const FindingRecord& record);

  // Those whose ids start with `prefix`, most recently seen first.
  std::vector<FindingRecord> matching(const std::string& prefix) const;
  // Those that are open or blocked.
  std::vector<FindingRecord> unresolved() const;
  std::vector<FindingRecord> with_status(Status status) const;

  void note_refusal(const std::string& id, const std::string& branch);
  std::vector<FindingRecord> refused_on(const std::string& branch) const;
  std::vector<std::string> refused_branches() const;
  // On one branch, or with "" on all. False if there was none.
  bool forget_refusal(const std::string& id, const std::string& branch);
  bool is_refused(const std::string& id) const;

  int attempts(const std::string& path, const std::string& rule) const;
  void set_attempts(const std::string& path, const std::string& rule, int count);
  // Starts the count anew and reopens what it had blocked.
  void reset_attempts(const std::string& path, const std::string& rule);
  bool was_counted(const std::string& call) const;
  void mark_counted(const std::string& call);

 private:
  std::vector<FindingRecord> select(std::string_view condition, const std::string& value) const;

  Database& database_;
  std::string repo_;
};

}  // namespace gated::store
