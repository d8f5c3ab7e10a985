#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gated {

// Turns a stream of UTF-16 or UTF-32 into a byte a unit: ASCII stays, the rest becomes non-ASCII.
class WideDecoder {
 public:
  // A decoder, if a byte order mark or the place of the NULs says that a file's text is wide.
  static std::optional<WideDecoder> for_file(std::string_view head);

  std::string decode(std::string_view bytes);

 private:
  WideDecoder(std::size_t width, bool big_endian) : width_(width), big_endian_(big_endian) {}

  char32_t unit_at(const char* bytes) const;
  bool fits(std::string_view head) const;

  std::size_t width_;
  bool big_endian_;
  std::string partial_;
};

// The stretches of wide ASCII within other bytes, in any order or alignment: what a program
// holds, or what PowerShell appends to a narrow file.
struct WideStrings {
  struct Stretch {
    std::size_t offset = 0;  // in `text`
    std::size_t source = 0;
    std::size_t width = 0;
  };

  std::string text;  // narrowed, with a NUL on either side of each stretch
  std::vector<Stretch> stretches;

  std::size_t source_offset(std::size_t offset) const;
};

WideStrings wide_strings_in(std::string_view bytes);

}  // namespace gated
