#pragma once

#include <map>
#include <string>
#include <vector>

// Commands are described as plain values, so that the parser, the help, the man page and the
// completions are all made from one table.
namespace gated::ctl {

struct Option {
  enum class Kind { flag, value, values };

  std::string name;  // "--base", or "ID" for a positional argument
  std::string help;
  Kind kind = Kind::flag;
  std::string value_name;  // such as REV
  std::vector<std::string> choices;
  bool required = false;

  bool is_positional() const { return !name.starts_with('-'); }
  bool takes_value() const { return !is_positional() && kind != Kind::flag; }
};

// What was given on the command line, by option name.
class Arguments {
 public:
  Arguments() = default;
  explicit Arguments(std::map<std::string, std::vector<std::string>> given)
      : given_(std::move(given)) {}

  bool has(const std::string& name) const { return given_.contains(name); }
  std::string value(const std::string& name) const { return has(name) ? values(name).back() : ""; }
  std::vector<std::string> values(const std::string& name) const {
    return has(name) ? given_.at(name) : std::vector<std::string>();
  }

 private:
  std::map<std::string, std::vector<std::string>> given_;
};

inline constexpr int exit_ok = 0;
inline constexpr int exit_failure = 1;
inline constexpr int exit_usage = 2;
inline constexpr int exit_inconclusive = 3;

// `run` returns the exit code. An Error that it throws is printed, and exits with exit_usage if its
// token is `usage`, else exit_failure.
struct Subcommand {
  std::string name;  // "status", or "rules add"
  std::string summary;
  std::vector<Option> options;
  int (*run)(const Arguments&);
};

inline Option json_option() {
  return {"--json", "Print JSON"};
}

std::vector<Subcommand> setup_commands();     // init, uninstall, doctor
std::vector<Subcommand> daemon_commands();    // status, wait, gc, stop
std::vector<Subcommand> push_commands();      // check, explain, demo
std::vector<Subcommand> finding_commands();   // findings, show, log
std::vector<Subcommand> decision_commands();  // waive, reset
std::vector<Subcommand> policy_commands();    // config, trust
std::vector<Subcommand> rules_commands();     // rules add, update, remove, list, show
std::vector<Subcommand> advisory_commands();  // advisories update, status
std::vector<Subcommand> guard_commands();     // memory, stats

// All of the above, and `help`. command_guide.cpp gives each its place in the help.
const std::vector<Subcommand>& all_commands();
// Null if there is none of that name.
const Subcommand* find_command(const std::string& name);
// The commands whose names have this first word and a second, as `rules` has.
std::vector<const Subcommand*> commands_under(const std::string& family);

int run_demo(const Arguments& arguments);
int run_report(const Arguments& arguments);

}  // namespace gated::ctl
