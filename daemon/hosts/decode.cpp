#include "core/long_texts.hpp"
#include "hosts/adapter.hpp"
#include "hosts/hosts.hpp"
#include "hosts/tools.hpp"
#include "support/digest.hpp"
#include "support/text.hpp"

namespace gated::hosts {
namespace {

// Cursor and Copilot also run Claude Code's hook files, so the payload counts for more than --host.
std::optional<Host> host_by_fields(const Payload& payload, std::string_view name) {
  if (payload.has({"conversationId", "toolCall"})) return Host::antigravity;
  if (payload.has({"cursor_version", "workspace_roots"})) return Host::cursor;
  if (payload.has({"toolName"}) || (payload.has({"sessionId"}) && payload.has({"timestamp"}))) {
    return Host::copilot;
  }
  if (name.starts_with("Before") || name.starts_with("After") || name == "PreCompress") {
    return Host::gemini;
  }
  if (name.empty() || !payload.has({"timestamp"})) return std::nullopt;
  const bool gemini = name.starts_with("Session") && payload.has({"transcript_path"});
  return gemini ? Host::gemini : Host::copilot;
}

// The variables are the last resort: several hosts set them, and nested agents inherit them.
bool environment_says_claude(const Environment& caller) {
  return !caller.get("CLAUDE_PROJECT_DIR").empty() ||
         !caller.get("CLAUDE_CONVERSATION_ID").empty() ||
         caller.get("AGENT_PLATFORM") == "claude_code";
}

Host detect_host(const Payload& payload, std::optional<Host> flagged, const Environment& caller) {
  const std::string name = text_at(payload.root, "hook_event_name");
  if (const auto marked = host_by_fields(payload, name)) return *marked;
  if (flagged && name.empty()) return *flagged;
  if (flagged && *flagged != Host::antigravity && adapter_of(*flagged).kind_of(name))
    return *flagged;
  if (cursor_adapter.kind_of(name)) return Host::cursor;
  if (flagged == Host::claude || flagged == Host::codex) return *flagged;
  if (payload.has({"turn_id"})) return Host::codex;
  if (!name.empty()) return Host::claude;
  if (text_at(payload.root, "tool_name") == "run_shell_command") return Host::gemini;
  const bool claude = payload.has({"session_id"}) || text_at(payload.root, "tool_name") == "Bash" ||
                      environment_says_claude(caller);
  return claude ? Host::claude : Host::antigravity;
}

// Returns what is wrong, if `text` is no JSON object.
std::optional<std::string> parse_object(std::string_view text, json::value& root) {
  if (trim(text).empty()) return "the payload is empty";
  std::string cause;
  std::optional<json::value> parsed = parse_json(text, &cause);
  if (!parsed) return "the payload is not JSON (" + cause + ")";
  if (!parsed->is_object()) return "the payload is not a JSON object";
  root = std::move(*parsed);
  return std::nullopt;
}

// Wrappers written for older gates pass the command in a variable.
void read_fallback_variables(Payload& payload, const Environment& caller, Event& event) {
  for (const std::string_view name : {"COMMAND_LINE", "TOOL_INPUT"}) {
    const std::string_view value = trim(caller.get(name));
    if (value.empty()) continue;
    json::value root;
    if (parse_object(value, root)) root = json::object{{"command", value}};
    read_bare_command(payload, root, event);
    if (!event.command.empty()) return;
  }
}

bool lacks_a_command(const Event& event) {
  return event.kind == Event::Kind::before_tool && event.command.empty() &&
         (event.tool_name.empty() || event.tool == Event::Tool::shell);
}

// Tool names are left out, because they differ between the dialects of one host.
std::string key_of(const Event& event, std::string_view id) {
  std::string files;
  for (const auto& path : event.reads) files.append(path.native()).push_back('\0');
  for (const auto& change : event.changes) files.append(change.path.native()).push_back('\0');
  return digest_of({name_of(event.host), event.session, event.agent, name_of(event.kind), id,
                    event.cwd.native(), event.command, files, event.prompt, event.output});
}

void identify_call(const HookCall& call, const Payload& payload, Decoded& decoded) {
  Event& event = decoded.event;
  if (event.session.empty()) return;
  if (!payload.call_id.empty()) event.call_key = key_of(event, payload.call_id);
  // One of Cursor's two events for a shell call has no id, so the other must be matched with it.
  if (!payload.call_id.empty() &&
      !(event.host == Host::cursor && event.tool == Event::Tool::shell)) {
    return;
  }
  decoded.content_key = key_of(event, text_at(payload.root, "generation_id"));
  decoded.entry = event.name + " " + std::string(call.host ? name_of(*call.host) : "") + " " +
                  call.cwd.native();
}

}  // namespace

Decoded decode(HookCall call, const Environment& caller) {
  if (call.host == Host::git) call.host.reset();
  Payload payload{.flagged_event = call.event, .home = caller.get("HOME")};
  std::optional<std::string> unreadable = parse_object(call.payload, payload.root);

  Decoded decoded;
  Event& event = decoded.event;
  event.host = detect_host(payload, call.host, caller);
  event.cwd = call.cwd;
  // Cursor runs a user's hooks in its own folder.
  if (event.host == Host::cursor && caller.get("CURSOR_PROJECT_DIR").starts_with('/'))
    event.cwd = caller.get("CURSOR_PROJECT_DIR");
  const Adapter& adapter = adapter_of(event.host);
  adapter.decode(payload, event);
  if (lacks_a_command(event)) read_bare_command(payload, payload.root, event);
  if (lacks_a_command(event) && !payload.problem) {
    read_fallback_variables(payload, caller, event);
    // A variable must not vouch for a push in a payload that cannot be read.
    if (!event.command.empty() && !contains(call.payload, "push")) unreadable.reset();
  }

  event.host_is_guess = unreadable && !call.host;
  event.channels = adapter.channels(event);
  identify_call(call, payload, decoded);
  event.payload = set_aside_long_texts(payload.root, event.output) ? to_json(payload.root)
                                                                   : std::string(call.payload);
  decoded.problem = unreadable ? unreadable : payload.problem;
  return decoded;
}

}  // namespace gated::hosts
