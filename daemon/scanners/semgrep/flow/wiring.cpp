#include "scanners/semgrep/flow/wiring.hpp"

#include <algorithm>

#include "scanners/semgrep/flow/outcome.hpp"
#include "scanners/semgrep/flow/strictness.hpp"
#include "support/text.hpp"

namespace gated::scanners::flow {
namespace {

constexpr int longest_route_head = 12;  // in lines

// Its decorators and parameters, and the lines that make it a route's handler or add middleware.
std::vector<std::string_view> wiring_of(const Definition& handler, int line) {
  static const NamedPattern callback(R"(=>|\bfunc(?:tion)?\b)");
  static const NamedPattern route(R"(^.*["'`]\^?/.*)");
  static const NamedPattern group(R"(\.(?:Group|Use|use|With)\(.*)");
  const Function& function = *handler.function;
  const Source& source = handler.file->source;
  int first = function.line;
  while (first > 1 && trim(source.code(first - 1, first - 1)).starts_with('@')) --first;
  int last = std::max(function.line, function.head_end);
  while (function.name.empty() && last < std::min(line, first + longest_route_head) &&
         !callback.is_in(source.code(last, last)))
    ++last;
  std::vector<std::string_view> lines = split(source.text(first, last), '\n');
  for (const std::string_view text : group.texts_in(source.text())) lines.push_back(text);
  if (function.name.empty()) return lines;
  for (const std::string_view text : route.texts_in(source.text())) {
    const int at = source.line_of(text);
    const std::string_view code = source.code(at, at);
    if (!function.holds(at) && (has_word(code, function.name) ||
                                (!function.owner.empty() && has_word(code, function.owner))))
      lines.push_back(text);
  }
  return lines;
}

// With no key, a pattern that has no name.
bool has_route_pattern(std::string_view text, std::string_view key) {
  static const NamedPattern pattern(
      R"re((?:[{<:](?P<name>\w+)[:>(<]|/\()\(?(?:\[[^^\]]+\]|\\\\?[dw]|\w+\|\w|int\b|guid\b))re");
  return std::ranges::any_of(
      pattern.all_in(text), [&](const NamedPattern::Match& match) { return match["name"] == key; });
}

// A group of routes may have the pattern, or a hook for each route with that placeholder the test.
bool is_checked_for_all_routes(const Source& source, std::string_view key, std::string_view rule) {
  static const NamedPattern placeholder(R"re(/(?:\{(?P<name>\w+)\}|:(?P<short>\w+)[/"'`]))re");
  static const NamedPattern hook(R"re(\.param\(["'](?P<name>\w+))re");
  const auto is_its = [&](const NamedPattern::Match& match) {
    return match["name"] == key || match["short"] == key;
  };
  if (has_route_pattern(source.text(), key) &&
      std::ranges::none_of(placeholder.all_in(source.text()), is_its))
    return true;
  return std::ranges::any_of(hook.all_in(source.text()), [&](const NamedPattern::Match& match) {
    const int line = source.line_of(match.whole());
    return is_its(match) &&
           has_strict_clause(source.text(line, source.end_of_block(line, line)), rule);
  });
}

bool names_strict_wrapper(const Definition& handler, std::string_view line, std::string_view key,
                          std::string_view rule, Inquiry& inquiry) {
  for (const Outline* file : inquiry.resolver().in_view_of(*handler.file)) {
    for (const Function& wrapper : file->functions) {
      const bool is_pipe = wrapper.name == "transform";
      const std::string& name = is_pipe ? wrapper.owner : wrapper.name;
      if (name.empty() || !has_word(line, name) || &wrapper == handler.function) continue;
      // Most middleware checks who is calling, and says nothing of this value.
      const bool is_about_key = has_word(file->text_of(wrapper), key) ||
                                (has_word(line, key) && (is_pipe || contains(line, name + "(")));
      if (is_about_key && has_exit(file->source.code(wrapper.line, wrapper.end_line)) &&
          is_strict({file, &wrapper}, 0, rule, inquiry))
        return true;
    }
  }
  return false;
}

}  // namespace

bool is_checked_before(const Definition& handler, int line, const Value& value,
                       std::string_view rule, Inquiry& inquiry) {
  const std::string_view key = value.words.back();
  const auto checks = [&](std::string_view text) {
    return has_route_pattern(text, key) ||
           (value.words.size() == 1 && has_route_pattern(text, "")) ||
           (has_word(text, key) && contains(text, "@") && has_strict_clause(text, rule)) ||
           names_strict_wrapper(handler, text, key, rule, inquiry);
  };
  return std::ranges::any_of(wiring_of(handler, line), checks) ||
         (value.words.size() > 1 && is_checked_for_all_routes(handler.file->source, key, rule));
}

}  // namespace gated::scanners::flow
