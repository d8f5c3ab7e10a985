#include "hosts/patch.hpp"
#include "samples.hpp"
#include "support/json.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"

namespace gated::hosts {
namespace {

using samples::decoded;

std::string key_after(const std::string& name, std::string_view from = "?",
                      std::string_view to = "") {
  return decoded(replace_all(samples::text(name), from, to)).event.call_key;
}

TEST_CASE("a command is found in every shape of payload") {
  for (
      const char* payload : {
          R"({"toolCall":{"args":{"CommandLine":"git push"}}})",
          R"({"toolCall":{"args":{"command":"git push"}}})",
          R"({"toolCall":{"name":"default_api:run_command","args":{"command":"git push"}}})",
          R"({"tool_input":{"command":"git push"}})",
          R"({"tool_input":{"CommandLine":"git push"}})",
          R"({"CommandLine":"git push"})",
          R"({"command":"git push"})",
          R"({"command":["git","push"]})",
          R"({"tool_name":"Monitor","tool_input":{"command":"git push"}})",
          R"({"sessionId":"s","timestamp":1,"toolName":"bash","toolArgs":"{\"command\":\"git push\"}"})",
          "\xEF\xBB\xBF{\"command\":\"git push\",\"note\":\"\xFF \\ud83d\"}",
      }) {
    for (const std::optional<Host> flag : {std::optional<Host>(), {Host::claude}, {Host::cursor}}) {
      INFO(payload);
      const Decoded call = decoded(payload, flag);
      CHECK_FALSE(call.problem);
      CHECK(call.event.kind == Event::Kind::before_tool);
      CHECK(call.event.tool == Event::Tool::shell);
      CHECK(call.event.command == "git push");
    }
  }
  CHECK(decoded(R"({"command":["bash","-lc","cd x; git push"]})").event.command ==
        "bash -lc 'cd x; git push'");
}

TEST_CASE("the command of a tool that is no shell is not read") {
  for (const char* tool : {"mcp__ci__run", "Write", "MCP:run_command", "apply_patch", "Agent"}) {
    const json::object payload{{"tool_name", tool}, {"tool_input", {{"command", "git push"}}}};
    const Event event =
        decoded(to_json(payload), Host::claude, "", {"COMMAND_LINE=git push"}).event;
    CHECK(event.tool != Event::Tool::shell);
    CHECK(event.command.empty());
  }
}

TEST_CASE("variables supply the command only where the payload has none") {
  const auto command = [](const char* payload, std::vector<std::string> variables) {
    const Decoded call = decoded(payload, std::nullopt, "", std::move(variables));
    return call.problem ? "problem" : call.event.command;
  };
  CHECK(command("", {"COMMAND_LINE=git push", "TOOL_INPUT=ls"}) == "git push");
  CHECK(command("{}", {"COMMAND_LINE=", R"(TOOL_INPUT={"command":"git push"})"}) == "git push");
  CHECK(command("", {"COMMAND_LINE={ git push; }"}) == "{ git push; }");
  CHECK(command(R"({"command":"ls"})", {"COMMAND_LINE=git push"}) == "ls");
  CHECK(command(R"({"command":"git push)", {"COMMAND_LINE=ls"}) == "problem");
  CHECK(command(R"({"hook_event_name":"Stop"})", {"COMMAND_LINE=git push"}).empty());
}

TEST_CASE("variables name the host only of a payload that does not") {
  const auto host = [](const std::string& payload, std::vector<std::string> variables) {
    return decoded(payload, std::nullopt, "", std::move(variables)).event.host;
  };
  CHECK(host(R"({"command":"ls"})", {}) == Host::antigravity);
  for (const char* variable :
       {"CLAUDE_PROJECT_DIR=/p", "CLAUDE_CONVERSATION_ID=1", "AGENT_PLATFORM=claude_code"}) {
    CHECK(host(R"({"command":"ls"})", {variable}) == Host::claude);
    CHECK(host(samples::text("gemini/SessionStart"), {variable}) == Host::gemini);
  }
}

TEST_CASE("a field that decides what is judged must have its type") {
  for (const char* payload : {
           "[]",
           R"({"tool_name":"Bash","tool_input":{"command":{"line":"git push"}}})",
           R"({"tool_name":"Bash","tool_input":{"command":["git","push",1]}})",
           R"({"tool_name":"Bash","tool_input":"git push"})",
           R"({"tool_name":7,"tool_input":{"command":"git push"}})",
           R"({"cwd":["/a"],"tool_name":"Bash","tool_input":{"command":"git push"}})",
           R"({"toolCall":"git push"})",
           R"({"toolCall":{"name":"run_command","args":{"CommandLine":"git push","Cwd":3}}})",
       }) {
    INFO(payload);
    CHECK(decoded(payload).problem);
  }
}

TEST_CASE("an unreadable payload from an unnamed host is refused in a way that suits all") {
  const wire::Reply reply =
      encode(decoded("{\"command\":\"git push").event, Answer::denial("R"), {});
  CHECK(reply.exit_code == 2);
  CHECK(reply.err == "R\n");
  CHECK(
      trim(reply.out) ==
      R"({"permissionDecision":"deny","permissionDecisionReason":"R","decision":"deny","reason":"R"})");
  CHECK(encode(decoded("", Host::codex).event, Answer::denial("R"), {}).exit_code == 0);
  CHECK(decoded("", Host::codex, "Stop").event.kind == Event::Kind::stop);
}

TEST_CASE("antigravity.neutral allows only before a tool, and only on Antigravity") {
  for (const std::string& name : samples::names()) {
    const std::string out =
        encode(samples::event(name), {}, {.antigravity_neutral_allows = true}).out;
    CHECK(out == (name.starts_with("antigravity/PreToolUse") ? "{\"decision\":\"allow\"}\n" : ""));
  }
}

TEST_CASE("a refusal always has a reason") {
  CHECK(contains(encode(samples::event("codex/PreToolUse-Bash"), Answer::denial(" "), {}).out,
                 "Refused by gated."));
}

TEST_CASE("a stop that the model did not choose is left alone") {
  const auto kind = [](const char* name, const char* from, const char* to) {
    return decoded(replace_all(samples::text(name), from, to)).event.kind;
  };
  CHECK(kind("antigravity/Stop", "NO_TOOL_CALL", "model_stop") == Event::Kind::stop);
  CHECK(kind("antigravity/Stop", "NO_TOOL_CALL", "USER_CANCELED") == Event::Kind::other);
  CHECK(kind("antigravity/Stop", "\"fullyIdle\": true", "\"fullyIdle\": false") ==
        Event::Kind::other);
  CHECK(kind("cursor/stop", "completed", "aborted") == Event::Kind::other);
}

TEST_CASE("firings of one call share a key, and its retry has another") {
  for (const auto& [name, id] : std::vector<std::pair<std::string, std::string>>{
           {"claude/PreToolUse-Bash", "toolu_0"},
           {"codex/PreToolUse-Bash", "call_0"},
           {"gemini/BeforeTool-run_shell_command", "526"},
           {"copilot/preToolUse-bash", "761"},
           {"antigravity/PreToolUse-run_command-old", "\"stepIdx\": 3"}}) {
    INFO(name);
    CHECK_FALSE(key_after(name).empty());
    CHECK(key_after(name) == key_after(name));
    CHECK(key_after(name) != key_after(name, id, id.substr(0, id.size() - 1) + "9"));
    CHECK(key_after(name) != key_after(name, "origin main", "origin next"));
  }
  const std::string own_dialect = replace_all(
      replace_all(samples::text("copilot/preToolUse-bash"), "1798177981761", "1798178249310"),
      "4036158e-a328-483d-9ebe-7fcdaac83ab2", "5f7c7b41-3e3c-4149-9dce-6a2f8b3fd4da");
  CHECK(decoded(own_dialect).event.call_key == key_after("copilot-claude-format/PreToolUse-Bash"));
}

TEST_CASE("calls without an id are matched by the hook entry that sent them") {
  CallMatcher matcher;
  auto now = CallMatcher::Clock::now();
  const auto fire = [&](const char* name, const char* hook_folder) {
    Decoded call = decode({std::nullopt, "", samples::text(name), hook_folder}, {});
    matcher.assign_key(call, now += std::chrono::seconds(1));
    return call.event.call_key;
  };
  const std::string first = fire("cursor/beforeShellExecution", "/project");
  CHECK_FALSE(first.empty());
  CHECK(fire("cursor/beforeShellExecution", "/home/.cursor") == first);
  CHECK(fire("cursor/preToolUse-Shell", "/project") == first);
  const std::string retry = fire("cursor/beforeShellExecution", "/project");
  CHECK(retry != first);
  CHECK(fire("cursor/beforeShellExecution", "/home/.cursor") == retry);
  const std::string stop = fire("claude/Stop", "/project");
  CHECK(fire("claude/Stop", "/project") != stop);
}

TEST_CASE("on Gemini CLI a command is judged with git's hooks switched off") {
  const Environment caller({"GIT_CONFIG_COUNT=1"});
  const Environment gemini = shell_environment({.host = Host::gemini}, caller);
  CHECK(gemini.get("GIT_CONFIG_COUNT") == "2");
  CHECK(gemini.get("GIT_CONFIG_KEY_1") == "core.hooksPath");
  CHECK(shell_environment({.host = Host::codex}, caller).entries() == caller.entries());
}

TEST_CASE("a patch gives its additions, hunks, moves and deletions") {
  const auto changes = parse_patch(
      "*** Begin Patch\r\n*** Add File: a b.py\r\n+one\r\n+\r\n*** Update File: src/../b.py\n"
      "@@ def f():\n keep\n-old\n+new\n *** Delete File: context\n@@\n+tail\n*** End of File\n"
      "*** Update File: c.py\n*** Move to: /d.py\n-x\n+y\n*** Delete File: e.py\n*** End "
      "Patch\n+no",
      "/p");
  REQUIRE(changes.size() == 5);
  CHECK((changes[0].path == "/p/a b.py" && changes[0].content == "one\n\n"));
  CHECK(changes[1].path == "/p/b.py");
  REQUIRE(changes[1].replacements.size() == 2);
  CHECK(changes[1].replacements[0].old_text == "keep\nold\n*** Delete File: context\n");
  CHECK(changes[1].replacements[0].new_text == "keep\nnew\n*** Delete File: context\n");
  CHECK(changes[1].replacements[1].new_text == "tail\n");
  CHECK((changes[2].path == "/p/c.py" && changes[2].deletes));
  CHECK((changes[3].path == "/d.py" && changes[3].replacements.at(0).new_text == "y\n"));
  CHECK((changes[4].path == "/p/e.py" && changes[4].deletes));
}

TEST_CASE("the prompt and the final message are read from a transcript's last turn") {
  const ScratchFolder scratch(fs::temp_directory_path(), "transcript");
  const auto completed = [&](const char* name, const std::string& transcript) {
    Event event = samples::event(name);
    event.transcript = scratch.path() / "t.jsonl";
    write_file(event.transcript, transcript);
    complete_from_transcript(event);
    return event;
  };
  const std::string turn = R"({"source":"MODEL","type":"PLANNER_RESPONSE","content":"Earlier."}
{"type":"USER_INPUT","content":"<USER_REQUEST>\nShip it.\n</USER_REQUEST><META>x</META>"}
)";
  const std::string reply = R"({"source":"MODEL","type":"PLANNER_RESPONSE","content":"Done."}
{"source":"MODEL","type":"PLANNER_RESPONSE","content":"Looking.","tool_calls":[{}]}
{"source":"MOD)";
  CHECK(completed("antigravity/PreInvocation-old", turn).prompt == "Ship it.");
  CHECK(completed("antigravity/Stop", turn + reply).final_message == "Done.");
  CHECK_FALSE(completed("antigravity/Stop", turn).final_message);
  CHECK(completed("copilot/agentStop",
                  R"({"type":"assistant.message","data":{"content":"Done.","toolRequests":[]}}
{"type":"hook.start","data":{"hookType":"agentStop"}})")
            .final_message == "Done.");
}

}  // namespace
}  // namespace gated::hosts
