#include "git/repository.hpp"

#include <fmt/format.h>

#include <mutex>

#include "git/named_programs.hpp"
#include "git/readability.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::git {
namespace {

constexpr auto git_timeout = std::chrono::minutes(10);
constexpr std::size_t git_output_cap = std::size_t{1} << 30;

Command git_command(std::vector<std::string> args, fs::path cwd, Environment environment) {
  args.insert(args.begin(), "git");
  return {.argv = std::move(args),
          .cwd = std::move(cwd),
          .env = std::move(environment),
          .timeout = git_timeout,
          .output_cap = git_output_cap,
          .keeper = false};
}

[[noreturn]] void throw_git_failure(const Command& command, const Finished& done) {
  throw Error(done.end == Finished::End::not_started ? "git_missing" : "git_failed",
              fmt::format("git {} {}: {}", command.argv.at(1), done.describe(), trim(done.err)));
}

Refs read_refs(const Repository& repository) {
  Refs refs;
  const Command list = repository.command(
      {"for-each-ref", "--format=%(objectname)\t%(HEAD)\t%(refname)\t%(symref)"});
  const Finished listed = run(list);
  // Git warns of a ref that it leaves out, but not of a folder.
  require_readable_refs(repository.location(), !listed.err.empty());
  if (!listed.ok()) throw_git_failure(list, listed);
  constexpr std::string_view heads = "refs/heads/";
  for (const std::string_view line : split(listed.out, '\n')) {
    const std::vector<std::string_view> fields = split(line, '\t');
    if (fields.size() < 3) continue;
    refs.ids.emplace_hint(refs.ids.end(), fields[2], fields[0]);
    if (fields.size() > 3) refs.symbolic.emplace(fields[2], fields[3]);
    if (fields[1] == "*" && fields[2].starts_with(heads)) {
      refs.head = fields[0];
      refs.branch = fields[2].substr(heads.size());
    }
  }
  if (refs.head.empty()) {
    refs.head = repository.resolve("HEAD").value_or("");
    const std::string unborn = run(repository.command({"symbolic-ref", "-q", "HEAD"})).out;
    if (unborn.starts_with(heads)) refs.branch = trim(unborn).substr(heads.size());
  }
  return refs;
}

}  // namespace

Environment without_redirections(const Environment& caller) {
  return caller.filtered([](std::string_view name) {
    return !name.starts_with("GIT_") ||
           is_one_of(name, {"GIT_EXEC_PATH", "GIT_ATTR_NOSYSTEM", "GIT_TEMPLATE_DIR"}) ||
           name.starts_with("GIT_CONFIG_") || name.starts_with("GIT_AUTHOR_") ||
           name.starts_with("GIT_COMMITTER_");
  });
}

struct Repository::Cache {
  std::mutex config_mutex;
  std::optional<Config> config;
  std::mutex refs_mutex;
  std::optional<Refs> refs;
};

Repository::Repository(Location location, Environment environment)
    : location_(std::move(location)),
      environment_(std::move(environment)),
      cache_(std::make_shared<Cache>()) {
  environment_.set("GIT_DIR", location_.git_dir.string());
  if (!location_.worktree.empty()) environment_.set("GIT_WORK_TREE", location_.worktree.string());
}

std::optional<Repository> Repository::open(const fs::path& folder, const Environment& caller,
                                           const std::vector<std::string>& options) {
  std::error_code error;
  if (!fs::is_directory(folder, error)) return std::nullopt;
  Environment environment = without_redirections(caller);
  environment.set("GIT_NO_REPLACE_OBJECTS", "1");
  environment.set("GIT_NO_LAZY_FETCH", "1");
  environment.set("GIT_ALLOW_PROTOCOL", "none");  // stops lazy fetches in older versions of git
  environment.set("GIT_OPTIONAL_LOCKS", "0");
  environment.set("LC_ALL", "C");

  Command probe = git_command(
      {"rev-parse", "--path-format=absolute", "--git-dir", "--git-common-dir", "--show-toplevel"},
      folder, environment);
  probe.argv.insert(probe.argv.begin() + 1, options.begin(), options.end());
  const Finished done = run(probe);
  // Without a worktree, git prints the first two and then fails.
  const std::vector<std::string_view> lines = split(done.out, '\n');
  const bool found = lines.size() == (done.ok() ? 3 : 2);
  if (options.empty()) require_readable_on_the_way(folder, found ? lines[done.ok() ? 2 : 0] : "");
  if (!found) {
    for (const std::string& option : options) {
      require_readable_repository(folder / option.substr(option.find('=') + 1));
    }
    if (contains(done.err, "not a git repository")) return std::nullopt;
    throw_git_failure(probe, done);
  }
  return Repository({done.ok() ? lines[2] : "", lines[0], lines[1]}, std::move(environment));
}

const Config& Repository::config() const {
  const std::lock_guard lock(cache_->config_mutex);
  if (!cache_->config) cache_->config = Config::parse(git({"config", "--list", "-z"}));
  return *cache_->config;
}

const Refs& Repository::refs() const {
  const std::lock_guard lock(cache_->refs_mutex);
  if (!cache_->refs) cache_->refs = read_refs(*this);
  return *cache_->refs;
}

Command Repository::command(std::vector<std::string> args, std::string input) const {
  // These ask about the settings as they are, and run nothing.
  const bool asks = is_one_of(args.at(0), {"config", "hook"});
  Command result = git_command(std::move(args), location_.root(), environment_);
  if (!asks) switch_off_named_programs(config(), result.env);
  // Whoever stages files in a scratch index decides what their filters mean.
  if (!asks && !scratch_) switch_off_filters(config(), result.env);
  result.input = std::move(input);
  return result;
}

std::string Repository::git(std::vector<std::string> args, std::string input) const {
  return output_of(command(std::move(args), std::move(input)));
}

std::string Repository::output_of(const Command& command) {
  Finished done = run(command);
  if (!done.ok()) throw_git_failure(command, done);
  return std::move(done.out);
}

std::optional<std::string> Repository::resolve(const std::string& revision) const {
  const Command probe = command({"rev-parse", "--verify", "--quiet", "--end-of-options", revision});
  const Finished done = run(probe);
  if (done.end != Finished::End::exited) throw_git_failure(probe, done);
  if (!done.ok() && !done.err.empty()) require_readable_refs(location_, true);
  if (!done.ok() || done.out.starts_with('^')) return std::nullopt;
  std::string id(trim(done.out));
  // Git hands back a full id without looking for the object.
  if (id == revision) require_readable_object(location_, id);
  return id;
}

Repository Repository::with_scratch_objects(const fs::path& scratch, fs::path source) const {
  if (scratch_) return *this;
  if (source.empty()) source = location_.git_dir / "index";
  Repository copy = *this;
  copy.scratch_ = std::make_shared<ScratchFolder>(scratch, "objects");
  const fs::path objects = copy.scratch_->path() / "objects";
  const fs::path index = copy.scratch_->path() / "index";
  write_file(objects / "info/alternates", (location_.common_dir / "objects").string() + "\n");
  require_readable(source);
  if (const auto entries = read_file(source)) {
    write_file(index, *entries);
    // Git rereads files as new as the index; a newer copy would hide their changes.
    fs::last_write_time(index, fs::last_write_time(source));
  }
  copy.environment_.set("GIT_OBJECT_DIRECTORY", objects.string());
  copy.environment_.set("GIT_INDEX_FILE", index.string());
  return copy;
}

}  // namespace gated::git
