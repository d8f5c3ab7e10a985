#include "command/earlier_writes.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace gated::command {

void EarlierWrites::add(const shell::SimpleCommand& command, const WorkingFolder& start) {
  const bool covers_folders = is_one_of(command.program(), {"rm", "mv", "git"});
  for (const NamedFile& named : files_named_by(command, start)) {
    for (const fs::path& file : named.on_disk()) {
      std::error_code error;
      (covers_folders ? trees_ : files_).push_back(fs::weakly_canonical(file, error));
    }
  }
  // The arguments of a git command, a message among them, name its files exactly.
  if (command.program() == "git") return;
  for (const shell::Word& word : command.words) text_.append(word.text).append("\n");
  for (const shell::Word& word : command.writes) text_.append(word.text).append("\n");
  if (command.input && command.program() != "cat") text_ += command.input->text;
}

bool EarlierWrites::may_affect(const fs::path& file, bool is_new) const {
  const auto holds = [&](const fs::path& tree) {
    return (file / "").native().starts_with((tree / "").native());
  };
  const bool may_be_ignored = contains(text_, ".gitignore") || contains(text_, "info/exclude");
  return (is_new && may_be_ignored) || contains(text_, file.filename().native()) ||
         std::ranges::count(files_, file) > 0 || std::ranges::any_of(trees_, holds);
}

}  // namespace gated::command
