#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shell/budget.hpp"

// While a line is followed, each value is a plain string in which a reference stands for any part
// that is not known: a lead byte, an index into UnknownValues, and an end byte. No shell syntax
// touches those, so it passes through variables, eval and nested shells like any other text.
namespace gated::shell {

inline constexpr char mark_lead = '\x01';  // the output of `git branch --show-current` or its like
inline constexpr char unknown_lead = '\x02';
inline constexpr char reference_end = '\x03';
// Replaces a lead byte that the line itself holds, so that no line can forge a reference.
inline constexpr std::string_view unknown_character = "\x02\x03";

inline bool is_known(std::string_view text) {
  return text.find(unknown_lead) == std::string_view::npos;
}
// Known, and without marks.
inline bool is_literal(std::string_view text) {
  return is_known(text) && text.find(mark_lead) == std::string_view::npos;
}
std::string without_lead_bytes(std::string_view text);

// One expanded word.
struct Field {
  std::string text;
  bool splits = false;
  bool glob = false;
  std::string pattern;  // the text with what was quoted escaped; empty if that is the text itself

  const std::string& as_pattern() const { return pattern.empty() ? text : pattern; }

  // It may become any number of arguments.
  bool may_be_several() const { return splits || glob; }
  // It is one argument, and exactly this text.
  bool exact() const { return !glob && is_literal(text); }
  bool operator==(const Field&) const = default;
};
using Fields = std::vector<Field>;

// Where and when the command behind a mark ran.
struct MarkOrigin {
  std::string folder;
  std::size_t index = 0;
  std::size_t git_commands_before = 0;  // leaving out those behind marks
};

struct UnknownValue {
  std::string shown;                  // how it was written, or the public mark
  std::optional<MarkOrigin> origin;   // of a mark
  std::optional<std::string> script;  // what can be read from it, if it is <( )
  std::string program;                // if it is the output of `which PROGRAM`
};

class UnknownValues {
 public:
  explicit UnknownValues(Budget& budget) : budget_(budget) {}

  // Each returns the text that stands for the new value.
  std::string add(UnknownValue unknown);
  std::string unknown(std::string_view written) { return add({.shown = show(written)}); }

  // The value that is the whole of `text`, if any. Valid until the next is added.
  const UnknownValue* only(std::string_view text) const;
  std::vector<const UnknownValue*> marks_in(std::string_view text) const;
  std::string show(std::string_view text) const;

 private:
  // Takes the reference at the start of `text`. Nothing is returned for one that has no index.
  const UnknownValue* take(std::string_view& text) const;

  Budget& budget_;
  std::vector<UnknownValue> unknowns_;
};

}  // namespace gated::shell
