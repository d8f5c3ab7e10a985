#pragma once

#include <cstdint>

#include "common/descriptor.hpp"
#include "common/paths.hpp"

namespace gated::server {

// The office of being this user's daemon: the lock that elects it, and the socket that only the
// lock's holder may make.
class Post {
 public:
  explicit Post(const Paths& paths) : paths_(paths) {}
  Post(const Post&) = delete;
  Post& operator=(const Post&) = delete;
  ~Post() { resign(); }

  // False if another daemon holds it. Throws if the folders cannot be used.
  bool take();
  // systemd's socket if it handed one over, or else a new one. Throws on failure.
  Descriptor listen();

  // The lock file has gone, so that another daemon can be elected.
  bool is_lost() const;
  bool socket_is_lost() const;

  void close_socket();
  void resign();

 private:
  const Paths& paths_;
  Descriptor lock_;
  std::uint64_t lock_inode_ = 0;
  std::uint64_t socket_inode_ = 0;
  bool owns_socket_ = false;
};

}  // namespace gated::server
