#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/event.hpp"
#include "shell/script.hpp"
#include "support/files.hpp"

// The files that a command line reads and writes.

namespace gated::command {

// Where a line starts.
struct WorkingFolder {
  const fs::path& cwd;
  const fs::path& top_level;  // of the worktree
};

struct ToolFiles {
  std::vector<fs::path> read;
  std::vector<fs::path> written;
};
ToolFiles files_of(const shell::Script& script, const WorkingFolder& start);

// A command's folder; the event's, if the line does not tell.
fs::path folder_of(const shell::SimpleCommand& command, const WorkingFolder& start);
fs::path path_of(const shell::Word& word, const shell::SimpleCommand& command,
                 const WorkingFolder& start);

// A file as a word names it, which may be a pattern for several.
struct NamedFile {
  fs::path path;
  std::string pattern;  // absolute; empty unless the word is one

  // The files that it matches now; itself if there are none.
  std::vector<fs::path> on_disk() const;
};
NamedFile file_of(const shell::Word& word, const shell::SimpleCommand& command,
                  const WorkingFolder& start);

// The arguments that are not options.
std::vector<const shell::Word*> operands_of(const shell::SimpleCommand& command);

// Every operand and redirection, taken as a file.
std::vector<NamedFile> files_named_by(const shell::SimpleCommand& command,
                                      const WorkingFolder& start);

// The writes of redirections, `tee` and `sed -i`. Where the line does not spell out what is
// written, the change has neither content nor replacements.
std::vector<FileChange> changes_of(const shell::Script& script, const WorkingFolder& start);

// What a file that holds `before` will hold; nothing if the change does not tell or cannot apply.
std::optional<std::string> content_after(const FileChange& change, std::string before);

}  // namespace gated::command
