#pragma once

#include <functional>
#include <memory>
#include <string>

#include "scan/scanner.hpp"
#include "scanners/semgrep/flow/search_result.hpp"

namespace gated::scanners::flow {

// The searches of one revision: in memory, in the local cache and in the team's.
class SearchCache {
 public:
  using ResultPtr = std::shared_ptr<const SearchResult>;

  // Both must outlive it.
  SearchCache(const scan::Scanner& semgrep, const scan::Revision& revision);

  // `question` is all that the result depends on, besides the scanner and the revision.
  ResultPtr result_for(const std::string& question, const std::function<SearchResult()>& search);

 private:
  bool still_holds(const SearchResult& result) const;
  std::string subject_of(const std::string& question) const;
  ResultPtr stored(const std::string& subject) const;

  const scan::Scanner& semgrep_;
  const scan::Revision& revision_;
  std::string key_;  // of all but the commit and the question
  // A later search builds on what an earlier one gathered.
  bool has_failed_ = false;
};

}  // namespace gated::scanners::flow
