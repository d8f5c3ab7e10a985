#pragma once

#include "shell/unknown_values.hpp"

namespace gated::shell {

// Gathers the pieces of expanded words into fields.
class FieldBuilder {
 public:
  // Without `splitting` all goes into one field, as in an assignment.
  FieldBuilder(Fields& fields, Budget& budget, bool splitting)
      : fields_(fields), budget_(budget), splitting_(splitting) {}

  bool splitting() const { return splitting_; }

  void add_quoted(std::string_view text);
  // Unquoted text of the line itself: it may be a pattern, but is not split.
  void add_bare(std::string_view text);
  // An unquoted expansion, split at any of `blanks`.
  void add_split(std::string_view text, std::string_view blanks);
  // An item of "$@", which may itself stand for several.
  void add_field(const Field& field);
  void end_field();

 private:
  void add(std::string_view text, std::string_view pattern);

  Fields& fields_;
  Budget& budget_;
  bool splitting_;
  bool started_ = false;
  bool in_brackets_ = false;
};

// The one field that `fields` are when joined by spaces.
std::string joined(const Fields& fields, std::size_t from = 0);

// ${value#pattern} and its three relatives. Nothing unless the pattern has at most one `*`.
std::optional<std::string> trimmed(std::string_view value, std::string_view operation,
                                   std::string_view pattern);

}  // namespace gated::shell
