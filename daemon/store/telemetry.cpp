#include "store/telemetry.hpp"

namespace gated::store {

void save_calls(Database& database, const CallCounts& counts, const LastCalls& last) {
  database.transaction([&] {
    for (const auto& [kind, calls] : counts) {
      database.execute(
          "INSERT INTO hook_calls VALUES (?, ?, ?, ?, ?, ?, ?) "
          "ON CONFLICT DO UPDATE SET calls = calls + excluded.calls",
          {kind.day, kind.host, kind.event, kind.tool, kind.outcome, kind.microseconds, calls});
    }
    for (const auto& [host, at] : last) {
      database.execute("INSERT OR REPLACE INTO last_calls VALUES (?, ?)", {host, at});
    }
  });
}

CallCounts calls_since(Database& database, UnixTime since) {
  CallCounts counts;
  database.each(
      "SELECT day, host, event, tool, outcome, microseconds, calls FROM hook_calls WHERE day >= ?",
      {since / seconds_per_day}, [&](Row row) {
        counts[{row.integer(0), row.text(1), row.text(2), row.text(3), row.text(4),
                row.integer(5)}] = row.integer(6);
      });
  return counts;
}

LastCalls last_calls(Database& database) {
  LastCalls last;
  database.each("SELECT host, at FROM last_calls", {},
                [&](Row row) { last[row.text(0)] = row.integer(1); });
  return last;
}

void roll_up_calls(Database& database, UnixTime now) {
  const std::int64_t last_old_day = now / seconds_per_day - days_counted_apart;
  database.transaction([&] {
    database.execute(
        "INSERT INTO hook_calls SELECT 0, host, event, tool, outcome, microseconds, sum(calls) "
        "FROM hook_calls WHERE day BETWEEN 1 AND ? GROUP BY 2, 3, 4, 5, 6 "
        "ON CONFLICT DO UPDATE SET calls = calls + excluded.calls",
        {last_old_day});
    database.execute("DELETE FROM hook_calls WHERE day BETWEEN 1 AND ?", {last_old_day});
  });
}

PushHistory push_history(Database& database, UnixTime since) {
  PushHistory history;
  database.each("SELECT at / ?, outcome, count(*) FROM pushes WHERE at >= ? GROUP BY 1, 2",
                {seconds_per_day, since}, [&](Row row) {
                  history.outcomes_by_day[row.integer(0)][row.text(1)] = row.integer(2);
                });
  database.each(
      "SELECT rule, count(*) FROM findings WHERE last_seen >= ? AND status != 'replaced' "
      "GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 10",
      {since}, [&](Row row) { history.commonest_rules.emplace_back(row.text(0), row.integer(1)); });
  database.each(
      "SELECT fixed_after, count(*) FROM findings WHERE status = 'fixed' AND last_seen >= ? GROUP "
      "BY 1",
      {since}, [&](Row row) { history.fixes_by_attempts[row.integer(0)] = row.integer(1); });
  return history;
}

}  // namespace gated::store
