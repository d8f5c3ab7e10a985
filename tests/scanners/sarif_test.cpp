#include "scan/scan_fixture.hpp"
#include "scanners/sarif/output.hpp"
#include "scanners/sarif/snapshot.hpp"
#include "support/text.hpp"

using namespace gated;
using scanners::SarifReport;
using scanners::SarifResult;

namespace {

// Single quotes stand for double ones.
SarifReport sarif_of(const std::string& text) {
  return scanners::parse_sarif_report(replace_all(text, "'", "\""), "/w/tree",
                                      {"app.py", "src/a b.py", "src/é#.py", "c:d.py"});
}

SarifResult sarif_result_of(const std::string& result, const std::string& more = "'x': 0") {
  const SarifReport report = sarif_of("{'runs': [{" + more + ", 'results': [{" + result + "}]}]}");
  REQUIRE(report.results.size() == 1);
  return report.results[0];
}

std::string sarif_rules(const std::string& rule) {
  return "'tool': {'driver': {'rules': [{'id': 'other'}, {'id': 'R', " + rule + "}]}}";
}

}  // namespace

TEST_CASE("what is no whole SARIF report is not a clean one") {
  for (const char* text :
       {"", "All good", "[]", "{}", "null", "{'runs': []}", "{'runs': null}", "{'runs': [1]}",
        "{'runs': [{}]}", "{'runs': [{'results': null}]}", "{'runs': [{'results': [1]}]}",
        "{'runs': [{'results': []}", "{'runs': [{'results': []}, {'results': {}}]}",
        "{'version': '1.0.0', 'runs': [{'results': []}]}",
        "{'runs': [{'results': [], 'externalPropertyFileReferences': {'results': [{}]}}]}"}) {
    INFO(text);
    CHECK(sarif_of(text).state == SarifReport::State::invalid);
    CHECK_FALSE(sarif_of(text).problem.empty());
  }
  for (const char* text : {"{'version': '2.1.0', 'runs': [{'results': []}]}",
                           "{'runs': [{'invocations': [{'executionSuccessful': true}]}]}"}) {
    CHECK(sarif_of(text).state == SarifReport::State::valid);
  }
  const SarifReport failed = sarif_of(
      "{'runs': [{'results': [{}]}, {'results': [], 'invocations': [{'executionSuccessful': false,"
      "'toolExecutionNotifications': [{'level': 'error', 'message': {'text': 'no rules'}}]}]}]}");
  CHECK(failed.state == SarifReport::State::unsuccessful);
  CHECK(failed.problem == "no rules");
}

TEST_CASE("a small SARIF report cannot grow without bound") {
  std::string results = "{'ruleId': 'R'}";
  for (int more = 0; more < 400; ++more) results += ", {'ruleId': 'R'}";
  const std::string rule = "'shortDescription': {'text': '" + std::string(100'000, 'a') + "'}";
  CHECK(sarif_of("{'runs': [{" + sarif_rules(rule) + ", 'results': [" + results + "]}]}").state ==
        SarifReport::State::invalid);
}

TEST_CASE("a SARIF result is placed in the snapshot, or nowhere") {
  const std::string tables =
      "'artifacts': [{'location': {'uri': 'a%20b.py', 'uriBaseId': 'SRC'}}],"
      "'originalUriBaseIds': {'ROOT': {'uri': 'file:///w/tree'}, 'ETC': {'uri': 'file:///etc/'},"
      "'SRC': {'uri': 'src/', 'uriBaseId': 'ROOT'}, 'LOOP': {'uri': 'x/', 'uriBaseId': 'LOOP'}}";
  const std::pair<std::string, std::string> cases[] = {
      {"'uri': 'app.py'", "app.py"},
      {"'uri': '././app.py'", "app.py"},
      {"'uri': '/w/tree/app.py'", "app.py"},
      {"'uri': 'file:///w/tree/src/a%20b.py'", "src/a b.py"},
      {"'uri': 'file://localhost/w/tree/app.py'", "app.py"},
      {"'uri': 'FILE:/w/tree/app.py'", "app.py"},
      {"'uri': 'file://app.py'", "app.py"},
      {"'uri': 'src/%C3%A9%23.py'", "src/é#.py"},
      {"'uri': 'src/é#.py'", "src/é#.py"},
      {R"('uri': 'src\\a b.py')", "src/a b.py"},
      {"'uri': 'c:d.py'", "c:d.py"},
      {"'uri': 'app.py', 'uriBaseId': '%SRCROOT%'", "app.py"},
      {"'uri': 'a b.py', 'uriBaseId': 'SRC'", "src/a b.py"},
      {"'uri': '../app.py', 'uriBaseId': 'SRC'", "app.py"},
      {"'index': 0", "src/a b.py"},
      {"'index': 7", "nowhere"},
      {"'uri': '.'", "nowhere"},
      {"'uri': 'file:///w/tree/'", "nowhere"},
      {"'uri': 3", "nowhere"},
      {"'uri': 'other.py'", "elsewhere"},
      {"'uri': '../app.py'", "elsewhere"},
      {"'uri': '%2e%2e/app.py'", "elsewhere"},
      {"'uri': '/app.py'", "elsewhere"},
      {"'uri': '/w/tree2/app.py'", "elsewhere"},
      {"'uri': 'app.py%00'", "elsewhere"},
      {"'uri': 'file://host/w/tree/app.py'", "elsewhere"},
      {"'uri': 'https://example.com/app.py'", "elsewhere"},
      {"'uri': 'app.py', 'uriBaseId': 'ETC'", "elsewhere"},
      {"'uri': 'app.py', 'uriBaseId': 'LOOP'", "elsewhere"},
  };
  for (const auto& one : cases) {
    INFO(one.first);
    const SarifResult result = sarif_result_of(
        "'locations': [{'physicalLocation': {'artifactLocation': {" + one.first + "}}}]", tables);
    const std::string places[] = {result.path, "nowhere" + result.path, "elsewhere" + result.path};
    CHECK(places[static_cast<int>(result.place)] == one.second);
  }
  CHECK(sarif_result_of("'analysisTarget': {'uri': 'app.py'}").path == "app.py");
  const SarifResult second = sarif_result_of(
      "'locations': [{'physicalLocation': {'artifactLocation': {'uri': '/lib/x.py'}}},"
      "{'physicalLocation': {'artifactLocation': {'uri': 'app.py'},"
      "'region': {'startLine': 4, 'endLine': -2}}}]");
  CHECK(std::tuple(second.path, second.line, second.end_line) == std::tuple("app.py", 4, 4));
}

TEST_CASE("a SARIF result's severity is its rule's score, its level, or its rule's level") {
  const std::string notes = "'defaultConfiguration': {'level': 'note'}";
  const auto scored = [](const std::string& score) {
    return "'properties': {'security-severity': " + score + "}";
  };
  const std::tuple<std::string, std::string, Severity> cases[] = {
      {scored("'9.1'"), "'ruleId': 'R', 'level': 'note'", Severity::critical},
      {scored("7.0"), "'ruleIndex': 1", Severity::high},
      {scored("4"), "'rule': {'id': 'R'}, 'level': 'error'", Severity::medium},
      {scored("'3.9'"), "'ruleId': 'R/part', 'level': 'error'", Severity::low},
      {scored("'9'"), "'ruleId': 'R', 'ruleIndex': 0", Severity::critical},
      {scored("'High'"), "'ruleId': 'R'", Severity::high},
      {scored("'0.0'"), "'ruleId': 'R', 'level': 'error'", Severity::high},
      {scored("'soon'"), "'ruleId': 'R', 'level': 'error'", Severity::high},
      {scored("'9'"), "'ruleId': 'R', 'kind': 'informational'", Severity::low},
      {notes, "'ruleId': 'R', 'level': 'error'", Severity::high},
      {notes, "'ruleId': 'R', 'level': 'warning'", Severity::medium},
      {notes, "'ruleId': 'R'", Severity::low},
      {notes, "'ruleId': 'unlisted', 'ruleIndex': 99", Severity::medium},
      {notes, "'level': 'none'", Severity::low},
  };
  for (const auto& one : cases) {
    INFO(std::get<0>(one) + std::get<1>(one));
    CHECK(sarif_result_of(std::get<1>(one), sarif_rules(std::get<0>(one))).severity ==
          std::get<2>(one));
  }
  const SarifResult extended =
      sarif_result_of("'rule': {'index': 0, 'toolComponent': {'index': 0}}",
                      "'tool': {'extensions': [{'rules': [{'id': 'E', " + scored("'8'") + "}]}]}");
  CHECK(std::pair(extended.rule, extended.severity) == std::pair(std::string("E"), Severity::high));
}

TEST_CASE("a SARIF result's weakness comes from tags or relationships") {
  const std::pair<std::string, std::string> cases[] = {
      {"'properties': {'tags': ['2021', 'external/cwe/cwe-078']}", "CWE-78"},
      {"'properties': {'tags': ['CWE-89: SQL injection']}", "CWE-89"},
      {"'relationships': [{'target': {'id': '22', 'toolComponent': {'name': 'CWE'}}}]", "CWE-22"},
      {"'relationships': [{'target': {'id': '22', 'toolComponent': {'name': 'OWASP'}}}]", ""},
  };
  for (const auto& one : cases)
    CHECK(sarif_result_of("'ruleId': 'R'", sarif_rules(one.first)).cwe == one.second);
  CHECK(sarif_result_of("'taxa': [{'id': 'CWE-79'}]").cwe == "CWE-79");
}

TEST_CASE("a SARIF message is put together as text") {
  const std::string rules = sarif_rules(
      "'messageStrings': {'a.b': {'text': '{1} into {0} {{x}} {2}'}},"
      "'shortDescription': {'text': 'Short'}");
  const std::pair<std::string, std::string> cases[] = {
      {"'text': '${{ x }} {0}'", "${{ x }} {0}"},
      {"'id': 'a.b', 'arguments': ['{1}', 'data']", "data into {1} {x} {2}"},
      {"'markdown': 'marked'", "marked"},
      {"'id': 'unknown'", "Short"},
      {"'text': 'in /w/tree/app.py'", "in app.py"},
  };
  for (const auto& one : cases) {
    CHECK(sarif_result_of("'ruleId': 'R', 'message': {" + one.first + "}", rules).message ==
          one.second);
  }
  const std::string token = testing::made_up_token();
  const Finding finding = scanners::sarif_finding(
      "tool", {.rule = "R\n" + token, .message = "Bad\n\x1b[2J " + token, .fix = token},
      scan::SourceText(""));
  const std::string shown = finding.rule + finding.message + finding.fix_hint;
  CHECK(finding.message.starts_with("tool R "));
  CHECK_FALSE(contains(shown, token));
  CHECK(shown == one_line(shown));
}

TEST_CASE("SARIF results of all runs count, unless they passed") {
  const SarifReport report = sarif_of(
      "{'runs': [{'results': [{'kind': 'pass'}, {'kind': 'fail', 'suppressions': []},"
      "{'suppressions': [{'kind': 'inSource'}]}]},"
      "{'results': [{'kind': 'notApplicable'}, {'baselineState': 'absent'},"
      "{'suppressions': [{'kind': 'external', 'status': 'rejected'}]}]}]}");
  std::vector<bool> suppressed;
  for (const SarifResult& result : report.results) suppressed.push_back(result.suppressed);
  CHECK(suppressed == std::vector{false, true, false});
}

TEST_CASE("a SARIF finding keeps its fingerprint while its first line stays") {
  const auto print = [](const std::string& text, const SarifResult& result) {
    return scanners::sarif_finding("tool", result, scan::SourceText(text)).fingerprint;
  };
  const std::string first = print("run(' #a',\n  b)\n", {.line = 1, .end_line = 2});
  CHECK(print("\n  run(' #a',  # why\r\n  c)\n", {.line = 2, .end_line = 3}) == first);
  CHECK(print("x\nrun(' #a',\n", {.offset = 3}) == first);
  CHECK(print("run(' #b',\n  b)\n", {.line = 1, .end_line = 2}) != first);
  CHECK(print("", {.message = "see line 3"}) == print("", {.line = 9, .message = "see line 14"}));
  CHECK(print("", {.message = "no user"}) != print("", {.message = "no health check"}));
}

TEST_CASE("a marker is muted in any case, and nothing moves") {
  CHECK(scanners::with_markers_muted("a # NoSec\nxskip nosec", {"nosec", "XSKIP"}) ==
        "a # xoSec\nyskip xosec");
}
