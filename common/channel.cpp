#include "common/channel.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <utility>

#include "common/wire.hpp"

namespace gated {

bool wait_until_ready(int fd, short events, Instant limit) {
  using std::chrono::milliseconds;
  while (true) {
    const auto left = std::chrono::ceil<milliseconds>(limit - std::chrono::steady_clock::now());
    const auto slice = std::clamp(left, milliseconds(0), milliseconds(60'000));
    pollfd watched{fd, events, 0};
    const int ready = ::poll(&watched, 1, static_cast<int>(slice.count()));
    if (ready > 0) return true;
    if (ready < 0 ? errno != EINTR : left <= slice) return false;
  }
}

std::optional<Peer> peer_of(int socket) {
#ifdef __linux__
  ucred credentials{};
  socklen_t size = sizeof credentials;
  if (::getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &credentials, &size) != 0) return std::nullopt;
  return Peer{credentials.uid, credentials.pid};
#else
  Peer peer;
  gid_t group = 0;
  if (::getpeereid(socket, &peer.uid, &group) != 0) return std::nullopt;
  return peer;
#endif
}

Channel::Channel(Descriptor socket) : socket_(std::move(socket)) {
  ::fcntl(socket_.get(), F_SETFL, O_NONBLOCK);
}

std::optional<Channel> Channel::connect(const std::string& path) {
  Channel channel(Descriptor(::socket(AF_UNIX, SOCK_STREAM, 0)));
  sockaddr_un address{};
  address.sun_family = AF_UNIX;
  path.copy(address.sun_path, sizeof address.sun_path - 1);
  const int fd = channel.socket_.get();
  if (fd < 0 || ::connect(fd, reinterpret_cast<sockaddr*>(&address), sizeof address) != 0) {
    return std::nullopt;
  }
  // The request holds the caller's environment, and the reply decides a push.
  const auto peer = peer_of(fd);
  if (peer && peer->uid == ::geteuid()) return channel;
  errno = EPERM;
  return std::nullopt;
}

bool Channel::send(std::string_view frame, Instant limit) {
  while (!frame.empty()) {
    const ssize_t sent = ::write(socket_.get(), frame.data(), frame.size());
    if (sent > 0) {
      frame.remove_prefix(static_cast<std::size_t>(sent));
    } else if (errno != EAGAIN && errno != EINTR) {
      open_ = false;
      return false;
    } else if (!wait_until_ready(socket_.get(), POLLOUT, limit)) {
      return false;
    }
  }
  return true;
}

std::optional<std::string> Channel::receive(Instant limit) {
  while (open_) {
    if (received_.size() >= wire::header_size) {
      const auto size = wire::body_size(received_);
      if (!size) break;
      if (received_.size() >= wire::header_size + *size) {
        std::string body = std::exchange(received_, received_.substr(wire::header_size + *size));
        body.resize(wire::header_size + *size);
        body.erase(0, wire::header_size);
        return body;
      }
      received_.reserve(wire::header_size + *size);
    }
    if (!wait_until_ready(socket_.get(), POLLIN, limit)) return std::nullopt;
    char buffer[16384];
    const ssize_t got = ::read(socket_.get(), buffer, sizeof buffer);
    if (got == 0 || (got < 0 && errno != EAGAIN && errno != EINTR)) break;
    if (got > 0) received_.append(buffer, static_cast<std::size_t>(got));
  }
  open_ = false;
  return std::nullopt;
}

bool Channel::peer_is_suspended() const {
  const auto peer = peer_of(socket_.get());
  if (!peer || peer->pid <= 0) return false;
  const std::string path = "/proc/" + std::to_string(peer->pid) + "/stat";
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  char text[128];
  const ssize_t got = file ? ::read(file.get(), text, sizeof text) : 0;
  const std::string_view status(text, static_cast<std::size_t>(std::max<ssize_t>(got, 0)));
  return status.find(") T ") != status.npos;
}

}  // namespace gated
