#pragma once

#include <span>
#include <string>

#include "scanners/semgrep/flow/facts.hpp"

// What the declarations in view of a file say of an object's fields.
namespace gated::scanners::flow {

using View = std::span<const Outline* const>;

// Java's `getName()` reads the field `name`.
std::string as_field(const std::string& read);

// It is declared as a number, a choice or text of a fixed form, and nowhere as free text.
bool holds_no_text(const std::string& field, View view);

// A declaration lists its values, which may or may not be enforced.
bool looks_like_a_choice(std::string_view field, View view);

// Those that the function names, if another file in view declares them so.
Names fixed_fields_in(const Outline& file, const Function& function, View view);

}  // namespace gated::scanners::flow
