#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gated::shell {

inline constexpr std::size_t max_command_length = std::size_t{16} << 20;
// What fits in the 512 KiB stack of a macOS thread, even unoptimised. A $( ) counts twice.
inline constexpr int max_nesting = 100;

// Stands, inside a known word, for the output of `git branch --show-current` and its like.
// Such a command is still listed, before the one that uses its output.
inline constexpr std::string_view current_branch_mark =
    "\x01"
    "branch"
    "\x01";
// The same for `git rev-parse HEAD`, and for `git rev-parse --show-toplevel`.
inline constexpr std::string_view head_commit_mark =
    "\x01"
    "head"
    "\x01";
inline constexpr std::string_view top_level_mark =
    "\x01"
    "top"
    "\x01";

// One argument, after quote removal and expansion.
struct Word {
  std::string text;  // if not known: with the unknown parts as they were written
  bool known = true;
  bool splits = false;  // not known, and unquoted: it may become any number of arguments
  bool glob = false;    // has an unquoted *, ? or [, which the shell will match against files
  std::string pattern;  // if so: the text, with what was quoted escaped

  bool is(std::string_view literal) const { return known && text == literal; }
};

struct Assignment {
  std::string name;
  Word value;
};

// A program that the line may run, with wrappers such as env, sudo, timeout and bash -c taken off.
struct SimpleCommand {
  // Where stdout goes: to the caller, the next command of a pipeline, a substitution or a file.
  enum class Output { shown, piped, captured, redirected };

  std::vector<Word> words;  // empty for a bare redirection
  // What the line has put in its environment: by prefix, through env, or by an earlier export.
  std::vector<Assignment> environment;
  bool clears_environment = false;  // under env -i or sudo
  // Where it runs; nothing if that cannot be known. May start with top_level_mark.
  // A cd whose failure the line does not handle is presumed to succeed.
  std::optional<std::filesystem::path> cwd;
  // Where the command substitutions behind the marks in `words` and `cwd` ran.
  std::optional<std::filesystem::path> marks_cwd;
  std::vector<Word> reads;   // files redirected to its input
  std::vector<Word> writes;  // files that its output is redirected to, /dev/null and its like aside
  std::optional<Word> input;  // a here-document or here-string
  Output output = Output::shown;
  bool appends = false;  // its stdout is redirected with >>
  // A later command may run although this one has not: it is in a branch or a loop, or after ||.
  bool conditional = false;
  // The commands of one `a && b && c` share a number: each runs only if those before it succeeded.
  int chain = 0;
  // It may run again after, or at the same time as, the commands up to this index: it is in a loop
  // or a pipeline, in the background, or in a trap. Otherwise its own index.
  std::size_t overlaps_until = 0;
  // If a later command up to this index runs, this one has been started. It says exactly what
  // `conditional` and `chain` say roughly.
  std::size_t certain_until = 0;
  // The index of the command whose output the branch and commit marks in `words` stand for.
  std::size_t marks_index = 0;
  std::vector<std::string> unset;    // inherited variables that the line has taken away
  bool unknown_environment = false;  // variables of unknown name were exported: `export $(...)`
  // What was taken off, outermost first, each with its own arguments: {sudo -u bob}, {bash -c}.
  std::vector<std::vector<Word>> wrappers;
  // Its words and its wrappers' stand in the line as literal text, so they are certain.
  bool as_written = false;

  // The program's base name, or "" if it is not known.
  std::string_view program() const;
};

struct Script {
  // In the order in which they start. Builtins that only steer the shell, such as cd and export,
  // are applied rather than listed.
  std::vector<SimpleCommand> commands;
  // Every variable that the line sets, exports or unsets, anywhere.
  std::vector<std::string> variables_touched;
  // Code that a shell will run but that cannot be known, as written: `eval "$x"`, `... | sh`.
  std::vector<std::string> opaque_code;
  // Why the line could not be read to its end: bad syntax, or a limit. The commands before that
  // point are listed.
  std::optional<std::string> error;
};

struct Surroundings {
  std::optional<std::filesystem::path> cwd;
  std::string home;        // for ~ and $HOME; other inherited variables are not known
  bool as_written = true;  // else the line was put together from the values of another
};

// Reads a command line as bash would, and runs none of it. Pure, and linear in the line's length.
Script read_script(std::string_view line, const Surroundings& surroundings);

}  // namespace gated::shell
