#include "scanners/semgrep/flow/linker.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "scanners/semgrep/flow/checks.hpp"
#include "scanners/semgrep/flow/reach.hpp"

namespace gated::scanners::flow {
namespace {

constexpr std::size_t most_hops_in_trail = 10;
constexpr std::size_t most_trails_to_sink = 40;
constexpr std::size_t most_steps_from_sink = 5'000;
constexpr std::size_t most_asked_ahead = 12;

std::string subject_of(const Hop& hop) {
  if (hop.fact.origin == Fact::Origin::request) return "request data";
  if (hop.fact.origin == Fact::Origin::result)
    return fmt::format("the result of {}()", hop.fact.name);
  const bool is_template = hop.in.file->language == Language::page_template;
  return fmt::format("the {} {}", is_template ? "variable" : "parameter", hop.fact.name);
}

FlowStep step_of(const Hop& hop) {
  std::string deed = "is used here";
  if (hop.question.kind == Question::Kind::to_return) {
    deed = fmt::format("is returned by {}()", hop.in.function->name);
  } else if (hop.question.kind == Question::Kind::to_template) {
    deed = "goes to the template " + hop.call->name;
  } else if (hop.call != nullptr) {
    deed = fmt::format("goes to {}()", hop.call->name);
  }
  return {hop.in.file->path, hop.fact.line, subject_of(hop) + " " + deed};
}

Origins wanted_by(const Hop& hop) {
  const Parameter* parameter = hop.in.function->parameter(hop.fact.name);
  return parameter == nullptr ? from_parameters : origin_of(*hop.in.function, *parameter);
}

// Walks from each sink that the change can reach back to the requests that feed it.
class Tracer {
 public:
  Tracer(const Touches& touches, Inquiry& inquiry)
      : inquiry_(inquiry), scout_(inquiry), reach_(reach_of(touches, inquiry, scout_)) {}

  std::vector<Flow> flows(const Names& only_rules) {
    for (const auto& [file, rule] : reach_.sinks) {
      // A flow into a template takes its rule from the code that renders it.
      if (!only_rules.empty() && !only_rules.contains(rule) &&
          file->language != Language::page_template)
        continue;
      const Answer* answer = inquiry_.ask(*file, {Question::Kind::to_sink, rule});
      if (answer == nullptr) continue;
      for (const Fact& fact : answer->facts) {
        if (!reach_.leads_to(*file, fact.line)) continue;
        steps_ = trails_ = 0;
        enter({.in = {file, function_of(*file, fact)}, .fact = fact}, {});
      }
    }
    return std::move(flows_);
  }

 private:
  // The functions whose calls the trail has gone into for their results, the latest last.
  using Returns = std::vector<Definition>;

  void enter(Hop hop, const Returns& returns) {
    const auto is_repeat = [&](const Hop& earlier) {
      return earlier.in == hop.in && earlier.fact.origin == hop.fact.origin &&
             earlier.fact.name == hop.fact.name && earlier.fact.form == hop.fact.form &&
             earlier.question.kind == hop.question.kind;
    };
    if (hop.in.function == nullptr || std::ranges::any_of(trail_, is_repeat)) return;
    trail_.push_back(std::move(hop));
    const Outline& sink = *trail_.front().in.file;
    if (++steps_ > most_steps_from_sink) {
      inquiry_.cut(sink, Bound::steps);
    } else if (trails_ > most_trails_to_sink) {
      inquiry_.cut(sink, Bound::callers);
    } else if (trail_.back().fact.origin == Fact::Origin::request) {
      finish();
    } else if (trail_.size() == most_hops_in_trail) {
      inquiry_.cut(sink, Bound::depth);
    } else if (trail_.back().fact.origin == Fact::Origin::result) {
      go_to_returns(returns);
    } else {
      go_to_callers(returns);
    }
    trail_.pop_back();
  }

  bool passes_change() const {
    return std::ranges::any_of(trail_, [&](const Hop& hop) {
      return reach_.touched.contains(hop.in) || reach_.is_touched(*hop.in.file, hop.fact.line);
    });
  }

  // Until the trail has met the change, only calls that come from it matter.
  std::vector<CallSite> callers_of(const Definition& callee, Origins wanted) {
    const auto reached = reach_.calls.find(callee);
    std::vector<CallSite> sites =
        reached == reach_.calls.end() ? std::vector<CallSite>() : reached->second;
    const auto touch = reach_.touched.find(callee);
    const bool is_new = touch != reach_.touched.end() && !touch->second.was_there;
    if (is_new || !passes_change()) return sites;
    std::set<const Call*> known;
    for (const CallSite& site : sites) known.insert(site.call);
    for (const Outline* file : inquiry_.users_of(callee).files) {
      std::ranges::copy_if(
          inquiry_.calls_of(callee, *file), std::back_inserter(sites), [&](const CallSite& site) {
            return !known.contains(site.call) && scout_.may_feed(site, callee, wanted);
          });
    }
    return sites;
  }

  void go_to_callers(Returns returns) {
    const Definition callee = trail_.back().in;
    if (returns.empty()) {
      for (const CallSite& site : callers_of(callee, wanted_by(trail_.back()))) {
        for (Hop& hop : hops_at(site)) enter(std::move(hop), returns);
      }
      return;
    }
    const Definition caller = returns.back();
    returns.pop_back();
    std::vector<Hop> hops;
    bool is_always_fed = true;
    for (const CallSite& site : inquiry_.calls_of(callee, *caller.file)) {
      if (!caller.function->holds(site.call->line)) continue;
      std::vector<Hop> more = hops_at(site);
      is_always_fed &= !more.empty();
      std::ranges::move(more, std::back_inserter(hops));
    }
    for (Hop& hop : hops) {
      // Facts do not say which of several calls gave the result.
      hop.is_guess |= !is_always_fed;
      enter(std::move(hop), returns);
    }
  }

  // Each round costs a start of semgrep, so what the sketches expect further up is asked at once.
  void ask_ahead(const CallSite& site, const Definition& callee, Origins wanted,
                 Question question) {
    const Origins given = given_as(inquiry_.sketch(site.caller), *site.call, callee, wanted);
    if ((given & from_request) != 0 || (given & from_parameters) == 0) return;
    for (const CallSite& above : callers_of(site.caller, given & from_parameters)) {
      if (!above.call->has_arguments || asked_ahead_.size() == most_asked_ahead ||
          !asked_ahead_.emplace(above.call, question.rule).second)
        continue;
      question.callee = above.call->name;
      inquiry_.ask(*above.caller.file, question);
      ask_ahead(above, site.caller, given & from_parameters, question);
    }
  }

  // The ways in which a call feeds the parameter at the end of the trail.
  std::vector<Hop> hops_at(const CallSite& site) {
    const Outline& file = *site.caller.file;
    const Hop& last = trail_.back();
    const bool renders = site.call->kind == Call::Kind::render;
    const Question question =
        renders ? Question{Question::Kind::to_template,
                           fmt::format("{}-xss", syntax_of(file.language).folder)}
                : Question{
                      Question::Kind::to_call, last.fact.rule, site.call->name, {}, last.fact.form};
    std::vector<Hop> hops;
    const Answer* answer = site.call->has_arguments ? inquiry_.ask(file, question) : nullptr;
    if (answer == nullptr && site.call->has_arguments && !renders)
      ask_ahead(site, last.in, wanted_by(last), question);
    if (answer == nullptr) return hops;
    const auto first =
        std::ranges::lower_bound(answer->facts, site.caller.function->line, {}, &Fact::line);
    for (auto fact = first; fact != answer->facts.end() && site.caller.function->holds(fact->line);
         ++fact) {
      if (!is_passed_as(*fact, last.in, last.fact.name)) continue;
      const Call* holder = call_holding(file, *fact, *site.call);
      // A template's variables may be gathered before it is named.
      const bool is_ahead = renders && fact->line < site.call->line;
      if (!is_ahead && (holder == nullptr || holder->line != site.call->line)) continue;
      const bool is_anothers = is_ahead && holder != nullptr && holder->name != site.call->name &&
                               site.caller.function->holds(holder->line);
      hops.push_back({{&file, function_of(file, *fact)},
                      question,
                      *fact,
                      site.call,
                      site.is_guess || is_anothers});
    }
    return hops;
  }

  void go_to_returns(Returns returns) {
    const Hop last = trail_.back();
    returns.push_back(last.in);
    std::set<Definition> seen;
    for (const Call& call : last.in.file->calls_in(*last.in.function)) {
      if (call.name != last.fact.name) continue;
      const Callees& callees = inquiry_.resolver().resolve(*last.in.file, call);
      for (const Definition& callee : callees.definitions) {
        if (!seen.insert(callee).second) continue;
        const Question question{Question::Kind::to_return, last.fact.rule, "", {}, last.fact.form};
        for (const Fact& fact : returned_by(callee, question)) {
          enter({callee, question, fact, nullptr, callees.is_guess}, returns);
        }
      }
    }
  }

  // Only text counts: what a function looks up with its argument is not the argument.
  std::vector<Fact> returned_by(const Definition& callee, const Question& question) {
    const auto own_facts = [&](const Question& asked) {
      std::vector<Fact> facts;
      if (const Answer* answer = inquiry_.ask(*callee.file, asked)) {
        std::ranges::copy_if(answer->facts, std::back_inserter(facts), [&](const Fact& fact) {
          return function_of(*callee.file, fact) == callee.function;
        });
      }
      return facts;
    };
    const std::vector<Fact> texts = own_facts({Question::Kind::to_return});
    if (texts.empty()) return {};
    std::vector<Fact> facts = own_facts(question);
    std::erase_if(facts, [&](const Fact& fact) {
      return std::ranges::none_of(texts, [&](const Fact& text) {
        return std::tie(text.origin, text.name, text.line) ==
               std::tie(fact.origin, fact.name, fact.line);
      });
    });
    return facts;
  }

  // With one function only, a flow is news if that function trusts a check that does nothing.
  bool trusts_doubted_check() {
    const Hop& hop = trail_.front();
    return std::ranges::any_of(hop.in.file->calls_in(*hop.in.function), [&](const Call& call) {
      return call.line <= hop.fact.end_line && inquiry_.is_doubted(*hop.in.file, call);
    });
  }

  void finish() {
    if (!passes_change() || (trail_.size() == 1 && !trusts_doubted_check())) return;
    ++trails_;
    const Standing standing = standing_of(trail_, inquiry_).value_or(Standing::broken);
    if (standing == Standing::broken) return;
    const Hop& sink = trail_.front();
    Flow flow{.sink = sink.fact,
              .is_guess = standing == Standing::guessed,
              .sink_is_touched = reach_.is_touched(*sink.in.file, sink.fact.line)};
    flow.sink.rule = trail_.back().fact.rule;
    for (auto hop = trail_.rbegin(); hop != trail_.rend(); ++hop) {
      flow.steps.push_back(step_of(*hop));
      flow.signature += fmt::format("{}:{} ", hop->in.function->name, hop->fact.fingerprint);
    }
    flows_.push_back(std::move(flow));
  }

  Inquiry& inquiry_;
  Scout scout_;
  const Reach reach_;
  Trail trail_;
  std::size_t steps_ = 0;
  std::size_t trails_ = 0;
  std::set<std::pair<const Call*, std::string>> asked_ahead_;  // with the rule
  std::vector<Flow> flows_;
};

}  // namespace

Linked link(const Knowledge& known, const Touches& touches, const Names& only_rules) {
  Inquiry inquiry(known);
  std::vector<Flow> flows = Tracer(touches, inquiry).flows(only_rules);
  return {std::move(flows), inquiry.cuts(), inquiry.needs()};
}

}  // namespace gated::scanners::flow
