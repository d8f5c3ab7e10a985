#include "common/wire.hpp"

namespace gated::wire {
namespace {

constexpr std::string_view magic = "GATE";
constexpr std::size_t length_size = 4;

namespace tag {
constexpr char kind = 'k';
constexpr char build = 'b';
constexpr char argument = 'a';
constexpr char cwd = 'd';
constexpr char variable = 'e';
constexpr char input = 'i';
constexpr char exit_code = 'x';
constexpr char out = '1';
constexpr char err = '2';
}  // namespace tag

void put_length(char* at, std::size_t length) {
  for (std::size_t byte = 0; byte < length_size; ++byte) {
    at[byte] = static_cast<char>(length >> (8 * (length_size - 1 - byte)));
  }
}

std::size_t get_length(std::string_view bytes) {
  std::size_t length = 0;
  for (const unsigned char byte : bytes.substr(0, length_size)) length = length << 8 | byte;
  return length;
}

class FrameWriter {
 public:
  FrameWriter(char kind, std::size_t expected_size) {
    frame_.reserve(expected_size);
    frame_.append(magic).append(length_size, '\0');
    add(tag::kind, {&kind, 1});
  }

  void add(char field, std::string_view bytes) {
    char head[1 + length_size] = {field};
    put_length(head + 1, bytes.size());
    frame_.append(head, sizeof head).append(bytes);
  }

  std::string finish() {
    put_length(&frame_[magic.size()], frame_.size() - header_size);
    return std::move(frame_);
  }

 private:
  std::string frame_;
};

// False if the body ends inside a field.
template <class Visit>
bool for_each_field(std::string_view body, Visit visit) {
  while (body.size() > length_size) {
    const char field = body.front();
    const std::size_t length = get_length(body.substr(1));
    body.remove_prefix(1 + length_size);
    if (length > body.size()) return false;
    visit(field, body.substr(0, length));
    body.remove_prefix(length);
  }
  return body.empty();
}

}  // namespace

std::string encode(const Request& request) {
  FrameWriter frame(static_cast<char>(request.kind), request.input.size() + 8192);
  frame.add(tag::build, request.build);
  for (const std::string& argument : request.args) frame.add(tag::argument, argument);
  frame.add(tag::cwd, request.cwd);
  for (const std::string& entry : request.env) frame.add(tag::variable, entry);
  frame.add(tag::input, request.input);
  return frame.finish();
}

std::string encode(const Reply& reply) {
  FrameWriter frame(static_cast<char>(reply.kind), reply.out.size() + reply.err.size() + 32);
  const auto exit_code = static_cast<char>(reply.exit_code);
  frame.add(tag::exit_code, {&exit_code, 1});
  frame.add(tag::out, reply.out);
  frame.add(tag::err, reply.err);
  return frame.finish();
}

std::optional<std::size_t> body_size(std::string_view header) {
  if (header.size() < header_size || !header.starts_with(magic)) return std::nullopt;
  const std::size_t size = get_length(header.substr(magic.size()));
  if (size > max_body) return std::nullopt;
  return size;
}

std::optional<Request> decode_request(std::string_view body) {
  Request request;
  std::string_view kind;
  const bool whole = for_each_field(body, [&](char field, std::string_view bytes) {
    if (field == tag::kind) kind = bytes;
    if (field == tag::build) request.build = bytes;
    if (field == tag::argument) request.args.emplace_back(bytes);
    if (field == tag::cwd) request.cwd = bytes;
    if (field == tag::variable) request.env.emplace_back(bytes);
    if (field == tag::input) request.input = bytes;
  });
  if (!whole || (kind != "h" && kind != "c")) return std::nullopt;
  request.kind = static_cast<Request::Kind>(kind.front());
  return request;
}

std::optional<Reply> decode_reply(std::string_view body) {
  Reply reply;
  std::string_view kind;
  const bool whole = for_each_field(body, [&](char field, std::string_view bytes) {
    if (field == tag::kind) kind = bytes;
    if (field == tag::exit_code) reply.exit_code = static_cast<int>(get_length(bytes.substr(0, 1)));
    if (field == tag::out) reply.out = bytes;
    if (field == tag::err) reply.err = bytes;
  });
  if (!whole || (kind != "r" && kind != "w" && kind != "o")) return std::nullopt;
  reply.kind = static_cast<Reply::Kind>(kind.front());
  return reply;
}

}  // namespace gated::wire
