#include "guards/checks/protocol.hpp"

#include "support/json.hpp"
#include "testing/catch.hpp"

namespace gated::guards {
namespace {

std::string meaning_of(int code, const std::string& out, const std::string& err, Event::Kind kind,
                       bool linter = false) {
  const CheckReply reply =
      read_reply({Finished::End::exited, code, out, err}, {.linter = linter}, kind, "/w/a");
  if (!reply.failure.empty()) return "broken";
  const Answer& answer = reply.answer;
  const char* verdicts[] = {"", "ask ", "deny "};
  return verdicts[static_cast<int>(answer.verdict)] + answer.reason +
         (answer.context.empty() ? "" : "context " + answer.context) +
         (answer.notice.empty() ? "" : "notice " + answer.notice);
}

}  // namespace

TEST_CASE("a check answers in Claude Code's way") {
  using Kind = Event::Kind;
  const auto specific = [](const std::string& body) {
    return R"({"hookSpecificOutput":{)" + body + "}}";
  };
  CHECK(meaning_of(2, "noise", "R", Kind::before_tool) == "deny R");
  CHECK(meaning_of(2, "", "cat: x: No such file or directory", Kind::stop) != "broken");
  CHECK(meaning_of(1, "R", "", Kind::before_tool) == "broken");
  CHECK(meaning_of(0, "chatter", "", Kind::before_tool).empty());
  CHECK(meaning_of(0, "T", "", Kind::prompt) == "context T");
  CHECK(meaning_of(0, R"({"decision":"approve"})", "", Kind::before_tool).empty());
  CHECK(meaning_of(1, R"({"decision":"block","reason":"R"})", "", Kind::stop) == "deny R");
  CHECK(meaning_of(0, R"({"systemMessage":"N"})", "", Kind::stop) == "notice N");
  CHECK(meaning_of(0, R"({"continue":false,"stopReason":"R"})", "", Kind::prompt) == "deny R");
  CHECK(meaning_of(0, R"({"continue":false,"stopReason":"R"})", "", Kind::stop) == "notice R");
  CHECK(meaning_of(0, specific(R"("additionalContext":"T")"), "", Kind::after_tool) == "context T");
  CHECK(meaning_of(0, specific(R"("permissionDecision":"ask","permissionDecisionReason":"R")"), "",
                   Kind::before_tool) == "ask R");
}

TEST_CASE("a linter's complaint is told from its crash") {
  const auto lint = [](int code, const std::string& out, const std::string& err) {
    return meaning_of(code, out, err, Event::Kind::after_tool, true);
  };
  CHECK(lint(1, "a.py:1: unused", "") == "deny a.py:1: unused");
  CHECK(lint(1, "", "a.c:1: error") == "deny a.c:1: error");
  CHECK(lint(16, "a.py:1: C0114", "") == "deny a.py:1: C0114");
  CHECK(lint(1, "", "  File \"/w/a.py\", line 1\n    x =\n       ^\nSyntaxError: invalid syntax") !=
        "broken");
  CHECK(lint(2, "", "/w/a.sh: line 3: syntax error near `fi'") != "broken");
  CHECK(lint(2, "", "hook.sh: line 3: syntax error near `fi'") == "broken");
  CHECK(lint(1, "", "") == "broken");
  CHECK(lint(3, "", "internal error") == "broken");
  CHECK(lint(127, "x", "sh: 1: ruff: not found") == "broken");
  CHECK(lint(2, "", "usage: lint [-h] file") == "broken");
  CHECK(lint(1, "", "/usr/bin/python3: No module named flake8") == "broken");
  CHECK(lint(1, "", "Traceback (most recent call last):\nKeyError") == "broken");
}

TEST_CASE("another host's edit takes Claude Code's shape") {
  const FileChange change{.path = "/w/a.md", .replacements = {{"old", "new"}}};
  const Event event{.host = Host::gemini,
                    .kind = Event::Kind::before_tool,
                    .session = "s",
                    .cwd = "/w",
                    .tool = Event::Tool::write,
                    .tool_name = "replace",
                    .changes = {change}};
  const json::value payload = parse_json(claude_payload(event, &change, "all new")).value();
  CHECK(text_at(payload, "hook_event_name") == "PreToolUse");
  CHECK(text_at(payload, "tool_name") == "Edit");
  CHECK(to_json(payload.at("tool_input")) ==
        R"({"file_path":"/w/a.md","old_string":"old","new_string":"new","replace_all":false,)"
        R"("content":"all new"})");
}

}  // namespace gated::guards
