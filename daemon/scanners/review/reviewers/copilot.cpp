#include "scanners/review/reviewers/client.hpp"
#include "support/text.hpp"

namespace gated::scanners::review {
namespace {

// Gives the file in which it logs each round's usage, which it does not print.
fs::path make_copilot_home(Call& call) {
  const fs::path users = users_folder(call, "COPILOT_HOME", ".copilot");
  const fs::path own = call.scratch / "copilot";
  fs::path rounds = call.scratch / "rounds.jsonl";
  json::object settings = users_settings(users / "settings.json", "model");
  settings["disableAllHooks"] = true;
  settings["ide"] = json::object{{"autoConnect", false}};
  write_file(own / "settings.json", to_json(settings), 0600);
  write_file(own / "config.json",
             to_json(users_settings(users / "config.json",
                                    "loggedInUsers lastLoggedInUser copilotTokens logged_in_users "
                                    "last_logged_in_user copilot_tokens")),
             0600);
  Environment& environment = call.command.env;
  environment = environment.filtered([](std::string_view name) {
    return !name.starts_with("OTEL_") && !name.starts_with("COPILOT_OTEL_");
  });
  unset_all(
      call,
      "COPILOT_ALLOW_ALL COPILOT_ASSISTED_APPROVAL COPILOT_CLI COPILOT_CUSTOM_INSTRUCTIONS_DIRS");
  environment.set("COPILOT_HOME", own.native());
  environment.set("COPILOT_OTEL_FILE_EXPORTER_PATH", rounds.native());
  return rounds;
}

void count_copilot_rounds(const fs::path& rounds, Meter& meter) {
  const std::string log = read_file(rounds, std::size_t{64} << 20).value_or("");
  for (const std::string_view line : split(log, '\n')) {
    const json::value span = parse_json(line).value_or(nullptr);
    const json::value* attributes = find_at(span, "attributes");
    if (!text_at(span, "name").starts_with("chat") || attributes == nullptr ||
        !attributes->is_object())
      continue;
    const auto count = [&](std::string_view key) {
      const json::value* value = attributes->as_object().if_contains(key);
      return value == nullptr ? 0 : integer_at(*value, "");
    };
    meter.add_round(count("gen_ai.usage.input_tokens"));
    meter.add_output(count("gen_ai.usage.output_tokens"));
  }
}

Reply ask_copilot(Call& call) {
  const fs::path rounds = make_copilot_home(call);
  add_arguments(call, {"--available-tools", "view", "grep", "glob", "--disallow-temp-dir",
                       "--no-custom-instructions", "--disable-builtin-mcps", "--no-ask-user",
                       "--no-auto-update", "--no-remote-export", "--output-format=json"});
  Reply reply;
  std::string problem;
  const Finished done = run_for_events(call, [&](const json::value& event) {
    const std::string type = text_at(event, "type");
    if (type == "assistant.message") reply.text = text_at(event, "data.content");
    if (type == "session.error") {
      problem = text_at(event, "data.message");
      if (const auto status = integer_at(event, "data.statusCode"))
        problem += " (HTTP " + std::to_string(status) + ")";
    }
    if (type == "tool.execution_start") {
      reply.read.push_back(text_at(event, "data.arguments.path"));
      guess_cost_of_tool(call, reply.read.back());
    }
    return type == "result";
  });
  count_copilot_rounds(rounds, call.meter);
  require_success("copilot", done, problem);
  return reply;
}

std::string check_copilot(Call& call) {
  make_copilot_home(call);
  return output_of("copilot", call, {"--no-auto-update", "--version"}) +
         " Only a review can try its login";
}

}  // namespace

const Reviewer copilot_reviewer{.name = "copilot",
                                .is_client = true,
                                .reads_snapshot = true,
                                .ask = ask_copilot,
                                .check = check_copilot};

}  // namespace gated::scanners::review
