#include "guards/final_message.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "secrets/redact.hpp"
#include "support/json.hpp"
#include "support/text.hpp"

namespace gated::guards {
namespace {

using policy::FinalMessageRule;

struct FencedBlock {
  std::string_view label;  // what follows the opening fence
  std::string body;
};

std::vector<FencedBlock> fenced_blocks(std::string_view message) {
  std::vector<FencedBlock> blocks;
  std::string_view open;
  for (const std::string_view raw_line : split(message, '\n')) {
    const std::string_view line = trim(raw_line);
    const bool is_fence = line.starts_with("```") || line.starts_with("~~~");
    const std::string_view fence = is_fence ? line.substr(0, line.find_first_not_of(line[0])) : "";
    const std::string_view label = trim(line.substr(fence.size()));
    if (open.empty()) {
      if (!is_fence || contains(label, "`")) continue;
      open = fence;
      blocks.push_back({label});
    } else if (fence.starts_with(open) && label.empty()) {
      open = {};
    } else {
      blocks.back().body.append(raw_line).append("\n");
    }
  }
  return blocks;
}

// As ```verdict, ```json verdict or ```json:verdict.
bool is_labelled(const FencedBlock& block, std::string_view name) {
  std::string_view label = block.label;
  if (label != name && label.starts_with("json") && label.find_first_of(" :") == 4) {
    label = trim(label.substr(5));
  }
  return label.substr(0, label.find(' ')) == name;
}

std::string fault_in_block(std::string_view message, const FinalMessageRule& rule) {
  const std::vector<FencedBlock> blocks = fenced_blocks(message);
  // The last one counts: some hosts send the earlier tries of the turn as well.
  const auto block = std::find_if(blocks.rbegin(), blocks.rend(), [&](const FencedBlock& one) {
    return is_labelled(one, rule.block);
  });
  if (block == blocks.rend()) {
    return fmt::format("It has no fenced block that opens with ```{} and holds a JSON object{}.",
                       rule.block,
                       rule.keys.empty() ? "" : " with the keys " + join(rule.keys, ", "));
  }
  std::string problem;
  const std::optional<json::value> content = parse_json(block->body, &problem);
  if (!content) {
    return fmt::format("Its `{}` block is not valid JSON: {}.", rule.block, safe_detail(problem));
  }
  if (!content->is_object()) return fmt::format("Its `{}` block is not a JSON object.", rule.block);
  std::vector<std::string> missing = rule.keys;
  std::erase_if(missing, [&](const std::string& key) {
    return content->get_object().contains(key) || find_at(*content, key) != nullptr;
  });
  if (missing.empty()) return {};
  return fmt::format("Its `{}` block lacks the key(s) {}.", rule.block, join(missing, ", "));
}

std::vector<std::string> faults_under(const FinalMessageRule& rule, std::string_view message) {
  std::vector<std::string> faults;
  if (rule.pattern && !rule.pattern->found_in(message)) {
    faults.push_back(
        fmt::format("Nothing in it matches the pattern `{}`.", rule.pattern->source()));
  }
  if (!rule.block.empty()) faults.push_back(fault_in_block(message, rule));
  std::erase(faults, "");
  if (!faults.empty() && !rule.hint.empty()) faults.push_back(rule.hint);
  return faults;
}

}  // namespace

std::string correction_for(std::string_view message, bool is_subagent,
                           const std::vector<FinalMessageRule>& rules) {
  std::string faults;
  for (const FinalMessageRule& rule : rules) {
    if (!(is_subagent ? rule.for_subagents : rule.for_agent)) continue;
    const std::vector<std::string> found = faults_under(rule, message);
    if (!found.empty()) faults += "\n- " + printable(join(found, " "));
  }
  if (faults.empty()) return {};
  return "Your final message does not have the required form. Send it again, corrected." + faults;
}

}  // namespace gated::guards
