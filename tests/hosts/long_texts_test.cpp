#include "core/long_texts.hpp"

#include "hosts/hosts.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"

namespace gated::hosts {
namespace {

TEST_CASE("a long output is kept once, and checks and replies still get all of it") {
  std::string text;
  while (text.size() < 300'000) text += "a \"line\" with \u00E9 and a word\n";
  const json::value sent =
      json::object{{"hook_event_name", "PostToolUse"},
                   {"tool_name", "Bash"},
                   {"tool_input", json::object{{"command", "./report"}}},
                   {"tool_response", json::object{{"stdout", text}, {"stderr", "word: " + text}}}};
  const Event event = decode({Host::claude, "", to_json(sent), "/hook"}, {}).event;
  CHECK(event.payload.size() < 1000);
  CHECK((whole_payload(event) == sent));

  const auto mask = [](std::string_view part) { return replace_all(part, "word", "mask"); };
  const json::value reply = parse_json(encode(event, {.mask = mask}, {}).out).value();
  CHECK((text_at(reply, "hookSpecificOutput.updatedToolOutput.stdout") == mask(text)));
  CHECK((text_at(reply, "hookSpecificOutput.updatedToolOutput.stderr") == mask("word: " + text)));
}

}  // namespace
}  // namespace gated::hosts
