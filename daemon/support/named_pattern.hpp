#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace gated {

// An RE2 pattern over bytes, read by its named groups, in which `^` and `$` hold at each line. An
// empty one matches nothing. Thread-safe.
class NamedPattern {
 public:
  class Match {
   public:
    std::string_view whole() const { return groups_.front(); }
    // Empty if the pattern lacks the group, or it took no part.
    std::string_view operator[](const std::string& name) const;

   private:
    friend NamedPattern;

    const std::map<std::string, int>* names_ = nullptr;
    std::vector<std::string_view> groups_;
  };

  // Throws std::logic_error if it is no pattern.
  explicit NamedPattern(std::string_view source);

  bool is_in(std::string_view text) const;
  bool starts(std::string_view text) const;
  // The matches refer to the text and to the pattern.
  std::vector<Match> all_in(std::string_view text) const;
  // The same without the groups, which is several times faster.
  std::vector<std::string_view> texts_in(std::string_view text) const;

 private:
  struct Compiled;

  std::shared_ptr<const Compiled> compiled_;
};

}  // namespace gated
