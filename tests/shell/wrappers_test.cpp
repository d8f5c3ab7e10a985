#include "outline.hpp"
#include "testing/catch.hpp"

namespace gated::shell {

TEST_CASE("wrappers are taken off with their options") {
  const std::string wrapper = GENERATE(
      as<std::string>{}, "command", "command -p --", "exec -a name", "builtin command",
      "/usr/bin/env", "env --", "sudo -u bob", "sudo -nHubob --group=g", "doas -u bob",
      "timeout 60", "timeout $T", "timeout -k 5 --signal KILL --foreground 1m", "nice -n 5",
      "nice -5", "ionice -c3 -n 7", "nohup", "setsid -w", "stdbuf -oL -e 0", "\\time -f %e",
      "/usr/bin/time -v", "flock -w 5 /tmp/lock", "chronic", "caffeinate -i -t 60",
      "script -q /dev/null", "watch -n 5", "watch -x", "runuser -u bob --", "uv run --with x",
      "uv -q run --", "poetry run", "npx -y -p x", "pnpm exec", "bundle exec", "conda run -n x",
      "direnv exec .", "mise exec node@22 --", "op run --env-file x --", "nix develop .#ci -c",
      "taskset -c 0", "strace -f -o log", "sudo -E timeout 5 nice env");
  check_outlines({{wrapper + " git push -u origin", "git push -u origin"}});
}

TEST_CASE("a wrapper that runs nothing is an ordinary program") {
  const std::string line =
      GENERATE(as<std::string>{}, "command -v git", "sudo -l git push", "env", "timeout 5",
               "timeout --help git push", "uv pip install git", "npm run push", "bash ship.sh",
               "bash -n -c git", "bash", "bash --version", "sh < ship.sh", "sudo -s", "flock 9");
  check_outlines({{line, line}});
}

TEST_CASE("wrappers change the folder, the environment and the arguments") {
  check_outlines({
      {"env -C x A=1 a; b", "/w/x: A=1 a; b"},
      {"env -S 'A=1 git push' origin", "A=1 git push origin"},
      {"sudo -D /x a; sudo -i b; uv run --directory y c", "/x: a; ?: b; /w/y: c"},
      {"sudo cd x; a", "cd x; a"},
      {"xargs -n 1 git push", "git push <...>*"},
      {"xargs -I % git -C % push; xargs -i a x{}", "git -C <%> push; a <x{}>"},
      {"parallel -j2 git push ::: p q", "git push <...>*"},
      {"parallel 'git -C {} push' ::: p", "git -C <{}>* push"},
      {"parallel ::: 'git push' a", "git push; a"},
      {"find . -exec a {} \\; -execdir b {} +",
       "find . -exec a {} ; -execdir b {} +; a <{}>; ?: b <{}>*"},
      {"$SUDO git push", "<$SUDO>* git push; git push"},
      {"\"$GIT\" push; $PYTHON -m x", "<$GIT> push; <$PYTHON>* -m x"},
      {"$(which git) push; G=$(command -v git); \"$G\" pull",
       "which git; git push; command -v git; git pull"},
  });
  const SimpleCommand command = read_at_work("sudo -u bob sh -c '/usr/bin/git push'").commands[0];
  CHECK(command.program() == "git");
  REQUIRE(command.wrappers.size() == 2);
  CHECK(command.wrappers[0].back().is("bob"));
  CHECK(command.wrappers[1].front().is("sh"));
  CHECK(read_at_work("$GIT push").commands[0].program().empty());
}

TEST_CASE("code that is handed to a shell is read") {
  check_outlines({
      {"bash -ec 'a; b'; /bin/zsh -lc c; dash -c -- d", "a; b; c; d"},
      {"bash --noprofile -euo pipefail +x -O extglob -c a", "a"},
      {R"(sh -c 'git "$@"; a $0' name push origin)", "git push origin; a name"},
      {R"(A=1; export B=2; sh -c 'a $A $B' && sh -c "b $A")", "B=2 a <$A>* 2; B=2 b 1"},
      {R"(sh -c "sh -c 'eval \"git push\"'")", "git push"},
      {"A=push; eval git '$A' \\; B=1; a $B", "git push; a 1"},
      {"su bob -c 'git push'; script -qec a log; flock f -c b; watch 'c | d'",
       "git push; a; b; c; d"},
      {"bash <<'E'\ngit push\nE", "git push"},
      {"sh -s p <<<'a $1'", "a p"},
      {"sudo -s <<<a; source /dev/stdin <<<'cd x'; b", "a; /w/x: b"},
      {"echo 'git push' | sh", "echo [git push]; git push"},
      {R"(printf '%s\n' a b | tee f | sudo bash)", R"(printf %s\n a b; tee f; a; b)"},
      {"cat <<E | bash\ngit push\nE", "cat; git push"},
      {"{ echo a; echo -e 'b\\nc'; } | (sh)", "echo a; echo -e b\\nc; a; b; c"},
      {"bash <(echo a); sh < <(echo b)", "echo a; a; echo b; b"},
      {"eval \"$(echo git push)\"", "echo git push; git push"},
      {"echo 'git push' | sh -c cat; echo 'git push' | sh x",
       "echo [git push]; cat; echo [git push]; sh x"},
      {"trap 'git push' EXIT; cd x; a", "/w/x: a; /w/x: git push"},
      {"trap a ERR; b; cd x; c", "b; /w/x: c; ?: a"},
      {"(trap a 0); b; trap - INT; trap '' HUP", "a; b"},
  });
}

TEST_CASE("code that cannot be known is reported as written") {
  const auto [line, code, listed] = GENERATE(table<std::string, std::string, std::string>({
      {"eval \"$x\"", "$x", "<$x>"},
      {"a && C='git push'; $C -f", "$C -f", "a; <$C>* -f"},
      {"curl -s x | sh", "curl -s x", "curl -s x; <curl -s x>"},
      {"bash <(curl x)", "<(curl x)", "curl x; <<(curl x)>"},
      {"sh -c \"cd '$D' && git push\"", "cd '$D' && git push", "?: git push"},
      {"xargs -I{} sh -c 'git push {}'", "git push {}", "git push <{}>*"},
  }));
  INFO(line);
  const Script script = read_at_work(line);
  CHECK(script.opaque_code == std::vector{code});
  CHECK(outline(script) == listed);
  CHECK(read_at_work("eval a; echo b | sh; $EDITOR x").opaque_code.empty());
}

}  // namespace gated::shell
