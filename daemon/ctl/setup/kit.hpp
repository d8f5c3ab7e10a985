#pragma once

#include <string>
#include <vector>

#include "ctl/setup/agents.hpp"
#include "ctl/setup/plan.hpp"

// The Secure TDD kit: one rule and the skills that a denial refers to.
namespace gated::ctl {

struct KitFile {
  fs::path path;
  std::string content;
};

// Those in .agents/, then the copies for hosts that look elsewhere.
std::vector<KitFile> kit_files(const InstallContext& context, Scope scope,
                               const std::vector<const Agent*>& hosts);

// What is wrong with the front matter of a rule or skill, if anything.
std::optional<std::string> front_matter_problem(const fs::path& path, std::string_view content);

bool has_kit(const InstallContext& context, Scope scope);

// A host that already has the bash gate's rule, which its user may have added to, gets no second.
void install_kit(Plan& plan, const std::vector<const Agent*>& hosts);
void uninstall_kit(Plan& plan);

}  // namespace gated::ctl
