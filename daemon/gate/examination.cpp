#include "gate/examination.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/log.hpp"
#include "findings/assessment.hpp"
#include "gate/attempts.hpp"
#include "gate/target.hpp"
#include "git/history.hpp"
#include "git/lfs.hpp"
#include "git/remotes.hpp"
#include "secrets/redact.hpp"
#include "store/findings.hpp"
#include "store/waivers.hpp"
#include "support/digest.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::gate {
namespace {

constexpr std::size_t most_recent_pushes = 16;
constexpr std::size_t most_objects_remembered = 1000;

findings::Pardons load_pardons(store::Database& database, const std::string& repo) {
  findings::Pardons pardons;
  despite_faults("waivers were not read", [&] {
    for (const store::Waiver& waiver : store::waivers_in_force(database, repo, unix_now())) {
      (waiver.kind == store::Waiver::Kind::file ? pardons.waived_files : pardons.waived_findings)
          .insert(waiver.subject);
    }
    for (const auto& record :
         store::Findings(database, repo).with_status(store::Status::dismissed)) {
      pardons.dismissed.insert(findings::dismissal_key(record.id, record.object));
    }
  });
  return pardons;
}

findings::Gap too_many_for_codemender(std::size_t uncached, int most) {
  return {.scanner = "codemender",
          .token = "codemender_max_files",
          .detail =
              fmt::format("{} files need a scan, and codemender.max_files is {}", uncached, most)};
}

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

}  // namespace

findings::Gap gate_failure(const std::exception& error) {
  const auto* named = dynamic_cast<const Error*>(&error);
  return {.scanner = "gate",
          .token = named != nullptr ? named->token() : "internal_error",
          .detail = safe_detail(error.what())};
}

std::shared_ptr<const git::Outgoing> Examiner::outgoing(const git::Repository& repository,
                                                        const git::Range& range) {
  // These files change what history an id stands for.
  const fs::path& folder = repository.location().common_dir;
  const std::string key = digest_of(
      {repository.id(), join(range.tips, " "), join(range.target_has, " "),
       join(range.remotes_have, " "), range.folder, git::own_email(repository),
       read_file(folder / "shallow").value_or(""), read_file(folder / "info/grafts").value_or("")});
  {
    const std::lock_guard lock(recent_mutex_);
    for (const auto& entry : recent_) {
      if (entry.first == key) return entry.second;
    }
  }
  auto found = std::make_shared<const git::Outgoing>(git::find_outgoing(repository, range));
  if (found->absent.empty() && found->objects.size() <= most_objects_remembered) {
    const std::lock_guard lock(recent_mutex_);
    recent_.emplace_front(key, found);
    if (recent_.size() > most_recent_pushes) recent_.pop_back();
  }
  return found;
}

Examination Examiner::examine(command::Push push, const Pusher& pusher,
                              std::optional<git::Range> range, policy::PolicyPtr policy) {
  if (!policy) policy = policies_.load(push.repository.location(), pusher.environment);
  Examination examination{std::move(push), std::move(policy)};
  if (examination.policy->error) {
    examination.report.failures.push_back({.scanner = "gate",
                                           .token = "settings_invalid",
                                           .detail = safe_detail(*examination.policy->error, 600)});
    return examination;
  }
  // allow_on_error excuses a failed scan, and not a change of policy that nobody could look at.
  bool policy_is_checked = false;
  try {
    const git::Repository& repository = examination.push.repository;
    if (!range) range = range_of(database_, examination.push);
    examination.outgoing = outgoing(repository, *range);
    if (pusher.is_agent) {
      examination.report.unapproved = policies_.unapproved_changes(
          repository, *examination.policy, *examination.outgoing,
          arrivals_of(examination.push, *range, *examination.outgoing));
    }
    policy_is_checked = true;
    if (auto whole =
            git::with_lfs_content(examination.push.repository, *examination.outgoing, scratch_)) {
      examination.outgoing = std::make_shared<const git::Outgoing>(std::move(*whole));
    }
    scan(examination, pusher);
  } catch (const std::exception& error) {
    examination.outgoing = nullptr;
    examination.report.failures.push_back(gate_failure(error));
    examination.report.failures_allowed =
        examination.policy->settings.push.allow_on_error && (policy_is_checked || !pusher.is_agent);
  }
  return examination;
}

void Examiner::scan(Examination& examination, const Pusher& pusher) {
  const policy::Policy& policy = *examination.policy;
  const git::Repository& repository = examination.push.repository;
  const git::Outgoing& sent = *examination.outgoing;
  scan::Lineup lineup = scheduler_.lineup(policy.settings.scan, pusher.environment);
  if (!pusher.is_agent && pusher.environment.get("GATED_WITHOUT_CM") == "1")
    lineup.codemender.reset();
  const auto exempts = [&](std::string_view scanner, std::string_view path) {
    return policy.exempts(scanner, path);
  };
  const findings::Surveyor surveyor(scheduler_, lineup, repository, exempts, scan::Priority::push);
  findings::Pardons pardons = load_pardons(database_, repository.id());
  pardons.new_suppressions = pusher.allows_new_suppressions;
  const std::vector<std::string> unapproved = examination.report.unapproved;

  const auto judge = [&](const findings::Survey& survey) {
    examination.report = findings::assess(survey, policy, pardons);
    examination.report.unapproved = unapproved;
    for (findings::Flaw& flaw : examination.report.flaws) {
      flaw.uncommitted = examination.push.predicted_commits.contains(flaw.first_commit);
    }
    if (!sent.files.empty()) examination.report.missing = lineup.missing;
    escalate(examination, pusher, lineup, pardons.dismissed);
  };
  findings::Survey survey = surveyor.stage_one(sent);
  for (const git::Object& object : sent.absent) {
    survey.gaps.push_back({"gate", object, scan::Coverage::partial, "not_in_partial_clone",
                           "a remote has this version, and it is never fetched"});
  }
  for (const git::Object& object : sent.large_lfs) {
    survey.gaps.push_back({"gate", object, scan::Coverage::partial, "lfs_too_large",
                           "Git LFS content over 16 MiB is not scanned"});
  }
  judge(survey);
  if (!lineup.codemender || !goes(decide(examination.report))) return;

  const std::size_t uncached = surveyor.uncached_in_stage_two(sent);
  const int most = policy.settings.scan.codemender.max_files;
  if (uncached > static_cast<std::size_t>(most) && !pusher.lifts_max_files) {
    examination.report.failures.push_back(too_many_for_codemender(uncached, most));
    return;
  }
  survey.append(surveyor.stage_two(sent));
  judge(survey);
}

void Examiner::escalate(Examination& examination, const Pusher& pusher, const scan::Lineup& lineup,
                        std::set<std::string>& dismissed) {
  if (examination.report.count_blocking() == 0) return;
  despite_faults("attempts were not read", [&] {
    examination.renamed = find_renamed_files(database_, examination);
    foresee_attempts(database_, examination, pusher);
  });
  if (!pusher.is_agent || !lineup.codemender ||
      !examination.policy->settings.scan.codemender.verify) {
    return;
  }
  for (findings::Flaw& flaw : examination.report.flaws) {
    if (!flaw.blocks() || !flaw.spent || flaw.finding().kind != Finding::Kind::code) continue;
    const findings::Sighting& sighting = flaw.sighting;
    const scan::Verification verdict = scheduler_.verify(
        lineup.codemender, examination.push.repository, sighting.object, sighting.finding);
    if (verdict.status == scan::Verification::Status::dismissed) {
      flaw.standing = findings::Standing::dismissed;
      dismissed.insert(findings::dismissal_key(sighting.id, sighting.object.id));
    } else {
      const bool failed = verdict.status == scan::Verification::Status::failed;
      flaw.verification = (failed ? "cm verify failed: " : "cm verify did not dismiss it: ") +
                          safe_detail(verdict.detail, 160);
    }
  }
}

std::vector<command::Push> submodule_pushes(const Examination& examination,
                                            const Environment& caller) {
  const command::Push& parent = examination.push;
  if (!parent.with_submodules || !examination.outgoing) return {};
  std::map<std::string, std::vector<git::Object>> links;
  for (const git::Object& link : examination.outgoing->submodules) links[link.path].push_back(link);
  std::vector<command::Push> pushes;
  for (auto& [path, commits] : links) {
    const fs::path folder = parent.repository.location().root() / path;
    if (!stamp_of(folder / ".git").exists()) continue;
    const auto repository = git::Repository::open(folder, caller);
    if (!repository) continue;
    const git::Config& config = repository->config();
    const git::Refs& refs = repository->refs();
    git::measure(*repository, commits);
    std::vector<std::string> ids;
    for (const git::Object& commit : commits) ids.push_back(commit.id);
    std::vector<std::string> published;
    for (const auto& ref : refs.under("refs/remotes/")) published.push_back(ref.second);
    if (git::list_commits(*repository, ids, published).empty()) continue;

    command::Push push{*repository, git::default_push_remote(config, refs.branch)};
    push.places = git::push_places(config, push.target, folder);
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
