#include <algorithm>

#include "shell/comparison.hpp"
#include "shell/evaluator.hpp"
#include "support/text.hpp"

namespace gated::shell {
namespace {

bool is_device(std::string_view path) {
  return is_one_of(path, {"/dev/null", "/dev/stdout", "/dev/stderr", "/dev/tty", "/dev/stdin"}) ||
         path.starts_with("/dev/fd/");
}

// The `1` of 2>&1, or the `-` that closes.
bool is_descriptor(std::string_view word) {
  return word.find_first_not_of("0123456789-") == std::string_view::npos;
}

void redirect_output(std::optional<Destination>& destination, const Redirection& redirection,
                     std::string_view target, bool is_process) {
  using Output = SimpleCommand::Output;
  const bool copies = redirection.kind == Redirection::Kind::copy_output && is_descriptor(target);
  if (target == "/dev/stdout" || (copies && target == "1")) return;
  const bool shown = (copies && target != "-") || (is_device(target) && target != "/dev/null");
  destination = {is_process ? Output::piped
                 : shown    ? Output::shown
                            : Output::redirected,
                 redirection.appends};
}

bool has_substitution(const RawWord& word) {
  return std::ranges::any_of(word.parts, [](const Part& part) {
    return part.kind == Part::Kind::command || part.kind == Part::Kind::backticks;
  });
}

}  // namespace

Evaluator::Failure Evaluator::run_simple(const Node& node) {
  if (given_arguments_ && may_change_arguments(node)) given_arguments_.reset();
  std::size_t name = 0;
  while (name < node.words.size() && !assigned_name(node.words[name]).empty()) ++name;
  if (name < node.words.size() && state_.definitions->aliases.contains(node.words[name].bare())) {
    run_aliased(node, name);
  }
  Call call;
  call.as_written = as_written_ && are_literal_words(std::span(node.words).subspan(name));
  expand_arguments(node, name, call.words);
  // The line holds the words of `a && C='git push'; $C origin`, though not where they are run.
  if (!call.words.empty() && call.words[0].splits && !node.words[name].parts.empty() &&
      state_.variables->by_name.contains(node.words[name].parts[0].text)) {
    builder_.add_opaque(node.source);
  }
  return decide(node, run_expanded(node, name, call));
}

// Whether aliases are in force depends on the shell, so the command is also read without them.
void Evaluator::run_aliased(const Node& node, std::size_t name) {
  const std::string_view alias = node.words[name].bare();
  if (std::ranges::find(active_aliases_, alias) != active_aliases_.end()) {
    return;
  }
  const std::string_view word = node.words[name].source;
  const std::size_t at = word.data() - node.source.data();
  const std::vector<std::string> meanings = state_.definitions->aliases.find(alias)->second;
  active_aliases_.push_back(alias);
  for (const std::string& meaning : meanings) {
    std::string code(node.source);
    code.replace(at, word.size(), meaning);
    run_perhaps([&] { return run_eval({{}, {code}}); });
  }
  active_aliases_.pop_back();
}

void Evaluator::expand_arguments(const Node& node, std::size_t name, Fields& words) {
  if (name == node.words.size()) return;
  const std::string_view builtin = node.words[name].bare();
  const bool declares = is_one_of(builtin, {"export", "local", "declare", "typeset", "readonly"});
  words.reserve(node.words.size() - name);
  for (std::size_t i = name; i < node.words.size(); ++i) {
    const RawWord& word = node.words[i];
    const std::string_view variable = declares ? assigned_name(word) : std::string_view();
    if (variable.empty()) {
      expand_word(word, words);
    } else if (!word.is_array()) {
      for (const Parts& parts : brace_words(word)) words.push_back({expand_text(parts)});
    } else {
      // An array does not fit in one word, so it is assigned here and only exported later.
      if (builtin != "export" && builtin != "readonly" && !process_->calls.empty()) {
        process_->calls.back().locals.push_back(save_variable(variable));
      }
      assign(word, variable);
      words.push_back({"--"});
    }
  }
}

Evaluator::Failure Evaluator::run_expanded(const Node& node, std::size_t name, Call& call) {
  std::vector<SavedVariable> saved;
  Streams streams;
  if (!call.words.empty()) redirect(node, call, streams);
  for (std::size_t i = 0; i < name; ++i) {
    const std::string_view variable = assigned_name(node.words[i]);
    if (!call.words.empty()) saved.push_back(save_variable(variable));
    assign(node.words[i], variable);
    if (!call.words.empty()) set_export(variable, Export::yes);
  }
  if (call.words.empty()) {
    redirect(node, call, streams);
    if (output_ != nullptr && !call.reads.empty()) output_->incomplete = true;  // $(<file)
    list_redirections(call);
    const bool substitutes = std::ranges::any_of(node.words, has_substitution);
    return substitutes ? may_fail() : rarely_fails();
  }
  const Scoped<const Stream*> input(input_, streams.input ? &*streams.input : input_);
  const Scoped<Stream*> output(output_, streams.destination ? nullptr : output_);
  const Scoped destination(destination_, streams.destination.value_or(destination_));
  Failure failure = dispatch(call, Lookup::functions);
  if (saved.empty()) return failure;
  if (failure.state.variables.shares_with(state_.variables)) {
    failure.state.variables = {};
    restore_variables(std::move(saved));
    failure.state.variables = state_.variables;
  } else {
    restore_variables(saved);
    std::swap(state_, failure.state);
    restore_variables(std::move(saved));
    std::swap(state_, failure.state);
  }
  return failure;
}

void Evaluator::redirect(const Node& node, Call& call, Streams& streams) {
  using Kind = Redirection::Kind;
  for (const Redirection& redirection : node.redirections) {
    const Kind kind = redirection.kind;
    if (kind == Kind::document || kind == Kind::here_string) {
      const HereDocument* document = redirection.document;
      call.input = !document           ? expand_text(redirection.target.parts) + "\n"
                   : document->expands ? expand_embedded(document->body)
                                       : document->body;
      budget_.spend(call.input->size());
      if (redirection.standard) streams.input = Stream{*call.input};
      continue;
    }
    Fields targets;
    expand_word(redirection.target, targets);
    const bool is_input = kind == Kind::read || kind == Kind::copy_input;

    if (redirection.standard && is_input) {
      streams.input = Stream{.incomplete = true, .source = redirection.target.source};
    }
    for (Field& target : targets) {
      const UnknownValue* unknown = unknowns_.only(target.text);
      const bool is_process = unknown != nullptr && unknown->script;
      if (redirection.standard && !is_input)
        redirect_output(streams.destination, redirection, target.text, is_process);
      if (is_process) {
        budget_.spend(unknown->script->size());
        if (redirection.standard && is_input) streams.input = Stream{*unknown->script};
      } else if (kind == Kind::read) {
        call.reads.push_back(std::move(target));
      } else if (!is_input && !is_device(target.text) &&
                 (kind == Kind::write || !is_descriptor(target.text))) {
        call.writes.push_back(std::move(target));
      }
    }
  }
}

Evaluator::Failure Evaluator::dispatch(Call& call, Lookup lookup) {
  const Budget::Level level(budget_);
  Field& name = call.words[0];
  // In zsh, which many agents' shells are, `=git` is git's path. In bash it names no program.
  if (name.text.size() > 1 && name.text.starts_with('=')) {
    name.text.erase(0, 1);
    lookup = Lookup::programs;
  }
  if (const UnknownValue* unknown = unknowns_.only(name.text);
      unknown != nullptr && !unknown->program.empty()) {
    name = {unknown->program};
    lookup = Lookup::programs;
  }
  if (!is_known(base_name(name.text)) || name.glob) return run_unknown(call);
  const auto& functions = state_.definitions->functions;
  if (const auto found = functions.find(name.text);
      lookup == Lookup::functions && found != functions.end()) {
    return run_function(call, Function(found->second));
  }
  std::optional<Failure> failure;
  if (lookup != Lookup::programs) failure = run_builtin(call);
  if (!failure) failure = run_launcher(call);
  return failure ? std::move(*failure) : run_program(call);
}

// An unquoted unknown word may be nothing or a wrapper, as in `$SUDO git push`.
Evaluator::Failure Evaluator::run_unknown(Call& call) {
  run_program(call);
  const auto rest = std::ranges::find_if(call.words, [&](const Field& word) {
    return !word.splits || unknowns_.only(word.text) == nullptr;
  });
  if (rest == call.words.begin() || rest == call.words.end() || rest->text.starts_with('-')) {
    return may_fail();
  }
  call.words.erase(call.words.begin(), rest);
  run_perhaps([&] { return dispatch(call, Lookup::functions); });
  return may_fail();
}

Evaluator::Failure Evaluator::run_function(Call& call, const Function& function) {
  const State before = state_;
  const Start start = here();
  State after;
  if (!function.certain) {
    Call without = call;
    settle(dispatch(without, Lookup::builtins));
    after = std::exchange(state_, before);
  }
  list_redirections(call);
  const Scoped loops(process_->loops, {});
  const Scoped written(as_written_, false);
  for (const List* body : function.bodies) {
    state_ = before;
    Arguments& arguments = state_.arguments.change(budget_);
    arguments.values.emplace(call.words.begin() + 1, call.words.end());
    budget_.spend(arguments.weight());
    run_function_body(*body);
    state_.arguments = before.arguments;
    merge(after, state_, budget_);
  }
  if (!function.certain || function.bodies.size() > 1) end_branch(start);
  state_ = std::move(after);
  return may_fail();
}

void Evaluator::run_function_body(const List& body) {
  std::vector<FunctionCall>& calls = process_->calls;
  // A function that calls itself with nothing changed, to retry, starts nothing that is not listed.
  for (FunctionCall& running : calls) {
    if (running.body != &body) continue;
    budget_.spend(state_.variables->weight() + state_.arguments->weight());
    if (running.entry != state_) continue;
    running.calls_itself = true;
    forget_variables();
    return move_to(std::nullopt);
  }
  const std::size_t first = builder_.size();
  calls.push_back({&body, state_});
  settle(run_list(body));
  land(calls.back().returns);
  if (calls.back().calls_itself) builder_.mark_overlapping(first, builder_.size() - 1);
  restore_variables(std::move(calls.back().locals));
  calls.pop_back();
}

Evaluator::Failure Evaluator::run_program(const Call& call) {
  builder_.add(call, wrappers_, state_, destination_, chain_numbers_[chain_]);
  if (output_ != nullptr) {
    print(call.words);
  } else if (base_name(call.words[0].text) == "git") {
    ++git_commands_;
  }
  return may_fail();
}

// The files opened for something that is not itself listed, such as a group or a function.
void Evaluator::list_redirections(Call& call) {
  if (call.reads.empty() && call.writes.empty()) return;
  builder_.add({{}, std::exchange(call.reads, {}), std::exchange(call.writes, {})}, wrappers_,
               state_, destination_, chain_numbers_[chain_]);
}

void Evaluator::print(const Fields& words) {
  const std::string_view program = base_name(words[0].text);
  if (is_one_of(program, {"true", "false", "test", "[", "sleep"})) return;
  ++prints_;
  const bool finds_program = (program == "which" && words.size() == 2) ||
                             (words.size() == 3 && is_one_of(program, {"command", "type"}) &&
                              is_one_of(words[1].text, {"-v", "-p", "-P"}));
  if (program == "echo") {
    print_echo(words, *output_, budget_);
  } else if (program == "printf") {
    print_formatted(words, 1, *output_, budget_);
  } else if (program == "git") {
    print_git_query(words);
  } else if (program == "pwd" && words.size() == 1 && state_.folders->current) {
    budget_.spend(state_.folders->current->size());
    output_->text += *state_.folders->current + "\n";
  } else if (copies_input(words) && input_ != nullptr) {
    budget_.spend(input_->text.size());
    output_->text += input_->text;
    output_->incomplete |= input_->incomplete;
  } else if (finds_program && words.back().exact()) {
    output_->text +=
        unknowns_.add({unknowns_.show(joined(words)), {}, {}, words.back().text}) + "\n";
  } else {
    output_->incomplete = true;
  }
}

void Evaluator::print_git_query(const Fields& words) {
  const std::optional<GitQuery> query = git_query(words);
  Folder folder = state_.folders->current;
  if (query) {
    for (const Field& each : query->folders) {
      budget_.spend(folder ? folder->size() : 0);
      folder = resolve_folder(folder, each, unknowns_);
    }
  } else {
    ++git_commands_;
  }
  // At a repository's top, git answers as it did where the top was asked for.
  if (const UnknownValue* top = folder ? unknowns_.only(*folder) : nullptr;
      top != nullptr && top->origin) {
    folder = top->origin->folder;
  }
  const auto& environment = state_.variables->environment;
  if (!query || !folder || !is_literal(*folder) || environment.contains("GIT_DIR") ||
      environment.contains("GIT_WORK_TREE")) {
    output_->incomplete = true;
    return;
  }
  output_->text += query->prefix;
  output_->text += unknowns_.add(
      {std::string(query->mark), MarkOrigin{*folder, builder_.size() - 1, git_commands_}});
  output_->text += '\n';
}

}  // namespace gated::shell
