#pragma once

#include <map>
#include <tuple>

#include "scanners/semgrep/flow/inquiry.hpp"

namespace gated::scanners::flow {

// Request data is followed up through this many functions that return it.
inline constexpr int deepest_getter = 2;

// Looks up the call graph, by sketches alone, for whether request data could arrive somewhere.
class Scout {
 public:
  explicit Scout(Inquiry& inquiry) : inquiry_(inquiry) {}

  // Among `origins`, only parameters count.
  bool may_be_fed(const Definition& callee, Origins origins, int depth = 0);
  bool may_feed(const CallSite& site, const Definition& callee, Origins origins, int depth = 0);
  bool calls_getter(const Definition& caller, int depth = 0);

 private:
  Inquiry& inquiry_;
  std::map<std::tuple<Definition, Origins, int>, bool> fed_;
  std::map<std::pair<Definition, int>, bool> getters_;
};

// What the call gives to those of the callee's parameters.
Origins given_as(const Sketch& caller, const Call& call, const Definition& callee,
                 Origins parameters);

}  // namespace gated::scanners::flow
