#include "scanners/review/answers.hpp"
#include "scanners/review/reviewer.hpp"

namespace gated::scanners::review {
namespace {

Reply ask_command(Call& call) {
  Command& command = call.command;
  const std::vector<std::string>& words = call.settings.command;
  command.argv.insert(command.argv.end(), words.begin() + 1, words.end());
  command.env.set("GATED_REVIEW_STEP", name_of(call.step));
  // Otherwise `python -m` would import modules from the pushed tree.
  command.env.set("PYTHONSAFEPATH", "1");
  command.output_cap = 4 * longest_answer;
  const Finished done = run(command);
  const json::value usage = parse_json(done.out).value_or(nullptr);
  call.meter.add_round(integer_at(usage, "usage.input_tokens"));
  call.meter.add_output(integer_at(usage, "usage.output_tokens"));
  require_exit("review.command", done);
  if (!done.ok()) fail_with("review.command " + done.describe(), done.err);
  return {done.out};
}

std::string check_command(Call&) {
  return "its program is there, and was not run";
}

}  // namespace

const Reviewer command_reviewer{
    .name = "command", .reads_snapshot = true, .ask = ask_command, .check = check_command};

}  // namespace gated::scanners::review
