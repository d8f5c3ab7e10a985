#include "gate/test_command.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "findings/coverage.hpp"
#include "git/objects.hpp"
#include "policy/document.hpp"
#include "secrets/redact.hpp"
#include "support/error.hpp"
#include "support/json.hpp"
#include "support/text.hpp"

namespace gated::gate {
namespace {

constexpr std::size_t largest_manifest = 1 << 20;
constexpr std::size_t most_project_folders = 200;
// Every name that is asked for below, so that one call of git can look them all up.
constexpr std::string_view project_file_names =
    "package.json pnpm-lock.yaml pnpm-workspace.yaml yarn.lock bun.lock bun.lockb "
    "package-lock.json go.mod Cargo.toml pom.xml mvnw build.gradle build.gradle.kts gradlew "
    "pyproject.toml pytest.ini conftest.py tests/conftest.py manage.py uv.lock poetry.lock tests "
    "GNUmakefile makefile Makefile";

// The folders that hold a path, the nearest first, as TestCommand::folder has them.
std::vector<std::string> folders_above(std::string_view path) {
  std::vector<std::string> folders;
  for (std::size_t end = path.size(); end > 0; --end) {
    if (path[end - 1] == '/') folders.emplace_back(path.substr(0, end));
  }
  folders.emplace_back();
  return folders;
}

// The files with those names in some folders of a commit. Each is read once, when it is wanted.
class ProjectFiles {
 public:
  ProjectFiles(const git::Repository& repository, const std::string& commit,
               const std::set<std::string>& folders)
      : repository_(repository) {
    const std::string prefix = commit + ":";
    std::vector<std::string> names;
    for (const std::string& folder : folders) {
      for (const std::string_view name : split(project_file_names, ' '))
        names.push_back((prefix + folder).append(name));
    }
    const std::vector<git::ObjectHeader> headers = git::read_headers(repository, names);
    for (std::size_t at = 0; at < names.size(); ++at) {
      if (!headers[at].type.empty()) present_[names[at].substr(prefix.size())] = headers[at];
    }
  }

  bool has(const std::string& path) const { return present_.contains(path); }

  // Empty if there is no such file.
  const std::string& read(const std::string& path) {
    const auto [text, is_new] = texts_.try_emplace(path);
    const auto file = present_.find(path);
    if (is_new && file != present_.end() && file->second.type == "blob" &&
        file->second.size <= largest_manifest) {
      text->second =
          policy::plain_text(git::read_object(repository_, file->second.id, largest_manifest));
    }
    return text->second;
  }

 private:
  const git::Repository& repository_;
  std::map<std::string, git::ObjectHeader> present_;
  std::map<std::string, std::string> texts_;
};

struct ProjectFolder {
  ProjectFiles& files;
  std::string path;

  bool has(const std::string& name) const { return files.has(path + name); }
  const std::string& read(const std::string& name) const { return files.read(path + name); }
  // A workspace keeps its lock file and its wrapper at its top.
  std::vector<ProjectFolder> and_above() const {
    std::vector<ProjectFolder> folders;
    for (std::string& folder : folders_above(path)) folders.push_back({files, std::move(folder)});
    return folders;
  }
  json::value package() const { return parse_json(read("package.json")).value_or(nullptr); }
};

std::string package_manager(const ProjectFolder& project) {
  for (const ProjectFolder& folder : project.and_above()) {
    const std::string named = text_at(folder.package(), "packageManager");
    std::string name = named.substr(0, named.find('@'));
    if (is_one_of(name, {"npm", "pnpm", "yarn", "bun"})) return name;
    if (folder.has("pnpm-lock.yaml") || folder.has("pnpm-workspace.yaml")) return "pnpm";
    if (folder.has("bun.lock") || folder.has("bun.lockb")) return "bun";
    if (folder.has("yarn.lock")) return "yarn";
    if (folder.has("package-lock.json")) break;
  }
  return "npm";
}

std::string node_tests(const ProjectFolder& folder) {
  const std::string script = text_at(folder.package(), "scripts.test");
  if (trim(script).empty() || contains(lowercase(script), "no test specified")) return "";
  const std::string manager = package_manager(folder);
  // `bun test` is Bun's own runner, and not the script.
  return manager + (manager == "bun" ? " run test" : " test");
}

std::string wrapper_or(const ProjectFolder& project, const std::string& wrapper,
                       const std::string& program) {
  std::string way_up;
  for (const ProjectFolder& folder : project.and_above()) {
    if (folder.has(wrapper)) return (way_up.empty() ? "./" : way_up) + wrapper;
    way_up += "../";
  }
  return program;
}

std::string jvm_tests(const ProjectFolder& folder) {
  if (folder.has("pom.xml")) return wrapper_or(folder, "mvnw", "mvn") + " test";
  if (!folder.has("build.gradle") && !folder.has("build.gradle.kts")) return "";
  return wrapper_or(folder, "gradlew", "gradle") + " test";
}

bool names_test_target(std::string_view line) {
  line = line.substr(0, line.find('#'));
  const std::size_t colon = line.find(':');
  // With `=` it sets a variable, unless that is in a recipe on the same line.
  if (line.starts_with('\t') || colon == line.npos || contains(line.substr(0, line.find(';')), "="))
    return false;
  return is_listed("test", replace_all(line.substr(0, colon), "\t", " "));
}

std::string make_tests(const ProjectFolder& folder) {
  for (const char* name : {"GNUmakefile", "makefile", "Makefile"}) {
    if (!folder.has(name)) continue;
    return std::ranges::any_of(split(folder.read(name), '\n'), names_test_target) ? "make test"
                                                                                  : "";
  }
  return "";
}

policy::Value pyproject_of(const ProjectFolder& folder) {
  try {
    return policy::parse_toml(folder.read("pyproject.toml"), "pyproject.toml");
  } catch (const Error&) {
    return {};  // it says nothing, then
  }
}

// As a table of settings, or as a dependency in any of the tools' forms, a plug-in too.
bool names_pytest(const policy::Value& value) {
  const std::string_view name = value.key.empty() ? value.text : value.key;
  return name.starts_with("pytest") || std::ranges::any_of(value.items, names_pytest);
}

bool has_tool_table(const policy::Value& pyproject, const std::string& tool) {
  const auto tools = std::ranges::find(pyproject.items, "tool", &policy::Value::key);
  return tools != pyproject.items.end() &&
         std::ranges::count(tools->items, tool, &policy::Value::key) > 0;
}

// "uv run ", "poetry run " or nothing.
std::string python_launcher(const ProjectFolder& project) {
  for (const ProjectFolder& folder : project.and_above()) {
    if (folder.has("uv.lock")) return "uv run ";
    if (folder.has("poetry.lock")) return "poetry run ";
    const policy::Value pyproject = pyproject_of(folder);
    if (has_tool_table(pyproject, "uv")) return "uv run ";
    if (has_tool_table(pyproject, "poetry")) return "poetry run ";
  }
  return "";
}

std::string python_tests(const ProjectFolder& folder) {
  const bool is_project = folder.has("pyproject.toml");
  const bool uses_pytest =
      folder.has("pytest.ini") || folder.has("tests/conftest.py") ||
      (is_project && (folder.has("conftest.py") || names_pytest(pyproject_of(folder))));
  if (!uses_pytest && !is_project && !folder.has("manage.py")) return "";
  const std::string launcher = python_launcher(folder);
  if (uses_pytest) return launcher.empty() ? "python3 -m pytest" : launcher + "pytest";
  // What the project says itself is better than the language's default.
  if (std::string by_make = make_tests(folder); !by_make.empty()) return by_make;
  const std::string python = launcher.empty() ? "python3" : launcher + "python";
  if (folder.has("manage.py")) return python + " manage.py test";
  return python + " -m unittest discover" + (folder.has("tests") ? " -s tests" : "");
}

std::string native_tests(std::string_view language, const ProjectFolder& folder) {
  if (is_listed(language, "JavaScript TypeScript Vue Svelte Astro CoffeeScript"))
    return node_tests(folder);
  if (is_listed(language, "Java Kotlin Scala Groovy JSP")) return jvm_tests(folder);
  if (language == "Python") return python_tests(folder);
  if (language == "Go" && folder.has("go.mod")) return "go test ./...";
  if (language == "Rust" && folder.has("Cargo.toml")) return "cargo test";
  return "";
}

std::optional<TestCommand> test_command_for(const std::string& source, ProjectFiles& files) {
  const std::string_view language = findings::source_language_of(source);
  if (language.empty()) return std::nullopt;
  for (const std::string& path : folders_above(source)) {
    const ProjectFolder folder{files, path};
    std::string command = native_tests(language, folder);
    if (command.empty()) command = make_tests(folder);
    if (!command.empty()) return TestCommand{command, path};
  }
  return std::nullopt;
}

}  // namespace

std::vector<TestCommand> test_commands_in(const git::Repository& repository,
                                          const std::string& commit,
                                          const std::vector<std::string>& sources) {
  std::vector<std::string> taken;
  std::set<std::string> folders;
  for (const std::string& source : sources) {
    // The folder is shown, and git takes one name a line.
    if (safe_detail(source) != source || contains(source, "`")) continue;
    if (folders.size() > most_project_folders) break;
    taken.push_back(source);
    for (std::string& folder : folders_above(source)) folders.insert(std::move(folder));
  }
  ProjectFiles files(repository, commit, folders);
  std::vector<TestCommand> commands;
  for (const std::string& source : taken) {
    const std::optional<TestCommand> found = test_command_for(source, files);
    if (found && std::ranges::count(commands, *found) == 0) commands.push_back(*found);
  }
  return commands;
}

}  // namespace gated::gate
