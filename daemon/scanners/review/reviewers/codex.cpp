#include <fmt/format.h>
#include <toml++/toml.h>

#include <sstream>

#include "policy/document.hpp"
#include "scanners/review/reviewers/client.hpp"
#include "support/text.hpp"

// Codex reads files only through its shell, whose read-only sandbox spans the disk. So it gets no
// tools.
namespace gated::scanners::review {
namespace {

constexpr std::string_view codex_config = R"(
approval_policy = "never"
web_search = "disabled"
project_doc_max_bytes = 0
project_root_markers = []
check_for_update_on_startup = false
agents.enabled = false
analytics.enabled = false
skills.include_instructions = false
skills.bundled.enabled = false
tools.experimental_request_user_input.enabled = false

[features]
apps = false
daemon_auto_start = false
goals = false
hooks = false
image_generation = false
plugins = false
shell_snapshot = false
shell_tool = false
sleep_tool = false
tool_suggest = false
unbounded_connection_retries = false
view_image = false
)";

toml::table users_codex_config(const fs::path& file) {
  try {
    return toml::parse(policy::plain_text(read_file(file).value_or("")));
  } catch (const toml::parse_error& error) {
    throw Error("review_setup",
                fmt::format("{}:{} is not valid TOML", file.string(), error.source().begin.line));
  }
}

// Gives the settings that Codex now has.
toml::table make_codex_home(Call& call) {
  const fs::path users = users_folder(call, "CODEX_HOME", ".codex");
  const fs::path own = call.scratch / "codex";
  const toml::table theirs = users_codex_config(users / "config.toml");
  toml::table config = toml::parse(codex_config);
  for (const char* key : {"model", "model_provider", "model_providers", "model_reasoning_effort",
                          "openai_base_url", "chatgpt_base_url", "forced_login_method"}) {
    if (const toml::node* value = theirs.get(key)) config.insert(key, *value);
  }
  const std::string chosen = config["model_provider"].value_or("");
  if (toml::table* provider = config["model_providers"][chosen].as_table()) {
    provider->insert("request_max_retries", 0);
    provider->insert("stream_max_retries", 3);
  }
  std::ostringstream text;
  text << config << '\n';
  write_file(own / "config.toml", text.str(), 0600);
  link_login(users / "auth.json", own / "auth.json");
  Environment& environment = call.command.env;
  environment.set("CODEX_HOME", own.native());
  // Or `$name` in the code would bring in a skill of the user's.
  environment.set("HOME", call.scratch.native());
  // Or the errors of its patch tool would tell what other files hold.
  environment.set("CODEX_EXEC_SERVER_URL", "none");
  unset_all(call, "CODEX_THREAD_ID CODEX_CI CODEX_SANDBOX_NETWORK_DISABLED");
  return config;
}

Reply ask_codex(Call& call) {
  make_codex_home(call);
  const fs::path schema = call.scratch / "schema.json";
  write_file(schema, schema_for(call.step));
  add_arguments(call, {"exec", "--sandbox=read-only", "--ephemeral", "--skip-git-repo-check",
                       "--json", "--output-schema=" + schema.string()});
  Reply reply;
  std::string problem;
  const Finished done = run_for_events(call, [&](const json::value& event) {
    const std::string type = text_at(event, "type");
    if (text_at(event, "item.type") == "agent_message") reply.text = text_at(event, "item.text");
    if (type == "turn.failed") problem = text_at(event, "error.message");
    if (type != "turn.completed") return false;
    call.meter.add_round(integer_at(event, "usage.input_tokens"));
    call.meter.add_output(integer_at(event, "usage.output_tokens"));
    return true;
  });
  require_success("codex", done, problem);
  return reply;
}

std::string check_codex(Call& call) {
  const toml::table config = make_codex_home(call);
  const std::string version = output_of("codex", call, {"--version"});
  const std::string provider = config["model_provider"].value_or("openai");
  if (provider != "openai") {
    const std::string key = config["model_providers"][provider]["env_key"].value_or("");
    if (!key.empty() && call.command.env.get(key).empty())
      throw Error("review_setup", fmt::format("codex's provider needs {}, which is not set", key));
    return fmt::format("{}, with the provider {}", version, provider);
  }
  if (!call.command.env.get("CODEX_API_KEY").empty()) return version + ", with a key";
  // Its output is left out, since it holds a part of the key.
  call.command.argv.insert(call.command.argv.end(), {"login", "status"});
  if (!run(call.command).ok())
    throw Error("review_setup", "codex has no login in its auth.json; run `codex login`");
  return version + ", with a login";
}

}  // namespace

const Reviewer codex_reviewer{
    .name = "codex", .is_client = true, .ask = ask_codex, .check = check_codex};

}  // namespace gated::scanners::review
