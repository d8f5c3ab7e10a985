#pragma once

#include <string>

#include "findings/report.hpp"
#include "support/lru.hpp"

namespace gated::findings {

// Remembers the advice that has been given, by scan ahead or at a push, so that it is given once.
// Safe across threads.
class GivenAdvice {
 public:
  static std::string key_of(const std::string& repo, const JudgedFinding& judged) {
    return repo + '\n' + judged.occurrence.id + std::to_string(judged.occurrence.site.function);
  }

  // True only the first time for each key.
  bool give(const std::string& key) { return given_.insert(key); }

 private:
  SharedLru<std::string> given_{4096};
};

}  // namespace gated::findings
