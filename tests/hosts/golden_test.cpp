#include <cstdlib>
#include <set>

#include "samples.hpp"
#include "support/json.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"

namespace gated::hosts {
namespace {

std::string describe_change(const FileChange& change) {
  std::string line = (change.deletes ? " deletes=" : " changes=") + change.path.string();
  if (change.content) line += " content=" + to_json(json::string(*change.content));
  for (const FileChange::Replacement& each : change.replacements) {
    line += " replaces=" + to_json(json::array{each.old_text, each.new_text});
  }
  return line;
}

std::string describe_event(const Event& event) {
  std::string line = std::string(name_of(event.host)) + " " + std::string(name_of(event.kind));
  const auto add = [&](const std::string& name, const std::string& value) {
    if (!value.empty()) line += " " + name + "=" + to_json(json::string(value));
  };
  if (event.cwd != "/home/dev/project") add("cwd", event.cwd);
  if (event.tool == Event::Tool::other) add("tool", event.tool_name);
  if (event.tool == Event::Tool::shell) add(event.typed ? "types" : "runs", event.command);
  for (const fs::path& path : event.reads) line += " reads=" + path.string();
  for (const FileChange& change : event.changes) line += describe_change(change);
  add(event.tool_failed ? "failure" : "output", std::string(cut(event.output, 40)));
  add("prompt", event.prompt);
  add("final", event.final_message.value_or(""));
  if (event.continued) line += " continued";
  if (!event.agent.empty()) line += " in-subagent";
  if (needs_transcript(event)) line += " needs-transcript";
  return line;
}

// With UPDATE_GOLDEN set, rewrites the file; read the diff before committing it.
void check_against(const std::string& file, const std::string& actual) {
  if (std::getenv("UPDATE_GOLDEN") != nullptr) write_file(samples::folder / file, actual);
  const std::string golden = read_file(samples::folder / file).value();
  const auto wanted = split(golden, '\n');
  const auto lines = split(actual, '\n');
  REQUIRE(lines.size() == wanted.size());
  for (std::size_t index = 0; index < lines.size(); ++index) {
    CHECK(std::string(lines[index]) == std::string(wanted[index]));
  }
}

TEST_CASE("every sample payload gives its golden event, without flags") {
  std::string actual;
  for (const std::string& name : samples::names()) {
    INFO(name);
    const Event event = samples::event(name);
    CHECK_FALSE(samples::decoded(samples::text(name)).problem);
    CHECK_FALSE(event.session.empty());
    actual += name + ": " + describe_event(event) + "\n";
  }
  check_against("events.golden", actual);
}

TEST_CASE("every host and event has its golden replies") {
  const std::vector<std::pair<std::string, Answer>> answers = {
      {"deny", Answer::denial("R")},
      {"ask", {.verdict = Answer::Verdict::ask, .reason = "R"}},
      {"context", {.context = "C"}},
      {"notice", {.notice = "N"}},
      {"mask", {.mask = [](std::string_view text) { return replace_all(text, "main", "***"); }}}};
  std::string actual;
  std::set<std::string> seen;
  for (const std::string& name : samples::names()) {
    const Event event = samples::event(name);
    if (event.kind == Event::Kind::after_tool && event.tool != Event::Tool::shell) continue;
    const std::string title = name.substr(0, name.find('/')) + " " + event.name;
    for (const auto& [label, answer] : answers) {
      if (label == "ask" && event.kind != Event::Kind::before_tool) continue;
      const wire::Reply reply = encode(event, answer, {});
      CHECK((reply.exit_code == 0 && reply.err.empty()));
      if (reply.out.empty() || !seen.insert(title + label).second) continue;
      actual += title + " " + label + ": " + reply.out;
    }
  }
  check_against("replies.golden", actual);
}

TEST_CASE("no opinion is silence, and so is a mask that finds nothing") {
  for (const std::string& name : samples::names()) {
    INFO(name);
    const Answer harmless{.mask = [](std::string_view text) { return std::string(text); }};
    for (const Answer& answer : {Answer(), harmless}) {
      const wire::Reply reply = encode(samples::event(name), answer, {});
      CHECK((reply.exit_code == 0 && reply.out.empty() && reply.err.empty()));
    }
  }
}

TEST_CASE("a payload overrules the flags of the hook file that another host ran") {
  for (const std::string& name : samples::names()) {
    INFO(name);
    const Event plain = samples::event(name);
    if (plain.host == Host::codex) continue;
    const Event flagged = samples::decoded(samples::text(name), Host::claude, plain.name).event;
    CHECK(describe_event(flagged) == describe_event(plain));
  }
}

TEST_CASE("no prefix of a payload crashes, and each is reported") {
  for (const char* name : {"claude/PreToolUse-Bash", "antigravity/PreToolUse-run_command"}) {
    const std::string whole(trim(samples::text(name)));
    for (std::size_t size = 0; size < whole.size(); ++size) {
      CHECK(samples::decoded(whole.substr(0, size)).problem);
    }
  }
}

TEST_CASE("a field of any type in any payload is survived") {
  for (const std::string& name : samples::names()) {
    const json::object root = parse_json(samples::text(name)).value().as_object();
    for (const auto& member : root) {
      for (const json::value& odd :
           json::array{nullptr, -1e300, true, "", json::array{1}, json::object{}}) {
        json::object changed = root;
        changed[member.key()] = odd;
        const Event event = samples::decoded(to_json(changed)).event;
        const Answer all{Answer::Verdict::deny, "R", "C", "N",
                         [](std::string_view) { return "x"; }};
        REQUIRE(event.cwd.is_absolute());
        REQUIRE_NOTHROW(encode(event, all, {}));
      }
    }
  }
}

}  // namespace
}  // namespace gated::hosts
