#include "fixture.hpp"
#include "testing/catch.hpp"

namespace gated::policy {
namespace {

struct PushFixture : PolicyFixture {
  PushFixture() {
    clone();
    sh("git branch old");
    write("rules/a.yaml", "rules: []\n");
    write(".semgrepignore", "vendor/\n");
    publish(".gated.toml", "semgrep.rules = ['bundled', 'rules']\n");
  }

  // Of a push of HEAD.
  std::string unapproved() {
    const git::Repository pushing = repository();
    const std::string published = sh("git rev-parse origin/main");
    const git::Outgoing outgoing =
        git::find_outgoing(pushing, {{sh("git rev-parse HEAD")}, {published}, {published}});
    return join(policies.unapproved_changes(pushing, *load(), outgoing), " ");
  }
};

}  // namespace

TEST_CASE_METHOD(PushFixture, "a change to a policy file needs approval, and gets it by trust") {
  const auto [script, paths] = GENERATE(table<std::string, std::string>({
      {"commit .gated.toml 'push.allow_on_error = true'", ".gated.toml"},
      {": >.gated.toml; git commit -qam empty", ".gated.toml"},
      {"git rm -q .gated.toml .semgrepignore; git commit -qm gone", ".gated.toml .semgrepignore"},
      {"commit rules/a.yaml '# none'; commit rules/b.yml new", "rules/a.yaml rules/b.yml"},
      {"git mv rules/a.yaml rules/b.yaml; git commit -qm move", "rules/a.yaml rules/b.yaml"},
      {"commit src/.semgrepignore '*'; commit .gitleaksignore a:b:1",
       ".gitleaksignore src/.semgrepignore"},
      {"ln -sf list .semgrepignore; commit list '*'", ".semgrepignore"},
  }));
  INFO(script);
  sh(script);
  CHECK(unapproved() == paths);
  trust();
  CHECK(unapproved().empty());
}

TEST_CASE_METHOD(PushFixture, "a push that brings no policy of its own needs no approval") {
  const std::string script = GENERATE(
      as<std::string>{}, "commit rules/README.md text; commit sub/.gated.toml text",
      "git checkout -q old; commit app.py 'n = 2'",
      "git checkout -q old; commit app.py 'n = 2'; git merge -q --no-edit main",
      "git checkout -q old; git checkout main -- .gated.toml; git commit -qm copy",
      "commit .gated.toml '# try'; git revert --no-edit HEAD",
      "git checkout -qb topic; commit .gated.toml '# try'; git revert --no-edit HEAD;"
      "git checkout -q main; commit .gated.toml '# new'; git push -q; git checkout -q topic");
  INFO(script);
  sh(script);
  CHECK(unapproved().empty());
}

TEST_CASE_METHOD(PushFixture, "approving the working copy does not approve another commit") {
  sh("commit .gated.toml 'push.allow_on_error = true'; echo '# harmless' >.gated.toml");
  trust();
  CHECK(unapproved() == ".gated.toml");
}

}  // namespace gated::policy
