#include "common/paths.hpp"

#include <fcntl.h>
#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "common/file_system.hpp"

namespace gated {
namespace {

// macOS has the shortest sun_path.
constexpr std::size_t longest_socket_path = 103;

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::string home_folder() {
  std::string home = variable("HOME");
  if (!home.empty()) return home;
#ifdef __linux__
  // getpwuid would load shared libraries into the static shim.
  if (FILE* users = std::fopen("/etc/passwd", "re")) {
    while (const passwd* user = ::fgetpwent(users)) {
      if (home.empty() && user->pw_uid == ::geteuid()) home = user->pw_dir;
    }
    std::fclose(users);
  }
#else
  if (const passwd* user = ::getpwuid(::geteuid())) home = user->pw_dir;
#endif
  return home;
}

bool path_exists(const std::string& path) {
  return ::access(path.c_str(), F_OK) == 0;
}

std::string parent_of(const std::string& path) {
  const std::size_t slash = path.rfind('/');
  return slash == std::string::npos ? "." : path.substr(0, slash == 0 ? 1 : slash);
}

// Resolves as much of the path as exists, so that every spelling of a folder gives one socket.
std::string canonical_path(const std::string& path) {
  char resolved[PATH_MAX];
  if (::realpath(path.c_str(), resolved) != nullptr) return resolved;
  if (path == "/" || path == ".") return path;
  const std::string name = path.substr(path.rfind('/') + 1);
  const std::string parent = canonical_path(parent_of(path));
  if (name.empty() || name == ".") return parent;
  return (parent == "/" ? "" : parent) + "/" + name;
}

std::string short_socket_folder(const std::string& meeting_folder) {
  std::uint64_t fnv = 0xcbf29ce484222325;
  for (const unsigned char byte : meeting_folder) fnv = (fnv ^ byte) * 0x100000001b3;
  char name[64];
  std::snprintf(name, sizeof name, "/tmp/gated-%u-%016llx", static_cast<unsigned>(::geteuid()),
                static_cast<unsigned long long>(fnv));
  return name;
}

// The folder that an XDG variable names, or else `fallback`.
std::string xdg_folder(const char* name, const std::string& fallback) {
  const std::string base = variable(name);
  return base.starts_with('/') ? canonical_path(base + "/gated") : fallback;
}

void make_folders(const std::string& path) {
  if (path_exists(path) || path == "/" || path == ".") return;
  make_folders(parent_of(path));
  ::mkdir(path.c_str(), 0700);
}

std::string make_private_folder(const std::string& path) {
  make_folders(path);
  struct stat status {};
  if (::lstat(path.c_str(), &status) != 0) return "cannot create the folder " + path;
  if (!S_ISDIR(status.st_mode) || status.st_uid != ::geteuid()) {
    return path + " is not a folder of yours; remove it, or set GATED_HOME";
  }
  if ((status.st_mode & 077) != 0 && ::chmod(path.c_str(), status.st_mode & 0700) != 0) {
    return "cannot make " + path + " private: " + std::strerror(errno);
  }
  return "";
}

void pin_folder(const std::string& link, const std::string& folder, const std::string& usual) {
  if (folder == usual || path_exists(link)) return;
  ::unlink(link.c_str());
  // Without the link, each daemon goes by its own variables.
  [[maybe_unused]] const int linked = ::symlink(folder.c_str(), link.c_str());
}

std::string usual_config_folder() {
  return canonical_path(home_folder() + "/.config/gated");
}

}  // namespace

std::string Paths::state_folder() const {
  if (!follows_xdg || path_exists(meeting_folder + "/gated.db")) return meeting_folder;
  const std::string link = meeting_folder + "/state";
  return path_exists(link) ? canonical_path(link) : xdg_folder("XDG_STATE_HOME", meeting_folder);
}

std::string Paths::config_folder() const {
  if (!follows_xdg) return meeting_folder;
  const std::string link = meeting_folder + "/config";
  return xdg_folder("XDG_CONFIG_HOME",
                    path_exists(link) ? canonical_path(link) : usual_config_folder());
}

Paths resolve_paths() {
  const std::string chosen = variable("GATED_HOME");
  Paths paths;
  paths.follows_xdg = chosen.empty();
  paths.meeting_folder =
      canonical_path(paths.follows_xdg ? home_folder() + "/.local/state/gated" : chosen);
  // Each machine that mounts the folder needs a daemon of its own.
  const std::string local = is_on_network(paths.meeting_folder)
                                ? short_socket_folder(paths.meeting_folder)
                                : paths.meeting_folder;
  paths.lock = local + "/gated.lock";
  paths.socket = local + "/gated.sock";
  if (paths.socket.size() > longest_socket_path) {
    paths.socket = short_socket_folder(paths.meeting_folder) + "/gated.sock";
  }
  return paths;
}

std::string prepare_folders(const Paths& paths) {
  const std::string state = paths.state_folder();
  for (const std::string& folder : {paths.meeting_folder, parent_of(paths.socket), state}) {
    if (std::string problem = make_private_folder(folder); !problem.empty()) return problem;
  }
  if (paths.follows_xdg) {
    pin_folder(paths.meeting_folder + "/state", state, paths.meeting_folder);
    pin_folder(paths.meeting_folder + "/config", paths.config_folder(), usual_config_folder());
  }
  return "";
}

}  // namespace gated
