#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// A frame is "GATE", a big-endian 32-bit body length, and the body: fields of a tag byte, a 32-bit
// length and bytes. Unknown tags are skipped. Every release must be able to read this envelope.
namespace gated::wire {

inline constexpr std::size_t header_size = 8;
inline constexpr std::size_t max_input = std::size_t{64} << 20;
inline constexpr std::size_t max_body = std::size_t{256} << 20;

struct Request {
  enum class Kind : char { hook = 'h', control = 'c' };

  Kind kind = Kind::hook;
  std::string build;  // empty once the client has asked for a handover
  std::vector<std::string> args;
  std::string cwd;
  std::vector<std::string> env;
  std::string input;
};

struct Reply {
  enum class Kind : char {
    result = 'r',
    working = 'w',   // the request was accepted, and a result follows
    handover = 'o',  // the daemon has made way for a newer one; connect again
  };

  Kind kind = Kind::result;
  int exit_code = 0;
  std::string out;
  std::string err;
};

std::string encode(const Request& request);
std::string encode(const Reply& reply);

// The body's length, or nothing if this is no header of ours or the body is too long.
std::optional<std::size_t> body_size(std::string_view header);
std::optional<Request> decode_request(std::string_view body);
std::optional<Reply> decode_reply(std::string_view body);

}  // namespace gated::wire
