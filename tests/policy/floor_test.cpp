#include <fmt/format.h>

#include "fixture.hpp"
#include "support/json.hpp"
#include "testing/catch.hpp"

namespace gated::policy {
namespace {

struct FloorFixture : PolicyFixture {
  fs::path system_file() const { return box.root() / "etc/policy.toml"; }
  void set_floor(std::string_view toml) const { write_file(system_file(), toml); }
  void add_floor(std::string_view toml) {
    write_file(box.root() / "team.toml", toml);
    box.environment().set("GATED_ORG_POLICY", (box.root() / "team.toml").string());
  }

  // The keys, in order.
  std::string overruled() {
    const PolicyPtr policy = load();
    REQUIRE(policy->error.value_or("").empty());
    std::vector<std::string> keys;
    for (const Overruled& one : policy->overruled) keys.push_back(one.asked.key);
    return join(keys, " ");
  }

  // Every setting as `gatectl config` has it, less the sources.
  std::string values() {
    const PolicyPtr policy = load();
    std::string all;
    for (const Value& value : policy->values) {
      all += value.key + "=" + value.text;
      for (const Value& item : value.items) all += "," + item.text;
      all += "\n";
    }
    return all;
  }

  std::string rule_names() {
    const PolicyPtr policy = load();
    std::vector<std::string> names;
    for (const RuleSource& source : scanners::semgrep_rules(policy->settings.scan).sources)
      names.push_back(fs::path(source.name).filename());
    return join(names, " ");
  }
};

struct Ordering {
  std::string key;
  std::string floor;
  std::string looser;
  std::string tighter;  // if there is such a value
};

const std::vector<Ordering> orderings = {
    {"push.scanner", "'semgrep'", "'cm'"},
    {"push.scanner", "'auto'", "'semgrep'"},
    {"push.block_severity", "'warning'", "'error'", "'info'"},
    {"push.block_low_confidence", "true", "false"},
    {"push.max_retries", "9", "10", "0"},
    {"push.allow_on_error", "false", "true"},
    {"push.scope", "'changed'", "'NEW'"},
    {"push.ignore", "['a', 'b']", "['a', 'c']", "['b', '!b/c']"},
    {"push.ignore", "['a/*', '!a/b']", "['a/*']", "[]"},
    {"push.ignore", "['a/*', '!a/b']", "['!a/b', 'a/*']"},
    {"push.evolve_context", "false", "true"},
    {"push.log", "'a.log'", "''"},
    {"push.notify_command", "'ours'", "''"},
    {"semgrep.timeout", "99", "9", "100"},
    {"gitleaks.enabled", "true", "false"},
    {"gitleaks.timeout", "99", "9", "100"},
    {"dependencies.enabled", "true", "false"},
    {"dependencies.timeout", "99", "9", "100"},
    {"codemender.max_files", "9", "10", "8"},
    {"codemender.jobs", "2", "3", "1"},
    {"codemender.verify", "false", "true"},
    {"codemender.timeout", "99", "9", "100"},
    {"codemender.verify_timeout", "99", "9", "100"},
    {"review.agent", "'auto'", "'off'"},
    {"review.agent", "'off'", "'auto'"},
    {"review.model", "'large'", "'small'"},
    {"review.command", "['ours']", "['true']"},
    {"review.url", "'http://ours'", "'http://mine'"},
    {"review.key_variable", "'A'", "'B'"},
    {"review.required", "true", "false"},
    {"review.max_cost_tokens", "9", "10", "8"},
    {"review.max_daily_tokens", "9", "10", "8"},
    {"review.timeout", "99", "9", "100"},
    {"review.dismiss", "false", "true"},
    {"leak_guard.enabled", "true", "false"},
    {"leak_guard.reads", "true", "false"},
    {"leak_guard.output", "true", "false"},
    {"leak_guard.prompts", "true", "false"},
    {"leak_guard.commits", "true", "false"},
    {"leak_guard.allow", "['a/*', '!a/b']", "['a/*']", "[]"},
    {"leak_guard.allow_values", "['a']", "['!|.']", "[]"},
    {"install_guard.enabled", "true", "false"},
    {"memory.enabled", "false", "true"},
    {"telemetry.enabled", "true", "false"},
    {"scan_ahead.enabled", "true", "false"},
    {"scan_ahead.tell_agent", "true", "false"},
    {"scan_ahead.codemender", "false", "true"},
    {"antigravity.neutral", "'silent'", "'allow'"},
};

}  // namespace

TEST_CASE("every setting has a decision on what is tighter") {
  const json::value schema =
      parse_json(read_file(GATED_SOURCE_DIR "/schema/settings.schema.json").value()).value();
  std::vector<std::string> keys;
  for (const auto& table : schema.at("properties").as_object()) {
    const json::value* properties = find_at(table.value(), "properties");
    if (properties == nullptr) {
      keys.emplace_back(table.key());
      continue;
    }
    for (const auto& key : properties->as_object())
      keys.push_back(std::string(table.key()) + "." + std::string(key.key()));
  }
  REQUIRE(keys.size() > 50);
  std::erase_if(keys, has_floor_rule);
  INFO("add a row to floor_rules in daemon/policy/floor.cpp, and to docs/floor.md");
  CHECK(join(keys, " ").empty());
}

TEST_CASE_METHOD(FloorFixture, "a later layer may only tighten what the floor sets") {
  for (const Ordering& row : orderings) {
    INFO(row.key << " = " << row.looser);
    set_floor(fmt::format("\n{} = {}", row.key, row.floor));
    configure("");
    const std::string before = values();
    configure(fmt::format("{} = {}", row.key, row.looser));
    REQUIRE(overruled() == row.key);
    CHECK(values() == before);
    CHECK(load()->overruled[0].objection.floor == system_file().string() + ":2");
    CHECK(load()->overruled[0].asked.source == policies.user_file().string() + ":1");
    configure(fmt::format("{} = {}", row.key, row.tighter.empty() ? row.floor : row.tighter));
    CHECK(overruled().empty());
    CHECK((values() == before) == row.tighter.empty());
  }
}

TEST_CASE_METHOD(FloorFixture, "what the floor does not set") {
  const auto [floor, later, keys] = GENERATE(table<std::string, std::string, std::string>({
      {"", "push = {block_severity = 'critical', max_retries = 9, log = ''}", ""},
      {"", "leak_guard.enabled = false\nreview = {agent = 'auto', required = false}", ""},
      {"", "push = {allow_on_error = true, ignore = 'a'}", "push.allow_on_error push.ignore"},
      {"", "gitleaks.enabled = false\ndependencies.enabled = false",
       "gitleaks.enabled dependencies.enabled"},
      {"", "push.scanner = 'cm'\nreview.dismiss = true", "push.scanner review.dismiss"},
      {"", "push.scanner = 'semgrep'", ""},
      {"", "semgrep.rules = 'p/default'", "semgrep.rules"},
      {"floor.allow = ['ignore', 'allow_on_error']", "push = {allow_on_error = true, ignore = 'a'}",
       ""},
      {"floor.allow = 'ignore'\npush.ignore = 'a'", "push.ignore = 'b'", ""},
      {"floor.allow = 'scanner_off'", "push.scanner = 'cm'\ngitleaks.enabled = false", ""},
      {"floor = {allow = 'scanner_off', require = 'gitleaks'}", "gitleaks.enabled = false",
       "gitleaks.enabled"},
      {"floor.allow = 'scanner_off'\ngitleaks.enabled = true", "gitleaks.enabled = false",
       "gitleaks.enabled"},
      {"floor.allow = 'drop-bundled-rules'", "semgrep.rules = 'p/default'", ""},
      {"floor.allow = 'dismiss'", "review.dismiss = true", ""},
      {"push.block_low_confidence = true", "semgrep.block_low_confidence = false",
       "push.block_low_confidence"},
      {"semgrep.block_low_confidence = true", "push.block_low_confidence = false",
       "push.block_low_confidence"},
      {"review.agent = 'auto'", "review = {model = 'm', command = 'true', required = false}",
       "review.model review.command review.required"},
      {"review.dismiss = false", "review.agent = 'auto'", ""},
      {"leak_guard.reads = true", "leak_guard = {enabled = false, allow = '*'}",
       "leak_guard.enabled leak_guard.allow"},
      {"", "leak_guard = {allow = '*', allow_values = '.'}",
       "leak_guard.allow leak_guard.allow_values"},
      {"floor.allow = 'ignore'", "leak_guard.allow = '*'", ""},
      {"leak_guard.prompts = false", "leak_guard.prompts = true", ""},
      {"push.test_command = 'make'", "push.test_command = 'just'", ""},
  }));
  INFO(floor + "\nthen\n" + later);
  set_floor(floor);
  configure(later);
  CHECK(overruled() == keys);
}

TEST_CASE_METHOD(FloorFixture,
                 "a layer may go back to the floor, and an overruled one changes nothing") {
  set_floor("push.block_severity = 'high'");
  configure("push.block_severity = 'low'");
  box.environment().set("SECURITY_GATE_BLOCK_SEVERITY", "critical");
  CHECK(load()->settings.push.block_severity == Severity::low);
  box.environment().set("SECURITY_GATE_BLOCK_SEVERITY", "high");
  CHECK(load()->settings.push.block_severity == Severity::high);
}

TEST_CASE_METHOD(FloorFixture, "no repository, trusted or not, and no variable lowers the floor") {
  set_floor(
      R"(push = {block_severity = "medium", max_retries = 2, scope = "changed", notify_command = "ours"}
               [[sarif]]
               name = "lint"
               command = ["lint"]
               config_files = "lint.cfg")");
  clone();
  const std::string before = values();
  for (const char* path : {".semgrepignore", "a/.semgrepignore", "osv-scanner.toml", "lint.cfg"})
    write(path, "*\n");
  write(".gitleaksignore", "a.py:rule:1\n");
  publish(".gated.toml", R"(
      push = {block_severity = "critical", scope = "new", ignore = "*", allow_on_error = true, scanner = "semgrep", notify_command = ""}
      gitleaks.enabled = false
      sarif = [{name = "LINT", command = ["true"]}])");
  for (const auto& [name, value] : {std::pair{"BLOCK_SEVERITY", "HIGH"},
                                    {"MAX_RETRIES", "9"},
                                    {"ALLOW_ON_ERROR", "true"},
                                    {"SCANNER", "cm"},
                                    {"NOTIFY_CMD", "true"}}) {
    box.environment().set(std::string("SECURITY_GATE_") + name, value);
  }
  const auto holds = [](const PolicyPtr& policy) {
    const Settings& settings = policy->settings;
    CHECK(policy->error.value_or("").empty());
    CHECK(policy->withheld.empty());
    CHECK(policy->overruled.size() == 18);
    CHECK(settings.push.block_severity == Severity::medium);
    CHECK(settings.push.max_retries == 2);
    CHECK(settings.push.scope == PushSettings::Scope::changed_files);
    CHECK(settings.push.notify_command == "ours");
    CHECK_FALSE(settings.push.allow_on_error);
    CHECK_FALSE(policy->exempts("semgrep", "a/b.py"));
    CHECK(policy->ignored_secrets.empty());
    CHECK(settings.scan.config_files.empty());
    CHECK(settings.scan.choice.empty());
    CHECK(settings.scan.required.contains("semgrep"));
    CHECK(scanner_setting<bool>(settings, "gitleaks", "enabled"));
    REQUIRE(settings.scan.sarif.size() == 1);
    CHECK(settings.scan.sarif[0].command == std::vector<std::string>{"lint"});
    CHECK(settings.scan.sarif[0].configs.empty());
  };
  holds(load());
  holds(policies.load_at(repository(), sh("git rev-parse HEAD"), box.environment(), true));
  trust();
  holds(load());
  CHECK(values() == before);
}

TEST_CASE_METHOD(FloorFixture, "with leave, the repository's ignore and config files count") {
  set_floor("floor.allow = 'ignore'\nsarif = [{name = 'l', command = ['l'], config_files = 'c'}]");
  clone();
  write("c", "quiet");
  publish(".semgrepignore", "a.py");
  CHECK(overruled().empty());
  CHECK(load()->exempts("semgrep", "a.py"));
  CHECK(load()->settings.scan.sarif.at(0).configs.at("c") == "quiet");
}

TEST_CASE_METHOD(FloorFixture, "the floor's rules stay, and come first") {
  write_file(box.root() / "etc/rules/org.yaml", "rules: []");
  clone();
  write("bundled", "a file of that name");
  write("own.yaml", "rules: []");
  set_floor("semgrep.rules = ['bundled', 'rules']");
  publish(".gated.toml", "semgrep.rules = ['own.yaml', 'bundled']");
  CHECK(rule_names() == "bundled org.yaml own.yaml");
  CHECK(overruled() == "semgrep.rules");
  set_floor("");
  CHECK(rule_names() == "bundled own.yaml");
  CHECK(overruled().empty());
  publish(".gated.toml", "semgrep.rules = './bundled'");
  CHECK(scanners::semgrep_rules(load()->settings.scan).sources.at(0).kind ==
        RuleSource::Kind::bundled);
  set_floor("semgrep.rules = 'rules'");
  publish(".gated.toml", "semgrep.rules = 'own.yaml'");
  CHECK(rule_names() == "org.yaml own.yaml");
}

TEST_CASE_METHOD(FloorFixture, "the variable's floor adds to the system's and never loosens it") {
  set_floor("push.block_severity = 'medium'\n[floor]\nlocal_waivers = false\nallow = 'dismiss'");
  add_floor(R"(push = {block_severity = "high", max_retries = 1, allow_on_error = true}
               floor = {local_waivers = true, allow = "ignore"})");
  configure("push = {max_retries = 2, ignore = 'a'}\nreview.dismiss = true");
  CHECK(overruled() ==
        "floor.allow floor.local_waivers push.block_severity push.allow_on_error "
        "push.max_retries push.ignore review.dismiss");
  const Settings settings = load()->settings;
  CHECK(settings.push.block_severity == Severity::medium);
  CHECK(settings.push.max_retries == 1);
  CHECK_FALSE(settings.local_waivers);
  CHECK(settings.local_waivers_source == system_file().string() + ":3");

  box.environment().unset("GATED_ORG_POLICY");
  CHECK(loaded() == nullptr);
  CHECK(retries() == 2);
}

TEST_CASE_METHOD(FloorFixture, "a floor that appears, changes or goes is noticed at once") {
  const std::vector<std::function<void()>> changes = {
      [&] { fs::create_directory(box.root() / "etc"); },
      [&] { set_floor("push.max_retries = 1"); },
      [&] { set_floor("push.max_retries = 2"); },
      [&] { fs::remove(system_file()); },
      [&] { fs::create_symlink(box.root() / "elsewhere", system_file()); },
      [&] { write_file(box.root() / "elsewhere", "push.max_retries = 0"); },
  };
  for (const auto& change : changes) {
    load();
    REQUIRE(loaded() != nullptr);
    change();
    CHECK(loaded() == nullptr);
  }
  CHECK(error().empty());
  CHECK(retries() == 0);
}

TEST_CASE_METHOD(FloorFixture, "a floor that cannot be used is an error with its place") {
  configure("install_guard.enabled = false");
  const std::string file = system_file().string();
  for (const auto& [toml, words] :
       {std::pair{"\n[push", ":2: not valid TOML"},
        {"[push]\nscpoe = 1", ":2: unknown key `push.scpoe`"},
        {"[floor]\nallow = 'all'", ":2: `floor.allow` must be one of ignore,"},
        {"[floor]\nwaivers = false", ":2: unknown key `floor.waivers`"}}) {
    set_floor(toml);
    CHECK(error().starts_with(file + words));
    CHECK_FALSE(load()->settings.guards.install_guard);
  }
  box.sh("rm etc/policy.toml; ln -s gone etc/policy.toml");
  CHECK(error().starts_with(file + " is not a readable file"));
  box.sh("rm etc/policy.toml; mkdir etc/policy.toml");
  CHECK(error().starts_with(file + " is not a readable file"));
  box.sh("rmdir etc/policy.toml");
  CHECK(error().empty());

  box.environment().set("GATED_ORG_POLICY", "~/gone.toml");
  CHECK(contains(error(), "/gone.toml, which does not exist"));
  box.environment().set("GATED_ORG_POLICY", "policy.toml");
  CHECK(contains(error(), "must be a path from /"));
  box.environment().set("GATED_ORG_POLICY", "");
  configure("[floor]\nallow = 'ignore'");
  CHECK(contains(error(), "config.toml:1: `floor` belongs in /etc/gated/policy.toml"));
}

TEST_CASE_METHOD(FloorFixture, "a floor's team cache stays, and a later layer may log in to it") {
  set_floor("[team_cache]\nurl = 'redis://cache'\nkey_file = 'team.key'\n");
  const auto [url, password, keys] = GENERATE(table<std::string, std::string, std::string>({
      {"redis://:pw@cache", "pw", "team_cache.key_file"},
      {"redis://:pw@other", "", "team_cache.url team_cache.key_file"},
  }));
  configure("[team_cache]\nurl = '" + url + "'\nkey_file = 'team.key'\n");
  CHECK(overruled() == keys);
  const TeamCacheSettings cache = load()->settings.scan.team_cache;
  CHECK(cache.server.host == "cache");
  CHECK(cache.server.password == password);
  CHECK(cache.key_file == (system_file().parent_path() / "team.key").string());
}

TEST_CASE_METHOD(FloorFixture, "a repository's team cache is for those who have none") {
  clone();
  publish(".gated.toml", "[team_cache]\nurl = 'redis://theirs'\nwrite = true\n");
  trust();
  CHECK(load()->settings.scan.team_cache.server.host == "theirs");
  configure("[team_cache]\nurl = 'redis://mine'\n");
  CHECK(error().empty());
  CHECK(load()->settings.scan.team_cache.server.host == "mine");
  CHECK_FALSE(load()->settings.scan.team_cache.write);
}

TEST_CASE_METHOD(FloorFixture, "under a floor, a repository names a team cache only with leave") {
  const auto [floor, users, host, keys] =
      GENERATE(table<std::string, std::string, std::string, std::string>({
          {"", "", "", "team_cache.url"},
          {"floor.allow = 'ignore'", "team_cache.key_file = 'mine.key'", "", "team_cache.url"},
          {"", "team_cache.url = 'redis://mine'", "mine", "team_cache.url"},
          {"floor.allow = 'team_cache'", "", "theirs", ""},
      }));
  set_floor(floor);
  configure(users);
  clone();
  publish(".gated.toml",
          "[team_cache]\nurl = 'redis://:pw@theirs'\nkey_file = 'k'\nwrite = true\n");
  trust();
  CHECK(overruled() == keys);
  const PolicyPtr policy = load();
  const TeamCacheSettings& cache = policy->settings.scan.team_cache;
  CHECK(cache.server.host == host);
  CHECK(cache.write == (host == "theirs"));
  CHECK(cache.key_file.ends_with("/k") == (host == "theirs"));
  for (const Overruled& one : policy->overruled) CHECK(one.asked.text == "redis://theirs:6379/0");
}

}  // namespace gated::policy
