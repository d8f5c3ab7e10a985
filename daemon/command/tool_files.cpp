#include "command/tool_files.hpp"

#include <algorithm>

#include "command/printed_files.hpp"
#include "support/glob.hpp"
#include "support/text.hpp"

namespace gated::command {
namespace {

using shell::SimpleCommand;
using shell::Word;

fs::path with_top_level(std::string_view path, const WorkingFolder& start) {
  return replace_all(path, shell::top_level_mark, start.top_level.native());
}

bool edits_in_place(const SimpleCommand& command) {
  return command.program() == "sed" && std::ranges::any_of(command.words, [](const Word& word) {
           return word.text.starts_with("--in-place") ||
                  (word.text.starts_with('-') && !word.text.starts_with("--") &&
                   contains(word.text, "i"));
         });
}

// What a command prints, if the line spells it out.
std::optional<std::string> literal_output(const SimpleCommand& command) {
  if (command.program() == "echo") {
    std::vector<std::string> words;
    for (auto word = command.words.begin() + 1; word != command.words.end(); ++word) {
      if (!word->known || word->glob || (words.empty() && word->text.starts_with('-'))) return {};
      words.push_back(word->text);
    }
    return join(words, " ") + "\n";
  }
  const bool copies_input =
      command.program() == "tee" || (command.program() == "cat" && command.words.size() == 1);
  if (copies_input && command.input && command.input->known) return command.input->text;
  return std::nullopt;
}

void add_changes_by(const SimpleCommand& command, const WorkingFolder& start,
                    std::vector<FileChange>& changes) {
  const auto add = [&](const Word& file, std::optional<std::string> content, bool appends) {
    if (file.known) changes.push_back({path_of(file, command, start), std::move(content), appends});
  };
  const bool is_its_output =
      command.writes.size() == 1 && command.output == SimpleCommand::Output::redirected;
  for (const Word& file : command.writes) {
    add(file, is_its_output ? literal_output(command) : std::nullopt, command.appends);
  }
  if (command.program() == "tee") {
    const bool appends = std::ranges::any_of(
        command.words, [](const Word& word) { return word.is("-a") || word.is("--append"); });
    for (const Word* file : operands_of(command)) add(*file, literal_output(command), appends);
  } else if (edits_in_place(command)) {
    const std::vector<const Word*> operands = operands_of(command);
    for (std::size_t at = 1; at < operands.size(); ++at) add(*operands[at], std::nullopt, false);
  }
}

bool apply_replacement(const FileChange::Replacement& replacement, std::string& text) {
  std::string from = replacement.old_text;
  std::string to = replacement.new_text;
  if (from.empty()) {
    text += to;
    return true;
  }
  // File tools match across line endings, and patches end a last line that the file does not.
  if (!contains(text, from) && contains(text, "\r\n")) {
    from = replace_all(from, "\n", "\r\n");
    to = replace_all(to, "\n", "\r\n");
  }
  if (!contains(text, from) && from.ends_with('\n') && !text.ends_with('\n')) text += '\n';
  const std::size_t at = text.find(from);
  if (at == text.npos) return false;
  text = replacement.all ? replace_all(text, from, to) : text.replace(at, from.size(), to);
  return true;
}

}  // namespace

ToolFiles files_of(const shell::Script& script, const WorkingFolder& start) {
  ToolFiles files;
  for (const SimpleCommand& command : script.commands) {
    for (const Word* word : files_printed_by(command)) {
      files.read.push_back(path_of(*word, command, start));
    }
  }
  for (FileChange& change : changes_of(script, start))
    files.written.push_back(std::move(change.path));
  for (const SimpleCommand& command : script.commands) {
    if (!is_one_of(command.program(), {"cp", "mv"})) continue;
    const std::vector<const Word*> operands = operands_of(command);
    if (operands.size() > 1) files.written.push_back(path_of(*operands.back(), command, start));
  }
  return files;
}

fs::path folder_of(const SimpleCommand& command, const WorkingFolder& start) {
  return command.cwd ? with_top_level(command.cwd->native(), start) : start.cwd;
}

fs::path path_of(const Word& word, const SimpleCommand& command, const WorkingFolder& start) {
  return (folder_of(command, start) / with_top_level(word.text, start)).lexically_normal();
}

std::vector<fs::path> NamedFile::on_disk() const {
  std::vector<fs::path> files;
  if (!pattern.empty()) {
    for (const std::string& match : expand_glob(pattern, ""))
      files.push_back(fs::path(match).lexically_normal());
  }
  return files.empty() ? std::vector{path} : files;
}

NamedFile file_of(const Word& word, const SimpleCommand& command, const WorkingFolder& start) {
  if (!word.glob) return {path_of(word, command, start)};
  const fs::path pattern =
      replace_all(word.pattern, shell::top_level_mark, glob_escaped(start.top_level.native()));
  return {path_of(word, command, start),
          glob_escaped(folder_of(command, start).native()) / pattern};
}

std::vector<const Word*> operands_of(const SimpleCommand& command) {
  std::vector<const Word*> operands;
  bool options_ended = false;
  for (std::size_t at = 1; at < command.words.size(); ++at) {
    const Word& word = command.words[at];
    if (options_ended || !word.text.starts_with('-')) operands.push_back(&word);
    options_ended = options_ended || word.is("--");
  }
  return operands;
}

std::vector<NamedFile> files_named_by(const SimpleCommand& command, const WorkingFolder& start) {
  std::vector<NamedFile> files;
  const auto add = [&](const Word& word) { files.push_back(file_of(word, command, start)); };
  for (const Word* word : operands_of(command)) add(*word);
  std::ranges::for_each(command.reads, add);
  std::ranges::for_each(command.writes, add);
  return files;
}

std::vector<FileChange> changes_of(const shell::Script& script, const WorkingFolder& start) {
  std::vector<FileChange> changes;
  for (const SimpleCommand& command : script.commands) {
    add_changes_by(command, start, changes);
  }
  return changes;
}

std::optional<std::string> content_after(const FileChange& change, std::string before) {
  if (change.content) return change.append ? before + *change.content : *change.content;
  if (change.replacements.empty()) return std::nullopt;
  for (const FileChange::Replacement& replacement : change.replacements) {
    if (!apply_replacement(replacement, before)) return std::nullopt;
  }
  return before;
}

}  // namespace gated::command
