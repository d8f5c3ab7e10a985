#include <future>

#include "scan/scan_fixture.hpp"
#include "scanners/codemender/output.hpp"

using namespace gated;
using testing::outline;

namespace {

const std::string shell_flaw = "import os\nos.system(cmd)";

class CmFixture : public testing::ScanFixture {
 public:
  CmFixture() {
    fs::create_symlink(GATED_SOURCE_DIR "/tests/fakes/cm", root() / "tools/cm");
    sh("commit app.py '" + shell_flaw + "'; commit clean.py 'n = 1'; commit .cm_project '{}'",
       "work");
  }

  void plan(const std::string& json) const { write_file(root() / "fake-cm.json", json); }

  std::vector<git::Object> committed(const std::string& path) const {
    auto files = git::list_files(*repository, sh("git rev-parse HEAD", "work"), {path});
    git::measure(*repository, files);
    return files;
  }

  scan::Result scan_file(const std::string& path) {
    return scan(scanner("codemender"), committed(path)).at(0);
  }

  scan::Verification verify(const std::string& reporter = "semgrep") {
    return scheduler->verifier().verify(
        *scanner("codemender"), *repository, committed("app.py").at(0),
        {.scanner = reporter, .rule = "r", .cwe = "CWE-78", .line = 2, .end_line = 2});
  }

  std::string runs_of(const std::string& command) const {
    return sh("cat fake-cm.log | grep -c '\\[\"" + command + "\"' || true");
  }
};

}  // namespace

TEST_CASE_METHOD(CmFixture, "every release of cm gives the same finding, for that file alone") {
  const std::string version = GENERATE("0.4", "0.14", "0.16", "0.21", "0.23");
  plan(R"({"version": ")" + version + "\"}");
  write_file(root() / ".codemender/config.yaml", "mine");
  const scan::Result flawed = scan_file("app.py");
  CHECK(outline(flawed) == "complete CWE-78:2");
  CHECK(flawed.findings.at(0).fingerprint == fingerprint_of("os.system(cmd)"));
  CHECK(outline(scan_file("clean.py")) == "complete");
  CHECK(verify("codemender").detail == "VERIFIED");
  CHECK(read_file(root() / ".codemender/config.yaml") == "mine");
}

TEST_CASE_METHOD(CmFixture,
                 "what cm leaves out is skipped, and costs nothing where that is known") {
  sh("commit tests/t.py 'os.system(x)'", "work");
  CHECK(outline(scan_file("tests/t.py")) == "skipped codemender_pruned");

  const auto others =
      blobs({{"README.md", "x"}, {"LICENSE", "x"}, {"vendor/a.go", "x"}, {"", "x"}});
  CHECK(scheduler->count_uncached(*scanner("codemender"), others) == 0);
  const auto results =
      scan(scanner("codemender"), blobs({{"notes", "os.system(x)"},
                                         {"big.py", std::string(600'000, '\n')},
                                         {"tool", "#!/usr/bin/python\nos.system(x)"},
                                         {"-x.py", shell_flaw},
                                         {"../caf\xE9.py", shell_flaw}}));
  CHECK(outline(results[0]) == "skipped codemender_not_source");
  CHECK(outline(results[1]) == "failed codemender_too_large");
  for (const std::size_t index : {2, 3, 4}) CHECK(outline(results[index]) == "complete CWE-78:2");
  CHECK(runs_of("find") == "4");
}

TEST_CASE_METHOD(CmFixture, "a cm that fails is never clean, and set-up errors are named") {
  const auto after = [&](const std::string& faults) {
    plan(R"({"version": "0.21", "faults": )" + faults + "}");
    return scan_file("clean.py");
  };
  CHECK(outline(after(R"({"find": {"failed_job": true}})")) == "failed codemender_failed");
  CHECK(outline(after(R"({"report": {"locked": true}})")) == "failed codemender_failed");
  CHECK(outline(after(R"({"report": {"stdout": "[{"}})")) == "failed codemender_bad_output");
  const scan::Result setup = after(R"({"find": {"exit": 10, "stderr": "no ADC"}})");
  CHECK(setup.token == "codemender_setup");
  CHECK(contains(setup.detail, "credentials"));
  CHECK(contains(setup.detail, "cm find exited with code 10: no ADC"));
  CHECK(outline(after(R"({"find": {"orphan": true}})")) == "complete");
}

TEST_CASE_METHOD(CmFixture, "only exit 0 with DISMISSED dismisses, and only verdicts are kept") {
  using Status = scan::Verification::Status;
  plan(R"({"verdict": "DISMISSED", "faults": {"verify": {"exit": 1}}})");
  CHECK(verify().status == Status::failed);

  const std::string verdict = GENERATE("DISMISSED", "EXPLOIT_FAILED", "OPEN");
  plan(R"({"verdict": ")" + verdict + "\"}");
  auto other = std::async(std::launch::async, [&] { return verify(); });
  const Status status = verify().status;
  CHECK(status == (verdict == "DISMISSED" ? Status::dismissed : Status::upheld));
  CHECK(other.get().status == status);
  restart();
  CHECK(verify().status == status);
  CHECK(runs_of("verify") == "2");
  CHECK(runs_of("find") == "0");
}

TEST_CASE_METHOD(CmFixture, "cm sees the commit, and never the user's checkout") {
  sh("ln -s \"$PWD/clean.py\" .gitignore; git add -A 2>/dev/null; git commit -qm link;"
     "echo draft >>app.py; echo notes >untracked.py",
     "work");
  const std::string listing = "find . -type f -print0 | sort -z | xargs -0 cksum";
  const std::string before = sh(listing, "work");
  CHECK(outline(scan_file("app.py")) == "complete CWE-78:2");
  CHECK(verify().status == scan::Verification::Status::upheld);
  CHECK(sh(listing, "work") == before);
  CHECK(contains(sh("head -1 fake-cm.log"), R"("files": [".git", "app.py", "clean.py"])"));
  CHECK_FALSE(fs::exists(root() / ".codemender"));
  CHECK(fs::is_empty(root() / "scratch"));
}

TEST_CASE("cm's report is read in each known shape, and in no other") {
  const auto count = [](const std::string& text) {
    const auto rows = scanners::parse_cm_report(text);
    return rows ? static_cast<int>(rows->size()) : -1;
  };
  const std::string list = "[\n  {\"file_path\": \"a\"}\n]";
  for (const char* empty : {"null", "[]\n", R"({"findings": null})", "[INFO] x\nnull\n"}) {
    CHECK(count(empty) == 0);
  }
  for (const std::string& one :
       {list, R"({"findings": )" + list + "}", "[INFO] a\n" + list + "\n[b]"}) {
    INFO(one);
    CHECK(count(one) == 1);
  }
  for (const char* bad :
       {"", "ok", "null\n[]", "[1]", "[{}]", R"({"error": "x"})", R"({"total_files": 1})",
        R"({"findings": [], "incomplete": true})", "[\n  {\"a\":\n  []\n"}) {
    INFO(bad);
    CHECK(count(bad) == -1);
  }
}

TEST_CASE("every status of cm's but FIXED and DISMISSED stands, and unknown severity is critical") {
  std::string report = "[";
  int line = 0;
  for (const char* status :
       {"FIXED", "dismissed", "open", "REOPENED", "VERIFIED", "EXPLOIT_FAILED", "NEW", ""}) {
    report += R"({"FilePath": "a", "Severity": "ODD", "VulnID": "cwe-089", "StartLine": )" +
              std::to_string(++line) + R"(, "Status": ")" + status + "\"},";
  }
  report.back() = ']';
  const auto findings =
      cm_findings(scanners::parse_cm_report(report).value(), scan::SourceText(""));
  REQUIRE(findings.size() == 6);
  CHECK(findings[0].line == 3);
  CHECK(findings[0].rule == "CWE-89");
  CHECK(findings[0].severity == Severity::critical);
}
