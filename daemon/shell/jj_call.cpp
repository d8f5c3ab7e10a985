#include "shell/jj_call.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace gated::shell {
namespace {

constexpr std::string_view jj_groups =
    "bisect bookmark config file gerrit git operation sparse tag util workspace";

std::string full_jj_name(const std::string& name) {
  constexpr std::pair<std::string_view, std::string_view> short_names[] = {
      {"b", "bookmark"},
      {"ci", "commit"},
      {"desc", "describe"},
      {"op", "operation"},
      {"st", "status"},
      {"bookmark c", "bookmark create"},
      {"bookmark d", "bookmark delete"},
      {"bookmark f", "bookmark forget"},
      {"bookmark l", "bookmark list"},
      {"bookmark m", "bookmark move"},
      {"bookmark s", "bookmark set"},
      {"bookmark t", "bookmark track"}};
  for (const auto& [brief, full] : short_names) {
    if (name == brief) return std::string(full);
  }
  return name;
}

void apply_jj_option(std::string_view option, Word value, JjCall& call) {
  if (option == "-R" || option == "--repository") {
    call.repository = std::move(value);
  } else if (option == "--config") {
    const std::string section = value.text.substr(0, value.text.find('.'));
    call.obscured = call.obscured || !is_one_of(section, {"ui", "user", "colors", "signing"});
  } else if (option != "--color") {
    call.obscured = true;
  }
}

// Takes one of jj's own options at `at`, and moves to its value if that is a word of its own.
bool take_jj_option(const std::vector<Word>& words, std::size_t& at, JjCall& call) {
  Word value = words[at];
  if (is_one_of(value.text, {"--ignore-working-copy", "--ignore-immutable", "--debug", "--quiet",
                             "--no-pager"})) {
    call.ignores_working_copy = call.ignores_working_copy || value.is("--ignore-working-copy");
    return true;
  }
  const std::string option =
      value.text.substr(0, value.text.starts_with("-R") ? 2 : value.text.find('='));
  if (!is_one_of(option, {"-R", "--repository", "--at-operation", "--at-op", "--color", "--config",
                          "--config-file", "--config-toml"})) {
    return false;
  }
  if (option.size() < value.text.size()) {
    value.text.erase(0, option.size() + (value.text[option.size()] == '=' ? 1 : 0));
  } else if (at + 1 < words.size()) {
    value = words[++at];
  }
  apply_jj_option(option, std::move(value), call);
  return true;
}

}  // namespace

std::optional<JjCall> as_jj_call(const SimpleCommand& command) {
  if (command.program() != "jj") return std::nullopt;
  JjCall call;
  call.obscured = std::ranges::any_of(command.environment, [](const Assignment& variable) {
    return is_one_of(variable.name, {"JJ_CONFIG", "HOME", "XDG_CONFIG_HOME"});
  });
  std::vector<Word>& rest = call.arguments;
  bool options_ended = false;
  for (std::size_t at = 1; at < command.words.size(); ++at) {
    const Word& word = command.words[at];
    const bool is_message = !rest.empty() && is_one_of(rest.back().text, {"-m", "--message"});
    if (!options_ended && !is_message) {
      if (word.is("-h") || word.is("--help")) return std::nullopt;
      if (take_jj_option(command.words, at, call)) continue;
      options_ended = word.is("--");
    }
    if (rest.empty()) call.name_index = at;
    rest.push_back(word);
  }
  if (rest.empty()) return std::nullopt;
  if (!rest.front().known) return call;
  call.name = full_jj_name(rest.front().text);
  rest.erase(rest.begin());
  if (is_listed(call.name, jj_groups) && !rest.empty()) {
    call.name = rest.front().known ? full_jj_name(call.name + " " + rest.front().text) : "";
    rest.erase(rest.begin());
  }
  return call;
}

bool is_builtin(const JjCall& call) {
  const std::string first = call.name.substr(0, call.name.find(' '));
  return only_reads(call) || is_listed(first, jj_groups) ||
         is_listed(first,
                   "abandon absorb commit describe diffedit duplicate edit fix metaedit new next "
                   "parallelize prev rebase redo resolve restore revert sign split squash undo");
}

bool only_reads(const JjCall& call) {
  return is_one_of(
      call.name,
      {"status",      "log",           "diff",           "show",           "evolog",
       "interdiff",   "root",          "help",           "version",        "bookmark list",
       "tag list",    "file list",     "file show",      "file annotate",  "config get",
       "config list", "operation log", "operation show", "workspace list", "workspace root",
       "git root",    "util snapshot"});
}

}  // namespace gated::shell
