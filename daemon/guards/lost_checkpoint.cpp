#include "guards/lost_checkpoint.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/wired_mark.hpp"
#include "git/hooks.hpp"
#include "secrets/redact.hpp"
#include "support/text.hpp"

namespace gated::guards {
namespace {

// Package managers run husky and lefthook as they install.
bool may_replace_hooks(const shell::SimpleCommand& command) {
  return std::ranges::any_of(command.words, [](const shell::Word& word) {
    return is_one_of(word.text, {"install", "uninstall", "husky", "core.hooksPath"}) ||
           word.text.ends_with("/pre-push");
  });
}

bool may_follow_a_loss(const HookContext& context) {
  switch (context.event.kind) {
    case Event::Kind::session_start:
    case Event::Kind::prompt:
    case Event::Kind::stop:
      return true;
    case Event::Kind::after_tool:
      return std::ranges::any_of(context.script.commands, may_replace_hooks);
    default:
      return false;
  }
}

}  // namespace

bool LostCheckpoint::is_due(const HookContext& context) {
  return context.location && may_follow_a_loss(context) &&
         stamp_of(context.location->common_dir / wired_mark).exists();
}

Answer LostCheckpoint::look(const HookContext& context, Sessions& sessions) {
  if (!is_due(context) || !is_lost(context)) return {};
  Event of_session;
  of_session.host = context.event.host;
  of_session.session = context.event.session;
  of_session.cwd = context.event.cwd;
  if (!sessions.first_time(of_session, "checkpoint\n" + context.project().native())) return {};
  return {.notice = fmt::format(
              "gated: git's pre-push hook no longer calls the gate in {}, so a push inside a "
              "script may go unchecked. `gatectl doctor` says how to put it back.",
              safe_detail(context.project().native()))};
}

bool LostCheckpoint::is_lost(const HookContext& context) {
  const std::string& worktree = context.project().native();
  if (context.event.kind != Event::Kind::session_start) {
    if (const auto known = sound_.get(worktree); known && known->unchanged()) return false;
  }
  const auto repository = git::open_with_own_hooks(worktree, context.environment);
  if (!repository) return false;
  Watch watch;
  watch.add(repository->location().common_dir / "config");
  watch.add(repository->location().git_dir / "config.worktree");
  watch.add(fs::path(context.environment.get("HOME")) / ".gitconfig");
  const fs::path hooks = git::hooks_folder(*repository);
  watch.add(hooks / "pre-push");
  watch.add(hooks.parent_path() / "pre-push");  // husky's
  if (git::has_our_pre_push_hook(*repository)) {
    sound_.put(worktree, std::move(watch));
    return false;
  }
  sound_.erase(worktree);
  return true;
}

}  // namespace gated::guards
