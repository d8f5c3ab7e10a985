#include "ctl/setup/changes.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <list>

#include "common/descriptor.hpp"
#include "ctl/terminal.hpp"
#include "support/error.hpp"

namespace gated::ctl {
namespace {

using StepKind = Changes::Step::Kind;

void require_writable_folder(const fs::path& path) {
  fs::path folder = path.parent_path();
  std::error_code error;
  while (!fs::exists(folder, error) && folder.has_relative_path()) folder = folder.parent_path();
  if (fs::is_directory(folder, error) && ::access(folder.c_str(), W_OK) == 0) return;
  throw Error("not_writable", "Cannot write " + path.string() + ": " + folder.string() +
                                  " is not a folder that you can write to. Nothing was changed.");
}

// Git writes a file only while it holds FILE.lock, which it must be the one to create.
class GitLock {
 public:
  explicit GitLock(const fs::path& file) : path_(file.string() + ".lock") {
    if (Descriptor(::open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600))) return;
    const std::string cause = errno == EEXIST
                                  ? "another git command holds " + path_ +
                                        ". Try again, or remove that file if no git is running"
                                  : std::strerror(errno);
    throw Error("not_writable", "Cannot change " + file.string() + ": " + cause + ".");
  }
  GitLock(const GitLock&) = delete;
  GitLock& operator=(const GitLock&) = delete;
  ~GitLock() { ::unlink(path_.c_str()); }

 private:
  std::string path_;
};

void take_step(const Changes::Step& step) {
  if (step.kind == StepKind::remove) {
    fs::remove(step.path);
  } else if (step.kind == StepKind::rename) {
    fs::rename(step.path, step.content);
  } else if (step.kind == StepKind::make_executable) {
    fs::permissions(step.path, fs::perms::owner_exec, fs::perm_options::add);
  } else if (step.kind == StepKind::link) {
    // A hook may be looking for the link at this moment.
    const fs::path fresh = step.path.string() + "." + std::to_string(::getpid());
    fs::create_directories(step.path.parent_path());
    fs::create_symlink(step.content, fresh);
    fs::rename(fresh, step.path);
  } else if (fs::exists(step.path) && fs::hard_link_count(step.path) > 1) {
    // A new file in its place would part it from its other names.
    write_file(step.path, step.content, static_cast<unsigned>(fs::status(step.path).permissions()));
  } else {
    replace_file(step.path, step.content, step.mode);
  }
}

}  // namespace

fs::path resolved(const fs::path& path) {
  const fs::path target = link_target(path);
  std::error_code error;
  const fs::path canonical = fs::weakly_canonical(target, error);
  return error ? target : canonical;
}

const Changes::Step* Changes::last_step_at(const fs::path& path) const {
  for (auto step = steps_.rbegin(); step != steps_.rend(); ++step) {
    if (step->path == path && step->kind != StepKind::make_executable) return &*step;
  }
  return nullptr;
}

// A link that is about to be moved away is not followed.
fs::path Changes::destination(const fs::path& path) const {
  return last_step_at(path) != nullptr ? path : resolved(path);
}

std::optional<std::string> Changes::read(const fs::path& path) const {
  if (const Step* step = last_step_at(destination(path))) {
    const bool written = step->kind == StepKind::create || step->kind == StepKind::update;
    return written ? std::optional(step->content) : std::nullopt;
  }
  std::optional<std::string> content = read_file(path);
  std::error_code error;
  if (!content && fs::status(path, error).type() != fs::file_type::not_found) {
    throw Error("not_readable",
                path.string() + " is not a file that you can read. Mend or move it.");
  }
  return content;
}

void Changes::write(const fs::path& path, std::string content, unsigned mode) {
  const std::optional<std::string> before = read(path);
  if (before == content) return;
  steps_.push_back(
      {before ? StepKind::update : StepKind::create, destination(path), std::move(content), mode});
}

void Changes::remove(const fs::path& path) {
  steps_.push_back({StepKind::remove, path});
}

void Changes::rename(const fs::path& from, const fs::path& to) {
  steps_.push_back({StepKind::rename, from, to.string()});
}

void Changes::link(const fs::path& path, const fs::path& target) {
  std::error_code error;
  if (fs::read_symlink(path, error) != target) steps_.push_back({StepKind::link, path, target});
}

void Changes::make_executable(const fs::path& path) {
  steps_.push_back({StepKind::make_executable, resolved(path)});
}

void Changes::share_with_git(const fs::path& path) {
  shared_with_git_.emplace(resolved(path), read_file(path));
}

std::set<fs::path> Changes::new_folders() const {
  std::set<fs::path> folders;
  for (const Step& step : steps_) {
    std::error_code error;
    for (fs::path folder = step.path.parent_path();
         folder.has_relative_path() && !fs::exists(folder, error); folder = folder.parent_path()) {
      folders.insert(folder);
    }
  }
  return folders;
}

void Changes::require_writable() const {
  for (const Step& step : steps_) require_writable_folder(step.path);
  for (const auto& [file, content] : shared_with_git_) {
    if (last_step_at(file) != nullptr) const GitLock trial(file);
  }
}

void Changes::apply() const {
  require_writable();
  std::list<GitLock> locks;
  for (const auto& [file, content] : shared_with_git_) {
    if (last_step_at(file) == nullptr) continue;
    locks.emplace_back(file);
    if (read_file(file) != content)
      throw Error("not_writable",
                  file.string() + " has just been changed by another program. Try again.");
  }
  for (const Step& step : steps_) {
    try {
      take_step(step);
    } catch (const fs::filesystem_error& error) {
      throw Error("not_writable",
                  "Cannot change " + step.path.string() + ": " + error.code().message());
    }
  }
}

void Changes::print(const InstallContext& context) const {
  constexpr std::array verbs = {"create", "update", "remove", "rename", "link", "chmod +x"};
  std::vector<std::vector<Cell>> rows;
  for (const Step& step : steps_) {
    std::string what = context.shown(step.path);
    if (step.kind == StepKind::rename || step.kind == StepKind::link) {
      what += " -> " + context.shown(step.content);
    }
    const Style style = step.kind == StepKind::remove ? Style::yellow : Style::green;
    rows.push_back({{verbs.at(static_cast<std::size_t>(step.kind)), style}, what});
  }
  print_table({}, rows);
}

}  // namespace gated::ctl
