#include "policy/floor.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/finding.hpp"
#include "support/text.hpp"

namespace gated::policy {
namespace {

// Which values are at least as tight as the floor's.
enum class Tighter {
  any,    // no verdict depends on it, so the floor only gives the default
  adds,   // layers can only add to it
  apart,  // it is judged where it is read
  same,   // there is no order
  on,     // or the same, as for all below
  off,
  larger,
  smaller,
  lower_bar,  // a severity
  wider_scope,
  silent,
  ignores_less,  // patterns as in .gitignore
  adds_nothing,  // a list of exceptions to which each layer adds
};

// When a floor holds a key that it does not set.
enum class Held {
  never,
  without_leave,
  with_table,   // it sets another key of the table, which this one could undo
  with_review,  // it turns the review on
};

struct FloorRule {
  std::string_view key;
  Tighter tighter;
  Held held = Held::never;
  std::string_view leave = {};  // which lifts the hold on a key that is not set, and on any list
};

constexpr FloorRule floor_rules[] = {
    {"floor.allow", Tighter::apart},
    {"floor.require", Tighter::adds},
    {"floor.local_waivers", Tighter::apart},

    {"push.scanner", Tighter::apart},
    {"push.block_severity", Tighter::lower_bar},
    {"push.block_low_confidence", Tighter::on},
    {"push.max_retries", Tighter::smaller},
    {"push.allow_on_error", Tighter::off, Held::without_leave, leave::allow_on_error},
    {"push.scope", Tighter::wider_scope},
    {"push.ignore", Tighter::ignores_less, Held::without_leave, leave::ignore},
    {"push.test_command", Tighter::any},
    {"push.evolve_context", Tighter::same},
    {"push.log", Tighter::same},
    {"push.notify_command", Tighter::same},

    // A scan that is cut short sees less. One that meets a ceiling on cost stops the push.
    {"semgrep.rules", Tighter::apart},
    {"semgrep.timeout", Tighter::larger},
    {"semgrep.block_low_confidence", Tighter::apart},
    {"gitleaks.enabled", Tighter::on, Held::without_leave, leave::scanner_off},
    {"gitleaks.timeout", Tighter::larger},
    {"dependencies.enabled", Tighter::on, Held::without_leave, leave::scanner_off},
    {"dependencies.timeout", Tighter::larger},
    {"codemender.max_files", Tighter::smaller},
    {"codemender.jobs", Tighter::smaller},
    {"codemender.verify", Tighter::off},  // it can dismiss a finding
    {"codemender.timeout", Tighter::larger},
    {"codemender.verify_timeout", Tighter::larger},
    {"sarif", Tighter::apart},

    // Another reviewer could pass everything.
    {"review.agent", Tighter::same, Held::with_review},
    {"review.model", Tighter::same, Held::with_review},
    {"review.command", Tighter::same, Held::with_review},
    {"review.url", Tighter::same, Held::with_review},
    {"review.key_variable", Tighter::same, Held::with_review},
    {"review.required", Tighter::on, Held::with_review},
    {"review.max_cost_tokens", Tighter::smaller},
    {"review.max_daily_tokens", Tighter::smaller},
    {"review.timeout", Tighter::larger},
    {"review.dismiss", Tighter::off, Held::without_leave, leave::dismiss},

    // Whoever has a cache's key can store a clean result in it.
    {"team_cache.url", Tighter::same, Held::with_table},
    {"team_cache.key_file", Tighter::same, Held::with_table},
    {"team_cache.write", Tighter::off},

    {"steer", Tighter::adds},
    {"check", Tighter::adds},
    {"final_message", Tighter::adds},
    {"prompt_screen.patterns", Tighter::adds},
    {"prompt_screen.hint", Tighter::any},
    {"leak_guard.enabled", Tighter::on, Held::with_table},
    {"leak_guard.reads", Tighter::on, Held::with_table},
    {"leak_guard.output", Tighter::on, Held::with_table},
    {"leak_guard.prompts", Tighter::on, Held::with_table},
    {"leak_guard.commits", Tighter::on, Held::with_table},
    {"leak_guard.allow", Tighter::adds_nothing, Held::without_leave, leave::ignore},
    {"leak_guard.allow_values", Tighter::adds_nothing, Held::without_leave, leave::ignore},
    {"install_guard.enabled", Tighter::on},
    {"memory.enabled", Tighter::same},
    {"memory.save_at_stop", Tighter::any},
    {"memory.save_every", Tighter::any},
    {"memory.budget", Tighter::any},
    {"telemetry.enabled", Tighter::same, Held::with_table},
    {"telemetry.otlp_endpoint", Tighter::same},
    {"scan_ahead.enabled", Tighter::on, Held::with_table},
    {"scan_ahead.tell_agent", Tighter::on},
    {"scan_ahead.delay_ms", Tighter::any},
    {"scan_ahead.codemender", Tighter::same},
    {"antigravity.neutral", Tighter::silent},
};

const FloorRule* floor_rule_for(std::string_view key) {
  const auto* found = std::ranges::find(floor_rules, key, &FloorRule::key);
  return found == std::end(floor_rules) ? nullptr : found;
}

// A value's text, or its items'.
std::vector<std::string> words_of(const Value& value) {
  if (value.kind != Value::Kind::list) return {value.text};
  std::vector<std::string> words;
  words.reserve(value.items.size());
  for (const Value& item : value.items) words.push_back(item.text);
  return words;
}

std::vector<std::string> words_in(const Floor& floor, std::string_view key) {
  std::vector<std::string> words;
  for (const Value& value : floor.values) {
    if (value.key != key) continue;
    for (std::string& word : words_of(value)) words.push_back(std::move(word));
  }
  return words;
}

template <class Words>
bool has_word(const Words& words, std::string_view word) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

// Each pattern must be the floor's, and still come before all that the floor takes back after it.
bool ignores_no_more(const std::vector<std::string>& asked, const std::vector<std::string>& least) {
  for (auto pattern = asked.begin(); pattern != asked.end(); ++pattern) {
    if (pattern->starts_with('!')) continue;
    const auto own = std::find(least.rbegin(), least.rend(), *pattern);
    const auto is_lost = [&](const std::string& later) {
      return later.starts_with('!') && std::find(pattern, asked.end(), later) == asked.end();
    };
    if (own == least.rend() || std::any_of(least.rbegin(), own, is_lost)) return false;
  }
  return true;
}

bool is_as_tight(Tighter tighter, const std::vector<std::string>& asked,
                 const std::vector<std::string>& least) {
  if (asked == least) return true;
  const std::string word = join(asked, ",");
  const std::string bound = join(least, ",");
  switch (tighter) {
    case Tighter::any:
    case Tighter::adds:
    case Tighter::apart:
      return true;
    case Tighter::same:
      return false;
    case Tighter::on:
      return word == "true";
    case Tighter::off:
      return word == "false";
    case Tighter::larger:
      return parse_integer(word) > parse_integer(bound);
    case Tighter::smaller:
      return parse_integer(word) < parse_integer(bound);
    case Tighter::lower_bar:
      return parse_severity(word) <= parse_severity(bound);
    case Tighter::wider_scope:
      return word == "changed";
    case Tighter::silent:
      return word == "silent";
    case Tighter::ignores_less:
      return ignores_no_more(asked, least);
    case Tighter::adds_nothing:
      return asked.empty();
  }
  return false;
}

Objection lack_of_leave(const Floor& floor, std::string_view needed) {
  return {floor.file, fmt::format("`floor.allow` lacks \"{}\"", needed)};
}

// Nothing if the floor leaves the key alone.
std::optional<Objection> hold_on(const Floor& floor, const FloorRule& rule, bool is_list) {
  const auto because_of = [&](std::string_view key) {
    return Objection{floor.place_of(key), fmt::format("the floor sets `{}`", key)};
  };
  const std::string_view table = rule.key.substr(0, rule.key.find('.'));
  const bool has_leave = floor.allows(rule.leave);
  if (has_leave && is_list) return std::nullopt;
  if (floor.sets(rule.key)) return because_of(rule.key);
  if (rule.leave == leave::scanner_off && has_word(floor.required, table)) {
    return Objection{floor.file, fmt::format("the floor requires {}", table)};
  }
  if (rule.held == Held::without_leave && !has_leave) return lack_of_leave(floor, rule.leave);
  if (rule.held == Held::with_review && !has_word(words_in(floor, "review.agent"), "off")) {
    return because_of("review.agent");
  }
  if (rule.held != Held::with_table) return std::nullopt;
  for (const Value& value : floor.values) {
    if (value.key.starts_with(fmt::format("{}.", table)) && floor.sets(value.key))
      return because_of(value.key);
  }
  return std::nullopt;
}

}  // namespace

bool Floor::allows(std::string_view what) const {
  return has_word(allowed, what);
}

std::string Floor::place_of(std::string_view key) const {
  for (const Value& value : values) {
    if (value.key == key && file_of(value.source) == file) return value.source;
  }
  return file;
}

bool has_floor_rule(std::string_view key) {
  return floor_rule_for(key) != nullptr;
}

std::optional<Objection> objection_to(const Floors& floors, const Value& asked) {
  const FloorRule* known = floor_rule_for(asked.key);
  const FloorRule rule = known != nullptr ? *known : FloorRule{asked.key, Tighter::same};
  for (const Floor& floor : floors) {
    if (is_as_tight(rule.tighter, words_of(asked), words_in(floor, asked.key))) continue;
    if (auto hold = hold_on(floor, rule, asked.kind == Value::Kind::list)) return hold;
  }
  return std::nullopt;
}

std::optional<Objection> objection_to(const Floors& floors, std::string_view needed_leave) {
  for (const Floor& floor : floors) {
    if (!floor.allows(needed_leave)) return lack_of_leave(floor, needed_leave);
  }
  return std::nullopt;
}

std::optional<Objection> objection_to_choice(const Floors& floors, const ScannerTables& tables,
                                             const std::string& asked,
                                             const std::vector<std::string>& spared) {
  const bool leaves_one_out = std::ranges::any_of(tables, [&](const ScannerTable& table) {
    return table.selectable && !is_one_of(asked, {"", table.name}) && !has_word(spared, table.name);
  });
  const FloorRule rule = {"push.scanner", Tighter::same,
                          leaves_one_out ? Held::without_leave : Held::never, leave::scanner_off};
  for (const Floor& floor : floors) {
    if (asked == floor.scan.choice) continue;
    if (auto hold = hold_on(floor, rule, false)) return hold;
  }
  return std::nullopt;
}

const Floor* floor_at(const Floors& floors, std::string_view source) {
  const auto found = std::ranges::find(floors, file_of(source), &Floor::file);
  return found == floors.end() ? nullptr : &*found;
}

}  // namespace gated::policy
