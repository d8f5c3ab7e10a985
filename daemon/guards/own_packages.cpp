#include "guards/own_packages.hpp"

#include <algorithm>

#include "core/package.hpp"
#include "policy/document.hpp"
#include "support/glob.hpp"
#include "support/text.hpp"
#include "support/yaml.hpp"

namespace gated::guards {
namespace {

constexpr std::size_t largest_manifest = 1 << 20;

std::string manifest_text(const fs::path& file) {
  return read_file(file, largest_manifest).value_or("");
}

json::value json_in(const fs::path& file) {
  return parse_json(manifest_text(file)).value_or(nullptr);
}

json::value yaml_in(const fs::path& file) {
  return parse_yaml(manifest_text(file)).value_or(nullptr);
}

json::value toml_as_json(const policy::Value& value) {
  if (value.kind == policy::Value::Kind::list) return json_list(value.items, toml_as_json);
  if (value.kind != policy::Value::Kind::table) return json::value(value.text);
  json::object table;
  for (const policy::Value& item : value.items) table[item.key] = toml_as_json(item);
  return table;
}

json::value toml_in(const fs::path& file) {
  return toml_as_json(policy::parse_toml(manifest_text(file), file.native()));
}

// Nearest first.
std::vector<fs::path> folders_around(fs::path folder) {
  std::vector<fs::path> folders{folder};
  while (folder.has_relative_path()) folders.push_back(folder = folder.parent_path());
  return folders;
}

// The manifests of a workspace's members.
std::vector<fs::path> member_manifests(const fs::path& root, const std::vector<std::string>& globs,
                                       const std::string& manifest) {
  std::vector<fs::path> files;
  for (const std::string& glob : globs) {
    for (const char* depth : {"*", "*/*", "*/*/*"}) {
      const fs::path pattern = fs::path(replace_all(glob, "**", depth)) / manifest;
      for (const std::string& file : expand_glob(pattern, root)) files.push_back(root / file);
      if (!contains(glob, "**")) break;
    }
  }
  return files;
}

std::optional<std::string> registry_of_scope(const fs::path& folder, const std::string& scope) {
  std::optional<std::string> registry;
  const std::string settings = manifest_text(folder / ".npmrc");
  for (const std::string_view line : split(settings, '\n')) {
    const std::size_t equals = line.find('=');
    if (equals != line.npos && trim(line.substr(0, equals)) == scope + ":registry")
      registry = replace_all(trim(line.substr(equals + 1)), "\"", "");
  }
  if (registry) return registry;
  std::string yarns = text_at(yaml_in(folder / ".yarnrc.yml"),
                              "npmScopes." + scope.substr(1) + ".npmRegistryServer");
  return yarns.empty() ? std::nullopt : std::optional(std::move(yarns));
}

bool has_own_scope(const std::string& name, std::vector<fs::path> folders,
                   const Environment& caller) {
  if (!name.starts_with('@')) return false;
  if (!caller.get("HOME").empty()) folders.emplace_back(caller.get("HOME"));
  for (const fs::path& folder : folders) {
    const auto registry = registry_of_scope(folder, name.substr(0, name.find('/')));
    if (registry) return command::is_own_registry(*registry);
  }
  return false;
}

bool is_installed_program(const std::string& name, const std::vector<fs::path>& folders,
                          const Environment& caller) {
  const bool is_in_project = std::ranges::any_of(folders, [&](const fs::path& folder) {
    const json::value manifest = json_in(folder / "package.json");
    const json::value* programs = find_at(manifest, "bin");
    return stamp_of(folder / (name.starts_with('@') ? "node_modules" : "node_modules/.bin") / name)
               .exists() ||
           (programs && (programs->is_object() ? programs->get_object().contains(name)
                                               : text_at(manifest, "name") == name));
  });
  if (is_in_project || name.starts_with('@')) return is_in_project;
  // npx also runs what npm installed globally, but nothing else on PATH.
  const auto program = caller.find_program(name);
  return program && contains(link_target(*program).native(), "/node_modules/");
}

bool is_npm_member(const std::string& name, const fs::path& root) {
  const json::value manifest = json_in(root / "package.json");
  const auto is_among = [&](const std::vector<std::string>& globs) {
    return std::ranges::any_of(
        member_manifests(root, globs, "package.json"),
        [&](const fs::path& file) { return text_at(json_in(file), "name") == name; });
  };
  return is_among(texts_at(manifest, "workspaces")) ||
         is_among(texts_at(manifest, "workspaces.packages")) ||
         is_among(texts_at(yaml_in(root / "pnpm-workspace.yaml"), "packages"));
}

// Where a TOML manifest has its name, its members, and the packages that it gives a source.
struct TomlWorkspace {
  std::string manifest;
  std::string_view name;
  std::string_view members;
  std::string_view sources;
};

bool is_toml_member(std::string_view ecosystem, const std::string& name, const fs::path& root,
                    const TomlWorkspace& layout) {
  const auto is_it = [&](std::string_view other) {
    return package_key(ecosystem, other) == package_key(ecosystem, name);
  };
  const json::value manifest = toml_in(root / layout.manifest);
  const json::value* sources = find_at(manifest, layout.sources);
  if (sources && sources->is_object()) {
    for (const auto& source : sources->get_object()) {
      if (!is_it(source.key())) continue;
      for (const char* kind : {"path", "git", "url", "index", "registry", "workspace"}) {
        if (find_at(source.value(), kind)) return true;
      }
    }
  }
  return std::ranges::any_of(
      member_manifests(root, texts_at(manifest, layout.members), layout.manifest),
      [&](const fs::path& file) { return is_it(text_at(toml_in(file), layout.name)); });
}

bool is_workspace_member(const command::Install& install, const std::string& name,
                         const fs::path& root) {
  if (install.manager == "cargo") {
    return is_toml_member(
        install.ecosystem, name, root,
        {"Cargo.toml", "package.name", "workspace.members", "workspace.dependencies"});
  }
  if (install.manager == "uv") {
    return is_toml_member(
        install.ecosystem, name, root,
        {"pyproject.toml", "project.name", "tool.uv.workspace.members", "tool.uv.sources"});
  }
  return install.ecosystem == "npm" && is_npm_member(name, root);
}

}  // namespace

bool is_own_package(const command::Install& install, const command::Package& package,
                    const Environment& caller) {
  const std::vector<fs::path> folders = folders_around(install.folder);
  if (install.prefers_installed && package.is_bare &&
      is_installed_program(package.name, folders, caller)) {
    return true;
  }
  return has_own_scope(package.name, folders, caller) ||
         (install.sees_workspace && std::ranges::any_of(folders, [&](const fs::path& root) {
            return is_workspace_member(install, package.name, root);
          }));
}

}  // namespace gated::guards
