#include "fixture.hpp"
#include "testing/catch.hpp"

namespace gated::policy {
namespace {

std::string as_utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  }
  return bytes;
}

}  // namespace

TEST_CASE_METHOD(PolicyFixture, "without any file the defaults are in force") {
  CHECK(error().empty());
  CHECK(shown("push.block_severity") == "HIGH from default");
  CHECK(shown("semgrep.timeout") == "300 from default");
  CHECK(scanners::semgrep_rules(load()->settings.scan).sources.at(0).kind ==
        RuleSource::Kind::bundled);
}

TEST_CASE_METHOD(PolicyFixture, "a file is read however an editor saved it") {
  const std::string plain = "[push]\nblock_severity = 'medium'\ntest_command = 'tëst 🧪'\n";
  const std::u16string wide = u"[push]\r\nblock_severity = 'Medium'\r\ntest_command = 'tëst 🧪'";
  for (const std::string& bytes :
       {plain, replace_all(plain, " = ", "\xC2\xA0= "), "\xEF\xBB\xBF" + plain,
        replace_all(plain, "\n", "\r\n"), replace_all(plain, "\n", "\r"),
        as_utf16(u"\uFEFF" + wide, false), as_utf16(u"\uFEFF" + wide, true), as_utf16(wide, false),
        as_utf16(wide, true)}) {
    configure(bytes);
    CHECK(error().empty());
    CHECK(load()->settings.push.block_severity == Severity::medium);
    CHECK(load()->settings.push.test_command == "tëst 🧪");
  }
}

TEST_CASE_METHOD(PolicyFixture, "a mistake is named with its line and the choices") {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"[push]\nblock_severity = 'MED'", ":2: `push.block_severity` must be one of CRITICAL, HIGH"},
      {"[push]\n\nmax_retrys = 1", ":3: unknown key `push.max_retrys`; the choices are allow_on"},
      {"\n[psuh]", ":2: unknown key `psuh`; the choices are antigravity,"},
      {"[push]\nmax_retries = 'three'", ":2: `push.max_retries` must be a whole number from 0"},
      {"[push]\nmax_retries = -1", ":2: `push.max_retries` must be a whole number from 0"},
      {"[push]\nmax_retries = 2.5", "not the decimal 2.5"},
      {"[push]\nallow_on_error = 1", ":2: `push.allow_on_error` must be true or false, not 1"},
      {"[push]\nignore = [1]", ":2: `push.ignore` must be a string or a list of strings"},
      {"[[push]]", ":1: `push` must be a table, written [push]"},
      {"[semgrep]\ntimeout = 0", ":2: `semgrep.timeout` must be a whole number from 1"},
      {"[semgrep]\nrules = []", ":2: `semgrep.rules` is empty"},
      {"[semgrep]\nrules = 'gone.yaml'", ":2: `semgrep.rules` names \"gone.yaml\", where"},
      {"[push]\nscope = new", ":2: not valid TOML"},
      {"\n" + replace_all(std::string(100'000, '.'), ".", "a.") + "a = 1", ":2: nested too deeply"},
  };
  for (const auto& [toml, expected] : cases) {
    configure(toml);
    INFO(error());
    CHECK(error().starts_with(policies.user_file().string()));
    CHECK(contains(error(), expected));
  }
}

TEST_CASE_METHOD(PolicyFixture, "a mistake in one table leaves the others in force") {
  configure("[push]\nscope = 'all'\n[antigravity]\nneutral = 'allow'");
  CHECK_FALSE(error().empty());
  CHECK(load()->settings.antigravity_neutral_allows);
}

TEST_CASE_METHOD(PolicyFixture, "settings that are not a file are an error") {
  fs::create_directory(policies.user_file());
  CHECK(contains(error(), "config.toml is not a readable file"));
}

TEST_CASE_METHOD(PolicyFixture, "variables win over files, and an empty one is unset") {
  configure("[push]\nmax_retries = 5\nscanner = 'semgrep'");
  Environment& variables = box.environment();
  variables.set("SECURITY_GATE_MAX_RETRIES", "");
  variables.set("SECURITY_GATE_STATE_DB", "unused");
  variables.set("SECURITY_GATE_SCANNER", "CM");
  variables.set("SECURITY_GATE_BLOCK_SEVERITY", "warning");
  CHECK(error().empty());
  CHECK(retries() == 5);
  CHECK(load()->settings.scan.choice == "codemender");
  CHECK(load()->settings.push.block_severity == Severity::medium);

  variables.set("SECURITY_GATE_MAX_RETRIES", "0");
  CHECK(shown("push.max_retries") == "0 from SECURITY_GATE_MAX_RETRIES");
  variables.set("SECURITY_GATE_MAX_RETRIES", "three");
  CHECK(error().starts_with("SECURITY_GATE_MAX_RETRIES must be a whole number"));
}

TEST_CASE_METHOD(PolicyFixture, "only the exact word true turns on a switch in a variable") {
  for (const std::string word : {"true", "TRUE", "1", "yes", "false"}) {
    box.environment().set("SECURITY_GATE_ALLOW_ON_ERROR", word);
    box.environment().set("SECURITY_GATE_EVOLVE_CONTEXT", word);
    CHECK(error().empty());
    CHECK(load()->settings.push.allow_on_error == (word == "true"));
    CHECK(load()->settings.push.evolve_context == (word == "true"));
  }
}

TEST_CASE_METHOD(PolicyFixture, "a low-confidence finding is severe only when asked") {
  const Finding doubtful{.severity = Severity::high, .low_confidence = true};
  CHECK_FALSE(load()->is_severe(doubtful));
  for (const std::string table : {"[push]", "[semgrep]"}) {
    configure(table + "\nblock_low_confidence = true");
    CHECK(load()->is_severe(doubtful));
    CHECK_FALSE(load()->is_severe({.severity = Severity::medium}));
    CHECK(shown("push.block_low_confidence").starts_with("true from"));
  }
}

TEST_CASE_METHOD(PolicyFixture, "a user's rules are files, folders and registry names") {
  box.sh(
      "mkdir -p rules/deep; echo a >rules/a.yaml; echo b >rules/deep/b.yml; echo c >c.json;"
      "touch rules/a.test.yaml rules/a.py");
  configure("[semgrep]\nrules = ['Bundled', 'rules', '~/c.json', 'rules/a.yaml', 'p/default']");
  std::vector<std::string> names;
  for (const RuleSource& source : scanners::semgrep_rules(load()->settings.scan).sources) {
    names.push_back(replace_all(source.name, box.root().string(), ""));
  }
  CHECK(join(names, " ") == "bundled /rules/a.yaml /rules/deep/b.yml /c.json p/default");

  for (const char* edit : {"echo x >rules/a.yaml", "echo y >rules/deep/c.yml", "echo z >c.json"}) {
    REQUIRE(loaded() != nullptr);
    box.sh(edit);
    CHECK(loaded() == nullptr);
    load();
  }
  CHECK(scanners::semgrep_rules(load()->settings.scan).sources.at(1).content == "x\n");
}

TEST_CASE_METHOD(PolicyFixture, "callers keep their own policies, up to a bound") {
  const auto caller = [](int number) {
    return Environment({"SECURITY_GATE_MAX_RETRIES=" + std::to_string(number)});
  };
  for (int number = 0; number < 20; ++number) policies.load({}, caller(number));
  for (int number = 0; number < 20; ++number) {
    const PolicyPtr policy = policies.loaded({}, caller(number));
    REQUIRE(policy != nullptr);
    CHECK(policy->settings.push.max_retries == number);
  }
  for (int number = 20; number < 300; ++number) policies.load({}, caller(number));
  CHECK(policies.loaded({}, caller(0)) == nullptr);
}

}  // namespace gated::policy
