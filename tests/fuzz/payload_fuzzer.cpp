#include "fuzz.hpp"
#include "hosts/hosts.hpp"
#include "support/json.hpp"
#include "support/text.hpp"

namespace gated::fuzz {
namespace {

// With the words of a payload for its own text, an answer must still come out as one JSON object.
void check_replies(const Event& event, const std::string& words) {
  const wire::Reply silence = hosts::encode(event, {}, {});
  require(silence.exit_code == 0 && !contains(silence.out, "allow"), "silence grants nothing");

  Answer answer{Answer::Verdict::deny, words, words, words};
  answer.mask = [](std::string_view) { return std::string("masked"); };
  const wire::Reply reply = hosts::encode(event, answer, {});
  const std::optional<json::value> parsed = parse_json(reply.out);
  require(reply.out.empty() || (parsed && parsed->is_object()), "a reply is a JSON object");
  require(valid_utf8(reply.out) == reply.out, "a reply is UTF-8");
  if (event.kind == Event::Kind::before_tool) require(!reply.out.empty(), "a refusal is sent");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string payload(as_text(data, size));
  const auto named = static_cast<Host>(size % static_cast<std::size_t>(Host::git));
  for (const std::optional<Host> host : {std::optional<Host>(), std::optional(named)}) {
    const hosts::Decoded decoded = hosts::decode({host, "", payload, "/work"}, Environment());
    const Event& event = decoded.event;
    require(decoded.problem || event.cwd.is_absolute(), "the folder is absolute");
    for (const auto& path : event.reads) require(path.is_absolute(), "read paths are absolute");
    for (const FileChange& change : event.changes) {
      require(change.path.is_absolute(), "written paths are absolute");
    }
    check_replies(event, payload.substr(0, 64));
  }
  return 0;
}

}  // namespace gated::fuzz
