#include <array>
#include <set>

#include "scan/scan_fixture.hpp"
#include "secrets/samples.hpp"
#include "secrets/scanner.hpp"

using namespace gated;
using testing::made_up_token;
using testing::outline;
using testing::ScanFixture;

TEST_CASE_METHOD(ScanFixture, "gitleaks scans each file that it would pass over by itself") {
  if (skips_without("gitleaks")) return;
  use("gitleaks");
  const std::string leak = "\nt " + made_up_token() + "\n";
  std::vector<std::pair<std::string, std::string>> files;
  for (const char* path : {"a.txt", "app.browser.js", "x.target", "login.bru", "package-lock.json",
                           "node_modules/a.js", "a.svg", "a.bin", "venv/lib/a.py", "gitleaks.toml",
                           ".gitleaksignore", ".gitleaks.toml", "../up", ""}) {
    files.emplace_back(path, leak);
  }
  for (const char* magic : {"MZ", "CWS", "BZh", "%!PS", "%PDF"})
    files.emplace_back("m", magic + leak);
  files.emplace_back("wide", testing::as_utf16(leak, "\xFF\xFE", false));
  files.emplace_back("binary", std::string("\x7F"
                                           "ELF\0\0\xFF",
                                           7) +
                                   leak + '\0');
  files.emplace_back("mixed", "\xFF\xFE" + leak);
  files.emplace_back("tar", std::string(257, 'x') + "ustar" + leak);

  const auto results = scan(scanner("gitleaks"), blobs(files));
  for (std::size_t index = 0; index < files.size(); ++index) {
    INFO(files[index].first << ": " << results[index].detail);
    CHECK(outline(results[index]) == "complete github-pat:2");
  }
  CHECK(results[0].findings.at(0).fingerprint == find_secrets("a.txt", leak).at(0).fingerprint);
  CHECK(calls() == 1);
  CHECK(fs::is_empty(root() / "scratch"));
  CHECK(sh("cat gated.db* | grep -ac " + made_up_token().substr(4) + " || true") == "0");
}

TEST_CASE_METHOD(ScanFixture, "gitleaks sees a secret once, wherever a large file is cut") {
  if (skips_without("gitleaks")) return;
  use("gitleaks");
  const char separator = GENERATE('\n', ' ');
  std::string text;
  std::set<std::string> wanted;
  // So close together that every cut meets one.
  for (int number = 100'000; text.size() < 260'000; ++number) {
    const std::string token = made_up_token().substr(0, 34) + std::to_string(number);
    text += token + separator + std::string(150, '.') + separator;
    const int line = separator == '\n' ? 2 * (number - 100'000) + 1 : 1;
    wanted.insert(std::to_string(line) + " " + fingerprint_of(token));
  }
  const auto result = scan(scanner("gitleaks"), blobs({{"large", text}})).at(0);
  std::set<std::string> found;
  for (const Finding& finding : result.findings) {
    found.insert(std::to_string(finding.line) + " " + finding.fingerprint);
  }
  CHECK(result.findings.size() == wanted.size());
  CHECK((found == wanted));
}

TEST_CASE_METHOD(ScanFixture, "gitleaks's markers, vague rule and name-bound rules are handled") {
  if (skips_without("gitleaks")) return;
  use("gitleaks");
  const auto results =
      scan(scanner("gitleaks"),
           blobs({{"a", made_up_token() + " # gitleaks:allow\n" + made_up_token('b') + "\n"},
                  {"b", "api_key = \"" + made_up_token().substr(5) + "\"\n"},
                  {"key.P12", "data"},
                  {"empty", ""}}));
  CHECK(results[0].findings.at(0).suppressed);
  CHECK_FALSE(results[0].findings.at(1).suppressed);
  CHECK_FALSE(results[0].findings.at(1).low_confidence);
  CHECK(outline(results[1]) == "complete generic-api-key:1");
  CHECK(results[1].findings.at(0).low_confidence);
  CHECK(outline(results[2]) == "complete pkcs12-file:1");
  CHECK(outline(results[3]) == "complete");
}

TEST_CASE_METHOD(ScanFixture, "gitleaks's findings on harmless values are dropped, and no others") {
  if (skips_without("gitleaks")) return;
  use("gitleaks");
  using samples::made_up;
  const std::string key = made_up("AIzaSy<A33>");
  const std::string firebase = "{apiKey: '" + key + "',\nauthDomain: 'a.firebaseapp.com'}\n";
  const std::string header = "eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.";
  const std::string manifest = "kind: Secret\ndata:\n  password: Y2hhbmdlbWU=\n";
  std::string padding;
  while (padding.size() < 95'930) padding += ".........\n";
  const std::vector<std::array<std::string, 3>> cases = {
      {"app.js", firebase, ""},
      {"cut.js", padding + firebase + padding, ""},
      {"server.js", "ai('" + key + "')", "gcp-api-key"},
      {"anon.js", header + made_up("eyJyb2xlIjoiYW5vbiIsImEiOjEyMzR9.<A43>\n"), ""},
      {"user.js", header + made_up("eyJyb2xlIjoidXNlciIsImEiOjEyMzR9.<A43>\n"), "jwt"},
      {"manual.md", made_up("ghp_<A15>EXAMPLE<A14>\n"), ""},
      {"empty.yaml", manifest, ""},
      {"filled.yaml", manifest + made_up("  blob: <A32>\n"), "kubernetes-secret-yaml"},
      {"two.yaml", manifest + "---\n" + manifest + made_up("  blob: <A32>\n"),
       "kubernetes-secret-yaml"},
      {"pull.yaml", manifest + "  creds.json: eyJwdyI6ImtRNyF4" + "UjIjbVo5In0=\n",
       "kubernetes-secret-yaml"},
      {"ping.sh", made_up("curl -H \"X-Api-Key: gAAAAAB<A90>\" https://acme.io\n"),
       "curl-auth-header"},
      {"key", samples::armored("PRIVATE KEY"), "private-key"},
      {"only.txt", made_up("CLOJARS_<L60>\n"), "clojars-api-token"},
  };
  std::vector<std::pair<std::string, std::string>> files;
  files.reserve(cases.size());
  for (const auto& one : cases) files.emplace_back(one[0], one[1]);
  const auto results = scan(scanner("gitleaks"), blobs(files));
  for (std::size_t index = 0; index < cases.size(); ++index) {
    INFO(cases[index][0]);
    CHECK(results[index].coverage == scan::Coverage::complete);
    std::string rules;
    for (const Finding& finding : results[index].findings) {
      if (!finding.low_confidence) rules += finding.rule;
    }
    CHECK(rules == cases[index][2]);
  }
}

TEST_CASE_METHOD(ScanFixture, "a gitleaks that exits with 0 without a whole scan has failed") {
  if (skips_without("gitleaks")) return;
  const auto file = blobs({{"a", "text\n"}});
  const auto after = [&](const std::string& script) {
    use("gitleaks", script);
    return outline(scan(scanner("gitleaks"), file).at(0));
  };
  CHECK(after("rm 0-*") == "failed gitleaks_bad_output");
  CHECK(after("echo 'ERR cannot read' >&2") == "failed gitleaks_crashed");
  CHECK(after("echo '[]'; exit 0") == "failed gitleaks_bad_output");
  CHECK(after("echo nonsense") == "failed gitleaks_bad_output");
  CHECK(after("exit 1") == "failed gitleaks_crashed");
}

TEST_CASE_METHOD(ScanFixture, "a gitleaks without the dir command is run with detect") {
  if (skips_without("gitleaks")) return;
  use("gitleaks", R"(if [ "$1" = dir ]; then echo 'unknown command "dir"' >&2; exit 1; fi)");
  CHECK(outline(scan(scanner("gitleaks"), blobs({{"a", made_up_token()}})).at(0)) ==
        "complete github-pat:1");
}
