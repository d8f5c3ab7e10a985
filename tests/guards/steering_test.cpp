#include <fmt/format.h>

#include "guards/fixture.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"

namespace gated::guards {

TEST_CASE_METHOD(GuardFixture, "a steering rule matches the parsed command") {
  const std::string go = "program = 'cat'\npaths = '*.go'";
  const std::string force = "program = 'git'\nargs = ['push', '{-f,--force}']";
  const std::vector<std::tuple<std::string, std::string, bool>> cases = {
      {go, "cd x && cat a.go", true},
      {go, "bash -c 'ls; /bin/cat -n \"my dir/a.go\"' | wc", true},
      {go, "echo $(cat *.go)", true},
      {go, "cat < a.go", true},
      {go, "cat \"$dir/a.go\"", true},
      {go, "echo concatenate.go", false},
      {go, "echo cat a.go", false},
      {go, "cat go.mod; ls a.go", false},
      {go, "cat a.gox", false},
      {go, "cat > a.go <<END\npackage a\nEND", false},
      {force, "git push origin main --force", true},
      {force, "git push --force-with-lease", false},
      {force, "git push; rm -f x", false},
      {"program = 'python{,3}'\npattern = '-m pip install'", "python3  -m 'pip' install x", true},
      {"pattern = '^npm (i|install)$'", "cd web && npm i", true},
      {"pattern = '^npm (i|install)$'", "echo '\nnpm i'", false},
      {"program = 'sudo'", "timeout 5 sudo ls", true},
      {"program = 'sudo'\nargs = 'rm'", "sudo ls", false},
      {"paths = ['vendor/', '!*.md']\ntool = 'write'", "echo x | tee vendor/a/b.c", true},
      {"paths = ['vendor/**', '!*.md']\ntool = 'write'", "echo x > vendor/a.md", false},
      {"paths = 'vendor/'\ntool = 'write'", "cat vendor/a.c", false},
      {"paths = 'src/*.c'", "cd src && head a.c", true},
      {"paths = 'src/*.c'", "head lib/src/a.c", false},
      {"paths = 'work'", "head a.c", false},
      {"paths = '~/.ssh/**'", "cat ~/.ssh/config", true},
      {"paths = '/etc/**'", "cat /etc/hosts", true},
      {"tool = 'run_*'", "ls", true},
      {"tool = 'WebFetch'", "ls", false},
  };
  for (const auto& [rule, command, refused] : cases) {
    INFO(rule << "\n" << command);
    configure("[[steer]]\nhint = 'no'\n" + rule);
    REQUIRE(policy->error.value_or("").empty());
    CHECK(refuses(command) == refused);
  }
}

TEST_CASE_METHOD(GuardFixture, "a denial outranks a question") {
  configure(
      "[[steer]]\nprogram = 'rm'\naction = 'ask'\nhint = 'Sure?'\n"
      "[[steer]]\nprogram = 'rm'\nargs = '-*r*'\nhint = 'Use trash.'\n");
  CHECK(answer(shell("rm a")).verdict == Answer::Verdict::ask);
  CHECK(answer(shell("rm -fr a")).reason == "Use trash.");
}

TEST_CASE_METHOD(GuardFixture, "a harmless command is answered at once, whatever the rules") {
  std::string rules = "[[check]]\non = 'after_edit'\nrun = ['false']\n";
  for (int index = 0; index < 100; ++index) {
    rules += fmt::format("[[steer]]\nprogram = 'tool{0}'\npaths = '*.x{0}'\nhint = 'no'\n", index);
  }
  configure(rules);
  for (const char* command : {"ls -la", "git status && npm test | tail -5", "tool7 a.x8"}) {
    Event event = shell(command);
    CHECK(at_once(event).value().verdict == Answer::Verdict::none);
    event.kind = Event::Kind::after_tool;
    event.output = "a.txt\n";
    CHECK(at_once(event).has_value());
  }
  CHECK(at_once(shell("tool7 a.x7")).value().verdict == Answer::Verdict::deny);
  CHECK_FALSE(at_once(shell("git commit -m x")));
}

TEST_CASE_METHOD(GuardFixture, "a bad guard setting names its line and its fault") {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"[[steer]]\nhint = 'x'\npaths = 'a[b'", ":3: `steer.paths` has a bad glob"},
      {"[[steer]]\nhint = 'x'\nargs = '{a,b'", ":3: `steer.args` has a bad glob"},
      {"[[steer]]\nhint = 'x'\npaths = '!a'", "nothing to take back"},
      {"[[steer]]\npattern = '(?<=a)b'", ":2: `steer.pattern` is not an RE2 pattern"},
      {"[[steer]]\nprogram = 'git push'", "put its arguments in `args`"},
      {"[[steer]]\nprogram = 'cat'", "needs a `hint`"},
      {"[[steer]]\nhint = 'x'", "needs at least one of"},
      {"[[steer]]\nprogam = 'cat'", ":2: unknown key `steer.progam`"},
      {"[[check]]\nrun = ['x']\non = 'edit'", "must be one of before_tool"},
      {"[[check]]\non = 'stop'", "needs `run`"},
      {"[[check]]\non = 'after_edit'\nrun = 'ruff {file}'", "must be a list to name a file"},
      {"[[check]]\non = 'stop'\nrun = ['ruff', '{file}']", "only on before_write and after_edit"},
      {"[[check]]\non = 'stop'\nrun = ['x']\npaths = '*.py'", ":4: `check.paths` applies only"},
      {"[[final_message]]\nkeys = ['a']", "needs a `block`"},
      {"[leak_guard]\nallow_values = ['']", "must not be empty"},
      {"[memory]\nbudget = 5", "from 200 to 8000"},
  };
  for (const auto& [toml, fault] : cases) {
    configure(toml);
    INFO(toml << "\n" << policy->error.value_or(""));
    CHECK(contains(policy->error.value_or(""), fault));
  }
}

}  // namespace gated::guards
