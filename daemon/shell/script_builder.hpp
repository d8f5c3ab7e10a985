#pragma once

#include <limits>
#include <unordered_set>

#include "shell/state.hpp"

namespace gated::shell {

// A simple command, expanded, on its way through wrappers to a builtin, function or program.
struct Call {
  Fields words;
  Fields reads;
  Fields writes;
  std::optional<std::string> input;
  bool as_written = false;  // from literal words alone
};

struct Destination {
  SimpleCommand::Output output = SimpleCommand::Output::shown;
  bool appends = false;
};

// Writes the Script. What is said of a stretch of commands holds from `first` to the last so far.
class ScriptBuilder {
 public:
  static constexpr std::size_t until_the_end = std::numeric_limits<std::size_t>::max();

  ScriptBuilder(UnknownValues& unknowns, Budget& budget) : unknowns_(unknowns), budget_(budget) {}

  std::size_t size() const { return script_.commands.size(); }
  void add(const Call& call, const std::vector<Fields>& wrappers, const State& state,
           Destination destination, int chain);
  void drop(std::size_t first);

  void mark_conditional(std::size_t first);
  // Later commands may run even if these have not.
  void mark_uncertain(std::size_t first);
  void mark_overlapping(std::size_t first, std::size_t until);

  void touch(std::string_view variable);
  void add_opaque(std::string_view code);
  void fail(std::string error);

  Script finish();

 private:
  Word word(const Field& field);
  std::vector<Word> words(const Fields& fields);
  bool adopt_marks(std::string_view text);
  void add_environment(SimpleCommand& command, const Variables& variables);

  UnknownValues& unknowns_;
  Budget& budget_;
  Script script_;
  std::unordered_set<std::string> touched_;
  std::unordered_set<std::string> opaque_;
  // Of the command being added: where all its marks came from, and when those of HEAD did.
  const MarkOrigin* marks_place_ = nullptr;
  const MarkOrigin* marks_time_ = nullptr;
};

}  // namespace gated::shell
