#include "scanners/semgrep/flow/outcome.hpp"

#include <algorithm>

#include "scanners/semgrep/flow/habits.hpp"
#include "support/text.hpp"

namespace gated::scanners::flow {
namespace {

constexpr int longest_try = 8;  // in lines, up to the call

// Of a statement, with the `else` or `except` that Python writes as statements of their own.
int end_of_branches(const Source& source, int line) {
  static const NamedPattern branch(R"(\s*(?:else|elif|except|catch)\b)");
  int end = source.end_of_block(line, line);
  while (end < source.line_count() && branch.starts(source.code(end + 1, end + 1)))
    end = source.end_of_block(end + 1, end + 1);
  return end;
}

bool sets_a_name(std::string_view code) {
  static const NamedPattern pattern(R"((?:^\s*|[):{] )[\w.\[\]"' ,]+ = )");
  return pattern.is_in(code);
}

bool says_yes_to_good_values(const Definition& helper) {
  static const NamedPattern name(R"((?i)\A_?(?:is_?(?:valid|safe|allowed|known)|exists))");
  static const NamedPattern answer(
      R"((?:\breturn|=>) (?:\w+\.is[a-z]+\(\)|\w+ in \w+|\w+\.(?:has|includes)\(\w+\)|/\^.*\.test\(\w+\));?\s*$)");
  return name.is_in(helper.function->name) || answer.is_in(helper.file->text_of(*helper.function));
}

bool condition_keeps_from(const Source& source, const Call& call, const Definition& helper,
                          int line) {
  static const NamedPattern statement(R"(\s*(?:\} else )?(?:el)?if\b)");
  static const NamedPattern negation(R"(!|\b(?:not|[fF]alse|None|null|else)\b)");
  const int end = end_of_branches(source, call.line);
  if (!statement.starts(source.code(call.line, call.line)) || line <= end) return true;
  const std::string_view code = source.code(call.line, end);
  return sets_a_name(code) ||
         (has_exit(code) && (negation.is_in(code) || !says_yes_to_good_values(helper)));
}

bool is_swallowed(const Source& source, const Call& call, int line) {
  static const NamedPattern start(R"(\s*try\b)");
  for (int first = call.line; first >= std::max(1, call.line - longest_try); --first) {
    if (!start.starts(source.code(first, first))) continue;
    const int end = end_of_branches(source, first);
    const std::string_view rest = source.code(call.line, std::max(end, call.line));
    const std::size_t handler = std::min(rest.find("except"), rest.find("catch"));
    return end < line && handler != rest.npos && !has_exit(rest.substr(handler)) &&
           !sets_a_name(rest.substr(handler));
  }
  return false;
}

}  // namespace

bool has_exit(std::string_view code) {
  static const NamedPattern pattern(
      R"(\b(?:return|throw|raise|continue|break|goto|assert)\b|(?i:abort|panic|exit|fatal|fail|reject|deny|notFound|\bredirect)\w*\()");
  return pattern.is_in(code);
}

std::vector<std::string_view> reasons_to_leave(const Source& source, int guard, int line) {
  static const NamedPattern statement(R"(\s*if\b)");
  static const NamedPattern joint(R"( \|\| | or )");
  static const NamedPattern both(R"( && | and )");
  const auto indent = [&](int at) { return source.code(at, at).find_first_not_of(" \t"); };
  std::string_view rest = source.code(guard, guard);
  const int end = source.end_of_block(guard, guard);
  if (!statement.starts(rest) || both.is_in(rest) || line <= end ||
      !has_exit(source.code(guard, end)))
    return {};
  // A guard in a branch of its own may be passed by.
  for (int at = end + 1; at <= line; ++at) {
    if (source.starts_statement(at) && indent(at) < indent(guard)) return {};
  }
  std::vector<std::string_view> clauses;
  for (const std::string_view found : joint.texts_in(rest)) {
    clauses.push_back(rest.substr(0, found.data() - rest.data()));
    rest.remove_prefix(clauses.back().size() + found.size());
  }
  clauses.push_back(rest);
  return clauses;
}

bool keeps_from(const Outline& file, const Call& call, const Definition& helper, int line) {
  if (stands_in_condition(file, call) && condition_keeps_from(file.source, call, helper, line))
    return true;
  if (throws(*helper.file, *helper.function)) return !is_swallowed(file.source, call, line);
  // Otherwise its answer must be kept, to be tested later.
  const bool stands_alone =
      file.source.code(call.line, call.line).find_first_of("=|&!") == std::string_view::npos;
  return !stands_in_condition(file, call) && !stands_alone &&
         (refuses(*helper.file, *helper.function) || call.name.starts_with("is"));
}

}  // namespace gated::scanners::flow
