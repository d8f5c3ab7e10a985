#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "common/descriptor.hpp"

namespace gated {

using Instant = std::chrono::steady_clock::time_point;

inline constexpr Instant never = Instant::max();

// Whether the descriptor became ready for the poll events in time.
bool wait_until_ready(int fd, short events, Instant limit);

struct Peer {
  uid_t uid = 0;
  pid_t pid = 0;  // 0 if the system does not say
};
std::optional<Peer> peer_of(int socket);

// One end of a stream of frames, for a program that waits on one thing at a time.
class Channel {
 public:
  explicit Channel(Descriptor socket);

  // Nothing, with errno set, if no one accepts; EPERM if another user does.
  static std::optional<Channel> connect(const std::string& path);

  bool send(std::string_view frame, Instant limit);
  // The next frame's body. Nothing at the limit, or if the channel is closed or garbled.
  std::optional<std::string> receive(Instant limit);

  bool is_open() const { return open_; }
  // Whether the other process is stopped, as by SIGSTOP, where the system says.
  bool peer_is_suspended() const;

 private:
  Descriptor socket_;
  std::string received_;
  bool open_ = true;
};

}  // namespace gated
