#include "guards/checks/protocol.hpp"

#include <re2/re2.h>

#include "core/long_texts.hpp"
#include "guards/hook_context.hpp"
#include "support/json.hpp"
#include "support/text.hpp"

namespace gated::guards {
namespace {

using Kind = Event::Kind;

constexpr int blocking_exit_code = 2;
constexpr int first_shell_exit_code = 126;  // cannot run, not found, or killed

const char* claude_event_name(Kind kind) {
  switch (kind) {
    case Kind::before_tool:
      return "PreToolUse";
    case Kind::after_tool:
      return "PostToolUse";
    case Kind::prompt:
      return "UserPromptSubmit";
    case Kind::subagent_stop:
      return "SubagentStop";
    case Kind::session_start:
      return "SessionStart";
    case Kind::session_end:
      return "SessionEnd";
    default:
      return "Stop";
  }
}

json::value first_of(const json::value& payload, std::initializer_list<std::string_view> paths,
                     json::value absent) {
  for (const std::string_view path : paths) {
    const json::value* found = find_at(payload, path);
    if (found != nullptr && found->kind() == absent.kind()) return *found;
  }
  return absent;
}

json::object write_input(const FileChange& change) {
  json::object input{{"file_path", change.path.native()}};
  if (change.replacements.empty()) return input;
  std::vector<std::string> old_texts;
  std::vector<std::string> new_texts;
  for (const FileChange::Replacement& replacement : change.replacements) {
    old_texts.push_back(replacement.old_text);
    new_texts.push_back(replacement.new_text);
  }
  input["old_string"] = join(old_texts, "\n");
  input["new_string"] = join(new_texts, "\n");
  input["replace_all"] = change.replacements.front().all;
  return input;
}

void describe_write(const FileChange& change, Kind kind, json::object& shaped) {
  shaped["tool_name"] = change.replacements.empty() ? "Write" : "Edit";
  shaped["tool_input"] = write_input(change);
  if (kind == Kind::after_tool) {
    shaped["tool_response"] = json::object{{"filePath", change.path.native()}, {"success", true}};
  }
}

void describe_tool(const Event& event, const json::value& original, json::object& shaped) {
  shaped["tool_name"] = std::string(claude_name_of_tool(event));
  shaped["tool_use_id"] = event.call_key;
  json::value response = json::string(event.output);
  if (event.tool == Event::Tool::shell) {
    shaped["tool_input"] = json::object{{"command", event.command}};
    response = json::object{{"stdout", event.output}, {"stderr", ""}, {"interrupted", false}};
  } else if (!event.reads.empty()) {
    const std::string& file = event.reads.front().native();
    shaped["tool_input"] = json::object{{"file_path", file}};
    response = json::object{{"type", "text"},
                            {"file", json::object{{"filePath", file}, {"content", event.output}}}};
  } else {
    shaped["tool_input"] =
        first_of(original, {"tool_input", "toolArgs", "toolCall.args"}, json::object());
  }
  if (event.kind == Kind::after_tool) shaped["tool_response"] = std::move(response);
}

json::object translated(const Event& event, const json::value& original) {
  json::object shaped{{"hook_event_name", claude_event_name(event.kind)},
                      {"session_id", event.session},
                      {"cwd", event.cwd.native()},
                      {"transcript_path", event.transcript.native()},
                      {"permission_mode", first_of(original, {"permission_mode"}, "default")}};
  if (!event.agent.empty()) shaped["agent_id"] = event.agent;
  if (event.kind == Kind::before_tool || event.kind == Kind::after_tool) {
    describe_tool(event, original, shaped);
  } else if (event.kind == Kind::prompt) {
    shaped["prompt"] = event.prompt;
  } else if (event.kind == Kind::session_start) {
    shaped["source"] = first_of(original, {"source"}, "startup");
  } else if (event.kind == Kind::session_end) {
    shaped["reason"] = first_of(original, {"reason"}, "other");
  } else {
    shaped["stop_hook_active"] = event.continued;
    shaped["last_assistant_message"] = event.final_message.value_or("");
  }
  return shaped;
}

Answer answer_in(const json::value& reply, Kind kind) {
  Answer answer{.context = text_at(reply, "hookSpecificOutput.additionalContext"),
                .notice = text_at(reply, "systemMessage")};
  const std::string permission = text_at(reply, "hookSpecificOutput.permissionDecision");
  if (kind == Kind::before_tool && is_one_of(permission, {"deny", "ask"})) {
    answer.merge({permission == "ask" ? Answer::Verdict::ask : Answer::Verdict::deny,
                  text_at(reply, "hookSpecificOutput.permissionDecisionReason")});
  }
  if (!flag_at(reply, "continue", true)) {
    // At a stop, halting means letting the agent stop; elsewhere the nearest thing is a refusal.
    const std::string why = text_at(reply, "stopReason");
    const bool stopping = kind == Kind::stop || kind == Kind::subagent_stop;
    answer.merge(stopping ? Answer{.notice = why} : Answer::denial(why));
  } else if (is_one_of(text_at(reply, "decision"), {"block", "deny"})) {
    answer.merge(Answer::denial(text_at(reply, "reason")));
  }
  return answer;
}

// Interpreters and argument parsers exit with 1 or 2 as well, when the check never got to run.
// The same words about the file that is checked, as from `bash -n`, are a complaint.
bool is_own_fault(const std::string& errors, const fs::path& file) {
  if (!file.empty() && contains(errors.substr(0, errors.find('\n')), file.native())) return false;
  static const RE2 fault(
      R"(\A\s*\S*(sh|python[\d.]*): .*((can't|cannot) open|: No such file$|[Ss]yntax error|No module named))"
      R"(|\A\s*(?i:usage): |\A\s*error: (unexpected argument|unrecognized subcommand))"
      R"(|\A\s*Traceback \(most recent call last\)|\A\s*File ".*", line \d+\n(.*\n){1,3}\w+Error: )"
      R"(|\A\s*Can't open perl script|\A\s*\S*sh: .*No such file\s*\z|\nNode\.js v[\d.]+\s*\z)");
  return RE2::PartialMatch(errors, fault);
}

}  // namespace

std::string claude_payload(const Event& event, const FileChange* change,
                           const std::optional<std::string>& content) {
  const json::value original = whole_payload(event);
  const bool is_native =
      event.host == Host::claude && find_at(original, "hook_event_name") != nullptr;
  if (is_native && change == nullptr) return to_json(original);
  json::object shaped = is_native ? original.get_object() : translated(event, original);
  if (change != nullptr) {
    const bool is_described =
        is_native && event.tool == Event::Tool::write && shaped["tool_input"].is_object();
    if (!is_described) describe_write(*change, event.kind, shaped);
    if (content) shaped["tool_input"].get_object()["content"] = *content;
  }
  return to_json(shaped);
}

CheckReply read_reply(const Finished& run, const policy::Check& check, Kind kind,
                      const fs::path& file) {
  if (run.end != Finished::End::exited) return {.failure = run.describe()};
  const std::string out(trim(run.out));
  const std::string errors(trim(run.err));
  const auto reply = out.starts_with('{') ? parse_json(out) : std::nullopt;
  const Answer stated = reply ? answer_in(*reply, kind) : Answer();
  if (run.code == 0) {
    const bool speaks_plainly = !reply && (kind == Kind::prompt || kind == Kind::session_start);
    return {speaks_plainly ? Answer{.context = out} : stated};
  }
  if (stated.verdict != Answer::Verdict::none) return {stated};

  const bool complains = check.linter && (!out.empty() || (run.code == 1 && !errors.empty()));
  if (run.code >= first_shell_exit_code || is_own_fault(errors, file) ||
      (run.code != blocking_exit_code && !complains)) {
    const bool may_be_complaint = !check.linter && run.code == 1 && !out.empty();
    return {.failure = run.describe() +
                       (may_be_complaint ? " (if that is a complaint, set linter = true)" : "") +
                       (errors.empty() ? "" : ": ") + errors};
  }
  const bool shows_output = check.linter || errors.empty();
  return {Answer::denial(std::string(trim((shows_output ? out : "") + "\n" + errors)))};
}

}  // namespace gated::guards
