#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "command/command_line.hpp"
#include "testing/sandbox.hpp"

namespace gated::command {

inline shell::Script read_in(const fs::path& cwd, std::string_view text) {
  return shell::read_script(text, {cwd, "/home"});
}

// A clone with one unpublished commit, of a.py, and an untracked b.py.
struct LineFixture {
  LineFixture() { sh("commit a.py a; echo b >b.py"); }

  std::string sh(const std::string& code) const { return box.sh(code, "work"); }
  void install_hook() const {
    write_file(work / ".git/hooks/pre-push", "#!/bin/sh\ngate-shim --host git \"$@\"\n", 0755);
  }
  // The text must outlive the result, which lasts until the next call.
  CommandLine& read(std::string_view text,
                    CommandLine::Depth depth = CommandLine::Depth::expanded) {
    script = read_in(work, text);
    return last_line.emplace(script, text, work, box.environment(), depth);
  }

  testing::Sandbox box;
  fs::path work = box.make_clone();
  shell::Script script;
  std::optional<CommandLine> last_line;
};

}  // namespace gated::command
