#pragma once

#include <string>
#include <string_view>
#include <vector>

// What the help and the man page say beyond the table of commands. A topic is a command's name, the
// first word that several share, such as `rules`, or "" for gatectl itself.
namespace gated::ctl {

struct CommandGroup {
  std::string title;
  std::vector<std::string> topics;  // of one word
};

struct Example {
  std::string_view topic;
  std::string_view purpose;
  std::string_view line;  // what follows `gatectl`, as a shell reads it
};

std::vector<CommandGroup> command_groups();
std::string summary_of(const std::string& topic);

// A shared first word has the first example of each of its commands.
std::vector<Example> examples_of(const std::string& topic);

// The command for which other tools have this word, or "".
std::string command_also_called(std::string_view word);

}  // namespace gated::ctl
