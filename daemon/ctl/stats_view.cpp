#include "ctl/stats_view.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ctl/terminal.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

constexpr std::int64_t widest_bar = 30;

// Each has its own shade as well as a colour, so that the bars can be read without colour.
struct BarPart {
  const char* outcome;
  const char* shade;
  Style style;
};
constexpr BarPart bar_parts[] = {{"pass", "█", Style::green},      {"advisory", "▓", Style::yellow},
                                 {"denied", "▒", Style::red},      {"blocked", "▒", Style::red},
                                 {"refused", "▒", Style::red},     {"pending", "░", Style::dim},
                                 {"inconclusive", "░", Style::dim}};

std::string bar_of(std::int64_t count, std::int64_t largest, const char* shade = "█") {
  std::string bar;
  const std::int64_t scale = std::max(largest, widest_bar);
  for (std::int64_t left = count * widest_bar; left > 0; left -= scale) bar += shade;
  return bar;
}

double real_at(const json::value& root, std::string_view path) {
  const json::value* value = find_at(root, path);
  return value != nullptr && value->is_number() ? value->to_number<double>() : 0;
}

std::string count_at(const json::value& root, std::string_view path) {
  return std::to_string(integer_at(root, path));
}

std::string latency_at(const json::value& root, std::string_view path) {
  const double microseconds = real_at(root, path);
  if (microseconds < 1e3) return fmt::format("{:.0f} µs", microseconds);
  if (microseconds < 1e6) return fmt::format("{:.1f} ms", microseconds / 1e3);
  return fmt::format("{:.1f} s", microseconds / 1e6);
}

std::string outcomes_in_words(const json::value& entry) {
  std::vector<std::string> parts;
  for (const auto& outcome : entry.at("outcomes").as_object()) {
    parts.push_back(
        fmt::format("{} {}", count_at(outcome.value(), ""), std::string(outcome.key())));
  }
  return join(parts, ", ");
}

// False if there is nothing to show under it.
bool print_stats_heading(const std::string& heading, bool is_empty) {
  fmt::print("{}\n{}", styled(heading, Style::bold), is_empty ? "none\n" : "");
  return !is_empty;
}

void print_push_bars(const json::value& statistics) {
  const json::array& days = array_at(statistics, "pushes");
  const std::string heading =
      fmt::format("Pushes in the last {} day(s)", count_at(statistics, "days"));
  if (!print_stats_heading(heading, days.empty())) return;
  const auto count = [](const json::value& day, const BarPart& part) {
    return integer_at(day.at("outcomes"), part.outcome);
  };
  std::int64_t largest = 0;
  for (const json::value& day : days) {
    std::int64_t total = 0;
    for (const BarPart& part : bar_parts) total += count(day, part);
    largest = std::max(largest, total);
  }
  for (const json::value& day : days) {
    std::string bar;
    for (const BarPart& part : bar_parts) {
      const std::string piece = bar_of(count(day, part), largest, part.shade);
      if (!piece.empty()) bar += styled(piece, part.style);
    }
    fmt::print("{}  {}  {}\n", text_at(day, "day"), bar, printable(outcomes_in_words(day)));
  }
}

void print_ranking(const std::string& heading, const json::array& entries, const char* label) {
  if (!print_stats_heading(heading, entries.empty())) return;
  std::int64_t largest = 0;
  for (const json::value& entry : entries)
    largest = std::max(largest, integer_at(entry, "findings"));
  std::vector<std::vector<Cell>> rows;
  for (const json::value& entry : entries) {
    rows.push_back({entry.at(label).is_string() ? text_at(entry, label) : count_at(entry, label),
                    bar_of(integer_at(entry, "findings"), largest), count_at(entry, "findings")});
  }
  print_table({}, rows);
}

void print_cache_figures(const json::value& statistics) {
  const json::value& cache = statistics.at("cache");
  const auto row = [](std::string name, const json::value& figures) -> std::vector<Cell> {
    return {std::move(name),
            count_at(figures, "hits"),
            count_at(figures, "misses"),
            fmt::format("{:.0f}%", 100 * real_at(figures, "hit_rate")),
            fmt::format("{:.1f} s", real_at(figures, "seconds_spent")),
            fmt::format("{:.1f} s", real_at(figures, "seconds_saved"))};
  };
  std::vector<std::vector<Cell>> rows;
  for (const auto& scanner : cache.at("scanners").as_object()) {
    rows.push_back(row(std::string(scanner.key()), scanner.value()));
  }
  if (!print_stats_heading("Cache, since the database was made", rows.empty())) return;
  rows.push_back(row("all", cache));
  if (integer_at(statistics, "team_cache.hits") + integer_at(statistics, "team_cache.misses") > 0)
    rows.push_back(row("team cache", statistics.at("team_cache")));
  print_table({"SCANNER", "HITS", "MISSES", "HIT RATE", "SPENT", "SAVED"}, rows);
}

void print_review_figures(const json::value& statistics) {
  const json::value* reviewers = find_at(statistics, "model_review.reviewers");
  if (reviewers == nullptr || reviewers->as_object().empty()) return;
  print_stats_heading("Tokens spent by the model review", false);
  std::vector<std::vector<Cell>> rows;
  for (const auto& reviewer : reviewers->as_object()) {
    rows.push_back({std::string(reviewer.key())});
    for (const char* key : {"calls", "failed_calls", "input_tokens", "output_tokens"})
      rows.back().emplace_back(count_at(reviewer.value(), key));
  }
  print_table({"REVIEWER", "CALLS", "FAILED", "INPUT", "OUTPUT"}, rows);
  if (const auto estimated = integer_at(statistics, "model_review.estimated_calls"))
    fmt::print("The tokens of {} call(s) are estimated from bytes.\n", estimated);
  fmt::print("{} token(s) count toward review.max_daily_tokens today.\n\n",
             count_at(statistics, "model_review.daily_tokens_today"));
}

void print_hook_figures(const json::array& groups) {
  if (!print_stats_heading("Hook calls, and their time in the daemon", groups.empty())) return;
  std::vector<std::vector<Cell>> rows;
  for (const json::value& group : groups) {
    rows.push_back({text_at(group, "host"), text_at(group, "event"), text_at(group, "tool"),
                    count_at(group, "calls"), latency_at(group, "p50_us"),
                    latency_at(group, "p99_us"), outcomes_in_words(group)});
  }
  print_table({"HOST", "EVENT", "TOOL", "CALLS", "MEDIAN", "P99", "OUTCOMES"}, rows);
}

}  // namespace

void print_statistics(const json::value& statistics) {
  print_push_bars(statistics);
  fmt::print("\n");
  print_ranking("Commonest rules", array_at(statistics, "rules"), "rule");
  fmt::print("\n");
  const json::array& fixes = array_at(statistics, "fixes.by_attempts");
  const std::string mean =
      fmt::format(" (mean {:.1f})", real_at(statistics, "fixes.mean_attempts"));
  print_ranking("Attempts to fix" + (fixes.empty() ? "" : mean), fixes, "attempts");
  fmt::print("\n");
  print_cache_figures(statistics);
  fmt::print("\n");
  print_review_figures(statistics);
  print_hook_figures(array_at(statistics, "hooks.groups"));
}

}  // namespace gated::ctl
