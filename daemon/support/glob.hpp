#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace gated {

// Matches the whole text. `*`, `?` and `[...]` stop at a slash; `**` as a whole segment does not.
bool glob_matches(std::string_view pattern, std::string_view text);

// The text as a pattern that matches only itself.
std::string glob_escaped(std::string_view text);

// The files that a shell in `folder` would put in a pattern's place, sorted; none if none match.
std::vector<std::string> expand_glob(const std::string& pattern,
                                     const std::filesystem::path& folder);

// Patterns with .gitignore's meaning: one without a slash matches at any depth, a folder covers
// what is in it, `!` takes back, and the last match decides.
class PathPatterns {
 public:
  PathPatterns() = default;
  explicit PathPatterns(const std::vector<std::string>& patterns);

  // Adds the lines of an ignore file that lies in `folder` ("" for the root).
  void add_lines(std::string_view text, std::string_view folder = "");
  bool matches(std::string_view path) const;
  bool empty() const { return patterns_.empty(); }

 private:
  struct Pattern {
    std::string glob;
    bool negated = false;
    bool folders_only = false;
  };

  void add(std::string_view line, std::string_view folder);
  bool decides_match(std::string_view path, bool is_folder) const;

  std::vector<Pattern> patterns_;
};

}  // namespace gated
