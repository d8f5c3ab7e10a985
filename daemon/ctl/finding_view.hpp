#pragma once

#include "ctl/terminal.hpp"

// One finding and its history, as text for a terminal.
namespace gated::ctl {

std::string location_of(const json::value& finding);
Cell status_cell(const json::value& finding);
std::string describe_waiver(const json::value& waiver);

// The input that shows the flaw, and the fix, where it has them.
void print_advice(const json::value& finding);
void print_audit_records(const json::array& records);
void print_finding(const json::value& shown);

}  // namespace gated::ctl
