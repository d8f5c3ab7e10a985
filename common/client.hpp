#pragma once

#include <optional>
#include <string>

#include "common/channel.hpp"
#include "common/paths.hpp"
#include "common/wire.hpp"

namespace gated {

// A request with this process's folder, environment and build.
wire::Request make_request(wire::Request::Kind kind, std::vector<std::string> args,
                           std::string input);

// Gets a request answered. The process must ignore SIGPIPE.
class Client {
 public:
  // The daemon answers a hook by `deadline`; a little later the client gives up.
  Client(Paths paths, Instant deadline) : paths_(std::move(paths)), deadline_(deadline) {}

  // By the daemon, started if need be; failing that, by `gated --once`.
  std::optional<wire::Reply> ask(wire::Request& request);
  // By a daemon that is running already, of any version.
  std::optional<wire::Reply> ask_running(wire::Request& request);

  // Why there is no reply.
  const std::string& failure() const { return failure_; }

 private:
  std::optional<wire::Reply> ask_daemon(wire::Request& request);
  std::optional<wire::Reply> ask_once(wire::Request& request);
  std::optional<Channel> connect_or_start(Instant limit);
  std::optional<wire::Reply> exchange(Channel& channel, wire::Request& request, Instant ack_limit);
  pid_t start_gated(std::vector<std::string> argv, int stream);

  Paths paths_;
  Instant deadline_;
  std::string failure_;
};

}  // namespace gated
