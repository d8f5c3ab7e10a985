#include "gate/evaluation.hpp"

#include <algorithm>

#include "core/log.hpp"
#include "findings/stored.hpp"
#include "gate/attempts.hpp"
#include "gate/branches.hpp"
#include "gate/target.hpp"
#include "git/history.hpp"
#include "git/lfs.hpp"
#include "git/remotes.hpp"
#include "secrets/redact.hpp"
#include "support/digest.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::gate {
namespace {

constexpr std::size_t most_objects_remembered = 1000;

// What each of the remote's refs will get. Git rejects a branch that is only stale.
std::map<std::string, std::string> arrivals_of(const command::Push& push, const git::Range& range,
                                               const git::Outgoing& sent) {
  const git::Refs& refs = push.repository.refs();
  const std::string& current = range.target_default;
  std::map<std::string, std::string> arrivals;
  for (const git::Update& update : push.updates) {
    const std::string tracking =
        replace_all(update.destination, "refs/heads", "refs/remotes/" + push.target);
    const bool is_stale = !push.forced && refs.id_of(tracking) == current &&
                          sent.bases != std::vector{current} &&
                          !git::is_ancestor(push.repository, current, update.id);
    if (!is_stale) arrivals[update.destination] = update.id;
  }
  return arrivals;
}

// The source of a push for which no code scanner is installed.
std::vector<findings::UncoveredLanguage> unscanned_source(const git::Outgoing& sent,
                                                          const policy::Policy& policy,
                                                          const scan::ScannerSet& scanners) {
  const auto reads_code = [](const scan::ScannerPtr& scanner) {
    return scanner->spec().input != scan::Input::every_object &&
           scanner->spec().baseline != scan::Baseline::same_package;
  };
  const auto reads_all_code = [&](const scan::ScannerPtr& scanner) {
    return reads_code(scanner) && scanner->spec().selectable;
  };
  if (scanners.missing.empty() || std::ranges::any_of(scanners.in_use, reads_all_code)) return {};
  std::map<std::string, bool> code_read;
  for (const git::TouchedFile& file : sent.files) {
    if (policy.ignored.matches(file.tip.path)) continue;
    code_read[file.tip.path] = std::ranges::any_of(scanners.in_use, [&](const auto& scanner) {
      return reads_code(scanner) && scanner->selects(file.tip);
    });
  }
  return findings::uncovered_languages(code_read, findings::way_to_scan);
}

void note_missing(const scan::ScannerSet& scanners, const scan::Registry& registry,
                  findings::Report& report) {
  for (const scan::ScannerSpec& spec : registry) {
    if (spec.program && std::ranges::count(scanners.missing, spec.program->name) > 0)
      (spec.program->bills ? report.missing_paid : report.missing).push_back(spec.program->name);
  }
}

}  // namespace

findings::IncompleteScan gate_failure(const std::exception& error) {
  const auto* named = dynamic_cast<const Error*>(&error);
  return {.scanner = "gate",
          .token = named != nullptr ? named->token() : "internal_error",
          .detail = safe_detail(error.what())};
}

std::shared_ptr<const git::Outgoing> PushEvaluator::outgoing(const git::Repository& repository,
                                                             const git::Range& range) {
  if (range.is_whole_tree)
    return std::make_shared<const git::Outgoing>(git::find_outgoing(repository, range));
  // These files change what history an id stands for.
  const fs::path& folder = repository.location().common_dir;
  const std::string key = digest_of(
      {repository.id(), join(range.tips, " "), join(range.target_has, " "),
       join(range.remotes_have, " "), range.folder, git::own_email(repository),
       read_file(folder / "shallow").value_or(""), read_file(folder / "info/grafts").value_or("")});
  if (const auto known = recent_.get(key)) return *known;
  auto found = std::make_shared<const git::Outgoing>(git::find_outgoing(repository, range));
  if (found->absent.empty() && found->objects.size() <= most_objects_remembered) {
    recent_.put(key, found);
  }
  return found;
}

PushEvaluation PushEvaluator::evaluate(command::Push push, const Pusher& pusher,
                                       std::optional<git::Range> range, policy::PolicyPtr policy) {
  if (!policy) policy = policies_.load(push.repository.location(), pusher.environment);
  PushEvaluation evaluation{std::move(push), std::move(policy)};
  if (evaluation.policy->error) {
    evaluation.report.failures.push_back(
        {.scanner = "gate",
         .token = "settings_invalid",
         .detail = safe_detail(*evaluation.policy->error, 600),
         .remedy = "A person must correct the setting; `gatectl config` shows what is in force."});
    return evaluation;
  }
  // allow_on_error excuses a failed scan, and not a change of policy that nobody could look at.
  bool policy_is_checked = false;
  try {
    const git::Repository& repository = evaluation.push.repository;
    if (!range) range = range_of(database_, evaluation.push);
    evaluation.outgoing = outgoing(repository, *range);
    if (!pusher.is_person()) {
      evaluation.report.unapproved =
          policies_.trust(repository.location(), evaluation.policy->published)
              .unapproved_changes(repository, *evaluation.policy->in_force, *evaluation.outgoing,
                                  arrivals_of(evaluation.push, *range, *evaluation.outgoing));
    }
    policy_is_checked = true;
    if (auto whole = git::with_lfs_content(repository, *evaluation.outgoing)) {
      evaluation.outgoing = std::make_shared<const git::Outgoing>(std::move(*whole));
    }
    scan(evaluation, pusher);
  } catch (const std::exception& error) {
    evaluation.outgoing = nullptr;
    evaluation.report.failures.push_back(gate_failure(error));
    evaluation.report.failures_allowed = evaluation.policy->settings.push.allow_on_error &&
                                         (policy_is_checked || pusher.is_person());
  }
  return evaluation;
}

void PushEvaluator::scan(PushEvaluation& evaluation, const Pusher& pusher) {
  const policy::Policy& policy = *evaluation.policy;
  const git::Repository& repository = evaluation.push.repository;
  const git::Outgoing& sent = *evaluation.outgoing;
  const findings::ScanRun run(
      scheduler_, policy, repository, sent, pusher.environment,
      {pusher.is_person() ? scan::Purpose::person : scan::Purpose::agent, pusher.host,
       pusher.review, pusher.team_wait, pusher.may_bill, pusher.departure});
  findings::Exceptions exceptions = findings::load_exceptions(database_, repository.id(), policy);
  exceptions.new_suppressions = pusher.allows_new_suppressions;
  const std::vector<std::string> unapproved = evaluation.report.unapproved;
  const findings::Sites::Work work{repository, sent,
                                   lineage_of(evaluation.push, sent, pusher.author)};

  const auto judge = [&](const findings::ScanResults& results) {
    evaluation.report = sites_.judge(results, work, policy, exceptions);
    evaluation.report.is_for_person = pusher.is_person();
    evaluation.report.unapproved = unapproved;
    for (findings::JudgedFinding& judged : evaluation.report.findings) {
      judged.uncommitted = evaluation.push.predicted_commits.contains(judged.first_commit);
    }
    if (!sent.files.empty()) note_missing(run.scanners(), scheduler_.registry(), evaluation.report);
    evaluation.report.unscanned = unscanned_source(sent, policy, run.scanners());
    escalate(evaluation, pusher, run, exceptions.dismissed);
    return evaluation.report;
  };
  evaluation.report = run.report(judge, pusher.lifts_max_files, work.lineage.branches);
}

void PushEvaluator::escalate(PushEvaluation& evaluation, const Pusher& pusher,
                             const findings::ScanRun& run, std::set<std::string>& dismissed) {
  const scan::ScannerSet& scanners = run.scanners();
  const auto verifier = std::ranges::find_if(
      scanners.in_use, [](const scan::ScannerPtr& one) { return one->traits().verifies; });
  // A dismissal outlasts the scanner that gave it.
  evaluation.report.verifier =
      verifier != scanners.in_use.end()
          ? &(*verifier)->spec()
          : &*std::ranges::find_if(scheduler_.registry(),
                                   [](const auto& spec) { return !spec.verifier.empty(); });
  if (evaluation.report.count_blocking() == 0) return;
  log_and_continue("attempts were not read", [&] { next_attempts(database_, evaluation, pusher); });
  if (!pusher.is_agent() || verifier == scanners.in_use.end()) return;
  const scan::ScannerSpec& spec = (*verifier)->spec();
  for (findings::JudgedFinding& judged : evaluation.report.findings) {
    const Finding& finding = judged.finding();
    if (!judged.blocks() || !judged.spent || finding.kind != Finding::Kind::code) continue;
    // It verified its own findings before they blocked.
    if (spec.input == scan::Input::whole_change && finding.scanner == spec.name) continue;
    const findings::Occurrence& occurrence = judged.occurrence;
    judged.verification =
        scheduler_.verifier().verify(**verifier, evaluation.push.repository, occurrence.object,
                                     finding, run.withheld_from(**verifier));
    if (judged.verification->status != scan::Verification::Status::dismissed) continue;
    judged.standing = findings::Standing::dismissed;
    dismissed.insert(findings::dismissal_key(occurrence.id, occurrence.object.id));
  }
}

std::vector<command::Push> submodule_pushes(const PushEvaluation& evaluation,
                                            const Environment& caller) {
  const command::Push& parent = evaluation.push;
  if (!parent.with_submodules || !evaluation.outgoing) return {};
  std::map<std::string, std::vector<git::Object>> links;
  for (const git::Object& link : evaluation.outgoing->submodules) links[link.path].push_back(link);
  std::vector<command::Push> pushes;
  for (auto& [path, commits] : links) {
    const fs::path folder = parent.repository.location().root() / path;
    if (!stamp_of(folder / ".git").exists()) continue;
    const auto repository = git::Repository::open(folder, caller);
    if (!repository) continue;
    const git::Config& config = repository->config();
    const git::Refs& refs = repository->refs();
    git::measure(*repository, commits);
    const std::vector<std::string> ids = ids_of(commits);
    std::vector<std::string> published;
    for (const auto& ref : refs.under("refs/remotes/")) published.push_back(ref.second);
    if (git::list_commits(*repository, ids, published).empty()) continue;

    command::Push push{*repository, git::default_push_remote(config, refs.branch)};
    push.remote_urls = git::push_urls(config, push.target, folder);
    push.updates = git::resolve_updates(*repository, config, refs, git::read_push_options({}));
    for (const std::string& id : ids) push.updates.push_back({id, id});
    // Git hands its own refspecs on to the submodule.
    for (const git::Update& update : parent.updates) {
      if (const auto id = refs.id_of(update.name)) push.updates.push_back({*id, update.name});
    }
    push.with_submodules = true;
    push.follows_git = true;
    pushes.push_back(std::move(push));
  }
  return pushes;
}

}  // namespace gated::gate
