#include <openssl/evp.h>

#include "secrets/redact.hpp"
#include "secrets/samples.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"

namespace gated::samples {
namespace {

std::string in_base64(std::string_view text) {
  std::string digits(text.size() * 2 + 4, '\0');
  digits.resize(EVP_EncodeBlock(reinterpret_cast<unsigned char*>(digits.data()),
                                reinterpret_cast<const unsigned char*>(text.data()),
                                static_cast<int>(text.size())));
  return digits;
}

std::string web_token(const std::string& claims) {
  const auto part = [](std::string_view text) { return replace_all(in_base64(text), "=", ""); };
  return part(R"({"alg":"HS256"})") + "." + part(claims) + made_up(".<A43>");
}

TEST_CASE("a secret is found behind base64, and is the same secret") {
  const std::string token = github_token();
  for (const std::string& encoded : {in_base64(token), in_base64(in_base64("a: " + token))}) {
    const std::vector<Finding> findings = find_secrets("a.yaml", "value: |\n  " + encoded + "\n");
    REQUIRE(findings.size() == 1);
    CHECK(findings[0].fingerprint == fingerprint_of(token));
    CHECK(findings[0].line == 2);
    CHECK(redact("a " + encoded + " b") == "a [REDACTED] b");
  }
  CHECK(find_secrets("a", in_base64(token + " " + github_token(2))).size() == 2);
  std::string wrapped = in_base64("the token of the release bot follows: " + token);
  CHECK(found_in("a", wrapped.insert(76, "\n  ")) == "github-token:1");
}

TEST_CASE("an encoded password is judged by what it decodes to") {
  for (const char* path : {"k8s/db.yaml", "k8s/secrets.yaml"}) {
    CAPTURE(path);
    CHECK(find_secrets(path, "password: " + in_base64(made_up("<A24>"))).size() == 1);
    CHECK(find_secrets(path, "password: " + in_base64("Harbour-Lantern42")).size() == 1);
    CHECK(found_in(path, "password: " + in_base64("changeme")).empty());
    CHECK(found_in(path, "password: " + in_base64("your-password-here\n")).empty());
  }
  CHECK(found_in("a.sh", "Authorization: Basic " + in_base64(made_up("ann:<A20>"))) ==
        "auth-header:1");
  CHECK(found_in("a.sh", "Authorization: Basic " + in_base64("user:password")).empty());
}

TEST_CASE("terminal codes do not hide a token") {
  const std::string body = github_token().substr(4);
  for (const std::string code : {"\x1b[m\x1b[K", "\x1b[38;5;208m", "\\u001b[0m"}) {
    const std::string text = "one\nGH=" + code + "ghp_" + code + body + code + " two";
    CHECK(find_secrets("a.log", text).at(0).fingerprint == fingerprint_of(github_token()));
    CHECK(redact(text) == "one\nGH=" + code + "[REDACTED]" + code + " two");
  }
}

TEST_CASE("a web token's claims say whether it is a secret") {
  const std::string anon = web_token(R"({"iss":"supabase","role":"anon"})");
  CHECK(found_in(".env", "SUPABASE_TOKEN=" + anon).empty());
  CHECK(find_leaks("token = '" + anon + "'").empty());
  CHECK(found_in("a.js", web_token(R"({"iss":"supabase","role":"service_role"})")) == "jwt:1");
  const std::string plain = web_token(R"({"sub":"4821","iss":"acme"})");
  CHECK(found_in("a.js", plain) == "jwt:1?");
  CHECK(found_in("a.js", "apiToken = '" + plain + "'") == "jwt:1");
  // Its identity does not depend on which rule names it.
  const Finding installation = find_secrets("a.sh", "run ghs_4821337_" + plain).at(0);
  CHECK(installation.rule == "github-token");
  CHECK(installation.fingerprint == fingerprint_of(plain));
}

}  // namespace
}  // namespace gated::samples
