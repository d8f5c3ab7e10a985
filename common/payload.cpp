#include "common/payload.hpp"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "common/fallback.hpp"
#include "common/wire.hpp"

namespace gated {
namespace {

constexpr std::chrono::milliseconds pause_of_a_finished_writer{100};
constexpr std::size_t long_payload = std::size_t{1} << 20;

// Counts braces outside strings.
bool is_whole_object(std::string_view text) {
  int depth = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '\\') ++at;
    if (c == '"') in_string = !in_string;
    if (!in_string && c == '{') ++depth;
    if (!in_string && c == '}' && --depth == 0) return true;
  }
  return false;
}

// Keeps memory bounded, and keeps what the fallback needs to know of the part that is dropped.
void drop_excess(Payload& payload) {
  constexpr std::size_t kept = wire::max_input;
  constexpr std::size_t overlap = 16;
  const std::string excess = payload.text.substr(kept - overlap);
  payload.text.resize(kept);
  for (const char* word : {"git", "push"}) {
    if (mentions_word(excess, word)) payload.text.append(" ").append(word).append(" ");
  }
  payload.text.append(excess, excess.size() - overlap);
  payload.too_large = true;
}

}  // namespace

wire::Reply oversize_reply(const HookFlags& flags, const Payload& payload) {
  const std::string cause = "the hook's payload is over the limit of 64 MiB";
  wire::Reply reply = fallback_reply(flags, payload.text, cause);
  if (reply.err.empty()) reply.err = "gate-shim: the hook call was passed over: " + cause + "\n";
  return reply;
}

Instant deadline_of(const HookFlags& flags) {
  return flags.deadline ? std::chrono::steady_clock::now() + *flags.deadline : never;
}

Payload read_payload(Instant deadline) {
  Payload payload;
  if (::isatty(STDIN_FILENO) != 0) return payload;
  while (true) {
    const Instant soon = std::chrono::steady_clock::now() + pause_of_a_finished_writer;
    if (!wait_until_ready(STDIN_FILENO, POLLIN, std::min(soon, deadline)) &&
        (is_whole_object(payload.text) || !wait_until_ready(STDIN_FILENO, POLLIN, deadline))) {
      return payload;
    }
    char buffer[65536];
    const ssize_t got = ::read(STDIN_FILENO, buffer, sizeof buffer);
    if (got < 0 && (errno == EINTR || errno == EAGAIN)) continue;
    if (got <= 0) return payload;
    // To grow step by step would copy a long payload twice over. Room that is not used costs
    // nothing.
    if (payload.text.size() > long_payload)
      payload.text.reserve(wire::max_input + 2 * sizeof buffer);
    payload.text.append(buffer, static_cast<std::size_t>(got));
    if (payload.text.size() > wire::max_input) drop_excess(payload);
  }
}

}  // namespace gated
