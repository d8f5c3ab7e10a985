#include "scan/programs.hpp"

#include "scan/scan_fixture.hpp"

using namespace gated;
using testing::outline;
using testing::ScanFixture;

TEST_CASE_METHOD(ScanFixture, "a program's identity follows upgrades, and not the way to it") {
  const auto find = [&] { return program("semgrep"); };
  const fs::path launcher = root() / "venv/bin/semgrep";
  const fs::path engine = root() / "venv/lib/python3.12/site-packages/semgrep/bin/semgrep-core";
  write_file(launcher, "#!/usr/bin/python3\nfrom semgrep.console_scripts import main\n", 0755);
  write_file(engine, "1.0", 0755);

  SECTION("through a link") {
    fs::create_symlink(launcher, root() / "tools/semgrep");
    const std::string through_link = find().identity;
    environment().set("PATH", launcher.parent_path().string());
    CHECK(find().identity == through_link);
    CHECK(find().engine == fs::canonical(engine));
  }
  SECTION("through a wrapper") {
    add_tool("semgrep", "exec \"" + launcher.string() + "\" \"$@\"");
    CHECK(find().engine.empty());
  }
  const scan::Program before = find();
  CHECK(before.lifetime.count() == 0);
  restart();
  CHECK(find().identity == before.identity);
  write_file(engine, "1.0.1", 0755);
  CHECK(find().identity != before.identity);
}

TEST_CASE_METHOD(ScanFixture, "results expire when a wrapper may hide an upgrade") {
  add_tool("semgrep", "exec uvx semgrep \"$@\"");
  CHECK(program("semgrep").lifetime.count() > 0);
}

TEST_CASE_METHOD(ScanFixture, "a scanner asked for by name fails only what it would have scanned") {
  CHECK(scanner("semgrep") == nullptr);
  CHECK(scanner_set().missing == std::vector<std::string>{"semgrep", "gitleaks", "cm"});
  settings.choice = "semgrep";
  const auto results = scan(scanner("semgrep"), blobs({{"a.py", "1"}, {"a.md", "1"}}));
  CHECK(outline(results[0]) == "failed semgrep_missing");
  CHECK(outline(results[1]) == "skipped no_rule_applies");
}

TEST_CASE_METHOD(ScanFixture, "the PATH comes before the record, and a record that is gone fails") {
  const auto record = [&] {
    return scheduler->programs().record(
        {spec("gitleaks").program.value(), spec("codemender").program.value()}, environment());
  };
  const fs::path installed = root() / "go/bin/gitleaks";
  write_file(installed, "#!/bin/sh\n", 0755);
  write_file(root() / ".local/bin/cm", "#!/bin/sh\n", 0755);
  CHECK(scanner("gitleaks") == nullptr);
  CHECK(record() == std::map<std::string, std::string>{{"gitleaks", installed.string()}});
  CHECK(program("gitleaks").path == installed);

  add_tool("gitleaks", "");
  CHECK(program("gitleaks").path == root() / "tools/gitleaks");

  fs::remove(root() / "tools/gitleaks");
  fs::remove(installed);
  const scan::Result gone = scan(scanner("gitleaks"), blobs({{"a", "1"}})).at(0);
  CHECK(outline(gone) == "failed gitleaks_missing");
  CHECK(contains(gone.detail, "gatectl init"));
  CHECK(record().empty());
  CHECK(scanner("gitleaks") == nullptr);
}
