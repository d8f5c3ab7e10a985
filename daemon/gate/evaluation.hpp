#pragma once

#include <memory>

#include "command/push_plan.hpp"
#include "findings/scan_run.hpp"
#include "findings/sites.hpp"
#include "policy/policies.hpp"
#include "scan/scheduler.hpp"
#include "support/lru.hpp"

namespace gated::gate {

// Who pushes, and what the push may cost them.
struct Pusher {
  // An agent spends attempts. Only a person may change the policy.
  enum class Kind { person, agent, unknown };

  Environment environment;
  std::string host;
  Kind kind = Kind::person;
  std::string call_key;
  std::string author;  // tells one agent or subagent from another; empty if that is not known
  // For `gatectl check`.
  bool allows_new_suppressions = false;
  bool lifts_max_files = false;
  bool trusts_base = false;
  std::optional<bool> review;
  // One for all the pushes of a call.
  std::shared_ptr<scan::TeamWait> team_wait = std::make_shared<scan::TeamWait>();
  bool may_bill = true;
  scan::Departure departure;

  bool is_agent() const { return kind == Kind::agent; }
  bool is_person() const { return kind == Kind::person; }
};

// A push, scanned and held against its policy. Nothing is recorded yet.
struct PushEvaluation {
  command::Push push;
  policy::PolicyPtr policy;
  std::shared_ptr<const git::Outgoing> outgoing;  // null if it could not be worked out
  findings::Report report;
};

class PushEvaluator {
 public:
  PushEvaluator(store::Database& database, scan::Scheduler& scheduler, policy::Policies& policies)
      : database_(database), scheduler_(scheduler), policies_(policies) {}

  // Blocks until the scans end. A fault becomes a failure in the report. Without a range or a
  // policy, they are the ones in force for the push.
  PushEvaluation evaluate(command::Push push, const Pusher& pusher,
                          std::optional<git::Range> range = {}, policy::PolicyPtr policy = nullptr);

  std::shared_ptr<const git::Outgoing> outgoing(const git::Repository& repository,
                                                const git::Range& range);

 private:
  void scan(PushEvaluation& evaluation, const Pusher& pusher);
  void escalate(PushEvaluation& evaluation, const Pusher& pusher, const findings::ScanRun& run,
                std::set<std::string>& dismissed);

  store::Database& database_;
  scan::Scheduler& scheduler_;
  policy::Policies& policies_;
  findings::Sites sites_;
  // Objects never change, so a repeated push need not walk its history again.
  SharedLru<std::string, std::shared_ptr<const git::Outgoing>> recent_{16};
};

// A failure that is no scanner's.
findings::IncompleteScan gate_failure(const std::exception& error);

// The pushes that git makes in submodules ahead of this one.
std::vector<command::Push> submodule_pushes(const PushEvaluation& evaluation,
                                            const Environment& caller);

}  // namespace gated::gate
