#include "secrets/samples.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"

namespace gated::samples {
namespace {

TEST_CASE("a finding says where and what, and holds no part of the secret") {
  const std::string token = github_token();
  const Finding finding = find_secrets("src/a.py", "\n\nkey = '" + token + "'").at(0);
  CHECK(finding.kind == Finding::Kind::secret);
  CHECK(finding.scanner == "secrets");
  CHECK(finding.cwe == "CWE-798");
  CHECK(finding.severity == Severity::critical);
  CHECK(finding.path == "src/a.py");
  CHECK(finding.line == 3);
  CHECK(finding.message == "GitHub token in plain text");
  CHECK_FALSE(finding.fix_hint.empty());
  CHECK(found_in(".env", "GITHUB_TOKEN=" + token) == "github-token:1");
  CHECK(find_secrets("a", "").empty());
}

TEST_CASE("gitleaks:allow covers its own line, however long") {
  const std::string gap(600'000, ' ');
  const std::vector<Finding> findings =
      find_secrets("a", github_token(1) + gap + "# gitleaks:allow\n" + github_token(2) +
                            "\n/* gitleaks:allow */ " + github_token(3));
  REQUIRE(findings.size() == 3);
  CHECK(findings[0].suppressed);
  CHECK_FALSE(findings[1].suppressed);
  CHECK(findings[2].suppressed);
}

TEST_CASE("wide text is read in any order, with or without a mark") {
  const int width = GENERATE(2, 4);
  const bool big_endian = GENERATE(false, true);
  const std::u32string mark = GENERATE(as<std::u32string>(), U"", U"\uFEFF");
  CAPTURE(width, big_endian, mark.size());
  const auto wide = [&](const std::u32string& text) {
    return widened(mark + text, width, big_endian);
  };
  const std::u32string key = code_points(made_up("AKIA<U16>"));

  // U+4E0A has a line feed among its bytes, and U+4E41 a letter.
  CHECK(found_in("a", wide(U"\u4E0A\r\n\u4E41" + key + U"\u4E41")) == "aws-access-key:2");
  CHECK(found_in("a", wide(key)) == "aws-access-key:1");
  CHECK(found_in("a", wide(std::u32string(5000, U'\u4E41') + key + U"\u4E41")) ==
        "aws-access-key:1");
  CHECK(found_in(".env", wide(code_points(made_up("\nDB_PASSWORD=<A9>")) + U"\u00E9xyz\n")) ==
        "credential-file-password:2");
  CHECK(found_in("a", wide(code_points(armored("PRIVATE KEY", "\r\n")))) == "private-key:1");
  CHECK(found_in("a", wide(U"some notes ") + github_token()) == "github-token:1");
  for (const std::size_t padding : {5000, 5001, 5002, 5003}) {
    CHECK(found_in("a", std::string(padding, '\x90') + wide(key)) == "aws-access-key:1");
  }
}

TEST_CASE("a token is found once wherever it lies among windows and chunks") {
  // Tokens follow each other so closely that every border falls in or next to one.
  const std::size_t shift = GENERATE(0, 17);
  std::string text(500'000 + shift, '\n');
  for (unsigned seed = 0; seed < 1800; ++seed) text += github_token(seed) + "\n";
  SecretScanner scanner("big.bin");
  for (std::size_t at = 0; at < text.size(); at += 1021) scanner.feed(text.substr(at, 1021));
  const std::vector<Finding> findings = scanner.finish();
  REQUIRE(findings.size() == 1800);
  int misplaced = 0;
  for (unsigned seed = 0; seed < 1800; ++seed) {
    const bool right = findings[seed].fingerprint == fingerprint_of(github_token(seed)) &&
                       findings[seed].line == static_cast<int>(500'001 + shift + seed);
    misplaced += right ? 0 : 1;
  }
  CHECK(misplaced == 0);
}

TEST_CASE("a key across a window's border is found whole") {
  const std::string key = armored("PRIVATE KEY");
  const std::vector<Finding> findings =
      find_secrets("a", std::string((512 << 10) - 100, ' ') + key + std::string(99'000, ' '));
  REQUIRE(findings.size() == 1);
  CHECK(findings[0].fingerprint == find_secrets("a", key).at(0).fingerprint);
}

TEST_CASE("past 10,000 secrets one finding stands for the rest, and changes with them") {
  std::string text;
  for (int count = 0; count < 10'001; ++count) text += "AKIA" + std::string("Q7ZJ3K9XW2M5RB8N\n");
  const std::vector<Finding> findings = find_secrets("a", text);
  REQUIRE(findings.size() == 10'001);
  CHECK(findings.back().rule == "more-secrets");
  CHECK(findings.back().severity == Severity::high);
  const std::vector<Finding> more = find_secrets("a", text + github_token());
  CHECK(more.size() == 10'001);
  CHECK(more.back().fingerprint != findings.back().fingerprint);
}

TEST_CASE("text that ends anywhere is searched safely") {
  const std::string text = made_up(
      "password: \\\"<A9>\\\" a://b:<A9>@c Authorization: Basic <B8>\nCookie: a=<A16>; "
      "<token><A9></token> --token <A9> machine a password \"<A9>\"\n" +
      armored("PRIVATE KEY", "\\n"));
  for (std::size_t size = 0; size <= text.size(); ++size) {
    for (const char* path : {".env", ".netrc", ".pgpass", "id_rsa"}) {
      std::size_t last = 0;
      for (const SecretSpan& span : find_leaks(text.substr(0, size), path)) {
        REQUIRE((last <= span.begin && span.begin < span.end && span.end <= size));
        last = span.end;
      }
    }
  }
}

}  // namespace
}  // namespace gated::samples
