#include <algorithm>

#include "shell/evaluator.hpp"
#include "support/text.hpp"

namespace gated::shell {
namespace {

// The index of the first word after the options.
std::size_t first_operand(const Fields& words) {
  std::size_t at = 1;
  while (at < words.size() && words[at].text.size() > 1 && words[at].text[0] == '-') {
    if (words[at++].text == "--") break;
  }
  return at;
}

std::string option_letters(const Fields& words) {
  std::string letters;
  for (std::size_t i = 1, end = first_operand(words); i < end; ++i) letters += words[i].text;
  std::ranges::sort(letters);
  letters.erase(std::unique(letters.begin(), letters.end()), letters.end());
  return letters;
}

std::optional<std::int64_t> count_in(const Fields& words) {
  return words.size() == 1 ? 1 : parse_integer(words[1].text);
}

}  // namespace

std::optional<Evaluator::Failure> Evaluator::run_builtin(Call& call) {
  using Builtin = Failure (Evaluator::*)(const Fields&);
  static constexpr std::pair<std::string_view, Builtin> builtins[] = {
      {"cd", &Evaluator::run_cd},           {"pushd", &Evaluator::run_pushd},
      {"popd", &Evaluator::run_popd},       {"export", &Evaluator::run_declare},
      {"local", &Evaluator::run_declare},   {"declare", &Evaluator::run_declare},
      {"typeset", &Evaluator::run_declare}, {"readonly", &Evaluator::run_declare},
      {"unset", &Evaluator::run_unset},     {"set", &Evaluator::run_set},
      {"shift", &Evaluator::run_shift},     {"read", &Evaluator::run_read},
      {"mapfile", &Evaluator::run_read},    {"readarray", &Evaluator::run_read},
      {"getopts", &Evaluator::run_read},    {"let", &Evaluator::run_let},
      {"alias", &Evaluator::run_alias},     {"trap", &Evaluator::run_trap},
      {"eval", &Evaluator::run_eval},       {"exit", &Evaluator::run_exit},
      {"return", &Evaluator::run_exit},     {"break", &Evaluator::run_break},
      {"continue", &Evaluator::run_break},  {":", &Evaluator::run_no_op},
      {"unalias", &Evaluator::run_no_op},   {"shopt", &Evaluator::run_no_op},
      {"wait", &Evaluator::run_no_op},      {"disown", &Evaluator::run_no_op},
  };
  const Fields& words = call.words;
  const std::string_view name = words[0].text;
  if (name == "source" || name == ".") return run_source(call);
  if (name == "printf" && words.size() > 2 && words[1].text == "-v") {
    Stream value;
    print_formatted(words, 3, value, budget_);
    set_variable(leading_name(words[2].text), value.incomplete || contains(words[2].text, "[")
                                                  ? std::nullopt
                                                  : std::optional(Fields{{value.text}}));
    list_redirections(call);
    return rarely_fails();
  }
  // With no argument these print the environment, which is worth listing.
  if (words.size() == 1 && (name == "export" || name == "set")) return std::nullopt;
  for (const auto& [builtin_name, builtin] : builtins) {
    if (builtin_name != name && (name != "exec" || words.size() > 1 || builtin_name != ":"))
      continue;
    list_redirections(call);
    return (this->*builtin)(words);
  }
  return std::nullopt;
}

void Evaluator::move_to(Folder folder) {
  budget_.spend(folder ? folder->size() : 0);
  Folders& folders = state_.folders.change(budget_);
  folders.previous = std::exchange(folders.current, std::move(folder));
  for (const char* name : {"PWD", "OLDPWD"}) {
    if (state_.variables->by_name.contains(name)) {
      state_.variables.change(budget_).by_name.erase(name);
    }
  }
}

Evaluator::Failure Evaluator::run_cd(const Fields& words) {
  Failure failure = rarely_fails();
  const std::size_t at = first_operand(words);
  std::optional<Field> target;
  if (at == words.size() || words[at].text == "-") {
    if (auto folder = look_up_text(at == words.size() ? "HOME" : "OLDPWD")) target = {*folder};
    if (at < words.size() && output_ != nullptr) output_->incomplete = true;
  } else if (at + 1 == words.size()) {
    const bool searched = state_.variables->by_name.contains("CDPATH") &&
                          !look_up_text("CDPATH").value_or("?").empty() &&
                          words[at].text.find_first_of("./") != 0;
    if (!searched) target = words[at];
  }
  move_to(target ? resolve_folder(state_.folders->current, *target, unknowns_) : std::nullopt);
  return failure;
}

Evaluator::Failure Evaluator::run_pushd(const Fields& words) {
  const Folder from = state_.folders->current;
  if (output_ != nullptr) output_->incomplete = true;
  if (words.size() != 2 || words[1].text.find_first_of("+-") == 0) return run_popd({{}, {}});
  Failure failure = run_cd(words);
  state_.folders.change(budget_).stack.push_back(from);
  return failure;
}

// With any argument the stack is rearranged in ways that are not followed.
Evaluator::Failure Evaluator::run_popd(const Fields& words) {
  Failure failure = rarely_fails();
  if (output_ != nullptr) output_->incomplete = true;
  std::vector<Folder>& stack = state_.folders.change(budget_).stack;
  if (words.size() > 1 || stack.empty()) stack.assign(1, std::nullopt);
  Folder top = std::move(stack.back());
  stack.pop_back();
  move_to(std::move(top));
  return failure;
}

Evaluator::Failure Evaluator::run_declare(const Fields& words) {
  const std::string_view builtin = words[0].text;
  std::string options = option_letters(words);
  if (builtin == "export")
    options = contains(options, "f") ? "f" : contains(options, "n") ? "X" : "x";
  if (options.find_first_of("pF") != std::string::npos) return run_no_op(words);
  const bool local = builtin != "export" && builtin != "readonly" && !contains(options, "g") &&
                     !process_->calls.empty();
  for (std::size_t i = first_operand(words); i < words.size(); ++i) {
    if (!contains(options, "f")) {
      declare(words[i], options, local);
    } else if (state_.definitions->functions.contains(words[i].text)) {
      state_.definitions.change(budget_).functions[words[i].text].exported = true;
    }
  }
  return rarely_fails();
}

// The option X, which no shell has, takes the variable out of the environment.
void Evaluator::declare(const Field& word, std::string_view options, bool local) {
  const std::string_view name = leading_name(word.text);
  const std::string_view rest = std::string_view(word.text).substr(name.size());
  if (const std::string_view written = std::string_view(word.text).substr(0, word.text.find('='));
      !is_known(written)) {
    builder_.touch(written);
    forget_variables();
    state_.variables.change(budget_).unknown_exports |= contains(options, "x");
    return;
  }
  if (name.empty()) return;
  if (local) process_->calls.back().locals.push_back(save_variable(name));
  const bool appends = rest.starts_with("+=");
  if (appends || rest.starts_with('=')) {
    const std::string_view value = rest.substr(appends ? 2 : 1);
    if (local && !appends) set_variable(name, Fields{});
    assign_text(name, std::string(value), appends);
    // What is assigned through a reference changes the variable that it names.
    if (contains(options, "n")) declare({std::string(leading_name(value))}, "i", false);
  } else if (local || !rest.empty()) {
    set_variable(name, rest.empty() ? std::optional(Fields{}) : std::nullopt);
  }
  if (options.find_first_of("nilucA") != std::string_view::npos) {
    state_.variables.change(budget_).by_name[std::string(name)] = {.untracked = true};
  }
  if (contains(options, "x")) set_export(name, Export::yes);
  if (contains(options, "X")) set_export(name, Export::removed);
}

Evaluator::Failure Evaluator::run_unset(const Fields& words) {
  const std::string options = option_letters(words);
  for (std::size_t i = first_operand(words); i < words.size(); ++i) {
    const std::string& word = words[i].text;
    if (!contains(options, "v") && state_.definitions->functions.contains(word)) {
      auto& functions = state_.definitions.change(budget_).functions;
      functions[word].certain = false;
      if (contains(options, "f")) functions.erase(word);
    }
    if (contains(options, "f")) continue;
    if (!is_known(word)) {
      builder_.touch(word);
      forget_variables();
    } else if (leading_name(word) != word) {
      set_variable(leading_name(word), std::nullopt);
    } else {
      set_variable(word, Fields{});
      set_export(word, Export::removed);
    }
  }
  return rarely_fails();
}

Evaluator::Failure Evaluator::run_set(const Fields& words) {
  std::size_t at = 1;
  bool sets_arguments = false;
  for (; at < words.size() && !sets_arguments; ++at) {
    const std::string& word = words[at].text;
    if (word.find_first_of("+-") != 0) break;
    sets_arguments = word == "--";
    const std::string_view named =
        contains(word, "o") && at + 1 < words.size() ? words[++at].text : std::string_view();
    if (contains(word, "a") || named == "allexport") {
      state_.variables.change(budget_).exports_all = word[0] == '-';
    }
    if (word[0] == '-' && (contains(word, "e") || named == "errexit") && !process_->exits.first) {
      process_->exits.first = here();
    }
  }
  if (sets_arguments || at < words.size()) {
    state_.arguments.change(budget_).values.emplace(words.begin() + at, words.end());
  }
  return rarely_fails();
}

Evaluator::Failure Evaluator::run_shift(const Fields& words) {
  std::optional<Fields>& values = state_.arguments.change(budget_).values;
  budget_.spend(weight_of(values));
  const std::optional<std::int64_t> count = count_in(words);
  if (!values || !count || *count < 0 || static_cast<std::size_t>(*count) > values->size() ||
      std::ranges::any_of(values->begin(), values->begin() + *count, &Field::may_be_several)) {
    values.reset();
  } else {
    values->erase(values->begin(), values->begin() + *count);
  }
  return may_fail();
}

// An option's value may be taken for a name too, which only makes less known.
Evaluator::Failure Evaluator::run_read(const Fields& words) {
  for (std::size_t i = 1; i < words.size(); ++i) {
    const std::string& word = words[i].text;
    if (!is_known(word) && !words[i - 1].text.starts_with('-')) forget_variables();
    if (!word.empty() && leading_name(word) == word) set_variable(word, std::nullopt);
  }
  if (output_ != nullptr)
    output_->incomplete = true;  // a later `cat` gets only the rest of the input
  return may_fail();
}

Evaluator::Failure Evaluator::run_let(const Fields& words) {
  forget_assigned_in(joined(words, 1));
  return may_fail();
}

Evaluator::Failure Evaluator::run_alias(const Fields& words) {
  for (std::size_t i = first_operand(words); i < words.size(); ++i) {
    const std::string& word = words[i].text;
    const std::size_t equals = word.find('=');
    if (equals == 0 || equals == std::string::npos) continue;
    std::vector<std::string>& meanings =
        state_.definitions.change(budget_).aliases[word.substr(0, equals)];
    const std::string meaning = word.substr(equals + 1);
    budget_.spend(meanings.size() * (meaning.size() + 1));
    if (std::ranges::find(meanings, meaning) == meanings.end()) {
      meanings.push_back(meaning);
    }
  }
  return rarely_fails();
}

Evaluator::Failure Evaluator::run_trap(const Fields& words) {
  const std::size_t at = first_operand(words);
  if (at + 1 >= words.size() || words[at].text == "-") return rarely_fails();
  const bool only_on_exit = std::all_of(words.begin() + at + 1, words.end(), [](const Field& word) {
    return is_one_of(word.text, {"EXIT", "exit", "0"});
  });
  std::vector<std::string>& traps = only_on_exit ? process_->exit_traps : process_->signal_traps;
  budget_.spend(traps.size() * (words[at].text.size() + 1));
  if (std::ranges::find(traps, words[at].text) == traps.end()) {
    traps.push_back(words[at].text);
  }
  // With set -e the shell may also exit at any command.
  if (!process_->interruptions.first && (!only_on_exit || process_->exits.first)) {
    process_->interruptions.first = here();
  }
  return rarely_fails();
}

Evaluator::Failure Evaluator::run_eval(const Fields& words) {
  const std::size_t first = words.size() > 1 && words[1].text == "--" ? 2 : 1;
  const std::string_view code = arena_.keep(joined(words, first));
  const Scoped written(as_written_, false);
  if (is_known(code)) return run_code(code);
  builder_.add_opaque(code);
  // Wholly unknown code is listed as one unknown program.
  settle(unknowns_.only(code) != nullptr ? run_program({{{std::string(code)}}}) : run_code(code));
  forget_variables();
  return may_fail();
}

Evaluator::Failure Evaluator::run_exit(const Fields& words) {
  if (words.size() > 2) return may_fail();
  if (words[0].text == "return" && !process_->calls.empty()) {
    jump(process_->calls.back().returns);
  } else if (words[0].text == "exit" || process_->started_in_function) {
    jump(process_->exits);
  }
  return may_fail();
}

Evaluator::Failure Evaluator::run_break(const Fields& words) {
  std::vector<Loop>& loops = process_->loops;
  const std::optional<std::int64_t> count = count_in(words);
  const State from = state_;
  for (std::size_t out = 1; out <= loops.size(); ++out) {
    const auto level = static_cast<std::int64_t>(out);
    if (count && *count > 0 && *count != level && !(*count > level && out == loops.size()))
      continue;
    Loop& loop = loops[loops.size() - out];
    state_ = from;
    jump(words[0].text == "break" ? loop.breaks : loop.continues);
  }
  return may_fail();
}

Evaluator::Failure Evaluator::run_no_op(const Fields& words) {
  if (words[0].text == ":") return rarely_fails();
  if (output_ != nullptr) output_->incomplete = true;
  return may_fail();
}

// A sourced file is presumed to stay in its folder, as those that set up an environment do.
Evaluator::Failure Evaluator::run_source(Call& call) {
  const std::optional<std::string> code =
      call.words.size() > 1 ? script_in(call.words[1]) : std::nullopt;
  if (code) {
    list_redirections(call);
    const Scoped<const Stream*> input(input_, nullptr);
    return run_eval({{}, {*code}});
  }
  call.words[0].text = "source";
  call.as_written &= call.words.size() > 2;  // else the file sees the shell's own arguments
  run_program(call);
  forget_variables();
  return may_fail();
}

}  // namespace gated::shell
