#include "scanners/semgrep/flow/answers.hpp"

#include <algorithm>
#include <tuple>

#include "support/text.hpp"

namespace gated::scanners::flow {
namespace {

enum Slot : std::size_t {
  parameter_slot,
  field_slot,
  result_slot,
  unknown_slot,
  keyword_slot,
  member_slot,
  first_form_slot,
  first_position_slot = first_form_slot + most_forms
};

std::string rule_of(const Finding& finding) {
  return finding.rule.substr(finding.rule.rfind('.') + 1);
}

std::optional<Fact> fact_of(const Finding& finding) {
  const std::vector<std::string_view> slots = split(finding.message, '|');
  const auto is_bound = [&](std::size_t slot) { return !slots[slot].starts_with('$'); };
  const auto name_in = [&](std::size_t slot) {
    return std::string(is_bound(slot) ? slots[slot] : "");
  };
  Fact fact{.rule = rule_of(finding),
            .origin = Fact::Origin::parameter,
            .line = finding.line,
            .end_line = finding.end_line,
            .fingerprint = finding.fingerprint,
            .suppressed = finding.suppressed};
  if (slots.size() == 2 && is_bound(0)) {
    fact.name = slots[0].substr(0, slots[0].find_first_of(".?&-["));
    return fact;
  }
  if (slots.size() != first_position_slot + most_positions + 1) return std::nullopt;
  if (is_bound(result_slot)) {
    fact.origin = Fact::Origin::result;
  } else if (!is_bound(parameter_slot)) {
    fact.origin = is_bound(unknown_slot) ? Fact::Origin::unknown : Fact::Origin::request;
  }
  fact.name = name_in(fact.origin == Fact::Origin::result ? result_slot : parameter_slot);
  fact.field = name_in(field_slot);
  fact.keyword = name_in(keyword_slot);
  fact.member = name_in(member_slot);
  for (std::size_t form = 1; form <= most_forms; ++form) {
    if (is_bound(first_form_slot + form - 1)) fact.form = form;
  }
  for (int position = 0; position < most_positions; ++position) {
    if (is_bound(first_position_slot + position)) fact.position = position;
  }
  return fact;
}

}  // namespace

std::vector<Fact> facts_in(const std::vector<Finding>& findings, const Question& question) {
  std::set<std::tuple<std::string, int, std::string>> built;
  for (const Finding& finding : findings) {
    if (finding.message == built_message)
      built.emplace(rule_of(finding), finding.line, finding.fingerprint);
  }
  std::vector<Fact> facts;
  for (const Finding& finding : findings) {
    std::optional<Fact> fact = fact_of(finding);
    if (!fact) continue;
    if (question.kind != Question::Kind::to_sink) fact->form = question.form;
    if (built.contains({fact->rule, fact->line, fact->fingerprint})) fact->form = 0;
    if (fact->form == 0 || fact->origin != Fact::Origin::request) facts.push_back(std::move(*fact));
  }
  std::ranges::stable_sort(facts, {}, &Fact::line);
  return facts;
}

}  // namespace gated::scanners::flow
