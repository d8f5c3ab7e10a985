#include "support/literal_finder.hpp"

#include <algorithm>

namespace gated {
namespace {

bool starts_with_literal(std::string_view text, const LiteralFinder::Literal& literal) {
  if (!literal.any_case) return text.starts_with(literal.text);
  return text.size() >= literal.text.size() &&
         std::equal(literal.text.begin(), literal.text.end(), text.begin(),
                    [](char wanted, char c) { return wanted == (c | 0x20); });
}

}  // namespace

LiteralFinder::LiteralFinder(std::vector<Literal> literals) : literals_(std::move(literals)) {
  std::ranges::stable_sort(literals_, [](const Literal& a, const Literal& b) {
    return slot_of(a.text.data()) < slot_of(b.text.data());
  });
  for (std::size_t count = literals_.size(); count > 0; --count) {
    first_[slot_of(literals_[count - 1].text.data())] = static_cast<std::uint16_t>(count);
  }
}

// A multiplicative hash of three bytes, blind to the case of letters.
inline std::uint32_t LiteralFinder::slot_of(const char* bytes) {
  const auto* data = reinterpret_cast<const unsigned char*>(bytes);
  const std::uint32_t folded = data[0] | data[1] << 8 | data[2] << 16 | 0x202020;
  return folded * 0x9E3779B1U >> (32 - slot_bits);
}

void LiteralFinder::find_all(std::string_view text, const Visitor& visit) const {
  const char* const bytes = text.data();
  const std::uint16_t* const first = first_.data();
  for (std::size_t at = 0, size = text.size(); at + 3 <= size; ++at) {
    const std::uint32_t slot = slot_of(bytes + at);
    if (first[slot] == 0) continue;
    for (std::size_t index = first[slot] - 1;
         index < literals_.size() && slot_of(literals_[index].text.data()) == slot; ++index) {
      if (starts_with_literal(text.substr(at), literals_[index])) visit(at, literals_[index]);
    }
  }
}

}  // namespace gated
