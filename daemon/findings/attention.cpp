#include "findings/attention.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <tuple>

#include "support/text.hpp"

namespace gated::findings {
namespace {

// An agent at work pushes again within minutes.
constexpr UnixTime stalled_after = 86400;

std::string waive_command(const std::string& subject, std::string_view reason = "TEXT") {
  return fmt::format("gatectl waive {} --reason {}",
                     shell_quoted(subject.starts_with('-') ? "./" + subject : subject),
                     shell_quoted(reason));
}

Concern concern_about(const store::FindingRecord& record, const std::string& share) {
  const WayOn look{"See the code", "gatectl show " + record.id};
  const WayOn accept{"Accept the risk", waive_command(record.id) + " --expires 30d" + share};
  if (record.status == store::Status::blocked) {
    return {Concern::Kind::blocked,
            "A push is blocked: the agent is out of attempts",
            record.last_seen,
            &record,
            1,
            {look, {"Let the agent retry", "gatectl reset " + record.id}, accept}};
  }
  return {Concern::Kind::stalled,
          "A push was refused, and no fix has followed",
          record.last_seen,
          &record,
          1,
          {look, accept}};
}

Concern concern_about(const store::Gap& failure, const std::string& share) {
  Concern concern{.kind = Concern::Kind::scan_failed,
                  .summary = fmt::format("A failed scan stopped the latest push: {}: {}",
                                         failure.reason, failure.detail),
                  .since = failure.at,
                  .ways = {{"Find the cause", "gatectl doctor"}, {"Scan again", "gatectl check"}}};
  if (!failure.path.empty())
    concern.ways.push_back({"Let the file go", waive_command(failure.path) + share});
  return concern;
}

Concern concern_about(const store::UnapprovedPolicy& policy) {
  return {
      .kind = Concern::Kind::policy,
      .summary = "A change of policy waits for approval: " + join(policy.files, ", "),
      .since = policy.at,
      .ways = {{"See the settings", "gatectl config"}, {"Approve the change", "gatectl trust"}}};
}

// One for them all, since a first survey can find thousands.
Concern concern_about(const std::vector<const store::FindingRecord*>& in_tree, Concern::Kind kind) {
  const store::FindingRecord& first = *in_tree.front();
  const bool is_one = in_tree.size() == 1;
  Concern concern{
      .kind = kind, .since = first.first_seen, .worst = &first, .findings = in_tree.size()};
  for (const store::FindingRecord* record : in_tree)
    concern.since = std::min(concern.since, record->first_seen);
  if (kind == Concern::Kind::committed_secret) {
    concern.summary = is_one ? "A secret is committed; revoke it"
                             : fmt::format("{} secrets are committed; revoke them", in_tree.size());
  } else {
    concern.summary = is_one ? "A serious flaw is committed"
                             : fmt::format("{} serious flaws are committed", in_tree.size());
  }
  concern.ways = {is_one ? WayOn{"See the code", "gatectl show " + first.id}
                         : WayOn{"List them", "gatectl findings --state sighted"},
                  {"Confirm a fix", "gatectl check --all"}};
  return concern;
}

}  // namespace

std::string_view name_of(Concern::Kind kind) {
  constexpr std::array<std::string_view, 6> names = {
      "blocked", "policy", "scan_failed", "committed_secret", "stalled", "committed_flaw"};
  return names.at(static_cast<std::size_t>(kind));
}

bool is_more_pressing(const Concern& one, const Concern& other) {
  const auto rank = [](const Concern& concern) {
    return std::tuple(-static_cast<int>(concern.kind),
                      concern.worst == nullptr ? Severity::low : concern.worst->finding.severity,
                      concern.findings);
  };
  return rank(one) > rank(other);
}

std::vector<Concern> concerns_of(const std::vector<store::FindingRecord>& records,
                                 const std::vector<store::Waiver>& waivers,
                                 const std::vector<store::Gap>& gaps,
                                 const store::UnapprovedPolicy& unapproved, UnixTime now,
                                 bool local_waivers) {
  const std::string share = local_waivers ? "" : " --share";
  std::vector<Concern> concerns;
  std::vector<const store::FindingRecord*> secrets;
  std::vector<const store::FindingRecord*> flaws;
  for (const store::FindingRecord& record : records) {
    const bool is_stalled =
        record.status == store::Status::open && now - record.last_seen > stalled_after;
    if (record.status == store::Status::blocked || is_stalled) {
      concerns.push_back(concern_about(record, share));
    } else if (record.status == store::Status::sighted) {
      (record.finding.kind == Finding::Kind::secret ? secrets : flaws).push_back(&record);
    }
  }
  if (!secrets.empty()) concerns.push_back(concern_about(secrets, Concern::Kind::committed_secret));
  if (!flaws.empty()) concerns.push_back(concern_about(flaws, Concern::Kind::committed_flaw));
  if (!unapproved.files.empty()) concerns.push_back(concern_about(unapproved));
  const auto failure = std::ranges::find_if(gaps, [&](const store::Gap& gap) {
    return gap.kind == store::Gap::Kind::failed && gap.source == store::Gap::Source::stopped_push &&
           std::ranges::count(waivers, gap.path, &store::Waiver::subject) == 0;
  });
  if (failure != gaps.end()) concerns.push_back(concern_about(*failure, share));
  return concerns;
}

std::string renewal_of(const store::Waiver& waiver) {
  return waive_command(waiver.subject, waiver.reason) + " --expires 30d" +
         (waiver.source.empty() ? "" : " --share");
}

}  // namespace gated::findings
