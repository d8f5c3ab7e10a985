#include "policy/scanner_settings.hpp"

#include <chrono>
#include <string>
#include <vector>

#include "fixture.hpp"
#include "testing/catch.hpp"

namespace gated::policy {
namespace {

using Texts = std::vector<std::string>;

ScannerTables made_up_tables() {
  return {
      {.name = "acme",
       .program = "acme-cli",
       .selectable = true,
       .bills = true,
       .settings = {{.key = "deep", .initial = false, .needs_trust = "runs code"},
                    {.key = "jobs", .initial = 2, .least = 1, .most = 8, .needs_trust = "bills"},
                    {.key = "timeout", .initial = std::chrono::seconds(30)},
                    {.key = "model", .initial = std::string("small"), .needs_trust = "bills"},
                    {.key = "flags", .initial = Texts{"-q"}, .needs_trust = "runs code"},
                    {.key = "rules", .initial = RuleList()},
                    {.key = "block_low_confidence", .initial = LowConfidenceAlias()}},
       .ignore_file = {".acmeignore"}},
      {.name = "free", .selectable = true},
      {.name = "keys", .ignore_file = {".keysignore", IgnoreFile::Lists::secrets}}};
}

struct AcmeFixture : PolicyFixture {
  PolicyPtr read() {
    return Policies(database, policies.user_file(), made_up_tables())
        .load(location, box.environment());
  }
  template <class T>
  T setting(const std::string& key) {
    return scanner_setting<T>(read()->settings, "acme", key);
  }
};

}  // namespace

TEST_CASE_METHOD(AcmeFixture, "each type of scanner setting has a default and can be set") {
  const bool is_set = GENERATE(false, true);
  if (is_set) {
    configure(
        "[acme]\ndeep = true\njobs = 8\ntimeout = 5\nmodel = 'big'\nflags = '-v'\n"
        "rules = ['p/default']\nblock_low_confidence = true");
  }
  CHECK(read()->error.value_or("").empty());
  CHECK(setting<bool>("deep") == is_set);
  CHECK(setting<int>("jobs") == (is_set ? 8 : 2));
  CHECK(setting<std::chrono::seconds>("timeout").count() == (is_set ? 5 : 30));
  CHECK(setting<std::string>("model") == (is_set ? "big" : "small"));
  CHECK(setting<Texts>("flags") == Texts{is_set ? "-v" : "-q"});
  CHECK(setting<RuleList>("rules").sources.at(0).name == (is_set ? "p/default" : "bundled"));
  CHECK(read()->settings.push.block_low_confidence == is_set);
}

TEST_CASE_METHOD(AcmeFixture, "a mistake in a scanner's setting is named, with what is allowed") {
  const auto [toml, want] = GENERATE(table<std::string, std::string>({
      {"acme.jobs = 0", "from 1 to 8"},
      {"acme.jobs = 9", "from 1 to 8"},
      {"acme.timeout = 0", "acme.timeout"},
      {"acme.deep = 'maybe'", "acme.deep"},
      {"acme.rules = []", "bundled"},
      {"acme.job = 1", "jobs"},
      {"push.scanner = 'keys'", "acme, free"},
  }));
  configure(toml);
  const std::string message = read()->error.value_or("");
  CAPTURE(toml, message);
  CHECK(contains(message, want));
}

TEST_CASE_METHOD(AcmeFixture, "push.scanner takes a scanner's name or its program's") {
  const auto [word, want] = GENERATE(table<std::string, std::string>(
      {{"auto", ""}, {"pipeline", ""}, {"FREE", "free"}, {"acme", "acme"}, {"acme-cli", "acme"}}));
  configure("push.scanner = '" + word + "'");
  CHECK(read()->error.value_or("").empty());
  CHECK(read()->settings.scan.choice == want);
}

TEST_CASE_METHOD(AcmeFixture, "a repository needs trust to ask more of a scanner, and not less") {
  clone();
  configure("push.scanner = 'free'");
  publish(".gated.toml", "acme = {jobs = 1, timeout = 99, model = 'small'}");
  CHECK(read()->withheld.empty());
  CHECK(setting<int>("jobs") == 1);

  publish(".gated.toml",
          "push.scanner = 'auto'\nacme = {jobs = 3, deep = true, model = 'big', flags = []}");
  const bool trusted = GENERATE(false, true);
  if (trusted) trust();
  CHECK(read()->withheld.size() == (trusted ? 0U : 5U));
  CHECK(read()->settings.scan.choice == (trusted ? "" : "free"));
  CHECK(setting<int>("jobs") == (trusted ? 3 : 2));
  CHECK(setting<bool>("deep") == trusted);
  CHECK(setting<std::string>("model") == (trusted ? "big" : "small"));
  CHECK(setting<Texts>("flags").empty() == trusted);
}

TEST_CASE_METHOD(AcmeFixture, "a scanner's ignore file counts once it is published") {
  clone();
  const Finding secret{.kind = Finding::Kind::secret, .path = "a.py", .line = 3};
  write("src/.acmeignore", "*.gen\n");
  write("src/.keysignore", "a.py:rule:3\n");
  CHECK_FALSE(read()->exempts("acme", "src/a.gen"));
  publish("other", "");
  CHECK(read()->exempts("acme", "src/a.gen"));
  CHECK_FALSE(read()->exempts("acme", "a.gen"));
  CHECK_FALSE(read()->exempts("free", "src/a.gen"));
  // A list of secrets counts only at the root.
  CHECK_FALSE(read()->lists_as_ignored(secret, ""));
  publish(".keysignore", "a.py:rule:3\n");
  CHECK(read()->lists_as_ignored(secret, ""));
}

}  // namespace gated::policy
