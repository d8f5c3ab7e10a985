#pragma once

#include <optional>
#include <string>
#include <vector>

#include "guards/situation.hpp"

// The files that a tool call touches, whether through a file tool or through the shell.
namespace gated::guards {

// No guard reads more of a file than this.
inline constexpr std::size_t largest_guarded_file = std::size_t{16} << 20;

struct ToolFiles {
  std::vector<fs::path> read;
  std::vector<fs::path> written;
};
ToolFiles files_of(const Situation& situation);

// A command's folder; the event's, if the line does not tell.
fs::path folder_of(const shell::SimpleCommand& command, const Situation& situation);
fs::path path_of(const shell::Word& word, const shell::SimpleCommand& command,
                 const Situation& situation);

// The files that a shell glob matches; itself if there are none.
std::vector<fs::path> expanded(const fs::path& pattern);

// The arguments that are not options.
std::vector<const shell::Word*> operands_of(const shell::SimpleCommand& command);

// Every operand and redirection, taken as a file.
std::vector<fs::path> files_named_by(const shell::SimpleCommand& command,
                                     const Situation& situation);

// Whether a command is known to leave files and refs as they are.
bool only_looks(const shell::SimpleCommand& command);

// With the writes of redirections, `tee` and `sed -i`. Where the line does not spell out what is
// written, the change has neither content nor replacements.
std::vector<FileChange> changes_of(const Situation& situation);

// What a file that holds `before` will hold; nothing if the change does not tell or cannot apply.
std::optional<std::string> content_after(const FileChange& change, std::string before);

}  // namespace gated::guards
