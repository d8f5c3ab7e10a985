#include <unistd.h>

#include <csignal>

#include "common/client.hpp"
#include "common/fallback.hpp"
#include "common/payload.hpp"
#include "common/version.hpp"

namespace {

using namespace gated;

constexpr std::string_view usage =
    R"(usage: gate-shim [--host NAME] [--event NAME] [--deadline SECONDS]

Forwards an agent's hook payload from stdin to the gated daemon, and prints its answer.
`gatectl init` writes the hook entries that call it.

  --host NAME         antigravity, claude, codex, gemini, cursor, copilot or git
  --event NAME        the host's name for the event, where its payload has none
  --deadline SECONDS  answer by then (default 25; none for git)
)";

wire::Reply forward(const std::vector<std::string>& args) {
  const HookFlags flags = parse_hook_flags(args);
  const Instant deadline = deadline_of(flags);
  Payload payload = read_payload(deadline);
  if (payload.too_large) return oversize_reply(flags, payload);
  Client client(resolve_paths(), deadline);
  wire::Request request = make_request(wire::Request::Kind::hook, args, std::move(payload.text));
  if (auto reply = client.ask(request)) return std::move(*reply);
  return fallback_reply(flags, request.input, client.failure());
}

}  // namespace

int main(int argc, char** argv) {
  std::signal(SIGPIPE, SIG_IGN);
  const std::vector<std::string> args(argv + 1, argv + argc);
  wire::Reply reply;
  if (args.size() == 1 && args[0] == "--version") {
    reply.out = "gate-shim " + std::string(version()) + "\n";
  } else if (args.size() == 1 && (args[0] == "--help" || args[0] == "-h")) {
    reply.out = usage;
  } else {
    reply = forward(args);
  }
  write_all(STDOUT_FILENO, reply.out);
  write_all(STDERR_FILENO, reply.err);
  return reply.exit_code;
}
