#include "common/fallback.hpp"

#include <algorithm>
#include <cctype>

#include "common/upload_keys.hpp"

namespace gated {
namespace {

constexpr auto npos = std::string_view::npos;

bool is_word_character(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_';
}

bool starts_word(std::string_view text, std::size_t at) {
  return at == 0 || !is_word_character(text[at - 1]) || (at >= 2 && text[at - 2] == '\\') ||
         (at >= 6 && text.substr(at - 6, 2) == "\\u");
}

std::size_t find_word(std::string_view text, std::string_view word) {
  for (std::size_t at = text.find(word); at != npos; at = text.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if (starts_word(text, at) && (end == text.size() || !is_word_character(text[end]))) return at;
  }
  return npos;
}

bool is_pre_tool_event(std::string_view event) {
  std::string name;
  for (const unsigned char c : event) {
    if (std::isalpha(c) != 0) name += static_cast<char>(std::tolower(c));
  }
  return name.starts_with("pretool") || name == "beforetool" || name == "beforeshellexecution";
}

// A key's quotes are bare only where it is a key: inside a string they are escaped.
bool has_key(std::string_view payload, std::string_view key) {
  return payload.find("\"" + std::string(key) + "\"") != npos;
}

std::string_view string_after_key(std::string_view payload, std::string_view key) {
  const std::size_t at = payload.find("\"" + std::string(key) + "\"");
  const std::size_t open = at == npos ? npos : payload.find('"', at + key.size() + 2);
  if (open == npos) return {};
  return payload.substr(open + 1, payload.find('"', open + 1) - open - 1);
}

bool is_pre_tool(const HookFlags& flags, std::string_view payload) {
  for (const std::string_view event :
       {string_after_key(payload, "hook_event_name"), string_after_key(payload, "hookEventName"),
        std::string_view(flags.event)}) {
    if (!event.empty()) return is_pre_tool_event(event);
  }
  constexpr std::string_view keys_of_other_events[] = {"toolResult",    "error",  "stopReason",
                                                       "invocationNum", "prompt", "initialPrompt"};
  return std::none_of(std::begin(keys_of_other_events), std::end(keys_of_other_events),
                      [&](std::string_view key) { return has_key(payload, key); });
}

// An MCP tool that commits files on a server.
bool looks_like_upload(std::string_view payload) {
  const auto has_any = [&](upload_keys::Keys keys) {
    return std::any_of(keys.begin(), keys.end(),
                       [&](std::string_view key) { return has_key(payload, key); });
  };
  return has_any(upload_keys::repository) && has_any(upload_keys::message) &&
         (has_any(upload_keys::file_list) || has_any(upload_keys::content));
}

std::string json_string(std::string_view text) {
  std::string quoted = "\"";
  for (const unsigned char c : text) {
    if (c == '"' || c == '\\') quoted += '\\';
    quoted += c < 0x20 || c >= 0x7F ? '?' : static_cast<char>(c);
  }
  return quoted + '"';
}

}  // namespace

bool mentions_word(std::string_view text, std::string_view word) {
  return find_word(text, word) != npos;
}

bool mentions_push(std::string_view text) {
  const std::size_t git = find_word(text, "git");
  constexpr std::string_view other_pushes[] = {"gerrit upload", "gt submit",    "gt ss",
                                               "gt s",          "gt push",      "gt stack submit",
                                               "sl push",       "sl pr submit", "sl ghstack"};
  return (git != npos && mentions_word(text.substr(git), "push")) ||
         std::any_of(std::begin(other_pushes), std::end(other_pushes),
                     [&](std::string_view words) { return mentions_word(text, words); });
}

bool may_be_push(const HookFlags& flags, std::string_view payload) {
  return flags.is_git() ||
         ((mentions_push(payload) || looks_like_upload(payload)) && is_pre_tool(flags, payload));
}

wire::Reply all_host_refusal(const HookFlags& flags, std::string_view reason) {
  wire::Reply reply{.exit_code = 2, .err = std::string(reason) + "\n"};
  if (!flags.is_git()) {
    const std::string quoted = json_string(reason);
    reply.out = R"({"permissionDecision":"deny","permissionDecisionReason":)" + quoted +
                R"(,"decision":"deny","reason":)" + quoted + "}\n";
  }
  return reply;
}

wire::Reply fallback_reply(const HookFlags& flags, std::string_view payload,
                           std::string_view cause) {
  if (!may_be_push(flags, payload)) return {};
  return all_host_refusal(
      flags, "Security Gate: the push was not checked, so nothing ran: " + std::string(cause) +
                 ". Try again; if this stays, run `gatectl doctor`.");
}

}  // namespace gated
