#include "server/daemon_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <thread>

#include "common/channel.hpp"
#include "support/environment.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace gated::server {
namespace {

// A holder of the lock that has no socket is starting, stopping or about to make one again.
constexpr int election_rounds = 300;
constexpr std::chrono::milliseconds election_pause{10};
constexpr int first_inherited_socket = 3;

[[noreturn]] void throw_lock_error(const std::string& action) {
  throw Error("daemon_failed", action + ": " + std::generic_category().message(errno));
}

bool was_handed_a_socket() {
  const Environment environment = Environment::current();
  return environment.get("LISTEN_PID") == std::to_string(::getpid()) &&
         environment.get("LISTEN_FDS") == "1";
}

}  // namespace

bool DaemonLock::acquire() {
  if (const std::string problem = prepare_folders(paths_); !problem.empty()) {
    throw Error("daemon_failed", problem);
  }
  Descriptor lock(::open(paths_.lock.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  if (!lock) throw_lock_error("cannot open " + paths_.lock);
  for (int round = 0; ::flock(lock.get(), LOCK_EX | LOCK_NB) != 0; ++round) {
    if (errno != EWOULDBLOCK) throw_lock_error("cannot lock " + paths_.lock);
    if (round == election_rounds) return false;
    if (!was_handed_a_socket() && Channel::connect(paths_.socket)) return false;
    std::this_thread::sleep_for(election_pause);
  }
  // The pid is for people; the lock alone says who the daemon is.
  if (::ftruncate(lock.get(), 0) == 0) write_all(lock.get(), std::to_string(::getpid()) + "\n");
  lock_ = std::move(lock);
  lock_inode_ = stamp_of(paths_.lock).inode;
  return true;
}

Descriptor DaemonLock::listen() {
  if (socket_inode_ == 0 && was_handed_a_socket()) {
    socket_inode_ = stamp_of(paths_.socket).inode;
    return Descriptor(first_inherited_socket);
  }
  if (const std::string problem = prepare_folders(paths_); !problem.empty()) {
    throw Error("daemon_failed", problem);
  }
  Descriptor listener(::socket(AF_UNIX, SOCK_STREAM, 0));
  sockaddr_un address{};
  address.sun_family = AF_UNIX;
  paths_.socket.copy(address.sun_path, sizeof address.sun_path - 1);
  ::unlink(paths_.socket.c_str());
  if (!listener ||
      ::bind(listener.get(), reinterpret_cast<sockaddr*>(&address), sizeof address) != 0 ||
      ::chmod(paths_.socket.c_str(), 0600) != 0 || ::listen(listener.get(), SOMAXCONN) != 0) {
    throw_lock_error("cannot listen at " + paths_.socket);
  }
  socket_inode_ = stamp_of(paths_.socket).inode;
  owns_socket_ = true;
  return listener;
}

bool DaemonLock::is_lost() const {
  return stamp_of(paths_.lock).inode != lock_inode_;
}

bool DaemonLock::socket_is_lost() const {
  return stamp_of(paths_.socket).inode != socket_inode_;
}

void DaemonLock::close_socket() {
  if (owns_socket_ && !socket_is_lost()) {
    ::unlink(paths_.socket.c_str());
    const fs::path folder = fs::path(paths_.socket).parent_path();
    if (folder != paths_.meeting_folder) ::rmdir(folder.c_str());
  }
  owns_socket_ = false;
}

void DaemonLock::release() {
  close_socket();
  lock_.reset();
}

}  // namespace gated::server
