#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/finding.hpp"

namespace gated::scanners::review {

enum class Step { find, verify };

std::string_view name_of(Step step);

// Text from the repository, a scanner or a model.
struct Block {
  std::string title;
  std::string text;
};

Block changed_file_block(const std::string& path, std::string passage);
Block neighbour_block(const std::string& path, std::string_view text);
Block context_block(std::string text);
Block leads_block(const std::vector<Finding>& leads);
Block report_block(const Finding& finding);

// Empty blocks are left out.
std::string prompt_for(Step step, const std::vector<Block>& blocks, bool has_tools);

// The JSON Schema of a step's answer.
std::string_view schema_for(Step step);

// Changes whenever a prompt's own words do.
std::string prompts_digest();

}  // namespace gated::scanners::review
