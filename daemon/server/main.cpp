#include <unistd.h>

#include <csignal>

#include "common/client.hpp"
#include "common/payload.hpp"
#include "common/version.hpp"
#include "core/log.hpp"
#include "server/server.hpp"

namespace {

using namespace gated;

constexpr std::string_view usage = R"(usage: gated
       gated --once [--host NAME] [--event NAME] [--deadline SECONDS]

Runs this user's daemon in the foreground. gate-shim and gatectl start it when they need it.

  --once     answer the one hook payload on stdin, as gate-shim would, with no socket
  --version  print the version
)";

int once_exit_code = 0;

void print_reply(const wire::Reply& reply) {
  write_all(STDOUT_FILENO, reply.out);
  write_all(STDERR_FILENO, reply.err);
  once_exit_code = reply.exit_code;
}

int answer_payload(std::vector<std::string> args) {
  const HookFlags flags = parse_hook_flags(args);
  Payload payload = read_payload(deadline_of(flags));
  if (payload.too_large) {
    print_reply(oversize_reply(flags, payload));
  } else {
    server::run_once(
        resolve_paths(),
        make_request(wire::Request::Kind::hook, std::move(args), std::move(payload.text)),
        print_reply);
  }
  return once_exit_code;
}

// The shim and gatectl pass their request, and take the reply, on a socket that is stdin.
int answer_frame() {
  static Channel channel{Descriptor(STDIN_FILENO)};
  auto request = wire::decode_request(channel.receive(never).value_or(""));
  if (!request) return 2;
  server::run_once(resolve_paths(), std::move(*request),
                   [](const wire::Reply& reply) { channel.send(wire::encode(reply), never); });
  return 0;
}

int run_arguments(const std::vector<std::string>& args) {
  if (args.empty()) {
    if (!server::run_daemon(resolve_paths())) write_all(STDERR_FILENO, "gated: already running\n");
    return 0;
  }
  if (args == std::vector<std::string>{"--once", "--framed"}) return answer_frame();
  if (std::vector<std::string> rest = args; std::erase(rest, "--once") > 0)
    return answer_payload(rest);
  if (args.front() == "--version") {
    return write_all(STDOUT_FILENO, "gated " + std::string(version()) + "\n") ? 0 : 1;
  }
  const bool asked = args.front() == "--help" || args.front() == "-h";
  write_all(asked ? STDOUT_FILENO : STDERR_FILENO, usage);
  return asked ? 0 : 2;
}

}  // namespace

int main(int argc, char** argv) {
  // A closed pipe and a full quota are errors to report, and no reason to die.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGCHLD, SIG_DFL);
  try {
    return run_arguments({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    log_line(error.what());
    write_all(STDERR_FILENO, "gated: " + std::string(error.what()) + "\n");
    return 1;
  }
}
