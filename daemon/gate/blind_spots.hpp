#pragma once

#include <map>
#include <set>
#include <string>

#include "gate/evaluation.hpp"
#include "store/findings.hpp"

namespace gated::gate {

// The files of a push in which a scanner could miss a flaw. Paths are redacted, as in a record.
class BlindSpots {
 public:
  explicit BlindSpots(const PushEvaluation& evaluation);

  // Whether the scan of one of the finding's own files failed.
  bool failed_on(const Finding& finding) const;

  // Whether one of its own files was not read in full, or it may have moved to another such file:
  // one that has changed since the refusal, and that is source or holds the flagged line.
  bool may_hide(const store::FindingRecord& record);

 private:
  using Scans = std::set<std::pair<std::string, std::string>>;  // path and scanner

  bool is_unread(const std::string& path, const Finding& finding) const;
  std::vector<git::Object> changed_since(const std::string& commit,
                                         std::vector<git::Object> files) const;
  void read_lines(const std::vector<git::Object>& files);

  const PushEvaluation& evaluation_;
  std::multimap<std::string, git::Object> files_;
  Scans failed_;
  Scans partial_;
  std::map<std::pair<std::string, std::string>, std::vector<git::Object>>
      suspects_;                                          // by commit and scanner
  std::map<std::string, std::set<std::uint64_t>> lines_;  // by blob
};

}  // namespace gated::gate
