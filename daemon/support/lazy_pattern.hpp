#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string_view>

namespace gated {

// An RE2 pattern over bytes that costs nothing until it is first used. Thread-safe.
class LazyPattern {
 public:
  struct Match {
    std::string_view whole;
    std::string_view group;  // the first group, or the whole if the pattern has none
  };

  // `source` must outlive the pattern.
  explicit LazyPattern(std::string_view source);
  ~LazyPattern();

  std::optional<Match> match_start(std::string_view text) const;

 private:
  struct Compiled;

  std::string_view source_;
  mutable std::once_flag once_;
  mutable std::unique_ptr<Compiled> compiled_;
};

}  // namespace gated
