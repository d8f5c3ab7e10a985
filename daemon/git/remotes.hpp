#pragma once

#include <map>
#include <string>
#include <vector>

#include "git/repository.hpp"

namespace gated::git {

// What a URL points at, whatever the protocol, user or port: "host/path", or for a repository on
// this machine its absolute path. `root` anchors a relative path.
std::string normalized_url(std::string_view url, const fs::path& root);

struct Remote {
  std::string name;
  std::string remote_url;                       // that it fetches from
  std::map<std::string, std::string> tracking;  // ids by ref name
};

std::vector<Remote> list_remotes(const Repository& repository);

// Where `git push` with no remote goes.
std::string default_push_remote(const Config& config, const std::string& branch);

// The remotes or URLs that a push to this name reaches: since git 2.55, it may name a group.
std::vector<std::string> group_members(const Config& config, const std::string& target);

// The normalized URLs that a push to a remote's name, or to a URL, reaches.
std::vector<std::string> push_urls(const Config& config, const std::string& target,
                                   const fs::path& root);

}  // namespace gated::git
