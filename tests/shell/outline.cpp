#include "outline.hpp"

#include "support/text.hpp"
#include "testing/catch.hpp"

namespace gated::shell {
namespace {

std::string outline_of(const Word& word) {
  if (!word.known) return "<" + word.text + (word.splits ? ">*" : ">");
  const bool plain = !word.text.empty() && word.text.find_first_of(" \t\n") == std::string::npos;
  return plain ? word.text : "[" + word.text + "]";
}

std::string outline_of(const SimpleCommand& command) {
  std::vector<std::string> pieces;
  if (command.cwd != "/w") pieces.push_back(command.cwd.value_or("?").string() + ":");
  for (const std::string& name : command.unset) pieces.push_back("-" + name);
  for (const Assignment& each : command.environment) {
    pieces.push_back(each.name + "=" + outline_of(each.value));
  }
  for (const Word& word : command.words) pieces.push_back(outline_of(word));
  for (const Word& word : command.reads) pieces.push_back("< " + outline_of(word));
  for (const Word& word : command.writes) pieces.push_back("> " + outline_of(word));
  return replace_all(join(pieces, " "), "\x01", "%");
}

}  // namespace

Script read_at_work(std::string_view line) {
  return read_script(line, {"/w", "/home"});
}

std::string outline(const Script& script) {
  std::vector<std::string> commands;
  commands.reserve(script.commands.size());
  for (const SimpleCommand& command : script.commands) commands.push_back(outline_of(command));
  return join(commands, "; ");
}

void check_outlines(Outlines cases) {
  for (const auto& [line, expected] : cases) {
    INFO(line);
    const Script script = read_at_work(line);
    CHECK(script.error.value_or("none") == "none");
    CHECK(outline(script) == expected);
  }
}

}  // namespace gated::shell
