#include "ctl/setup/kit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "ctl/setup/bash_gate.hpp"
#include "ctl/setup/marked_block.hpp"
#include "support/embedded.hpp"
#include "support/text.hpp"
#include "support/yaml.hpp"

namespace gated::ctl {
namespace {

constexpr std::string_view kit_rule = "rules/secure-tdd.md";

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

void remove_pointer(EditedText& text) {
  const Splice block = pointer_block.find_in(text.text());
  if (block.length == 0) return;
  const std::string blank_line = "\n" + std::string(text.line_end());
  const bool padded = std::string_view(text.text()).substr(0, block.offset).ends_with(blank_line);
  const std::size_t padding = padded ? blank_line.size() - 1 : 0;
  text.replace(block.offset - padding, block.length + padding, "");
}

// `rule` is the path from the top of the worktree, or from the home folder.
void add_pointer(EditedText& text, Scope scope, const std::string& rule) {
  const Splice present = pointer_block.find_in(text.text());
  if (contains(present.length == 0 ? text.text() : present.text, rule)) return;
  remove_pointer(text);
  std::string block = fmt::format("{}\nBefore you change code, read `{}{}` and follow it.\n{}\n",
                                  pointer_block.opening, scope == Scope::user ? "~/" : "", rule,
                                  pointer_block.closing);
  if (!text.text().empty()) block.insert(0, text.text().ends_with('\n') ? "\n" : "\n\n");
  text.append(replace_all(block, "\n", text.line_end()));
}

// Git may have checked the file out with other line ends.
bool is_as_shipped(const KitFile& file, std::string_view content) {
  return replace_all(content, "\r\n", "\n") == file.content;
}

fs::path top_of(const InstallContext& context, Scope scope) {
  return scope == Scope::user ? context.home : context.worktree;
}

const Agent& antigravity() {
  return *std::ranges::find(agents(), Host::antigravity, &Agent::host);
}

// For each of the kit's rules and files of instructions, the bash gate's rule in its place.
using EarlierRules = std::map<fs::path, fs::path>;

EarlierRules earlier_rules(const Plan& plan, const std::vector<const Agent*>& hosts,
                           const fs::path& shared_rule) {
  EarlierRules earlier;
  const auto look = [&](const fs::path& ours, const fs::path& base, std::string_view files) {
    if (const auto theirs = find_bash_gate_rule(base, files)) earlier[ours] = *theirs;
  };
  // The shared rule is Antigravity's own, and the others' pointers lead to it.
  if (plan.scope == Scope::project)
    look(shared_rule, plan.context.worktree, antigravity().project.always_read);
  for (const Agent* agent : hosts) {
    const Agent::Places& places = agent->places(plan.scope);
    const std::string_view ours = places.rule.empty() ? places.instructions : places.rule;
    const fs::path base = agent->base(plan.context, plan.scope);
    if (!ours.empty()) look(base / ours, base, places.always_read);
  }
  return earlier;
}

// Cursor and Copilot read CLAUDE.md beside the files that hold pointers.
fs::path rule_to_point_at(const Plan& plan, const EarlierRules& earlier, const fs::path& shared) {
  if (earlier.contains(shared)) return earlier.at(shared);
  if (plan.scope == Scope::user) return shared;
  return find_bash_gate_rule(plan.context.worktree, "CLAUDE.md").value_or(shared);
}

void install_pointers(Plan& plan, const std::vector<const Agent*>& hosts,
                      const EarlierRules& earlier, const fs::path& rule) {
  const std::string shown = rule.lexically_relative(top_of(plan.context, plan.scope));
  for (const Agent* agent : hosts) {
    const std::string_view instructions = agent->places(plan.scope).instructions;
    if (instructions.empty()) continue;
    const fs::path file = agent->base(plan.context, plan.scope) / instructions;
    if (earlier.contains(file)) {
      plan.uninstall(file, remove_pointer);
      plan.record.files.erase(resolved(file));
    } else {
      plan.install(file, [&](EditedText& text) { add_pointer(text, plan.scope, shown); });
    }
  }
}

// Antigravity, Cursor and Copilot also follow a pointer that was written for another host.
bool reads_pointer(const Plan& plan, const Agent& agent) {
  return std::ranges::any_of(split(agent.project.always_read, ' '), [&](std::string_view name) {
    const fs::path file = plan.context.worktree / name;
    return !fs::is_directory(file) &&
           pointer_block.find_in(plan.changes.read(file).value_or("")).length != 0;
  });
}

void remove_kit_file(Plan& plan, const KitFile& file) {
  plan.uninstall(file.path, [&](EditedText& text) {
    if (is_as_shipped(file, text.text())) return text.clear();
    plan.notes.push_back("Kept your version of " + plan.context.shown(file.path) + ".");
  });
}

}  // namespace

std::vector<KitFile> kit_files(const InstallContext& context, Scope scope,
                               const std::vector<const Agent*>& hosts) {
  const fs::path shared = top_of(context, scope) / ".agents";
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

bool has_kit(const InstallContext& context, Scope scope) {
  const Record record = Record::of(context, scope);
  return std::ranges::any_of(kit_files(context, scope, {}), [&](const KitFile& file) {
    const std::optional<std::string> content = read_file(file.path);
    return content && (is_as_shipped(file, *content) || record.files.contains(resolved(file.path)));
  });
}

void install_kit(Plan& plan, const std::vector<const Agent*>& hosts) {
  const fs::path shared = top_of(plan.context, plan.scope) / ".agents" / kit_rule;
  EarlierRules earlier = earlier_rules(plan, hosts, shared);
  const fs::path rule = rule_to_point_at(plan, earlier, shared);
  install_pointers(plan, hosts, earlier, rule);
  if (rule != shared) {
    if (reads_pointer(plan, antigravity())) earlier.emplace(shared, rule);
    for (const Agent* agent : hosts) {
      if (!agent->project.rule.empty() && reads_pointer(plan, *agent))
        earlier.emplace(plan.context.worktree / agent->project.rule, rule);
    }
  }
  for (const KitFile& file : kit_files(plan.context, plan.scope, hosts)) {
    const std::optional<std::string> present = plan.changes.read(file.path);
    if (earlier.contains(file.path)) {
      // A host's folder may be a link to the shared one.
      if (earlier.contains(shared) || resolved(file.path) != resolved(shared))
        remove_kit_file(plan, file);
    } else if (!present || plan.record.is_untouched(resolved(file.path), *present)) {
      plan.install_whole(file.path, file.content);
    } else if (!is_as_shipped(file, *present)) {
      plan.notes.push_back("Kept your version of " + plan.context.shown(file.path) + ".");
    }
  }
  std::set<std::string> kept;
  for (const auto& [ours, theirs] : earlier) kept.insert(plan.context.shown(theirs));
  if (kept.empty()) return;
  plan.notes.push_back(fmt::format(
      "The bash gate's rule stays in {}, so no second one was added. To have gated's in its place, "
      "take it out and run `gatectl init` again.",
      join({kept.begin(), kept.end()}, ", ")));
}

void uninstall_kit(Plan& plan) {
  std::vector<const Agent*> hosts;
  for (const Agent& agent : agents()) hosts.push_back(&agent);
  for (const KitFile& file : kit_files(plan.context, plan.scope, hosts)) {
    remove_kit_file(plan, file);
  }
  for (const Agent* agent : hosts) {
    const std::string_view instructions = agent->places(plan.scope).instructions;
    if (instructions.empty()) continue;
    plan.uninstall(agent->base(plan.context, plan.scope) / instructions, remove_pointer);
  }
}

}  // namespace gated::ctl
