#include "scanners/review/reviewers/client.hpp"
#include "support/named_pattern.hpp"
#include "support/text.hpp"

namespace gated::scanners::review {
namespace {

constexpr std::string_view gemini_settings = R"({
  "tools": {"core": ["read_file", "grep_search", "glob"]},
  "hooksConfig": {"enabled": false},
  "skills": {"enabled": false},
  "experimental": {"enableAgents": false},
  "general": {"maxAttempts": 4, "enableAutoUpdate": false},
  "privacy": {"usageStatisticsEnabled": false},
  "context": {"fileName": "gated-reads-no-instructions.md", "includeDirectoryTree": false},
  "telemetry": {"enabled": true, "target": "local", "logPrompts": false}
})";

// Gives the file in which it logs each round's usage, which it does not print.
fs::path make_gemini_home(Call& call) {
  const fs::path users_home = users_folder(call, "GEMINI_CLI_HOME", "");
  const fs::path users = users_home / ".gemini";
  // Just above the snapshot, so that its search for a .env file ends there.
  const fs::path home = call.command.cwd.parent_path();
  const fs::path own = home / ".gemini";
  fs::path rounds = call.scratch / "rounds.log";
  remove_tree(own);
  json::object settings = parse_json(gemini_settings).value_or(nullptr).as_object();
  settings["telemetry"].as_object()["outfile"] = rounds.string();
  const json::value theirs = users_settings(users / "settings.json", "security model");
  if (const json::value* auth = find_at(theirs, "security.auth"))
    settings["security"] = json::object{{"auth", *auth}};
  if (const json::value* name = find_at(theirs, "model.name"))
    settings["model"] = json::object{{"name", *name}};
  write_file(own / "settings.json", to_json(settings), 0600);
  write_file(own / ".env",
             read_file(users / ".env").value_or(read_file(users_home / ".env").value_or("")), 0600);
  for (const char* name : {"oauth_creds.json", "google_accounts.json", "gemini-credentials.json"})
    link_login(users / name, own / name);
  Environment& environment = call.command.env;
  environment = environment.filtered([](std::string_view name) {
    return !name.starts_with("GEMINI_CLI_IDE_") && !name.starts_with("GEMINI_TELEMETRY_");
  });
  unset_all(call, "GEMINI_CLI GEMINI_SYSTEM_MD GEMINI_WRITE_SYSTEM_MD GEMINI_SANDBOX");
  environment.set("GEMINI_CLI_HOME", home.native());
  environment.set("GEMINI_CLI_NO_RELAUNCH", "true");
  environment.set("GEMINI_CLI_TRUST_WORKSPACE", "true");
  return rounds;
}

Reply ask_gemini(Call& call) {
  const fs::path rounds = make_gemini_home(call);
  add_arguments(call, {"--skip-trust", "--approval-mode=default", "--extensions=none",
                       "--output-format=stream-json"});
  // It takes `@name` for a file to attach.
  call.command.input =
      "Each at sign below has been given a backslash, which is not in the code.\n\n" +
      replace_all(call.prompt, "@", "\\@");
  Reply reply;
  std::string problem;
  json::value totals;
  const Finished done = run_for_events(call, [&](const json::value& event) {
    const std::string type = text_at(event, "type");
    if (text_at(event, "role") == "assistant") reply.text += text_at(event, "content");
    if (type == "tool_use") {
      reply.text.clear();
      reply.read.push_back(text_at(event, "parameters.file_path"));
      guess_cost_of_tool(call, reply.read.back());
    }
    if (type != "result") return false;
    totals = event;
    problem = text_at(event, "error.message");
    return true;
  });
  static const NamedPattern input(R"re("input_token_count": (?P<count>\d+))re");
  const std::string log = read_file(rounds, std::size_t{64} << 20).value_or("");
  for (const NamedPattern::Match& match : input.all_in(log))
    call.meter.add_round(parse_integer(match["count"]).value_or(0));
  const std::int64_t all_input = integer_at(totals, "stats.input_tokens");
  if (call.meter.is_empty()) call.meter.add_round(all_input);
  // Only the total holds the model's reasoning.
  call.meter.add_output(std::max(integer_at(totals, "stats.total_tokens") - all_input,
                                 integer_at(totals, "stats.output_tokens")));
  require_success("gemini", done, problem);
  return reply;
}

std::string check_gemini(Call& call) {
  make_gemini_home(call);
  return output_of("gemini", call, {"--version"}) + ", whose login only a review can try";
}

}  // namespace

const Reviewer gemini_reviewer{.name = "gemini",
                               .is_client = true,
                               .reads_snapshot = true,
                               .ask = ask_gemini,
                               .check = check_gemini};

}  // namespace gated::scanners::review
