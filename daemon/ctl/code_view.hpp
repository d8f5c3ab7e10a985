#pragma once

#include "ctl/terminal.hpp"

namespace gated::ctl {

// The line that says where the code below it stands.
void print_place(const std::string& location, const std::string& remark);

// Numbered lines, each {"line", "text"}. Those from `first` to `last` are marked.
void print_code(const json::array& lines, std::int64_t first, std::int64_t last, Style mark);

}  // namespace gated::ctl
