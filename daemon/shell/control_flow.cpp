#include <algorithm>

#include "shell/comparison.hpp"
#include "shell/evaluator.hpp"
#include "shell/parser.hpp"

namespace gated::shell {

Evaluator::Evaluator(std::size_t line_length, const Surroundings& surroundings)
    : budget_(line_length),
      unknowns_(budget_),
      builder_(unknowns_, budget_),
      home_(without_lead_bytes(surroundings.home)),
      as_written_(surroundings.as_written) {
  state_.reachable = true;
  if (surroundings.cwd && is_literal(surroundings.cwd->native())) {
    state_.folders.change(budget_).current = surroundings.cwd->native();
  }
}

Script Evaluator::read(std::string_view line) {
  if (!is_literal(line)) line = arena_.keep(without_lead_bytes(line));
  try {
    run_in_subshell([&] { return run_code(line); });
  } catch (const LimitExceeded& limit) {
    builder_.fail(limit.what());
  }
  return builder_.finish();
}

// `code` must outlive the evaluator, since a function that it defines may be called later.
Evaluator::Failure Evaluator::run_code(std::string_view code) {
  const Budget::Level level(budget_);
  List& commands = arena_.programs.emplace_front();
  try {
    Parser(code, arena_, budget_).read_program(commands);
  } catch (const BadSyntax& error) {
    builder_.fail(error.what());
  } catch (const LimitExceeded& limit) {
    builder_.fail(limit.what());
    budget_.open_reserve();
  }
  return run_list(commands);
}

Evaluator::Failure Evaluator::run_list(const List& list) {
  Failure failure;
  for (const AndOr& and_or : list) {
    settle(std::exchange(failure, {}));
    if (!state_.reachable) break;
    budget_.spend(and_or.pipelines.size());
    // Only a lone `a && b` carries on the chain around it.
    const bool is_one_chain =
        list.size() == 1 && !and_or.background &&
        std::ranges::none_of(and_or.pipelines, [](const Pipeline& each) { return each.after_or; });
    const Scoped chain(chain_, is_one_chain ? chain_ : new_chain());
    if (and_or.background) {
      run_in_background([&] { return run_and_or(and_or); });
      failure = rarely_fails();
    } else {
      failure = run_and_or(and_or);
    }
  }
  return failure;
}

Evaluator::Failure Evaluator::run_and_or(const AndOr& and_or) {
  Failure failure;
  std::optional<Start> guarded;  // since the first command that may well fail
  bool after_or = false;
  for (const Pipeline& pipeline : and_or.pipelines) {
    const Start start = here();
    after_or |= pipeline.after_or;
    if (pipeline.after_or) {
      if (guarded) end_uncertain(*std::exchange(guarded, std::nullopt));
      const State passed = std::exchange(state_, std::move(failure.state));
      chain_ = new_chain();
      failure = run_pipeline(pipeline);
      chain_ = new_chain();
      end_branch(start);
      merge(state_, passed, budget_);
      continue;
    }
    const bool may_have_failed = failure.state.reachable && !failure.unlikely;
    if (may_have_failed && !guarded) guarded = start;
    Failure next = run_pipeline(pipeline);
    if (after_or) builder_.mark_conditional(start.command);
    if (!next.state.reachable || (may_have_failed && next.unlikely)) continue;
    if (!may_have_failed && !next.unlikely) failure.state = {};
    merge(failure.state, next.state, budget_);
    failure.unlikely = next.unlikely;
  }
  if (guarded) end_uncertain(*guarded);
  return failure;
}

Evaluator::Failure Evaluator::run_pipeline(const Pipeline& pipeline) {
  if (!state_.reachable) return {};
  const Scoped chain(chain_, pipeline.negated ? new_chain() : chain_);
  Failure failure =
      pipeline.stages.size() == 1 ? run_node(pipeline.stages[0]) : run_stages(pipeline.stages);
  if (pipeline.negated) {
    std::swap(state_, failure.state);
    failure.unlikely = false;
  }
  return failure;
}

Evaluator::Failure Evaluator::run_stages(const std::vector<Node>& stages) {
  const std::size_t first = builder_.size();
  const char* const source = stages[0].source.data();
  Stream piped;
  State after_last;
  for (const Node& stage : stages) {
    const bool is_last = &stage == &stages.back();
    Stream next{.source = {source, static_cast<std::size_t>(stage.source.data() - source) +
                                       stage.source.size()}};
    const Scoped<const Stream*> input(input_, &stage == stages.data() ? input_ : &piped);
    const Scoped output(output_, is_last ? output_ : &next);
    const Scoped destination(destination_,
                             is_last ? destination_ : Destination{SimpleCommand::Output::piped});
    const Scoped chain(chain_, &stage == stages.data() ? chain_ : new_chain());
    run_in_subshell([&] { return run_node(stage); }, &after_last);
    piped = std::move(next);
  }
  break_chain();
  merge(state_, after_last, budget_);  // zsh runs the last stage in the shell itself
  builder_.mark_overlapping(first, builder_.size() - 1);
  return may_fail();
}

Evaluator::Failure Evaluator::run_node(const Node& node) {
  const Budget::Level level(budget_);
  budget_.spend(Budget::item);
  if (process_->interruptions.first) merge(process_->interruptions.state, state_, budget_);
  if (node.kind == Node::Kind::simple) return run_simple(node);
  if (node.redirections.empty()) return run_compound(node);
  Call call;
  Streams streams;
  redirect(node, call, streams);
  const Scoped<const Stream*> input(input_, streams.input ? &*streams.input : input_);
  const Scoped<Stream*> output(output_, streams.destination ? nullptr : output_);
  const Scoped destination(destination_, streams.destination.value_or(destination_));
  list_redirections(call);
  const Scoped<const Process*> nested(top_level_, nullptr);  // it also fails if a redirection does
  return run_compound(node);
}

Evaluator::Failure Evaluator::run_compound(const Node& node) {
  const auto run_body = [&] { return run_list(node.clauses[0].body); };
  switch (node.kind) {
    case Node::Kind::group:
      return run_body();
    case Node::Kind::subshell:
      return run_in_subshell(run_body);
    case Node::Kind::coprocess:
      run_in_background(run_body);
      return rarely_fails();
    case Node::Kind::branches:
      return run_branches(node);
    case Node::Kind::cases:
      return run_cases(node);
    case Node::Kind::function:
      budget_.spend(node.name.size());
      state_.definitions.change(budget_).functions[std::string(node.name)] = {
          {&node.clauses[0].body}};
      return rarely_fails();
    case Node::Kind::test:
      run_perhaps([&] {
        for (const RawWord& word : node.words) expand_text(word.parts);
        return Failure{};
      });
      return decide(node, may_fail());
    default:
      return run_loop(node);
  }
}

Evaluator::Failure Evaluator::run_branches(const Node& node) {
  State after;
  std::optional<Start> guarded;
  for (const Clause& clause : node.clauses) {
    const Scoped chain(chain_, new_chain());
    const Start tested = here();
    State otherwise = run_list(clause.condition).state;
    if (guarded) builder_.mark_conditional(tested.command);
    const Start start = here();
    if (!guarded) guarded = start;
    chain_ = new_chain();
    settle(run_list(clause.body));
    end_branch(start);
    merge(after, std::exchange(state_, std::move(otherwise)), budget_);
  }
  end_uncertain(*guarded);
  merge(state_, after, budget_);
  return may_fail();
}

Evaluator::Failure Evaluator::run_cases(const Node& node) {
  expand_text(node.words[0].parts);
  const Fields* arguments = certain_arguments();
  const std::optional<std::string> subject =
      arguments != nullptr ? written_value(node.words[0].parts, *arguments) : std::nullopt;
  State after;
  bool fell_through = false;
  for (const Clause& clause : node.clauses) {
    if (!state_.reachable) break;
    const Scoped chain(chain_, new_chain());
    const Start start = here();
    for (const RawWord& pattern : clause.patterns) expand_text(pattern.parts);
    const std::optional<bool> matches = subject ? matches_arm(*subject, clause) : std::nullopt;
    const State unmatched = matches.value_or(false) ? State{} : state_;
    const bool may_run = fell_through || matches.value_or(true);
    if (may_run) settle(run_list(clause.body));
    end_branch(start);
    if (!may_run) continue;
    fell_through = clause.falls_through;
    if (clause.falls_through) {
      merge(state_, unmatched, budget_);
    } else {
      merge(after, std::exchange(state_, unmatched), budget_);
    }
  }
  merge(state_, after, budget_);
  return may_fail();
}

// Outside loops and functions, all that can run before this point has been read.
const Fields* Evaluator::certain_arguments() const {
  const bool is_at_top = as_written_ && process_ == top_level_ && process_->loops.empty();
  return is_at_top && given_arguments_ ? &*given_arguments_ : nullptr;
}

Evaluator::Failure Evaluator::decide(const Node& test, Failure undecided) {
  const Fields* arguments = certain_arguments();
  const auto& functions = state_.definitions->functions;
  if (arguments == nullptr || (!test.words.empty() && functions.contains(test.words[0].bare())))
    return undecided;
  const std::optional<bool> succeeds = outcome_of_test(test, *arguments);
  if (!succeeds) return undecided;
  return *succeeds ? Failure{} : Failure{std::exchange(state_, {})};
}

Evaluator::Failure Evaluator::run_in_subshell(const std::function<Failure()>& run,
                                              State* left_behind) {
  // On the heap, because every level of nesting has one.
  const auto process = std::make_unique<Process>();
  process->started_in_function =
      process_ != nullptr && (process_->started_in_function || !process_->calls.empty());
  const Scoped inside(process_, process.get());
  const State outside = state_;
  settle(run());
  land(process->exits);
  run_traps();
  if (left_behind != nullptr) *left_behind = state_;
  state_ = outside;
  return may_fail();
}

void Evaluator::run_in_background(const std::function<Failure()>& run) {
  const Start start = here();
  const Scoped chain(chain_, new_chain());
  run_in_subshell(run);
  builder_.mark_overlapping(start.command, ScriptBuilder::until_the_end);
  if (output_ != nullptr && prints_ != start.prints) output_->incomplete = true;
}

void Evaluator::run_perhaps(const std::function<Failure()>& run) {
  const Start start = here();
  const Scoped chain(chain_, new_chain());
  const State skipped = state_;
  settle(run());
  end_branch(start);
  merge(state_, skipped, budget_);
}

// Traps are listed last. One for a signal or for ERR may also run amid the commands before it.
void Evaluator::run_traps() {
  const Jumps interruptions = process_->interruptions;
  const std::vector<std::string> on_exit = std::move(process_->exit_traps);
  const std::vector<std::string> on_signal = std::move(process_->signal_traps);
  merge(state_, interruptions.state, budget_);
  for (const auto* traps : {&on_signal, &on_exit}) {
    for (const std::string& code : *traps) run_perhaps([&] { return run_eval({{}, {code}}); });
  }
  if (!on_signal.empty()) {
    builder_.mark_overlapping(interruptions.first->command, builder_.size() - 1);
  }
}

// Goes on whether the last command failed or not.
void Evaluator::settle(Failure failure) {
  if (!state_.reachable) {
    state_ = std::move(failure.state);
  } else if (!failure.unlikely) {
    merge(state_, failure.state, budget_);
  }
}

void Evaluator::end_uncertain(Start start) {
  builder_.mark_uncertain(start.command);
  if (output_ != nullptr && prints_ != start.prints) output_->incomplete = true;
}

void Evaluator::end_branch(Start start) {
  end_uncertain(start);
  builder_.mark_conditional(start.command);
}

int Evaluator::new_chain() {
  budget_.spend(sizeof(int));
  chain_numbers_.push_back(static_cast<int>(chain_numbers_.size()));
  return chain_numbers_.back();
}

// What follows in the chain may run although its last command failed, as after `a | tail`.
void Evaluator::break_chain() {
  const int number = new_chain();
  chain_numbers_[chain_] = number;
}

void Evaluator::jump(Jumps& jumps) {
  if (!jumps.first) jumps.first = here();
  merge(jumps.state, std::exchange(state_, {}), budget_);
}

void Evaluator::land(const Jumps& jumps) {
  if (jumps.first) end_uncertain(*jumps.first);
  merge(state_, jumps.state, budget_);
}

}  // namespace gated::shell
