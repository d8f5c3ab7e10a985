#include "telemetry/statistics.hpp"

#include <array>
#include <map>

#include "store/reviews.hpp"
#include "store/telemetry.hpp"

namespace gated::telemetry {
namespace {

using Tally = std::map<std::string, std::int64_t>;

struct CallGroup {
  std::int64_t calls = 0;
  Tally outcomes;
  std::map<std::int64_t, std::int64_t> by_microseconds;

  void add(const store::CallClass& kind, std::int64_t count) {
    calls += count;
    outcomes[kind.outcome] += count;
    by_microseconds[kind.microseconds] += count;
  }

  std::int64_t percentile(std::int64_t percent) const {
    std::int64_t passed = 0;
    for (const auto& [microseconds, count] : by_microseconds) {
      passed += count;
      if (passed * 100 >= calls * percent) return microseconds;
    }
    return 0;
  }
};

json::object tally_as_json(const Tally& tally) {
  json::object result;
  for (const auto& [name, count] : tally) result[name] = count;
  return result;
}

json::object group_as_json(const CallGroup& group) {
  return {{"calls", group.calls},
          {"outcomes", tally_as_json(group.outcomes)},
          {"p50_us", group.percentile(50)},
          {"p99_us", group.percentile(99)}};
}

json::value ratio(std::int64_t part, std::int64_t whole) {
  if (whole == 0) return nullptr;
  return static_cast<double>(part) / static_cast<double>(whole);
}

json::object hook_statistics(const store::CallCounts& counts) {
  CallGroup all;
  std::map<std::array<std::string, 3>, CallGroup> groups;
  for (const auto& [kind, count] : counts) {
    all.add(kind, count);
    groups[{kind.host, kind.event, kind.tool}].add(kind, count);
  }
  json::array list;
  for (const auto& [key, group] : groups) {
    json::object entry = group_as_json(group);
    entry.insert({{"host", key[0]}, {"event", key[1]}, {"tool", key[2]}});
    list.emplace_back(std::move(entry));
  }
  json::object result = group_as_json(all);
  result["groups"] = std::move(list);
  return result;
}

json::object cache_statistics(const std::vector<store::ScanCounts>& scanners) {
  store::ScanCounts all;
  json::object each;
  for (const store::ScanCounts& one : scanners) {
    all.hits += one.hits;
    all.misses += one.misses;
    all.spent_us += one.spent_us;
    all.saved_us += one.saved_us;
    each[one.scanner] = cache_as_json(one);
  }
  json::object result = cache_as_json(all);
  result["scanners"] = std::move(each);
  return result;
}

json::object fix_statistics(const store::PushHistory& history) {
  std::int64_t fixed = 0;
  std::int64_t total = 0;
  json::array list;
  for (const auto& [attempts, count] : history.fixes_by_attempts) {
    fixed += count;
    total += attempts * count;
    list.emplace_back(json::object{{"attempts", attempts}, {"findings", count}});
  }
  return {{"findings", fixed},
          {"mean_attempts", ratio(total, fixed)},
          {"by_attempts", std::move(list)}};
}

json::object review_statistics(store::Reviews reviews, UnixTime since, UnixTime now) {
  store::ReviewUsage total;
  json::object reviewers;
  for (const auto& [name, usage] : reviews.usage_since(since)) {
    reviewers[name] = store::usage_json(usage);
    total += usage;
  }
  store::ReviewUsage today;
  for (const auto& entry : reviews.usage_since(now)) today += entry.second;
  json::object all = store::usage_json(total);
  all["reviewers"] = reviewers;
  all["daily_tokens_today"] = today.daily_tokens;
  return all;
}

}  // namespace

json::object cache_as_json(const store::ScanCounts& figures) {
  return {{"hits", figures.hits},
          {"misses", figures.misses},
          {"hit_rate", ratio(figures.hits, figures.hits + figures.misses)},
          {"seconds_spent", static_cast<double>(figures.spent_us) / 1e6},
          {"seconds_saved", static_cast<double>(figures.saved_us) / 1e6}};
}

json::object statistics(store::Database& database, const std::vector<store::ScanCounts>& scanners,
                        std::int64_t days, UnixTime now) {
  const UnixTime since = (now / store::seconds_per_day - days + 1) * store::seconds_per_day;
  const store::PushHistory history = store::push_history(database, since);
  json::array pushes;
  for (const auto& [day, outcomes] : history.outcomes_by_day) {
    pushes.emplace_back(json::object{{"day", format_time(day * store::seconds_per_day, "%Y-%m-%d")},
                                     {"outcomes", tally_as_json(outcomes)}});
  }
  json::array rules;
  for (const auto& [rule, count] : history.commonest_rules) {
    rules.emplace_back(json::object{{"rule", rule}, {"findings", count}});
  }
  return {{"days", days},
          {"pushes", std::move(pushes)},
          {"rules", std::move(rules)},
          {"fixes", fix_statistics(history)},
          {"cache", cache_statistics(scanners)},
          {"model_review", review_statistics(store::Reviews(database), since, now)},
          {"hooks", hook_statistics(store::calls_since(database, since))}};
}

}  // namespace gated::telemetry
