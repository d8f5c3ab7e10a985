#include "ctl/setup/site.hpp"

#include "common/spawn.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

fs::path path_from_git(const Site& site, std::vector<std::string> args) {
  // Gemini CLI's shell overrides core.hooksPath in this way, and `init` may be run from it.
  Site plain = site;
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

Site Site::here() {
  Site site{.environment = Environment::current()};
  site.home = site.environment.get("HOME");
  if (!site.home.is_absolute()) throw Error("no_home", "HOME is not set to a folder. Set it.");
  site.programs = fs::path(own_executable()).parent_path();
  site.git_dir = path_from_git(site, {"rev-parse", "--absolute-git-dir"});
  if (site.git_dir.empty()) {
    const fs::path shared = path_from_git(site, {"config", "--type=path", "core.hooksPath"});
    if (shared.is_absolute()) site.hooks_folder = shared;
    return site;
  }
  site.worktree = path_from_git(site, {"rev-parse", "--show-toplevel"});
  const fs::path top = site.worktree.empty() ? site.git_dir : site.worktree;
  const fs::path hooks = path_from_git(site, {"-C", top, "rev-parse", "--git-path", "hooks"});
  site.hooks_folder = (top / hooks / "pre-push").lexically_normal().parent_path();
  return site;
}

std::string Site::shown(const fs::path& path) const {
  const std::string& text = path.native();
  if (!worktree.empty() && text.starts_with(worktree.native() + "/")) {
    return text.substr(worktree.native().size() + 1);
  }
  return text.starts_with(home.native() + "/") ? "~" + text.substr(home.native().size()) : text;
}

Finished Site::run(std::vector<std::string> argv) const {
  return gated::run(
      {.argv = std::move(argv), .cwd = fs::current_path(), .env = environment, .keeper = false});
}

}  // namespace gated::ctl
