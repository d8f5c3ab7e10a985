#include "secrets/redact.hpp"

#include "secrets/samples.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"

namespace gated::samples {
namespace {

std::string masked(std::string text, std::string_view path = "") {
  const std::vector<SecretSpan> spans = find_leaks(text, path);
  for (auto span = spans.rbegin(); span != spans.rend(); ++span) {
    text.replace(span->begin, span->end - span->begin, "PW");
  }
  return text;
}

TEST_CASE("headers, URL passwords and random assignments are masked, and nothing around them") {
  for (const std::string text : {
           "Authorization: Bearer PW\nAccept: */*",
           "authorization:\n  Bearer\n  PW\nnext",
           "Authorization: PW",
           "{\"Authorization\": \"token PW\"}",
           "curl -H 'X-Api-Key: PW' https://acme.io",
           "curl -u ann:PW https://acme.io",
           "Cookie: theme=dark; sid=PW; lang=en",
           "sent bearer PW twice",
           "fatal: https://ann:PW@localhost/a.git",
           "GET /a?access_token=PW&page=2",
           "api_key = \"PW\"",
           "const clientSecret: string = 'PW';",
           "{\\\"password\\\":\\\"PW\\\"}",
           "  secret: PW",
           "tool --token PW --verbose",
           "client.setApiKey(\"PW\")",
           "     3\tSTRIPE_SECRET=PW",
       }) {
    for (const char* shape : {"<A32>", "<X40>", "<A20>_<A20>"}) {
      const std::string secret = replace_all(text, "PW", made_up(shape));
      CAPTURE(secret);
      CHECK(masked(secret) == text);
      CHECK(redact(secret) == replace_all(text, "PW", "[REDACTED]"));
    }
  }
}

TEST_CASE("a line of settings in a tool's output loses its value, even a weak one") {
  for (const std::string text :
       {"HOME=/home/a\nDB_PASSWORD=PW\nSHLVL=1", "export API_SECRET=\"PW\"", ".env:4:DB_PASS=PW",
        "+MYSQL_PASSWD=PW", "  2\u2192ADMIN_PASSWORD=PW"}) {
    for (const char* password : {"correcthorsebattery", "p4$s;w&r)d,x", "supersecret123"}) {
      CHECK(masked(replace_all(text, "PW", password)) == text);
    }
  }
  CHECK(masked("PASSWORD=correct horse battery # old\n", ".env") == "PASSWORD=PW # old\n");
  CHECK(masked(made_up("<B70>\n<B70>\n"), "/home/a/.ssh/id_rsa") == "PW\nPW\n");
}

TEST_CASE("a random value with signs in it is masked whole") {
  CHECK(masked(made_up("  secret: <A6>&<A6>!<A6>\n")) == "  secret: PW\n");
  CHECK(masked(made_up("api_key = '<A6>#<A6>*<A6>'")) == "api_key = 'PW'");
}

TEST_CASE("a model reads ordinary code, hashes and ids unmasked") {
  for (const char* shape : {
           "password = request.form[\"password\"]",
           "connect(user=user, password=db_password2)",
           "    password=password,",
           "token=get_token()",
           "def sign(key: Key, private_key: ed25519.Ed25519PrivateKey):",
           "const password = npmrc.get(regUrl2);",
           "--- PASS: TestHTTP2PSKv13 (0.01s)",
           "    U_UNEXPECTED_TOKEN=0x10100,",
           "PWD=/tmp/<A12>",
           "SECRET_KEY=settings.SECRET_KEY,",
           "SECRET_KEY = os.environ[\"SECRET_KEY\"]",
           "export API_TOKEN=$(cat token.txt)",
           "DB_PASSWORD=${DB_PASSWORD:-postgres}",
           "token: ${{ secrets.GITHUB_TOKEN }}",
           "const token = this.tokenizer.nextToken2(input);",
           "privateKey := x509.ParsePKCS1PrivateKey(der)",
           "headers = {\"Authorization\": f\"Bearer {token}\"}",
           "Authorization: Bearer YOUR_ACCESS_TOKEN",
           "PASSWORD_LABEL = \"Enter your password\"",
           "ACCESS_TOKEN = \"access_token\"",
           "cache_key = \"<X64>\"",
           "key: <X8>-<X4>-<X4>-<X4>-<X12>",
           "next_page_token: \"<A40>\"",
           "public_key = \"<B44>\"",
           "token_id = \"<A24>\"",
           "postgres://user:password@localhost/db",
           "docker run -u 1000:1000 image",
       }) {
    CHECK(masked(made_up(shape)) == made_up(shape));
  }
}

TEST_CASE("redaction errs towards masking") {
  const std::string token = github_token();
  CHECK(redact("keys/" + token + ".txt") == "keys/[REDACTED].txt");
  CHECK(redact(made_up("idAKIA<U16>")) == "id[REDACTED]");
  CHECK(redact(token + github_token(2)) == "[REDACTED]");
  CHECK(redact("saw " + token.substr(0, 20) + "...") == "saw [REDACTED]...");
  CHECK(redact("https://ann:secret@acme.io") == "https://ann:[REDACTED]@acme.io");
  CHECK(redact(made_up("https://<X40>@acme.io")) == "https://[REDACTED]@acme.io");
  CHECK(redact("password=hunter") == "password=[REDACTED]");
  CHECK(redact("Authorization: Basic YTpi") == "Authorization: Basic [REDACTED]");
  CHECK(redact(widened(code_points(token), 2, true)) == std::string(1, '\0') + "[REDACTED]");
}

TEST_CASE("a key is redacted whole or cut at either end, and its line breaks stay") {
  const std::string key = armored("EC PRIVATE KEY");
  CHECK(redact("a\n" + key + "b") == "a\n[REDACTED]\n\n\n\n\n\nb");
  CHECK(redact(key.substr(0, 50)) == "[REDACTED]\n");
  CHECK(redact(key.substr(0, 100)) == "[REDACTED]\n\n");
  CHECK(redact("a: " + key.substr(50)) == "a: [REDACTED]\n\n\n\n\n");
}

TEST_CASE("messages pass redaction unchanged") {
  for (const char* shape : {"", "semgrep_timeout: no answer in 300 s", "unknown key: block_severty",
                            "src/token.py:12: password: required", "authorization: missing header",
                            "commit <X40> of https://acme.io:8443/a.git", "password=[REDACTED]",
                            "Bearer tokens expire", "unexpected token: identifier"}) {
    CHECK(redact(made_up(shape)) == made_up(shape));
  }
}

TEST_CASE("detail is redacted before it is collapsed and cut") {
  const std::string padding(230, '.');
  CHECK(safe_detail(padding + github_token()) == padding + "[REDACTED]");
  CHECK(safe_detail(made_up("Authorization: Bearer\n<A30>\n\x1b"
                            "denied")) == "Authorization: Bearer [REDACTED] denied");
  CHECK(safe_detail("a\u00E9", 2) == "a");
}

}  // namespace
}  // namespace gated::samples
