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

}  // namespace

fs::path hooks_folder(const Repository& repository) {
  const auto configured = repository.config().get("core.hookspath");
  if (!configured) return repository.location().common_dir / "hooks";
  const fs::path folder =
      configured->starts_with("~/")
          ? fs::path(repository.environment().get("HOME")) / configured->substr(2)
          : repository.location().root() / *configured;
  return (folder / "").lexically_normal().parent_path();
}

bool has_hook(const Repository& repository, std::string_view name) {
  return stamp_of(hook_script(repository, name)).exists();
}

bool runs_commit_hook(const Repository& repository, bool verifies) {
  return has_hook(repository, "prepare-commit-msg") || has_hook(repository, "post-commit") ||
         (verifies && (has_hook(repository, "pre-commit") || has_hook(repository, "commit-msg")));
}

bool has_our_pre_push_hook(const Repository& repository) {
  const bool husky_is_off =
      is_husky_folder(hooks_folder(repository)) && repository.environment().get("HUSKY") == "0";
  const std::string script =
      read_file(hook_script(repository, "pre-push"), hook_size_limit).value_or("");
  const std::vector<std::string_view> lines = split(script, '\n');
  return !husky_is_off && std::ranges::any_of(lines, [](std::string_view line) {
    return !trim(line).starts_with('#') && contains(line, "gate-shim") &&
           contains(line, "--host git");
  });
}

}  // namespace gated::git
