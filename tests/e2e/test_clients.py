"""The four real agent clients, wired by `gatectl init` alone and driven offline."""

import json

import pytest
from clients import CLIENTS, drive
from harness import FIXED, FLAW, find_tool, token
from test_init import HOOK_FILES, use_new_git


@pytest.fixture(params=CLIENTS)
def host(request):
    return request.param


def wire(world, host, *args):
    """The client is on PATH while `init` looks for agents, as on a developer's machine."""
    world.add_tool(host, "exit 1")
    done = world.ctl("init", *args)
    assert done.returncode == 0, done.stderr


def published(world, path):
    return world.run(["git", "show", f"main:{path}"], cwd=world.origin).stdout


def test_a_flawed_push_is_stopped_with_its_reason_and_the_fix_arrives(world, host):
    world.use("semgrep")
    # Three hook files fire on Copilot, and two on the others, yet a call is one attempt.
    wire(world, host, "--user")
    wire(world, host)
    if host == "copilot":
        wire(world, "claude")
    world.commit({"net.py": FLAW})
    world.write(".git/info/exclude", "/fixed\n/ship.sh\n")
    world.write("fixed", FIXED)
    world.write("ship.sh", "git push\n")
    # Gemini CLI switches git's hooks off: see test_where_gits_hook_cannot_follow.
    steps = ["git push", "git push", "git push" if host == "gemini" else "sh ship.sh"]
    steps += ["git log --format=tip:%s origin/main", "cp fixed net.py && git commit -qam fix", "git push"]
    run = drive(world, host, *(word for step in steps for word in ("--command", step)))

    first, retry, script, remote = run.told[:4]
    assert "Security Gate blocked push" in first and "net.py:6 (Attempt 1/3)" in first
    assert "net.py:6 (Attempt 2/3)" in retry
    assert "net.py:6" in script and ("failed to push" in script or host == "gemini")
    assert "tip:first" in remote and "tip:change" not in remote
    assert published(world, "net.py") == FIXED
    assert "security-test-writer" in json.dumps(json.loads(run.sent)[0])
    assert any(words in json.dumps(json.loads(run.sent)[0]) for words in ("secure-tdd.md", "Secure TDD"))


def test_the_person_sees_a_blocked_push(world, host):
    wire(world, host, "--no-kit")
    world.configure("[push]\nmax_retries = 0\n")
    world.commit({"__keys__.py": f'KEY = "{token()}"\n'})
    # Without a terminal, Claude Code shows notices only in its stream of events, and Codex not at all.
    stream = (
        ["--client-arg=--output-format=stream-json", "--client-arg=--verbose"] if host == "claude" else []
    )
    run = drive(world, host, *stream, "--command", "git push", "--command", "git push")
    assert "gatectl reset" in run.output and token() not in run.output
    assert run.output.count("needs your decision") == (host != "codex")
    assert host == "codex" or "__keys__.py:1" in run.output.split("needs your decision")[1][:200]


def test_where_gits_hook_cannot_follow(world):
    """Gemini CLI switches hook files off, which is all that a git before 2.54 has."""
    wire(world, "gemini")
    world.commit({"leak.py": f'KEY = "{token()}"\n', "ship.sh": "git push\n"})
    commands = ["git pull --rebase && git push", "sh ship.sh", "perl -e 'system q(git push)'"]
    run = drive(world, "gemini", *(word for command in commands for word in ("--command", command)))
    assert "command of its own" in run.told[0]
    assert "leak.py:1" in run.told[1]
    assert "main -> main" in run.told[2]


def test_the_hook_in_gits_settings_follows_gemini(world):
    use_new_git(world)
    wire(world, "gemini")
    world.commit({"leak.py": f'KEY = "{token()}"\n'})
    push = "perl -e 'system q(git push)'"
    commands = [push, "git reset -q --soft HEAD~ && git rm -qf leak.py && git commit -qm wire", push]
    run = drive(world, "gemini", *(word for command in commands for word in ("--command", command)))
    assert "leak.py:1" in run.told[0] and "failed to push" in run.told[0]
    assert "main -> main" in run.told[2] and published(world, "leak.py") == ""


def test_a_scan_slower_than_the_deadline_still_stops_the_push(world, host):
    stall = 'case "$*" in *--version*) ;; *) sleep 600 ;; esac'
    world.add_tool("semgrep", f'{stall}\nexec {find_tool("semgrep")} "$@"')
    wire(world, host, "--host", host)
    hooks = world.work / HOOK_FILES[host][0]
    hooks.write_text(hooks.read_text().replace("--deadline 870", "--deadline 2"))
    world.commit({"net.py": FLAW})
    run = drive(world, host, "--command", "git push")
    assert "gatectl wait" in run.told[0]
    assert published(world, "net.py") == ""


def test_no_permission_prompt_is_skipped(world, host):
    wire(world, host)
    world.commit({"ok.py": "n = 2\n"})
    run = drive(world, host, "--ask", "--command", "git push", "--write", "made.txt", "text\n")
    assert published(world, "ok.py") == "" and not (world.work / "made.txt").exists()
    assert not any("blocked push" in told for told in run.told)
    assert any(host in line and "last called" in line for line in world.ctl("doctor").stdout.splitlines())


def test_the_client_honours_masks_context_and_a_stop_sent_back(world, host):
    wire(world, host)
    world.configure('[[final_message]]\npattern = "Tests: [a-z]+"\n')
    world.ctl("memory", "add", "Deploys go through the zebra pipeline.")
    world.write("notes.txt", f"the key is {token()}\n")
    steps = ["--command", "tr -d '#' <notes.txt", "--read", "notes.txt"]
    run = drive(world, host, *steps, "--final", "Done.", "--final", "Tests: pass")
    assert token() not in run.sent
    assert all("the key is" in told for told in run.told[:2])
    assert "zebra pipeline" in run.sent
    assert len(run.told) == 3 and "Tests: [a-z]+" in run.told[2]


def test_a_secret_in_the_prompt_does_not_reach_the_model(world, host):
    wire(world, host)
    run = drive(world, host, "--prompt", f"Use {token()} for this.", must_finish=False)
    assert token() not in run.sent
    assert any(host in line and "last called" in line for line in world.ctl("doctor").stdout.splitlines())
