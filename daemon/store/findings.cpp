#include "store/findings.hpp"

#include <algorithm>
#include <array>

#include "core/flow_steps.hpp"

namespace gated::store {
namespace {

constexpr std::array<std::string_view, 7> status_names = {
    "open", "blocked", "advisory", "waived", "dismissed", "fixed", "replaced"};

// Longer than any hook's deadline.
constexpr UnixTime counted_call_lifetime = 3600;

FindingRecord finding_from(Row row) {
  const auto* status = std::ranges::find(status_names, row.text(13));
  const json::value steps = parse_json(row.text(17)).value_or(json::value());
  return {.id = row.text(0),
          .finding = {.kind = row.text(1) == name_of(Finding::Kind::secret) ? Finding::Kind::secret
                                                                            : Finding::Kind::code,
                      .scanner = row.text(2),
                      .rule = row.text(3),
                      .cwe = row.text(4),
                      .severity = parse_severity(row.text(5)).value_or(Severity::critical),
                      .path = row.text(6),
                      .line = static_cast<int>(row.integer(7)),
                      .message = row.text(8),
                      .fix_hint = row.text(9),
                      .fingerprint = row.text(10),
                      .steps = steps_from_json(array_at(steps, ""))},
          .object = row.text(11),
          .commit = row.text(12),
          .status = status == status_names.end()
                        ? Status::open
                        : static_cast<Status>(status - status_names.begin()),
          .attempts = static_cast<int>(row.integer(14)),
          .first_seen = row.integer(15),
          .last_seen = row.integer(16)};
}

}  // namespace

std::string_view name_of(Status status) {
  return status_names.at(static_cast<std::size_t>(status));
}

void Findings::save(const FindingRecord& record) {
  const Finding& finding = record.finding;
  database_.execute(
      "INSERT INTO findings (repo, id, kind, scanner, rule, cwe, severity, path, line, message,"
      " fix_hint, fingerprint, object, commit_id, status, first_seen, last_seen, steps)"
      " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?16,"
      " ?17)"
      " ON CONFLICT (repo, id) DO UPDATE SET scanner = ?4, severity = ?7, line = ?9, message = ?10,"
      " fix_hint = ?11, object = ?13, commit_id = ?14, status = ?15, last_seen = ?16, steps = ?17",
      {repo_, record.id, name_of(finding.kind), finding.scanner, finding.rule, finding.cwe,
       name_of(finding.severity), finding.path, finding.line, finding.message, finding.fix_hint,
       finding.fingerprint, record.object, record.commit, name_of(record.status), unix_now(),
       to_json(steps_json(finding.steps))});
}

void Findings::set_status(const std::string& id, Status status) {
  database_.execute("UPDATE findings SET status = ? WHERE repo = ? AND id = ?",
                    {name_of(status), repo_, id});
}

void Findings::mark_fixed(const FindingRecord& record) {
  database_.execute(
      "UPDATE findings SET status = 'fixed', fixed_after = ? WHERE repo = ? AND id = ?",
      {record.attempts, repo_, record.id});
}

std::vector<FindingRecord> Findings::select(std::string_view condition,
                                            const std::string& value) const {
  const std::string sql =
      "SELECT id, kind, scanner, rule, cwe, severity, path, line, message, fix_hint, fingerprint,"
      " object, commit_id, status, count, first_seen, last_seen, steps"
      " FROM findings LEFT JOIN attempts USING (repo, path, rule) WHERE repo = ?1 AND " +
      std::string(condition) + " ORDER BY last_seen DESC, path, line";
  return database_.rows(sql, {repo_, value}, finding_from);
}

std::vector<FindingRecord> Findings::matching(const std::string& prefix) const {
  return select("id >= ?2 AND id < ?2 || '~'", prefix);
}

std::vector<FindingRecord> Findings::unresolved() const {
  return select("status IN (?2, 'blocked')", "open");
}

std::vector<FindingRecord> Findings::with_status(Status status) const {
  return select("status = ?2", std::string(name_of(status)));
}

void Findings::note_refusal(const std::string& id, const std::string& branch) {
  database_.execute("INSERT OR IGNORE INTO refusals (repo, branch, finding_id) VALUES (?, ?, ?)",
                    {repo_, branch, id});
}

std::vector<FindingRecord> Findings::refused_on(const std::string& branch) const {
  return select("id IN (SELECT finding_id FROM refusals WHERE repo = ?1 AND branch = ?2)", branch);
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

int Findings::attempts(const std::string& path, const std::string& rule) const {
  return static_cast<int>(
      database_
          .integer("SELECT count FROM attempts WHERE repo = ? AND path = ? AND rule = ?",
                   {repo_, path, rule})
          .value_or(0));
}

void Findings::set_attempts(const std::string& path, const std::string& rule, int count) {
  database_.execute("INSERT OR REPLACE INTO attempts (repo, path, rule, count) VALUES (?, ?, ?, ?)",
                    {repo_, path, rule, count});
}

void Findings::reset_attempts(const std::string& path, const std::string& rule) {
  database_.transaction([&] {
    database_.execute("DELETE FROM attempts WHERE repo = ? AND path = ? AND rule = ?",
                      {repo_, path, rule});
    database_.execute(
        "UPDATE findings SET status = 'open'"
        " WHERE repo = ? AND path = ? AND rule = ? AND status = 'blocked'",
        {repo_, path, rule});
  });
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
