#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "shell/syntax.hpp"
#include "shell/unknown_values.hpp"

// What is known of a shell at one point of a line. Nothing (nullopt) always means "not known".
namespace gated::shell {

template <typename Value>
using ByName = std::map<std::string, Value, std::less<>>;

// Copied only when it is changed, so that a branch or subshell costs nothing until then.
template <typename Value>
class Shared {
 public:
  const Value& operator*() const {
    static const Value initial;
    return value_ ? *value_ : initial;
  }
  const Value* operator->() const { return &**this; }

  Value& change(Budget& budget) {
    if (value_.use_count() != 1) {
      budget.spend((**this).weight());
      value_ = std::make_shared<Value>(**this);
    }
    return *value_;
  }

  bool shares_with(const Shared& other) const { return value_ == other.value_; }
  bool operator==(const Shared& other) const { return shares_with(other) || **this == *other; }

 private:
  std::shared_ptr<Value> value_;
};

std::size_t weight_of(const std::optional<Fields>& fields);

struct Variable {
  std::optional<Fields> values;  // none if it is unset, one unless it is an array
  bool untracked = false;        // by `declare -i` or the like, it is not what it is assigned

  bool operator==(const Variable&) const = default;
};

enum class Export { yes, removed, perhaps };

struct Variables {
  ByName<Variable> by_name;  // those that the line has set
  ByName<Export> environment;
  bool cleared = false;
  bool unknown_exports = false;
  bool exports_all = false;  // set -a

  std::size_t weight() const;
  bool operator==(const Variables&) const = default;
};

using Folder = std::optional<std::string>;

struct Folders {
  Folder current;
  Folder previous;
  std::vector<Folder> stack;  // of pushd; what lies below it is not known

  std::size_t weight() const;
  bool operator==(const Folders&) const = default;
};

struct Arguments {
  std::optional<Fields> values;  // from $1 on
  std::optional<Field> name;     // $0

  std::size_t weight() const { return weight_of(values) + (name ? name->text.size() : 0); }
  bool operator==(const Arguments&) const = default;
};

struct Function {
  std::vector<const List*> bodies;  // several if branches disagree
  bool certain = true;              // else the name may still mean a program
  bool exported = false;

  bool operator==(const Function&) const = default;
};

struct Definitions {
  ByName<Function> functions;
  ByName<std::vector<std::string>> aliases;  // every meaning that each has had

  std::size_t weight() const;
  bool operator==(const Definitions&) const = default;
};

struct State {
  bool reachable = false;
  Shared<Variables> variables;
  Shared<Folders> folders;
  Shared<Arguments> arguments;
  Shared<Definitions> definitions;

  bool operator==(const State&) const = default;
};

// Leaves in `state` only what holds whichever of the two ways the shell came.
void merge(State& state, const State& other, Budget& budget);

// Where `cd target` leads from `from`, going by names alone as cd does.
Folder resolve_folder(const Folder& from, const Field& target, const UnknownValues& unknowns);

}  // namespace gated::shell
