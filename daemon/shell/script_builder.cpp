#include "shell/script_builder.hpp"

#include <algorithm>

namespace gated::shell {

void ScriptBuilder::add(const Call& call, const std::vector<Fields>& wrappers, const State& state,
                        Destination destination, int chain) {
  budget_.spend(sizeof(SimpleCommand));
  marks_place_ = marks_time_ = nullptr;
  SimpleCommand command;
  if (const Folder& folder = state.folders->current; folder && adopt_marks(*folder)) {
    budget_.spend(Budget::item * std::ranges::count(*folder, '/'));
    command.cwd = unknowns_.show(*folder);
  }
  command.words = words(call.words);
  command.reads = words(call.reads);
  command.writes = words(call.writes);
  if (call.input) command.input = word({*call.input});
  for (const Fields& wrapper : wrappers) command.wrappers.push_back(words(wrapper));
  add_environment(command, *state.variables);
  if (marks_place_) command.marks_cwd = unknowns_.show(marks_place_->folder);
  if (marks_time_) command.marks_index = marks_time_->index;
  command.output = destination.output;
  command.appends = destination.appends;
  command.chain = chain;
  command.as_written = call.as_written;
  command.overlaps_until = size();
  command.certain_until = until_the_end;
  script_.commands.push_back(std::move(command));
}

Word ScriptBuilder::word(const Field& field) {
  budget_.spend(Budget::item);
  const bool known = is_known(field.text) && adopt_marks(field.text);
  return {unknowns_.show(field.text), known, field.splits, field.glob,
          field.glob ? unknowns_.show(field.as_pattern()) : ""};
}

std::vector<Word> ScriptBuilder::words(const Fields& fields) {
  std::vector<Word> shown;
  shown.reserve(fields.size());
  for (const Field& field : fields) shown.push_back(word(field));
  return shown;
}

// A command has one place and time for its marks. Text whose marks have another is not known.
bool ScriptBuilder::adopt_marks(std::string_view text) {
  if (is_literal(text)) return true;
  for (const UnknownValue* mark : unknowns_.marks_in(text)) {
    if (mark == nullptr) return false;
    const MarkOrigin& origin = *mark->origin;
    budget_.spend(origin.folder.size());
    if (marks_place_ == nullptr) marks_place_ = &origin;
    if (marks_place_->folder != origin.folder) return false;
    if (mark->shown == top_level_mark) continue;
    if (marks_time_ == nullptr) marks_time_ = &origin;
    if (marks_time_->git_commands_before != origin.git_commands_before) return false;
  }
  return true;
}

void ScriptBuilder::add_environment(SimpleCommand& command, const Variables& variables) {
  command.clears_environment = variables.cleared;
  command.unknown_environment = variables.unknown_exports;
  for (const auto& [name, status] : variables.environment) {
    budget_.spend(Budget::item + name.size());
    const auto variable = variables.by_name.find(name);
    if (status == Export::removed) {
      command.unset.push_back(name);
    } else if (variable != variables.by_name.end()) {
      const std::optional<Fields>& values = variable->second.values;
      if (status == Export::perhaps || !values || values->size() > 1) {
        command.environment.push_back({name, {"$" + name, false}});
      } else if (!values->empty()) {
        command.environment.push_back({name, word(values->front())});
      }
    }
  }
}

void ScriptBuilder::drop(std::size_t first) {
  script_.commands.resize(first);
}

void ScriptBuilder::mark_conditional(std::size_t first) {
  mark_uncertain(first);
  for (std::size_t i = first; i < size(); ++i) script_.commands[i].conditional = true;
}

void ScriptBuilder::mark_uncertain(std::size_t first) {
  for (std::size_t i = first; i < size(); ++i) {
    std::size_t& until = script_.commands[i].certain_until;
    until = std::min(until, size() - 1);
  }
}

void ScriptBuilder::mark_overlapping(std::size_t first, std::size_t until) {
  for (std::size_t i = first; i < size(); ++i) {
    std::size_t& overlaps_until = script_.commands[i].overlaps_until;
    overlaps_until = std::max(overlaps_until, until);
  }
}

void ScriptBuilder::touch(std::string_view variable) {
  std::string name = unknowns_.show(variable);
  if (touched_.insert(name).second) script_.variables_touched.push_back(std::move(name));
}

void ScriptBuilder::add_opaque(std::string_view code) {
  std::string shown = unknowns_.show(code);
  if (opaque_.insert(shown).second) script_.opaque_code.push_back(std::move(shown));
}

void ScriptBuilder::fail(std::string error) {
  if (!script_.error) script_.error = std::move(error);
}

Script ScriptBuilder::finish() {
  std::vector<bool> chain_started;
  for (SimpleCommand& command : script_.commands) {
    const std::size_t last = size() - 1;
    command.overlaps_until = std::min(command.overlaps_until, last);
    command.certain_until = std::min(command.certain_until, last);
    // Being first in its chain would otherwise suggest that it always runs.
    const auto chain = static_cast<std::size_t>(command.chain);
    if (chain >= chain_started.size()) chain_started.resize(chain + 1);
    if (!chain_started[chain] && command.certain_until < last) command.conditional = true;
    chain_started[chain] = true;
  }
  return std::move(script_);
}

}  // namespace gated::shell
