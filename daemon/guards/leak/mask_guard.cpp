#include "guards/leak/leak_guard.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <set>

#include "guards/leak/leaks.hpp"
#include "secrets/files.hpp"
#include "shell/git_call.hpp"
#include "support/text.hpp"

namespace gated::guards {
namespace {

using shell::SimpleCommand;

constexpr std::size_t most_names_tried = 2000;

// The brackets are left out, as sed scripts and regular expressions escape them.
constexpr std::string_view mask_core = secret_mask.substr(1, secret_mask.size() - 2);

std::size_t masks_in(std::string_view text) {
  std::size_t count = 0;
  for (auto at = text.find(mask_core); at != text.npos; at = text.find(mask_core, at + 1)) ++count;
  return count;
}

bool brings_mask(const FileChange& change) {
  return (change.content && contains(*change.content, mask_core)) ||
         std::ranges::any_of(change.replacements,
                             [](const auto& one) { return contains(one.new_text, mask_core); });
}

bool copies_a_file(const SimpleCommand& command) {
  return is_one_of(command.program(), {"cp", "mv", "install"}) ||
         (command.program() == "cat" && !command.writes.empty() && command.words.size() > 1);
}

bool prints_mask(const SimpleCommand& command) {
  return command.program() == "gatectl" && command.words.size() > 1 && command.words[1].is("mask");
}

bool line_has_mask(const HookContext& context) {
  const std::vector<SimpleCommand>& commands = context.script.commands;
  return contains(context.event.command, mask_core) || std::ranges::any_of(commands, prints_mask);
}

// A change that does not tell what it writes is taken to write the mask.
bool loses_a_secret(const FileChange& change, const HookContext& context) {
  const std::optional<std::string> before = read_file(change.path, largest_guarded_file);
  const std::string old_text = before.value_or("");
  const std::optional<std::string> after = command::content_after(change, old_text);
  if (after && masks_in(*after) <= masks_in(old_text)) return false;
  // A new or appended line counts too: it overrides the real one, or is moved over it later.
  if ((after || before) && is_credential_file(change.path.native())) return true;
  // So does a value that is carried over to another file.
  static const RE2 assigned(R"([=:]\s*["']\[gated:masked\]["'])");
  if (after && !traits_of_file(context.shown(change.path)).illustrative &&
      RE2::PartialMatch(*after, assigned))
    return true;
  const std::vector<SecretSpan> spans = find_leaks(old_text, context.shown(change.path));
  std::multiset<std::string_view> kept;
  for (const SecretSpan& span :
       after ? find_leaks(*after, context.shown(change.path)) : std::vector<SecretSpan>()) {
    kept.insert(std::string_view(*after).substr(span.begin, span.end - span.begin));
  }
  return std::ranges::any_of(spans, [&](const SecretSpan& span) {
    const auto same =
        kept.find(std::string_view(old_text).substr(span.begin, span.end - span.begin));
    if (same == kept.end()) return true;
    kept.erase(same);
    return false;
  });
}

bool writes_what_it_is_told(const SimpleCommand& command) {
  const std::string_view program = command.program();
  const std::optional<shell::GitCall> git = shell::as_git_call(command);
  return program.starts_with("python") || (git && git->subcommand.is("apply")) ||
         is_one_of(program,
                   {"node", "deno", "bun", "perl", "ruby", "php", "awk", "gawk", "ed", "ex", "vim",
                    "sd", "yq", "dd", "sponge", "patch", "apply_patch", "dotenv", "uv"});
}

// The files that such a program may write: any that its text names.
void add_mentioned(std::string_view text, const fs::path& folder, std::set<fs::path>& files) {
  constexpr std::string_view separators = " \t\r\n\"'`()<>,;=|&:";
  for (std::size_t at = text.find_first_not_of(separators);
       at != text.npos && files.size() < most_names_tried;
       at = text.find_first_not_of(separators, at)) {
    const std::string_view name = text.substr(at, text.find_first_of(separators, at) - at);
    files.insert((folder / name).lexically_normal());
    if (name.starts_with("b/")) files.insert((folder / name.substr(2)).lexically_normal());
    at += name.size();
  }
}

std::vector<FileChange> writes_of_masked_line(const HookContext& context) {
  std::vector<FileChange> changes = context.changes();
  std::set<fs::path> mentioned;
  for (const SimpleCommand& command : context.script.commands) {
    if (!writes_what_it_is_told(command)) continue;
    std::string text = command.input ? command.input->text : "";
    for (const shell::Word& word : command.words) text.append("\n").append(word.text);
    add_mentioned(text, command::folder_of(command, context.folder()), mentioned);
  }
  for (const fs::path& file : mentioned) changes.push_back({file});
  return changes;
}

// A masked copy that was written to a harmless name, or is about to be, may be moved over the file.
std::optional<FileChange> masked_copy(const SimpleCommand& command,
                                      const std::vector<FileChange>& masked,
                                      const HookContext& context) {
  const std::vector<command::NamedFile> files = command::files_named_by(command, context.folder());
  if (files.size() != 2) return std::nullopt;
  const fs::path& from = files[0].path;
  const fs::path& to = files[1].path;
  std::error_code error;
  FileChange copy{fs::is_directory(to, error) ? to / from.filename() : to};
  if (!stamp_of(copy.path).exists()) return std::nullopt;
  copy.content = read_file(from, largest_guarded_file);
  copy.append = command.appends;
  for (const FileChange& earlier : masked) {
    if (earlier.path == from) copy.content = earlier.content.value_or(std::string(secret_mask));
  }
  return brings_mask(copy) ? std::optional(copy) : std::nullopt;
}

std::vector<FileChange> masked_writes(const HookContext& context) {
  std::vector<FileChange> changes;
  const Event& event = context.event;
  std::copy_if(event.changes.begin(), event.changes.end(), std::back_inserter(changes),
               brings_mask);
  if (event.tool == Event::Tool::shell && line_has_mask(context)) {
    changes = writes_of_masked_line(context);
  }
  const std::vector<SimpleCommand>& commands = context.script.commands;
  for (std::size_t at = 0; at < std::min(commands.size(), most_names_tried); ++at) {
    if (!copies_a_file(commands[at])) continue;
    if (auto copy = masked_copy(commands[at], changes, context))
      changes.push_back(std::move(*copy));
  }
  return changes;
}

}  // namespace

bool may_write_mask(const HookContext& context) {
  const Event& event = context.event;
  const std::vector<SimpleCommand>& commands = context.script.commands;
  return line_has_mask(context) || std::ranges::any_of(event.changes, brings_mask) ||
         std::ranges::any_of(commands, copies_a_file);
}

Answer guard_masked_writes(const HookContext& context) {
  for (const FileChange& change : masked_writes(context)) {
    if (!loses_a_secret(change, context)) continue;
    return Answer::denial(fmt::format(
        "gated: this would write {} to {} in a secret's place, so nothing was written. That text "
        "is only a mask; the real value is in the file. Make a targeted edit that leaves out the "
        "masked lines, or append to the file.",
        secret_mask, context.shown(change.path)));
  }
  return {};
}

}  // namespace gated::guards
