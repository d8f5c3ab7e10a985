#include "git/hooks.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace gated::git {
namespace {

constexpr std::size_t hook_size_limit = 1 << 20;

bool is_husky_folder(const fs::path& folder) {
  return folder.filename() == "_" && stamp_of(folder / "h").exists();
}

// husky has a stub for every hook, which runs the script of that name one folder up, if any.
fs::path hook_script(const Repository& repository, std::string_view name) {
  const fs::path folder = hooks_folder(repository);
  if (!is_executable_file(folder / name)) return {};
  return (is_husky_folder(folder) ? folder.parent_path() : folder) / name;
}

bool calls_our_shim(std::string_view script) {
  const std::vector<std::string_view> lines = split(script, '\n');
  return std::ranges::any_of(lines, [](std::string_view line) {
    return !trim(line).starts_with('#') && contains(line, "gate-shim") &&
           contains(line, "--host git");
  });
}

bool goes_through_manager(std::string_view script) {
  const std::vector<std::string_view> lines = split(script, '\n');
  return std::ranges::any_of(lines, [](std::string_view line) {
    const std::string text = lowercase(trim(line));
    return !text.starts_with('#') && (contains(text, "husky") || contains(text, "lefthook") ||
                                      contains(text, "pre_commit") || contains(line, "SKIP"));
  });
}

bool only_calls_lfs(std::string_view script) {
  const std::vector<std::string_view> lines = split(script, '\n');
  return lines.size() == 3 && lines[1].starts_with("command -v git-lfs ") &&
         lines[2].starts_with("git lfs ") && lines[2].ends_with(R"( "$@")");
}

// Git is asked which are in force, since that depends on its version. An old one fails.
std::vector<std::string> commands_in_settings(const Repository& repository,
                                              std::string_view event) {
  const Config& config = repository.config();
  const std::vector<std::string> names = config.subsections("hook", "event");
  if (std::ranges::none_of(names, [&](const std::string& name) {
        return std::ranges::count(config.all("hook." + name + ".event"), event) > 0;
      })) {
    return {};
  }
  const Finished listed = run(repository.command({"hook", "list", "-z", std::string(event)}));
  std::vector<std::string> commands;
  // A word before the name marks one that is switched off.
  for (const std::string_view name : split(listed.out, '\0')) {
    if (auto command = config.get("hook." + std::string(name) + ".command"))
      commands.push_back(std::move(*command));
  }
  return commands;
}

}  // namespace

std::optional<Repository> open_with_own_hooks(const fs::path& folder, Environment caller) {
  caller.unset("GIT_CONFIG_COUNT");
  return Repository::open(folder, caller);
}

fs::path hooks_folder(const Repository& repository) {
  const auto configured = repository.config().get("core.hookspath");
  if (!configured) return repository.location().common_dir / "hooks";
  const fs::path folder =
      configured->starts_with("~/")
          ? fs::path(repository.environment().get("HOME")) / configured->substr(2)
          : repository.location().root() / *configured;
  return (folder / "").lexically_normal().parent_path();
}

bool has_hook(const Repository& repository, std::string_view event) {
  const fs::path script = hook_script(repository, event);
  return (stamp_of(script).exists() &&
          !only_calls_lfs(read_file(script, hook_size_limit).value_or(""))) ||
         has_hook_in_settings(repository, event);
}

bool has_hook_in_settings(const Repository& repository, std::string_view event) {
  return !commands_in_settings(repository, event).empty();
}

OurHooks our_pre_push_hooks(const Repository& repository) {
  const Config& config = repository.config();
  if (config.get("hook.pre-push.enabled") && !config.flag("hook.pre-push.enabled")) return {};
  const std::string script =
      read_file(hook_script(repository, "pre-push"), hook_size_limit).value_or("");
  return {std::ranges::any_of(commands_in_settings(repository, "pre-push"), calls_our_shim),
          calls_our_shim(script),
          is_husky_folder(hooks_folder(repository)) || goes_through_manager(script)};
}

bool has_our_pre_push_hook(const Repository& repository) {
  const OurHooks hooks = our_pre_push_hooks(repository);
  return hooks.in_settings || hooks.in_folder;
}

}  // namespace gated::git
