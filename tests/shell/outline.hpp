#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "shell/script.hpp"

namespace gated::shell {

// Reads a line that starts in /w, with /home as HOME.
Script read_at_work(std::string_view line);

// The commands, joined by "; ". A word that is not known is in <>, with * if it splits; one that is
// empty or has blanks is in []; a folder other than /w comes first, as in "/tmp: ls" or "?: ls".
std::string outline(const Script& script);

using Outlines = std::initializer_list<std::pair<std::string_view, std::string_view>>;
// Each line must be read without error and have the outline beside it.
void check_outlines(Outlines cases);

}  // namespace gated::shell
