// Secrets that show only once the text is decoded: behind base64, or split by terminal codes.
#include <algorithm>
#include <array>

#include "secrets/search.hpp"
#include "secrets/values.hpp"
#include "support/ascii.hpp"
#include "support/lazy_pattern.hpp"
#include "support/text.hpp"

namespace gated {
namespace {

constexpr std::size_t shortest_encoded = 24;
constexpr std::size_t longest_decoded = 16 << 10;
constexpr int deepest_decoding = 3;

constexpr auto base64_digits = [] {
  std::array<bool, 256> digits{};
  for (std::size_t c = 0; c < 128; ++c)
    digits[c] = c != '=' && is_base64_char(static_cast<char>(c));
  return digits;
}();

bool is_base64_digit(char c) {
  return base64_digits[static_cast<unsigned char>(c)];
}

// Takes in the further lines of what `base64` has wrapped, and moves `end` past them.
std::string unwrapped(const SecretSearch& search, std::size_t begin, std::size_t& end) {
  const std::size_t width = end - begin;
  std::string digits(search.text.substr(begin, std::min(width, longest_decoded)));
  for (std::size_t last = width; (width == 60 || width == 64 || width == 76) && last == width &&
                                 end - begin < longest_decoded;) {
    const std::string_view gap = search.run(end, is_ascii_space, 40);
    const std::string_view line = search.run(end + gap.size(), is_base64_digit, width);
    const char next = search.at(end + gap.size() + line.size());
    if (!contains(gap, "\n") || line.empty() || (is_line_char(next) && next != '=')) break;
    digits += line;
    end += gap.size() + line.size();
    last = line.size();
  }
  return digits;
}

// Returns where the encoded text ends.
std::size_t search_encoded(SecretSearch& search, std::size_t begin, std::size_t end) {
  const std::string head = decode_base64(search.text.substr(begin, 16));
  if (!std::ranges::all_of(head, is_ascii_text)) return end;
  const std::string decoded = decode_base64(unwrapped(search, begin, end));
  end += search
             .run(
                 end, [](char c) { return c == '='; }, 2)
             .size();
  // A cursor often wraps a field named `token`.
  static const LazyPattern cursor(
      R"((?is).*(?:cursor|(?:next|page|pagination|continuation|starting)[_-]?token)\W*$)");
  for (SecretHit& hit : search.within(decoded)) {
    if (hit.by_context && cursor.match_start(search.before(begin, 40))) continue;
    // A scan keeps the secrets apart. A mask must leave nothing to decode.
    hit.end = search.scans() ? begin + hit.end * 4 / 3 : end;
    hit.begin = search.scans() ? begin + hit.begin * 4 / 3 : begin;
    search.hits.push_back(std::move(hit));
  }
  return end;
}

// The length of the control sequence that starts the text, raw or as JSON spells it; or 0.
std::size_t terminal_code_length(std::string_view text) {
  if (text.starts_with("\x1b(B")) return 3;
  const std::size_t start = text.starts_with("\x1b[") ? 2 : text.starts_with("\\u001b[") ? 7 : 0;
  if (start == 0) return 0;
  const std::size_t last = text.substr(0, 48).find_first_not_of("0123456789;:?", start);
  return last != std::string_view::npos && is_ascii_letter(text[last]) ? last + 1 : 0;
}

}  // namespace

void detect_in_base64(SecretSearch& search) {
  if (search.depth >= deepest_decoding) return;
  const std::string_view text = search.text;
  // Looking back from the end of the shortest run passes over most bytes.
  for (std::size_t begin = 0; begin + shortest_encoded <= text.size();) {
    std::size_t at = begin + shortest_encoded;
    while (at > begin && is_base64_digit(text[at - 1])) --at;
    if (at > begin) {
      begin = at;
      continue;
    }
    std::size_t end = begin + shortest_encoded;
    while (end < text.size() && is_base64_digit(text[end])) ++end;
    const bool escaped = begin > 0 && text[begin - 1] == '\\';
    begin = search_encoded(search, begin + (escaped ? 1 : 0), end);
  }
}

std::size_t detect_behind_terminal_codes(SecretSearch& search, std::size_t at) {
  if (search.depth >= deepest_decoding) return search.text.size();
  const std::string_view before = search.before(at, 1024);
  const std::size_t begin = at - before.size() + (before.rfind('\n') + 1);
  std::size_t end = std::min(at + longest_decoded / 2, search.text.size());
  end += search.run(end, is_line_char, longest_decoded / 2).size();

  std::string plain;
  std::vector<std::pair<std::size_t, std::size_t>> stretches{
      {0, begin}};  // in `plain`, in the text
  for (std::size_t next = begin; next < end;) {
    const char c = search.text[next];
    const std::size_t code =
        c == '\x1b' || c == '\\' ? terminal_code_length(search.text.substr(next)) : 0;
    next += std::max<std::size_t>(code, 1);
    if (code == 0) plain += c;
    if (code != 0) stretches.emplace_back(plain.size(), next);
  }
  const auto source_of = [&](std::size_t offset) {
    const auto after = std::ranges::partition_point(
        stretches, [&](const auto& stretch) { return stretch.first <= offset; });
    return std::prev(after)->second + offset - std::prev(after)->first;
  };
  if (stretches.size() == 1) return end;
  for (SecretHit& hit : search.within(plain)) {
    hit.begin = source_of(hit.begin);
    hit.end = source_of(hit.end - 1) + 1;
    search.hits.push_back(std::move(hit));
  }
  // Within a very long line, the next stretch overlaps this one.
  return end == search.text.size() || search.text[end] == '\n' ? end : end - 512;
}

}  // namespace gated
