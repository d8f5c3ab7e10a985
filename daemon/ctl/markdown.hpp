#pragma once

#include <string>
#include <string_view>

#include "support/json.hpp"

namespace gated::ctl {

// Untrusted text on one line, in which GitHub's Markdown finds no markup, link or mention.
std::string markdown_text(std::string_view text);

// A check's result as the summary of a pull request's check.
std::string to_markdown(const json::value& check_result);

}  // namespace gated::ctl
