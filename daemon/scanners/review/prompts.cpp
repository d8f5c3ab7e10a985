#include "scanners/review/prompts.hpp"

#include <fmt/format.h>

#include "scanners/review/diff.hpp"
#include "scanners/review/tree.hpp"
#include "secrets/redact.hpp"
#include "support/digest.hpp"
#include "support/embedded.hpp"
#include "support/text.hpp"

namespace gated::scanners::review {
namespace {

constexpr std::size_t most_leads = 20;

std::string_view prompt_file(std::string_view name, std::string_view ending) {
  return embedded(fmt::format("config/review/{}{}", name, ending));
}

}  // namespace

std::string_view name_of(Step step) {
  return step == Step::find ? "find" : "verify";
}

Block changed_file_block(const std::string& path, std::string passage) {
  return {"changed file " + shown_path(path), std::move(passage)};
}

Block neighbour_block(const std::string& path, std::string_view text) {
  return {"related file, for context only: " + shown_path(path),
          passage_around(rows_of(text, Row::Kind::same), 1, largest_file)};
}

Block context_block(std::string text) {
  return {"the project's own notes, from its published CONTEXT.md", std::move(text)};
}

Block leads_block(const std::vector<Finding>& leads) {
  Block block{"leads from pattern rules, which may be false"};
  for (const Finding& lead : std::span(leads).first(std::min(leads.size(), most_leads))) {
    block.text += fmt::format("{}:{} {}: {}\n", shown_path(lead.path), lead.line,
                              safe_detail(lead.rule), safe_detail(lead.message));
  }
  return block;
}

Block report_block(const Finding& finding) {
  Block block{
      "the report",
      fmt::format("Place: {}:{}\nKind: {}\nClaim: {}\n", shown_path(finding.path), finding.line,
                  safe_detail(finding.cwe.empty() ? finding.rule : finding.cwe),
                  safe_detail(finding.message, 600))};
  if (!finding.trigger.empty()) block.text += "Input: " + finding.trigger + "\n";
  for (const FlowStep& step : finding.steps) {
    block.text +=
        fmt::format("Step: {}:{} {}\n", shown_path(step.path), step.line, safe_detail(step.note));
  }
  return block;
}

std::string prompt_for(Step step, const std::vector<Block>& blocks, bool has_tools) {
  std::string all;
  for (const Block& block : blocks) all += block.title + block.text;
  // No text can hold its own digest, so none can close its block.
  const std::string mark = "=====" + sha256(all).substr(0, 16);
  std::string material;
  for (const Block& block : blocks) {
    if (trim(block.text).empty()) continue;
    material += fmt::format("{0} begin: {1}\n{2}{3}{0} end\n\n", mark, block.title, block.text,
                            block.text.ends_with('\n') ? "" : "\n");
  }
  std::string prompt = replace_all(prompt_file(name_of(step), ".md"), "{{mark}}", mark);
  prompt = replace_all(prompt, "{{means}}",
                       trim(prompt_file(has_tools ? "with-tools" : "without-tools", ".md")));
  // Last, so that nothing in it is taken for a placeholder.
  return replace_all(prompt, "{{material}}", trim(material));
}

std::string_view schema_for(Step step) {
  return prompt_file(name_of(step), ".schema.json");
}

std::string prompts_digest() {
  std::string all;
  for (const EmbeddedFile& file : embedded_under("config/review/")) all += file.content;
  return sha256(all);
}

}  // namespace gated::scanners::review
