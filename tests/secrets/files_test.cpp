#include "secrets/samples.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"

namespace gated::samples {
namespace {

// PW stands for the password.
const std::vector<std::pair<std::string, std::string>> credential_files = {
    {".netrc", "machine api.acme.io login deploy password PW\n"},
    {"home/_netrc", "machine api.acme.io\r\n  login deploy\r\n  password \"PW\"\r\n"},
    {".pgpass", "# host:port:database:user:password\ndb.acme.io:5432:*:app:PW\n"},
    {".git-credentials", "https://deploy:PW@git.acme.io\n"},
    {".env", "PORT=3000\nDB_PASSWORD=PW\n"},
    {"web/.env.production", "export SESSION_SECRET='PW' # rotate\r\n"},
    {"prod.env", "\xEF\xBB\xBFSMTP_PASS = PW # rotate\n"},
    {".env.bak", "DATABASE_URL=postgres://app:PW@db:5432/app\n"},
    {".npmrc", "//registry.acme.io/:_authToken=PW\n"},
    {".pypirc", "[pypi]\nusername = deploy\npassword = PW\n"},
    {".docker/config.json", R"({"auths": {"r.acme.io": {"password": "PW", "email": "a@b.c"}}})"},
    {".aws/credentials", "[default]\naws_session_token = PW\n"},
    {".kube/config", "users:\n- name: admin\n  user:\n    token: PW\n"},
    {"etc/my.cnf", "[client]\npassword=PW\n"},
    {"wp-config.php", "<?php\ndefine( 'DB_PASSWORD', 'PW' );\n"},
    {".m2/settings.xml", "<server><id>x</id><password>PW</password></server>\n"},
    {"gradle.properties", "signing.password=PW\n"},
    {"NuGet.Config", R"(<add key="ClearTextPassword" value="PW" />)"},
    {"app.py", "connect(\"mongodb+srv://app:PW@cluster0.acme.net/db\")\n"},
    {"cache.yml", "url: redis://:PW@cache.acme.io:6379\n"},
    {"Db.java", "\"jdbc:postgresql://db.acme.io/app?user=app&password=PW&ssl=true\""},
    {"Db.cs", "\"Server=db;User Id=sa;Password=PW;Encrypt=true\""},
};

TEST_CASE("a real password in a credential file blocks, and only it is masked") {
  for (const auto& [path, content] : credential_files) {
    for (const std::string& password :
         {made_up("<A20>"), made_up("<X32>"), made_up("<L14>"), made_up("<A5>!<A4>*<A3>"),
          std::string("Harbour-Lantern42")}) {
      const std::string text = replace_all(content, "PW", password);
      CAPTURE(path, text);
      const std::vector<Finding> findings = find_secrets(path, text);
      REQUIRE(findings.size() == 1);
      CHECK(findings[0].severity == Severity::high);
      CHECK(findings[0].fingerprint == fingerprint_of(password));
      const std::vector<SecretSpan> spans = find_leaks(text, path);
      REQUIRE(spans.size() == 1);
      CHECK(text.substr(spans[0].begin, spans[0].end - spans[0].begin) == password);
    }
  }
}

TEST_CASE("a placeholder in a credential file stays quiet") {
  for (const auto& [path, content] : credential_files) {
    for (const char* password :
         {"", "changeme", "CHANGE_ME", "your-password-here", "${DB_PASSWORD}", "$DB_PASSWORD",
          "{{vault_pw}}", "xxxxxxxxxxxx", "********", "password", "secret123", "12345678",
          "%DB_PASS%", "[REDACTED]", "postgres", "<password>", "shop_db_password", "changethis",
          "yourStrongPassword9"}) {
      CAPTURE(path, password);
      CHECK(found_in(path, replace_all(content, "PW", password)).empty());
    }
  }
}

TEST_CASE("examples keep their passwords, but not a provider's token") {
  for (const char* path : {".env.example", ".env.sample", ".env.template", ".env.dist",
                           "example.env", "wp-config-sample.php", ".netrc.example"}) {
    CAPTURE(path);
    CHECK(found_in(path, made_up("DB_PASSWORD=<A20>\nURL=mysql://a:<A20>@db.acme.io\n")).empty());
    CHECK(found_in(path, "TOKEN=" + github_token()) == "github-token:1");
    CHECK_FALSE(is_credential_file(path));
  }
}

TEST_CASE("settings that are no secrets stay quiet") {
  const std::string text = made_up(
      "TOKEN_URL=https://id.acme.io/token\nPASSWORD_MIN_LENGTH=12\nMAX_TOKEN=100000\n"
      "SSL_KEY=/etc/ssl/private/server.key\nNEXT_PUBLIC_API_KEY=<A32>\nCLIENT_ID=<X32>\n"
      "AUTH=true\nPASSWORD_HASH=<X64>\nADMIN_PASSWORD=$2b$12$<A53>\nalways-auth=false\n"
      "# The password: ask whoever runs the database\nGOOGLE_CREDENTIALS=service-account.json\n");
  CHECK(found_in(".env", text).empty());
  CHECK(find_leaks(text, ".env").empty());
}

TEST_CASE("a doubtful password is advisory") {
  CHECK(found_in(".env", "DB_PASSWORD=sunshine\n") == "credential-file-password:1?");
  CHECK(found_in("secrets.yml", "existingSecret: db-login-v2") == "credential-file-password:1?");
  CHECK(found_in("tests/.env", "DB_PASSWORD=Harbour42\n") == "credential-file-password:1?");
  CHECK(found_in("README.md", "ftp://ann:Harbour42@ftp.acme.io") == "url-password:1?");
  CHECK(found_in(".netrc", "default login ann password sunshine") == "credential-file-password:1");
}

TEST_CASE("a URL needs a real password") {
  for (const char* url :
       {"postgres://user:pass@localhost/db", "amqp://guest:guest@mq.acme.io",
        "http://username:p@ssword@acme.io", "https://ann:Harbour42@example.com",
        "https://acme.io:8443/a@b", "https://acme.io:8443?mail=ann1984@acme.io",
        "ssh://git@acme.io:22/a", "'http://acme.io:80','ann1984@acme.io'", "https://%s:%s@acme.io",
        "f'mysql://{user}:{password}@db.acme.io'", "docker://node:20@sha256:ab"}) {
    CAPTURE(url);
    CHECK(found_in("app.py", url).empty());
  }
  for (const char* shape : {"mysql://a:<A16>@db.example.com", "mysql://a:<A6>@<A8>@db.acme.io",
                            "mysql://a:k<A9>/<A9>@db.acme.io", "mysql://a:<A6>%40<A8>@10.0.0.8",
                            "mysql:\\/\\/a:<A16>@db.acme.io"}) {
    CAPTURE(shape);
    CHECK(found_in("app.py", made_up(shape)) == "url-password:1");
  }
}

TEST_CASE("a registry's user and password are judged once decoded") {
  const auto config = [](const std::string& pair) { return R"({"auth": ")" + pair + "\"}"; };
  CHECK(found_in(".docker/config.json", config("YW5uOkhh" + std::string("cmJvdXI0Mg=="))) ==
        "credential-file-password:1");
  CHECK(found_in(".docker/config.json", config("dXNlcjpw" + std::string("YXNzd29yZA=="))).empty());
}

TEST_CASE("only a file with no other use is a credential file by name") {
  for (const char* path : {".env", "a/.env.local", "/home/a/.ssh/id_rsa", ".aws/credentials"}) {
    CHECK(is_credential_file(path));
  }
  for (const char* path : {"", "id_rsa.pub", ".npmrc", "gradle.properties", "env", "cert.pem"}) {
    CHECK_FALSE(is_credential_file(path));
  }
  CHECK(found_in("config/master.key", made_up("<X32>\n")) == "credential-file-password:1");
}

}  // namespace
}  // namespace gated::samples
