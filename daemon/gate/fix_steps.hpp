#pragma once

#include <string>
#include <string_view>

#include "findings/report.hpp"
#include "gate/situation.hpp"

// Tells an agent how to mend each kind of finding.
namespace gated::gate {

inline constexpr std::string_view test_skill = "security-test-writer";
inline constexpr std::string_view fix_skill = "defensive-developer";

enum class Mending {
  secret,
  dependency,
  direct,  // no input would show the flaw to a test: a setting, or the choice of an algorithm
  test_first,
};

Mending mending_of(const Finding& finding);

inline bool changes_behaviour(Mending mending) {
  return mending == Mending::direct || mending == Mending::test_first;
}

// The steps for the blocking findings, up to the next push.
std::string fix_steps(const findings::Report& report, const Situation& situation);

}  // namespace gated::gate
