#include <algorithm>

#include "shell/evaluator.hpp"
#include "support/text.hpp"

namespace gated::shell {
namespace {

std::optional<Fields> one_value(const std::optional<std::string>& text) {
  if (!text) return std::nullopt;
  return Fields{{*text}};
}

template <typename Value>
std::optional<Value> entry_in(const ByName<Value>& entries, std::string_view name) {
  const auto found = entries.find(name);
  return found == entries.end() ? std::nullopt : std::optional(found->second);
}

template <typename Value>
void put_back(ByName<Value>& entries, const std::string& name, std::optional<Value> value) {
  if (value) {
    entries[name] = std::move(*value);
  } else {
    entries.erase(name);
  }
}

}  // namespace

std::optional<Fields> Evaluator::look_up(std::string_view name) {
  const Variables& variables = *state_.variables;
  if (const auto found = variables.by_name.find(name); found != variables.by_name.end()) {
    budget_.spend(weight_of(found->second.values));
    return found->second.values;
  }
  if (name == "PWD") return one_value(state_.folders->current);
  if (name == "OLDPWD") return one_value(state_.folders->previous);
  if (name == "HOME" && !home_.empty() && !variables.cleared) return one_value(home_);
  if (name == "IFS") return one_value(" \t\n");
  return std::nullopt;
}

std::optional<std::string> Evaluator::look_up_text(std::string_view name) {
  std::optional<Fields> values = look_up(name);
  if (!values || values->empty() || values->front().glob) return std::nullopt;
  return std::move(values->front().text);
}

void Evaluator::set_variable(std::string_view name, std::optional<Fields> values) {
  budget_.spend(name.size() + weight_of(values));
  builder_.touch(name);
  if (name.empty() || leading_name(name) != name) return;
  Variables& variables = state_.variables.change(budget_);
  Variable& variable = variables.by_name[std::string(name)];
  // The shell itself keeps changing these.
  if (!variable.untracked && !is_one_of(name, {"_", "RANDOM", "SECONDS", "LINENO", "REPLY"})) {
    variable.values = std::move(values);
  }
  if (variables.exports_all || is_one_of(name, {"HOME", "PATH"})) set_export(name, Export::yes);
}

void Evaluator::set_export(std::string_view name, Export status) {
  budget_.spend(name.size() + Budget::item);
  builder_.touch(name);
  state_.variables.change(budget_).environment[unknowns_.show(name)] = status;
}

void Evaluator::assign(const RawWord& word, std::string_view name) {
  const std::string_view rest = word.parts[0].text.substr(name.size());
  const bool append = rest[0] == '+';
  if (rest[0] == '[') {
    expand_text(word.parts);
    return set_variable(name, std::nullopt);
  }
  if (word.is_array()) {
    const std::vector<RawWord>& elements = word.parts[1].expansion->elements;
    const Fields added = expand_words(elements);
    std::optional<Fields> values = append ? look_up(name) : Fields{};
    if (values) values->insert(values->end(), added.begin(), added.end());
    const auto has_key = [](const RawWord& element) { return element.source.starts_with('['); };
    if (std::ranges::any_of(elements, has_key)) values.reset();
    return set_variable(name, std::move(values));
  }
  Parts value = word.parts;
  value[0].text = rest.substr(append ? 2 : 1);
  assign_text(name, expand_text(value), append);
}

void Evaluator::assign_text(std::string_view name, std::string value, bool append) {
  // This is also how the first element of an array is assigned.
  std::optional<Fields> values = look_up(name);
  if (!values || values->empty() || values->front().may_be_several()) {
    const bool starts_unknown = append && (!values || !values->empty());
    values = Fields{{starts_unknown ? unknowns_.unknown("$" + std::string(name)) : ""}};
  }
  std::string& text = values->front().text;
  text = append ? text + value : std::move(value);
  set_variable(name, std::move(values));
}

// After code that cannot be read, and may have assigned anything.
void Evaluator::forget_variables() {
  if (state_.variables->by_name.empty()) return;
  budget_.spend(state_.variables->weight());
  for (auto& [name, variable] : state_.variables.change(budget_).by_name) {
    if (name != "IFS") variable.values.reset();
  }
}

void Evaluator::forget_assigned_in(std::string_view arithmetic) {
  if (!contains(arithmetic, "=") && !contains(arithmetic, "++") && !contains(arithmetic, "--")) {
    return;
  }
  while (!arithmetic.empty()) {
    const std::string_view name = leading_name(arithmetic);
    if (!name.empty()) set_variable(name, std::nullopt);
    arithmetic.remove_prefix(std::max<std::size_t>(name.size(), 1));
  }
}

Evaluator::SavedVariable Evaluator::save_variable(std::string_view name) {
  SavedVariable saved{std::string(name), entry_in(state_.variables->by_name, name),
                      entry_in(state_.variables->environment, name)};
  budget_.spend(name.size() + (saved.variable ? weight_of(saved.variable->values) : Budget::item));
  return saved;
}

void Evaluator::restore_variables(std::vector<SavedVariable> saved) {
  if (saved.empty() || !state_.reachable) return;
  Variables& variables = state_.variables.change(budget_);
  for (auto each = saved.rbegin(); each != saved.rend(); ++each) {
    put_back(variables.by_name, each->name, std::move(each->variable));
    put_back(variables.environment, each->name, each->status);
  }
}

// A new shell has only what was exported.
void Evaluator::enter_child_shell() {
  Variables& variables = state_.variables.change(budget_);
  budget_.spend(variables.weight() + state_.definitions->weight());
  variables.exports_all = false;
  variables.by_name.erase("IFS");
  variables.by_name.erase("PWD");
  for (auto& [name, variable] : variables.by_name) {
    const std::optional<Export> status = entry_in(variables.environment, name);
    if (status == Export::removed) {
      variable = {Fields{}};
    } else if (status != Export::yes || (variable.values && variable.values->size() > 1)) {
      variable = {};
    }
  }
  if (state_.definitions->functions.empty() && state_.definitions->aliases.empty()) return;
  Definitions& definitions = state_.definitions.change(budget_);
  definitions.aliases.clear();
  std::erase_if(definitions.functions, [](const auto& entry) { return !entry.second.exported; });
  for (auto& entry : definitions.functions) entry.second.certain = false;  // dash takes none
}

}  // namespace gated::shell
