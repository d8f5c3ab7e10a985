#include "findings/coverage.hpp"

#include "secrets/redact.hpp"
#include "support/text.hpp"

namespace gated::findings {
namespace {

struct SourceLanguage {
  std::string_view name;
  std::string_view endings;
};

constexpr SourceLanguage source_languages[] = {
    {"Ada", "adb ads"},
    {"Apex", "cls trigger"},
    {"Astro", "astro"},
    {"C", "c h"},
    {"C#", "cs csx"},
    {"C++", "cc cpp cxx c++ hh hpp hxx"},
    {"Clojure", "clj cljs cljc"},
    {"COBOL", "cbl cob"},
    {"CoffeeScript", "coffee"},
    {"ColdFusion", "cfm cfc"},
    {"Crystal", "cr"},
    {"Dart", "dart"},
    {"Elixir", "ex exs eex heex leex"},
    {"Elm", "elm"},
    {"Erlang", "erl hrl"},
    {"F#", "fs fsx"},
    {"Fortran", "f90 f95"},
    {"Gleam", "gleam"},
    {"Go", "go"},
    {"Groovy", "groovy gsp"},
    {"Hack", "hack"},
    {"Haskell", "hs lhs"},
    {"Java", "java"},
    {"JavaScript", "js cjs mjs jsx"},
    {"JSP", "jsp jspx"},
    {"Julia", "jl"},
    {"Kotlin", "kt"},
    {"Lisp", "lisp el scm rkt"},
    {"Lua", "lua"},
    {"Nim", "nim"},
    {"Objective-C", "m mm"},
    {"OCaml", "ml"},
    {"Pascal", "pas"},
    {"Perl", "pl pm cgi"},
    {"PHP", "php phtml"},
    {"PowerShell", "ps1 psm1"},
    {"Python", "py pyw ipynb"},
    {"R", "r"},
    {"Razor", "cshtml razor"},
    {"Ruby", "rb rake"},
    {"Rust", "rs"},
    {"Scala", "scala sc"},
    {"Shell", "sh bash zsh ksh fish"},
    {"Solidity", "sol"},
    {"Svelte", "svelte"},
    {"Swift", "swift"},
    {"Tcl", "tcl"},
    {"Templates",
     "ejs erb ftl haml handlebars hbs j2 jinja jinja2 liquid mustache njk pug slim twig"},
    {"TypeScript", "ts cts mts tsx"},
    {"Visual Basic", "vb vbs"},
    {"Vue", "vue"},
    {"Windows batch", "bat cmd"},
    {"Zig", "zig"},
};

}  // namespace

std::string_view source_language_of(std::string_view path) {
  const std::string_view name = path.substr(path.rfind('/') + 1);
  const std::size_t dot = name.rfind('.');
  if (dot == name.npos || dot == 0 || dot + 1 == name.size()) return "";
  const std::string ending = lowercase(name.substr(dot + 1));
  for (const SourceLanguage& language : source_languages) {
    if (is_listed(ending, language.endings)) return language.name;
  }
  return "";
}

std::vector<UncoveredLanguage> uncovered_languages(const std::map<std::string, bool>& code_read,
                                                   std::string_view remedy) {
  std::map<std::string_view, std::vector<std::string>> by_language;
  for (const auto& [path, was_read] : code_read) {
    const std::string_view language = was_read ? "" : source_language_of(path);
    if (!language.empty()) by_language[language].push_back(redact(path));
  }
  std::vector<UncoveredLanguage> uncovered;
  uncovered.reserve(by_language.size());
  for (auto& [language, files] : by_language)
    uncovered.push_back({std::string(language), std::move(files), remedy});
  return uncovered;
}

}  // namespace gated::findings
