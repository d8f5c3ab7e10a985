#include "ctl/setup/agents.hpp"

#include <algorithm>

namespace gated::ctl {

std::span<const Agent> agents() {
  static const std::vector<Agent> all = {
      {.host = Host::antigravity,
       .title = "Antigravity",
       .programs = {"agy", "antigravity"},
       .install_markers = {".gemini/config", ".gemini/antigravity", ".gemini/antigravity-cli",
                           ".gemini/antigravity-ide"},
       .user_folder = ".gemini",
       .project = {.hooks = ".agents/hooks.json",
                   .always_read = ".agents/rules/secure_tdd_workflow.md AGENTS.md GEMINI.md"},
       .user = {.hooks = "config/hooks.json",
                .skills = "config/skills",
                .instructions = "GEMINI.md",
                .always_read = "GEMINI.md"},
       .project_trust = "trust this folder when it asks; `agy -p /hooks` lists the hooks.",
       .lacks = "ask (a denial is sent), tool output (a read of secrets is refused, not masked), "
                "notices, session end; feedback arrives before the next model call"},
      {.host = Host::claude,
       .title = "Claude Code",
       .programs = {"claude"},
       .install_markers = {".claude.json"},
       .user_folder = ".claude",
       .user_folder_variable = "CLAUDE_CONFIG_DIR",
       .project = {".claude/settings.json", ".claude/skills", ".claude/rules/secure-tdd.md", "",
                   "CLAUDE.md .claude/CLAUDE.md .claude/rules/secure_tdd_workflow.md"},
       .user = {"settings.json", "skills", "rules/secure-tdd.md", "",
                "CLAUDE.md rules/secure_tdd_workflow.md"},
       .project_trust = "start a new session, and trust this folder when it asks.",
       .user_trust = "start a new session; hooks run in the folders that you have trusted.",
       .lacks = "masking the output of a command that failed"},
      {.host = Host::codex,
       .title = "Codex",
       .programs = {"codex"},
       .user_folder = ".codex",
       .user_folder_variable = "CODEX_HOME",
       .project = {.hooks = ".codex/hooks.json",
                   .instructions = "AGENTS.md",
                   .always_read = "AGENTS.md"},
       .user = {.hooks = "hooks.json", .instructions = "AGENTS.md", .always_read = "AGENTS.md"},
       .project_trust = "trust this project, then approve the hooks in /hooks. Until then it skips "
                        "them without a word.",
       .user_trust = "approve the hooks in /hooks. Until then it skips them without a word.",
       .lacks = "ask (a denial is sent), input typed into a running shell (git's hook covers it)"},
      {.host = Host::gemini,
       .title = "Gemini CLI",
       .programs = {"gemini"},
       .install_markers = {".gemini/settings.json", ".gemini/installation_id"},
       .user_folder = ".gemini",
       .project = {.hooks = ".gemini/settings.json",
                   .instructions = "GEMINI.md",
                   .always_read = "GEMINI.md"},
       .user = {.hooks = "settings.json", .instructions = "GEMINI.md", .always_read = "GEMINI.md"},
       .project_trust = "trust this folder when it asks. With --skip-trust, a project's hooks do "
                        "not load.",
       .lacks = "ask (a denial is sent), context before a tool",
       .blind_spot = "its shell switches git's hook files off, so a push by make or another "
                     "program is seen only with git 2.54 or later, after `gatectl init --host "
                     "git`. Otherwise back the gate with `gatectl check` in CI."},
      {.host = Host::cursor,
       .title = "Cursor",
       .programs = {"cursor", "cursor-agent"},
       .user_folder = ".cursor",
       .project = {.hooks = ".cursor/hooks.json",
                   .rule = ".cursor/rules/secure-tdd.mdc",
                   .always_read = "AGENTS.md CLAUDE.md"},
       .user = {.hooks = "hooks.json"},
       .project_trust = "trust this workspace.",
       .lacks = "masking, but for MCP tools (a read of secrets is refused), ask about files, "
                "context with a prompt, notices"},
      {.host = Host::copilot,
       .title = "Copilot CLI",
       .programs = {"copilot"},
       .user_folder = ".copilot",
       .user_folder_variable = "COPILOT_HOME",
       .project = {.hooks = ".github/hooks/gated.json",
                   .rule = ".github/instructions/secure-tdd.instructions.md",
                   .always_read = "AGENTS.md CLAUDE.md GEMINI.md .github/copilot-instructions.md"},
       .user = {.hooks = "hooks/gated.json",
                .instructions = "copilot-instructions.md",
                .always_read = "copilot-instructions.md"},
       .project_trust = "trust this folder when it asks, or pass --trust-folder. Until then it "
                        "skips the hooks without a word.",
       .lacks =
           "blocking a prompt (its text is withheld from the model), notices before a turn ends"},
  };
  return all;
}

fs::path Agent::base(const InstallContext& context, Scope scope) const {
  if (scope == Scope::project) return context.worktree;
  const fs::path moved =
      user_folder_variable.empty() ? "" : context.environment.get(user_folder_variable);
  return moved.is_absolute() ? moved : context.home / user_folder;
}

bool Agent::is_installed(const InstallContext& context) const {
  std::error_code error;
  const auto on_path = [&](std::string_view program) {
    return context.environment.find_program(program).has_value();
  };
  const auto at_home = [&](std::string_view marker) {
    return fs::exists(context.home / marker, error);
  };
  // Antigravity and Gemini CLI share a folder, which therefore shows neither.
  return std::ranges::any_of(programs, on_path) || std::ranges::any_of(install_markers, at_home) ||
         (user_folder != ".gemini" && fs::exists(base(context, Scope::user), error)) ||
         (!context.worktree.empty() && fs::exists(hook_file(context, Scope::project), error));
}

}  // namespace gated::ctl
