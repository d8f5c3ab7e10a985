#pragma once

#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "secrets/scanner.hpp"

namespace gated::samples {

// Fills each `<A36>` in a shape with that many random characters: A letters and digits, W those
// with - and _, B base64, U capitals and digits, L small letters and digits, X hex, D digits.
inline std::string made_up(std::string_view shape, unsigned seed = 1) {
  const std::string digits = "0123456789";
  const std::string upper = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  const std::string lower = "abcdefghijklmnopqrstuvwxyz";
  const std::string mixed = upper + lower + digits;
  const std::string alphabets[] = {mixed,          mixed + "-_",      mixed + "+/", upper + digits,
                                   lower + digits, digits + "abcdef", digits};
  std::mt19937 random(seed);
  std::string text;
  for (std::size_t at = 0; at < shape.size(); ++at) {
    const std::size_t kind = shape[at] == '<' ? std::string_view("AWBULXD").find(shape[at + 1]) : 7;
    if (kind >= 7 || digits.find(shape[at + 2]) == std::string::npos) {
      text += shape[at];
      continue;
    }
    for (int left = std::stoi(std::string(shape.substr(at + 2, 5))); left > 0; --left) {
      text += alphabets[kind][random() % alphabets[kind].size()];
    }
    at = shape.find('>', at);
  }
  return text;
}

inline std::string github_token(unsigned seed = 1) {
  return made_up("ghp_<A36>", seed);
}

inline std::string armor(std::string_view edge, std::string_view label) {
  return "-----" + std::string(edge) + " " + std::string(label) + "-----";
}

inline std::string armored(std::string_view label, std::string_view line_end = "\n") {
  const std::string end(line_end);
  return armor("BEGIN", label) + end +
         made_up("<B64>" + end + "<B64>" + end + "<B64>" + end + "<B10>==" + end) +
         armor("END", label) + end;
}

// "rule:line" for each finding, with a ? if it would not block.
inline std::string found_in(std::string_view path, std::string_view content) {
  std::string list;
  for (const Finding& finding : find_secrets(path, content)) {
    list += (list.empty() ? "" : " ") + finding.rule + ":" + std::to_string(finding.line) +
            (finding.severity < Severity::high ? "?" : "");
  }
  return list;
}

inline std::string widened(std::u32string_view text, int width, bool big_endian) {
  std::string bytes;
  for (const char32_t c : text) {
    for (int index = 0; index < width; ++index) {
      bytes += static_cast<char>(c >> 8 * (big_endian ? width - 1 - index : index));
    }
  }
  return bytes;
}

inline std::u32string code_points(std::string_view ascii) {
  return {ascii.begin(), ascii.end()};
}

}  // namespace gated::samples
