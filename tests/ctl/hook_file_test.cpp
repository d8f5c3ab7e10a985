#include "ctl/setup/hook_file.hpp"

#include "ctl/setup/agents.hpp"
#include "ctl/setup/bash_gate.hpp"
#include "ctl/setup/kit.hpp"
#include "support/error.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"

namespace gated::ctl {
namespace {

const std::vector<std::string> users_files = {
    R"({"model":"x","hooks":{"PreToolUse":[{"hooks":[{"command":"lint"}]}]}})",
    "{\n    \"z\": 1.50,\n    \"a\": \"// \\\" }\"\n}\n",
    "\xEF\xBB\xBF{\r\n\t\"z\": [1, 2] // why\r\n\t/* last */\r\n}",
    R"(// head
{
  "hooks": {
    "Stop": [
      {"command": "a"}, // a
    ],
  },
}
)",
    "{ \"hooks\": 1, \"hooks\": { \"Stop\": [ {\"command\": \"\\u00e9\"} ] } }",
    "{\n  // nothing yet\n}\n",
};

std::string added_to(const std::string& text, const char* key, const json::value& value) {
  EditedText edited(text);
  JsonEditor(edited, "f").add({}, key, value);
  return edited.text();
}

bool is_subsequence(std::string_view part, std::string_view whole) {
  for (const char each : whole) {
    if (part.starts_with(each)) part.remove_prefix(1);
  }
  return part.empty();
}

std::string refusal_of(const std::string& content) {
  EditedText text(content);
  try {
    add_hooks(text, "f.json", Host::claude);
  } catch (const Error& error) {
    return error.what();
  }
  return "accepted";
}

TEST_CASE("a new member is laid out as the file is") {
  const json::value list = json::array{1};
  CHECK(added_to("", "k", list) == "{\n  \"k\": [\n    1\n  ]\n}\n");
  CHECK(added_to("{\"a\":1}", "k", list) == "{\"a\":1,\"k\":[1]}");
  CHECK(added_to("{\r\n\t\"a\": 1 // why\r\n}", "k", list) ==
        "{\r\n\t\"a\": 1, // why\r\n\t\"k\": [\r\n\t\t1\r\n\t]\r\n}");
  CHECK(added_to("{\n    \"a\": 1,\n}", "k", 2) == "{\n    \"a\": 1,\n    \"k\": 2,\n}");
  CHECK(added_to("// only this", "k", 2) == "// only this\n{\n  \"k\": 2\n}\n");
}

TEST_CASE("hooks go in once, keep every byte, and come out again without a record") {
  for (const Agent& agent : agents()) {
    for (const std::string& original : users_files) {
      INFO(agent.name() << " " << original);
      EditedText text(original);
      add_hooks(text, "f", agent.host);
      const std::string wired = text.text();
      CHECK(is_subsequence(original, wired));
      CHECK(gated_handlers(JsonEditor(text, "f").root(), agent.host).size() ==
            gated_handlers(wanted_hooks(agent.host), agent.host).size());
      add_hooks(text, "f", agent.host);
      CHECK(text.text() == wired);
      remove_hooks(text, "f", agent.host);
      // Without a record, nothing says who added `version`.
      if (contains(wired, "\"version\"")) JsonEditor(text, "f").remove({"version"});
      CHECK(text.text() == original);
    }
  }
}

TEST_CASE("each deadline is below its timeout, which before a tool is 900 seconds") {
  for (const Agent& agent : agents()) {
    const std::vector<Handler> handlers = gated_handlers(wanted_hooks(agent.host), agent.host);
    CHECK(handlers.at(0).timeout == 900);
    CHECK(handlers.at(0).command.ends_with(" --deadline 870"));
    for (const Handler& handler : handlers) {
      const std::string& command = handler.command;
      CHECK(std::stoi(command.substr(command.rfind(' '))) < handler.timeout);
      CHECK(contains(command, "--host " + std::string(agent.name()) + " --event " + handler.event));
    }
  }
}

TEST_CASE("an outdated entry and the bash gate's are replaced, and their neighbours stay") {
  EditedText text(R"({"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[
    {"command":"/old/gate-shim"}, {"command":"lint"},
    {"command":"$CLAUDE_PROJECT_DIR/.claude/hooks/security_gate_hook.sh"}]}]}})");
  add_hooks(text, "f", Host::claude);
  const json::array entries = array_at(JsonEditor(text, "f").root(), "hooks.PreToolUse");
  REQUIRE(entries.size() == 2);
  CHECK(to_json(entries[0]) == R"({"matcher":"Bash","hooks":[{"command":"lint"}]})");
  CHECK(entries[1] == array_at(wanted_hooks(Host::claude), "hooks.PreToolUse").at(0));
}

TEST_CASE("a file that cannot be understood is refused with its place") {
  CHECK(refusal_of("{\n  \"a\": 1\n  \"b\": 2\n}").starts_with("f.json:3: not valid JSON"));
  CHECK(refusal_of("{\"a\": [").starts_with("f.json:1: not valid JSON"));
  CHECK(refusal_of("{} {}").starts_with("f.json:1: not valid JSON"));
  CHECK(refusal_of("{} /* open").starts_with("f.json:1: not valid JSON"));
  CHECK(contains(refusal_of("[]"), "not a JSON object"));
  CHECK(contains(refusal_of("\xFF\xFE{"), "UTF-16"));
  CHECK(contains(refusal_of(R"({"hooks":[]})"), "\"hooks\" should be an object"));
  CHECK(contains(refusal_of(R"({"hooks":{"Stop":{}}})"), "\"Stop\" should be a list"));
  CHECK(refusal_of(R"({"hooks":null})") == "accepted");
}

TEST_CASE("the bash gate's scope is added to settings that have none") {
  const auto edited = [](const std::string& settings) {
    EditedText text(settings);
    const bool is_changed = add_changed_scope(text);
    return replace_all(text.text(), "  # as the bash gate had it", "") + (is_changed ? "" : "!");
  };
  CHECK(edited("") == "[push]\nscope = \"changed\"\n");
  CHECK(edited("[ push ] # x\r\na = 1\r\n") == "[ push ] # x\r\nscope = \"changed\"\r\na = 1\r\n");
  CHECK(edited("[a]\nscope = 1") == "[a]\nscope = 1\n[push]\nscope = \"changed\"\n");
  CHECK(edited("push.a = 1\n") == "push.a = 1\npush.scope = \"changed\"\n");
  CHECK(edited("[push]\nscope = 'changed'\n") == "[push]\nscope = 'changed'\n");
  CHECK(edited("[push]\nscope = \"new\"\n") == "[push]\nscope = \"new\"\n!");
  CHECK(edited("push = {a = 1}\n") == "push = {a = 1}\n!");
}

TEST_CASE("the kit's front matter is valid for every host, and faults in it are named") {
  std::vector<const Agent*> hosts;
  for (const Agent& agent : agents()) hosts.push_back(&agent);
  const std::vector<KitFile> files = kit_files({.worktree = "/p"}, Scope::project, hosts);
  CHECK(files.size() == 16);
  for (const KitFile& file : files) CHECK_FALSE(front_matter_problem(file.path, file.content));

  const auto problem = [](const char* text) {
    return front_matter_problem("/p/.agents/skills/s/SKILL.md", text).value_or("none");
  };
  CHECK(problem("\xEF\xBB\xBF---\r\nname: s\r\ndescription: >\r\n  Use it.\r\n---") == "none");
  CHECK(contains(problem("name: s\n"), "front matter"));
  CHECK(contains(problem("---\nname: s\ndescription: a: b\n---\n"), "not YAML"));
  CHECK(contains(problem("---\nname: t\ndescription: d\n---\n"), "`name`"));
  CHECK(contains(problem("---\nname: s\n---\n"), "`description`"));
}

}  // namespace
}  // namespace gated::ctl
