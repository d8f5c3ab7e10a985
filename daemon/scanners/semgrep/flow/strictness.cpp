#include "scanners/semgrep/flow/strictness.hpp"

#include <algorithm>
#include <map>

#include "scanners/semgrep/flow/habits.hpp"
#include "support/embedded.hpp"
#include "support/text.hpp"
#include "support/yaml.hpp"

namespace gated::scanners::flow {
namespace {

constexpr int longest_check = 40;  // in lines
constexpr int deepest_strict_call = 2;

const std::map<std::string, NamedPattern>& looks() {
  static const auto compiled = [] {
    const json::value file = parse_yaml(embedded("config/flows/checks.yaml")).value_or(nullptr);
    std::map<std::string, NamedPattern> patterns;
    for (const auto& member : file.as_object())
      patterns.emplace(member.key(), "(?:" + join(texts_at(file, member.key()), ")|(?:") + ")");
    return patterns;
  }();
  return compiled;
}

// What builds a page, a query or a command may check one value and not the next.
bool builds_text(const Definition& helper) {
  static const NamedPattern built(
      R"(\breturn\b.*(?:(?: ["']|["'] \w[^"']*["']) ?\+|\+ ?["'] |\w \$?\{\w))");
  const std::string_view text = helper.file->text_of(*helper.function);
  return contains(text, "</") || (built.is_in(text) && !refuses(*helper.file, *helper.function));
}

// The line, and the definitions of the file's regexes that it uses.
std::string with_patterns(const Source& source, std::string_view line) {
  static const NamedPattern use(R"((?P<name>\w+)\.(?i:test|\w*match\w*)\()");
  static const NamedPattern constant(R"((?P<name>\w+) += (?:/|re\.|regexp\.|Pattern\.).*)");
  std::string text(line);
  for (const NamedPattern::Match& used : use.all_in(line)) {
    for (const NamedPattern::Match& match : constant.all_in(source.text())) {
      if (match["name"] == used["name"]) text += match.whole();
    }
  }
  return text;
}

bool uses_loose_pattern(const Source& source, int line) {
  const std::string text = with_patterns(source, source.text(line, line));
  return looks().at("loose").is_in(text) ||
         (looks().at("unanchored").is_in(text) && !contains(text, "fullmatch(") &&
          !contains(text, "matches("));
}

bool is_strict_at(const Definition& helper, Origins origins, std::string_view rule,
                  Inquiry& inquiry, int depth);

bool looks_strict(const Definition& helper, Origins origins, std::string_view rule,
                  Inquiry& inquiry, int depth) {
  const Function& function = *helper.function;
  const Source& source = helper.file->source;
  if (function.end_line - function.line > longest_check || builds_text(helper)) return false;
  if (rule.ends_with("-path-traversal") && refuses(*helper.file, function) &&
      looks().at("resolved-prefix").is_in(helper.file->text_of(function)))
    return true;
  const Sketch& sketch = inquiry.sketch(helper);
  for (int line = function.line; line <= function.end_line; ++line) {
    const bool has_data = origins == 0 || (sketch.in(source.code(line, line)) & origins) != 0;
    if (has_data && has_strict_clause(source.text(line, line), rule) &&
        !uses_loose_pattern(source, line))
      return true;
  }
  return depth < deepest_strict_call &&
         std::ranges::any_of(helper.file->calls_in(function), [&](const Call& call) {
           return (origins == 0 || (sketch.given_to(call) & origins) != 0) &&
                  std::ranges::any_of(inquiry.resolver().resolve(*helper.file, call).definitions,
                                      [&](const Definition& inner) {
                                        return is_strict_at(inner, from_parameters, rule, inquiry,
                                                            depth + 1);
                                      });
         });
}

bool is_strict_at(const Definition& helper, Origins origins, std::string_view rule,
                  Inquiry& inquiry, int depth) {
  const auto [known, is_new] =
      inquiry.strict_helpers().try_emplace({helper, origins, std::string(rule), depth});
  if (is_new) known->second = looks_strict(helper, origins, rule, inquiry, depth);
  return known->second;
}

}  // namespace

bool has_strict_clause(std::string_view text, std::string_view rule) {
  const auto own = looks().find(std::string(rule.substr(rule.find('-') + 1)));
  std::string clauses(text);
  for (const std::string_view joint : {" || ", " && ", " or ", " and "})
    clauses = replace_all(clauses, joint, "\nif ");
  clauses = replace_all(replace_all(clauses, ") return ", ")\nreturn "), ") throw ", ")\n");
  return std::ranges::any_of(split(clauses, '\n'), [&](std::string_view clause) {
    return (looks().at("strict").is_in(clause) ||
            (own != looks().end() && own->second.is_in(clause))) &&
           !looks().at("idle").is_in(clause);
  });
}

bool is_look_up(std::string_view clause) {
  return looks().at("look-up").is_in(clause) && !looks().at("idle").is_in(clause);
}

bool is_tight_mismatch(const Source& source, std::string_view clause) {
  return looks().at("mismatch").is_in(clause) &&
         looks().at("tight").is_in(with_patterns(source, clause));
}

bool is_strict(const Definition& helper, Origins origins, std::string_view rule, Inquiry& inquiry) {
  return is_strict_at(helper, origins, rule, inquiry, 0);
}

}  // namespace gated::scanners::flow
