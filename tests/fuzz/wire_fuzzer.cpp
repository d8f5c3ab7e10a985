#include "common/wire.hpp"
#include "fuzz.hpp"

namespace gated::fuzz {
namespace {

template <typename Message, typename Decode>
void check_round_trip(const Message& message, Decode decode) {
  const std::string frame = wire::encode(message);
  const std::string_view body = std::string_view(frame).substr(wire::header_size);
  require(wire::body_size(frame.substr(0, wire::header_size)) == body.size(),
          "the header is right");
  const std::optional<Message> again = decode(body);
  require(again && wire::encode(*again) == frame, "a frame decodes to what was encoded");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(as_text(data, size));
  const auto claimed = wire::body_size(as_text(data, size).substr(0, wire::header_size));
  require(claimed.value_or(0) <= wire::max_body, "no body is over the limit");
  if (const auto request = wire::decode_request(as_text(data, size))) {
    check_round_trip(*request, wire::decode_request);
  }
  if (const auto reply = wire::decode_reply(as_text(data, size))) {
    check_round_trip(*reply, wire::decode_reply);
  }
  check_round_trip(wire::Request{.args = {text, ""}, .input = text}, wire::decode_request);
  return 0;
}

}  // namespace gated::fuzz
