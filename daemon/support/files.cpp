#include "support/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <thread>

#include "common/descriptor.hpp"
#include "support/error.hpp"

namespace gated {
namespace {

[[noreturn]] void throw_write_error(const fs::path& path) {
  const std::string cause = std::generic_category().message(errno);
  throw Error("write_failed", "cannot write " + path.string() + ": " + cause);
}

void create_parent(const fs::path& path) {
  std::error_code reported_by_the_write;
  fs::create_directories(path.parent_path(), reported_by_the_write);
}

void write_with_flags(const fs::path& path, std::string_view content, int flags, unsigned mode) {
  flags |= O_WRONLY | O_CREAT | O_CLOEXEC | O_NONBLOCK;
  Descriptor file(::open(path.c_str(), flags, mode));
  if (!file && errno == ENOENT) {
    create_parent(path);
    file = Descriptor(::open(path.c_str(), flags, mode));
  }
  if (!file || !write_all(file.get(), content)) throw_write_error(path);
}

std::int64_t nanoseconds_of(const timespec& time) {
  return std::int64_t{time.tv_sec} * 1'000'000'000 + time.tv_nsec;
}

void make_tree_writable(const fs::path& folder) {
  std::error_code error;
  if (!fs::is_directory(fs::symlink_status(folder, error))) return;
  ::chmod(folder.c_str(), 0700);
  for (fs::directory_iterator it(folder, error), end; !error && it != end; it.increment(error)) {
    make_tree_writable(it->path());
  }
}

}  // namespace

fs::path link_target(fs::path path) {
  std::error_code error;
  for (int hops = 0; hops < 40 && fs::is_symlink(path, error); ++hops) {
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  return path;
}

std::optional<std::string> read_file(const fs::path& path, std::size_t limit) {
  // Without O_NONBLOCK, opening a named pipe would wait for a writer.
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  struct stat status {};
  if (!file || ::fstat(file.get(), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  std::string content;
  content.reserve(std::min(static_cast<std::size_t>(status.st_size), limit));
  char buffer[16384];
  while (content.size() < limit) {
    const ssize_t got = ::read(file.get(), buffer, std::min(sizeof buffer, limit - content.size()));
    if (got < 0 && errno == EINTR) continue;
    if (got < 0) return std::nullopt;
    if (got == 0) break;
    content.append(buffer, static_cast<std::size_t>(got));
  }
  return content;
}

void write_file(const fs::path& path, std::string_view content, unsigned mode) {
  write_with_flags(path, content, O_TRUNC, mode);
}

void append_to_file(const fs::path& path, std::string_view content, unsigned mode) {
  write_with_flags(path, content, O_APPEND, mode);
}

void replace_file(const fs::path& path, std::string_view content, unsigned mode) {
  const fs::path target = link_target(path);
  create_parent(target);
  struct stat existing {};
  if (::stat(target.c_str(), &existing) == 0) mode = existing.st_mode & 07777;
  std::string temporary = target.string() + ".gated-XXXXXX";
  const Descriptor file(::mkstemp(temporary.data()));
  if (!file) throw_write_error(path);
  if (!write_all(file.get(), content) || ::fchmod(file.get(), static_cast<mode_t>(mode)) != 0 ||
      ::fsync(file.get()) != 0 || ::rename(temporary.c_str(), target.c_str()) != 0) {
    const int cause = errno;
    ::unlink(temporary.c_str());
    errno = cause;
    throw_write_error(path);
  }
}

bool is_executable_file(const fs::path& path) {
  struct stat status {};
  return ::stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode) &&
         ::access(path.c_str(), X_OK) == 0;
}

FileStamp stamp_of(const fs::path& path) {
  struct stat status {};
  if (::stat(path.c_str(), &status) != 0) return {};
#ifdef __APPLE__
  return {status.st_ino, status.st_size, nanoseconds_of(status.st_mtimespec),
          nanoseconds_of(status.st_ctimespec)};
#else
  return {status.st_ino, status.st_size, nanoseconds_of(status.st_mtim),
          nanoseconds_of(status.st_ctim)};
#endif
}

void remove_tree(const fs::path& path) {
  std::error_code error;
  fs::remove_all(path, error);
  if (!error) return;
  make_tree_writable(path);
  fs::remove_all(path, error);
}

ScratchFolder::ScratchFolder(const fs::path& parent, std::string_view prefix) {
  std::string name = (parent / prefix).string() + "-XXXXXX";
  create_parent(name);
  if (::mkdtemp(name.data()) == nullptr) throw_write_error(parent);
  path_ = name;
}

void Watch::add(const fs::path& path) {
  // File times move in ticks, so a second edit within the tick of the first could go unseen.
  constexpr std::chrono::milliseconds tick(10);
  const FileStamp stamp = stamp_of(path);
  const auto age = std::chrono::system_clock::now().time_since_epoch() -
                   std::chrono::nanoseconds(stamp.changed_ns);
  if (age.count() >= 0 && age < tick) std::this_thread::sleep_for(tick - age);
  stamps_.emplace_back(path, stamp);
}

void Watch::add(const Watch& other) {
  stamps_.insert(stamps_.end(), other.stamps_.begin(), other.stamps_.end());
}

bool Watch::unchanged(std::size_t most) const {
  const auto end = stamps_.begin() + static_cast<std::ptrdiff_t>(std::min(most, stamps_.size()));
  return std::all_of(stamps_.begin(), end,
                     [](const auto& entry) { return stamp_of(entry.first) == entry.second; });
}

}  // namespace gated
