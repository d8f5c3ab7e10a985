#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gated {

enum class Host { antigravity, claude, codex, gemini, cursor, copilot, git };

std::optional<Host> parse_host(std::string_view name);
std::string_view name_of(Host host);

// What a tool call writes to one file: its whole content, or replacements in what is there.
struct FileChange {
  struct Replacement {
    std::string old_text;
    std::string new_text;
    bool all = false;
  };

  std::filesystem::path path;  // absolute
  std::optional<std::string> content;
  bool append = false;
  std::vector<Replacement> replacements;
  bool deletes = false;
};

// Files that a tool commits to a hosted repository through its API.
struct Upload {
  struct File {
    std::string path;
    std::optional<std::string> content;  // nothing if it is deleted
  };

  std::string repository;  // such as OWNER/NAME
  std::string branch;
  std::string message;
  std::vector<File> files;
};

// What the host honours in the reply to one event.
struct Channels {
  bool deny = false;  // refuse the call or prompt; at a stop, send the agent back
  bool ask = false;
  bool context = false;  // text for the model
  bool notice = false;   // text for the person
  bool mask = false;     // rewrite this call's output; before a tool: it can be, afterwards
};

// One hook call, in no host's dialect.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): grouped by meaning; one per call
struct Event {
  enum class Kind {
    before_tool,
    after_tool,
    prompt,
    before_model,  // a model call within a turn
    response,      // the final message, from a host that sends it apart from the stop
    stop,
    subagent_stop,
    session_start,
    session_end,
    pre_push,  // git's own hook
    other,
  };
  enum class Tool { shell, read, write, other };

  Host host = Host::claude;
  bool host_is_guess = false;  // nothing named the host, so a refusal must suit them all
  Kind kind = Kind::other;
  std::string name;  // the host's own name for the event
  Channels channels;
  std::string session;
  std::string agent;  // a subagent's id, or empty
  // Shared by the firings of one call from several hook files; empty if that cannot be told.
  std::string call_key;
  std::filesystem::path cwd;  // absolute; for a shell call, where the command starts
  bool cwd_is_guess = false;  // it is one of the workspace's several folders

  Tool tool = Tool::other;
  std::string tool_name;
  std::string command;
  bool typed = false;  // the command is input for a running shell, whose folder is unknown
  std::vector<std::filesystem::path> reads;  // absolute
  std::vector<FileChange> changes;
  std::optional<Upload> upload;  // before a tool only
  std::string output;            // after a tool: the text that the model is to see
  bool tool_failed = false;

  std::string prompt;
  std::optional<std::string> final_message;
  bool continued = false;  // at a stop: a hook has already sent the agent back this turn

  std::filesystem::path transcript;
  std::string payload;  // as received
};

std::string_view name_of(Event::Kind kind);
std::string_view name_of(Event::Tool tool);

}  // namespace gated
