#include "telemetry/metrics.hpp"

#include <algorithm>

#include "store/reviews.hpp"
#include "store/telemetry.hpp"
#include "support/text.hpp"

namespace gated::telemetry {
namespace {

constexpr double microseconds_per_second = 1e6;

void add_to(Metric& metric, const Attributes& attributes, std::int64_t count, double per = 1) {
  metric.points[attributes].value += static_cast<double>(count) / per;
}

// Another tool may put a path, or any words, in a rule's id.
std::string rule_attribute(const std::string& rule) {
  constexpr std::size_t longest_rule = 100;
  return rule.size() <= longest_rule && is_alnum_or(rule, "-_.:") ? rule : "other";
}

std::vector<Metric> hook_metrics(const store::CallCounts& counts) {
  Metric calls{"gated.hook.calls", "Hook calls", "{call}"};
  Metric duration{"gated.hook.duration", "Time to answer a hook call", "s",
                  Metric::Kind::histogram};
  // Latencies are stored rounded up, and no step of that crosses a power of two.
  for (int power = 6; power <= 26; power += 2)
    duration.bounds.push_back((1 << power) / microseconds_per_second);
  for (const auto& [kind, count] : counts) {
    add_to(calls,
           {{"agent", kind.host},
            {"event", kind.event},
            {"tool", kind.tool},
            {"outcome", kind.outcome}},
           count);
    const double seconds = static_cast<double>(kind.microseconds) / microseconds_per_second;
    Metric::Point& point = duration.points[{{"agent", kind.host}, {"event", kind.event}}];
    point.value += seconds * static_cast<double>(count);
    point.buckets.resize(duration.bounds.size() + 1);
    *(point.buckets.begin() +
      (std::ranges::lower_bound(duration.bounds, seconds) - duration.bounds.begin())) += count;
  }
  return {calls, duration};
}

std::vector<Metric> push_metrics(const store::PushHistory& history) {
  Metric pushes{"gated.pushes", "Pushes judged", "{push}"};
  for (const auto& day : history.outcomes_by_day) {
    for (const auto& [outcome, count] : day.second) add_to(pushes, {{"outcome", outcome}}, count);
  }
  Metric rules{"gated.findings", "Findings of the commonest rules", "{finding}",
               Metric::Kind::gauge};
  for (const auto& [rule, count] : history.commonest_rules)
    add_to(rules, {{"rule", rule_attribute(rule)}}, count);
  Metric fixes{"gated.fixes", "Findings that are fixed", "{finding}", Metric::Kind::gauge};
  for (const auto& [attempts, count] : history.fixes_by_attempts)
    add_to(fixes, {{"attempts", std::to_string(attempts)}}, count);
  return {pushes, rules, fixes};
}

std::vector<Metric> scan_metrics(const std::vector<store::ScanCounts>& scanners) {
  Metric lookups{"gated.cache.lookups", "Results asked of the cache", "{lookup}"};
  Metric spent{"gated.scan.spent", "Time spent in scanners", "s"};
  Metric saved{"gated.scan.saved", "Scanner time that the cache saved", "s"};
  for (const store::ScanCounts& one : scanners) {
    add_to(lookups, {{"scanner", one.scanner}, {"result", "hit"}}, one.hits);
    add_to(lookups, {{"scanner", one.scanner}, {"result", "miss"}}, one.misses);
    add_to(spent, {{"scanner", one.scanner}}, one.spent_us, microseconds_per_second);
    add_to(saved, {{"scanner", one.scanner}}, one.saved_us, microseconds_per_second);
  }
  return {lookups, spent, saved};
}

std::vector<Metric> review_metrics(store::Reviews reviews) {
  Metric calls{"gated.review.calls", "Calls to the reviewer", "{call}"};
  Metric tokens{"gated.review.tokens", "Tokens of the review", "{token}"};
  for (const auto& [name, usage] : reviews.usage_since(0)) {
    add_to(calls, {{"reviewer", name}, {"result", "ok"}}, usage.calls - usage.failed_calls);
    add_to(calls, {{"reviewer", name}, {"result", "failed"}}, usage.failed_calls);
    add_to(tokens, {{"reviewer", name}, {"type", "input"}}, usage.input_tokens);
    add_to(tokens, {{"reviewer", name}, {"type", "output"}}, usage.output_tokens);
  }
  return {calls, tokens};
}

}  // namespace

std::vector<Metric> metrics(store::Database& database,
                            const std::vector<store::ScanCounts>& scanners) {
  std::vector<Metric> all;
  for (const std::vector<Metric>& some :
       {push_metrics(store::push_history(database, 0)),
        hook_metrics(store::calls_since(database, 0)), scan_metrics(scanners),
        review_metrics(store::Reviews(database))}) {
    std::ranges::copy_if(some, std::back_inserter(all),
                         [](const Metric& metric) { return !metric.points.empty(); });
  }
  return all;
}

}  // namespace gated::telemetry
