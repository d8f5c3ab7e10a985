#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/finding.hpp"
#include "core/site.hpp"
#include "store/database.hpp"
#include "support/clock.hpp"

namespace gated::store {

enum class Status {
  open,
  blocked,
  advisory,
  waived,
  dismissed,
  fixed,
  replaced,      // by another form of the flaw
  out_of_sight,  // the flaw may live on where no scanner sees it
  abandoned,     // with its branch
  sighted,       // by `gatectl check` or scan ahead, and by no push
};

std::string_view name_of(Status status);

// Names a count of attempts, which the forms of one flaw share. 0 is none.
using Tally = std::int64_t;

struct FindingRecord {
  std::string id;
  Finding finding;
  std::string object;  // the version in which it was last seen
  std::string commit;
  Status status = Status::open;
  Site site;
  Tally tally = 0;
  // These are read, and not saved.
  int attempts = 0;
  std::string author;                 // who spent the last attempt
  std::vector<std::string> branches;  // whose push it stopped
  UnixTime first_seen = 0;
  UnixTime last_seen = 0;

  bool is_unresolved() const { return status == Status::open || status == Status::blocked; }
  // The last push that told anything of it still had it.
  bool stands() const { return status <= Status::dismissed; }
};

// One repository's findings and attempt counts.
class Findings {
 public:
  Findings(Database& database, std::string repo) : database_(database), repo_(std::move(repo)) {}

  // Only an unresolved record changes its tally.
  void save(const FindingRecord& record);
  void set_status(const std::string& id, Status status);
  void mark_fixed(const FindingRecord& record);

  // Those whose ids start with `prefix`, most recently seen first.
  std::vector<FindingRecord> matching(const std::string& prefix) const;
  // Those that are unresolved or dismissed, or that were ever waived.
  std::vector<FindingRecord> in_question() const;
  // Those that are unresolved, or that have attempts spent.
  std::vector<FindingRecord> attempted() const;

  // Sightings are kept apart from the findings of pushes, and for a while only.
  void save_sightings(const std::vector<FindingRecord>& records);
  std::vector<FindingRecord> sightings() const;
  // Those that have a site.
  std::vector<FindingRecord> located_sightings() const;

  // Those of the latest check of the whole tree. They count as sightings, for as long as they stay.
  void save_surveyed(const FindingRecord& record);
  void forget_surveyed(const std::string& id);
  std::vector<FindingRecord> surveyed() const;

  void note_refusal(const std::string& id, const std::string& branch);
  std::vector<FindingRecord> refused_on(const std::string& branch) const;
  std::vector<std::string> refused_branches() const;
  // On one branch, or with "" on all. False if there was none.
  bool forget_refusal(const std::string& id, const std::string& branch);
  bool is_refused(const std::string& id) const;

  // Returns the tally, which is a new one if 0 is given. An empty author leaves the last one.
  Tally set_attempts(Tally tally, int count, const std::string& author);
  // Starts the count anew and reopens what it had blocked.
  void reset_attempts(Tally tally);
  // Ends a finding's count, unless an unresolved one shares it.
  void settle_attempts(const std::string& id);
  bool was_counted(const std::string& call) const;
  void mark_counted(const std::string& call);

 private:
  void write(std::string_view table, const FindingRecord& record);
  std::vector<FindingRecord> select(std::string_view table, std::string_view condition,
                                    const std::string& value) const;

  Database& database_;
  std::string repo_;
};

}  // namespace gated::store
