#include "store/findings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "core/flow_steps.hpp"
#include "support/text.hpp"

namespace gated::store {
namespace {

constexpr std::array<std::string_view, 10> status_names = {
    "open",  "blocked",  "advisory",     "waived",    "dismissed",
    "fixed", "replaced", "out_of_sight", "abandoned", "sighted"};

// Longer than any hook's deadline.
constexpr UnixTime counted_call_lifetime = 3600;
constexpr UnixTime sighting_lifetime = UnixTime{14} * 86400;

FindingRecord finding_from(Row row) {
  const auto* status = std::ranges::find(status_names, row.text(13));
  const json::value steps = parse_json(row.text(17)).value_or(json::value());
  const std::string branch_lines = row.text(21);
  const std::vector<std::string_view> branches = split(branch_lines, '\n');
  return {.id = row.text(0),
          .finding = {.kind = parse_kind(row.text(1)),
                      .scanner = row.text(2),
                      .rule = row.text(3),
                      .cwe = row.text(4),
                      .severity = parse_severity(row.text(5)).value_or(Severity::critical),
                      .path = row.text(6),
                      .line = static_cast<int>(row.integer(7)),
                      .message = row.text(8),
                      .fix_hint = row.text(9),
                      .fingerprint = row.text(10),
                      .steps = steps_from_json(array_at(steps, "")),
                      .trigger = row.text(22)},
          .object = row.text(11),
          .commit = row.text(12),
          .status = status == status_names.end()
                        ? Status::open
                        : static_cast<Status>(status - status_names.begin()),
          .site = site_from(row.text(18)),
          .tally = row.integer(19),
          .attempts = static_cast<int>(row.integer(14)),
          .author = row.text(20),
          .branches = std::vector<std::string>(branches.begin(), branches.end()),
          .first_seen = row.integer(15),
          .last_seen = row.integer(16)};
}

}  // namespace

std::string_view name_of(Status status) {
  return status_names.at(static_cast<std::size_t>(status));
}

void Findings::write(std::string_view table, const FindingRecord& record) {
  const Finding& finding = record.finding;
  database_.execute(
      fmt::format(
          "INSERT INTO {} (repo, id, kind, scanner, rule, cwe, severity, path, line, message,"
          " fix_hint, fingerprint, object, commit_id, status, first_seen, last_seen, steps, site,"
          " tally, trigger_text) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13,"
          " ?14, ?15, ?16, ?16, ?17, ?18, ?19, ?20)"
          " ON CONFLICT (repo, id) DO UPDATE SET scanner = ?4, rule = ?5, severity = ?7, line = ?9,"
          " message = ?10, fix_hint = ?11, object = ?13, commit_id = ?14, status = ?15,"
          " last_seen = ?16, steps = ?17, site = ?18, trigger_text = ?20,"
          " tally = CASE WHEN ?15 IN ('open', 'blocked') THEN ?19 ELSE tally END",
          table),
      {repo_,
       record.id,
       name_of(finding.kind),
       finding.scanner,
       finding.rule,
       finding.cwe,
       name_of(finding.severity),
       finding.path,
       finding.line,
       finding.message,
       finding.fix_hint,
       finding.fingerprint,
       record.object,
       record.commit,
       name_of(record.status),
       unix_now(),
       to_json(steps_json(finding.steps)),
       site_text(record.site),
       record.tally,
       finding.trigger});
}

void Findings::save(const FindingRecord& record) {
  write("findings", record);
  database_.execute("DELETE FROM sightings WHERE repo = ? AND id = ?", {repo_, record.id});
}

void Findings::set_status(const std::string& id, Status status) {
  database_.execute("UPDATE findings SET status = ? WHERE repo = ? AND id = ?",
                    {name_of(status), repo_, id});
}

void Findings::mark_fixed(const FindingRecord& record) {
  database_.execute(
      "UPDATE findings SET status = 'fixed', fixed_after = ? WHERE repo = ? AND id = ?",
      {record.attempts, repo_, record.id});
  forget_surveyed(record.id);
}

std::vector<FindingRecord> Findings::select(std::string_view table, std::string_view condition,
                                            const std::string& value) const {
  const std::string sql = fmt::format(
      "SELECT id, kind, scanner, rule, cwe, severity, path, line, message, fix_hint, fingerprint,"
      " object, commit_id, status, count, first_seen, last_seen, steps, site, tally, author,"
      " (SELECT group_concat(branch, char(10)) FROM refusals WHERE repo = ?1 AND finding_id = id),"
      " trigger_text FROM {} LEFT JOIN attempts USING (tally) WHERE repo = ?1 AND ({})"
      " ORDER BY last_seen DESC, path, line",
      table, condition);
  return database_.rows(sql, {repo_, value}, finding_from);
}

std::vector<FindingRecord> Findings::matching(const std::string& prefix) const {
  return select("findings", "id >= ?2 AND id < ?2 || '~'", prefix);
}

std::vector<FindingRecord> Findings::in_question() const {
  return select("findings",
                "status IN (?2, 'blocked', 'dismissed')"
                " OR id IN (SELECT subject FROM waivers WHERE repo = ?1)",
                "open");
}

std::vector<FindingRecord> Findings::attempted() const {
  return select("findings", "status IN (?2, 'blocked') OR count > 0", "open");
}

void Findings::save_sightings(const std::vector<FindingRecord>& records) {
  database_.transaction([&] {
    database_.execute("DELETE FROM sightings WHERE last_seen < ?",
                      {unix_now() - sighting_lifetime});
    for (const FindingRecord& record : records) write("sightings", record);
  });
}

std::vector<FindingRecord> Findings::sightings() const {
  std::vector<FindingRecord> all =
      select("sightings", "status = ?2", std::string(name_of(Status::sighted)));
  for (FindingRecord& record :
       select("surveyed", "id NOT IN (SELECT id FROM sightings WHERE repo = ?2)", repo_)) {
    record.status = Status::sighted;
    all.push_back(std::move(record));
  }
  return all;
}

std::vector<FindingRecord> Findings::located_sightings() const {
  return select("sightings", "site != ?2", "");
}

void Findings::save_surveyed(const FindingRecord& record) {
  write("surveyed", record);
}

void Findings::forget_surveyed(const std::string& id) {
  database_.execute("DELETE FROM surveyed WHERE repo = ? AND id = ?", {repo_, id});
}

std::vector<FindingRecord> Findings::surveyed() const {
  return select("surveyed", "id != ?2", "");
}

void Findings::note_refusal(const std::string& id, const std::string& branch) {
  database_.execute("INSERT OR IGNORE INTO refusals (repo, branch, finding_id) VALUES (?, ?, ?)",
                    {repo_, branch, id});
}

std::vector<FindingRecord> Findings::refused_on(const std::string& branch) const {
  return select("findings",
                "id IN (SELECT finding_id FROM refusals WHERE repo = ?1 AND branch = ?2)", branch);
}

std::vector<std::string> Findings::refused_branches() const {
  return database_.texts("SELECT DISTINCT branch FROM refusals WHERE repo = ?", {repo_});
}

bool Findings::forget_refusal(const std::string& id, const std::string& branch) {
  return database_.execute(
             "DELETE FROM refusals WHERE repo = ?1 AND finding_id = ?2 AND ?3 IN ('', branch)",
             {repo_, id, branch}) > 0;
}

bool Findings::is_refused(const std::string& id) const {
  return database_.integer("SELECT 1 FROM refusals WHERE repo = ? AND finding_id = ?", {repo_, id})
      .has_value();
}

Tally Findings::set_attempts(Tally tally, int count, const std::string& author) {
  database_.transaction([&] {
    database_.execute(
        "INSERT INTO attempts (tally, count, author) VALUES (nullif(?1, 0), ?2, ?3)"
        " ON CONFLICT (tally) DO UPDATE SET count = ?2, author = coalesce(nullif(?3, ''), author)",
        {tally, count, author});
    if (tally == 0) tally = database_.integer("SELECT last_insert_rowid()").value_or(0);
  });
  return tally;
}

void Findings::reset_attempts(Tally tally) {
  database_.transaction([&] {
    database_.execute("DELETE FROM attempts WHERE tally = ?", {tally});
    database_.execute(
        "UPDATE findings SET status = 'open' WHERE repo = ? AND tally = ? AND status = 'blocked'",
        {repo_, tally});
  });
}

void Findings::settle_attempts(const std::string& id) {
  database_.execute(
      "DELETE FROM attempts WHERE tally = (SELECT tally FROM findings WHERE repo = ? AND id = ?)"
      " AND NOT EXISTS (SELECT 1 FROM findings"
      " WHERE findings.tally = attempts.tally AND status IN ('open', 'blocked'))",
      {repo_, id});
}

bool Findings::was_counted(const std::string& call) const {
  return database_.integer("SELECT 1 FROM counted_calls WHERE call = ?", {call}).has_value();
}

void Findings::mark_counted(const std::string& call) {
  const UnixTime now = unix_now();
  database_.execute("DELETE FROM counted_calls WHERE at < ?", {now - counted_call_lifetime});
  database_.execute("INSERT OR IGNORE INTO counted_calls (call, at) VALUES (?, ?)", {call, now});
}

}  // namespace gated::store
