#include "scanners/semgrep/languages.hpp"

#include <iterator>
#include <vector>

#include "scanners/semgrep/inline_scripts.hpp"
#include "scanners/semgrep/notebook.hpp"
#include "support/lazy_pattern.hpp"
#include "support/text.hpp"

namespace gated::scanners {
namespace {

// Each column is a list of words.
struct LanguageRow {
  std::string_view names;
  std::string_view endings;       // that semgrep reads
  std::string_view more_endings;  // that it passes over
  std::string_view interpreters;
};

constexpr LanguageRow language_table[] = {
    {"apex", ".cls"},
    {"bash sh", ".sh .bash", ".ksh .zsh", "bash sh ash dash ksh zsh"},
    {"c", ".c .h"},
    {"cairo", ".cairo"},
    {"circom", ".circom"},
    {"clojure", ".clj .cljs .cljc .edn"},
    {"cpp c++", ".cpp .cc .cxx .c++ .pcc .tpp .C .h .hh .hpp .hxx .inl .ipp", ".cu .ino"},
    {"csharp c#", ".cs", ".csx"},
    {"dart", ".dart"},
    {"dockerfile docker", ".dockerfile .Dockerfile Dockerfile dockerfile",
     "dockerfile containerfile"},
    {"elixir ex", ".ex .exs"},
    {"fga openfga", ".fga"},
    {"go golang", ".go"},
    {"gosu", ".gs"},
    {"hack", ".hack .hck .hh", "", "hhvm"},
    {"html", ".html .htm"},
    {"java", ".java"},
    // Semgrep runs JavaScript rules on TypeScript too.
    {"javascript js", ".js .cjs .jsx .mjs", "", "node js nodejs"},
    {"typescript ts javascript js", ".ts .tsx", ".mts .cts", "ts-node"},
    {"json", ".json .ipynb"},
    {"jsonnet", ".jsonnet .libsonnet"},
    {"julia", ".jl"},
    {"kotlin kt", ".kt .kts .ktm"},
    {"lisp", ".lisp .cl .el"},
    {"lua", ".lua", "", "lua"},
    {"move_on_sui move_on_aptos", ".move"},
    {"objc objectivec objective-c", ".m"},
    {"ocaml", ".ml .mli", "", "ocaml ocamlscript"},
    {"php", ".php .tpl .phtml", "", "php"},
    {"powershell", ".ps1"},
    {"promql", ".promql"},
    {"protobuf proto proto3", ".proto"},
    {"python py python2 python3", ".py .pyi", ".pyw .wsgi", "python"},
    {"r", ".r .R"},
    {"ruby", ".rb", ".rake .ru", "ruby"},
    {"rust", ".rs", "", "run-cargo-script"},
    {"scala", ".scala", "", "scala"},
    {"scheme", ".scm .ss"},
    {"solidity sol", ".sol"},
    {"swift", ".swift"},
    {"terraform tf hcl", ".tf .tofu .hcl .tfvars"},
    {"vue", ".vue"},
    {"xml", ".xml .plist"},
    {"yaml", ".yaml .yml"},
};
static_assert(std::size(language_table) <= 64);

struct Ending {
  std::string_view text;
  std::size_t row;
};

std::vector<Ending> endings_in(std::string_view LanguageRow::*column) {
  std::vector<Ending> endings;
  for (std::size_t row = 0; row < std::size(language_table); ++row) {
    for (const std::string_view text : split(language_table[row].*column, ' ')) {
      endings.push_back({text, row});
    }
  }
  return endings;
}

Languages language_bit(std::size_t row) {
  return Languages{1} << row;
}

std::string_view base_name(std::string_view path) {
  return path.substr(path.rfind('/') + 1);
}

// An ending without a dot is a whole name.
Languages by_known_ending(std::string_view path) {
  static const std::vector<Ending> endings = endings_in(&LanguageRow::endings);
  Languages languages = 0;
  for (const Ending& ending : endings) {
    if (path.ends_with(ending.text) && (ending.text[0] == '.' || ending.text == base_name(path))) {
      languages |= language_bit(ending.row);
    }
  }
  return languages;
}

Dialect renamed_for(std::string_view path, std::size_t row) {
  return with_ending(path, split(language_table[row].endings, ' ').front());
}

// Such as Dockerfile.dev or Containerfile-test.
bool is_dockerfile_variant(std::string_view lower_name) {
  static const LazyPattern variant(R"((?:docker|container)file[._-])");
  static const LazyPattern other_kind(R"(.*\.(?:dockerignore|adoc|md|rst|txt)$)");
  return variant.match_start(lower_name) && !other_kind.match_start(lower_name);
}

// The interpreter may follow `env`, `uv run` and their options, and carry a version.
Dialect by_interpreter(std::string_view path, std::string_view head) {
  static const std::vector<Ending> interpreters = endings_in(&LanguageRow::interpreters);
  if (!head.starts_with("#!")) return {0, std::string(path)};
  const std::string line = one_line(cut(head.substr(2, head.find('\n') - 2), 256));
  for (const std::string_view word : split(line, ' ')) {
    std::string_view program = base_name(word);
    program = program.substr(0, program.find_last_not_of("0123456789.") + 1);
    if (is_one_of(program, {"uv", "pypy", "pipx"})) program = "python";
    if (is_one_of(program, {"deno", "bun", "tsx"})) program = "ts-node";
    for (const Ending& interpreter : interpreters) {
      if (program == interpreter.text) return renamed_for(path, interpreter.row);
    }
  }
  return {0, std::string(path)};
}

}  // namespace

std::optional<Languages> languages_named(std::string_view name) {
  static const std::vector<Ending> names = endings_in(&LanguageRow::names);
  const std::string wanted = lowercase(name);
  if (is_one_of(wanted, {"generic", "spacegrep", "aliengrep", "regex", "none"})) return 0;
  Languages languages = 0;
  for (const Ending& known : names) {
    if (known.text == wanted) languages |= language_bit(known.row);
  }
  return languages == 0 ? std::nullopt : std::optional(languages);
}

Dialect dialect_of(std::string_view path, std::string_view head) {
  static const std::vector<Ending> more_endings = endings_in(&LanguageRow::more_endings);
  if (path.ends_with(".min.js") || path.ends_with(".d.ts")) {
    return with_ending(path, path.substr(path.size() - 3));
  }
  if (const Languages languages = by_known_ending(path)) return {languages, std::string(path)};
  const std::string lower = lowercase(base_name(path));
  if (const std::size_t dot = lower.rfind('.'); dot != lower.npos && by_known_ending(lower) != 0) {
    return with_ending(path, lower.substr(dot));
  }
  for (const Ending& ending : more_endings) {
    if (lower.ends_with(ending.text)) return renamed_for(path, ending.row);
  }
  if (is_dockerfile_variant(lower) && !head.starts_with("#!"))
    return with_ending(path, ".dockerfile");
  return by_interpreter(path, head);
}

Dialect with_ending(std::string_view path, std::string_view ending) {
  std::string renamed = std::string(path).append(added_ending_mark).append(ending);
  return {by_known_ending(renamed), std::move(renamed)};
}

bool may_be_script(std::string_view path, bool executable) {
  const std::string_view name = base_name(path);
  return executable || name.find('.', 1) == name.npos || name.ends_with("cgi");
}

Languages script_languages() {
  Languages languages = 0;
  for (std::size_t row = 0; row < std::size(language_table); ++row) {
    if (!language_table[row].interpreters.empty()) languages |= language_bit(row);
  }
  return languages;
}

Languages inner_languages(std::string_view path) {
  if (is_notebook(path)) return by_known_ending(".py");
  return may_hold_scripts(path) ? by_known_ending(".js") | by_known_ending(".ts") : 0;
}

}  // namespace gated::scanners
