#include "common/client.hpp"

#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdlib>
#include <cstring>

#include "common/spawn.hpp"
#include "common/version.hpp"

extern "C" char** environ;

namespace gated {
namespace {

using namespace std::chrono_literals;

constexpr auto acknowledgement_time = 2s;
constexpr auto suspension_check_interval = 50ms;
// For the daemon's own answer at the deadline to arrive.
constexpr auto deadline_grace = 750ms;
// A daemon may die, or hand over, with a request in hand.
constexpr int most_tries = 3;

Instant current_instant() {
  return std::chrono::steady_clock::now();
}

// Gives up early on a daemon that is suspended.
std::optional<std::string> await_frame(Channel& channel, Instant limit) {
  while (true) {
    auto body = channel.receive(std::min(limit, current_instant() + suspension_check_interval));
    if (body || !channel.is_open() || current_instant() >= limit || channel.peer_is_suspended())
      return body;
  }
}

std::string find_gated() {
  const std::string self = own_executable();
  std::string folders = self.substr(0, self.rfind('/')) + ":";
  if (const char* path = std::getenv("PATH")) folders += path;
  for (std::size_t start = 0; start < folders.size();) {
    const std::size_t end = std::min(folders.find(':', start), folders.size());
    std::string candidate = folders.substr(start, end - start) + "/gated";
    if (end > start && candidate.starts_with('/') && ::access(candidate.c_str(), X_OK) == 0) {
      return candidate;
    }
    start = end + 1;
  }
  return "";
}

// The daemon outlives this caller, so it gets none of the caller's keys.
std::vector<std::string> daemon_environment(const Paths& paths) {
  std::vector<std::string> entries;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view name(*entry, std::strcspn(*entry, "="));
    if (name == "HOME" || name == "PATH" || name == "TMPDIR" || name.starts_with("XDG_") ||
        name.ends_with("SAN_OPTIONS") || name.ends_with("LD_LIBRARY_PATH")) {
      entries.emplace_back(*entry);
    }
  }
  if (!paths.follows_xdg) entries.push_back("GATED_HOME=" + paths.meeting_folder);
  return entries;
}

}  // namespace

wire::Request make_request(wire::Request::Kind kind, std::vector<std::string> args,
                           std::string input) {
  wire::Request request{kind, std::string(build_id()), std::move(args), "", {}, std::move(input)};
  char folder[PATH_MAX];
  if (::getcwd(folder, sizeof folder) != nullptr) request.cwd = folder;
  for (char** entry = environ; *entry != nullptr; ++entry) request.env.emplace_back(*entry);
  return request;
}

pid_t Client::start_gated(std::vector<std::string> argv, int stream) {
  const std::string program = find_gated();
  if (program.empty()) {
    failure_ = "the program gated is neither beside this one nor on PATH";
    return -1;
  }
  argv.insert(argv.begin(), program);
  const pid_t pid = spawn({.program = program,
                           .argv = std::move(argv),
                           .env = daemon_environment(paths_),
                           .cwd = "/",
                           .in = stream,
                           .out = stream,
                           .new_session = true});
  if (pid < 0) failure_ = std::string("gated could not start: ") + std::strerror(errno);
  return pid;
}

std::optional<Channel> Client::connect_or_start(Instant limit) {
  pid_t started = 0;
  for (auto pause = 500us;; pause = std::min<std::chrono::microseconds>(2 * pause, 10ms)) {
    if (auto channel = Channel::connect(paths_.socket)) return channel;
    const bool busy = errno == EAGAIN;
    const bool absent = errno == ENOENT || errno == ECONNREFUSED;
    if (!busy && !absent) return std::nullopt;
    if (absent && started == 0) started = start_gated({}, -1);
    int status = 0;
    // A starter that loses the election exits 0. The winner may be on its way out, so start again.
    if (started > 0 && ::waitpid(started, &status, WNOHANG) == started)
      started = status == 0 ? 0 : -1;
    if (started < 0 || current_instant() >= limit) return std::nullopt;
    ::usleep(static_cast<useconds_t>(pause.count()));
  }
}

std::optional<wire::Reply> Client::exchange(Channel& channel, wire::Request& request,
                                            Instant ack_limit) {
  const bool has_deadline = deadline_ != never;
  if (has_deadline) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline_ - current_instant());
    const long long milliseconds = std::max<long long>(left.count(), 1);
    request.args.insert(request.args.end(), {"--deadline", std::to_string(milliseconds) + "e-3"});
  }
  const std::string frame = wire::encode(request);
  if (has_deadline) request.args.resize(request.args.size() - 2);

  if (!channel.send(frame, ack_limit)) return std::nullopt;
  std::optional<std::string> body = await_frame(channel, ack_limit);
  std::optional<wire::Reply> reply = body ? wire::decode_reply(*body) : std::nullopt;
  if (reply && reply->kind == wire::Reply::Kind::working) {
    body = await_frame(channel, has_deadline ? deadline_ + deadline_grace : never);
    reply = body ? wire::decode_reply(*body) : std::nullopt;
  }
  return reply;
}

std::optional<wire::Reply> Client::ask_daemon(wire::Request& request) {
  for (int tries = 0; tries < most_tries && current_instant() < deadline_; ++tries) {
    const Instant limit = std::min(deadline_, current_instant() + acknowledgement_time);
    std::optional<Channel> channel = connect_or_start(limit);
    if (!channel) break;
    std::optional<wire::Reply> reply = exchange(*channel, request, limit);
    if (reply && reply->kind == wire::Reply::Kind::result) return reply;
    if (!reply && channel->is_open()) break;
    // The gated that is found may be older than this program, and must then serve it.
    if (reply) request.build.clear();
  }
  return std::nullopt;
}

std::optional<wire::Reply> Client::ask_once(wire::Request& request) {
  int ends[2] = {-1, -1};
  if (::socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
    failure_ = std::string("no socket could be made: ") + std::strerror(errno);
    return std::nullopt;
  }
  Channel channel{Descriptor(ends[0])};
  const pid_t pid = start_gated({"--once", "--framed"}, Descriptor(ends[1]).get());
  if (pid < 0) return std::nullopt;
  auto reply = exchange(channel, request, deadline_ == never ? never : deadline_ + deadline_grace);
  if (reply) {
    // It may still be closing the database. Only a notify command keeps it longer.
    channel.receive(current_instant() + 500ms);
  } else {
    failure_ = "the daemon did not answer, and neither did `gated --once`";
    ::kill(pid, SIGKILL);
  }
  return reply;
}

std::optional<wire::Reply> Client::ask(wire::Request& request) {
  if (auto reply = ask_daemon(request)) return reply;
  if (current_instant() < deadline_) return ask_once(request);
  failure_ = "the daemon did not answer by the deadline";
  return std::nullopt;
}

std::optional<wire::Reply> Client::ask_running(wire::Request& request) {
  std::optional<Channel> channel = Channel::connect(paths_.socket);
  if (!channel) return std::nullopt;
  request.build.clear();
  auto reply = exchange(*channel, request, current_instant() + acknowledgement_time);
  if (!reply && channel->is_open()) failure_ = "the daemon does not answer; it may be suspended";
  return reply;
}

}  // namespace gated
