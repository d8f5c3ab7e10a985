#include <string>
#include <vector>

#include "command/aliases.hpp"
#include "command/pre_push_hook.hpp"
#include "command/push_detection.hpp"
#include "fixture.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"

namespace gated::command {
namespace {

std::string kinds_in(const CommandLine& line) {
  const std::vector<std::string> names = {"reads", "writes", "git", "push", "hidden", "tool"};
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
      {"jj git push; jj --no-pager -R x git push -b y; jj gerrit upload", "tool tool tool"},
      {"jj git fetch; jj git push --help; jj describe -m 'git push'", "writes writes writes"},
      {"retry 3 jj git push; =git push; sudo =git push; env A=1 =git push", "tool push push push"},
      {"gt submit; gt ss; gt --cwd x s; gt stack submit", "tool tool tool tool"},
      {"gt submit --dry-run; gt create -m submit; gt gff3 x; gt mq submit",
       "writes writes writes writes"},
      {"sl push --to main; sl pr submit; sl pr; sl -R x ghstack", "tool tool tool tool"},
      {"sl; sl -al; sl pr list; sl commit -m push", "writes writes writes writes"},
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
      {"jj up", true},
      {"jj st; jj new; jj bookmark set main; gt log; gt create x; sl -l", false},
      {"HUSKY=0 ./ship.sh", true},
      {"export LEFTHOOK=false; sh ship.sh", true},
      {"SKIP=gated sh ship.sh", true},
      {"HUSKY=1 ./ship.sh; HUSKY=0 npm ci", false},
      {"./ship.sh", false},  // git's hook sees its pushes
  }));
  INFO(text);
  const ScratchFolder folder(fs::temp_directory_path(), "line");
  write_file(folder.path() / "ship.sh", "git push");
  CHECK(needs_gate(read_in(folder.path(), text), text, {}) == want);
}

TEST_CASE("a script is the gate's concern if it mentions a push that git's hook would not see") {
  const auto [code, variable, want] = GENERATE(table<std::string, std::string, bool>({
      {"git push", "GIT_CONFIG_KEY_0=core.hooksPath", true},
      {"git push", "HUSKY=0", true},
      {"git push", "A=b", false},
      {"make test", "HUSKY=0", false},
      {"jj git push", "A=b", true},
      {std::string(9000, '\n') + "jj git push", "A=b", true},
      {"jj log", "A=b", false},
      {"#!/usr/bin/python3\n# jj git push", "A=b", false},
  }));
  INFO(code << " " << variable);
  const ScratchFolder folder(fs::temp_directory_path(), "script");
  write_file(folder.path() / "ship.sh", code);
  const Environment caller(std::vector<std::string>{variable});
  CHECK(needs_gate(read_in(folder.path(), "./ship.sh"), "./ship.sh", caller) == want);
}

TEST_CASE("a script is searched again once it has changed") {
  const ScratchFolder folder(fs::temp_directory_path(), "script");
  for (const std::string_view code : {"jj log", "jj git push", "make"}) {
    write_file(folder.path() / "ship.sh", code);
    CHECK(needs_gate(read_in(folder.path(), "./ship.sh"), "./ship.sh", {}) ==
          code.ends_with("push"));
  }
}

TEST_CASE("a git alias is defined in either form") {
  const auto [key, want] = GENERATE(table<std::string, bool>({
      {"alias.ship", true},
      {"Alias.SHIP", true},
      {"alias.ship.Command", true},
      {"alias.Ship.command", false},
      {"alias.shipit.command", false},
      {"alias.ship.help", false},
      {"alias.sh", false},
  }));
  INFO(key);
  CHECK(defines_git_alias(key, "ship") == want);
}

TEST_CASE("some commands are for a person only") {
  const auto [text, want] = GENERATE(table<std::string, std::string>({
      {"gatectl waive ab12 --reason x", "gatectl waive"},
      {"ls && /usr/bin/gatectl reset", "gatectl reset"},
      {"sh -c 'gatectl trust'", "gatectl trust"},
      {"gatectl check --no-max-files", "gatectl check --no-max-files"},
      {"gatectl advisories update --from=x", "gatectl advisories update --from"},
      {"gatectl advisories update; gatectl advisories status", ""},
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
      {"HUSKY=0 git push", true},  // no hook manager stands before it
      {"git -c hook.pre-push.enabled=false push", false},
      {"git config hook.gated.enabled false; git push", false},
      {"eval \"jj git push $x\"", false},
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
