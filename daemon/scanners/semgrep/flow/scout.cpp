#include "scanners/semgrep/flow/scout.hpp"

#include <algorithm>

namespace gated::scanners::flow {
namespace {

constexpr int highest_caller = 4;

}  // namespace

Origins given_as(const Sketch& caller, const Call& call, const Definition& callee,
                 Origins parameters) {
  if (call.kind == Call::Kind::render) return parameters == 0 ? 0 : caller.given_to(call);
  Origins origins = 0;
  for (const Parameter& parameter : callee.function->parameters) {
    if ((origin_of(*callee.function, parameter) & parameters) != 0)
      origins |= caller.given_to(call, parameter);
  }
  return origins;
}

bool Scout::calls_getter(const Definition& caller, int depth) {
  const auto [known, is_new] = getters_.try_emplace({caller, depth}, false);
  if (!is_new) return known->second;
  const auto is_getter = [&](const Definition& callee) {
    const Origins returned = callee.function->returns ? inquiry_.sketch(callee).returned() : 0;
    return (returned & from_request) != 0 ||
           ((returned & from_getter) != 0 && depth + 1 < deepest_getter &&
            calls_getter(callee, depth + 1));
  };
  return known->second =
             std::ranges::any_of(caller.file->calls_in(*caller.function), [&](const Call& call) {
               return call.kind != Call::Kind::render && may_be_getter(*caller.file, call) &&
                      std::ranges::any_of(
                          inquiry_.resolver().resolve(*caller.file, call).definitions, is_getter);
             });
}

bool Scout::may_feed(const CallSite& site, const Definition& callee, Origins origins, int depth) {
  const Outline& file = *site.caller.file;
  // A function inside another sees that one's names too.
  return std::ranges::any_of(file.functions_at(site.call->line), [&](const Function* function) {
    const Definition caller{&file, function};
    const Origins given = given_as(inquiry_.sketch(caller), *site.call, callee, origins);
    return (given & from_request) != 0 || ((given & from_getter) != 0 && calls_getter(caller)) ||
           may_be_fed(caller, given, depth + 1);
  });
}

bool Scout::may_be_fed(const Definition& callee, Origins origins, int depth) {
  origins &= from_parameters;
  if (origins == 0 || depth == highest_caller) return false;
  const auto [known, is_new] = fed_.try_emplace({callee, origins, depth}, false);
  if (!is_new) return known->second;
  for (const Outline* file : inquiry_.users_of(callee).files) {
    for (const CallSite& site : inquiry_.calls_of(callee, *file)) {
      if (may_feed(site, callee, origins, depth)) return known->second = true;
    }
  }
  return false;
}

}  // namespace gated::scanners::flow
