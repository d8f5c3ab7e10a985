#include "shell/programs.hpp"

#include <algorithm>
#include <span>

#include "support/ascii.hpp"
#include "support/text.hpp"

namespace gated::shell {
namespace {

using Words = std::span<const Word>;

bool never_writes(std::string_view program) {
  return is_one_of(
      program, {"[",        "basename", "cat",      "cksum",     "cmp",    "column",   "comm",
                "command",  "cut",      "date",     "df",        "diff",   "dirname",  "du",
                "echo",     "egrep",    "env",      "expand",    "expr",   "false",    "fgrep",
                "fold",     "grep",     "head",     "hexdump",   "id",     "jq",       "ls",
                "md5sum",   "nl",       "nproc",    "od",        "paste",  "printenv", "printf",
                "ps",       "pwd",      "readlink", "realpath",  "rev",    "seq",      "sha1sum",
                "shasum",   "sleep",    "stat",     "sha256sum", "tac",    "tail",     "test",
                "tr",       "true",     "tty",      "type",      "uname",  "wc",       "which",
                "hostname", "whoami",   "strings",  "sha512sum", "export", "set",      "clear"});
}

// Wrappers such as `uv run` and `script` write files of their own.
bool wrapper_only_reads(const std::vector<Word>& wrapper) {
  const std::string& path = wrapper[0].text;
  const std::string_view name = std::string_view(path).substr(path.rfind('/') + 1);
  if (name == "time") return wrapper.size() == 1;
  return is_one_of(name, {"bash", "sh", "zsh", "dash", "ksh", "builtin", "command", "env", "exec",
                          "nice", "ionice", "stdbuf", "timeout", "gtimeout", "sudo", "xargs"});
}

bool is_short_option_with(const Word& word, std::string_view letters) {
  return word.text.starts_with('-') && !word.text.starts_with("--") &&
         word.text.find_first_of(letters) != std::string::npos;
}

// Whether any of these options is given. A long one may be cut short or carry a value.
bool has_option(Words arguments, std::string_view letters,
                std::initializer_list<std::string_view> long_names) {
  return std::ranges::any_of(arguments, [&](const Word& word) {
    const std::string_view name = std::string_view(word.text).substr(0, word.text.find('='));
    return is_short_option_with(word, letters) ||
           std::ranges::any_of(long_names, [&](std::string_view long_name) {
             return name.size() > 2 && long_name.starts_with(name);
           });
  });
}

// Counts an option's separate value too, which errs on the safe side.
std::size_t count_operands(Words arguments) {
  std::size_t count = 0;
  for (const Word& word : arguments) {
    if (word.text == "-" || !word.text.starts_with('-')) count += word.glob ? 2 : 1;
  }
  return count;
}

// Takes text up to and including the next `delimiter` that no backslash escapes.
bool skip_delimited(std::string_view& script, char delimiter) {
  for (std::size_t i = 0; i < script.size(); ++i) {
    if (script[i] == '\\') {
      ++i;
    } else if (script[i] == delimiter) {
      script.remove_prefix(i + 1);
      return true;
    }
  }
  return false;
}

// Accepts only addresses, s, y and the commands that take no argument: so never w, W or e.
bool sed_script_only_reads(std::string_view script) {
  while (!script.empty()) {
    const char c = script[0];
    script.remove_prefix(1);
    if (c == '/') {
      if (!skip_delimited(script, '/')) return false;
    } else if ((c == 's' || c == 'y') && !script.empty()) {
      const char delimiter = script[0];
      script.remove_prefix(1);
      for (int half = 0; half < 2; ++half) {
        if (!skip_delimited(script, delimiter)) return false;
      }
    } else if (!is_ascii_digit(c) && !contains("$,~+!;{}= \t\ndDgGhHIlnNpPqQxz", {&c, 1})) {
      return false;
    }
  }
  return true;
}

bool sed_only_reads(Words arguments) {
  bool has_script = has_option(arguments, "e", {});
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const std::string& text = arguments[i].text;
    if (text.starts_with('-')) {
      const std::size_t other = text.find_first_not_of("nErsuz", 1);
      if (other == std::string::npos || is_one_of(text, {"--quiet", "--silent"})) continue;
      if (text.substr(other) != "e" || ++i == arguments.size()) return false;
    } else if (has_script) {
      continue;
    }
    if (!sed_script_only_reads(arguments[i].text)) return false;
    has_script = true;
  }
  return true;
}

bool awk_only_reads(Words arguments) {
  return std::ranges::none_of(arguments, [](const Word& word) {
    const std::string& text = word.text;
    if (text.starts_with('-')) return !text.starts_with("-F") && !text.starts_with("-v");
    return text.find_first_of(">|@") != std::string::npos || contains(text, "system");
  });
}

bool find_only_reads(Words arguments) {
  return std::ranges::none_of(arguments, [](const Word& word) {
    return is_one_of(word.text, {"-delete", "-exec", "-execdir", "-ok", "-okdir", "-fls"}) ||
           word.text.starts_with("-fprint");
  });
}

bool reads_with(std::string_view program, Words arguments) {
  if (program == "sed") return sed_only_reads(arguments);
  if (program == "awk") return awk_only_reads(arguments);
  if (program == "find") return find_only_reads(arguments);
  if (program == "sort") return !has_option(arguments, "o", {"--output", "--compress-program"});
  if (program == "rg") return !has_option(arguments, "", {"--pre", "--hostname-bin"});
  if (program == "tree") return !has_option(arguments, "oR", {});
  if (program == "file") return !has_option(arguments, "C", {"--compile"});
  if (program == "base64") return !has_option(arguments, "o", {"--output"});
  if (program == "uniq") return count_operands(arguments) <= 1;
  if (program == "gatectl") {
    return !arguments.empty() &&
           is_one_of(arguments[0].text, {"check", "config", "explain", "findings", "log", "mask",
                                         "show", "stats", "status", "wait"});
  }
  if (program == "tee") return count_operands(arguments) == 0;
  return false;
}

}  // namespace

bool only_reads(const SimpleCommand& command) {
  if (!command.writes.empty()) return false;
  if (!std::ranges::all_of(command.wrappers, wrapper_only_reads)) {
    return false;
  }
  if (command.words.empty()) return true;
  // ./test or bin/cat is the project's own program, whatever it is called.
  const std::string_view path = command.words[0].text;
  const std::string_view program = command.program();
  if (program.empty() ||
      !is_one_of(path.substr(0, path.size() - program.size()),
                 {"", "/bin/", "/usr/bin/", "/usr/local/bin/", "/opt/homebrew/bin/"})) {
    return false;
  }
  if (never_writes(program)) return true;
  const Words arguments = Words(command.words).subspan(1);
  return std::ranges::all_of(arguments, [](const Word& w) { return w.known; }) &&
         reads_with(program, arguments);
}

}  // namespace gated::shell
