#include <array>

#include "fixture.hpp"
#include "support/json.hpp"
#include "testing/catch.hpp"

namespace gated::policy {
namespace {

const std::string approved_settings = R"([push]
notify_command = "notify"
max_retries = 4
[review]
agent = "http"
url = "http://ours"
[memory]
enabled = false
[[check]]
on = "stop"
run = ["first"]
[[check]]
on = "stop"
run = ["second"]
[[sarif]]
name = "lint"
command = ["linter"]
config_files = "*.cfg"
)";
const std::string all_entries = "notify http no-memory first second linter:strict";

struct EntryFixture : PolicyFixture {
  EntryFixture() {
    clone();
    write("lint.cfg", "strict");
  }

  static std::string edited(std::string_view from, std::string_view to) {
    REQUIRE(contains(approved_settings, from));
    return replace_all(approved_settings, from, to);
  }

  // What is in force, of all that needs approval.
  static std::string running_in(const PolicyPtr& policy) {
    REQUIRE(policy->error.value_or("").empty());
    const Settings& settings = policy->settings;
    std::vector<std::string> words = {settings.push.notify_command,
                                      scanner_setting<std::string>(settings, "review", "agent"),
                                      settings.guards.memory.enabled ? "" : "no-memory"};
    for (const Check& check : settings.guards.checks) words.push_back(check.name);
    for (const SarifEntry& entry : settings.scan.sarif) {
      if (entry.trusted) words.push_back(entry.command[0] + ":" + entry.configs.at("lint.cfg"));
    }
    std::erase_if(words, [](const std::string& word) { return word.empty() || word == "off"; });
    return join(words, " ");
  }
  std::string running() { return running_in(load()); }
};

}  // namespace

TEST_CASE_METHOD(EntryFixture, "a published change withholds only the entry that it changes") {
  publish(".gated.toml", approved_settings);
  CHECK(running().empty());
  trust();
  const std::vector<std::array<std::string, 3>> rows = {
      {"max_retries = 4", "max_retries = 5", ""},
      {"[push]\n", "# A note.\n\n[push]\nscope = 'changed'\n", ""},
      {"agent = \"http\"\nurl = \"http://ours\"", "url = 'http://ours'\nagent = 'http'", ""},
      {"\"notify\"", "'other'", "notify "},
      {"http://ours", "http://theirs", "http "},
      {"url = \"http://ours\"\n", "", "http "},
      {"enabled = false", "enabled = false\nbudget = 300", "no-memory "},
      {"[\"first\"]", "['first', '-x']", "first "},
      {"[\"first\"]", "'first'", "first "},
      {"[\"second\"]", "['second']\ntimeout = 1", "second "},
      {"name = \"lint\"", "name = 'lint'\nenv = 'A=b'", " linter:strict"},
  };
  for (const auto& row : rows) {
    INFO(row[1]);
    publish(".gated.toml", edited(row[0], row[1]));
    const std::string& lost = row[2];
    CHECK(running() == (lost.empty() ? all_entries : replace_all(all_entries, lost, "")));
    CHECK(load()->withheld.empty() == lost.empty());
  }
}

TEST_CASE_METHOD(EntryFixture, "another policy file withholds only an entry that reads it") {
  publish(".gated.toml", approved_settings);
  trust();
  publish(".semgrepignore", "vendor/");
  CHECK(running() == all_entries);
  CHECK(running_in(policies.load_at(repository(), sh("git rev-parse HEAD"), box.environment())) ==
        all_entries);
  publish("deep/other.cfg", "lax");
  CHECK(running() == "notify http no-memory first second");
}

TEST_CASE_METHOD(EntryFixture, "approved entries that are not yet published outlast an edit") {
  publish(".gated.toml", "push.notify_command = 'old'\nsarif = [{name = 'lint', command = ['x']}]");
  write(".gated.toml", approved_settings);
  write("lint.cfg", "newer");
  trust();
  write(".gated.toml", edited("max_retries = 4", "max_retries = 5"));
  CHECK(running() == replace_all(all_entries, "strict", "newer"));
  CHECK(load()->withheld.empty());
  CHECK(retries() == 3);
  write(".gated.toml", edited("[\"first\"]", "['changed']"));
  write("lint.cfg", "lax");
  CHECK(running() == "notify http no-memory second");
  sh("git checkout -q .");
  CHECK(running().empty());
}

TEST_CASE_METHOD(EntryFixture, "a list keeps its order, and its names stay unique") {
  const auto rule = [](const std::string& hint) {
    return "[[steer]]\nprogram = 'ls'\nhint = '" + hint + "'\n";
  };
  publish(".gated.toml", approved_settings + rule("b") + rule("d"));
  trust();
  publish(".gated.toml", approved_settings + rule("a") + rule("b") + rule("c") + rule("d"));
  const PolicyPtr policy = load();
  std::string hints;
  for (const SteeringRule& one : policy->settings.guards.steering) hints += one.hint;
  CHECK(hints == "abcd");
  publish(".gated.toml", approved_settings + "[[sarif]]\nname = 'lint'\ncommand = ['other']");
  CHECK(contains(error(), "in an earlier entry too"));
}

TEST_CASE_METHOD(EntryFixture, "an approval of release 1.0.0 counts for each entry") {
  publish(".gated.toml", approved_settings);
  // All that the release stored: the digest of the whole, and the copy.
  store::Approvals(database, location->common_dir.string()).add(load()->published->digest(), {});
  write(".git/gated-approved-policy.json",
        to_json(json::object{{".gated.toml", approved_settings}, {"lint.cfg", "strict"}}));
  CHECK(load()->trusted);
  publish(".gated.toml", edited("max_retries = 4", "max_retries = 5"));
  CHECK(running() == all_entries);

  write(".gated.toml", "");
  trust();
  sh("git checkout -q .");
  CHECK(running() == all_entries);
}

TEST_CASE_METHOD(EntryFixture, "an approval of release 1.0.0 holds beside an osv-scanner.toml") {
  publish("osv-scanner.toml", "# published\n");
  const std::string settings = "push.max_retries = 7\n";
  write(".gated.toml", settings);
  const PolicyFiles as_it_saw_them{.contents = {{".gated.toml", settings}}};
  store::Approvals(database, location->common_dir.string()).add(as_it_saw_them.digest(), {});
  write(".git/gated-approved-policy.json", to_json(json::object{{".gated.toml", settings}}));
  write("osv-scanner.toml", GENERATE("# published\n", "# not approved\n"));
  const PolicyPtr policy = load();
  CHECK(policy->settings.push.max_retries == 7);
  CHECK(policy->settings.scan.config_files.at("osv-scanner.toml") == "# published\n");
}

TEST_CASE_METHOD(EntryFixture, "an entry that is written into the kept copy is not approved") {
  publish(".gated.toml", approved_settings);
  trust();
  publish(".gated.toml", edited("\"notify\"", "\"other\""));
  sh(R"(sed -i.old 's/"notify\\/"other\\/' .git/gated-approved-policy.json; grep -q other .git/*.json)");
  CHECK(running() == replace_all(all_entries, "notify ", ""));
}

}  // namespace gated::policy
