#include "scanners/semgrep/flow/sketch.hpp"

#include <algorithm>

#include "scanners/semgrep/flow/values.hpp"
#include "support/ascii.hpp"
#include "support/text.hpp"

namespace gated::scanners::flow {
namespace {

constexpr int last_parameter_bit = 61;
constexpr int longest_decoration = 12;  // in lines
constexpr int longest_statement = 80;   // in lines
// Longer code may hold any name. Reading it for each of its calls would take quadratic time.
constexpr std::size_t longest_read = 3000;

constexpr std::string_view no_variables =
    "const let var final if else for in of as self this new await async func function lambda "
    "return string number any int str err error";

// Lines that give names a value without `=`.
struct Shapes {
  NamedPattern binding{R"(\([^()]*\)\s*(?::[^=]*)?[=-]>|\w+\s*[=-]>|\bfunc(?:tion)?\s*\([^()]*\))"
                       R"(|\blambda[^:]*:|\bfor\b.*?(?:\b(?:in|of)\b|:)|\bas \w+:|[(, ]&\w+)"
                       R"(|(?:Bind|Decode|Unmarshal|Parser)\w*\([^()]*\))"
                       R"(|\w+\.(?i:append|push|add|put|write|set|insert|extend|update|unshift))"};
  // What is looked up with a value is not that value.
  NamedPattern lookup{
      R"(\A\s*(?:await\s+)?(?P<on>\w[\w.]*)\.)"
      R"((?i:find\w*|\w+_?by_?\w+|create|count|save|query|execute|filter|select)\()"};
  NamedPattern returning{R"(\breturn\b|\A[^\n{]*=>\s*[^\s{]|\bresolve\()"};
};

const Shapes& shapes() {
  static const Shapes compiled;
  return compiled;
}

bool has_line_in(const std::vector<int>& lines, int first, int last) {
  const auto next = std::ranges::lower_bound(lines, first);
  return next != lines.end() && *next <= last;
}

std::vector<std::string_view> arguments_of(const Outline& file, const Call& call) {
  return bracketed(file.source.code(), call.open, false).items;
}

}  // namespace

Origins origin_of(const Function& function, const Parameter& parameter) {
  return Origins{1} << std::min<std::ptrdiff_t>(&parameter - function.parameters.data(),
                                                last_parameter_bit);
}

bool may_be_getter(const Outline& file, const Call& call) {
  const bool is_own = call.kind == Call::Kind::plain ||
                      is_one_of(call.receiver, {"self", "this"}) ||
                      file.imports.contains(call.receiver);
  if (!is_own || !call.has_arguments) return is_own;
  return std::ranges::any_of(arguments_of(file, call), [](std::string_view item) {
    return is_listed(item, "req request r c ctx context event") || item.starts_with('"') ||
           item.starts_with('\'');
  });
}

Sketch::Sketch(const Outline& file, const Function& function) : file_(file), function_(function) {
  for (const Call& call : file.calls_in(function)) {
    if (call.kind != Call::Kind::render && may_be_getter(file, call))
      getter_lines_.push_back(call.line);
  }
  read_head();
  // Twice, for a loop or a callback that uses a name before the line that sets it.
  for (int round = 0; round < 2; ++round) {
    for (int line = function.line; line <= function.end_line; ++line) read_line(line);
  }
  for (const auto& [rule, pattern] : file.signs->sinks) {
    for (const std::string_view sign : pattern.texts_in(file.text_of(function))) {
      if (file.signs->no_sink.is_in(sign)) continue;
      sinks_[rule] |= at_sink(file.source.line_of(trim(sign)));
    }
  }
  for (const Call& call : file.calls_in(function)) given_.push_back(in_arguments(call));
}

Origins Sketch::at_sink(int line) const {
  if (file_.language == Language::page_template) return from_parameters;
  const Source& source = file_.source;
  const bool continues = line > function_.line && trim(source.code(line, line)).starts_with('.');
  return in(source.code(continues ? line - 1 : line, source.end_of_block(line, line)));
}

void Sketch::read_head() {
  const Source& source = file_.source;
  const auto may_be_decorator = [&](int line) {
    const Function* holder = file_.function_at(line);
    return !trim(source.code(line, line)).empty() &&
           (holder == nullptr || holder->name.empty() || holder->holds(function_.line));
  };
  int first = function_.line;
  while (first > std::max(1, function_.line - longest_decoration) && may_be_decorator(first - 1))
    --first;
  const bool is_handler =
      has_line_in(file_.request_lines, first, std::max(function_.line, function_.head_end)) ||
      file_.has_only_handlers;
  for (const Parameter& parameter : function_.parameters) {
    names_[parameter.name] = origin_of(function_, parameter) | (is_handler ? from_request : 0);
    anywhere_ |= names_[parameter.name];
  }
  if (is_handler && file_.language == Language::python && function_.parameters.empty())
    names_["self"] = from_request;
}

void Sketch::read_line(int line) {
  const Source& source = file_.source;
  const std::string_view own = source.code(line, line);
  if (trim(own).empty()) return;
  const auto rest_from = [&](std::size_t at) {
    return source.code(line, std::min(source.end_of_block(line, line), line + longest_statement))
        .substr(at);
  };
  if (const std::size_t equals = assignment_in(own); equals != own.npos) {
    give(own.substr(0, equals), in_value(rest_from(equals + 1)));
  }
  for (const std::string_view names : shapes().binding.texts_in(own)) {
    // A callback may be handed what an earlier line of its statement names.
    const bool is_handler =
        function_.name.empty() && has_line_in(file_.request_lines, function_.line, line);
    const Origins before = line > function_.line && trim(own).starts_with('.')
                               ? in(source.code(line - 1, line - 1))
                               : 0;
    const bool is_open = trim(own).ends_with('(');
    give(names, in(is_open ? rest_from(0) : own) | before | (is_handler ? from_request : 0));
  }
  for (const std::string_view sign : shapes().returning.texts_in(own)) {
    const std::size_t end = sign.data() - own.data() + sign.size();
    returned_ |= in_value(rest_from(sign == "return" ? end : end - 1));
  }
}

void Sketch::give(std::string_view code, Origins origins) {
  if (origins == 0) return;
  anywhere_ |= origins;
  for (const std::string_view word : words_in(code)) {
    const bool is_member =
        word.data() != code.data() && word.data()[-1] == '.' && !contains(code, "...");
    if (!is_member && !is_ascii_upper(word[0]) && !is_listed(word, no_variables))
      names_[word] |= origins;
  }
}

Origins Sketch::in(std::string_view code) const {
  if (code.empty()) return 0;
  const int first = file_.source.line_of(code);
  const int last = file_.source.line_of(code.substr(code.size() - 1));
  Origins origins = (has_line_in(file_.request_lines, first, last) ? from_request : 0) |
                    (has_line_in(getter_lines_, first, last) ? from_getter : 0);
  if (code.size() > longest_read) return origins | anywhere_;
  // A string may have names inside it.
  const std::string_view text = file_.source.text_of(code);
  const bool has_fields = contains(text, "{") && text != code;
  for (const std::string_view word : words_in(has_fields ? text : code)) {
    const auto known = names_.find(word);
    if (known != names_.end()) origins |= known->second;
  }
  return origins;
}

Origins Sketch::in_value(std::string_view code) const {
  for (const NamedPattern::Match& match : shapes().lookup.all_in(code)) {
    const std::vector<std::string_view> words = words_in(match["on"]);
    const bool is_data = std::ranges::any_of(words, [&](std::string_view word) {
      return is_listed(word, "req request ctx c r") ||
             (word != "self" && names_.contains(word) && !is_listed(word, "db conn session"));
    });
    if (!is_data) return 0;
  }
  return in(code);
}

Origins Sketch::given_to(const Call& call) const {
  return given_.at(&call - file_.calls_in(function_).data());
}

Origins Sketch::in_arguments(const Call& call) const {
  if (!call.has_arguments) return 0;
  // A template's variables may be gathered anywhere.
  if (call.kind == Call::Kind::render)
    return in(file_.source.code(function_.line, function_.end_line));
  const std::vector<std::string_view> items = arguments_of(file_, call);
  // No items are seen in a string's field, or in a very long list.
  if (items.empty()) {
    return in(file_.source.code(call.line, file_.source.end_of_block(call.line, call.line)));
  }
  Origins origins = 0;
  for (const std::string_view item : items) origins |= in(item);
  return origins;
}

Origins Sketch::given_to(const Call& call, const Parameter& parameter) const {
  const std::vector<std::string_view> items = arguments_of(file_, call);
  if (items.empty() || call.spreads || parameter.is_rest) return given_to(call);
  Origins origins = 0;
  for (int position = 0; const std::string_view item : items) {
    const std::size_t equals = file_.language == Language::python ? assignment_in(item) : item.npos;
    const bool has_keyword = equals != item.npos && word_before(item, equals).size() == equals;
    if (has_keyword && item.substr(0, equals) == parameter.name) origins |= in(item.substr(equals));
    if (position++ == parameter.position && !has_keyword) origins |= in(item);
  }
  return origins;
}

}  // namespace gated::scanners::flow
