#pragma once

#include <string>

#include "gate/evaluation.hpp"

namespace gated::gate {

// What `gatectl check` is to judge.
struct Check {
  enum class Scope {
    range,   // the commits that `head` has and `base` lacks; with no base, what a push would send
    all,     // every file of `head`
    staged,  // what the index adds to HEAD
  };

  Scope scope = Scope::range;
  std::string base;  // if given, its policy counts, and only it is published
  std::string head;
};

struct Checked {
  findings::Report report;
  policy::PolicyPtr policy;  // null after a fault
  // The commits that were meant when the check began. Empty if there is none.
  std::string base;
  std::string head;
};

// It records nothing. A fault becomes a failure in the report.
class Checker {
 public:
  Checker(store::Database& database, PushEvaluator& evaluator, policy::Policies& policies,
          fs::path scratch)
      : database_(database),
        evaluator_(evaluator),
        policies_(policies),
        scratch_(std::move(scratch)) {}

  Checked check(const git::Repository& repository, const Check& wanted, Pusher pusher) const;

 private:
  PushEvaluation check_commits(const git::Repository& repository, const Check& wanted,
                               const Pusher& pusher, Checked& ends) const;
  PushEvaluation check_index(const git::Repository& repository, const Pusher& pusher) const;

  store::Database& database_;
  PushEvaluator& evaluator_;
  policy::Policies& policies_;
  const fs::path scratch_;
};

}  // namespace gated::gate
