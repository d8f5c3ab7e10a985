#include <fmt/format.h>

#include <algorithm>

#include "common/version.hpp"
#include "findings/attention.hpp"
#include "findings/classes.hpp"
#include "secrets/redact.hpp"
#include "server/control/finding_json.hpp"
#include "server/control/known_repositories.hpp"
#include "support/text.hpp"

namespace gated::server {
namespace {

constexpr UnixTime expires_soon_within = UnixTime{14} * 86400;

// Gathers the lists of schema/report.schema.json.
class ReportLists {
 public:
  explicit ReportLists(store::Database& database) : database_(database) {}

  void add(const KnownRepository& repository) {
    repositories_.push_back(repository_json(repository));
    add_findings(repository);
    for (const store::Waiver& waiver : repository.waivers) add_waiver(repository, waiver);
    const std::vector<store::Gap> gaps = store::Gaps(database_, repository.id).all();
    for (const store::Gap& gap : gaps) add_gap(repository, gap);
    // No command could be run there.
    if (repository.state == KnownRepository::State::gone) return;
    for (findings::Concern& concern : findings::concerns_of(
             repository.findings, repository.waivers, gaps,
             store::unapproved_policy(database_, repository.id), now_, repository.local_waivers)) {
      concerns_.emplace_back(&repository, std::move(concern));
    }
  }

  json::object take() {
    std::ranges::stable_sort(concerns_, [](const auto& one, const auto& other) {
      return findings::is_more_pressing(one.second, other.second);
    });
    json::object report{{"generated", format_time(now_)},
                        {"version", version()},
                        {"problem", text_or_null(redact(database_.problem()))}};
    report["repositories"] = std::move(repositories_);
    report["attention"] = json_list(
        concerns_, [](const auto& entry) { return concern_json(*entry.first, entry.second); });
    report["findings"] = std::move(findings_);
    report["waivers"] = std::move(waivers_);
    report["gaps"] = std::move(gaps_);
    return report;
  }

 private:
  static std::string run_in(const KnownRepository& repository, const std::string& command) {
    return fmt::format("cd {} && {}", shell_quoted(repository.path), command);
  }

  static json::object concern_json(const KnownRepository& repository,
                                   const findings::Concern& concern) {
    const auto way_json = [&](const findings::WayOn& way) {
      return json::object{{"label", way.label}, {"command", run_in(repository, way.command)}};
    };
    return {{"kind", name_of(concern.kind)},
            {"repository", repository.path},
            {"summary", concern.summary},
            {"since", format_time(concern.since)},
            {"finding_id", text_or_null(concern.worst == nullptr ? "" : concern.worst->id)},
            {"findings", concern.findings},
            {"ways", json_list(concern.ways, way_json)}};
  }

  void add_findings(const KnownRepository& repository) {
    const std::map<std::string, UnixTime> fixes = store::fix_times(database_, repository.id);
    for (const store::FindingRecord& record : repository.findings) {
      json::object finding = record_json(record);
      // The page is passed around, and this is a working attack.
      finding.erase("trigger");
      const auto fix = fixes.find(record.id);
      const bool is_fixed = record.status == store::Status::fixed && fix != fixes.end();
      finding["repository"] = repository.path;
      finding["class"] = findings::class_of(record.finding);
      finding["fixed_at"] = text_or_null(is_fixed ? format_time(fix->second) : "");
      findings_.push_back(std::move(finding));
    }
  }

  void add_waiver(const KnownRepository& repository, store::Waiver waiver) {
    // People write these.
    for (std::string* text : {&waiver.subject, &waiver.reason, &waiver.actor})
      *text = redact(*text);
    json::object entry = waiver_json(waiver).as_object();
    const bool is_soon = waiver.expires_at != 0 && waiver.expires_at - now_ <= expires_soon_within;
    entry["repository"] = repository.path;
    entry["expires_soon"] = is_soon;
    entry["renew"] = text_or_null(is_soon ? run_in(repository, findings::renewal_of(waiver)) : "");
    waivers_.push_back(std::move(entry));
  }

  void add_gap(const KnownRepository& repository, const store::Gap& gap) {
    gaps_.push_back(json::object{{"repository", repository.path},
                                 {"kind", name_of(gap.kind)},
                                 {"file", gap.path},
                                 {"scanner", gap.scanner},
                                 {"reason", gap.reason},
                                 {"detail", gap.detail},
                                 {"source", name_of(gap.source)},
                                 {"seen", format_time(gap.at)}});
  }

  store::Database& database_;
  UnixTime now_ = unix_now();
  json::array repositories_;
  json::array findings_;
  json::array waivers_;
  json::array gaps_;
  std::vector<std::pair<const KnownRepository*, findings::Concern>> concerns_;
};

json::value make_report(const ControlCall& call) {
  const std::vector<KnownRepository> repositories =
      read_repositories(call, !flag_at(call.parameters, "here"));
  ReportLists lists(call.engine.database);
  for (const KnownRepository& repository : repositories) lists.add(repository);
  return lists.take();
}

}  // namespace

std::vector<Control> report_controls() {
  return {{"report", make_report}};
}

}  // namespace gated::server
