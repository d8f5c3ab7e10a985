#include <string>
#include <vector>

#include "command/pre_push_hook.hpp"
#include "command/push_detection.hpp"
#include "fixture.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"

namespace gated::command {
namespace {

std::string kinds_in(const CommandLine& line) {
  const std::vector<std::string> names = {"reads", "writes", "git", "push", "hidden"};
  std::vector<std::string> kinds;
  for (const Action& action : line.actions()) {
    kinds.push_back(names.at(static_cast<std::size_t>(action.kind)));
  }
  return join(kinds, " ");
}

}  // namespace

TEST_CASE("each command is sorted by what it means for git") {
  const auto [text, want] = GENERATE(table<std::string, std::string>({
      {"ls; git status; echo git push", "reads reads reads"},
      {"make; echo a >f; git log >f", "writes writes writes"},
      {"git add -A && git stash push && sudo git -C x push", "git git push"},
      {"git send-pack x; git subtree push -P a origin b; retry 3 git push", "push push push"},
      {"git svn dcommit; git submodule foreach git push", "hidden hidden"},
      {"git config alias.up push; git up", "git hidden"},
  }));
  INFO(text);
  const shell::Script script = read_in("/w", text);
  CHECK(kinds_in({script, text, "/w", {}, CommandLine::Depth::as_written}) == want);
}

TEST_CASE_METHOD(LineFixture, "aliases are opened, unless the line is taken as written") {
  const auto [text, want] = GENERATE(table<std::string, std::string>({
      {"git up", "push"},
      {"git again", "push"},
      {"git ship", "writes git push"},
      {"git -c alias.up=log up", "reads"},
      {"git loop", ""},
  }));
  INFO(text);
  append_to_file(work / ".git/config",
                 "[alias]\nup = push\nagain = up origin\nloop = loop\n"
                 "ship = !make && git add -A && git push\n");
  CHECK(kinds_in(read(text)) == want);
  CHECK(kinds_in(read(text, CommandLine::Depth::as_written)) == "git");
}

TEST_CASE("only a line that may concern the gate is brought to it") {
  const auto [text, want] = GENERATE(table<std::string, bool>({
      {"cd x && bash -c 'git push'", true},
      {"git up", true},  // it may be an alias
      {"eval \"git push $x\"", true},
      {"git push '", true},
      {"git remote set-url origin x", true},
      {"gatectl trust", true},
      {"git commit -m 'git push'", false},
      {"git stash push; docker push x; echo git push", false},
      {"./ship.sh", false},  // git's hook sees its pushes
  }));
  INFO(text);
  CHECK(needs_gate(read_in("/w", text), text, {}) == want);
}

TEST_CASE("a script is the gate's concern where the host has switched git's hooks off") {
  const Environment caller(std::vector<std::string>{"GIT_CONFIG_KEY_0=core.hooksPath"});
  CHECK(needs_gate(read_in("/w", "./ship.sh"), "./ship.sh", caller));
}

TEST_CASE("some commands are for a person only") {
  const auto [text, want] = GENERATE(table<std::string, std::string>({
      {"gatectl waive ab12 --reason x", "gatectl waive"},
      {"ls && /usr/bin/gatectl reset", "gatectl reset"},
      {"sh -c 'gatectl trust'", "gatectl trust"},
      {"gatectl check --no-max-files", "gatectl check --no-max-files"},
      {"gatectl; gatectl check; gatectl waive --help; echo gatectl trust", ""},
  }));
  INFO(text);
  CHECK(person_only_command(read_in("/w", text)).value_or("") == want);
}

TEST_CASE_METHOD(LineFixture, "git's hook is relied on if it is there and nothing touches hooks") {
  const auto [text, want] = GENERATE(table<std::string, bool>({
      {"make && cat .git/hooks/pre-push && git push", true},
      {"git push --no-verify", false},
      {"git -c core.hooksPath=x push", false},
      {"HUSKY=0 git push", false},
      {"git send-pack ../origin.git main", false},
      {"rm .git/hooks/pre-push; git push", false},
      {"git config core.hooksPath x; git push", false},
      {"pre-commit install; git push", false},
  }));
  INFO(text);
  CommandLine& line = read(text);
  const Action& push = line.actions().back();
  CHECK_FALSE(hook_will_run(line, push, line.repository_of(push).value()));
  install_hook();
  CHECK(hook_will_run(line, push, line.repository_of(push).value()) == want);
}

}  // namespace gated::command
