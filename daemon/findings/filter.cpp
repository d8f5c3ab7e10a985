#include "findings/filter.hpp"

#include <fmt/format.h>

#include "policy/section.hpp"
#include "secrets/redact.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::findings {
namespace {

store::Status state_from(std::string_view word) {
  const std::string name = replace_all(lowercase(trim(word)), "-", "_");
  std::vector<std::string> choices;
  for (int number = 0; number <= static_cast<int>(store::Status::sighted); ++number) {
    const auto status = static_cast<store::Status>(number);
    if (choices.emplace_back(name_of(status)) == name) return status;
  }
  throw Error("usage", fmt::format("--state: there is no state `{}`; the choices are {}",
                                   safe_detail(word), join(choices, ", ")));
}

}  // namespace

Severity least_severity_from(std::string_view word) {
  if (const auto severity = parse_severity(word)) return *severity;
  throw Error("usage", fmt::format("--severity: `{}` is not one of low, medium, high and critical; "
                                   "give the least that you want listed",
                                   safe_detail(word)));
}

std::set<store::Status> states_from(const std::vector<std::string>& words) {
  std::set<store::Status> states;
  for (const std::string& word : words) {
    const std::string list = word + ",";
    for (const std::string_view name : split(list, ',')) states.insert(state_from(name));
  }
  return states;
}

PathPatterns picked_paths(const std::vector<std::string>& words, const fs::path& cwd,
                          const fs::path& root) {
  std::vector<std::string> patterns;
  // Brackets are common in the names of routes, so a word also stands for itself.
  const auto add = [&](const std::string& pattern) {
    patterns.push_back(pattern);
    patterns.push_back(glob_escaped(pattern));
  };
  for (const std::string& word : words) {
    if (trim(word).empty())
      throw Error("usage", "--path needs a file, a folder or a pattern, such as src/ or '*.py'");
    const std::string first = fs::path(word).begin()->string();
    if (!is_one_of(first, {".", ".."})) add(word.starts_with('!') ? "**/" + word : word);
    std::error_code error;
    const fs::path place = fs::weakly_canonical(cwd / word, error);
    if (error) continue;
    const std::string within = place.lexically_relative(root).string();
    if (!policy::leads_outside(root.lexically_relative(place).string())) {
      if (is_one_of(first, {".", "..", "/"})) patterns.emplace_back("*");
    } else if (!policy::leads_outside(within)) {
      add("/" + within);
    }
  }
  return PathPatterns(patterns);
}

}  // namespace gated::findings
