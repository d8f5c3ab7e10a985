#pragma once

#include <functional>
#include <string>
#include <vector>

#include "scanners/review/reviewer.hpp"

// What the agents' clients have in common as reviewers. Each gets settings of its own, which take
// from the user's only the login and the model: no flag keeps their hooks and servers out.
namespace gated::scanners::review {

// The folder that `variable` names, or else `name` in the user's home.
fs::path users_folder(const Call& call, std::string_view variable, std::string_view name);

// The given top-level keys of a client's JSON settings; none if it cannot be read.
json::object users_settings(const fs::path& file, std::string_view keys);

// So that the client can read a login, and renew it. Does nothing if there is no such file.
void link_login(const fs::path& users_file, const fs::path& link);

// With --model, if one is set.
void add_arguments(Call& call, const std::vector<std::string>& arguments);

// `variables` is a list of words.
void unset_all(Call& call, std::string_view variables);

// Runs a client that prints one JSON event on each line. It is stopped once the meter is spent,
// unless `on_event` has said that the answer is there.
Finished run_for_events(Call& call, const std::function<bool(const json::value&)>& on_event);

// For a client that reports its usage only as it ends: counts a use of a tool by the file's size.
void guess_cost_of_tool(Call& call, const std::string& file);

// Throws unless it ended well. `problem` is what its events gave as an error.
void require_success(std::string_view client, const Finished& done, const std::string& problem);

// Runs it with these arguments alone, and throws if it fails. Gives its output.
std::string output_of(std::string_view client, const Call& call,
                      const std::vector<std::string>& arguments);

}  // namespace gated::scanners::review
