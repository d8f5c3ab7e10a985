#include "guards/steering.hpp"

#include <algorithm>
#include <set>

#include "support/text.hpp"

namespace gated::guards {
namespace {

using policy::SteeringRule;

constexpr std::ptrdiff_t most_wrappers = 8;

// `sudo rm x` is two commands to a rule: `rm x`, and `sudo rm x`. Output redirections are left
// out: `cat > a.go` does not cat a.go.
std::vector<shell::SimpleCommand> with_wrappers(const shell::Script& script) {
  std::vector<shell::SimpleCommand> commands;
  for (const shell::SimpleCommand& command : script.commands) {
    commands.push_back({.words = command.words, .cwd = command.cwd, .reads = command.reads});
    const auto last =
        command.wrappers.rbegin() + std::min(std::ssize(command.wrappers), most_wrappers);
    for (auto wrapper = command.wrappers.rbegin(); wrapper != last; ++wrapper) {
      shell::SimpleCommand wrapped = commands.back();
      wrapped.words.insert(wrapped.words.begin(), wrapper->begin(), wrapper->end());
      commands.push_back(std::move(wrapped));
    }
  }
  return commands;
}

// One call, with what the rules ask about it worked out once and only if one does ask.
class SteeredCall {
 public:
  explicit SteeredCall(const HookContext& context)
      : context_(context), commands_(with_wrappers(context.script)) {}

  bool matches(const SteeringRule& rule) {
    const bool is_its_tool = rule.tools.empty() || context_.is_tool(rule.tools);
    if (!rule.programs.empty() || !rule.arguments.empty() || rule.pattern) {
      for (std::size_t index = 0; is_its_tool && index < commands_.size(); ++index) {
        if (command_matches(rule, index)) return true;
      }
      return false;
    }
    if (rule.paths.empty()) return is_its_tool;
    // A shell command that prints or redirects into a file reads or writes it too.
    if (!files_) files_ = context_.files();
    return ((is_its_tool || rule.tools.matches("read")) && any_matches(rule, files_->read)) ||
           ((is_its_tool || rule.tools.matches("write")) && any_matches(rule, files_->written));
  }

 private:
  bool any_matches(const SteeringRule& rule, const std::vector<fs::path>& files) const {
    return std::ranges::any_of(
        files, [&](const fs::path& file) { return context_.matches(rule.paths, file); });
  }

  bool command_matches(const SteeringRule& rule, std::size_t index) {
    const shell::SimpleCommand& command = commands_[index];
    if (command.words.empty()) return false;
    if (!rule.programs.empty() && !rule.programs.matches(command.program())) return false;
    for (const policy::WordGlobs& glob : rule.arguments) {
      const auto fits = [&](const shell::Word& word) { return glob.matches(word.text); };
      if (std::none_of(command.words.begin() + 1, command.words.end(), fits)) return false;
    }
    if (rule.pattern && !rule.pattern->found_in(line_of(index))) return false;
    return rule.paths.empty() || any_matches(rule, named_by(index));
  }

  const std::string& line_of(std::size_t index) {
    lines_.resize(commands_.size());
    if (lines_[index].empty()) {
      const std::vector<shell::Word>& words = commands_[index].words;
      lines_[index] = commands_[index].program();
      for (std::size_t at = 1; at < words.size(); ++at) {
        lines_[index].append(" ").append(replace_all(words[at].text, "\n", " "));
      }
    }
    return lines_[index];
  }

  const std::vector<fs::path>& named_by(std::size_t index) {
    named_.resize(commands_.size());
    if (!named_[index]) {
      named_[index].emplace();
      for (command::NamedFile& file : command::files_named_by(commands_[index], context_.folder()))
        named_[index]->push_back(std::move(file.path));
    }
    return *named_[index];
  }

  const HookContext& context_;
  const std::vector<shell::SimpleCommand> commands_;
  std::optional<command::ToolFiles> files_;
  std::vector<std::string> lines_;
  std::vector<std::optional<std::vector<fs::path>>> named_;
};

}  // namespace

Answer steer(const HookContext& context) {
  Answer answer;
  if (context.settings().steering.empty()) return answer;
  SteeredCall call(context);
  std::set<std::string_view> hints;
  for (const SteeringRule& rule : context.settings().steering) {
    if (!call.matches(rule)) continue;
    const auto verdict = rule.asks ? Answer::Verdict::ask : Answer::Verdict::deny;
    if (hints.insert(rule.hint).second || verdict > answer.verdict) {
      answer.merge({verdict, printable(rule.hint)});
    }
  }
  return answer;
}

}  // namespace gated::guards
