#include "scanners/semgrep/flow/reach.hpp"

#include <algorithm>
#include <set>

namespace gated::scanners::flow {
namespace {

constexpr int most_calls_to_other_files = 4;  // a call within a file, or to a changed one, is free
constexpr int most_calls = 8;
constexpr int longest_text_helper = 40;  // in lines

struct Depth {
  int calls = 0;
  int far_calls = 0;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads a defaulted <=>
  auto operator<=>(const Depth&) const = default;
};

class ReachFinder {
 public:
  ReachFinder(const Touches& touches, Inquiry& inquiry, Scout& scout)
      : touches_(touches), inquiry_(inquiry), scout_(scout) {}

  Reach find() {
    for (const auto& [path, in_file] : touches_) {
      const Outline* file = in_file.empty() ? nullptr : inquiry_.resolver().outline(path);
      if (file == nullptr || is_test_path(path)) continue;
      for (const Touch& touch : in_file) {
        const Definition definition{file, &file->functions[touch.function]};
        reach_.touched[definition] = touch;
        start_at(definition, touch.was_there);
        if (touch.lost_words) start_at_users_of_result(definition);
      }
    }
    return std::move(reach_);
  }

 private:
  void start_at(const Definition& function, bool has_old_callers) {
    Origins live =
        risky(function, from_request | from_getter | (has_old_callers ? from_parameters : 0), {});
    if ((live & from_getter) != 0 && !scout_.calls_getter(function)) live &= ~from_getter;
    if (!scout_.may_be_fed(function, live)) live &= ~from_parameters;
    descend(function, live, {});
  }

  // A changed helper may hand its old callers text that it used to clean.
  void start_at_users_of_result(const Definition& helper) {
    const Function& function = *helper.function;
    if (!function.returns || function.end_line - function.line > longest_text_helper ||
        (inquiry_.sketch(helper).returned() & ~from_getter) == 0) {
      return;
    }
    const bool is_getter = (inquiry_.sketch(helper).returned() & from_request) != 0;
    for (const Outline* file : inquiry_.users_of(helper).files) {
      if (!is_getter && file->request_lines.empty()) continue;
      for (const CallSite& site : inquiry_.calls_of(helper, *file))
        start_at(site.caller, file == helper.file);
    }
  }

  // Calls `visit` for each known function that the origins may be given to.
  template <class Visit>
  void for_callees(const Definition& caller, Origins origins, Depth depth, Visit visit) {
    const Sketch& sketch = inquiry_.sketch(caller);
    for (const Call& call : caller.file->calls_in(*caller.function)) {
      if ((sketch.given_to(call) & origins) == 0) continue;
      const Callees& callees = inquiry_.resolver().resolve(*caller.file, call);
      for (const Definition& callee : callees.definitions) {
        const bool is_far = callee.file != caller.file && !touches_.contains(callee.file->path);
        const Depth next{depth.calls + 1, depth.far_calls + (is_far ? 1 : 0)};
        Origins fed = call.kind == Call::Kind::render ? from_parameters : 0;
        for (const Parameter& parameter : callee.function->parameters) {
          if ((sketch.given_to(call, parameter) & origins) != 0)
            fed |= origin_of(*callee.function, parameter);
        }
        if (fed == 0 || next.far_calls > most_calls_to_other_files || callee == caller) continue;
        visit(CallSite{{caller.file, caller.file->function_at(call.line)}, &call, callees.is_guess},
              callee, fed, next);
      }
    }
  }

  // Those of the origins that may reach a sink, here or further down.
  Origins risky(const Definition& function, Origins origins, Depth depth) {
    if (depth.calls > most_calls) return origins;
    const auto [known, is_new] = risks_.try_emplace({function, origins, depth}, 0);
    if (!is_new) return known->second;
    const Sketch& sketch = inquiry_.sketch(function);
    Origins found = 0;
    for (const auto& sink : sketch.sinks()) found |= sink.second;
    // Every call could be a getter's, so those count only once one is seen.
    const bool has_getter = (origins & from_getter) != 0 && scout_.calls_getter(function);
    for_callees(function, has_getter ? origins : origins & ~from_getter, depth,
                [&](const CallSite& site, const Definition& callee, Origins fed, Depth next) {
                  found |= given_as(sketch, *site.call, callee, risky(callee, fed, next));
                });
    return known->second = found & origins;
  }

  // The first scan has seen request data reach its own function's sinks, except through a helper.
  bool leans_on_helper(const Definition& function) {
    const Outline& file = *function.file;
    return std::ranges::any_of(file.calls_in(*function.function), [&](const Call& call) {
      return (inquiry_.sketch(function).given_to(call) & from_request) != 0 &&
             (inquiry_.may_return_text(file, call) || inquiry_.may_be_doubted(file, call));
    });
  }

  void descend(const Definition& function, Origins origins, Depth depth) {
    if ((origins & ~seen_[function]) == 0) return;
    if (depth.calls > most_calls) return inquiry_.cut(*function.file, Bound::depth);
    seen_[function] |= origins;
    reach_.functions.insert(function);
    for (const auto& [rule, reaching] : inquiry_.sketch(function).sinks()) {
      const Origins live = reaching & origins;
      const bool is_worth_asking = live == from_request ? leans_on_helper(function) : live != 0;
      if (is_worth_asking && sinks_.emplace(function.file, rule).second)
        reach_.sinks.emplace_back(function.file, rule);
    }
    for_callees(function, origins, depth,
                [&](const CallSite& site, const Definition& callee, Origins fed, Depth next) {
                  const Origins live = risky(callee, fed, next);
                  if (live != 0 && calls_.emplace(site.call, callee).second)
                    reach_.calls[callee].push_back(site);
                  descend(callee, live, next);
                });
  }

  const Touches& touches_;
  Inquiry& inquiry_;
  Scout& scout_;
  Reach reach_;
  std::map<std::tuple<Definition, Origins, Depth>, Origins> risks_;
  std::map<Definition, Origins> seen_;
  std::set<std::pair<const Outline*, std::string>> sinks_;
  std::set<std::pair<const Call*, Definition>> calls_;
};

}  // namespace

bool Reach::leads_to(const Outline& file, int line) const {
  return std::ranges::any_of(file.functions_at(line), [&](const Function* one) {
    return functions.contains({&file, one});
  });
}

bool Reach::is_touched(const Outline& file, int line) const {
  return touched.contains({&file, file.function_at(line)});
}

Reach reach_of(const Touches& touches, Inquiry& inquiry, Scout& scout) {
  return ReachFinder(touches, inquiry, scout).find();
}

}  // namespace gated::scanners::flow
