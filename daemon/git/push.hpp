#pragma once

#include <string>
#include <vector>

#include "git/options.hpp"
#include "git/repository.hpp"

namespace gated::git {

// Something that a push sends.
struct Update {
  std::string id;
  std::string name;  // the full name of the local ref, or else the revision as it was written
  std::string destination;  // the full name of the remote's ref, if it is known

  bool operator==(const Update&) const = default;
};

// The arguments of `git push`, or of `git send-pack`, which takes much the same.
Options read_push_options(const std::vector<std::string>& arguments);

// Whether the arguments alone show that nothing is sent: help, a dry run, or only deletions.
bool sends_nothing(const Options& options);

// The remote's name or the URL, as given or by default.
std::string push_target(const Options& options, const Config& config, const Refs& refs);

// What git would send, as far as it can be told offline. `refs` may be predicted ones.
std::vector<Update> resolve_updates(const Repository& repository, const Config& config,
                                    const Refs& refs, const Options& options);
// The same for one member of the group that the options name.
std::vector<Update> resolve_updates(const Repository& repository, const Config& config,
                                    const Refs& refs, const Options& options,
                                    const std::string& target);

// Whether it may replace what the remote has, rather than only add to it.
bool may_force(const Options& options, const Config& config, const std::string& target);

// Whether git first pushes the submodules whose commits are unpublished.
bool pushes_submodules(const Options& options, const Config& config);

}  // namespace gated::git
