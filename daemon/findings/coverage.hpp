#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

// Names the source files that no code scanner read.
namespace gated::findings {

// By the file's name. Empty for what is not source, such as documents, data and images.
std::string_view source_language_of(std::string_view path);

struct UncoveredLanguage {
  std::string language;
  std::vector<std::string> files;  // redacted
  std::string_view remedy;

  bool operator==(const UncoveredLanguage&) const = default;
};

inline constexpr std::string_view way_to_cover =
    "To cover them, a person can add semgrep rules for the language: a pack, with `gatectl rules "
    "add`, or files of their own in semgrep.rules.";
inline constexpr std::string_view way_to_scan = "To cover them, a person can install semgrep.";

// From ScanResults::code_read, in the order of the languages' names.
std::vector<UncoveredLanguage> uncovered_languages(const std::map<std::string, bool>& code_read,
                                                   std::string_view remedy = way_to_cover);

}  // namespace gated::findings
