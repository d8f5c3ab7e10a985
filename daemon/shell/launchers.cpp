#include <algorithm>

#include "shell/evaluator.hpp"
#include "support/text.hpp"

namespace gated::shell {
namespace {

bool starts_find_command(const Field& word) {
  return is_one_of(word.text, {"-exec", "-execdir", "-ok", "-okdir"});
}

// Returns whether any word had the placeholder.
bool fill_in(Fields& words, std::string_view placeholder, const std::string& unknown,
             Budget& budget) {
  bool found = false;
  for (Field& word : words) {
    budget.spend(word.text.size() * (placeholder.size() + unknown.size()));
    if (placeholder.empty() || !contains(word.text, placeholder)) continue;
    word.text = replace_all(word.text, placeholder, unknown);
    found = true;
  }
  return found;
}

// Takes the first `count` words off, and keeps them as a wrapper until the end of the scope.
class Unwrapped {
 public:
  Unwrapped(Fields& words, std::size_t count, std::vector<Fields>& wrappers) : wrappers_(wrappers) {
    const auto end = words.begin() + static_cast<std::ptrdiff_t>(count);
    wrappers_.emplace_back(words.begin(), end);
    words.erase(words.begin(), end);
  }
  Unwrapped(const Unwrapped&) = delete;
  Unwrapped& operator=(const Unwrapped&) = delete;
  ~Unwrapped() { wrappers_.pop_back(); }

 private:
  std::vector<Fields>& wrappers_;
};

}  // namespace

std::optional<Evaluator::Failure> Evaluator::run_launcher(Call& call) {
  if (const std::optional<ShellCall> shell = read_shell_call(call.words)) {
    return run_shell(call, *shell);
  }
  if (base_name(call.words[0].text) == "find") return run_find(call);
  const std::optional<Wrapping> wrapping = read_wrapping(call.words);
  if (!wrapping) return std::nullopt;
  const bool has_command = wrapping->command < call.words.size() ||
                           wrapping->option(wrapping->wrapper->code) != nullptr ||
                           (wrapping->wrapper->has(Wrapper::opens_shell) && input_ != nullptr);
  if (!has_command) return std::nullopt;
  return run_wrapper(call, *wrapping);
}

// The text of a file that the line itself supplies.
std::optional<std::string> Evaluator::script_in(const Field& file) {
  if (const UnknownValue* unknown = unknowns_.only(file.text)) return unknown->script;
  if (input_ == nullptr || !is_one_of(file.text, {"/dev/stdin", "/dev/fd/0"})) return std::nullopt;
  return text_of(*input_);
}

Evaluator::Failure Evaluator::run_shell(Call& call, const ShellCall& shell) {
  using From = ShellCall::From;
  std::optional<std::string> code;
  if (shell.from == From::argument) {
    code = call.words[shell.operand].text;
  } else if (shell.from == From::file) {
    code = script_in(call.words[shell.operand]);
  } else if (call.reads.empty()) {
    code = script_in({"/dev/stdin"});
  }
  if (!code) return run_program(call);

  // xargs and its like add words of their own.
  const bool is_certain = shell.from == From::argument && call.as_written &&
                          std::ranges::all_of(call.words, &Field::exact);
  const Unwrapped unwrapped(call.words, shell.operand, wrappers_);
  Arguments arguments{std::move(call.words)};
  Fields& values = *arguments.values;
  if (shell.from != From::input) values.erase(values.begin());
  // If $0 may be several words, the rest of them are arguments.
  if (shell.from == From::argument && !values.empty() && !values[0].may_be_several()) {
    arguments.name = std::move(values[0]);
    values.erase(values.begin());
  }
  const Scoped<const Stream*> input(input_, shell.from == From::argument ? input_ : nullptr);
  return run_in_subshell([&] {
    if (shell.stops_on_error) process_->exits.first = here();
    const Scoped given(given_arguments_, is_certain ? arguments.values : std::nullopt);
    const Scoped<const Process*> top(top_level_, is_certain ? process_ : nullptr);
    return run_child_shell(call, *code, std::move(arguments));
  });
}

// To be called in a subshell.
Evaluator::Failure Evaluator::run_child_shell(Call& call, const std::string& code,
                                              Arguments arguments) {
  list_redirections(call);
  process_->started_in_function = false;
  enter_child_shell();
  state_.arguments.change(budget_) = std::move(arguments);
  return process_ == top_level_ ? run_code(arena_.keep(code)) : run_eval({{}, {code}});
}

Evaluator::Failure Evaluator::run_wrapper(Call& call, const Wrapping& wrapping) {
  budget_.spend(Budget::item * (call.words.size() + wrapping.options.size()));
  const bool is_builtin = is_one_of(call.words[0].text, {"command", "builtin"});
  const std::string name(base_name(call.words[0].text));
  const Unwrapped unwrapped(call.words, wrapping.command, wrappers_);
  if (is_builtin) return dispatch(call, Lookup::builtins);

  const Wrapper& wrapper = *wrapping.wrapper;
  const Start start = here();
  const auto run = [&] {
    prepare_wrapped(wrapping, name);
    return run_wrapped(call, wrapping, name);
  };
  if (wrapper.has(Wrapper::detaches) && !wrapping.option("-w --wait")) {
    run_in_background(run);
  } else if (wrapper.has(Wrapper::repeats)) {
    run_perhaps([&] { return run_in_subshell(run); });
    builder_.mark_overlapping(start.command, builder_.size() - 1);
  } else {
    run_in_subshell(run);
  }
  return may_fail();
}

// Gives the subshell the folder and environment that the wrapper gives its command.
void Evaluator::prepare_wrapped(const Wrapping& wrapping, std::string_view wrapper) {
  const bool is_env = wrapper == "env" || wrapper == "genv";
  const bool logs_in = (wrapper == "sudo" && wrapping.option("-i --login")) ||
                       (is_listed(wrapper, "su runuser") && wrapping.option("- -l --login"));
  if (logs_in || wrapper == "doas" || (wrapper == "exec" && wrapping.option("-c")) ||
      (wrapper == "sudo" && !wrapping.option("-E --preserve-env")) ||
      (is_env && wrapping.option("- -i --ignore-environment"))) {
    state_.variables.change(budget_) = {.cleared = true};
  }
  if (logs_in) move_to(std::nullopt);
  if (const WrapperOption* folder = wrapping.option(wrapping.wrapper->folder)) {
    move_to(resolve_folder(state_.folders->current, folder->value, unknowns_));
  }
  for (const WrapperOption& option : wrapping.options) {
    if (is_env && is_listed(option.name, "-u --unset")) run_unset({{}, {"-v"}, option.value});
  }
  for (const Field& assignment : wrapping.assignments) declare(assignment, "x", false);
}

Evaluator::Failure Evaluator::run_wrapped(Call& call, const Wrapping& wrapping,
                                          std::string_view wrapper) {
  const Wrapper& kind = *wrapping.wrapper;
  Fields& words = call.words;
  if (const WrapperOption* code = wrapping.option(kind.code)) {
    if (!kind.has(Wrapper::takes_assignments)) return run_child_shell(call, code->value.text, {});
    // env -S splits its string much as a shell would.
    return run_child_shell(call, "env " + code->value.text + " \"$@\"", {std::move(words)});
  }
  const std::string piped = words.empty() ? text_of(*input_) : "";
  const bool uses_input = words.empty() || kind.has(Wrapper::adds_arguments);
  const Scoped<const Stream*> input(input_, uses_input ? nullptr : input_);
  if (words.empty()) return run_child_shell(call, piped, {});
  if (wrapper == "parallel" && words[0].text == ":::") {
    std::string commands;
    for (std::size_t i = 1; i < words.size(); ++i) commands += "(" + words[i].text + "\n)\n";
    return run_child_shell(call, commands, {});
  }
  if (kind.has(Wrapper::adds_arguments)) add_arguments(words, wrapping);
  if (kind.has(Wrapper::joins_command) && !wrapping.option("--exec --quote") &&
      !wrapping.option(wrapper == "watch" ? "-x" : "-q")) {
    return run_child_shell(call, joined(words), {});
  }
  // After `env $(cat .env)`, anything may be in the environment.
  if (words[0].splits && kind.has(Wrapper::takes_assignments)) declare(words[0], "x", false);
  return dispatch(call, Lookup::programs);
}

// What xargs and parallel read is put in place of a placeholder, or else at the end.
void Evaluator::add_arguments(Fields& words, const Wrapping& wrapping) {
  const bool is_parallel = wrapping.wrapper->has(Wrapper::joins_command);
  const WrapperOption* option = wrapping.option("-I -J -i --replace");
  bool placed = false;
  if (is_parallel) {
    const auto starts_inputs = [](const Field& word) { return word.text.starts_with(":::"); };
    words.erase(std::ranges::find_if(words, starts_inputs), words.end());
    for (const char* placeholder : {"{}", "{.}", "{/}", "{//}", "{/.}", "{1}", "{2}", "{3}"}) {
      placed |= fill_in(words, placeholder, unknowns_.unknown(placeholder), budget_);
    }
  }
  if (option != nullptr) {
    const std::string placeholder = option->value.text.empty() ? "{}" : option->value.text;
    fill_in(words, placeholder, unknowns_.unknown(placeholder), budget_);
  } else if (!placed) {
    words.push_back({unknowns_.unknown("..."), true});
  }
}

Evaluator::Failure Evaluator::run_find(const Call& call) {
  const std::size_t first = builder_.size();
  run_program(call);
  const Fields& words = call.words;
  for (std::size_t at = 1; at < words.size(); ++at) {
    if (!starts_find_command(words[at])) continue;
    const bool moves = words[at].text.ends_with("dir");
    Call found;
    for (++at; at < words.size() && words[at].text != ";"; ++at) {
      if (words[at].text == "+" && words[at - 1].text == "{}") {
        found.words.back().splits = true;
        break;
      }
      found.words.push_back(words[at]);
    }
    if (found.words.empty()) continue;
    fill_in(found.words, "{}", unknowns_.unknown("{}"), budget_);
    run_perhaps([&] {
      return run_in_subshell([&] {
        if (moves) move_to(std::nullopt);
        return dispatch(found, Lookup::programs);
      });
    });
  }
  builder_.mark_overlapping(first, builder_.size() - 1);
  return may_fail();
}

}  // namespace gated::shell
