#include "command/installs.hpp"

#include <algorithm>
#include <span>

#include "command/package_managers.hpp"
#include "support/ascii.hpp"
#include "support/text.hpp"

namespace gated::command {
namespace {

using WordList = std::span<const shell::Word>;

constexpr std::size_t most_install_verbs = 3;

// `pip` for "$VENV/bin/pip3.12", and `pnpm` for pnpm@9.
std::string_view unversioned_name(const shell::Word& program) {
  std::string_view name = program.text;
  name.remove_prefix(name.rfind('/') + 1);
  name = name.substr(0, name.find('@'));
  return name.substr(0, name.find_last_not_of("0123456789.") + 1);
}

struct NamedProgram {
  std::string_view name;
  WordList arguments;
};

// Looks through `python -m`, `corepack` and `php`.
NamedProgram program_behind(WordList words) {
  const std::string_view name = unversioned_name(words.front());
  const WordList rest = words.subspan(1);
  if (is_one_of(name, {"corepack", "php"}) && !rest.empty())
    return {unversioned_name(rest.front()), rest.subspan(1)};
  const bool may_be_python =
      is_one_of(name, {"python", "pypy", "py"}) || (!words.front().known && contains(name, "$"));
  for (std::size_t at = 0; may_be_python && at < rest.size(); ++at) {
    const std::string_view option = rest[at].text;
    if (!option.starts_with('-')) break;
    const std::size_t letter = option.find_first_of("mcWX");
    if (letter == option.npos || option.starts_with("--")) continue;
    std::string_view value = option.substr(letter + 1);
    if (value.empty() && ++at < rest.size()) value = rest[at].text;
    if (at == rest.size() || option[letter] == 'c') break;
    if (option[letter] == 'm') return {value, rest.subspan(at + 1)};
  }
  return {name, rest};
}

bool spells_verbs(const std::vector<const shell::Word*>& words, std::string_view verbs) {
  for (const shell::Word* word : words) {
    const std::string_view choices = verbs.substr(0, verbs.find(' '));
    verbs.remove_prefix(std::min(choices.size() + 1, verbs.size()));
    if (choices == "*") continue;
    if (!contains(choices, word->text)) return false;
    const std::vector<std::string_view> spellings = split(choices, '|');
    if (std::ranges::find(spellings, word->text) == spellings.end()) return false;
  }
  return verbs.empty();
}

// A manager's arguments, sorted into options and operands.
class ManagerCall {
 public:
  struct Option {
    std::string name;
    shell::Word value;
  };

  ManagerCall(const InstallProgram& program, WordList arguments)
      : manager(*program.manager), forms_(program.forms), rest_(arguments) {
    find_form();
    bool options_ended = false;
    while (!rest_.empty() && (form || operands.size() < most_install_verbs)) {
      const shell::Word& word = next();
      if (options_ended || !word.text.starts_with('-')) {
        take_operand(word);
        if (form && form->has(InstallForm::hands_on_options) && !operands.empty()) break;
      } else if (word.text != "--") {
        take_option(word);
      } else if (manager.dashes_end_packages && !operands.empty()) {
        break;
      } else {
        options_ended = true;
      }
    }
  }

  std::vector<const shell::Word*> values_of(std::string_view names) const {
    std::vector<const shell::Word*> values;
    for (const Option& option : options) {
      if (is_listed(option.name, names)) values.push_back(&option.value);
    }
    return values;
  }
  bool has(std::string_view names) const {
    return std::ranges::any_of(values_of(names),
                               [](const shell::Word* value) { return !value->is("false"); });
  }

  const PackageManager& manager;
  const InstallForm* form = nullptr;  // null if the call fetches nothing
  std::vector<Option> options;
  std::vector<const shell::Word*> operands;  // after the verbs

 private:
  const shell::Word& next() {
    const shell::Word& word = rest_.front();
    rest_ = rest_.subspan(1);
    return word;
  }

  void find_form() {
    const auto found = std::ranges::find_if(
        forms_, [&](const InstallForm* each) { return spells_verbs(operands, each->verbs); });
    if (found == forms_.end()) return;
    form = *found;
    operands.clear();
  }

  void take_operand(const shell::Word& word) {
    if (manager.name == "cargo" && word.text.starts_with('+')) return;  // a toolchain
    if (manager.name == "deno" && !form && operands.empty() && word.text.starts_with("npm:")) {
      static const shell::Word implied{"run"};
      take_operand(implied);
    }
    operands.push_back(&word);
    if (!form) find_form();
  }

  bool takes_value(std::string_view name) const {
    const auto is_in = [&](std::initializer_list<std::string_view> lists) {
      return std::ranges::any_of(lists, [&](auto list) { return is_listed(name, list); });
    };
    return name.ends_with(":registry") ||
           is_in({manager.with_value, manager.optional_value, manager.folder, manager.source,
                  manager.version, manager.requirements}) ||
           (form && is_in({form->instead, form->besides, form->with_value}));
  }

  // `attached` is where in the word its value starts, if it does.
  void add_option(std::string name, const shell::Word& word, std::size_t attached) {
    shell::Word value;
    if (attached < word.text.size()) {
      if (word.text[attached] == '=') ++attached;
      value = {word.text.substr(attached), word.known};
    } else if (!rest_.empty() && is_value_of(name, rest_.front())) {
      value = next();
    }
    options.push_back({std::move(name), std::move(value)});
  }

  bool is_value_of(std::string_view option, const shell::Word& word) const {
    if (is_listed(option, manager.optional_value)) return !word.text.starts_with('-');
    return takes_value(option) ||
           (manager.ecosystem == "npm" && is_one_of(word.text, {"true", "false", "always"}));
  }

  void take_option(const shell::Word& word) {
    const std::string name = word.text.substr(0, word.text.find('='));
    // Go takes each option with one dash or two.
    if (manager.name == "go" && name.starts_with("--"))
      return add_option(name.substr(1), word, name.size());
    if (!name.starts_with("--") && !takes_value(name) && !is_listed(name, manager.no_fetch)) {
      // Several letters, as in -Ur FILE or -rFILE.
      constexpr std::size_t most_letters = 8;
      for (std::size_t at = 1; at < std::min(name.size(), most_letters); ++at) {
        const std::string letter{'-', name[at]};
        if (takes_value(letter)) return add_option(letter, word, at + 1);
      }
    }
    add_option(name, word, name.size());
  }

  std::span<const InstallForm* const> forms_;
  WordList rest_;
};

bool names_own_source(const ManagerCall& call, const shell::SimpleCommand& command) {
  const auto is_own = [](const shell::Word* source) { return is_own_registry(source->text); };
  const auto sets_own = [&](const shell::Assignment& variable) {
    return is_listed(lowercase(variable.name), call.manager.source_variables) &&
           is_own(&variable.value);
  };
  const auto hands_own_to_pip = [](const shell::Word* arguments) {
    return read_requirements(arguments->text).has_own_index;
  };
  const bool replaces = call.manager.source_needs.empty() || call.has(call.manager.source_needs);
  return (replaces && std::ranges::any_of(call.values_of(call.manager.source), is_own)) ||
         std::ranges::any_of(command.environment, sets_own) ||
         std::ranges::any_of(call.values_of("--pip-args --extra-pip-args"), hands_own_to_pip);
}

// As in --@scope:registry=URL.
bool names_registry_of_scope(const ManagerCall& call, const std::string& package) {
  if (!package.starts_with('@')) return false;
  const auto named = call.values_of("--" + package.substr(0, package.find('/')) + ":registry");
  return !named.empty() && is_own_registry(named.back()->text);
}

std::string initializer_package(std::string_view spec, std::string_view manager) {
  std::size_t name = 0;
  if (spec.starts_with('@')) {
    const std::size_t end = std::min(spec.find_first_of("/@", 1), spec.size());
    if (spec.substr(end, 1) != "/") return std::string(spec).insert(end, "/create");
    name = end + 1;
  }
  // Only npm adds the prefix to a name that has it.
  const bool has_prefix = manager != "npm" && spec.substr(name).starts_with("create-");
  return std::string(spec).insert(name, has_prefix ? "" : "create-");
}

// The npm package in one of Deno's specifiers, less the path inside it; empty if there is none.
std::string npm_part_of(std::string_view spec, const InstallForm& form) {
  if (spec.starts_with("npm:")) {
    spec.remove_prefix(spec.starts_with("npm:/") ? 5 : 4);
    return std::string(
        spec.substr(0, spec.find('/', spec.starts_with('@') ? spec.find('/') + 1 : 0)));
  }
  const bool is_script = is_listed(fs::path(spec).extension().native(), ".ts .tsx .js .mjs");
  return std::string(form.has(InstallForm::needs_prefix) || is_script ? "" : spec);
}

// uv takes `a,b>=1,<2,c[x,y]` for three packages.
std::vector<std::string> specs_in_list(std::string_view list) {
  std::vector<std::string> specs(1);
  bool in_extras = false;
  for (std::size_t at = 0; at < list.size(); ++at) {
    if (list[at] == '[' || list[at] == ']') in_extras = list[at] == '[';
    const std::string_view after = list[at] == ',' ? trim(list.substr(at + 1, 8)) : "";
    if (!in_extras && !after.empty() && is_ascii_alnum(after.front())) {
      specs.emplace_back();
    } else {
      specs.back() += list[at];
    }
  }
  return specs;
}

// What is unknown in `name@$VERSION` shows, but xargs's placeholder may look like a name.
bool shows_its_name(const shell::Word& word) {
  return word.known || word.text.find_first_of("$`") != word.text.npos;
}

// After `--optional`, Poetry 2 takes the name of an extra, and Poetry 1 goes on with packages.
void add_optional_packages(const ManagerCall& call, std::vector<const shell::Word*>& words) {
  for (const shell::Word* word : call.values_of("--optional")) {
    if (call.operands.empty() || word->text.find_first_of("@=<>[") != word->text.npos)
      words.push_back(word);
  }
}

std::vector<std::string> specs_named_by(const ManagerCall& call) {
  using Operands = InstallForm::Operands;
  const InstallForm& form = *call.form;
  std::vector<const shell::Word*> words = call.values_of(form.instead);
  // With --call, npx runs a line of shell, and what follows is that line's own words.
  const bool runs_code = call.manager.name == "npm" && call.has("-c --call");
  const bool names_packages =
      form.operands != Operands::none && form.operands != Operands::requirement_files;
  if (words.empty() && !runs_code && !call.operands.empty() && names_packages) {
    words = call.operands;
    if (form.operands == Operands::after_first) {
      words.erase(words.begin());
    } else if (form.operands != Operands::packages) {
      words.resize(1);
      if (call.manager.name == "pipx" && words[0]->text.ends_with(".py")) words.clear();
      // As in `composer create-project NAME FOLDER VERSION`.
      if (call.manager.name == "composer" && call.operands.size() == 3)
        words.push_back(call.operands[2]);
    }
  }
  if (call.manager.name == "poetry") add_optional_packages(call, words);
  std::vector<std::string> specs;
  for (const shell::Word* word : words) {
    std::string spec = call.manager.name == "deno" ? npm_part_of(word->text, form) : word->text;
    if (spec.empty() || !shows_its_name(*word)) continue;
    if (form.operands == Operands::initializer) spec = initializer_package(spec, call.manager.name);
    specs.push_back(std::move(spec));
  }
  for (const shell::Word* list : call.values_of(form.besides)) {
    if (!shows_its_name(*list)) continue;
    for (std::string& spec : specs_in_list(list->text)) specs.push_back(std::move(spec));
  }
  return specs;
}

std::vector<Package> packages_named_by(const ManagerCall& call) {
  const std::string_view ecosystem = call.manager.ecosystem;
  std::string version;
  for (const shell::Word* given : call.values_of(call.manager.version)) {
    if (version.empty()) version = exact_version(ecosystem, given->text);
  }
  const bool sets_scopes = std::ranges::any_of(
      call.options, [](const auto& option) { return option.name.ends_with(":registry"); });
  std::vector<Package> packages;
  for (const std::string& spec : specs_named_by(call)) {
    std::optional<Package> package = read_package(ecosystem, spec);
    if (!package) {
      // Composer takes the version as a word of its own, too.
      if (ecosystem == "Packagist" && !packages.empty() && packages.back().version.empty())
        packages.back().version = exact_version(ecosystem, spec);
    } else if (!sets_scopes || !names_registry_of_scope(call, package->name)) {
      if (package->is_bare) package->version = version;
      packages.push_back(std::move(*package));
    }
  }
  return packages;
}

void add_install(WordList words, const shell::SimpleCommand& command, const WorkingFolder& start,
                 std::vector<Install>& installs) {
  const NamedProgram named = program_behind(words);
  const InstallProgram program = find_install_program(named.name);
  if (!program.manager) return;
  const ManagerCall call(program, named.arguments);
  const PackageManager& manager = call.manager;
  if (!call.form || call.has("-h --help --dry-run") || call.has(manager.no_fetch) ||
      names_own_source(call, command)) {
    return;
  }
  Install install{manager.name, manager.ecosystem, {}, packages_named_by(call)};
  std::vector<const shell::Word*> files = call.values_of(manager.requirements);
  if (call.form->operands == InstallForm::Operands::requirement_files) files = call.operands;
  // uv also takes manifests and lock files there, whose lines are no requirements.
  std::erase_if(files, [](const shell::Word* file) {
    return is_one_of(fs::path(file->text).extension().native(), {".toml", ".py", ".cfg"});
  });
  if (install.packages.empty() && files.empty()) return;

  // A path that is absolute replaces the one that it is added to.
  const auto resolved = [&](const shell::Word& path) {
    return (install.folder /
            replace_all(path.text, shell::top_level_mark, start.top_level.native()))
        .lexically_normal();
  };
  install.folder = folder_of(command, start);
  for (const shell::Word* folder : call.values_of(manager.folder)) {
    if (folder->known) install.folder = resolved(*folder);
  }
  for (const shell::Word* file : files) {
    if (file->known && command.cwd) install.requirement_files.push_back(resolved(*file));
  }
  install.prefers_installed = call.form->has(InstallForm::prefers_installed);
  install.sees_workspace =
      !call.form->has(InstallForm::outside_project) && !call.has("-g --global");
  installs.push_back(std::move(install));
}

}  // namespace

std::vector<Install> installs_of(const shell::Script& script, const WorkingFolder& start) {
  std::vector<Install> installs;
  for (const shell::SimpleCommand& command : script.commands) {
    // npx and `uv run` were taken off as wrappers, so their words are put together again.
    for (auto wrapper = command.wrappers.begin(); wrapper != command.wrappers.end(); ++wrapper) {
      if (wrapper->empty() || !find_install_program(unversioned_name(wrapper->front())).manager)
        continue;
      std::vector<shell::Word> words;
      for (auto inner = wrapper; inner != command.wrappers.end(); ++inner) {
        words.insert(words.end(), inner->begin(), inner->end());
      }
      words.insert(words.end(), command.words.begin(), command.words.end());
      add_install(words, command, start, installs);
    }
    if (!command.words.empty()) add_install(command.words, command, start, installs);
  }
  return installs;
}

}  // namespace gated::command
