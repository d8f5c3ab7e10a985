#pragma once

#include <string_view>

#include "scanners/semgrep/flow/outline.hpp"

// What the text of a function or a file shows at a glance.
namespace gated::scanners::flow {

bool throws(const Outline& file, const Function& function);
// It can throw, or return an error or nothing.
bool refuses(const Outline& file, const Function& function);

// It calls nothing that could make a value safe without semgrep seeing a test.
bool is_plain(const Outline& file, const Function& function);

// All that it returns stands after `return`, and none of it goes to a callback.
bool returns_plainly(const Outline& file, const Function& function);

bool reads_program_input(const Outline& file, const Function& function);

bool stands_in_condition(const Outline& file, const Call& call);

// Whether the name is used other than to call, define, import or export it.
bool uses_as_value(const Outline& file, std::string_view name);

}  // namespace gated::scanners::flow
