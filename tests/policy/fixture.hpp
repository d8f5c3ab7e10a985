#pragma once

#include <algorithm>

#include "policy/policies.hpp"
#include "scanners/registry.hpp"
#include "scanners/semgrep/rule_library.hpp"
#include "support/text.hpp"
#include "testing/sandbox.hpp"

namespace gated::policy {

template <class T>
T scanner_setting(const Settings& settings, const std::string& scanner, const std::string& key) {
  return std::get<T>(settings.scan.scanners.at(scanner).at(key));
}

// A user with settings, and optionally a clone.
struct PolicyFixture {
  void configure(std::string_view toml) const { write_file(policies.user_file(), toml); }
  void clone() { location = git::locate(box.make_clone()); }
  std::string sh(const std::string& script) const { return box.sh(script, "work"); }
  void write(const std::string& path, std::string_view text) const {
    write_file(location->worktree / path, text);
  }
  void publish(const std::string& path, std::string_view text) const {
    write(path, text);
    sh("git add -A; git commit -qm policy; git push -q");
  }

  git::Repository repository() {
    return git::Repository::open(location->worktree, box.environment()).value();
  }
  PolicyPtr load() { return policies.load(location, box.environment()); }
  PolicyPtr loaded() { return policies.loaded(location, box.environment()); }
  std::string error() { return load()->error.value_or(""); }
  int retries() { return load()->settings.push.max_retries; }
  void trust() {
    const PolicyPtr preview = policies.preview(repository(), box.environment());
    policies.trust(*location, preview->published).approve(*preview->in_force);
  }

  // "VALUE from SOURCE"
  std::string shown(std::string_view key) {
    const PolicyPtr policy = load();
    const auto found = std::find_if(policy->values.begin(), policy->values.end(),
                                    [&](const Value& value) { return value.key == key; });
    return found == policy->values.end() ? "" : found->text + " from " + found->source;
  }

  testing::Sandbox box;
  store::Database database;
  Policies policies{database, box.root() / "config.toml", scan::tables_of(scanners::registry()),
                    box.root() / "etc/policy.toml"};
  std::optional<git::Location> location;
};

}  // namespace gated::policy
