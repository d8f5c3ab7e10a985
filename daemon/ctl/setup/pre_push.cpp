#include "ctl/setup/pre_push.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ctl/setup/hook_file.hpp"
#include "ctl/setup/marked_block.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

constexpr MarkedBlock gate_block{"# >>> gated", "# <<< gated"};
constexpr std::string_view own_shebang = "#!/bin/sh\n";
constexpr std::string_view backup_name = "pre-push.before-gated";
constexpr std::string_view alias_folder = "before-gated";

// Each command that reads the refs is given them anew, and so is the rest of the script.
constexpr std::string_view gate_lines = R"sh(gated_refs=$(cat) || exit
gated_send() {{ [ -z "$gated_refs" ] || printf '%s\n' "$gated_refs"; }}
gated_send | (
  PATH="{}"
  command -v gate-shim >/dev/null || exec cat >/dev/null
  exec gate-shim --host git "$@"
) || exit
{}[ -z "$gated_refs" ] || exec <<GATED
$gated_refs
GATED
)sh";

constexpr std::string_view lfs_lines =
    R"sh(# Git LFS does not install its own hook where there is one already.
if command -v git-lfs >/dev/null && (
  store=$(git config lfs.storage)
  cd "$(git rev-parse --path-format=absolute --git-common-dir)" && [ -d "${store:-lfs}/objects" ]
); then
  gated_send | git lfs pre-push "$@" || exit
fi
)sh";

std::string block_with(std::string_view further_lines) {
  return fmt::format("{}: `gatectl uninstall` takes these lines out\n{}{}\n", gate_block.opening,
                     fmt::format(gate_lines, shim_search_path, further_lines), gate_block.closing);
}

std::string lines_that_run(std::string_view hook) {
  return fmt::format(R"sh(# The hook that was here before.
if [ -x "$(dirname "$0")/{0}" ]; then gated_send | "$(dirname "$0")/{0}" "$@" || exit; fi
)sh",
                     hook);
}

bool is_husky(const fs::path& hooks_folder) {
  return hooks_folder.filename() == "_" && hooks_folder.parent_path().filename() == ".husky";
}

// Where lines of sh can go in the script, if anywhere. Git gives a script without `#!` to sh.
std::optional<std::size_t> place_for_block(std::string_view script) {
  if (contains(script, std::string_view("\0", 1))) return std::nullopt;
  if (!script.starts_with("#!")) return 0;
  const std::size_t line_end = script.find('\n');
  if (line_end == std::string_view::npos) return std::nullopt;
  for (std::string_view word : split(script.substr(2, line_end - 2), ' ')) {
    word.remove_prefix(word.rfind('/') + 1);
    if (is_one_of(word, {"sh", "bash", "dash", "ksh", "zsh"})) return line_end + 1;
  }
  return std::nullopt;
}

// For a hook that cannot take our lines: another language, a link, or one that is switched off.
void install_in_front_of(Plan& plan, const fs::path& hook) {
  const fs::path backup = hook.parent_path() / backup_name;
  if (fs::exists(fs::symlink_status(backup))) {
    throw Error("hook_in_the_way",
                fmt::format("Both {} and {} are there. Remove the one that you do not use.",
                            plan.context.shown(hook), plan.context.shown(backup)));
  }
  // One script that serves many hooks tells them apart by the name under which it is run.
  const std::string script = read_file(hook).value_or("");
  const bool needs_name = contains(script, "basename") || contains(script, "##*/");
  const fs::path alias = fs::path(alias_folder) / "pre-push";
  plan.changes.rename(hook, backup);
  if (needs_name) plan.changes.link(hook.parent_path() / alias, fs::path("..") / backup_name);
  const std::string lines = lines_that_run(needs_name ? alias.native() : backup_name);
  plan.changes.write(hook, std::string(own_shebang) + block_with(lines), 0755);
  plan.record.files[resolved(hook.parent_path()) / hook.filename()] = {};
}

void strip_block(EditedText& text) {
  const Splice block = gate_block.find_in(text.text());
  gate_block.remove_from(text);
  if (block.length != 0 && text.text() == own_shebang) text.clear();
}

}  // namespace

fs::path pre_push_script(const fs::path& hooks_folder) {
  return (is_husky(hooks_folder) ? hooks_folder.parent_path() : hooks_folder) / "pre-push";
}

bool calls_gate(std::string_view script) {
  const std::vector<std::string_view> lines = split(script, '\n');
  return std::ranges::any_of(lines, [](std::string_view line) {
    return !trim(line).starts_with('#') && contains(line, "gate-shim") &&
           contains(line, "--host git");
  });
}

bool git_runs_gate(const fs::path& hooks_folder) {
  return is_executable_file(hooks_folder / "pre-push") &&
         calls_gate(read_file(pre_push_script(hooks_folder)).value_or(""));
}

void install_pre_push(Plan& plan, bool in_git_settings) {
  const fs::path& folder = plan.context.hooks_folder;
  if (fs::exists(folder) && !fs::is_directory(folder)) {
    throw Error("hooks_off",
                "core.hooksPath is " + folder.string() +
                    ", so git runs no hooks. Run `git config --unset core.hooksPath`.");
  }
  const fs::path hook = pre_push_script(folder);
  const std::optional<std::string> script = plan.changes.read(hook);
  if (!in_git_settings && contains(script.value_or(""), "LEFTHOOK")) {
    plan.notes.emplace_back(
        "lefthook rewrites the pre-push hook whenever its settings change. Run `gatectl init "
        "--host git` again then.");
  }
  const bool runs = is_executable_file(hook) || is_husky(folder);
  if (script && calls_gate(*script)) {
    if (!runs) plan.changes.make_executable(hook);
    return plan.install(hook, [](EditedText&) {});
  }
  const std::optional<std::size_t> place = place_for_block(script.value_or(""));
  if (fs::is_symlink(hook) || (script && (!runs || !place || fs::hard_link_count(hook) > 1))) {
    return install_in_front_of(plan, hook);
  }
  const auto add_block = [&](EditedText& text) {
    if (!script) return text.append(std::string(own_shebang) + block_with(lfs_lines));
    gate_block.remove_from(text);
    text.insert(*place, block_with(""));
  };
  plan.install(hook, add_block, 0755);
}

void uninstall_pre_push(Plan& plan, const fs::path& script) {
  const fs::path folder = script.parent_path();
  if (!fs::is_directory(folder)) return;
  // pre-commit and lefthook move a hook that they find to the last two names.
  for (const fs::path& hook : {script, folder / "pre-push.legacy", folder / "pre-push.old"}) {
    EditedText text(plan.changes.read(hook).value_or(""));
    const std::string block = gate_block.find_in(text.text()).text;
    strip_block(text);
    const bool chains =
        contains(block, alias_folder) && fs::exists(fs::symlink_status(folder / backup_name));
    if (!chains) {
      plan.uninstall(hook, strip_block);
    } else if (text.text().empty()) {
      plan.changes.rename(folder / backup_name, hook);
      if (fs::is_symlink(folder / alias_folder / "pre-push")) {
        plan.changes.remove(folder / alias_folder / "pre-push");
      }
    } else {
      plan.uninstall(hook, strip_block);
      plan.notes.push_back(
          fmt::format("{} has lines of yours, so {} was not put back in its place.",
                      plan.context.shown(hook), backup_name));
    }
  }
}

}  // namespace gated::ctl
