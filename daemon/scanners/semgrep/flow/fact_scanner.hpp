#pragma once

#include <chrono>
#include <map>
#include <string>

#include "scan/scanner.hpp"
#include "scanners/semgrep/flow/facts.hpp"
#include "scanners/semgrep/rule_set.hpp"

namespace gated::scanners::flow {

// One round of questions as a scanner, so that answers are queued and cached by blob like findings.
class FactScanner : public scan::Scanner {
 public:
  FactScanner(const scan::Scanner& semgrep, std::chrono::seconds timeout,
              const std::map<Query, CalledNames>& queries);

  std::string identity_for(const git::Object& object) const override;
  std::vector<scan::Result> scan(const scan::Batch& batch) const override;

  // The part of a file's result that answers one of its questions.
  Answer answer_in(const scan::Result& result, const Query& query) const;

 private:
  struct Asked {
    std::vector<Question> questions;
    CalledNames called;
  };

  RuleSet rules_of(const scan::Batch& batch) const;

  std::map<std::string, Asked> asked_;  // by path
  std::chrono::seconds timeout_;
};

}  // namespace gated::scanners::flow
