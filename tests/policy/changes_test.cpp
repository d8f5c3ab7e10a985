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

  // Of a push of HEAD to a branch of origin.
  std::string unapproved(const std::string& branch = "main") {
    const git::Repository pushing = repository();
    const std::string head = sh("git rev-parse HEAD");
    std::vector<std::string> published;
    for (const auto& ref : pushing.refs().under("refs/remotes/")) published.push_back(ref.second);
    const git::Outgoing outgoing = git::find_outgoing(pushing, {{head}, published, published});
    return join(policies.trust(*location, load()->published)
                    .unapproved_changes(pushing, *load()->in_force, outgoing,
                                        {{"refs/heads/" + branch, head}}),
                " ");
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
      {"ln -s app.py .gitleaksignore; commit app.py a:b:1", ".gitleaksignore"},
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
  CHECK(unapproved(sh("git branch --show-current")).empty());
}

TEST_CASE_METHOD(PushFixture, "a policy that another branch has needs approval to reach main") {
  const auto [script, paths] = GENERATE(table<std::string, std::string>({
      {"commit .semgrepignore '*'; git push -q origin HEAD:topic", ".semgrepignore"},
      {"git checkout -q old; commit app.py 'n = 2'; git merge -q -s ours --no-edit main",
       ".gated.toml .semgrepignore rules/a.yaml"},
  }));
  sh(script);
  CHECK(unapproved("topic").empty());
  CHECK(unapproved("main") == paths);
  trust();
  CHECK(unapproved("main").empty());
}

TEST_CASE_METHOD(PushFixture, "approving the working copy does not approve another commit") {
  sh("commit .gated.toml 'push.allow_on_error = true'; echo '# harmless' >.gated.toml");
  trust();
  CHECK(unapproved() == ".gated.toml");
}

}  // namespace gated::policy
