#pragma once

#include <functional>
#include <utility>

#include "shell/fields.hpp"
#include "shell/output.hpp"
#include "shell/script_builder.hpp"
#include "shell/state.hpp"
#include "shell/wrappers.hpp"

namespace gated::shell {

// Gives a variable another value until the end of the scope.
template <typename Value>
class Scoped {
 public:
  Scoped(Value& variable, Value value)
      : variable_(variable), before_(std::exchange(variable, std::move(value))) {}
  Scoped(const Scoped&) = delete;
  Scoped& operator=(const Scoped&) = delete;
  ~Scoped() { variable_ = std::move(before_); }

 private:
  Value& variable_;
  Value before_;
};

// Follows every way through a tree with what is known of the shell, and lists what it would start.
// Each run_ function leaves in `state_` the shell after a success, and returns it after a failure.
class Evaluator {
 public:
  Evaluator(std::size_t line_length, const Surroundings& surroundings);

  Script read(std::string_view line);

 private:
  struct Failure {
    State state;
    // As of a cd: it is followed only where the line itself provides for it, with || or if.
    bool unlikely = false;
  };
  // The start of a stretch of the line.
  struct Start {
    std::size_t command = 0;
    std::size_t prints = 0;
  };
  // Every exit, return, break or continue that leads to one place.
  struct Jumps {
    State state;
    std::optional<Start> first;
  };
  struct Loop {
    Jumps breaks;
    Jumps continues;
  };
  struct SavedVariable {
    std::string name;
    std::optional<Variable> variable;
    std::optional<Export> status;
  };
  struct FunctionCall {
    const List* body = nullptr;
    State entry;
    bool calls_itself = false;
    Jumps returns;
    std::vector<SavedVariable> locals;
  };
  // The shell itself, a subshell or a child.
  struct Process {
    Jumps exits;
    std::vector<Loop> loops;
    std::vector<FunctionCall> calls;
    bool started_in_function = false;
    std::vector<std::string> exit_traps;
    std::vector<std::string> signal_traps;
    Jumps interruptions;  // every point at which a signal trap may run
  };
  // What a command's redirections put in place of the streams around it.
  struct Streams {
    std::optional<Stream> input;
    std::optional<Destination> destination;
  };
  enum class Lookup { functions, builtins, programs };  // each falls back on the next

  // control_flow.cpp
  Failure run_code(std::string_view code);
  Failure run_list(const List& list);
  Failure run_and_or(const AndOr& and_or);
  Failure run_pipeline(const Pipeline& pipeline);
  Failure run_stages(const std::vector<Node>& stages);
  Failure run_node(const Node& node);
  Failure run_compound(const Node& node);
  Failure run_branches(const Node& node);
  Failure run_cases(const Node& node);
  const Fields* certain_arguments() const;
  Failure decide(const Node& test, Failure undecided);
  Failure run_in_subshell(const std::function<Failure()>& run, State* left_behind = nullptr);
  void run_in_background(const std::function<Failure()>& run);
  void run_perhaps(const std::function<Failure()>& run);
  void run_traps();
  Failure may_fail() const { return {state_}; }
  Failure rarely_fails() const { return {state_, true}; }
  void settle(Failure failure);
  Start here() const { return {builder_.size(), prints_}; }
  void end_uncertain(Start start);
  void end_branch(Start start);
  void jump(Jumps& jumps);
  void land(const Jumps& jumps);
  int new_chain();
  void break_chain();

  // loops.cpp
  Failure run_loop(const Node& node);
  void run_unrolled(const Node& node, const Fields& items);
  void run_repeatedly(const Node& node);
  void run_loop_body(const List& body);

  // variables.cpp
  std::optional<Fields> look_up(std::string_view name);
  std::optional<std::string> look_up_text(std::string_view name);
  void set_variable(std::string_view name, std::optional<Fields> values);
  void set_export(std::string_view name, Export status);
  void assign(const RawWord& word, std::string_view name);
  void assign_text(std::string_view name, std::string value, bool append);
  void forget_variables();
  void forget_assigned_in(std::string_view arithmetic);
  SavedVariable save_variable(std::string_view name);
  void restore_variables(std::vector<SavedVariable> saved);
  void enter_child_shell();

  // expansion.cpp
  void expand_word(const RawWord& word, Fields& fields);
  std::vector<Parts> brace_words(const RawWord& word);
  Fields expand_words(const std::vector<RawWord>& words);
  std::string expand_text(const Parts& parts);
  std::string expand_embedded(std::string_view text);
  void expand_parts(const Parts& parts, FieldBuilder& fields, bool splits_text = false);
  std::string_view expand_tilde(std::string_view text, bool ends_word, FieldBuilder& fields);
  void expand_parameter(const Part& part, FieldBuilder& fields);
  void expand_default(const Part& part, const Fields& values, FieldBuilder& fields);
  std::optional<Fields> parameter_values(const Part& part);
  void add_values(const Part& part, const Fields& values, FieldBuilder& fields);
  void add_expanded(const Part& part, std::string_view text, FieldBuilder& fields);
  void add_unknown(const Part& part, FieldBuilder& fields);
  Stream capture(const Part& part);
  std::string substitute_command(const Part& part);
  std::string substitute_process(const Part& part);
  std::string text_of(const Stream& stream);

  // commands.cpp
  Failure run_simple(const Node& node);
  Failure run_expanded(const Node& node, std::size_t name, Call& call);
  void run_aliased(const Node& node, std::size_t name);
  void expand_arguments(const Node& node, std::size_t name, Fields& words);
  void redirect(const Node& node, Call& call, Streams& streams);
  Failure dispatch(Call& call, Lookup lookup);
  Failure run_unknown(Call& call);
  Failure run_function(Call& call, const Function& function);
  void run_function_body(const List& body);
  Failure run_program(const Call& call);
  void list_redirections(Call& call);
  void print(const Fields& words);
  void print_git_query(const Fields& words);

  // builtins.cpp
  std::optional<Failure> run_builtin(Call& call);
  Failure run_cd(const Fields& words);
  Failure run_pushd(const Fields& words);
  Failure run_popd(const Fields& words);
  Failure run_declare(const Fields& words);
  void declare(const Field& word, std::string_view options, bool local);
  Failure run_unset(const Fields& words);
  Failure run_set(const Fields& words);
  Failure run_shift(const Fields& words);
  Failure run_read(const Fields& words);
  Failure run_let(const Fields& words);
  Failure run_alias(const Fields& words);
  Failure run_trap(const Fields& words);
  Failure run_eval(const Fields& words);
  Failure run_exit(const Fields& words);
  Failure run_break(const Fields& words);
  Failure run_no_op(const Fields& words);
  Failure run_source(Call& call);
  void move_to(Folder folder);

  // launchers.cpp
  std::optional<Failure> run_launcher(Call& call);
  Failure run_shell(Call& call, const ShellCall& shell);
  Failure run_child_shell(Call& call, const std::string& code, Arguments arguments);
  Failure run_wrapper(Call& call, const Wrapping& wrapping);
  Failure run_wrapped(Call& call, const Wrapping& wrapping, std::string_view wrapper);
  void prepare_wrapped(const Wrapping& wrapping, std::string_view wrapper);
  void add_arguments(Fields& words, const Wrapping& wrapping);
  Failure run_find(const Call& call);
  std::optional<std::string> script_in(const Field& file);

  Budget budget_;
  Arena arena_;
  UnknownValues unknowns_;
  ScriptBuilder builder_;
  std::string home_;

  State state_;
  Process* process_ = nullptr;
  bool as_written_;  // the code being read is literal text of the line, outside any function
  // Those of a script that was started with literal words, until anything may have changed them.
  std::optional<Fields> given_arguments_;
  const Process* top_level_ = nullptr;  // of that script
  const Stream* input_ = nullptr;       // null if the line says nothing about it
  Stream* output_ = nullptr;            // null unless the line uses it
  Destination destination_;
  std::vector<Fields> wrappers_;
  std::vector<std::string_view> active_aliases_;
  int chain_ = 0;  // an index into chain_numbers_
  std::vector<int> chain_numbers_{0};
  std::size_t prints_ = 0;
  std::size_t git_commands_ = 0;
  std::size_t unrolled_ = 0;
};

}  // namespace gated::shell
