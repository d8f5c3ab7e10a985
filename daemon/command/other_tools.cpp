#include "command/other_tools.hpp"

#include <algorithm>

#include "common/fallback.hpp"
#include "support/text.hpp"

namespace gated::command {
namespace {

// With their short forms, and those that Graphite hands on to git.
constexpr std::string_view graphite_verbs_that_move =
    "absorb ab bottom b checkout co continue cont create c down d fold get modify m move pop "
    "reorder restack r split sp squash sq sync top t undo up u "
    "add cherry-pick commit merge pull rebase reset switch tag";
constexpr std::string_view sapling_verbs_that_move =
    "absorb amend backout commit ci fold goto go graft histedit metaedit next prev pull rebase "
    "split uncommit undo update up";

std::string_view second_verb(const VerbCall& call) {
  return call.verbs.size() > 1 ? std::string_view(call.verbs[1]) : std::string_view();
}

bool is_graphite_submit(const VerbCall& call) {
  // Before version 1, a noun came first: `gt stack submit`.
  return is_listed(call.verbs[0], "submit s ss bs dss uss") ||
         (is_listed(call.verbs[0], "stack branch b downstack ds upstack us") &&
          is_one_of(second_verb(call), {"submit", "s"}));
}

bool is_sapling_push(const VerbCall& call) {
  // Submitting is what `sl pr` and `sl ghstack` do by default.
  return call.verbs[0] == "push" || (is_one_of(call.verbs[0], {"pr", "ghstack"}) &&
                                     is_one_of(second_verb(call), {"", "submit", "s", "land"}));
}

}  // namespace

bool is_jj_push(const shell::JjCall& call) {
  return call.name == "git push" || call.name == "gerrit upload";
}

std::optional<VerbCall> as_verb_call(const shell::SimpleCommand& command,
                                     std::string_view program) {
  if (command.program() != program) return std::nullopt;
  VerbCall call;
  const std::vector<shell::Word>& words = command.words;
  for (std::size_t at = 1; at < words.size(); ++at) {
    const std::string& text = words[at].text;
    if (is_one_of(text, {"-h", "--help", "--dry-run"})) return std::nullopt;
    const std::string option = text.substr(0, text.find('='));
    const bool names_folder = is_one_of(option, {"--cwd", "-R", "--repository"});
    if (names_folder || is_one_of(option, {"--config", "--configfile", "-m", "--message"})) {
      const bool is_joined = option.size() < text.size();
      if (!is_joined && ++at == words.size()) break;
      if (!names_folder) continue;
      call.folder = words[at];
      if (is_joined) call.folder->text.erase(0, option.size() + 1);
    } else if (!text.starts_with('-')) {
      if (call.verbs.empty()) call.verb_index = at;
      call.verbs.push_back(text);
    }
  }
  return call.verbs.empty() ? std::nullopt : std::optional(std::move(call));
}

bool is_tool_push(const shell::SimpleCommand& command, std::string_view text) {
  if (const auto call = shell::as_jj_call(command)) {
    // The line itself may define the alias.
    const bool is_unread = call->name.empty() ||
                           (!shell::is_builtin(*call) && contains(text, "aliases." + call->name));
    return is_jj_push(*call) || (is_unread && mentions_word(text, "push"));
  }
  if (const auto call = as_verb_call(command, "gt")) return is_graphite_submit(*call);
  const auto call = as_verb_call(command, "sl");
  return call && is_sapling_push(*call);
}

bool may_lead_to_tool_push(const shell::SimpleCommand& command) {
  if (const auto call = shell::as_jj_call(command))
    return !shell::is_builtin(*call) || call->name == "util exec";
  const auto call = as_verb_call(command, "gt");
  return call && !is_listed(call->verbs[0], graphite_verbs_that_move) &&
         !is_listed(call->verbs[0], "log ls ll info status diff");
}

bool may_move_refs(const shell::SimpleCommand& command) {
  if (const auto call = shell::as_jj_call(command))
    return !shell::only_reads(*call) && !is_jj_push(*call);
  if (const auto call = as_verb_call(command, "gt"))
    return is_listed(call->verbs[0], graphite_verbs_that_move) && !is_graphite_submit(*call);
  const auto call = as_verb_call(command, "sl");
  return call && is_listed(call->verbs[0], sapling_verbs_that_move);
}

}  // namespace gated::command
