#include "ctl/setup/install_context.hpp"

#include "common/spawn.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

fs::path path_from_git(const InstallContext& context, std::vector<std::string> args) {
  // Gemini CLI's shell overrides core.hooksPath in this way, and `init` may be run from it.
  InstallContext plain = context;
  plain.environment.unset("GIT_CONFIG_COUNT");
  args.insert(args.begin(), "git");
  Finished done = plain.run(std::move(args));
  if (done.end == Finished::End::not_started) {
    throw Error("git_missing", "git is not on PATH. Install it, then try again.");
  }
  if (contains(done.err, "safe.directory")) throw Error("git_failed", printable(trim(done.err)));
  if (!done.ok()) return {};
  if (done.out.ends_with('\n')) done.out.pop_back();
  return done.out;
}

}  // namespace

InstallContext InstallContext::here() {
  InstallContext context{.environment = Environment::current()};
  context.home = context.environment.get("HOME");
  if (!context.home.is_absolute()) throw Error("no_home", "HOME is not set to a folder. Set it.");
  context.programs = fs::path(own_executable()).parent_path();
  context.git_dir = path_from_git(context, {"rev-parse", "--absolute-git-dir"});
  if (context.git_dir.empty()) {
    const fs::path shared = path_from_git(context, {"config", "--type=path", "core.hooksPath"});
    if (shared.is_absolute()) context.hooks_folder = shared;
    return context;
  }
  context.common_dir =
      path_from_git(context, {"rev-parse", "--path-format=absolute", "--git-common-dir"});
  context.worktree = path_from_git(context, {"rev-parse", "--show-toplevel"});
  const fs::path top = context.worktree.empty() ? context.git_dir : context.worktree;
  const fs::path hooks = path_from_git(context, {"-C", top, "rev-parse", "--git-path", "hooks"});
  context.hooks_folder = (top / hooks / "pre-push").lexically_normal().parent_path();
  return context;
}

bool InstallContext::shares_hooks_folder() const {
  std::error_code error;
  if (hooks_folder.empty() || hooks_folder == "/dev/null") return false;
  const std::string folder = (fs::weakly_canonical(hooks_folder, error) / "").native();
  const auto lies_in = [&](const fs::path& top) {
    return !top.empty() && folder.starts_with((top / "").native());
  };
  return !lies_in(worktree) &&
         !lies_in(common_dir.filename() == ".git" ? common_dir.parent_path() : common_dir);
}

std::string InstallContext::shown(const fs::path& path) const {
  const std::string& text = path.native();
  if (!worktree.empty() && text.starts_with(worktree.native() + "/")) {
    return text.substr(worktree.native().size() + 1);
  }
  return text.starts_with(home.native() + "/") ? "~" + text.substr(home.native().size()) : text;
}

Finished InstallContext::run(std::vector<std::string> argv) const {
  return gated::run(
      {.argv = std::move(argv), .cwd = fs::current_path(), .env = environment, .keeper = false});
}

}  // namespace gated::ctl
