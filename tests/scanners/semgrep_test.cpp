#include <map>

#include "scan/scan_fixture.hpp"
#include "scanners/semgrep/bundled_rules.hpp"
#include "scanners/semgrep/languages.hpp"
#include "support/json.hpp"
#include "support/process.hpp"

using namespace gated;
using testing::outline;
using testing::ScanFixture;

namespace {

const std::string eval_rules = R"(rules:
  - {id: py-eval, languages: [python], severity: ERROR, message: eval of $X, pattern: eval($X),
     metadata: {cwe: ["CWE-95: Eval Injection"], confidence: low, fix: Parse it.}}
  - {id: js-eval, languages: [javascript], severity: WARNING, message: eval, pattern: eval($X)}
)";
const std::string eval_call = "x = 1\neval(x)\n";

}  // namespace

TEST_CASE_METHOD(ScanFixture, "semgrep scans each file that it would pass over by itself") {
  use("semgrep");
  use_rules(eval_rules);
  std::vector<std::pair<std::string, std::string>> files;
  for (const std::string& path :
       std::vector<std::string>{"a.py",
                                "A.py",
                                "a.py/b.py",
                                "tests/t.py",
                                "Tests/t.py",
                                "vendor/v.py",
                                "a.pyw",
                                "B.PY",
                                "node_modules/m/i.js",
                                "a.ts",
                                "a.mts",
                                "a.cts",
                                "a.min.js",
                                "a.d.ts",
                                "-x.py",
                                "two words\n*.py",
                                "caf\xE9.py",
                                "café.py",
                                "../out.py",
                                "/root.py",
                                ".git/hooks/h.py",
                                "sub/.GIT/h.py",
                                "hidden/h.py",
                                ".hg/h.py",
                                ".svn/h.py",
                                "CVS/h.py",
                                ".venv/h.py",
                                "gated-canary.txt/c.py",
                                "gated01/a.py",
                                std::string(300, 'n') + ".py",
                                replace_all(std::string(900, 'd'), "d", "deep/") + "d.py"}) {
    files.emplace_back(path, eval_call);
  }
  files.insert(files.end(), {{"a.py", "y = 2\neval(y)\n"},
                             {"bin/tool", "#!/usr/bin/env -S python3.12 -u\neval(x)\n"},
                             {"bin/serve", "#!/usr/bin/node\neval(x)\n"},
                             {"little.py", testing::as_utf16(eval_call, "\xFF\xFE", false)},
                             {"big.py", testing::as_utf16(eval_call, "\xFE\xFF", true)},
                             {"bare.py", testing::as_utf16(eval_call, "", false)},
                             {"large.py", eval_call + "# " + std::string(1'200'000, 'x') + "\n"}});
  const std::size_t flawed = files.size();
  files.insert(files.end(), {{"hidden/.semgrepignore", "*\n"}, {".gitignore", "*\n"}});

  const auto results = scan(scanner("semgrep"), blobs(files));
  for (std::size_t index = 0; index < flawed; ++index) {
    INFO(files[index].first << ": " << outline(results[index]) << " " << results[index].detail);
    CHECK(is_one_of(outline(results[index]), {"complete py-eval:2", "complete js-eval:2"}));
    CHECK(results[index].findings.at(0).path == files[index].first);
  }
  CHECK(fs::is_empty(root() / "scratch"));
}

// Semgrep's own table of languages, against gated's.
TEST_CASE_METHOD(ScanFixture, "each language's rules reach the files that semgrep gives them") {
  use("semgrep");
  const fs::path prefix = fs::canonical(real_tool("semgrep")).parent_path().parent_path();
  const json::value table =
      parse_json(sh("cat " + shell_quoted(prefix.string()) +
                    "/lib/python*/site-packages/semgrep/semgrep_interfaces/lang.json"))
          .value();
  json::array rules;
  std::vector<std::pair<std::string, std::string>> files;

  for (const json::value& language : table.as_array()) {
    const std::vector<std::string> tags = texts_at(language, "tags");
    const std::vector<std::string> endings = texts_at(language, "exts");
    if (endings.at(0).empty() || tags == std::vector<std::string>{"is_proprietary"}) continue;
    for (const std::string& name : texts_at(language, "keys")) {
      const std::string id = "rule" + std::to_string(rules.size());
      CHECK(scanners::languages_named(name).value_or(0) != 0);
      rules.push_back(json::object{{"id", id},
                                   {"languages", json_texts({name})},
                                   {"message", "m"},
                                   {"severity", "INFO"},
                                   {"pattern-regex", "x"},
                                   {"paths", {{"include", json_texts({id})}}}});
      for (const std::string& ending : endings) {
        files.emplace_back(id + "/f" + ending, "\n");
      }
    }
  }
  use_rules(to_json(json::object{{"rules", rules}}));
  const auto results = scan(scanner("semgrep"), blobs(files));
  REQUIRE(results.size() > 100);
  for (std::size_t index = 0; index < results.size(); ++index) {
    INFO(files[index].first << ": " << results[index].detail);
    CHECK(is_one_of(outline(results[index]), {"complete", "partial semgrep_rule_not_run"}));
  }
}

TEST_CASE_METHOD(ScanFixture, "odd but harmless files do not fail a scan") {
  use("semgrep");
  use_rules(eval_rules +
            "  - {id: g, languages: [generic], severity: ERROR, message: m, pattern: bad}");
  std::vector<std::pair<std::string, std::string>> files = {
      {"__init__.py", ""},
      {".py", "1"},
      {"a/.js", "1"},
      {"empty", ""},
      {"a.pdf", "%PDF-1.4\n"},
      {"a.gif", "GIF89a"},
      {"a.zip", "PK\3\4"},
      {"a.exe", "MZ"},
      {"a.svg", "<svg/>"},
      {"noise.js", std::string("\0\xFF\xFE\1", 4)},
      {"qt.ts", "<?xml version='1.0'?><TS/>"},
      {"a.js/b", "1"},
      {" ", "1"},
      {"a.", "1"},
      {"#!", "#!"},
      {"s", "#!\n"},
      {"~/a.py", "1"}};
  const auto results = scan(scanner("semgrep"), blobs(files));
  for (std::size_t index = 0; index < results.size(); ++index) {
    INFO(files[index].first << ": " << results[index].detail);
    CHECK(results[index].coverage != scan::Coverage::failed);
  }
}

TEST_CASE_METHOD(ScanFixture, "semgrep does not start when no rule can apply") {
  use("semgrep");
  use_rules(eval_rules + "  - {id: g, languages: [generic], severity: ERROR, message: m, " +
            "pattern: x, paths: {include: ['*.conf']}}\n");
  auto objects = blobs({{"README.md", eval_call},
                        {"main.go", eval_call},
                        {"LICENSE", eval_call},
                        {"run", "#!/bin/sh\neval x\n"},
                        {"blob.conf", std::string("x\0x", 3)},
                        {"", eval_call},
                        {"link.py", "a.py"}});
  objects.back().mode = git::link_mode;
  for (const auto& result : scan(scanner("semgrep"), objects)) {
    CHECK(result.coverage == scan::Coverage::skipped);
  }
  CHECK(calls() == 0);
}

TEST_CASE_METHOD(ScanFixture, "semgrep's findings are completed from the blob and hold no secret") {
  use("semgrep");
  use_rules(eval_rules + R"(
  - {id: hardcoded, languages: [python], severity: ERROR, message: Password $X, pattern: login($X)}
  - {id: sure, languages: [python], severity: ERROR, message: m, pattern: run(x), metadata: {cwe: 78}}
  - {id: vague, languages: [python], severity: INFO, message: m, pattern: run(...), metadata: {cwe: 78}}
)");
  const auto results =
      scan(scanner("semgrep"),
           blobs({{"a.py", eval_call},
                  {"moved.py", "\xEF\xBB\xBF# é\n\n\nif y:\n    eval( x )\n"},
                  {"marked.py",
                   "eval(a)  # nosemgrep\neval(b)\n# NOSEM\neval(c)\neval(d)  # nosemgrep: other\n"
                   "eval(e)  # nosemgrep: other, rules.py-eval\neval(nosemantics)\n"},
                  {"quotes.py", "eval('" + testing::made_up_token() + "')\nlogin('hunter2')\n"},
                  {"twins.py", "run(x)\nrun(y)\n"},
                  {"broken.py", "eval(x)\ndef (:\n  ) ( $\n"}}));

  const Finding& plain = results[0].findings.at(0);
  CHECK(plain == Finding{.scanner = "semgrep",
                         .rule = "py-eval",
                         .cwe = "CWE-95",
                         .severity = Severity::high,
                         .low_confidence = true,
                         .path = "a.py",
                         .line = 2,
                         .end_line = 2,
                         .message = "eval of x",
                         .fix_hint = "Parse it.",
                         .fingerprint = fingerprint_of("eval(x)")});
  CHECK(results[1].findings.at(0).fingerprint == plain.fingerprint);
  std::string marks;
  for (const Finding& finding : results[2].findings) marks += finding.suppressed ? 'y' : 'n';
  CHECK(marks == "ynynyn");
  CHECK_FALSE(contains(results[3].findings.at(0).message, testing::made_up_token()));
  CHECK(results[3].findings.at(1).message == "Password $X");
  CHECK(outline(results[4]) == "complete sure:1 vague:2");
  CHECK(results[5].token == "semgrep_syntax");
  CHECK(results[5].coverage == scan::Coverage::partial);
  CHECK(calls() == 1);
}

TEST_CASE_METHOD(ScanFixture, "a rule's paths hold for every version of a file in one batch") {
  use("semgrep");
  use_rules(R"(rules:
  - {id: in-src, languages: [python], severity: ERROR, message: m, pattern: eval($X),
     paths: {include: [/src], exclude: [/src/old/*.py]}})");
  const auto results = scan(scanner("semgrep"), blobs({{"src/a.py", eval_call},
                                                       {"src/a.py", "eval(y)\n"},
                                                       {"lib/src/a.py", eval_call},
                                                       {"src/old/a.py", eval_call},
                                                       {"src/old/a.py", "eval(y)\n"}}));
  CHECK(outline(results[0]) == "complete in-src:2");
  CHECK(outline(results[1]) == "complete in-src:1");
  for (const std::size_t index : {2, 3, 4}) {
    CHECK(outline(results[index]) == "skipped no_rule_applies");
  }
}

TEST_CASE_METHOD(ScanFixture, "a rule's paths hold for a file that is given another ending") {
  use("semgrep");
  use_rules(R"(rules:
  - {id: in-tool, languages: [generic], severity: ERROR, message: m, pattern: eval,
     paths: {include: [/bin/tool]}}
  - {id: js, languages: [js], severity: ERROR, message: m, pattern: eval($X),
     paths: {exclude: ['*.min.js']}})");
  const auto results = scan(
      scanner("semgrep"),
      blobs({{"bin/tool", "#!/bin/sh\neval x\n"}, {"a.min.js", eval_call}, {"a.mts", eval_call}}));
  CHECK(outline(results[0]) == "complete in-tool:2");
  CHECK(outline(results[1]) == "skipped no_rule_applies");
  CHECK(outline(results[2]) == "complete js:2");
}

TEST_CASE_METHOD(ScanFixture, "what semgrep cannot scan is never clean") {
  use("semgrep");
  const auto file = blobs({{"a.py", eval_call}});
  const std::string head = "rules:\n  - {id: r, languages: [python], severity: ERROR, message: m, ";

  SECTION("a rule for a newer engine") {
    use_rules(head + "pattern: eval($X), min-version: 99.0.0}");
    const auto result = scan(scanner("semgrep"), file).at(0);
    CHECK(outline(result) == "partial semgrep_rule_not_run");
    CHECK(contains(result.detail, "the rule r "));
  }
  SECTION("a bad pattern") {
    use_rules(head + "pattern: 'eval(((' }");
    CHECK(outline(scan(scanner("semgrep"), file).at(0)) == "failed semgrep_bad_rules");
  }
  SECTION("rules that gated refuses") {
    for (const std::string& rules : {head + "mode: join}", head + "]", std::string("a: b")}) {
      use_rules(rules);
      const auto result = scan(scanner("semgrep"), file).at(0);
      CHECK(outline(result) == "failed semgrep_bad_rules");
      CHECK(contains(result.detail, "rules.yaml"));
    }
    CHECK(calls() == 0);
  }
  SECTION("too many matches, and source past the cap") {
    use_rules(eval_rules);
    const std::string huge(11 << 20, '\n');
    const auto results =
        scan(scanner("semgrep"),
             blobs({{"many.py", replace_all(std::string(10'100, 'x'), "x", "eval(y)\n")},
                    {"huge.py", huge},
                    {"huge", "#!/usr/bin/python\n" + huge},
                    {"data", huge},
                    {"film.ts", std::string("G@\0\xFF", 4) + huge}}));
    CHECK(outline(results[0]) == "failed semgrep_too_many_matches");
    CHECK(outline(results[1]) == "failed semgrep_too_large");
    CHECK(outline(results[2]) == "failed semgrep_too_large");
    CHECK(outline(results[3]) == "skipped no_rule_applies");
    CHECK(outline(results[4]) == "skipped binary");
  }
}

TEST_CASE_METHOD(ScanFixture, "a report is believed only as far as it shows a whole scan") {
  use_rules(eval_rules);
  const std::string canary = R"({"check_id":"gated-canary","path":"gated-canary.txt"})";
  const auto judge = [&](const std::string& results, const std::string& rest, int code = 0) {
    add_tool("semgrep", "echo >>\"$HOME/calls\"; echo '{\"results\":[" + results + "]," + rest +
                            "}'; exit " + std::to_string(code));
    fs::remove(root() / "calls");
    return outline(scan(scanner("semgrep"), blobs({{"a.py", "1"}, {"b.py", "2"}})).at(0));
  };
  const std::string scanned = R"("paths":{"scanned":["a.py","b.py"]},)";
  const auto error = [&](const std::string& fields) {
    return scanned + R"("errors":[{)" + fields + "}]";
  };

  CHECK(judge(canary, scanned + R"("errors":[])") == "complete");
  CHECK(judge(canary, scanned + R"("errors":[])", 2) == "failed semgrep_crashed");
  CHECK(judge("", scanned + R"("errors":[])") == "failed semgrep_bad_output");
  CHECK(judge(canary, R"("errors":[])") == "failed semgrep_skipped_file");
  CHECK(judge(canary, error(R"("type":"Fatal error")")) == "failed semgrep_crashed");
  CHECK(judge(canary, error(R"("type":"New kind","path":"a.py")")) == "failed semgrep_crashed");
  CHECK(judge(canary, error(R"("type":"Out of memory","path":"b.py")")) == "complete");
  CHECK(judge(canary, scanned + R"("errors":[],"skipped_rules":[{"rule_id":"r"}])") ==
        "failed semgrep_bad_rules");
  CHECK(judge(canary, error(R"("type":"Timeout","path":"a.py")")) == "failed semgrep_timeout");
  CHECK(calls() == 2);
  CHECK(judge(canary, scanned + R"("errors":[],"time":{"fixpoint_timeouts":)" +
                          R"([{"location":{"path":"a.py"}}]})") ==
        "partial semgrep_analysis_cut_short");
  CHECK(calls() == 2);
}

TEST_CASE_METHOD(ScanFixture, "a semgrep without the native front end is run through the other") {
  use("semgrep",
      R"(case "$*" in *--experimental*) echo "no option --experimental" >&2; exit 2; esac)");
  use_rules(eval_rules);
  CHECK(outline(scan(scanner("semgrep"), blobs({{"a.py", eval_call}})).at(0)) ==
        "complete py-eval:2");
  CHECK(calls() == 2);
}

TEST_CASE_METHOD(ScanFixture, "the caller's variables cannot alter a scan") {
  use("semgrep", "env >\"$HOME/env\"");
  use_rules(eval_rules);
  environment().set("SEMGREP_BASELINE_COMMIT", "HEAD");
  environment().set("GIT_DIR", "/nowhere");
  environment().set("OWN_SETTING", "kept");
  CHECK(outline(scan(scanner("semgrep"), blobs({{"a.py", eval_call}})).at(0)) ==
        "complete py-eval:2");
  CHECK(sh("grep -E '^(SEMGREP_BASE|GIT_DIR|OWN_)' env") == "OWN_SETTING=kept");
}

// Native front end, JSON rules split by language, and parallel batches, against none of these.
TEST_CASE_METHOD(ScanFixture, "the shortcuts find exactly what plain semgrep finds") {
  use("semgrep");
  write_file(root() / "rules.json", to_json(json::object{{"rules", scanners::bundled_rules()}}));
  std::vector<std::pair<std::string, std::string>> files;
  for (const auto& entry : fs::recursive_directory_iterator(GATED_SOURCE_DIR "/config/rules")) {
    if (!is_one_of(entry.path().extension().string(), {".py", ".js", ".ts", ".go", ".java"}))
      continue;
    // The padding makes the files worth more than one batch.
    files.emplace_back(entry.path().filename().string(),
                       read_file(entry.path()).value() + std::string(10'000, '\n'));
    write_file(root() / "plain" / files.back().first, files.back().second);
  }
  const Finished plain =
      run({.argv = {real_tool("semgrep").string(), "scan", "--config", "../rules.json", "--json",
                    "--metrics=off", "--disable-version-check", "--no-rewrite-rule-ids", "."},
           .cwd = root() / "plain",
           .env = environment(),
           .timeout = std::chrono::minutes(10)});
  REQUIRE(plain.ok());

  // The worst severity at each place for each CWE, since only that one is reported.
  using Worst = std::map<std::string, Severity>;
  const auto note = [](Worst& worst, const std::string& place, Severity severity) {
    worst[place] = std::max(worst[place], severity);
  };
  Worst wanted;
  const json::value report = parse_json(plain.out).value();
  for (const json::value& match : array_at(report, "results")) {
    note(wanted,
         text_at(match, "path") + ":" + std::to_string(integer_at(match, "start.line")) + " " +
             text_at(match, "extra.metadata.cwe"),
         parse_severity(text_at(match, "extra.severity")).value());
  }
  REQUIRE(wanted.size() > 100);

  std::map<std::string, std::vector<git::Object>> by_language;
  for (const git::Object& object : blobs(files)) {
    by_language[fs::path(object.path).extension().string()].push_back(object);
  }
  Worst found;
  for (const auto& entry : by_language) {
    for (const auto& result : scan(scanner("semgrep"), entry.second)) {
      for (const Finding& finding : result.findings) {
        note(found, finding.path + ":" + std::to_string(finding.line) + " " + finding.cwe,
             finding.severity);
      }
    }
  }
  CHECK(found == wanted);
}
