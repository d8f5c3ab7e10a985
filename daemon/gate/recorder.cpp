#include "gate/recorder.hpp"

#include <fmt/format.h>

#include "core/log.hpp"
#include "findings/survey.hpp"
#include "gate/audit_events.hpp"
#include "gate/history.hpp"
#include "gate/lesson_commit.hpp"
#include "gate/person_wording.hpp"
#include "gate/wording.hpp"
#include "git/history.hpp"
#include "secrets/redact.hpp"
#include "store/pushes.hpp"
#include "support/digest.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::gate {
namespace {

const std::string unverified_tag_prefix = "unverified-scan-";

// Alike at both checkpoints, although a predicted commit's id is not the real one's.
std::string identity_of(const PushEvaluation& evaluation, findings::Outcome outcome) {
  std::string content;
  if (evaluation.outgoing) {
    for (const git::TouchedFile& file : evaluation.outgoing->files) {
      if (file.tip.path != "CONTEXT.md") content += file.tip.id;
    }
  }
  return digest_of({evaluation.push.repository.id(), evaluation.push.remote_urls.front(), content,
                    name_of(outcome)});
}

std::string tag_commit(const git::Repository& repository, const std::string& commit,
                       const std::string& message) {
  const std::string existing =
      repository.git({"tag", "--list", "--points-at", commit, unverified_tag_prefix + "*"});
  if (!existing.empty()) return existing.substr(0, existing.find('\n'));
  const std::string stem = unverified_tag_prefix + format_time(unix_now(), "%Y%m%d%H%M%S");
  std::string name = stem;
  for (int copy = 2; repository.resolve("refs/tags/" + name); ++copy) {
    name = fmt::format("{}-{}", stem, copy);
  }
  Command tag = repository.command({"tag", "--annotate", "--no-sign", "-m", message, name, commit});
  if (git::own_email(repository).empty()) {
    tag.env.set("GIT_COMMITTER_NAME", "gated");
    tag.env.set("GIT_COMMITTER_EMAIL", "gated@localhost");
  }
  git::Repository::output_of(tag);
  return name;
}

// Gives the first tag's name, and the first error.
UnverifiedTag tag_as_unverified(const PushEvaluation& evaluation) {
  const findings::IncompleteScan& cause = evaluation.report.failures.front();
  const std::string message =
      fmt::format("{} did not finish: {}: {}", cause.scanner, cause.token, cause.detail);
  const std::vector<git::Update>& updates = evaluation.push.updates;
  UnverifiedTag first;
  for (const git::Update& update : updates) {
    if (update.name.starts_with("refs/tags/") && &update != &updates.front()) continue;
    try {
      const std::string name = tag_commit(evaluation.push.repository, update.id, message);
      if (first.name.empty()) first.name = name;
    } catch (const Error& error) {
      if (first.error.empty()) first.error = safe_detail(error.what());
    }
  }
  return first;
}

}  // namespace

GateResult Recorder::conclude(PushEvaluation& evaluation, const Pusher& pusher,
                              Checkpoint checkpoint, const std::string& session, bool sole) {
  const command::Push& push = evaluation.push;
  const policy::PushSettings& settings = evaluation.policy->settings.push;
  std::vector<store::FindingRecord> fixed;
  log_and_continue("findings were not saved", [&] {
    fixed = save_history_update(database_, plan_history_update(database_, evaluation, pusher),
                                evaluation, pusher);
  });
  const findings::Outcome outcome = decide(evaluation.report);

  const bool is_unverified =
      goes(outcome) && !evaluation.report.failures.empty() && !push.predicted;
  const UnverifiedTag tag = is_unverified ? tag_as_unverified(evaluation) : UnverifiedTag();
  const std::string identity = identity_of(evaluation, outcome);
  const bool is_echo = checkpoint == Checkpoint::git && fixed.empty() && cleared_.erase(identity);
  if (goes(outcome) && push.hook_follows) cleared_.insert(identity);
  if (!is_echo) {
    audit_.record(push.repository, *evaluation.policy,
                  audit_events(evaluation, pusher, outcome, fixed, tag));
    log_and_continue("a push was not counted", [&] {
      database_.transaction([&] {
        store::count_push(database_, push.repository.id(),
                          checkpoint == Checkpoint::agent ? "agent" : "git", name_of(outcome));
        findings::note_push_gaps(database_, push.repository.id(), evaluation.report,
                                 evaluation.outgoing.get());
      });
    });
  }
  if (!goes(outcome)) {
    Situation situation = situation_of(evaluation, pusher, checkpoint);
    situation.store_problem = database_.problem();
    return {outcome, Answer::denial(stop_text(evaluation.report, situation)),
            stop_notice(evaluation.report, situation)};
  }

  findings::Report news = news_in(evaluation, checkpoint, session);
  if (is_echo) news.uncovered.clear();
  GateResult result{outcome, answer_for_going_push(news, tag, session)};
  if (checkpoint == Checkpoint::agent && sole && settings.evolve_context) {
    log_and_continue("a lesson is kept for later", [&] {
      if (!commit_lessons(database_, push)) return;
      result.answer.merge({.context = "Security Gate committed the lesson of a fixed finding to "
                                      "CONTEXT.md; this push carries that commit."});
    });
  }
  return result;
}

Answer Recorder::word_on_lapsed_entries(const PushEvaluation& evaluation,
                                        const std::string& session) {
  const policy::Policy& policy = *evaluation.policy;
  if (policy.trusted || !policy.was_trusted || policy.withheld.empty()) return {};
  const std::string entries = join(policy.withheld, "; ");
  if (!told_.insert(digest_of({entries, evaluation.push.repository.id(), session}))) return {};
  return {.notice = "Security Gate: new or changed settings wait for `gatectl trust`: " +
                    safe_detail(entries, 600)};
}

// The report less what is old, or has been said.
findings::Report Recorder::news_in(const PushEvaluation& evaluation, Checkpoint checkpoint,
                                   const std::string& session) {
  const std::string repo = evaluation.push.repository.id();
  findings::Report news = evaluation.report;
  std::erase_if(news.findings, [&](const findings::JudgedFinding& judged) {
    return !judged.is_advice() || !advice_.give(findings::GivenAdvice::key_of(repo, judged));
  });
  std::erase_if(news.uncovered, [&](const findings::UncoveredLanguage& uncovered) {
    return checkpoint == Checkpoint::agent &&
           !told_.insert(digest_of({uncovered.language, repo, session}));
  });
  return news;
}

Answer Recorder::answer_for_going_push(const findings::Report& report, const UnverifiedTag& tag,
                                       const std::string& session) {
  Answer answer;
  answer.context = answer.notice = advisory_text(report, tag);
  const bool lacks_scanner = !report.missing.empty() || !report.unscanned.empty();
  if (lacks_scanner && told_.insert(digest_of({"missing", session}))) {
    answer.merge({.notice = missing_scanners_text(report)});
  }
  if (const std::string problem = database_.problem();
      !problem.empty() && told_.insert(digest_of({problem, session}))) {
    answer.merge({.notice = "Security Gate: " + problem});
  }
  return answer;
}

}  // namespace gated::gate
