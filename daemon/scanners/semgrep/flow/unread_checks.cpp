#include "scanners/semgrep/flow/unread_checks.hpp"

#include <algorithm>
#include <set>

#include "core/finding.hpp"
#include "scanners/semgrep/flow/fields.hpp"
#include "scanners/semgrep/flow/outcome.hpp"
#include "scanners/semgrep/flow/strictness.hpp"
#include "scanners/semgrep/flow/values.hpp"
#include "scanners/semgrep/flow/wiring.hpp"
#include "support/text.hpp"

namespace gated::scanners::flow {
namespace {

constexpr int longest_way = 300;  // in lines
constexpr std::size_t most_values = 40;
constexpr std::string_view request_names = "req request r c ctx event";

bool lies_in(std::string_view part, std::string_view whole) {
  return whole.data() <= part.data() && part.data() < whole.data() + whole.size();
}

// Where a test of a value would count.
struct Stretch {
  Value value;
  int first = 0;                     // the line on which it was last read from the request
  std::set<std::string_view> names;  // its own, and of what is worked out from it
};

// Walks back from a place through the assignments of one function.
class WayBack {
 public:
  WayBack(const Definition& in, const Arrival& arrival, Inquiry& inquiry)
      : in_(in),
        file_(*in.file),
        source_(in.file->source),
        arrival_(arrival),
        inquiry_(inquiry),
        first_(std::max(in.function->line, arrival.line - longest_way)),
        calls_(file_.calls_in({.line = first_, .end_line = arrival.end_line})) {}

  bool passes_unread_check() { return !holds_open_value(flagged_code()) && has_unread_check_; }

 private:
  std::string_view flagged_code() const {
    for (const Call& call : calls_) {
      if (call.kind == Call::Kind::render) continue;
      for (const std::string_view item : bracketed(source_.code(), call.open, false).items) {
        if (!item.empty() && source_.line_of(item) == arrival_.line &&
            fingerprint_of(source_.text_of(item)) == arrival_.fingerprint)
          return item;
      }
    }
    return source_.code(arrival_.line, arrival_.end_line);
  }

  // Found in the text, since a call may stand in a string's field.
  std::vector<std::string_view> arguments_of(const Call& call) const {
    std::vector<std::string_view> items = bracketed(source_.text(), call.open, false).items;
    for (std::string_view& item : items)
      item = source_.code().substr(item.data() - source_.text().data(), item.size());
    return items;
  }

  bool is_strict_with(const Definition& helper, int position) const {
    Origins origins = 0;
    for (const Parameter& parameter : helper.function->parameters) {
      if (parameter.position == position || parameter.is_rest)
        origins |= origin_of(*helper.function, parameter);
    }
    return origins != 0 && is_strict(helper, origins, arrival_.rule, inquiry_);
  }

  const std::vector<Definition>& helpers_of(const Call& call) const {
    return inquiry_.resolver().resolve(file_, call).definitions;
  }

  // `map(quoted, names)`, or `names.map(quoted)`.
  bool maps_strictly(const Call& call) const {
    if (call.name != "map") return false;
    const std::vector<std::string_view> arguments = arguments_of(call);
    if (arguments.empty()) return false;
    const auto helper = std::ranges::find(file_.functions, trim(source_.text_of(arguments.front())),
                                          &Function::name);
    return helper != file_.functions.end() && is_strict_with({&file_, &*helper}, 0);
  }

  // A schema drops or refuses the keys that it does not declare.
  bool gives_keys_of_schema(const Call& call, std::string_view argument) const {
    static const NamedPattern parsed(R"((?:[^N]|\))\.(?:safeP|p)arse(?:Async)?\()");
    static const NamedPattern open(R"(\.(?:passthrough|catchall|record|looseObject)\()");
    if (call.receiver != "Object" || call.name != "keys" || open.is_in(source_.code()) ||
        !contains(source_.code(), ".object("))
      return false;
    return std::ranges::any_of(values_in(source_, argument), [&](const Value& value) {
      return std::ranges::any_of(feeds_of(value),
                                 [](std::string_view code) { return parsed.is_in(code); });
    });
  }

  bool is_fixed_field(const Value& value) const {
    return value.words.size() == 2 && in_.function->parameter(value.words.front()) != nullptr &&
           looks_like_a_choice(value.words.back(), inquiry_.resolver().in_view_of(file_));
  }

  bool holds_open_value(std::string_view code) {
    if (code.empty()) return false;
    std::vector<std::string_view> cleaned;
    for (const Call& call : calls_) {
      if (call.kind == Call::Kind::render || !lies_in(source_.code().substr(call.open), code))
        continue;
      if (maps_strictly(call)) {
        has_unread_check_ = true;
        cleaned.push_back(source_.code(call.line, call.line));
      }
      for (int position = 0; const std::string_view argument : arguments_of(call)) {
        const auto is_strict_here = [&](const Definition& one) {
          return is_strict_with(one, position);
        };
        const bool is_unread = gives_keys_of_schema(call, argument) ||
                               std::ranges::any_of(helpers_of(call), is_strict_here);
        has_unread_check_ |= is_unread;
        if (is_unread || call.name == "len" || has_strict_clause(call.name + "(", arrival_.rule))
          cleaned.push_back(argument);
        ++position;
      }
    }
    return std::ranges::any_of(values_in(source_, code), [&](const Value& value) {
      const auto holds_it = [&](std::string_view part) { return lies_in(value.code, part); };
      return std::ranges::none_of(cleaned, holds_it) && is_open(value);
    });
  }

  bool is_open(const Value& value) {
    if (!seen_.insert(value.words).second) return false;
    if (seen_.size() > most_values) return true;
    const std::vector<std::string_view> feeds = feeds_of(value);
    if ((feeds.empty() && !is_source(value)) || is_checked(value)) return false;
    return is_source(value) || std::ranges::any_of(feeds, [&](std::string_view code) {
             return holds_open_value(code);
           });
  }

  bool is_source(const Value& value) const {
    if (!arrival_.parameter.empty()) return value.words.front() == arrival_.parameter;
    const auto is_request = [](std::string_view word) { return is_listed(word, request_names); };
    return in_.function->parameter(value.words.front()) != nullptr ||
           std::any_of(value.words.begin(), value.words.end() - 1, is_request) ||
           file_.signs->request.is_in(source_.text_of(value.code));
  }

  // The code that gives the variable its value, or adds to it.
  std::vector<std::string_view> feeds_of(const Value& value) const {
    const std::string_view name = value.words.front();
    std::vector<std::string_view> feeds;
    for (int line = first_; line < arrival_.line; ++line) {
      const std::string_view own = source_.code(line, line);
      if (!has_word(own, name) || (line <= in_.function->head_end && !in_.function->name.empty()))
        continue;
      const std::string_view statement =
          own.ends_with("{\n") || own.ends_with(":\n")
              ? own
              : source_.code(line, std::min(source_.end_of_block(line, line), arrival_.line));
      const std::size_t equals = assignment_in(own);
      if (equals != own.npos && has_word(own.substr(0, equals), name)) {
        feeds.push_back(part_for(name, own.substr(0, equals), statement.substr(equals + 1)));
      } else if (adds_to(own, name)) {
        feeds.push_back(statement);
      }
    }
    return feeds;
  }

  static bool adds_to(std::string_view code, std::string_view name) {
    static const NamedPattern pattern(
        R"((?P<to>\w+)\.(?i:append|push|add|put|write|extend|update)|&(?P<filled>\w+))"
        R"(|\bfor\b(?P<bound>.*?)\b(?:in|of)\b)");
    return std::ranges::any_of(pattern.all_in(code), [&](const NamedPattern::Match& match) {
      return match["to"] == name || match["filled"] == name || has_word(match["bound"], name);
    });
  }

  bool is_checked(const Value& value) {
    const Stretch stretch = stretch_of(value);
    const bool is_unread =
        is_fixed_field(value) || is_given_to_check(stretch) || is_turned_away(stretch) ||
        (is_source(value) && is_checked_before(in_, arrival_.line, value, arrival_.rule, inquiry_));
    has_unread_check_ |= is_unread;
    return is_unread || is_tested_in_place(stretch) ||
           (value.words.size() == 2 &&
            holds_no_text(std::string(value.words.back()), inquiry_.resolver().in_view_of(file_)));
  }

  Stretch stretch_of(const Value& value) const {
    const std::string_view name = value.words.front();
    Stretch stretch{value, first_, {name}};
    for (int line = first_; line < arrival_.line; ++line) {
      const std::string_view own = source_.code(line, line);
      const std::size_t equals = assignment_in(own);
      if (equals == own.npos || !has_word(source_.text_of(own), name)) continue;
      const std::string_view given = own.substr(equals + 1);
      const auto is_it = [&](const Value& one) { return one.words == value.words; };
      if (std::ranges::any_of(values_in(source_, given), is_it)) {
        for (const std::string_view word : words_in(own.substr(0, equals)))
          stretch.names.insert(word);
      } else if (has_word(own.substr(0, equals), name) &&
                 file_.signs->request.is_in(source_.text_of(given))) {
        stretch.first = line;
      }
    }
    return stretch;
  }

  bool names(std::string_view code, const Stretch& stretch) const {
    return std::ranges::any_of(values_in(source_, code), [&](const Value& one) {
      const std::string_view name = one.words.front();
      return name == stretch.value.words.front() ? one.overlaps(stretch.value)
                                                 : stretch.names.contains(name);
    });
  }

  bool is_tested_in_place(const Stretch& stretch) const {
    for (int line = stretch.first; line <= arrival_.line; ++line) {
      const std::string_view text = source_.text(line, line);
      if (has_word(text, stretch.value.words.front()) && has_strict_clause(text, arrival_.rule) &&
          names(source_.code(line, line), stretch))
        return true;
    }
    return false;
  }

  bool is_turned_away(const Stretch& stretch) const {
    static const NamedPattern answer(R"(, (?P<name>\w+) :?= )");
    std::string missing;  // how Go says that the last look-up found nothing
    for (int line = stretch.first; line < arrival_.line; ++line) {
      const std::string_view code = source_.code(line, line);
      for (const NamedPattern::Match& match : answer.all_in(code)) {
        const std::string name = "!" + std::string(match["name"]);
        const std::string_view given = code.substr(assignment_in(code));
        if (is_look_up(code) && names(given.substr(0, given.find(';')), stretch)) {
          missing = name;
        } else if (missing == name) {
          missing.clear();
        }
      }
      for (const std::string_view clause : reasons_to_leave(source_, line, arrival_.line)) {
        const std::string_view text = source_.text_of(clause);
        if (!missing.empty() && has_word(clause, missing.substr(1)) && contains(clause, missing))
          return true;
        if (!answer.is_in(clause) && names(clause, {stretch.value}) &&
            (is_look_up(text) || is_tight_mismatch(source_, text)))
          return true;
      }
    }
    return false;
  }

  bool is_given_to_check(const Stretch& stretch) const {
    return std::ranges::any_of(calls_, [&](const Call& call) {
      return stretch.first <= call.line && call.line <= arrival_.line &&
             call.kind != Call::Kind::render &&
             std::ranges::any_of(helpers_of(call), [&](const Definition& helper) {
               return checks(call, helper, stretch);
             });
    });
  }

  bool checks(const Call& call, const Definition& helper, const Stretch& stretch) const {
    const Value& value = stretch.value;
    // A helper that is given a whole object may check another of its members.
    const bool knows_member = value.words.size() == 1 ||
                              contains(helper.file->text_of(*helper.function), value.words.back());
    if (!call.has_arguments)
      return call.receiver == value.words.front() && knows_member &&
             is_strict(helper, 0, arrival_.rule, inquiry_);
    if (!keeps_from(file_, call, helper, arrival_.line)) return false;
    for (int position = 0; const std::string_view argument : arguments_of(call)) {
      if (names(argument, stretch) &&
          (knows_member || contains(source_.text_of(argument), value.words.back())) &&
          is_strict_with(helper, position))
        return true;
      ++position;
    }
    return false;
  }

  const Definition in_;
  const Outline& file_;
  const Source& source_;
  const Arrival& arrival_;
  Inquiry& inquiry_;
  const int first_;
  const std::span<const Call> calls_;
  std::set<std::vector<std::string_view>> seen_;
  bool has_unread_check_ = false;
};

}  // namespace

Arrival arrival_of(const Fact& fact, const std::string& rule) {
  return {fact.line, fact.end_line, fact.fingerprint, rule,
          fact.origin == Fact::Origin::parameter ? fact.name : ""};
}

bool passes_unread_check(const Outline& file, const Arrival& arrival, Inquiry& inquiry) {
  const Function* function = file.function_at(arrival.line, arrival.parameter);
  return function != nullptr && WayBack({&file, function}, arrival, inquiry).passes_unread_check();
}

}  // namespace gated::scanners::flow
