#pragma once

#include <algorithm>
#include <cstddef>
#include <stdexcept>
#include <utility>

#include "shell/script.hpp"

namespace gated::shell {

struct LimitExceeded : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Bounds the time, memory and stack that one line can take, whatever it loops over or doubles.
// Work is counted in roughly the bytes that it allocates or reads.
class Budget {
 public:
  static constexpr std::size_t item = 48;  // a word, a variable or a piece of one
  static constexpr std::size_t command = 256;

  explicit Budget(std::size_t line_length)
      : left_(std::min(allowance + per_byte * line_length, ceiling)) {}

  void spend(std::size_t work) {
    if (work > left_) throw LimitExceeded("the command expands to more than can be read");
    left_ -= work;
  }

  // If parsing uses it all, this lets the first commands still be listed. It works once.
  void open_reserve() { left_ += std::exchange(reserve_, 0); }

  // One level of recursion, for as long as it lives.
  class Level {
   public:
    explicit Level(Budget& budget) : depth_(budget.depth_) {
      if (depth_ >= max_nesting) throw LimitExceeded("the command is nested too deeply");
      ++depth_;
    }
    Level(const Level&) = delete;
    Level& operator=(const Level&) = delete;
    ~Level() { --depth_; }

   private:
    int& depth_;
  };

 private:
  static constexpr std::size_t allowance = std::size_t{8} << 20;
  static constexpr std::size_t per_byte = 1024;
  static constexpr std::size_t ceiling = std::size_t{256} << 20;

  std::size_t left_;
  std::size_t reserve_ = allowance;
  int depth_ = 0;
};

}  // namespace gated::shell
