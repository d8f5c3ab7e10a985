#pragma once

#include <fmt/format.h>

#include <string>

#include "findings/report.hpp"
#include "support/lru.hpp"

namespace gated::findings {

// Remembers the advice that has been given, by scan ahead or at a push, so that it is given once.
// Safe across threads.
class GivenAdvice {
 public:
  static std::string key_of(const std::string& repo, const JudgedFinding& judged) {
    // Not by its id, which changes when a twin comes above it.
    const Site& site = judged.occurrence.site;
    return fmt::format("{}\n{} {} {}", repo, finding_id(judged.finding(), 0), site.function,
                       site.ordinal);
  }

  // True only the first time for each key.
  bool give(const std::string& key) { return given_.insert(key); }

 private:
  SharedLru<std::string> given_{4096};
};

}  // namespace gated::findings
