#include "scanners/semgrep/flow/syntax.hpp"

#include <array>

#include "support/text.hpp"

namespace gated::scanners::flow {
namespace {

constexpr std::string_view c_comment = R"(//[^\n]*|/\*(?s:.*?)\*/)";

constexpr std::string_view script_method =
    R"((?:^|[{,])[ \t]*(?:(?:public|private|protected|static|override|async) +)*)"
    R"((?P<name>\w+) *(?:<[^(\n]*>)?\()";

Syntax python_syntax() {
  return {
      .folder = "python",
      .endings = ".py",
      .comment = R"(#[^\n]*)",
      .string = R"re("""(?s:.*?)"""|'''(?s:.*?)'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')re",
      .definitions = {R"(\bdef +(?P<name>\w+) *\()"},
      .parameter = R"(^\s*\**(?P<name>\w+))",
      .owner = R"(^[ \t]*class +(?P<name>\w+))",
      .imports = {R"(^[ \t]*from +(?P<module>[\w.]+) +import +(?P<names>\([^)]*\)|[^\n]*))",
                  R"(^[ \t]*import +(?P<module>[\w.]+)(?: +as +(?P<alias>\w+))?)"},
      .types = {R"((?P<name>\w+): *(?:Annotated\[|Optional\[)?(?P<type>[\w.]+))",
                R"((?P<name>\w+) = (?:await )?(?P<type>[\w.]+)\()",
                R"((?P<name>\w+): [^\n]*\b(?P<type>pattern|regex)=)",
                R"(\bclass (?P<name>\w+)\([^)]*(?P<type>Enum)\))"},
      .render =
          R"((?:\brender(?:_template)?|TemplateResponse)\(\s*(?:\w+,\s*)?["'](?P<name>[\w./-]+)["'])",
      .program_input = R"(\bsys\.argv\b|\binput\(|\.parse_args\()"};
}

Syntax javascript_syntax() {
  return {
      .folder = "javascript",
      .endings = ".js .jsx .mjs .cjs .ts .tsx .mts .cts",
      .comment = c_comment,
      // A regular expression may hold quotes too.
      .string = R"(`(?:\\.|[^`\\])*`|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')"
                R"(|/\[(?:\\.|[^\]\\\n])*\][+*]?/|/[`"']/)",
      .definitions =
          {R"(\bfunction\b[ *]*(?P<name>\w+) *(?:<[^(\n]*>)?\()",
           R"((?P<name>\w+)(?:: [\w.<>]+)? *[=:] *(?:async\b *)?(?:function\b[ *]*|<[^(\n]*>)?\()",
           R"((?P<name>\w+) *[=:] *(?:async +)?(?P<only>\w+) *=>)",
           R"(\bexport (?P<name>default) (?:async *)?(?:function *)?\()", script_method},
      .body = R"(\s*(?::[^;\n]*)?(?:=>|\{))",
      .parameter = R"(^\s*(?:@\w+\([^)]*\)\s*|(?:private|public|readonly) )*\.*(?P<name>\w+))",
      .owner = R"(\bclass +(?P<name>\w+))",
      .imports =
          {R"(\b(?:import|export) +(?:type +)?(?:(?:\* as )?(?P<alias>\w+),? *)?(?P<names>\{[^}]*\}|\*)?)"
           R"(\s*from *["'](?P<module>[^"'\n]+))",
           R"((?:(?P<alias>\w+)|(?P<names>\{[^{}]*\})) *= *(?:new *\(? *)?(?:require|await import))"
           R"(\(["'](?P<module>[^"'\n]+))"},
      .types = {R"((?P<name>\w+)[?!]?: *(?P<type>[A-Z][\w.]*|number|boolean|string)\b)",
                R"((?P<name>\w+) = (?:new |await )?(?P<type>[\w.]+)\()",
                R"(@(?P<type>Is(?:In|Enum|Int|Number|UUID|Alphanumeric)|Matches)\([^\n]*\s+)"
                R"((?:@[^\n]*\s+)*(?:readonly )?(?P<name>\w+))",
                R"((?:export (?P<name>default)|module\.(?P<name2>exports) =) )"
                R"((?:async |function |class |new )*(?P<type>\w+))"},
      .render = R"(\.(?:render|view)\(\s*["'](?P<name>[\w./-]+)["'])",
      .program_input = R"(\bprocess\.argv\b)"};
}

Syntax go_syntax() {
  return {
      .folder = "go",
      .endings = ".go",
      .comment = c_comment,
      .string = R"(`[^`]*`|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')",
      .definitions =
          {R"(^func +(?:\((?:\w+ +)?\*?(?P<owner>\w+)[^)]*\) *)?(?P<name>\w+)(?:\[[^\]]*\])?\()"},
      .parameter = R"(^\s*(?P<name>\w+))",
      .imports = {R"re(^(?:import +\(?|[ \t]+)(?:(?P<alias>\w+) +)?"(?P<module>[\w./-]+)"\s*$)re"},
      .types = {R"((?:^[ \t]+|[(,{] ?|\bvar )(?P<name>\w+)[ \t]+\*?(?P<type>[\w.]+))",
                R"((?P<name>\w+)(?:, \w+)? :?= &?(?P<type>[\w.]+)[({])"},
      .program_input = R"(\bos\.Args\b)"};
}

Syntax java_syntax() {
  return {
      .folder = "java",
      .endings = ".java",
      .comment = c_comment,
      .string = R"re("""(?s:.*?)"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')re",
      .definitions = {R"([\w>\]] +(?P<name>[a-z]\w*) *\()"},
      .body = R"(\s*(?:throws [^{;]*)?\{)",
      .parameter = R"((?P<name>\w+)[\s\[\]]*\z)",
      .owner = R"(\b(?:class|interface|enum|record) +(?P<name>\w+))",
      .imports = {R"(^import +(?:static +)?(?P<module>[\w.]+)\.(?P<names>\w+|\*);)"},
      .types =
          {R"(\b(?P<type>[A-Z]\w*|int|long|double|boolean)(?:<[^;=()]*>)? +)"
           R"((?P<name>\w+) *[;=,)])",
           R"(\bvar +(?P<name>\w+) = new (?P<type>\w+))", R"(\b(?P<type>enum) (?P<name>\w+))",
           R"(@(?P<type>Pattern)\([^\n;]*?\)\s+(?:@[^\n]*\s+)*(?:private )?String (?P<name>\w+))"},
      .render = R"re(\breturn "(?P<name>[\w/-]+)";)re"};
}

Syntax template_syntax() {
  return {
      .folder = "template",
      .endings = ".html .htm .ejs .hbs .handlebars .mustache .njk .j2 .jinja .jinja2 .pug .jsp"};
}

}  // namespace

const Syntax& syntax_of(Language language) {
  static const std::array<Syntax, 5> table = {python_syntax(), javascript_syntax(), go_syntax(),
                                              java_syntax(), template_syntax()};
  return table.at(static_cast<std::size_t>(language));
}

std::span<const Language> all_languages() {
  static constexpr std::array languages = {Language::python, Language::javascript, Language::go,
                                           Language::java, Language::page_template};
  return languages;
}

std::optional<Language> language_of(std::string_view path) {
  const std::size_t dot = path.rfind('.');
  if (dot == path.npos || path.ends_with(".min.js") || path.ends_with(".d.ts")) return std::nullopt;
  for (const Language language : all_languages()) {
    if (is_listed(path.substr(dot), syntax_of(language).endings)) return language;
  }
  return std::nullopt;
}

}  // namespace gated::scanners::flow
