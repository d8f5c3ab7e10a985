#include "policy/policy_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "policy/rule_sources.hpp"
#include "policy/sarif_settings.hpp"
#include "policy/section.hpp"
#include "policy/waiver_file.hpp"
#include "support/digest.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::policy {
namespace {

constexpr int most_link_hops = 8;
constexpr std::size_t most_config_files = 1000;

// A link stands for the file that it names in the same tree, which so becomes a policy file too.
void add_policy_file(Tree& tree, const std::string& path, const ScannerTables& tables,
                     PolicyFiles& files) {
  std::string target = path;
  std::optional<Tree::File> file = tree.read(target);
  if (!file) return;
  if (file->is_link) files.links[path] = file->content;
  for (int hops = 0; file && file->is_link && hops < most_link_hops; ++hops) {
    target = (fs::path(target).parent_path() / file->content).lexically_normal().string();
    const bool inside = !leads_outside(target) && !passes_through_git_folder(target);
    file = inside ? tree.read(target) : std::nullopt;
  }
  if (file && !file->is_link && file->content.size() <= policy_file_limit) {
    files.contents[target] = files.contents[path] = plain_text(file->content);
  } else if (file && !file->is_link) {
    files.problem = fmt::format("{} is larger than {} MiB", path, policy_file_limit >> 20);
  } else if (owner_of_ignore_file(tables, path) == nullptr) {
    files.problem = path + " is a link that leads to no file of the repository; replace it by one";
  }
}

// Mistakes in the settings are reported when they are applied.
std::vector<std::string> rule_paths_in(std::string_view settings, const ScannerTables& tables) {
  std::vector<std::string> paths;
  try {
    const Value document = parse_toml(settings, settings_file);
    Section::Reading reading;
    Section root(document, reading);
    for (const ScannerTable& table : tables) {
      for (const SettingSpec& spec : table.settings) {
        if (!std::holds_alternative<RuleList>(spec.initial)) continue;
        for (const std::string& entry : root.table(table.name).texts(spec.key)) {
          if (const auto path = rule_path_in_repository(entry)) paths.push_back(*path);
        }
      }
    }
  } catch (const Error&) {
    return {};
  }
  return paths;
}

// A plain name is tried at the root even if git does not know the file yet.
std::set<std::string> config_paths(const PolicyFiles& files, const ConfigGlobs& globs,
                                   const std::vector<std::string>& known_paths) {
  std::set<std::string> paths;
  for (const std::string& path : known_paths) {
    if (files.is_config(path)) paths.insert(path);
  }
  for (const std::vector<std::string>& of_entry : globs) {
    for (const std::string& glob : of_entry) {
      const fs::path path = fs::path(glob).relative_path().lexically_normal();
      if (glob == glob_escaped(glob) && files.is_config(path)) paths.insert(path);
    }
  }
  std::erase_if(paths, [](const std::string& path) {
    return leads_outside(path) || passes_through_git_folder(path);
  });
  return paths;
}

}  // namespace

std::string PolicyFiles::digest() const {
  std::string whole = digest_of({problem.value_or("")});
  for (const auto& [path, content] : contents) whole = digest_of({whole, path, content});
  return whole;
}

std::string_view PolicyFiles::content_of(const std::string& path) const {
  const auto found = contents.find(path);
  return found == contents.end() ? std::string_view() : found->second;
}

std::string PolicyFiles::label(const std::string& path) const {
  if (origin == Origin::commit) return revision + ":" + path;
  return origin == Origin::last_approved ? "approved:" + path : path;
}

bool PolicyFiles::is_config(const std::string& path) const {
  return std::ranges::any_of(config_patterns,
                             [&](const PathPatterns& one) { return one.matches(path); });
}

bool PolicyFiles::covers(const std::string& path, const ScannerTables& tables) const {
  return path == settings_file || path == waivers_file ||
         owner_of_ignore_file(tables, path) != nullptr || contents.contains(path) ||
         is_config(path) || std::ranges::any_of(rule_paths, [&](const std::string& named) {
           return path == named || (is_in_folder(path, named) && is_rule_file_name(path));
         });
}

PolicyFiles read_policy_files(Tree& tree, const std::vector<std::string>& known_paths,
                              const ScannerTables& tables, const ConfigGlobs& users_globs) {
  PolicyFiles files = no_policy_files(users_globs);
  const auto add_all = [&](const std::vector<std::string>& paths) {
    tree.read_ahead(paths);
    for (const std::string& path : paths) add_policy_file(tree, path, tables, files);
  };
  std::vector<std::string> fixed = {settings_file, waivers_file};
  for (const ScannerTable& table : tables) {
    if (!table.ignore_file.name.empty()) fixed.push_back(table.ignore_file.name);
  }
  for (const std::string& path : known_paths) {
    if (contains(path, "/") && owner_of_ignore_file(tables, path) != nullptr) fixed.push_back(path);
  }
  add_all(fixed);

  files.rule_paths = rule_paths_in(files.content_of(settings_file), tables);
  std::vector<std::string> rules = files.rule_paths;
  for (const std::string& folder : files.rule_paths) {
    for (std::string& path : tree.list(folder)) {
      if (is_rule_file_name(path)) rules.push_back(std::move(path));
    }
  }
  add_all(rules);

  ConfigGlobs globs = config_globs_in(files.content_of(settings_file));
  for (const std::vector<std::string>& of_entry : globs)
    files.config_patterns.emplace_back(of_entry);
  globs.insert(globs.end(), users_globs.begin(), users_globs.end());
  const std::set<std::string> configs = config_paths(files, globs, known_paths);
  if (configs.size() > most_config_files) {
    files.problem = fmt::format("`sarif.config_files` match over {} files", most_config_files);
  } else {
    add_all({configs.begin(), configs.end()});
  }
  return files;
}

PolicyFiles read_policy_files(const git::Repository& repository, const std::string& commit,
                              const std::string& revision, const ScannerTables& tables,
                              const ConfigGlobs& users_globs) {
  CommitTree tree(repository, commit);
  PolicyFiles files = read_policy_files(tree, tree.list(""), tables, users_globs);
  files.origin = PolicyFiles::Origin::commit;
  files.commit = commit;
  files.revision = revision;
  return files;
}

PolicyFiles no_policy_files(const ConfigGlobs& users_globs) {
  return {.users_globs = users_globs, .config_patterns = {users_globs.begin(), users_globs.end()}};
}

}  // namespace gated::policy
