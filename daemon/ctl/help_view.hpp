#pragma once

#include <string>

#include "ctl/terminal.hpp"

namespace gated::ctl {

// Such as `--base REV`, or `PACK...`.
std::string usage_of(const Option& option);
// Its help, with its choices.
std::string description_of(const Option& option);

// These take a topic of command_guide.hpp.
std::string usage_line(const std::string& topic);
std::string help_text(const Screen& screen, const std::string& topic);

}  // namespace gated::ctl
