#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "support/glob.hpp"

namespace re2 {
class RE2;
}

// The patterns that guards are set with. Each is checked and prepared when it is made, which throws
// std::invalid_argument with the fault. Most texts are turned away by one substring search.
namespace gated::policy {

// `*.{c,h}` gives `*.c` and `*.h`.
std::vector<std::string> expanded_globs(const std::vector<std::string>& globs);

// An RE2 pattern, which may match anywhere in a text. `^` and `$` match at each line.
class Regex {
 public:
  explicit Regex(const std::string& source);

  bool found_in(std::string_view text) const;
  const std::string& source() const { return source_; }

 private:
  std::string source_;
  std::shared_ptr<const re2::RE2> compiled_;
};

// Globs for one whole word, such as a program's name or an argument; `*` matches a slash too.
class WordGlobs {
 public:
  WordGlobs() = default;
  explicit WordGlobs(const std::vector<std::string>& globs);

  bool matches(std::string_view word) const;
  bool empty() const { return globs_.empty(); }

 private:
  struct Glob {
    std::string text;
    std::string literal;  // a part that every match holds
  };

  std::vector<Glob> globs_;
};

// Globs for files, with .gitignore's meaning below the repository's root. One that starts with `/`
// or `~/` also matches from the root of the file system or from the home folder.
class PathGlobs {
 public:
  PathGlobs() = default;
  explicit PathGlobs(const std::vector<std::string>& globs);

  // `file` is absolute and normal. `root` is canonical, or empty outside a repository.
  bool matches(const std::filesystem::path& file, const std::filesystem::path& root,
               std::string_view home) const;
  bool empty() const { return literals_.empty(); }

 private:
  std::vector<std::string> literals_;  // every match holds one of them
  PathPatterns all_;
  PathPatterns absolute_;
};

}  // namespace gated::policy
