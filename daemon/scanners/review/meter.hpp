#pragma once

#include <algorithm>
#include <cstdint>

#include "store/reviews.hpp"

namespace gated::scanners::review {

inline std::int64_t tokens_in(std::size_t bytes) {
  return static_cast<std::int64_t>((bytes + 3) / 4);
}

// Counts the tokens of one call. Each round's input repeats all before it, and counts once.
class Meter {
 public:
  // What may still be spent toward each ceiling.
  Meter(std::int64_t cost_left, std::int64_t daily_left)
      : cost_left_(cost_left), daily_left_(daily_left) {}

  // `input` includes what the provider had cached.
  void add_round(std::int64_t input) {
    input = sane(input);
    if (first_input_ == 0) first_input_ = input;
    largest_input_ = std::max(largest_input_, input);
    input_ += input;
  }
  void add_output(std::int64_t tokens) { output_ += sane(tokens); }
  // What a tool may have added to the input. It counts only until the reviewer reports.
  void add_guess(std::size_t bytes) { guessed_ += tokens_in(bytes); }
  // For a reviewer that has reported nothing.
  void estimate(std::size_t prompt_bytes, std::size_t answer_bytes) {
    is_estimated_ = true;
    add_round(tokens_in(prompt_bytes));
    if (guessed_ > 0) add_round(tokens_in(prompt_bytes) + guessed_);
    add_output(tokens_in(answer_bytes));
  }

  bool is_empty() const { return input_ == 0 && output_ == 0; }
  std::int64_t cost_left() const { return cost_left_ - usage().cost_tokens; }
  bool has_guess() const { return guessed_ > 0; }
  bool is_spent() const {
    if (is_empty()) return guessed_ > std::min(cost_left_, daily_left_);
    return cost_left() < 0 || usage().daily_tokens > daily_left_;
  }

  store::ReviewUsage usage() const {
    return {.calls = 1,
            .estimated_calls = is_estimated_ ? 1 : 0,
            .input_tokens = input_,
            .output_tokens = output_,
            .cost_tokens = largest_input_ - first_input_ + output_,
            .daily_tokens = largest_input_ + output_};
  }

 private:
  static std::int64_t sane(std::int64_t tokens) {
    return std::clamp<std::int64_t>(tokens, 0, 10'000'000'000);
  }

  std::int64_t cost_left_;
  std::int64_t daily_left_;
  std::int64_t first_input_ = 0;
  std::int64_t largest_input_ = 0;
  std::int64_t input_ = 0;
  std::int64_t output_ = 0;
  std::int64_t guessed_ = 0;
  bool is_estimated_ = false;
};

}  // namespace gated::scanners::review
