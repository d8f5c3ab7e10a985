#pragma once

#include <cstdint>

#include "common/descriptor.hpp"
#include "common/paths.hpp"

namespace gated::server {

// The lock that elects this user's daemon, and the socket that only the lock's holder may make.
class DaemonLock {
 public:
  explicit DaemonLock(const Paths& paths) : paths_(paths) {}
  DaemonLock(const DaemonLock&) = delete;
  DaemonLock& operator=(const DaemonLock&) = delete;
  ~DaemonLock() { release(); }

  // False if another daemon holds it. Throws if the folders cannot be used.
  bool acquire();
  // systemd's socket if it handed one over, or else a new one. Throws on failure.
  Descriptor listen();

  // The lock file has gone, so that another daemon can be elected.
  bool is_lost() const;
  bool socket_is_lost() const;

  void close_socket();
  void release();

 private:
  const Paths& paths_;
  Descriptor lock_;
  std::uint64_t lock_inode_ = 0;
  std::uint64_t socket_inode_ = 0;
  bool owns_socket_ = false;
};

}  // namespace gated::server
