#pragma once

#include <string>

#include "findings/report.hpp"
#include "policy/settings.hpp"

// What the gate says. Each refusal names a way on.
namespace gated::gate {

enum class Checkpoint { agent, git };

// For a push that is denied, blocked or inconclusive.
std::string stop_text(const findings::Report& report, const policy::PushSettings& settings,
                      Checkpoint checkpoint, const std::string& store_problem = "");

// What marks a push that goes although a scan failed. Both are empty if there is nothing to tag
// yet.
struct UnverifiedTag {
  std::string name;
  std::string error;  // why it could not be made
};

// For a push that goes; empty if there is nothing to say.
std::string advisory_text(const findings::Report& report, const UnverifiedTag& tag);

// What a second opinion said of a finding that still blocks; empty if none was asked for.
std::string verification_text(const findings::Report& report,
                              const findings::JudgedFinding& judged);

std::string missing_scanners_text(const findings::Report& report);
// At the deadline: *pending*, or *inconclusive* if no daemon is there to go on.
std::string late_text(bool scans_go_on);
std::string own_command_text(const std::string& why, bool by_jj = false);
std::string name_the_folder_text();
std::string person_only_text(const std::string& command);

}  // namespace gated::gate
