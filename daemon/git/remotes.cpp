#include "git/remotes.hpp"

#include <algorithm>
#include <optional>

#include "support/text.hpp"

namespace gated::git {
namespace {

std::string_view without_git_suffix(std::string_view path) {
  while (path.ends_with('/')) path.remove_suffix(1);
  if (path.ends_with(".git")) path.remove_suffix(4);
  while (path.ends_with('/')) path.remove_suffix(1);
  return path;
}

// Git tries these endings in this order.
std::string local_repository_path(std::string_view path, const fs::path& root) {
  std::error_code error;
  std::string base = (root / path).string();
  while (base.size() > 1 && base.ends_with('/')) base.pop_back();
  for (const char* ending : {"/.git", "", ".git/.git", ".git"}) {
    const fs::path candidate = base + ending;
    if (stamp_of(candidate / "HEAD").exists()) return fs::canonical(candidate, error).string();
  }
  return fs::weakly_canonical(base, error).string();
}

// `kind` is insteadof or pushinsteadof; the longest prefix wins.
std::optional<std::string> rewritten_url(const Config& config, const std::string& url,
                                         const std::string& kind) {
  std::optional<std::string> result;
  std::size_t longest = 0;
  for (const std::string& base : config.subsections("url", kind)) {
    for (const std::string& prefix : config.all("url." + base + "." + kind)) {
      if (prefix.size() <= longest || !url.starts_with(prefix)) continue;
      longest = prefix.size();
      result = base + url.substr(longest);
    }
  }
  return result;
}

std::string fetch_url(const Config& config, const std::string& url) {
  return rewritten_url(config, url, "insteadof").value_or(url);
}

std::map<std::string, std::string> tracking_refs(const Repository& repository,
                                                 const std::string& remote,
                                                 const std::vector<std::string>& all_remotes) {
  const std::string folder = "refs/remotes/";
  std::map<std::string, std::string> refs = repository.refs().under(folder + remote + "/");
  for (const std::string& other : all_remotes) {
    if (!other.starts_with(remote + "/")) continue;
    std::erase_if(refs,
                  [&](const auto& ref) { return ref.first.starts_with(folder + other + "/"); });
  }
  for (const std::string& refspec : repository.config().all("remote." + remote + ".fetch")) {
    // Elsewhere, as in a mirror, fetched refs cannot be told from the user's own.
    const std::string destination = refspec.substr(refspec.rfind(':') + 1);
    if (destination.starts_with(folder) && destination.ends_with("/*") &&
        destination != folder + "*" && destination != folder + remote + "/*") {
      refs.merge(repository.refs().under(destination.substr(0, destination.size() - 1)));
    }
  }
  std::erase_if(refs,
                [&](const auto& ref) { return repository.refs().symbolic.contains(ref.first); });
  return refs;
}

}  // namespace

std::string normalized_url(std::string_view url, const fs::path& root) {
  if (url.starts_with("file://")) return local_repository_path(url.substr(7), root);
  std::string_view host;
  std::string_view path;
  if (const std::size_t scheme = url.find("://"); scheme != url.npos) {
    url.remove_prefix(scheme + 3);
    host = url.substr(0, url.find('/'));
    path = url.substr(host.size());
  } else if (const std::size_t colon = url.find(':'); colon < url.find('/')) {
    host = url.substr(0, colon);
    path = url.substr(colon + 1);
  } else {
    return local_repository_path(url, root);
  }
  host.remove_prefix(host.rfind('@') + 1);
  if (!host.ends_with(']')) host = host.substr(0, host.rfind(':'));
  path = path.substr(0, path.find('?'));
  while (path.starts_with('/')) path.remove_prefix(1);
  return lowercase(host) + "/" + std::string(without_git_suffix(path));
}

std::vector<Remote> list_remotes(const Repository& repository) {
  const Config& config = repository.config();
  const std::vector<std::string> names = config.subsections("remote", "url");
  std::vector<Remote> remotes;
  for (const std::string& name : names) {
    const std::string url = fetch_url(config, config.all("remote." + name + ".url").front());
    remotes.push_back({name, normalized_url(url, repository.location().root()),
                       tracking_refs(repository, name, names)});
  }
  return remotes;
}

std::string default_push_remote(const Config& config, const std::string& branch) {
  for (const std::string& key :
       {"branch." + branch + ".pushremote", std::string("remote.pushdefault"),
        "branch." + branch + ".remote"}) {
    if (const auto remote = config.get(key)) return *remote;
  }
  const std::vector<std::string> names = config.subsections("remote", "url");
  return names.size() == 1 ? names.front() : "origin";
}

std::vector<std::string> group_members(const Config& config, const std::string& target) {
  std::vector<std::string> names = {target};
  std::vector<std::string> members;
  for (std::size_t at = 0; at < names.size(); ++at) {
    const std::string name = names[at];
    const std::string group = one_line(join(config.all("remotes." + name), " "));
    // For an older git, a remote of that name is all there is.
    if (group.empty() || config.get("remote." + name + ".url")) members.push_back(name);
    for (const std::string_view member : split(group, ' ')) {
      if (std::ranges::count(names, member) == 0) names.emplace_back(member);
    }
  }
  return members;
}

std::vector<std::string> push_urls(const Config& config, const std::string& target,
                                   const fs::path& root) {
  std::vector<std::string> remote_urls;
  for (const std::string& url : config.all("remote." + target + ".pushurl")) {
    remote_urls.push_back(normalized_url(fetch_url(config, url), root));
  }
  if (!remote_urls.empty()) return remote_urls;
  std::vector<std::string> urls = config.all("remote." + target + ".url");
  if (urls.empty()) urls.push_back(target);
  for (const std::string& url : urls) {
    remote_urls.push_back(normalized_url(
        rewritten_url(config, url, "pushinsteadof").value_or(fetch_url(config, url)), root));
  }
  return remote_urls;
}

}  // namespace gated::git
