#include "secrets/literals.hpp"

#include "secrets/samples.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"

namespace gated::samples {
namespace {

using Places = std::vector<std::pair<std::string, std::string>>;

// PW stands for the value.
const Places password_places = {
    {"compose.yaml", "    environment:\n      POSTGRES_PASSWORD: PW\n"},
    {"compose.yaml", "      - \"MYSQL_ROOT_PASSWORD=PW\"\n"},
    {"compose.yaml", "      DB_PASSWORD: ${DB_PASSWORD:-PW}\n"},
    {"config/app.yml", "password: ${DB_PASSWORD:PW}\n"},
    {"config/app.yml", "password: >-\n  PW\n"},
    {"Dockerfile", "ENV DB_PASSWORD PW\n"},
    {"Makefile", "DB_PASS ?= PW\n"},
    {"redis.conf", "requirepass PW\n"},
    {"k8s/api.yaml", "- name: SMTP_PASSWORD\n  value: \"PW\"\n"},
    {"task.json", R"({"name": "DB_PASSWORD", "value": "PW"})"},
    {".mcp.json", R"({"args": ["--password", "PW"]})"},
    {".github/workflows/deploy.yml", "env:\n  FTP_PASSWORD: 'PW'\n"},
    {"main.tf", "variable \"db_password\" {\n  type = string\n  default = \"PW\"\n}\n"},
    {"Web.config", R"(<add key="SmtpPassword" value="PW" />)"},
    {"hibernate.cfg.xml", R"(<property name="connection.password">PW</property>)"},
    {"Info.plist", "<key>FtpPassword</key>\n<string>PW</string>"},
    {"app.py", "connect(host=host, password='PW')\n"},
    {"app.py", "password = os.getenv(\"DB_PASSWORD\", \"PW\")\n"},
    {"app.py", "db_password: SecretStr = SecretStr(\"PW\")\n"},
    {"app.py", "server.login(sender, \"PW\")\n"},
    {"app.py", "get(url, auth=(\"reports\", \"PW\"))\n"},
    {"app.py", "connect(\"host=db.acme.io user=app password=PW\")\n"},
    {"app.py", "add_argument(\"--password\", type=str, default=\"PW\")\n"},
    {"Mail.java", "props.put(\"mail.password\", \"PW\");\n"},
    {"load.ipynb", R"(    "password = \"PW\"\n",)"},
    {"db.js", "const pass = process.env.DB_PASSWORD || 'PW';\n"},
    {"db.ts", "const adminPassword =\n  \"PW\";\n"},
    {"db.rb", "ENV.fetch(\"DB_PASSWORD\") { \"PW\" }\n"},
    {"db.rs", "const DB_PASSWORD: &str = \"PW\";\n"},
    {"db.go", "sql.Open(\"mysql\", \"app:PW@tcp(db.acme.io:3306)/app\")\n"},
    {"db.php", "new PDO($dsn, 'app', 'PW');\n"},
    {"wifi.h", "#define WIFI_PASSWORD \"PW\"\n"},
    {"src/com/example/Db.java", "DriverManager.getConnection(url, \"app\", \"PW\");\n"},
    {"Cache.cs", "Connect(\"cache.acme.io:6380,password=PW,ssl=True\");\n"},
    {"build.gradle", "storePassword \"PW\"\n"},
    {"users.sql", "CREATE USER app WITH PASSWORD 'PW';\n"},
    {"users.sql", "CREATE USER 'app'@'%' IDENTIFIED BY 'PW';\n"},
    {"sync.ps1", "$password = ConvertTo-SecureString \"PW\" -AsPlainText\n"},
    {"backup.sh", "mysqldump -h db.acme.io \\\n  -u app -p'PW' shop\n"},
    {"backup.sh", "sshpass -p PW scp a b\n"},
    {"backup.sh", "curl -u ann:PW https://acme.io\n"},
    {"backup.sh", "echo 'PW' | docker login -u ci --password-stdin\n"},
};

std::vector<std::string> blocked_in(std::string_view path, std::string_view text) {
  std::vector<std::string> fingerprints;
  for (const Finding& finding : find_secrets(path, text)) {
    if (finding.severity >= Severity::high) fingerprints.push_back(finding.fingerprint);
  }
  return fingerprints;
}

void check_blocked_and_masked(const Places& places, const std::string& value) {
  for (const auto& [path, content] : places) {
    const std::string text = replace_all(content, "PW", value);
    CAPTURE(path, text);
    CHECK(blocked_in(path, text) == std::vector{fingerprint_of(value)});
    const std::vector<SecretSpan> spans = find_leaks(text, path);
    CHECK(std::ranges::any_of(spans, [&](const SecretSpan& span) {
      return contains(text.substr(span.begin, span.end - span.begin), value);
    }));
  }
}

TEST_CASE("a password blocks wherever a name or a place gives it away") {
  for (const char* shape : {"<A22>", "<X32>", "<A7>!<A8>", "Harbour-Lantern42", "Qu4rry#2031"}) {
    check_blocked_and_masked(password_places, made_up(shape));
  }
}

TEST_CASE("a stand-in in such a place is quiet") {
  for (const auto& [path, content] : password_places) {
    for (const char* value :
         {"", "changethis", "changethis123", "$DB_PASSWORD", "${DB_PASSWORD:?not set in 2 files}",
          "Password123!", "errors.login.v2.wrong", "current-password", "Argon2PasswordHasher",
          "local_dev_2031", "Mot de passe", "projects/shop-4821/secrets/db/versions/latest"}) {
      CAPTURE(path, content, value);
      CHECK(found_in(path, replace_all(content, "PW", value)).empty());
    }
  }
}

TEST_CASE("a random token blocks by its name, its header or its call") {
  const Places places = {
      {"client.go", "const clientSecret = \"PW\"\n"},
      {"auth.go", "var jwtKey = []byte(\"PW\")\n"},
      {"settings.py", "GEOCODER_KEY = 'PW'\n"},
      {"auth.js", "jwt.sign({ id: user.id, role }, 'PW', options);\n"},
      {"api.js", "fetch(url, { headers: { Authorization: 'Bearer PW' } });\n"},
      {"api.js", "fetch(`https://api.acme.io/v1?api_key=PW&q=${q}`);\n"},
      {"api.js", "headers.set('Authorization', 'Bearer ' + 'PW');\n"},
      {"ping.sh", "git clone https://PW@github.com/acme/a.git\n"},
      {"ping.sh", "curl -H \"X-Api-Key: PW\" https://api.acme.io\n"},
      {"package.json", R"({"deploy": "ship --token PW"})"},
      {"res/values/strings.xml", R"(<string name="api_secret" translatable="false">PW</string>)"},
  };
  for (const char* shape : {"<A40>", "<X32>", "<X8>-<X4>-<X4>-<X4>-<X12>"}) {
    check_blocked_and_masked(places, made_up(shape));
  }
}

TEST_CASE("the file decides how sure a literal is") {
  const std::string random = made_up("password = \"<A20>\"\n");
  const std::string chosen = "password = \"Harbour" + std::string("-Lantern42\"\n");
  const std::string phrase = "password = \"quiet-harbour" + std::string("-lantern\"\n");
  for (const char* path : {"tests/login.py", "phpunit.xml", "db/testhelpers.go"})
    CHECK(found_in(path, random) == "assigned-secret:1?");
  CHECK(found_in("api.py", "def f():\n    \"\"\"Use:\n    " + random) == "assigned-secret:3?");
  CHECK(found_in("api.py", "def f():\n    \"\"\"Use.\n    \"\"\"\n    " + random) ==
        "assigned-secret:4");
  CHECK(found_in("settings/dev.py", random) == "assigned-secret:1");
  for (const char* path : {"tests/login.py", "settings/dev.py", "config.sample.py", "i18n/de.py"}) {
    CHECK(found_in(path, chosen).empty());
  }
  CHECK(found_in("settings/base.py", phrase).empty());
  CHECK(found_in("settings/production.py", phrase) == "assigned-secret:1");
}

TEST_CASE("a connection to localhost is a sample only in a test or manual") {
  const auto to = [](const std::string& host) {
    return made_up("\"Server=" + host + ";User Id=sa;Password=<A20>;\"");
  };
  CHECK(found_in("fixtures/a.json", to("localhost,1433")) == "connection-password:1?");
  CHECK(found_in("fixtures/a.json", to("db.acme.io")) == "connection-password:1");
  CHECK(found_in("a.json", to("localhost")) == "connection-password:1");
}

TEST_CASE("PWD is a password to ODBC, and a folder elsewhere") {
  CHECK(found_in("a.py", made_up("'SERVER=db.acme.io;UID=app;PWD=<A16>'")) == "assigned-secret:1");
  CHECK(found_in("a.sh", made_up("PWD=<A16>")).empty());
}

TEST_CASE("generated values are told from names") {
  for (const char* name : {"Ed25519PrivateKey", "MLKEM768X25519PublicKey", "AWS4-HMAC-SHA256",
                           "sha256WithRSAEncryption", "urn:ietf:params:oauth:2.0:oob",
                           "^(?=.*[a-z])(?=.*[0-9]).{8,64}$", "x-amz-s3session-token"}) {
    CAPTURE(name);
    CHECK_FALSE(looks_generated(name));
  }
  int missed = 0;
  for (unsigned seed = 0; seed < 500; ++seed) {
    for (const char* shape : {"<A20>", "<X32>", "<L24>", "<B40>"}) {
      missed += looks_generated(made_up(shape, seed)) ? 0 : 1;
    }
  }
  CHECK(missed <= 20);
}

TEST_CASE("digests, encrypted values and keys for browsers do not block") {
  const Places files = {
      {"chart.yaml", "checksum/secret: <X64>\n"},
      {"secrets.yaml", "encryptedData:\n  password: AgB<B700>==\n"},
      {"appsettings.json",
       R"js({"Password": "@Microsoft.KeyVault(VaultName=a;SecretName=db-v2)"})js"},
      {".env", "URL=postgres://shop:${DB_PASSWORD:?required}@db/shop\n"},
      {".env", "DB_PASSWORD=arn:aws:secretsmanager:eu-west-1:<D12>:secret:prod/db-<A6>\n"},
      {".env", "VITE_FIREBASE_API_KEY=AIza<W35>\n"},
      {"app.ts", "init({\n  apiKey: \"AIza<W35>\",\n  authDomain: \"a.firebaseapp.com\"\n})"},
      {"site.js", "search: { apiKey: '<X32>', indexName: 'manual' }"},
      {"k8s/prod/db.yaml", "- secretKey: orders-connection-url-2031\n"},
      {"pool.js", "const token = \"0x<X40>\";"},
      {"ios/Podfile.lock", "  FirebaseAuth: <X40>\n  KeychainToken: <X40>\n"},
      {"pins.yaml", "google-auth: <X40>\n"},
      {"queries.json", R"({"ResetPassword":"<X64>"})"},
      {"CHANGELOG", "* fix password <X40>\n"},
      {"geo.c", "// Countries are identified by ISO3166-alpha2 codes\n"},
      {"values.yaml", "existingSecret: pg15-auth-k8s-v2\nimagePullSecret: regcred-7h2k9m4t8b\n"},
      {"draw.cs", "renderPass = \"Bloom16Bit\"; WRONG_PASSWORD = \"auth-error-1001\";"},
      {"icons.ts", R"(a = { password: "Key24Regular" }; b = { password: "LockClosed20" };)"},
      {"page.py", "PASSWORD = \"input#password1\"\nTXT_PASSWORD = \"ctl00_Main_txtPwd\"\n"},
      {"form.cs", R"(ChangePassword = "Btn_01_Change"; bloomPass = "Gauss13Tap";)"},
      {"seed.py", "DUMMY_ACCOUNT_PASSWORD = \"Harbour<D4>\"\n"},
      {"icons.ts",
       R"(a = { password: "Fingerprint20Filled" }; b = { password: "input_field_01" };)"},
      {"routes.kt", R"(login(req, "redirect_v2024"))"},
      {"nginx.conf", "fastcgi_pass php74-fpm-upstream;\n"},
      {"parse.py", "VER_PAT = \"v1.2.3-rc1+b42.x86_64\"\n"},
      {".env", "DATE_PAT=yyyy-MM-dd+HH24\n"},
      {"index.html", R"(<script defer data-cf-beacon='{"spa": true, "token": "<X32>"}'>)"},
      {"index.html", R"(<script src="//a.io/beacon.min.js?token=<X32>">)"},
      {"coins.ts",
       "export const USDC_TOKEN = \"7kXq2RvB9mZt4Hc8WnD3"
       "pYs6LgF5aJe1TuK9xNb2QwEr\";"},
      {"rum.ts", R"(init({clientToken: "pub<X32>"}))"},
      {"application.yml", "clientToken: <X8>-<X4>-<X4>-<X4>-<X12>\n"},
      {".env", "DB_PASSWORD=gAAAAA<W94>\nBOT_TOKEN=gAAAAA<W94>\n"},
      {"setup.rb", "user.hashed_password = \"<X40>\"\nfakePass = \"<A20>\"\n"},
      {"compose.yaml", "command: --admin-password $$2y$$05$$<A53>\n"},
      {"bin/release", "#!/usr/bin/env python3\nsend({\"SIGNING_KEY\": sealed_signing_key, })\n"},
      {"users.xml", R"(<column name="password" value="{SHA-256}<X64>"/>)"},
      {"tasks.yml", "api_key: <X8>-<X4>-<X4>-<X4>-2B2B2B2B2B2B\n"},
      {"login.feature", "Given a user with the password \"harbour<D4>\"\n"},
      {"secrets.ejson", R"({"smtp_password": "EJ[1:<B43>=:<B32>:<B48>]"})"},
      {"styles.js", R"({"password":"_password_1x9kq_12"})"},
      {"Dockerfile", "ENV GPG_KEY <X40>\n"},
      {"run.sh", "docker run -p 5432:5432 db && mysql -h db -P 3306 -p shop_2031_eu\n"},
  };
  for (const auto& [path, shape] : files) {
    CAPTURE(path, shape);
    CHECK(found_in(path, made_up(shape)).empty());
  }
  CHECK(found_in("app.ts", made_up("init({authDomain: 'a'});\nai({apiKey: 'AIza<W35>'})")) ==
        "google-api-key:2");
}

TEST_CASE("a word that is harmless elsewhere excuses no secret") {
  const Places files = {
      {".env", "FIREBASE_GEMINI_API_KEY=AIza<W35>\n"},
      {".env", "CURSOR_TOKEN=<A32>\n"},
      {".env", "FORWARD_AUTH=<A32>\n"},
      {".env", "RESUME_APIKEY=<A32>\n"},
      {"application.yml", "clientToken: <A32>\n"},
      {"login.json", R"({"ClientToken":"<A24>"})"},
      {".env", "SESSION_TOKEN=gAAAAA<W177>\n"},
      {"cloud.py", "auth_token = \"gAAAAA<W177>\"\n"},
      {"ping.sh", "curl -H 'Authorization: Bearer gAAAAA<W177>' https://acme.io\n"},
      {"README", "psql postgres://app:Autumn<D4>x@db.acme.io/shop\n"},
      {"ping.sh", "curl -H 'X-Api-Key: gAAAAA<W94>' https://acme.io\n"},
      {"db.py", "COMPUTE_DB_PASS = \"<A32>\"\n"},
      {"db.py", "UWSGI_DB_PASS = \"<A32>\"\n"},
      {"db.py", "DUMMY_ACCOUNT_PASSWORD = \"<A32>\"\n"},
      {"db.py", "DB_PASSWORD = \"Black_Label<D4>\"\n"},
      {"db.py", "DB_PASSWORD = \"Regular_Joe<D2>\"\n"},
      {"db.py", "DB_PASSWORD = \"Golden-Eye-64<L1>\"\n"},
      {"db.py", "DB_PASSWORD = \"Shield_Lock_19<D2>\"\n"},
      {"sync.py", "TABLEAU_PAT = \"<A10>+<A11>==:<A10>/<A10>\"\n"},
      {"sync.py", "DEVOPS_PAT = \"<L52>\"\n"},
      {"coins.ts", "USDC_TOKEN = \"0<A43>\""},
      {"index.html", R"(<script data-cf-beacon='{}'></script><script>a({token: "<X32>"}))"},
      {"db.py", "password = \"Button#<D4>Moon\"\n"},
      {"db.py",
       "password = \"Harbour24"
       "Lantern\"\n"},
      {"bin/release", "#!/usr/bin/env python3\nSIGNING_KEY = \"<A32>\"\n"},
      {"bin/release", "#!/bin/sh\nDB_PASSWORD=Harbour<D4>\n"},
      {"compose.yaml", "DB_PASSWORD: $$<A20>\n"},
      {"values.yaml", "clientSecret: <A32>\n"},
      {"ops/snapshots.sh", "psql postgres://app:Autumn<D4>x@db.acme.io/shop\n"},
  };
  for (const auto& [path, shape] : files) {
    CAPTURE(path, shape);
    CHECK(blocked_in(path, made_up(shape)).size() == 1);
    CHECK(find_leaks(made_up(shape), path).size() == 1);
  }
  for (const char* output : {R"({"ClientToken":"<A24>"})", "X-Subject-Token: gAAAAA<W177>"})
    CHECK(find_leaks(made_up(output)).size() == 1);
}

TEST_CASE("a password is found after any number of false starts") {
  const Places commands = {
      {"mysql ", "; redis-cli -a PW"},    {"mysql ", "-pPW"},
      {"ldapadd ", "mysql -pPW"},         {"@tcp(", " app:PW@tcp(db)"},
      {"@tcp(", "oracle:thin:app/PW@db"}, {"chpasswd ", "echo app:PW | chpasswd"}};
  const std::string password = made_up("<A20>");
  for (const auto& [start, command] : commands) {
    for (std::string text = start; text.size() < 4500; text += start) {
      CAPTURE(command, text.size());
      REQUIRE(blocked_in("run.sh", text + replace_all(command, "PW", password)) ==
              std::vector{fingerprint_of(password)});
    }
  }
}

TEST_CASE("cursors, request ids and required variables are not masked") {
  for (const char* shape :
       {R"({"paginationToken": "<A32>", "ClientRequestToken": "<A32>"})", "--starting-token <A40>",
        "nextForwardToken: <A40>", "--- PASS: TestHTTP2H2CUpgrade (0.00s)",
        R"({"NextToken": "eyJ0b2tlbiI6IlE3eFAya1Y5bVo0dEw4d1IzbkI2eUM1ZCJ9"})",
        "resume_token=<A32>", R"({"ClientToken": "<X8>-<X4>-<X4>-<X4>-<X12>"})",
        "POSTGRES_PASSWORD=changethis", "- SECRET_KEY=${SECRET_KEY:?required_in_production}",
        "DB_PASSWORD=${DB_PASSWORD:+is set}"}) {
    CAPTURE(shape);
    CHECK(find_leaks(made_up(shape)).empty());
    CHECK(find_leaks(made_up(shape), ".env").empty());
  }
  CHECK(find_leaks(made_up("FACEBOOK_PAGE_ACCESS_TOKEN=<A40>")).size() == 1);
}

TEST_CASE("a signed address blocks until it has expired") {
  const std::string address =
      made_up("https://a.blob.core.windows.net/b?sv=2024-11-04&sig=<A43>%3D&se=");
  CHECK(found_in("a.py", address + "2999-01-01") == "azure-signed-url:1");
  CHECK(found_in("a.py", address + "2001-01-01") == "azure-signed-url:1?");
}

}  // namespace
}  // namespace gated::samples
