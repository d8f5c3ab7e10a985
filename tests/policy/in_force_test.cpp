#include "fixture.hpp"
#include "testing/catch.hpp"

namespace gated::policy {
namespace {

std::string with_retries(int count) {
  return "[push]\nmax_retries = " + std::to_string(count) + "\n";
}

struct CloneFixture : PolicyFixture {
  CloneFixture() { clone(); }

  // Loads with no git on the PATH, so that starting it would be an error.
  bool loads_without_git() {
    Environment bare = box.environment();
    bare.set("PATH", "/nowhere");
    return !policies.load(location, bare)->error;
  }
};

}  // namespace

TEST_CASE_METHOD(CloneFixture, "the approved working copy, else the published, else the last") {
  write(".gated.toml", with_retries(4));
  CHECK(shown("push.max_retries") == "3 from default");
  trust();
  CHECK(shown("push.max_retries") == "4 from .gated.toml:2");
  write(".gated.toml", with_retries(5));
  CHECK(shown("push.max_retries") == "4 from approved:.gated.toml:2");
  sh("rm .gated.toml");
  CHECK(retries() == 4);
  publish(".gated.toml", with_retries(6));
  write(".gated.toml", with_retries(7));
  CHECK(shown("push.max_retries") == "6 from origin/main:.gated.toml:2");
  write(".gated.toml", replace_all(with_retries(4), "\n", "\r\n"));
  CHECK(retries() == 4);
}

TEST_CASE_METHOD(CloneFixture, "approving an empty working copy does not waive a later policy") {
  trust();
  publish(".gated.toml", with_retries(6));
  sh("rm .gated.toml");
  CHECK(retries() == 6);
  trust();
  CHECK(retries() == 3);
}

TEST_CASE_METHOD(CloneFixture, "the kept copy counts only if it is what was approved") {
  write(".gated.toml", with_retries(4));
  trust();
  sh("rm .gated.toml; sed -i.old 's/= 4/= 9/' .git/gated-approved-policy.json");
  CHECK(retries() == 3);
}

TEST_CASE_METHOD(CloneFixture, "the default branch is HEAD, else main, else master") {
  sh("git checkout -qb master; commit .gated.toml 'push.max_retries = 1'; git push -q origin "
     "master;"
     "git checkout -qb trunk; commit .gated.toml 'push.max_retries = 2'; git push -q origin trunk");
  CHECK(retries() == 3);
  sh("git update-ref -d refs/remotes/origin/main");
  CHECK(retries() == 1);
  sh("git remote set-head origin trunk");
  CHECK(retries() == 2);
  sh("git pack-refs --all");
  CHECK(retries() == 2);
  sh("commit .gated.toml 'push.max_retries = 8'; git push -q origin trunk");
  CHECK(retries() == 8);

  box.sh("git clone -q --single-branch -b trunk origin.git single");
  location = git::locate(box.root() / "single");
  CHECK(retries() == 8);
}

TEST_CASE_METHOD(CloneFixture, "the remote is origin, else the current branch's, else the only") {
  publish(".gated.toml", with_retries(6));
  sh("git remote rename origin hub; git checkout -qb topic");
  CHECK(shown("push.max_retries") == "6 from hub/main:.gated.toml:2");
  sh("git remote add other ../other.git");
  CHECK(retries() == 3);
  sh("git checkout -q main");
  CHECK(retries() == 6);
}

TEST_CASE_METHOD(CloneFixture, "a partial clone uses the last published policy that it has") {
  publish(".gated.toml", with_retries(6));
  box.sh(
      "git -C origin.git config uploadpack.allowFilter true;"
      "git clone -q --filter=blob:none \"file://$HOME/origin.git\" thin");
  publish(".gated.toml", with_retries(7));
  box.sh("git fetch -q", "thin");
  location = git::locate(box.root() / "thin");
  CHECK(error().empty());
  CHECK(retries() == 6);
  box.sh("git merge -q", "thin");
  CHECK(retries() == 7);
}

TEST_CASE_METHOD(CloneFixture, "what can change the policy is noticed at once") {
  publish(".gated.toml", with_retries(6));
  box.sh("git clone -q origin.git other");
  const std::vector<std::function<void()>> changes = {
      [&] { configure("[push]\nscope = 'changed'"); },
      [&] { trust(); },
      [&] { trust(); },
      [&] { write(".gated.toml", with_retries(7)); },
      [&] { write(".gated.toml", with_retries(8)); },
      [&] { write(".semgrepignore", "app.py"); },
      [&] {
        box.sh("commit .gated.toml 'push.max_retries = 1'; git push -q", "other");
        sh("git fetch -q; git pack-refs --all");
      },
  };
  for (const auto& change : changes) {
    load();
    REQUIRE(loaded() != nullptr);
    change();
    CHECK(loaded() == nullptr);
  }
  CHECK(retries() == 1);
}

TEST_CASE_METHOD(CloneFixture, "ordinary work starts no git to reload the policy") {
  publish(".gated.toml", with_retries(6));
  trust();
  load();
  sh("commit app.py 'n = 2'; git checkout -qb topic origin/main; commit app.py 'n = 3';"
     "git push -qu origin topic");
  CHECK(loads_without_git());
  sh("commit .gated.toml 'push.max_retries = 1'; git checkout -q main");
  CHECK(loads_without_git());
}

TEST_CASE_METHOD(CloneFixture, "a failure of git is the policy's error, and is not kept") {
  CHECK_FALSE(loads_without_git());
  CHECK(error().empty());
}

TEST_CASE_METHOD(CloneFixture, "a clone gets no power over its user until it is trusted") {
  box.sh("echo outside >outside.yaml");
  configure("[push]\nscanner = 'semgrep'\n[codemender]\nverify = false");
  publish(".gated.toml", R"(
    push = {scanner = "auto", notify_command = "true", log = "../out.ndjson", max_retries = 1}
    semgrep.rules = ["bundled", "../outside.yaml"]
    codemender = {max_files = 999, jobs = 1, verify = true}
    antigravity.neutral = "allow"
  )");
  Settings settings = load()->settings;
  CHECK(error().empty());
  CHECK(load()->withheld.size() == 7);
  CHECK(settings.push.max_retries == 1);
  CHECK(scanner_setting<int>(settings, "codemender", "jobs") == 1);
  CHECK(settings.scan.choice == "semgrep");
  CHECK(scanner_setting<int>(settings, "codemender", "max_files") == 25);
  CHECK_FALSE(scanner_setting<bool>(settings, "codemender", "verify"));
  CHECK(scanners::semgrep_rules(settings.scan).sources.size() == 1);
  CHECK(settings.push.notify_command.empty());
  CHECK(settings.push.log == PushSettings().log);
  CHECK(shown("push.notify_command") == " from default");

  trust();
  settings = load()->settings;
  CHECK(settings.scan.choice.empty());
  CHECK(scanner_setting<int>(settings, "codemender", "max_files") == 999);
  CHECK(scanners::semgrep_rules(settings.scan).sources.at(1).content == "outside\n");
  CHECK(settings.push.notify_command == "true");
  CHECK(load()->log_file(location->worktree) == location->worktree / "../out.ndjson");
  CHECK_FALSE(settings.antigravity_neutral_allows);
}

TEST_CASE_METHOD(CloneFixture, "a clone's log stays a log inside it") {
  const fs::path& root = location->worktree;
  for (const std::string path : {".git/hooks/x.log", "a/../.GIT/x.log", "~/x.log", ".envrc"}) {
    publish(".gated.toml", "push.log = '" + path + "'");
    CHECK(load()->log_file(root) == root / PushSettings().log);
  }
  publish(".gated.toml", "push.log = 'logs/gate.ndjson'");
  CHECK(load()->log_file(root) == root / "logs/gate.ndjson");
  sh("ln -s .. logs");
  CHECK_FALSE(load()->log_file(root));
}

TEST_CASE_METHOD(CloneFixture, "an approval covers the rule files too") {
  write("rules/a.yaml", "first");
  publish(".gated.toml", "semgrep.rules = './rules/'\npush.notify_command = 'true'");
  trust();
  CHECK(load()->trusted);
  write("rules/a.yaml", "second");
  CHECK(scanners::semgrep_rules(load()->settings.scan).sources.at(0).content == "first");
  CHECK(load()->trusted);
  publish("rules/b.yaml", "more");
  CHECK(scanners::semgrep_rules(load()->settings.scan).sources.size() == 2);
  CHECK_FALSE(load()->trusted);
  CHECK(load()->settings.push.notify_command == "true");
}

TEST_CASE_METHOD(CloneFixture, "a link is followed inside the repository and never out of it") {
  box.sh(
      "mkdir out; echo app.py >out/list; echo 'push.max_retries = 9' | tee out/a.yaml >out/toml");
  const auto previewed = [&] { return policies.preview(repository(), box.environment()); };
  sh("ln -s ../out/list .semgrepignore; ln -s \"$HOME/out/toml\" .gated.toml");
  publish("conf/gate.toml", "push.max_retries = 5");
  for (const PolicyPtr& policy : {load(), previewed()}) {
    CHECK(contains(policy->error.value_or(""), ".gated.toml is a link"));
    CHECK_FALSE(policy->exempts("semgrep", "app.py"));
  }
  sh("ln -sf conf/gate.toml .gated.toml; ln -s ../out rules; git add -A; git commit -qm x; git "
     "push -q");
  CHECK(retries() == 5);
  CHECK(previewed()->in_force->digest() == load()->in_force->digest());
  for (const std::string path : {"rules", "rules/a.yaml"}) {
    write("conf/gate.toml", "semgrep.rules = '" + path + "'");
    CHECK(previewed()->error);
  }
}

TEST_CASE_METHOD(CloneFixture, "ignore files apply to their own scanners") {
  write(".semgrepignore", "\xEF\xBB\xBFvendor/\r\n*.gen.py\r\n");
  write("lib/.semgrepignore", "!keep.gen.py\n/old.py\n");
  write(".gitleaksignore", "# note\nkeys.py:github-pat:3\nabc123:a:b.py:jwt:10\n");
  publish(".gated.toml", "push.ignore = 'docs/generated/**'");
  for (int round = 0; round < 2; ++round, trust()) {
    const PolicyPtr policy = load();
    CHECK(policy->exempts("secrets", "docs/generated/a/b.py"));
    CHECK(policy->exempts("semgrep", "x/vendor/a.py"));
    CHECK_FALSE(policy->exempts("secrets", "x/vendor/a.py"));
    CHECK(policy->exempts("semgrep", "lib/old.py"));
    CHECK_FALSE(policy->exempts("semgrep", "old.py"));
    CHECK_FALSE(policy->exempts("semgrep", "lib/keep.gen.py"));

    const auto lists = [&](std::string scanner, std::string rule, std::string path, int line,
                           std::string_view commit) {
      Finding finding{Finding::Kind::secret, std::move(scanner), std::move(rule)};
      finding.path = std::move(path);
      finding.line = line;
      return policy->lists_as_ignored(finding, commit);
    };
    CHECK(lists("gitleaks", "github-pat", "keys.py", 3, "any"));
    CHECK(lists("secrets", "github-token", "keys.py", 3, "any"));
    CHECK_FALSE(lists("gitleaks", "jwt", "keys.py", 3, "any"));
    CHECK_FALSE(lists("gitleaks", "github-pat", "keys.py", 13, "any"));
    CHECK(lists("gitleaks", "jwt", "a:b.py", 10, "abc123"));
    CHECK_FALSE(lists("gitleaks", "jwt", "a:b.py", 10, "other"));
  }
}

}  // namespace gated::policy
