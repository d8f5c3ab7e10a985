#include "shell/state.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace gated::shell {
namespace {

template <typename Value>
void keep_if_agreed(std::optional<Value>& value, const std::optional<Value>& other) {
  if (value != other) value.reset();
}

template <typename Value>
void add_missing(std::vector<Value>& values, const std::vector<Value>& others, Budget& budget) {
  budget.spend(values.size() * others.size());
  for (const Value& other : others) {
    if (std::ranges::find(values, other) == values.end()) values.push_back(other);
  }
}

void merge_values(Variables& mine, const Variables& theirs, Budget& /*budget*/) {
  for (auto& [name, variable] : mine.by_name) {
    if (!theirs.by_name.contains(name)) variable.values.reset();
  }
  for (const auto& [name, other] : theirs.by_name) {
    Variable& variable = mine.by_name[name];
    keep_if_agreed(variable.values, other.values);
    variable.untracked |= other.untracked;
  }
  for (auto& [name, status] : mine.environment) {
    if (!theirs.environment.contains(name)) status = Export::perhaps;
  }
  for (const auto& [name, other] : theirs.environment) {
    Export& status = mine.environment.try_emplace(name, Export::perhaps).first->second;
    if (status != other) status = Export::perhaps;
  }
  mine.unknown_exports |= theirs.unknown_exports;
  mine.exports_all |= theirs.exports_all;
}

void merge_values(Folders& mine, const Folders& theirs, Budget& /*budget*/) {
  keep_if_agreed(mine.current, theirs.current);
  keep_if_agreed(mine.previous, theirs.previous);
  if (mine.stack != theirs.stack) mine.stack.clear();
}

void merge_values(Arguments& mine, const Arguments& theirs, Budget& /*budget*/) {
  keep_if_agreed(mine.values, theirs.values);
}

void merge_values(Definitions& mine, const Definitions& theirs, Budget& budget) {
  for (auto& [name, function] : mine.functions) {
    if (!theirs.functions.contains(name)) function.certain = false;
  }
  for (const auto& [name, other] : theirs.functions) {
    Function& function = mine.functions.try_emplace(name, Function{.certain = false}).first->second;
    add_missing(function.bodies, other.bodies, budget);
    function.certain &= other.certain;
    function.exported |= other.exported;
  }
  for (const auto& [name, meanings] : theirs.aliases) {
    add_missing(mine.aliases[name], meanings, budget);
  }
}

template <typename Value>
void merge_shared(Shared<Value>& mine, const Shared<Value>& theirs, Budget& budget) {
  if (mine.shares_with(theirs)) return;
  budget.spend(mine->weight() + theirs->weight());
  merge_values(mine.change(budget), *theirs, budget);
}

std::size_t weight_of_folder(const Folder& folder) {
  return Budget::item + (folder ? folder->size() : 0);
}

}  // namespace

std::size_t weight_of(const std::optional<Fields>& fields) {
  std::size_t total = Budget::item;
  if (!fields) return total;
  for (const Field& field : *fields) total += Budget::item + field.text.size();
  return total;
}

std::size_t Variables::weight() const {
  std::size_t total = Budget::item;
  for (const auto& [name, variable] : by_name) total += name.size() + weight_of(variable.values);
  for (const auto& entry : environment) total += entry.first.size() + Budget::item;
  return total;
}

std::size_t Folders::weight() const {
  std::size_t total = weight_of_folder(current) + weight_of_folder(previous);
  for (const Folder& folder : stack) total += weight_of_folder(folder);
  return total;
}

std::size_t Definitions::weight() const {
  std::size_t total = Budget::item;
  for (const auto& [name, function] : functions) {
    total += name.size() + Budget::item * (1 + function.bodies.size());
  }
  for (const auto& [name, meanings] : aliases) {
    for (const std::string& meaning : meanings)
      total += name.size() + meaning.size() + Budget::item;
  }
  return total;
}

void merge(State& state, const State& other, Budget& budget) {
  if (!other.reachable) return;
  if (!state.reachable) {
    state = other;
    return;
  }
  merge_shared(state.variables, other.variables, budget);
  merge_shared(state.folders, other.folders, budget);
  merge_shared(state.arguments, other.arguments, budget);
  merge_shared(state.definitions, other.definitions, budget);
}

Folder resolve_folder(const Folder& from, const Field& target, const UnknownValues& unknowns) {
  if (target.glob || !is_known(target.text)) return std::nullopt;
  const UnknownValue* first =
      unknowns.only(std::string_view(target.text).substr(0, target.text.find('/')));
  const bool from_top = first != nullptr && first->shown == top_level_mark;
  const bool absolute = from_top || target.text.starts_with('/');
  if (!absolute && !from) return std::nullopt;

  std::string path = absolute || from == "/" ? "" : *from;
  for (const std::string_view name : split(target.text, '/')) {
    if (from_top && path.empty()) {
      path = name;
    } else if (!is_literal(name)) {
      return std::nullopt;
    } else if (name == ".." && !path.ends_with("/..") && !path.ends_with(reference_end)) {
      path.resize(contains(path, "/") ? path.rfind('/') : 0);
    } else if (!name.empty() && name != ".") {
      path.append("/").append(name);
    }
  }
  return path.empty() ? "/" : path;
}

}  // namespace gated::shell
