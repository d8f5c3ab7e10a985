#include "scanners/semgrep/flow/outline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <set>

#include "support/ascii.hpp"
#include "support/named_pattern.hpp"
#include "support/text.hpp"

namespace gated::scanners::flow {
namespace {

constexpr std::size_t longest_bracket = 4000;
constexpr std::size_t deepest_nesting = 16;

constexpr std::string_view keywords =
    "if elif for while switch catch with return function async await and or not in func "
    "synchronized typeof import require try";

std::vector<NamedPattern> compiled(const std::vector<std::string_view>& sources) {
  return {sources.begin(), sources.end()};
}

struct Patterns {
  explicit Patterns(const Syntax& syntax)
      : prose(fmt::format("{}|{}", syntax.comment, syntax.string)),
        definitions(compiled(syntax.definitions)),
        body(syntax.body.empty() ? "(?s:.)" : syntax.body),
        parameter(syntax.parameter),
        owner(syntax.owner),
        imports(compiled(syntax.imports)),
        types(compiled(syntax.types)),
        render(syntax.render) {}

  NamedPattern prose;
  std::vector<NamedPattern> definitions;
  NamedPattern body;
  NamedPattern parameter;
  NamedPattern owner;
  std::vector<NamedPattern> imports;
  std::vector<NamedPattern> types;
  NamedPattern render;
  NamedPattern imported_name{R"((?:type )?(?P<name>\w+|\*)(?:(?: as |: *)(?P<alias>\w+))?)"};
  NamedPattern member{R"([{,]\s*(?P<name>\w+))"};
  NamedPattern unpacking{R"((?P<members>\{[^{}]*\}) = (?P<name>\w+)[;\s])"};
  NamedPattern returns{R"(\breturn [^\s;]|\A[^\n{]*=>\s*[^\s{])"};
};

const Patterns& patterns_of(Language language) {
  static std::array<std::once_flag, 4> once;
  static std::array<std::optional<Patterns>, 4> table;
  const auto index = static_cast<std::size_t>(language);
  std::call_once(once.at(index), [&] { table.at(index).emplace(syntax_of(language)); });
  return table.at(index).value();
}

std::size_t digest_less_spacing(std::string_view text) {
  std::string dense;
  for (const char c : text) {
    if (!is_ascii_space(c)) dense += c;
  }
  return std::hash<std::string>()(dense);
}

class OutlineReader {
 public:
  OutlineReader(Outline& outline, std::string_view text)
      : outline_(outline),
        patterns_(patterns_of(outline.language)),
        source_(outline.source = Source(text, patterns_.prose)),
        text_(source_.text()),
        code_(source_.code()) {}

  void read() {
    read_imports();
    read_definitions();
    read_calls();
    std::ranges::stable_sort(outline_.functions, {}, &Function::line);
    read_owners();
    add_statements();
    std::vector<int> open;  // where the enclosing functions end
    for (Function& function : outline_.functions) {
      std::erase_if(open, [&](int end_line) { return end_line < function.line; });
      if (open.size() == deepest_nesting) continue;
      open.push_back(function.end_line);
      read_body(function);
    }
  }

  void read_types() {
    for (const NamedPattern& pattern : patterns_.types) {
      for (const NamedPattern::Match& match : pattern.all_in(code_)) {
        add_type(match["name"].empty() ? "default" : match["name"], match["type"]);
      }
    }
  }

  void make_parameters_plain(std::string& text) {
    read_definitions();
    for (const std::string_view item : parameter_items_) {
      const std::string plain = as_plain_parameters(item);
      if (plain != item) text.replace(item.data() - code_.data(), item.size(), plain);
    }
  }

 private:
  void read_definitions() {
    for (const NamedPattern& pattern : patterns_.definitions) {
      for (const NamedPattern::Match& match : pattern.all_in(code_)) read_definition(match);
    }
  }

  void read_imports() {
    for (const NamedPattern& pattern : patterns_.imports) {
      for (const NamedPattern::Match& match : pattern.all_in(text_)) {
        const std::string module(match["module"]);
        for (const auto& item : patterns_.imported_name.all_in(match["names"])) {
          outline_.imports.emplace(item["alias"].empty() ? item["name"] : item["alias"],
                                   Import{module, std::string(item["name"])});
        }
        if (!match["alias"].empty()) {
          outline_.imports.emplace(match["alias"], Import{module});
        } else if (match["names"].empty()) {
          outline_.imports.emplace(word_before(module, module.size()), Import{module});
        }
      }
    }
  }

  void add_type(std::string_view name, std::string_view type) {
    constexpr std::ptrdiff_t most_types = 8;
    const auto [first, last] = outline_.types.equal_range(std::string(name));
    const bool is_known = std::any_of(first, last, [&](auto& one) { return one.second == type; });
    if (!is_known && std::distance(first, last) < most_types) outline_.types.emplace(name, type);
  }

  std::vector<std::string> members_in(std::string_view braces) const {
    std::vector<std::string> members;
    for (const auto& match : patterns_.member.all_in(braces.substr(0, braces.find('}')))) {
      members.emplace_back(match["name"]);
    }
    return members;
  }

  void read_definition(const NamedPattern::Match& match) {
    if (is_listed(match["name"], keywords)) return;
    const std::size_t open = match.whole().data() + match.whole().size() - 1 - code_.data();
    Bracketed list{{match["only"]}, open};
    if (match["only"].empty()) {
      list = bracketed(code_, open, outline_.language != Language::python);
      if (list.close == code_.npos ||
          !patterns_.body.starts(code_.substr(list.close + 1, longest_bracket))) {
        return;
      }
    }
    if (!definitions_.insert(open).second) return;
    Function function{.name = std::string(match["name"]),
                      .owner = std::string(match["owner"]),
                      .line = source_.line_of(match["name"])};
    function.head_end = source_.line_of(code_.substr(list.close));
    function.end_line = source_.end_of_block(function.line, function.head_end);
    function.is_decorated =
        function.line > 1 &&
        trim(source_.code(function.line - 1, function.line - 1)).starts_with('@');
    int position = 0;
    for (const std::string_view item : list.items) {
      if (is_one_of(trim(item.substr(0, item.find(':'))), {"self", "cls", "this", "*", "/"}))
        continue;
      std::ranges::move(parameters_in(item, position++, patterns_.parameter),
                        std::back_inserter(function.parameters));
      parameter_items_.push_back(item);
    }
    outline_.functions.push_back(std::move(function));
  }

  // Strings stay in, since they may hold calls.
  void read_calls() {
    const std::string_view text = text_;
    for (std::size_t open = text.find('('); open != text.npos; open = text.find('(', open + 1)) {
      const std::string_view name = word_before(text, open);
      if (name.empty() || definitions_.contains(open) || is_listed(name, keywords)) continue;
      Call call{.name = std::string(name), .line = source_.line_of(name), .open = open};
      const std::string_view before = text.substr(0, open - name.size());
      if (before.ends_with('.') && !before.ends_with("...")) {
        std::string_view receiver = before.substr(0, before.size() - 1);
        receiver = receiver.substr(0, receiver.find_last_not_of(" \t\r\n?!") + 1);
        if (receiver.ends_with("()")) receiver.remove_suffix(2);
        call.kind = Call::Kind::method;
        call.receiver = word_before(receiver, receiver.size());
      }
      const std::size_t first = text.find_first_not_of(" \t\r\n", open + 1);
      call.has_arguments = first != text.npos && text[first] != ')';
      call.spreads = std::ranges::any_of(bracketed(code_, open, false).items, [](auto item) {
        return item.starts_with('*') || item.starts_with("...") || item.ends_with("...");
      });

      outline_.calls.push_back(std::move(call));
    }
    for (const NamedPattern::Match& match : patterns_.render.all_in(text)) {
      outline_.calls.push_back({.name = std::string(match["name"]),
                                .line = source_.line_of(match.whole()),
                                .kind = Call::Kind::render,
                                .has_arguments = true});
    }
    std::ranges::stable_sort(outline_.calls, {}, &Call::line);
  }

  void read_owners() {
    for (const NamedPattern::Match& match : patterns_.owner.all_in(code_)) {
      const int line = source_.line_of(match["name"]);
      const int end_line = source_.end_of_block(line, line);
      auto function = std::ranges::lower_bound(outline_.functions, line, {}, &Function::line);
      for (; function != outline_.functions.end() && function->line <= end_line; ++function) {
        function->owner = match["name"];
      }
    }
  }

  // Anonymous handlers lie in statements outside all functions.
  void add_statements() {
    std::vector<Function> statements;
    for (int line = 1; line <= source_.line_count(); ++line) {
      if (!source_.starts_statement(line)) continue;
      const Function statement{.line = line, .end_line = source_.end_of_block(line, line)};
      const auto next = std::ranges::lower_bound(outline_.functions, line, {}, &Function::line);
      const bool has_functions = next != outline_.functions.end() && statement.holds(next->line);
      if (has_functions && next->line == line) {
        line = next->end_line;
      } else if (!has_functions || next->owner.empty()) {
        if (!outline_.calls_in(statement).empty()) statements.push_back(statement);
        line = statement.end_line;
      }
    }
    outline_.functions.insert(outline_.functions.begin(), statements.begin(), statements.end());
    std::ranges::stable_sort(outline_.functions, {}, &Function::line);
  }

  void read_body(Function& function) const {
    const std::string_view text = source_.text(function.line, function.end_line);
    const std::string_view code = source_.code(function.line, function.end_line);
    function.digest = digest_less_spacing(text);

    if (function.name.empty()) return;

    for (Parameter& parameter : function.parameters) {
      parameter.has_fields = std::ranges::any_of(std::array{".", "[", "?."}, [&](const char* mark) {
        return contains(text, parameter.name + mark);
      });
    }
    function.returns = patterns_.returns.is_in(code);
    if (outline_.language != Language::javascript) return;
    for (const NamedPattern::Match& match : patterns_.unpacking.all_in(code)) {
      const auto unpacked = std::ranges::find(function.parameters, match["name"], &Parameter::name);
      if (unpacked != function.parameters.end()) unpacked->unpacked = members_in(match["members"]);
    }
  }

  Outline& outline_;
  const Patterns& patterns_;
  const Source& source_;
  std::string_view text_;
  std::string_view code_;
  std::vector<std::string_view> parameter_items_;
  std::set<std::size_t> definitions_;  // where their parameter lists open
};

Outline read_outline(std::string path, Language language, std::string_view text, bool with_types) {
  Outline outline{.path = std::move(path), .language = language};
  if (language == Language::page_template) {
    outline.source = Source(text, NamedPattern(""));
    const std::string name = outline.path.substr(outline.path.rfind('/') + 1);
    outline.functions.push_back({.name = name.substr(0, name.find('.')),
                                 .line = 1,
                                 .end_line = static_cast<int>(std::ranges::count(text, '\n') + 1),
                                 .digest = digest_less_spacing(text)});
    return outline;
  }
  OutlineReader reader(outline, text);
  reader.read();
  if (with_types) reader.read_types();
  return outline;
}

void mark_requests(Outline& outline) {
  for (const std::string_view sign : outline.signs->request.texts_in(outline.source.text())) {
    outline.request_lines.push_back(outline.source.line_of(sign));
    outline.has_only_handlers |= contains(sign, "use server");
  }
}

}  // namespace

std::vector<const Function*> Outline::functions_at(int line) const {
  std::vector<const Function*> around;
  for (const Function& function : functions) {
    if (function.holds(line)) around.push_back(&function);
  }
  return around;
}

const Parameter* Function::parameter(std::string_view wanted) const {
  const auto found = std::ranges::find(parameters, wanted, &Parameter::name);
  return found == parameters.end() ? nullptr : &*found;
}

std::span<const Call> Outline::calls_in(const Function& function) const {
  return {std::ranges::lower_bound(calls, function.line, {}, &Call::line),
          std::ranges::upper_bound(calls, function.end_line, {}, &Call::line)};
}

const Function* Outline::function_at(int line, std::string_view parameter) const {
  const auto fits = [&](const Function& function) {
    return function.holds(line) && (parameter.empty() || language == Language::page_template ||
                                    function.parameter(parameter) != nullptr);
  };
  const auto after = std::ranges::upper_bound(functions, line, {}, &Function::line);
  const auto found = std::find_if(std::make_reverse_iterator(after), functions.rend(), fits);
  return found == functions.rend() ? nullptr : &*found;
}

std::string with_plain_parameters(const std::string& path, std::string text) {
  Outline outline{.language = Language::javascript};
  if (language_of(path) == outline.language)
    OutlineReader(outline, text).make_parameters_plain(text);
  return text;
}

Outline outline_of(std::string path, Language language, std::string_view text, const Signs& signs) {
  Outline outline = read_outline(std::move(path), language, text, true);
  outline.signs = &signs;
  mark_requests(outline);
  return outline;
}

Outline bare_outline_of(std::string path, Language language, std::string_view text) {
  return read_outline(std::move(path), language, text, false);
}

}  // namespace gated::scanners::flow
