#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

namespace gated {

// Finds many short literals in one pass, at the cost of one table look-up a byte.
class LiteralFinder {
 public:
  struct Literal {
    std::string_view text;  // three bytes or more
    bool any_case = false;  // then `text` is in lower case
    std::size_t owner = 0;
  };
  using Visitor = std::function<void(std::size_t at, const Literal&)>;

  explicit LiteralFinder(std::vector<Literal> literals);

  // In the order of their offsets.
  void find_all(std::string_view text, const Visitor& visit) const;

 private:
  static constexpr int slot_bits = 14;

  static std::uint32_t slot_of(const char* bytes);

  std::vector<Literal> literals_;                         // sorted by slot
  std::array<std::uint16_t, 1 << slot_bits> first_ = {};  // a slot's first literal, plus one
};

}  // namespace gated
