#include "scanners/semgrep/flow/habits.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace gated::scanners::flow {
namespace {

constexpr std::string_view plain_calls =
    "len length isEmpty isBlank str String strip trim TrimSpace lower upper toLowerCase "
    "toUpperCase ToLower isinstance isArray abort New Errorf print log warn warning status json "
    "join Join urlparse urlsplit URL Parse Hostname split rsplit pop splitext extname Ext includes "
    "has contains Contains startswith startsWith HasPrefix endswith endsWith HasSuffix";

std::string_view code_of(const Outline& file, const Function& function) {
  return file.source.code(function.line, function.end_line);
}

}  // namespace

bool throws(const Outline& file, const Function& function) {
  static const NamedPattern pattern(R"(\b(?:throw|raise|abort|panic|assert)\b)");
  return pattern.is_in(code_of(file, function));
}

bool refuses(const Outline& file, const Function& function) {
  static const NamedPattern pattern(R"(\breturn\b[^\n]*\b(?:false|False|None|null|[eE]rr\w*)\b)");
  return throws(file, function) || pattern.is_in(code_of(file, function));
}

bool is_plain(const Outline& file, const Function& function) {
  return std::ranges::all_of(file.calls_in(function), [](const Call& call) {
    return is_listed(call.name, plain_calls) || call.name.ends_with("Error") ||
           call.name.ends_with("Exception");
  });
}

bool returns_plainly(const Outline& file, const Function& function) {
  static const NamedPattern pattern(R"(\bnew Promise\b|\byield\b|\.then\(|\breturn\s*$)");
  return function.returns && !pattern.is_in(code_of(file, function));
}

bool reads_program_input(const Outline& file, const Function& function) {
  return NamedPattern(syntax_of(file.language).program_input).is_in(code_of(file, function));
}

bool stands_in_condition(const Outline& file, const Call& call) {
  static const NamedPattern pattern(R"(\b(?:if|elif|while|assert)\b| \? )");
  return pattern.is_in(file.source.code(call.line, call.line));
}

bool uses_as_value(const Outline& file, std::string_view name) {
  static const NamedPattern declaration(
      R"(\A\s*(?:import |from |export \{|export default \w+;|__all__)"
      R"(|(?:module\.)?exports\b[.\w]* = [{\w, };]*$|\w+,?\s*$)|\brequire\()");
  const std::string_view code = file.source.code();
  return std::ranges::any_of(words_in(code), [&](std::string_view word) {
    if (word != name || code.substr(word.data() - code.data() + word.size()).starts_with('('))
      return false;
    const int line = file.source.line_of(word);
    const Function* function = file.function_at(line);
    const bool defines = function != nullptr && function->line == line && function->name == name;
    return !defines && !declaration.is_in(file.source.code(line, line));
  });
}

}  // namespace gated::scanners::flow
