#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "command/command_line.hpp"
#include "git/push.hpp"

// Turns what a checkpoint is given into pushes to judge.
namespace gated::command {

// One push to judge, from either checkpoint.
struct Push {
  git::Repository repository;
  std::string target;                    // the remote's name, or its URL if there is none
  std::vector<std::string> remote_urls;  // see git::normalized_url
  std::vector<git::Update> updates;
  // From git's hook: the id that the target has for each ref, or "" if it lacks the ref.
  std::map<std::string, std::string> reported;
  std::string folder;  // for `git subtree push`
  std::set<std::string> predicted_commits;
  bool forced = true;  // false if git is known to take only fast-forwards
  bool with_submodules = false;
  bool predicted = false;     // its refs do not exist yet as they are here
  bool hook_follows = false;  // git's checkpoint is sure to see it too
  bool follows_git = false;   // another git command comes before it in its line
};

// What the agent checkpoint does about one push in a command line.
struct PushPlan {
  enum class Kind { judge, leave_to_hook, refuse };

  Kind kind = Kind::refuse;
  std::string why;           // unless it is judged
  std::optional<Push> push;  // if it is left to the hook, only its repository is known
  int times = 1;             // that the line has it
  bool by_jj = false;
};

// One plan for each push in the line that may send something.
std::vector<PushPlan> plan_pushes(CommandLine& line, const fs::path& scratch);

// For a push in a folder that holds no repository today. Nothing if it is sure to find none.
std::optional<PushPlan> plan_without_repository(const CommandLine& line, const Action& push,
                                                const fs::path& folder);

// From the arguments, stdin and surroundings that git gives its pre-push hook.
Push read_pre_push(const std::vector<std::string>& arguments, std::string_view input,
                   const fs::path& cwd, const Environment& caller);

// Those of the paths that some pushed tip has.
std::set<std::string> files_at_tips(const Push& push, const std::set<std::string>& paths);

}  // namespace gated::command
