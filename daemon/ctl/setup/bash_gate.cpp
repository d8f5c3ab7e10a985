#include "ctl/setup/bash_gate.hpp"

#include <algorithm>

#include "common/paths.hpp"
#include "ctl/setup/marked_block.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

// Its text changed from release to release, so it is known by its name or its title.
bool holds_bash_gate_rule(const fs::path& path, std::string_view content) {
  const std::string text = lowercase(content);
  const std::vector<std::string_view> lines = split(text, '\n');
  if (path.filename() == "secure_tdd_workflow.md") {
    const auto switches_off = [](std::string_view line) {
      return line.starts_with("trigger:") && !contains(line, "always_on");
    };
    return !trim(text).empty() && std::ranges::none_of(lines, switches_off);
  }
  const auto is_title = [](std::string_view line) {
    if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
    return line.starts_with('#') &&
           (contains(line, "secure tdd") || contains(line, "with integrated security"));
  };
  // Under such a title the user may have sent the agent to the kit's rule.
  const Splice pointer = pointer_block.find_in(text);
  const std::string own = std::string(text).erase(pointer.offset, pointer.length);
  return std::ranges::any_of(lines, is_title) && contains(own, "green") &&
         !contains(own, "secure-tdd.md");
}

}  // namespace

bool add_changed_scope(EditedText& settings) {
  const std::string text = settings.text();
  const std::string line_end(settings.line_end());
  std::string table;
  std::optional<std::size_t> place;
  std::string key = "scope";
  for (const std::string_view whole : split(text, '\n')) {
    std::string line(trim(whole.substr(0, whole.find('#'))));
    std::erase_if(line, [](char c) { return c < '!' || c > '~' || c == '"' || c == '\''; });
    if (line.starts_with('[')) table = line;
    const auto end = static_cast<std::size_t>(whole.data() - text.data()) + whole.size();
    const bool dotted = table.empty() && line.starts_with("push.");
    if (table.empty() && line.starts_with("push=")) return contains(line, "scope=changed");
    if (dotted ? line.starts_with("push.scope=")
               : table == "[push]" && line.starts_with("scope=")) {
      return lowercase(line).ends_with("=changed");
    }
    if (line == "[push]" || (dotted && !line.ends_with('['))) place = end - whole.ends_with('\r');
    if (dotted) key = "push.scope";
  }
  const std::string setting = key + " = \"changed\"  # as the bash gate had it";
  if (place) {
    settings.insert(*place, line_end + setting);
  } else {
    settings.append((text.empty() ? "" : line_end) + "[push]" + line_end + setting + line_end);
  }
  return true;
}

// The user's settings take effect at once. A repository's would not until they were published.
void carry_over_bash_gate(Plan& plan, const fs::path& hook_file, const std::string& command) {
  const fs::path settings = resolve_paths().config_file();
  bool changed_scope = false;
  plan.install(
      settings, [&](EditedText& text) { changed_scope = add_changed_scope(text); }, 0600);
  std::string note = "The bash gate's hook in " + plan.context.shown(hook_file) + " is replaced. ";
  if (changed_scope) {
    note += "Its rule, scope = \"changed\", is set in " + plan.context.shown(settings) +
            " for all your repositories; move it to .gated.toml to share it with a team.";
  } else {
    note += "To keep its rule, set scope = \"changed\" for push in " +
            plan.context.shown(settings) + ".";
  }
  if (contains(command, "SECURITY_GATE_")) {
    note += " Its command set SECURITY_GATE_* variables: put those values in that file too.";
  }
  plan.notes.push_back(note);
}

std::optional<fs::path> find_bash_gate_rule(const fs::path& base, std::string_view files) {
  for (const std::string_view name : split(files, ' ')) {
    const std::string content = read_file(base / name).value_or("");
    if (holds_bash_gate_rule(name, content)) return base / name;
    for (const std::string other : {"AGENTS.md", ".agents/rules/secure_tdd_workflow.md"}) {
      const bool is_imported = contains(content, "@" + other) || contains(content, "@./" + other);
      if (is_imported && holds_bash_gate_rule(other, read_file(base / other).value_or("")))
        return base / other;
    }
  }
  return std::nullopt;
}

}  // namespace gated::ctl
