#include "scanners/semgrep/flow/clearing.hpp"

#include <algorithm>

#include "scanners/semgrep/flow/checks.hpp"
#include "scanners/semgrep/flow/habits.hpp"
#include "scanners/semgrep/flow/unread_checks.hpp"

namespace gated::scanners::flow {
namespace {

constexpr int deepest_caller = 4;
constexpr std::size_t most_safe_calls = 200;

// Each answers "no" while it waits for facts.
class Clearer {
 public:
  Clearer(const Suspicion& suspicion, Inquiry& inquiry)
      : suspicion_(suspicion), inquiry_(inquiry) {}

  Standing standing() {
    const Outline* file = inquiry_.resolver().outline(suspicion_.path);
    const Function* function = file == nullptr ? nullptr : file->function_at(suspicion_.line);
    if (function == nullptr) return Standing::holds;
    if (is_cleared(file, function)) return is_guess_ ? Standing::guessed : Standing::broken;
    const Arrival arrival{suspicion_.line, suspicion_.end_line, suspicion_.fingerprint,
                          suspicion_.rule};
    return passes_unread_check(*file, arrival, inquiry_) ? Standing::guessed : Standing::holds;
  }

 private:
  bool is_cleared(const Outline* file, const Function* function) {
    auto hints = helpers_in({file, function}, suspicion_.end_line, suspicion_.rule, {}, inquiry_);
    if (!hints) return false;
    const bool has_helpers = *hints != Hints();
    hints->with_requests = true;
    if (!suspicion_.is_parameter) return has_helpers && is_lost(*file, *hints);
    if (reads_program_input(*file, *function)) return false;
    const std::vector<Fact> facts =
        at_sink(inquiry_.ask(*file, {Question::Kind::to_sink, suspicion_.rule, "", *hints}));
    if (facts.empty()) return has_helpers && is_lost(*file, *hints);
    return std::ranges::all_of(facts,
                               [&](const Fact& fact) {
                                 return fact.origin == Fact::Origin::result ||
                                        is_safe(*file, fact, 0);
                               }) &&
           std::ranges::count(facts, Fact::Origin::parameter, &Fact::origin) > 0;
  }

  std::vector<Fact> at_sink(const Answer* answer) const {
    std::vector<Fact> facts;
    if (answer == nullptr) return facts;
    std::ranges::copy_if(answer->facts, std::back_inserter(facts), [&](const Fact& fact) {
      return fact.line <= suspicion_.end_line && suspicion_.line <= fact.end_line;
    });
    return facts;
  }

  // Whether the data reaches the sink without the helpers, and does not with them.
  bool is_lost(const Outline& file, const Hints& hints) {
    const auto origin = suspicion_.is_parameter ? Fact::Origin::parameter : Fact::Origin::request;
    const auto arrives = [&](const Answer* answer) {
      return std::ranges::count(at_sink(answer), origin, &Fact::origin) > 0;
    };
    const Answer* with = inquiry_.ask(file, {Question::Kind::to_sink, suspicion_.rule, "", hints});
    const Answer* without =
        inquiry_.ask(file, {Question::Kind::to_sink, suspicion_.rule, "", {.with_requests = true}});
    return with != nullptr && with->is_whole && !arrives(with) && arrives(without);
  }

  // Nothing unless they are all the uses of the function.
  std::optional<std::vector<CallSite>> every_call_of(const Definition& callee) {
    const std::string& name = callee.function->name;
    const Inquiry::Users users = inquiry_.users_of(callee);
    if (!users.is_whole || callee.function->is_decorated) return std::nullopt;
    std::vector<CallSite> sites;
    for (const Outline* file : users.files) {
      const std::vector<const Outline*> in_view = inquiry_.resolver().in_view_of(*file);
      const bool may_use =
          !callee.function->owner.empty() || std::ranges::count(in_view, callee.file) > 0;
      const bool loses_a_call = std::ranges::any_of(file->calls, [&](const Call& call) {
        return call.name == name && inquiry_.resolver().resolve(*file, call).definitions.empty();
      });
      if (may_use && (uses_as_value(*file, name) || loses_a_call)) return std::nullopt;
      std::ranges::copy(inquiry_.calls_of(callee, *file), std::back_inserter(sites));
    }
    return sites;
  }

  // Whether the fact's origin is a parameter that is only ever given safe values.
  bool is_safe(const Outline& file, const Fact& fact, int depth) {
    const Definition callee{&file, function_of(file, fact)};
    if (fact.origin != Fact::Origin::parameter || callee.function == nullptr ||
        callee.function->parameter(fact.name)->position >= most_positions ||
        depth == deepest_caller) {
      return false;
    }
    const auto sites = every_call_of(callee);
    if (!sites || sites->empty() || (calls_ += sites->size()) > most_safe_calls) return false;
    // No short cut, so that one round asks about all the callers.
    return std::ranges::count_if(*sites, [&](const CallSite& site) {
             return !passes_safe_value(site, callee, fact.name, depth);
           }) == 0;
  }

  bool passes_safe_value(const CallSite& site, const Definition& callee,
                         const std::string& parameter, int depth) {
    const Outline& file = *site.caller.file;
    auto hints =
        helpers_in(site.caller, site.call->line, suspicion_.rule, {site.call->name}, inquiry_);
    if (!hints || site.call->spreads) return false;
    hints->with_unknowns = true;
    const Answer* answer =
        inquiry_.ask(file, {Question::Kind::to_call, suspicion_.rule, site.call->name, *hints});
    return answer != nullptr && answer->is_whole &&
           std::ranges::all_of(answer->facts, [&](const Fact& fact) {
             const Call* holder = call_holding(file, fact, *site.call);
             return (holder != nullptr && holder->line != site.call->line) ||
                    !is_passed_as(fact, callee, parameter) || is_safe(file, fact, depth + 1) ||
                    may_be_checked(file, fact);
           });
  }

  bool may_be_checked(const Outline& file, const Fact& fact) {
    const bool passes = passes_unread_check(file, arrival_of(fact, suspicion_.rule), inquiry_);
    is_guess_ |= passes;
    return passes;
  }

  const Suspicion& suspicion_;
  Inquiry& inquiry_;
  std::size_t calls_ = 0;
  bool is_guess_ = false;
};

}  // namespace

Cleared clear(const Knowledge& known, std::span<const Suspicion> suspicions) {
  Inquiry inquiry(known);
  Cleared cleared;
  for (const Suspicion& suspicion : suspicions) {
    cleared.standings.push_back(Clearer(suspicion, inquiry).standing());
  }
  cleared.needs = inquiry.needs();
  return cleared;
}

}  // namespace gated::scanners::flow
