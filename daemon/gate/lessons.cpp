#include "gate/lessons.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "secrets/redact.hpp"
#include "support/text.hpp"

namespace gated::gate {
namespace {

constexpr std::string_view evolution_heading = "## 4. Continuous Evolution";

// Where the section's last line of text ends, or npos if there is no such section.
std::size_t end_of_evolution_section(std::string_view context) {
  std::size_t end = std::string_view::npos;
  bool fenced = false;
  for (const std::string_view line : split(context, '\n')) {
    if (line.starts_with("```")) fenced = !fenced;
    const bool inside = end != std::string_view::npos;
    if (inside && !fenced && (line.starts_with("# ") || line.starts_with("## "))) break;
    if (inside ? !trim(line).empty() : !fenced && line.starts_with(evolution_heading)) {
      end = std::min(static_cast<std::size_t>(line.data() - context.data()) + line.size() + 1,
                     context.size());
    }
  }
  return end;
}

}  // namespace

std::string lesson_of(const Finding& finding) {
  const std::string place = finding.path.empty() ? "a commit message" : "`" + finding.path + "`";
  // Agents follow CONTEXT.md, and the code under review can steer a model's words.
  const bool is_from_model = !finding.trigger.empty();
  std::string message = is_from_model ? "A review confirmed a flaw of this kind" : finding.message;
  if (!message.ends_with('.')) message += '.';
  const std::string rule = finding.cwe.empty() || finding.cwe == finding.rule
                               ? finding.rule
                               : finding.rule + ", " + finding.cwe;
  const std::string advice =
      finding.fix_hint.empty() || is_from_model
          ? "Keep the test that proved the fix, and treat similar code alike."
          : finding.fix_hint;
  return safe_detail(fmt::format("In {} ({}): {} {}", place, rule, message, advice), 800);
}

std::string with_lessons(std::string_view context, const std::vector<store::Lesson>& lessons) {
  std::string added;
  for (const store::Lesson& lesson : lessons) {
    if (contains(context, lesson.finding_id)) continue;
    added +=
        fmt::format("- **Auto-Evolved Convention ({})**: {}\n", lesson.finding_id, lesson.text);
  }
  if (added.empty()) return std::string(context);
  std::size_t end = end_of_evolution_section(context);
  if (end == std::string_view::npos) {
    end = context.size();
    added = fmt::format("\n{}: Auto-Evolved Conventions\n\n{}", evolution_heading, added);
  } else if (!trim(split(context.substr(0, end), '\n').back()).starts_with("- ")) {
    added.insert(0, "\n");
  }
  if (end > 0 && context[end - 1] != '\n') added.insert(0, "\n");
  if (contains(context, "\r\n")) added = replace_all(added, "\n", "\r\n");
  return std::string(context).insert(end, added);
}

bool may_refuse_commits(std::string_view script) {
  bool is_ours = false;
  for (const std::string_view whole : split(script, '\n')) {
    const std::string_view line = trim(whole);
    if (line.starts_with("# >>> gated") || line.starts_with("# <<< gated")) is_ours = !is_ours;
    if (line.empty() || line.starts_with('#')) continue;
    const bool is_known = is_ours ? !contains(line, "before-gated")
                                  : contains(line, "gate-shim") || contains(line, "git-lfs") ||
                                        line.starts_with("git lfs ");
    if (!is_known) return true;
  }
  return false;
}

}  // namespace gated::gate
