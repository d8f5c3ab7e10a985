#include "scanners/semgrep/flow/checks.hpp"

#include <algorithm>

#include "scanners/semgrep/flow/fields.hpp"
#include "scanners/semgrep/flow/habits.hpp"
#include "scanners/semgrep/flow/outcome.hpp"
#include "scanners/semgrep/flow/strictness.hpp"
#include "scanners/semgrep/flow/unread_checks.hpp"

namespace gated::scanners::flow {
namespace {

constexpr int deepest_check = 2;

class HelperReader {
 public:
  HelperReader(const std::string& rule, Inquiry& inquiry) : rule_(rule), inquiry_(inquiry) {}

  bool is_pending() const { return is_pending_; }

  bool cleans(const Definition& helper) {
    const Function& function = *helper.function;
    const bool is_tracked = std::ranges::none_of(
        function.parameters, [](const Parameter& one) { return one.is_rest || one.name.empty(); });
    if (!returns_plainly(*helper.file, function) || !is_tracked || function.parameters.empty())
      return false;
    const Answer* answer = ask(helper, {Question::Kind::to_return, rule_});
    return answer != nullptr && answer->is_whole &&
           std::ranges::none_of(answer->facts,
                                [&](const Fact& fact) { return function.holds(fact.line); });
  }

  // The positions of the parameters that it tests, or hands to a helper that does.
  std::set<int> tested_by(const Definition& helper, int depth = 0) {
    std::set<int> positions;
    const auto add = [&](const Fact& fact) {
      const Parameter* tested = helper.function->parameter(fact.name);
      if (fact.origin == Fact::Origin::parameter && helper.function->holds(fact.line) &&
          tested != nullptr) {
        positions.insert(tested->position);
      }
    };
    if (const Answer* answer = ask(helper, {Question::Kind::to_test})) {
      std::ranges::for_each(answer->facts, add);
    }
    if (!positions.empty() || is_pending_ || depth == deepest_check) return positions;
    for (const Call& call : helper.file->calls_in(*helper.function)) {
      for (const Definition& inner : inquiry_.resolver().resolve(*helper.file, call).definitions) {
        if (!may_check(*helper.file, call, inner) || tested_by(inner, depth + 1).empty()) continue;
        if (const Answer* answer = ask(helper, {Question::Kind::to_call, rule_, call.name})) {
          std::ranges::for_each(answer->facts, add);
        }
      }
    }
    return positions;
  }

 private:
  // A test protects only if its outcome can stop the caller.
  static bool may_check(const Outline& file, const Call& call, const Definition& helper) {
    return call.has_arguments &&
           (stands_in_condition(file, call) || refuses(*helper.file, *helper.function) ||
            call.name.starts_with("is"));
  }

  const Answer* ask(const Definition& helper, Question question) {
    const Answer* answer = inquiry_.ask(*helper.file, std::move(question));
    is_pending_ |= answer == nullptr;
    return answer;
  }

  const std::string& rule_;
  Inquiry& inquiry_;
  bool is_pending_ = false;
};

bool is_same_way(const Fact& a, const Fact& b) {
  return std::tie(a.rule, a.origin, a.form, a.name, a.line, a.position, a.keyword, a.member) ==
         std::tie(b.rule, b.origin, b.form, b.name, b.line, b.position, b.keyword, b.member);
}

// Follows a trail from its source, and keeps track of which member of an object holds the data.
class TrailReader {
 public:
  TrailReader(const Trail& trail, Inquiry& inquiry) : trail_(trail), inquiry_(inquiry) {
    for (const Hop& hop : trail) {
      if (hop.call != nullptr) passed_.insert(hop.call->name);
      if (hop.fact.origin == Fact::Origin::result) passed_.insert(hop.fact.name);
    }
  }

  std::optional<Standing> read() {
    for (auto hop = trail_.rbegin(); hop != trail_.rend(); ++hop) {
      if (hop->is_guess || may_be_checked(*hop)) lower_to(Standing::guessed);
      if (hop->in.file->language != Language::page_template) read_hop(*hop);
      if (!hop->fact.member.empty()) member_ = hop->fact.member;
      earlier_.push_back(hop->in.file->text_of(*hop->in.function));
    }
    // The sink takes a whole object, of which one member holds the data.
    if (!member_.empty()) lower_to(Standing::guessed);
    if (is_pending_ && standing_ != Standing::broken) return std::nullopt;
    return standing_;
  }

 private:
  void lower_to(Standing standing) { standing_ = std::min(standing_, standing); }

  bool may_be_checked(const Hop& hop) {
    const Fact& fact = hop.fact;
    if (hop.in.file->language == Language::page_template || fact.origin == Fact::Origin::result)
      return false;
    const bool is_parameter = fact.origin == Fact::Origin::parameter;
    // A helper that hands its argument back is there to clean it.
    if (is_parameter && hop.question.kind == Question::Kind::to_return &&
        hop.in.function->parameters.size() == 1 &&
        is_strict(hop.in, from_parameters, fact.rule, inquiry_))
      return true;
    return passes_unread_check(*hop.in.file, arrival_of(fact, fact.rule), inquiry_);
  }

  void read_hop(const Hop& hop) {
    std::optional<Hints> hints =
        helpers_in(hop.in, hop.fact.end_line, hop.fact.rule, passed_, inquiry_);
    is_pending_ |= !hints;
    if (!hints) return;
    const Parameter* parameter = hop.fact.origin == Fact::Origin::parameter
                                     ? hop.in.function->parameter(hop.fact.name)
                                     : nullptr;
    if (parameter != nullptr && !parameter->member.empty())
      read_fields({parameter->member}, *hop.in.file);
    if (parameter != nullptr && !parameter->unpacked.empty() && !member_.empty()) {
      hints->clean_variables.insert(parameter->unpacked.begin(), parameter->unpacked.end());
      if (hints->clean_variables.erase(member_) > 0) member_.clear();
    }
    hints->with_fields = parameter != nullptr && parameter->has_fields;
    if (*hints == Hints()) return;
    hints->with_requests = hop.fact.origin == Fact::Origin::request;
    const Answer* answer = inquiry_.ask(
        *hop.in.file,
        {hop.question.kind, hop.fact.rule, hop.question.callee, *hints, hop.question.form});
    is_pending_ |= answer == nullptr;
    if (answer == nullptr) return;
    bool holds = !answer->is_whole;
    Names fields;
    for (const Fact& fact : answer->facts) {
      if (!is_same_way(fact, hop.fact)) continue;
      holds |= fact.field.empty();
      if (!fact.field.empty()) fields.insert(fact.field);
    }
    if (!holds) lower_to(Standing::broken);
    if (!fields.empty()) read_fields(fields, *hop.in.file);
  }

  void read_fields(const Names& fields, const Outline& file) {
    Standing best = Standing::broken;
    for (const std::string& field : fields) {
      // A caller that names the field may have set it to something else, or tested it.
      const bool was_handled = std::ranges::any_of(earlier_, [&](std::string_view text) {
        return has_word(text, field) || has_word(text, "get" + field) ||
               has_word(text, "set" + field);
      });
      if (!member_.empty()) {
        if (member_ == field || member_ == as_field(field)) best = Standing::holds;
      } else if (!holds_no_text(field, inquiry_.resolver().in_view_of(file))) {
        best = std::max(best, was_handled ? Standing::guessed : Standing::holds);
      }
    }
    member_.clear();
    lower_to(best);
  }

  const Trail& trail_;
  Inquiry& inquiry_;
  Names passed_;
  std::vector<std::string_view> earlier_;  // the text of the functions so far
  std::string member_;
  Standing standing_ = Standing::holds;
  bool is_pending_ = false;
};

}  // namespace

std::optional<Hints> helpers_in(const Definition& function, int line, const std::string& rule,
                                const Names& passed, Inquiry& inquiry) {
  HelperReader reader(rule, inquiry);
  Hints hints;
  for (const Call& call : function.file->calls_in(*function.function)) {
    if (call.line > line || !call.has_arguments || passed.contains(call.name) ||
        std::ranges::none_of(function.file->functions_at(call.line), [&](const Function* around) {
          return inquiry.sketch({function.file, around}).given_to(call) != 0;
        })) {
      continue;
    }
    const std::vector<Definition>& helpers =
        inquiry.resolver().resolve(*function.file, call).definitions;
    if (helpers.empty() || call.kind == Call::Kind::render) continue;
    if (std::ranges::all_of(helpers, [&](const Definition& one) { return reader.cleans(one); })) {
      hints.cleaners.insert(call.name);
    }
    for (const Definition& helper : helpers) {
      if (!keeps_from(*function.file, call, helper, line)) continue;
      for (const int position : reader.tested_by(helper))
        hints.checkers.emplace(call.name, position);
    }
  }
  if (reader.is_pending()) return std::nullopt;
  hints.fixed_fields = fixed_fields_in(*function.file, *function.function,
                                       inquiry.resolver().in_view_of(*function.file));
  // semgrep sees no check inside a call that it takes to be clean.
  for (const auto& checker : hints.checkers) hints.cleaners.erase(checker.first);
  return hints;
}

std::optional<Standing> standing_of(const Trail& trail, Inquiry& inquiry) {
  return TrailReader(trail, inquiry).read();
}

}  // namespace gated::scanners::flow
