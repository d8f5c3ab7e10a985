#include "command/push_plan.hpp"

#include <string>
#include <vector>

#include "command/simulation.hpp"
#include "fixture.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"

namespace gated::command {

TEST_CASE_METHOD(LineFixture, "a push is judged, left to git's hook, or refused with a reason") {
  using Kind = PushPlan::Kind;
  // A row with a reason is refused where there is no hook.
  const auto [text, with_hook, why] = GENERATE(table<std::string, Kind, std::string>({
      {"git add -A && git commit -m x && git push", Kind::judge, ""},
      {"npm test && git fetch && git push", Kind::judge, ""},
      {"git push --no-verify", Kind::judge, ""},
      {"git pull --rebase && git push", Kind::leave_to_hook, "runs first and may change what"},
      {"black . && git commit -am x && git push", Kind::leave_to_hook, "may change the files that"},
      {"git push origin $BRANCH", Kind::leave_to_hook, "the value of `$BRANCH` cannot be known"},
      {"$GIT push", Kind::leave_to_hook, "may push in a way that cannot be read"},
      {"make && git push --no-verify", Kind::refuse, "the push skips git's hook"},
      {"cp x .git/HEAD; git push", Kind::refuse, "may change git's own files first"},
      {"cd \"$x\" && git push", Kind::refuse, "the folder that it runs in cannot be known"},
      {"git init ../new && git -C ../new push", Kind::refuse, "there is no repository at"},
      {"GATED_HOME=x git push", Kind::refuse, "GATED_HOME"},
      {"export SECURITY_GATE_LOG=x; git push", Kind::refuse, "SECURITY_GATE_LOG"},
  }));
  INFO(text);
  const std::vector<PushPlan> plans = plan_pushes(read(text), box.root());
  REQUIRE(plans.size() == 1);
  CHECK(plans[0].kind == (why.empty() ? Kind::judge : Kind::refuse));
  if (!why.empty()) CHECK(contains(plans[0].why, why));
  install_hook();
  CHECK(plan_pushes(read(text), box.root()).at(0).kind == with_hook);
}

TEST_CASE_METHOD(LineFixture, "a push that sends nothing needs no plan, and a repeat shares one") {
  CHECK(plan_pushes(read("git pull; git push -n; git push origin :old; git push -h"), box.root())
            .empty());
  const std::vector<PushPlan> plans = plan_pushes(read("git push || git push"), box.root());
  REQUIRE(plans.size() == 1);
  CHECK(plans[0].times == 2);
}

TEST_CASE_METHOD(LineFixture, "the predicted push is what git then sends, and leaves no trace") {
  const std::string text =
      GENERATE(as<std::string>{}, "git add -A && git commit -qm x && git push -q",
               "git commit -qam x && git push -q origin HEAD",
               "git checkout -qb x && git add *.py && git commit -qm x && git push -q origin x");
  INFO(text);
  sh("echo changed >a.py");
  const std::string state = "git status -s; git show-ref; git count-objects";
  const std::string before = sh(state);
  const Push push = plan_pushes(read(text), box.root()).at(0).push.value();
  CHECK(sh(state) == before);
  CHECK(push.predicted);
  REQUIRE(push.updates.size() == 1);
  const git::Update& update = push.updates[0];
  CHECK(push.repository.resolve(update.id + "^{tree}").value() ==
        sh(text + "; git -C ../origin.git rev-parse " + update.destination + "^{tree}"));
}

TEST_CASE_METHOD(LineFixture, "at a doubt a simulation stops, or guesses while it still can") {
  const auto [first, is_certain, guessed] = GENERATE(table<std::string, bool, std::size_t>({
      {"ls", true, 1},
      {"git diff >../patch", true, 1},
      {"black .", false, 1},
      {"echo x >c.py", false, 1},
      {"git rm a.py", false, 1},
      {"git pull", false, 0},
  }));
  const std::string text = first + " && git add -A && git commit -m x";
  INFO(text);
  CommandLine& line = read(text);
  const Action& commit = line.actions().back();
  const git::Repository repository = line.repository_of(commit).value();
  const Simulation strict(line, commit, repository, box.root(), Simulation::AtDoubt::stop);
  CHECK(strict.doubt().has_value() != is_certain);
  CHECK(strict.commits().size() == (is_certain ? 1U : 0U));
  const Simulation guess(line, commit, repository, box.root(), Simulation::AtDoubt::guess);
  REQUIRE(guess.commits().size() == guessed);
  for (const Simulation::Commit& made : guess.commits()) {
    CHECK(made.parent == sh("git rev-parse HEAD"));
    CHECK(guess.prediction().repository().git({"show", made.id + ":b.py"}) == "b\n");
    CHECK(made.earlier.may_affect(work / "c.py", true) == contains(first, "c.py"));
  }
}

}  // namespace gated::command
