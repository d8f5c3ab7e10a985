#include "scanners/semgrep/rule_library.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "scan/scanner.hpp"
#include "scan/snapshot_names.hpp"
#include "support/digest.hpp"
#include "support/error.hpp"
#include "support/http.hpp"
#include "support/lru.hpp"
#include "support/text.hpp"

namespace gated::scanners {
namespace {

using policy::RuleSource;

constexpr std::string_view default_registry = "https://semgrep.dev";

// The key names the content, so all requests can share what is parsed.
SharedLru<std::string, std::shared_ptr<const LoadedRules>> loaded_rules(16);
std::mutex pins_mutex;

bool is_pack_name(std::string_view name) {
  constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789-_.:/";
  return is_one_of(name.substr(0, 2), {"p/", "r/", "s/"}) && scan::is_safe_tree_path(name) &&
         lowercase(name).find_first_not_of(allowed) == name.npos;
}

std::string download_pack(const std::string& name, const Environment& caller,
                          const fs::path& scratch) {
  std::string_view site = caller.get("SEMGREP_URL");
  if (site.empty()) site = default_registry;
  if (site.ends_with('/')) site.remove_suffix(1);
  const std::string url = fmt::format("{}/c/{}", site, name);
  const HttpReply reply = send_request(
      {.url = url, .follows_redirects = true, .timeout = std::chrono::minutes(3)}, caller, scratch);
  const Finished& done = reply.curl;
  if (done.ok() && reply.status < 400) return reply.body();
  if (done.end == Finished::End::not_started) {
    throw Error("curl_missing", "rule packs are downloaded with curl; install it and try again");
  }
  const std::string why = done.ok()          ? fmt::format("HTTP {}", reply.status)
                          : done.err.empty() ? "curl " + done.describe()
                                             : done.err;
  throw Error("download_failed", scan::result_of(scan::Coverage::failed, "",
                                                 fmt::format("cannot download {}: {}", url, why))
                                     .detail);
}

}  // namespace

scan::Result failure_of_rules(const std::exception& exception) {
  scan::Result failure = scan::failure_of_exception(exception);
  failure.fix = "Mend `semgrep.rules`; `gatectl config` shows where it is set.";
  return failure;
}

// The sources, with a pack's digest set to that of its pinned copy, or empty if there is none.
std::vector<RuleSource> RuleLibrary::with_pins(const policy::RuleList& rules) {
  std::vector<RuleSource> sources = rules.sources;
  const auto is_pack = [](const RuleSource& source) {
    return source.kind == RuleSource::Kind::registry;
  };
  if (!rules.is_default && std::ranges::none_of(sources, is_pack)) {
    return sources;
  }
  for (RuleSource& source : sources) {
    if (is_pack(source)) source.digest.clear();
  }
  for (const store::RulePack& pack : packs()) {
    if (rules.is_default) sources.push_back({RuleSource::Kind::registry, pack.name});
    for (RuleSource& source : sources) {
      if (is_pack(source) && source.name == pack.name) source.digest = pack.digest;
    }
  }
  return sources;
}

std::shared_ptr<const LoadedRules> RuleLibrary::load(const policy::RuleList& rules) {
  std::vector<RuleSource> sources;
  try {
    sources = with_pins(rules);
  } catch (const Error& error) {
    const std::string why = std::string("cannot read which rule packs were added: ") + error.what();
    return std::make_shared<LoadedRules>(
        LoadedRules{.blocked_by = scan::result_of(scan::Coverage::failed, error.token(), why)});
  }
  std::string key;
  for (const RuleSource& source : sources) {
    key += fmt::format("{} {} {}\n", static_cast<int>(source.kind), source.name,
                       source.digest.empty() ? sha256(source.content) : source.digest);
  }
  if (const auto known = loaded_rules.get(key)) return *known;
  auto loaded = std::make_shared<LoadedRules>();
  try {
    for (const RuleSource& source : sources) add_source(source, *loaded);
  } catch (const std::exception& exception) {
    loaded->blocked_by = failure_of_rules(exception);
    return loaded;
  }
  loaded_rules.put(key, loaded);
  return loaded;
}

void RuleLibrary::add_source(const RuleSource& source, LoadedRules& loaded) const {
  if (source.kind == RuleSource::Kind::file) return loaded.set.add(source.name, source.content);
  if (source.kind == RuleSource::Kind::bundled) {
    loaded.set.add_bundled();
    loaded.has_bundled = true;
    return;
  }
  const std::string text = read_file(file_of(source.digest)).value_or("");
  if (sha256(text) != source.digest) {
    throw Error("semgrep_rules_missing",
                fmt::format("the rule pack {0} {1}; run `gatectl rules add {0}`", source.name,
                            source.digest.empty() ? "has not been downloaded"
                                                  : "no longer matches its pinned digest"));
  }
  loaded.set.add(source.name, text);
  loaded.has_packs = true;
}

store::RulePack RuleLibrary::fetch(const std::string& name, const Environment& caller,
                                   const fs::path& scratch) {
  if (!is_pack_name(name)) {
    throw Error("usage", fmt::format("'{}' is not a registry name such as p/default; list files "
                                     "and folders under `semgrep.rules` in the settings",
                                     one_line(name)));
  }
  const std::string text = download_pack(name, caller, scratch);
  RuleSet set;
  set.add(name, text);
  if (set.rules().empty()) throw Error("download_failed", "the pack " + name + " has no rules");
  store::RulePack pack{name, sha256(text), static_cast<std::int64_t>(set.rules().size()),
                       unix_now()};
  const std::lock_guard lock(pins_mutex);
  replace_file(file_of(pack.digest), text, 0600);
  records_.pin_pack(pack);
  remove_unpinned_files();
  return pack;
}

bool RuleLibrary::remove(const std::string& name) {
  const std::lock_guard lock(pins_mutex);
  if (!records_.remove_pack(name)) return false;
  remove_unpinned_files();
  return true;
}

void RuleLibrary::remove_unpinned_files() {
  const std::vector<store::RulePack> pinned = packs();
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_)) {
    const auto is_its_pin = [&](const store::RulePack& pack) {
      return entry.path() == file_of(pack.digest);
    };
    if (std::ranges::none_of(pinned, is_its_pin)) remove_tree(entry.path());
  }
}

}  // namespace gated::scanners
