#include "ctl/setup/kit.hpp"

#include <fmt/format.h>

#include "ctl/setup/marked_block.hpp"
#include "support/embedded.hpp"
#include "support/text.hpp"
#include "support/yaml.hpp"

namespace gated::ctl {
namespace {

constexpr std::string_view kit_rule = "rules/secure-tdd.md";
constexpr MarkedBlock pointer_block{"<!-- gated -->", "<!-- /gated -->"};

// Each host has its own way to say that a rule always applies; Claude Code's is to say nothing.
std::string rule_for(Host host) {
  const std::string_view rule = embedded("config/kit/" + std::string(kit_rule));
  if (host == Host::cursor) return replace_all(rule, "trigger: always_on", "alwaysApply: true");
  if (host == Host::copilot) return replace_all(rule, "trigger: always_on", "applyTo: \"**\"");
  return std::string(rule);
}

void add_skills(const fs::path& folder, std::vector<KitFile>& files) {
  constexpr std::string_view prefix = "config/kit/skills/";
  for (const EmbeddedFile& skill : embedded_under(prefix)) {
    files.push_back({folder / skill.path.substr(prefix.size()), std::string(skill.content)});
  }
}

void add_pointer(EditedText& text, Scope scope) {
  if (contains(text.text(), kit_rule)) return;
  std::string block = fmt::format(
      "{}\nBefore you change code, read `{}.agents/{}` and follow it.\n{}\n", pointer_block.opening,
      scope == Scope::user ? "~/" : "", kit_rule, pointer_block.closing);
  if (!text.text().empty()) block.insert(0, text.text().ends_with('\n') ? "\n" : "\n\n");
  text.append(replace_all(block, "\n", text.line_end()));
}

void remove_pointer(EditedText& text) {
  const Splice block = pointer_block.find_in(text.text());
  if (block.length == 0) return;
  const std::string blank_line = "\n" + std::string(text.line_end());
  const bool padded = std::string_view(text.text()).substr(0, block.offset).ends_with(blank_line);
  const std::size_t padding = padded ? blank_line.size() - 1 : 0;
  text.replace(block.offset - padding, block.length + padding, "");
}

// Git may have checked the file out with other line ends.
bool is_as_shipped(const KitFile& file, std::string_view content) {
  return replace_all(content, "\r\n", "\n") == file.content;
}

}  // namespace

std::vector<KitFile> kit_files(const InstallContext& context, Scope scope,
                               const std::vector<const Agent*>& hosts) {
  const fs::path shared = (scope == Scope::user ? context.home : context.worktree) / ".agents";
  std::vector<KitFile> files = {{shared / kit_rule, rule_for(Host::antigravity)}};
  add_skills(shared / "skills", files);
  for (const Agent* agent : hosts) {
    const Agent::Places& places = agent->places(scope);
    const fs::path base = agent->base(context, scope);
    if (!places.rule.empty()) files.push_back({base / places.rule, rule_for(agent->host)});
    if (!places.skills.empty()) add_skills(base / places.skills, files);
  }
  return files;
}

std::optional<std::string> front_matter_problem(const fs::path& path, std::string_view content) {
  if (content.starts_with("\xEF\xBB\xBF")) content.remove_prefix(3);
  const std::string text = replace_all(content, "\r\n", "\n") + "\n";
  const std::size_t end = text.find("\n---\n");
  if (!text.starts_with("---\n") || end == std::string::npos) {
    return "it does not begin with front matter between two `---` lines";
  }
  std::string cause;
  const std::optional<json::value> fields = parse_yaml(text.substr(0, end + 1), &cause);
  if (!fields) return "its front matter is not YAML: " + cause;
  if (path.filename() != "SKILL.md") {
    const bool shared = path.parent_path().parent_path().filename() == ".agents";
    if (shared && text_at(*fields, "trigger") != "always_on") return "`trigger` is not `always_on`";
    return std::nullopt;
  }
  const std::string folder = path.parent_path().filename();
  if (text_at(*fields, "name") != folder) return "`name` is not `" + folder + "`";
  if (trim(text_at(*fields, "description")).empty()) return "it has no `description`";
  return std::nullopt;
}

void install_kit(Plan& plan, const std::vector<const Agent*>& hosts) {
  for (const KitFile& file : kit_files(plan.context, plan.scope, hosts)) {
    const std::optional<std::string> present = plan.changes.read(file.path);
    if (!present || plan.record.is_untouched(resolved(file.path), *present)) {
      plan.install_whole(file.path, file.content);
    } else if (!is_as_shipped(file, *present)) {
      plan.notes.push_back("Kept your version of " + plan.context.shown(file.path) + ".");
    }
  }
  for (const Agent* agent : hosts) {
    const std::string_view instructions = agent->places(plan.scope).instructions;
    if (instructions.empty()) continue;
    plan.install(agent->base(plan.context, plan.scope) / instructions,
                 [&](EditedText& text) { add_pointer(text, plan.scope); });
  }
}

void uninstall_kit(Plan& plan) {
  std::vector<const Agent*> hosts;
  for (const Agent& agent : agents()) hosts.push_back(&agent);
  for (const KitFile& file : kit_files(plan.context, plan.scope, hosts)) {
    plan.uninstall(file.path, [&](EditedText& text) {
      if (is_as_shipped(file, text.text())) return text.clear();
      plan.notes.push_back("Kept your version of " + plan.context.shown(file.path) + ".");
    });
  }
  for (const Agent* agent : hosts) {
    const std::string_view instructions = agent->places(plan.scope).instructions;
    if (instructions.empty()) continue;
    plan.uninstall(agent->base(plan.context, plan.scope) / instructions, remove_pointer);
  }
}

}  // namespace gated::ctl
