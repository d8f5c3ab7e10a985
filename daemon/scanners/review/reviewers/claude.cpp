#include "scanners/review/reviewers/client.hpp"

namespace gated::scanners::review {
namespace {

// --restricted drops the user's settings, and with them some ways to log in.
std::string write_claude_settings(Call& call) {
  const fs::path file = call.scratch / "settings.json";
  json::object settings =
      users_settings(users_folder(call, "CLAUDE_CONFIG_DIR", ".claude") / "settings.json",
                     "apiKeyHelper awsAuthRefresh awsCredentialExport env model");
  write_file(file, to_json(settings), 0600);
  unset_all(call,
            "CLAUDECODE CLAUDE_CODE_ENTRYPOINT CLAUDE_CODE_SIMPLE CLAUDE_CODE_SSE_PORT "
            "CLAUDE_PROJECT_DIR");
  return file.string();
}

std::int64_t claude_input(const json::value& event, const std::string& usage) {
  constexpr std::int64_t most = std::int64_t{1} << 40;
  std::int64_t tokens = 0;
  for (const char* key :
       {".input_tokens", ".cache_read_input_tokens", ".cache_creation_input_tokens"})
    tokens += std::clamp<std::int64_t>(integer_at(event, usage + key), 0, most);
  return tokens;
}

Reply ask_claude(Call& call) {
  add_arguments(
      call,
      {"-p", "--safe-mode", "--restricted", "--strict-mcp-config", "--tools=Read,Grep,Glob",
       "--permission-mode=dontAsk", "--no-session-persistence", "--disable-slash-commands",
       "--settings=" + write_claude_settings(call), "--output-format=stream-json", "--verbose",
       "--include-partial-messages", "--json-schema=" + std::string(schema_for(call.step))});
  // Or `@name` in the code would attach a file.
  call.command.env.set("CLAUDE_CODE_DISABLE_ATTACHMENTS", "1");
  call.command.env.set("CLAUDE_CODE_MAX_RETRIES", "3");
  Reply reply;
  std::string problem;
  bool is_answering = false;
  const Finished done = run_for_events(call, [&](const json::value& event) {
    const std::string part = text_at(event, "event.type");
    if (part == "message_start") call.meter.add_round(claude_input(event, "event.message.usage"));
    if (part == "message_delta")
      call.meter.add_output(integer_at(event, "event.usage.output_tokens"));
    if (part == "content_block_start")
      is_answering = text_at(event, "event.content_block.name") == "StructuredOutput";
    if (part == "message_start") is_answering = false;
    for (const json::value& block : array_at(event, "message.content")) {
      if (text_at(block, "name") == "Read") reply.read.push_back(text_at(block, "input.file_path"));
    }
    if (text_at(event, "type") != "result") return is_answering;
    const json::value* structured = find_at(event, "structured_output");
    reply.text = structured != nullptr ? to_json(*structured) : text_at(event, "result");
    if (flag_at(event, "is_error"))
      problem = reply.text.empty() ? text_at(event, "subtype") : reply.text;
    if (call.meter.is_empty()) {
      call.meter.add_round(claude_input(event, "usage"));
      call.meter.add_output(integer_at(event, "usage.output_tokens"));
    }
    return true;
  });
  if (problem.starts_with("error_max_structured_output"))
    throw Error("review_bad_output", "claude gave no answer that fits the schema");
  require_success("claude", done, problem);
  return reply;
}

std::string check_claude(Call& call) {
  const std::string version = output_of("claude", call, {"--version"});
  call.command.argv.insert(
      call.command.argv.end(),
      {"--restricted", "--settings=" + write_claude_settings(call), "auth", "status"});
  const Finished done = run(call.command);
  require_exit("claude", done);
  if (!done.ok()) throw Error("review_setup", "claude is not logged in; run `claude auth login`");
  return version + ", with a login";
}

}  // namespace

const Reviewer claude_reviewer{.name = "claude",
                               .is_client = true,
                               .reads_snapshot = true,
                               .ask = ask_claude,
                               .check = check_claude};

}  // namespace gated::scanners::review
