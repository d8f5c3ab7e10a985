#pragma once

#include <map>
#include <set>
#include <string>

#include "findings/call_map.hpp"
#include "gate/evaluation.hpp"
#include "store/findings.hpp"

namespace gated::gate {

// The places in a push at which a scanner could miss a flaw. Paths are redacted, as in a record.
class BlindSpots {
 public:
  explicit BlindSpots(const PushEvaluation& evaluation);

  // Whether the scan of one of the finding's own files failed.
  bool failed_on(const Finding& finding) const;

  // Whether the flaw may live on, although the scanners no longer report it.
  bool may_hide(const store::FindingRecord& record);

 private:
  using Scans = std::set<std::pair<std::string, std::string>>;  // path and scanner

  bool is_unread(const std::string& path, const Finding& finding) const;
  bool is_passed_over(const store::FindingRecord& record) const;
  bool may_be_in_unread_file(const store::FindingRecord& record);
  bool may_be_in_helper(const store::FindingRecord& record);
  bool is_mended_without(const store::FindingRecord& record, const fs::path& other);
  // Of its file in this push. Null if there is none, or if the flagged line made no call.
  const findings::CallMap* own_map(const store::FindingRecord& record);
  std::vector<git::Object> changed_since(const std::string& commit,
                                         std::vector<git::Object> files) const;
  void map_calls(const std::vector<git::Object>& files);

  const PushEvaluation& evaluation_;
  std::uint64_t bytes_left_;  // for map_calls
  std::multimap<std::string, git::Object> files_;
  Scans failed_;
  Scans partial_;
  std::map<std::pair<std::string, std::string>, std::vector<git::Object>>
      suspects_;                                   // by commit and scanner
  std::map<std::string, findings::CallMap> maps_;  // by blob
};

}  // namespace gated::gate
