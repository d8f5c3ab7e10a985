#include "ctl/setup/settings_hook.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ctl/setup/hook_file.hpp"
#include "ctl/setup/pre_push.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

constexpr std::string_view section_header = R"([hook "gated"])";

// Git adds the hook's arguments. The variable tells the daemon that the hook file may call next.
constexpr std::string_view section_lines = R"(
	event = pre-push
	command = "export PATH=\"{}\" GATED_GIT_HOOK=settings; command -v gate-shim >/dev/null || exec cat >/dev/null; exec gate-shim --host git"
)";

// It has no markers, since git drops a comment along with the section above it.
Splice find_hook_section(const std::string& settings) {
  Splice section;
  for (const std::string_view line : split(settings, '\n')) {
    const auto start = static_cast<std::size_t>(line.data() - settings.data());
    const std::string_view words = trim(line);
    if (section.length == 0) {
      if (words != section_header) continue;
      section.offset = start;
    } else if (words.starts_with('[')) {
      break;
    } else if (words.empty() || words.starts_with('#') || words.starts_with(';')) {
      continue;
    }
    section.length = std::min(start + line.size() + 1, settings.size()) - section.offset;
  }
  section.text = settings.substr(section.offset, section.length);
  return section;
}

void remove_hook_sections(EditedText& text) {
  for (Splice section = find_hook_section(text.text()); section.length != 0;
       section = find_hook_section(text.text())) {
    text.replace(section.offset, section.length, "");
  }
}

bool lists_hook(const Finished& listing, std::string_view name) {
  return listing.ok() && std::ranges::count(split(listing.out, '\n'), name) > 0;
}

}  // namespace

bool can_use_settings_hook(const InstallContext& context) {
  return !context.git_dir.empty() &&
         lists_hook(context.run({"git", "-c", "hook.probe.event=pre-push", "-c",
                                 "hook.probe.command=true", "hook", "list", "pre-push"}),
                    "probe");
}

bool settings_hook_runs(const InstallContext& context) {
  return has_settings_hook(context) &&
         lists_hook(context.run({"git", "hook", "list", "pre-push"}), "gated");
}

bool has_settings_hook(const InstallContext& context) {
  return !context.git_dir.empty() &&
         calls_gate(context.run({"git", "config", "hook.gated.command"}).out);
}

void install_settings_hook(Plan& plan) {
  const std::string wanted =
      std::string(section_header) + fmt::format(section_lines, shim_search_path);
  const fs::path settings_file = plan.context.common_dir / "config";
  plan.changes.share_with_git(settings_file);
  plan.install(settings_file, [&](EditedText& text) {
    if (find_hook_section(text.text()).text == wanted) return;
    remove_hook_sections(text);
    if (!text.text().empty() && !text.text().ends_with('\n')) text.append("\n");
    text.append(wanted);
  });
}

void uninstall_settings_hook(Plan& plan, const fs::path& settings_file) {
  plan.changes.share_with_git(settings_file);
  plan.uninstall(settings_file, remove_hook_sections);
}

}  // namespace gated::ctl
