#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scan/scheduler.hpp"
#include "scanners/registry.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"
#include "testing/sandbox.hpp"

namespace gated::testing {

// A repository, a store and a scheduler, with no scanner on the PATH until a test adds one.
class ScanFixture : public Sandbox {
 public:
  ScanFixture() {
    fs::create_directory(root() / "tools");
    environment().set("PATH", (root() / "tools").string() + ":/usr/bin:/bin");
    repository = new_repository("work");
    restart();
    for (const scan::ScannerSpec& spec : scheduler->registry()) {
      policy::SettingValues& values = settings.scanners[spec.name];
      for (const policy::SettingSpec& one : spec.settings) values[one.key] = one.initial;
    }
  }

  git::Repository new_repository(const std::string& name) {
    sh("git init -q " + name);
    return git::Repository::open(root() / name, environment()).value();
  }

  void restart() {
    scheduler.reset();
    database.emplace(root() / "gated.db");
    scheduler.emplace(registry, *database, root() / "scratch", root() / "state");
  }

  // Stores files as blobs. Their paths may be ones that no checkout could hold.
  std::vector<git::Object> blobs(const std::vector<std::pair<std::string, std::string>>& files,
                                 const std::optional<git::Repository>& where = {}) {
    std::string listing;
    for (std::size_t index = 0; index < files.size(); ++index) {
      const fs::path file = root() / "blobs" / std::to_string(index);
      write_file(file, files[index].second);
      listing += file.string() + "\n";
    }
    const std::string ids =
        where.value_or(*repository)
            .git({"hash-object", "-w", "--no-filters", "--stdin-paths"}, listing);
    std::vector<git::Object> objects;
    for (const std::string_view id : split(ids, '\n')) {
      const auto& file = files[objects.size()];
      objects.push_back({std::string(id), file.first, git::file_mode, file.second.size()});
    }
    return objects;
  }

  void add_tool(const std::string& name, const std::string& script) {
    write_file(root() / "tools" / name, "#!/bin/sh\n" + script + "\n", 0755);
  }

  static std::optional<fs::path> find_tool(const std::string& name) {
    Environment search = Environment::current();
    const std::string tools(search.get("GATED_TEST_TOOLS"));
    search.set("PATH", (tools.empty() ? GATED_SOURCE_DIR "/build/tools" : tools) +
                           "/bin:" + std::string(search.get("PATH")));
    return search.find_program(name);
  }

  // Outside CI, a test whose scanner is missing is skipped. Catch2 2 has no word for that.
  static bool skips_without(const std::string& name) {
    if (find_tool(name) || !Environment::current().get("CI").empty()) return false;
    WARN("skipped: " << name << " is not installed; see tests/tools.sh");
    return true;
  }

  static fs::path real_tool(const std::string& name) {
    const auto path = find_tool(name);
    if (!path) FAIL(name << " is not installed; see tests/tools.sh");
    return path.value_or("");
  }

  // The real scanner, behind a script that logs each call and runs `before` first.
  void use(const std::string& name, const std::string& before = "") {
    add_tool(name, "echo \"$*\" >>\"$HOME/calls\"\n" + before + "\nexec " +
                       real_tool(name).string() + " \"$@\"");
  }

  std::size_t calls() const { return split(read_file(root() / "calls").value_or(""), '\n').size(); }

  void use_rules(const std::string& yaml) {
    settings.scanners["semgrep"]["rules"] =
        policy::RuleList{{{policy::RuleSource::Kind::file, "rules.yaml", yaml}}, false};
  }

  scan::ScannerSet scanner_set() {
    return scheduler->scanners_for(settings, environment(), {scan::Purpose::agent});
  }

  // Null if it is not in use.
  scan::ScannerPtr scanner(const std::string& name) {
    for (const scan::ScannerPtr& one : scanner_set().in_use) {
      if (one->name() == name) return one;
    }
    return nullptr;
  }

  const scan::ScannerSpec& spec(const std::string& name) const {
    return *std::ranges::find(registry, name, &scan::ScannerSpec::name);
  }

  scan::Program program(const std::string& name) {
    return scheduler->programs().find(name, spec(name).program.value(), environment());
  }

  std::vector<scan::Result> scan(const scan::ScannerPtr& scanner,
                                 const std::vector<git::Object>& objects) {
    REQUIRE(scanner);
    return scheduler->submit(scanner, *repository, objects, scan::Priority::push).results();
  }

  const scan::Registry registry = scanners::registry();
  policy::ScanSettings settings;
  std::optional<git::Repository> repository;
  std::optional<store::Database> database;
  std::optional<scan::Scheduler> scheduler;
};

// Such as "complete rule:3 rule:5", or "failed semgrep_timeout".
inline std::string outline(const scan::Result& result) {
  constexpr const char* names[] = {"complete", "partial", "skipped", "unexamined", "failed"};
  std::string text = names[static_cast<int>(result.coverage)];
  if (!result.token.empty()) text += " " + result.token;
  for (const Finding& finding : result.findings) {
    text += " " + finding.rule + ":" + std::to_string(finding.line);
  }
  return text;
}

inline std::string as_utf16(std::string_view ascii, std::string_view mark, bool big_endian) {
  std::string wide(mark);
  for (const char c : ascii) wide += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return wide;
}

inline std::string made_up_token(char variant = 'a') {
  return std::string("ghp") + "_" + variant + "8Kq2ZrT7mWx4Yb9Lc3Vn6Hd1Pf5Gs0JuEoR";
}

}  // namespace gated::testing
