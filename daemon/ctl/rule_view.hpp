#pragma once

#include <string>

#include "support/json.hpp"

// Rules and their sources, as text for a terminal.
namespace gated::ctl {

std::string short_digest(const std::string& digest);

void print_rule_sources(const json::value& listing);
void print_rule_list(const json::value& listing);
void print_rule(const json::value& shown);

}  // namespace gated::ctl
