#include "ctl/command_guide.hpp"

#include <map>

#include "ctl/command.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

// clang-format off
constexpr Example guide_examples[] = {
  {"", "Gate this repository", "init"},
  {"", "See whether a push would go", "check"},
  {"", "Read a finding that stopped a push", "show 6c0785da2b"},
  {"init", "Wire git and every installed agent in this repository", "init"},
  {"init", "See what that would change", "init --dry-run"},
  {"init", "Wire one agent, for every folder", "init --user --host claude"},
  {"init", "Write the hooks alone, with no skills or rules for the agent", "init --no-kit"},
  {"doctor", "Try the hooks and the scanners", "doctor"},
  {"demo", "Watch the gate at work, away from your own repositories", "demo"},
  {"uninstall", "Unwire this repository", "uninstall"},
  {"uninstall", "Unwire the agents that were wired for every folder", "uninstall --user"},
  {"check", "Judge what a push would send", "check"},
  {"check", "Judge a pull request", "check --base origin/main"},
  {"check", "Judge every file, published or not", "check --all"},
  {"check", "Judge what the next commit would add", "check --staged"},
  {"check", "Write the result for code scanning", "check --base origin/main --format sarif >gated.sarif"},
  {"findings", "List what stops a push", "findings"},
  {"findings", "List everything, for a script", "findings --all --json"},
  {"findings", "List the worst findings of every repository", "findings --everywhere --severity high"},
  {"findings", "List what is waived in one folder", "findings --path src/api --state waived"},
  {"report", "Write a page on where all repositories stand", "report --html gated.html"},
  {"show", "Read a finding; the start of its id is enough", "show 6c07"},
  {"explain", "See what an agent's command would have scanned", "explain 'git commit -am fix && git push'"},
  {"log", "Show the last ten records", "log --limit 10"},
  {"stats", "Look back over a month", "stats --days 30"},
  {"stats", "Try the export to a dashboard", "stats --export"},
  {"waive", "Let a finding go for a month", "waive 6c0785da2b --reason 'only admins reach it' --expires 30d"},
  {"waive", "Share a waiver with the team", "waive 6c0785da2b --reason 'only admins reach it' --share"},
  {"waive", "Withdraw that waiver", "waive 6c0785da2b --reason 'it is public now' --expires 0s"},
  {"waive", "Let a file go that cannot be scanned", "waive vendor/bundle.js --reason generated"},
  {"reset", "Let the agent try one finding again", "reset 6c0785da2b"},
  {"reset", "Let it try all of them again", "reset"},
  {"trust", "Approve .gated.toml after you have edited it", "trust"},
  {"config", "Find where a setting comes from", "config | grep block_severity"},
  {"rules list", "Find the rules about SQL", "rules list sql"},
  {"rules list", "List what stops a push of Python", "rules list --language python --blocking"},
  {"rules list", "List the built-in rules for secrets", "rules list --source secrets"},
  {"rules show", "Explain the rule that a finding names", "rules show python-sql-injection"},
  {"rules add", "Add a pack from semgrep's registry", "rules add p/default"},
  {"rules update", "Download every pack again", "rules update"},
  {"rules remove", "Delete a pack", "rules remove p/default"},
  {"advisories update", "Download the advisories", "advisories update"},
  {"advisories update", "Take npm's from a mirror", "advisories update --ecosystem npm --from /srv/osv"},
  {"advisories status", "See whether they are stale", "advisories status"},
  {"memory add", "Tell later sessions of a habit", "memory add 'Queries go through db.run()'"},
  {"memory list", "List five notes", "memory list --limit 5"},
  {"memory search", "Find the notes on a subject", "memory search sql queries"},
  {"memory forget", "Delete two notes", "memory forget 3 4"},
  {"mask", "Read a file as an agent would see it", "mask .env"},
  {"status", "See whether anything needs you", "status"},
  {"wait", "Wait a minute at most for a pending push's scan", "wait --timeout 60"},
  {"gc", "Shrink the cache", "gc"},
  {"stop", "Stop the daemon", "stop"},
  {"help", "Read about a command", "help rules list"},
};
// clang-format on

}  // namespace

std::vector<CommandGroup> command_groups() {
  return {
      {"Setting up", {"init", "doctor", "demo", "uninstall"}},
      {"Pushes and findings", {"check", "findings", "show", "report", "explain", "log", "stats"}},
      {"Decisions for a person", {"waive", "reset", "trust"}},
      {"Settings and rules", {"config", "rules", "advisories"}},
      {"Guards", {"memory", "mask"}},
      {"The daemon", {"status", "wait", "gc", "stop"}},
      {"Help", {"help"}}};
}

std::string summary_of(const std::string& topic) {
  static const std::map<std::string, std::string> summaries = {
      {"", "Set up, inspect and steer gated, the security gate for AI coding agents"},
      {"rules", "List and explain the rules, and manage semgrep packs"},
      {"advisories", "Manage the advisories by which dependencies are judged"},
      {"memory", "Manage the notes that agents are given"}};
  if (const Subcommand* command = find_command(topic)) return command->summary;
  return summaries.contains(topic) ? summaries.at(topic) : "";
}

std::vector<Example> examples_of(const std::string& topic) {
  std::vector<Example> found;
  for (const Example& example : guide_examples) {
    const bool is_first_of_member = example.topic.starts_with(topic + " ") &&
                                    (found.empty() || found.back().topic != example.topic);
    if (example.topic == topic || is_first_of_member) found.push_back(example);
  }
  return found;
}

std::string command_also_called(std::string_view word) {
  static const std::map<std::string, std::string_view> other_names = {
      {"init", "install setup"},      {"check", "scan lint run"}, {"findings", "list ls issues"},
      {"show", "view info"},          {"log", "history audit"},   {"config", "settings"},
      {"waive", "ignore allow skip"}, {"trust", "approve"},       {"--version", "version"}};
  for (const auto& entry : other_names) {
    if (is_listed(word, entry.second)) return entry.first;
  }
  return "";
}

}  // namespace gated::ctl
