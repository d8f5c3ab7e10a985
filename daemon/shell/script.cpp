#include "shell/script.hpp"

#include "shell/evaluator.hpp"

namespace gated::shell {

std::string_view SimpleCommand::program() const {
  if (words.empty() || !words[0].known || words[0].glob) return {};
  return base_name(words[0].text);
}

Script read_script(std::string_view line, const Surroundings& surroundings) {
  if (line.size() > max_command_length) return {.error = "the command is longer than 16 MiB"};
  return Evaluator(line.size(), surroundings).read(line);
}

}  // namespace gated::shell
