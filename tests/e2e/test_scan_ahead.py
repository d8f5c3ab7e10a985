import os

import pytest
from agents import HOSTS, SHELL, Agent
from harness import FIXED, FLAW, SOURCE, eventually, find_tool, token
from history import add_history, watch_git

LEAK = f'KEY = "{token()}"\n'


@pytest.fixture(autouse=True)
def no_delay(world):
    world.configure("[scan_ahead]\ndelay_ms = 0\n")


def record_runs(world, scanner):
    """The real scanner, behind a script that notes each start."""
    runs = world.write("runs", "", world.root)
    world.add_tool(scanner, f'echo {scanner} >>"{runs}"; exec "{find_tool(scanner)}" "$@"')
    return runs


def told(agent, first=None):
    """What the agent hears once the scan has settled."""
    assert agent.world.ctl("wait").returncode == 0
    return (first.text if first else "") + agent.next_chance().text


@pytest.mark.parametrize("host", HOSTS)
def test_a_new_finding_reaches_the_agent_once_and_costs_no_attempt(world, host):
    agent = Agent(world, host)
    text = told(agent, agent.write("src/new.py", LEAK))
    assert "in src/new.py:1" in text and token() not in text
    assert told(agent, agent.write("src/new.py", "n = 1\n" + LEAK)) == ""

    world.commit({})
    assert "(Attempt 1/3)" in world.offer().reason


def test_the_first_push_starts_no_scanner_and_old_flaws_are_not_news(world):
    world.commit({"old.py": FLAW, ".gitattributes": "*.py text eol=lf\n"})
    world.sh("git push -q")
    runs = record_runs(world, "semgrep")
    record_runs(world, "gitleaks")
    agent = Agent(world)
    objects = world.sh("git count-objects; git ls-files -s")

    world.write("old.py", FLAW + "# note\n")
    world.write("tool.py", FLAW.replace("\n", "\r\n")).chmod(0o755)
    text = told(agent, agent.after(SHELL, "./generate"))
    assert "in tool.py:6" in text and "old.py" not in text
    assert world.sh("git count-objects; git ls-files -s") == objects

    assert told(agent, agent.write("tool.py", FIXED.replace("\n", "\r\n"))) == ""
    runs.write_text("")
    told(agent, agent.run("git add -A 2>/dev/null && git commit -qm tool"))
    assert set(runs.read_text().split()) <= {"gitleaks"}  # for the commit's message
    runs.write_text("")
    assert not world.offer().refused
    assert runs.read_text() == ""


def test_a_burst_of_edits_is_one_scan(world):
    world.configure("[scan_ahead]\ndelay_ms = 1500\n")
    agent = Agent(world)
    for number in range(5):
        agent.write("new.py", f"n = {number}\n")
    told(agent)
    assert world.ctl_json("stats")["cache"]["scanners"]["secrets"]["misses"] == 1


def test_what_is_fixed_ignored_or_none_of_the_agents_doing_is_not_reported(world):
    world.configure('[scan_ahead]\ndelay_ms = 0\n[push]\nignore = ["vendor/"]\n')
    world.commit({".gitignore": "local.py\n"})
    for name in ("local.py", "vendor/lib.py", "scratch.py", "slip.py"):
        world.write(name, LEAK)
    os.utime(world.work / "scratch.py", (0, 0))
    agent = Agent(world, "antigravity")
    agent.after(SHELL, "./generate")
    world.ctl("wait")
    world.write("slip.py", "n = 2\n")
    assert told(agent) == ""


def test_the_parent_hears_of_what_a_subagent_left(world):
    agent = Agent(world)
    world.write("new.py", LEAK)
    agent.send(agent.tool_payload("after", *agent.call(SHELL, "./generate")) | {"agent_id": "sub"})
    assert "in new.py:1" in told(agent)


def test_it_can_be_switched_off(world):
    world.configure("[scan_ahead]\nenabled = false\n")
    agent = Agent(world)
    assert told(agent, agent.write("new.py", LEAK)) == ""
    assert world.ctl_json("stats")["cache"]["misses"] == 0


@pytest.mark.parametrize("asked", [False, True])
def test_codemender_runs_only_if_asked(world, asked):
    world.configure(f"[scan_ahead]\ndelay_ms = 0\ncodemender = {str(asked).lower()}\n")
    runs = world.write("runs", "", world.root)
    world.add_tool("cm", f'echo "$*" >>"{runs}"')
    agent = Agent(world)
    told(agent, agent.write("new.py", "n = 2\n"))
    assert ("find" in runs.read_text()) == asked


def test_an_old_flaw_is_news_where_the_scope_makes_it_block(world):
    world.use("semgrep")
    world.configure('[scan_ahead]\ndelay_ms = 0\n[push]\nscope = "changed"\n')
    world.commit({"old.py": FLAW})
    world.sh("git push -q")
    agent = Agent(world)
    assert "in old.py:6" in told(agent, agent.write("old.py", FLAW + "# note\n"))
    world.commit({})
    assert "old.py:6" in world.offer().reason


def test_a_dismissed_finding_is_not_news(world):
    world.use("semgrep")
    (world.tools / "cm").symlink_to(SOURCE / "tests/fakes/cm")
    world.write("fake-cm.json", '{"verdict": "DISMISSED"}', world.root)
    world.configure("[scan_ahead]\ndelay_ms = 0\n[push]\nmax_retries = 0\n")
    world.commit({"ping.py": FLAW})
    assert not world.offer().refused
    agent = Agent(world)
    text = told(agent, agent.write("new.py", LEAK))
    assert "in new.py:1" in text and "ping.py" not in text


@pytest.mark.parametrize(
    "command", [None, "git commit -qam edit", "git commit -qa --amend -m edit", "git reset -q --soft @~"]
)
def test_unpushed_history_is_read_once(world, command):
    add_history(world, 1000)
    calls = watch_git(world)
    agent = Agent(world)
    told(agent, agent.write("app.py", "n = 2\n"))
    assert sum(size for _, size in calls()) > 100_000
    text = agent.write("app.py", LEAK).text
    if command:
        text += agent.after(SHELL, command, output=world.sh(command)).text
    assert "in app.py:1" in text + told(agent)
    assert sum(size for _, size in calls()) < 30_000


def test_a_committed_flaw_is_still_news_after_later_scans(world):
    world.commit({"key.py": LEAK})
    first = Agent(world, session="first")
    assert "in key.py:1" in told(first, first.after(SHELL, "git commit -am key"))
    second = Agent(world, session="second")
    assert "in key.py:1" in told(second, second.write("app.py", "n = 2\n"))


def test_a_pruned_commit_does_not_end_scan_ahead(world):
    agent = Agent(world)
    world.commit({"a.txt": "a"})
    told(agent, agent.after(SHELL, "git commit -am a"))
    world.sh("git reset -q --hard @~; git reflog expire --expire=now --all; git gc -q --prune=now")
    assert "in new.py:1" in told(agent, agent.write("new.py", LEAK))


@pytest.mark.parametrize(
    ("folder", "count"), [(".venv/lib", 3), ("web/node_modules/x", 3), ("env/lib", 3), ("build", 1100)]
)
def test_what_a_tool_left_untracked_is_not_scanned(world, folder, count):
    world.write("env/pyvenv.cfg", "home = /usr/bin\n")
    for number in range(count):
        world.write(f"{folder}/{number // 50}/{number}.py", LEAK)
    world.write("web/new.py", f'KEY = "{token("own")}"\n')
    agent = Agent(world)
    text = told(agent, agent.after(SHELL, "./generate"))
    assert "in web/new.py:1" in text and folder not in text
    assert world.ctl_json("stats")["cache"]["misses"] == 2  # with the published app.py
    assert f"in {folder}/own.py:1" in told(agent, agent.write(f"{folder}/own.py", f'KEY = "{token(2)}"\n'))


def test_where_git_hides_untracked_files_only_the_agents_are_scanned(world):
    world.sh("git config status.showUntrackedFiles no")
    world.write("Downloads/sample.py", f'KEY = "{token("other")}"\n')
    agent = Agent(world)
    text = agent.write("new.py", LEAK).text
    text += told(agent, agent.run(f"echo {token('shell')} >'n[e]w.txt'"))
    assert "in new.py:1" in text and "in n[e]w.txt:1" in text and "sample.py" not in text


def test_a_failing_scanner_rests_until_the_push(world):
    runs = world.write("runs", "", world.root)
    world.add_tool(
        "gitleaks", f'case $1 in dir) echo >>"{runs}"; exit 2;; esac; exec "{find_tool("gitleaks")}" "$@"'
    )
    agent = Agent(world)
    told(agent, agent.write("new.py", "n = 2\n"))
    for _ in range(3):
        told(agent, agent.after(SHELL, "./lint"))
    assert runs.read_text() == "\n"
    assert "gitleaks_crashed" in world.offer("git add -A && git commit -m new && git push").reason
    assert len(runs.read_text()) > 1


@pytest.mark.parametrize("make", ["git clone -q ../origin.git", "git worktree add -q --detach"])
def test_scans_that_hang_hold_up_no_other_worktree(world, make):
    held = world.root / "held"
    held.mkdir()
    world.add_tool(
        "gitleaks",
        f'if [ "$1" = dir ] && grep -rq hang .; then touch "{held}/$$"\n'
        f'while [ -d "{held}" ]; do sleep 0.1; done; fi; exec "{find_tool("gitleaks")}" "$@"',
    )
    world.sh(f"for name in one two; do {make} ../$name; done")
    agent = Agent(world)
    try:
        for name in ("one", "two"):
            agent.write(world.root / name / "new.py", f"hang = '{name}'\n")
        eventually(lambda: len(list(held.iterdir())) == 2, "both scans to hang")
        heard = agent.write("new.py", LEAK).text
        eventually(lambda: "in new.py:1" in heard + agent.next_chance().text, "the warning")
    finally:
        held.rename(world.root / "released")


def test_a_large_tree_is_seldom_walked_and_nothing_is_missed(world):
    blob = world.sh("git hash-object -w /dev/null")
    entries = "".join(f"100644 {blob}\tassets/{n // 500}/{n % 500}\n" for n in range(100_000))
    assert world.run(["git", "update-index", "--index-info"], entries).returncode == 0
    world.sh("git ls-files assets | git update-index --skip-worktree --stdin; git commit -qm a; git push -q")
    calls = watch_git(world)
    agent = Agent(world)
    told(agent, agent.after(SHELL, "./lint"))
    calls()
    text = ""
    for number in range(4):
        text += agent.write(f"edit{number}.py", f'KEY = "{token(number)}"\n').text
        world.write(f"made{number}.py", f'KEY = "{token(-number - 10)}"\n')
        text += agent.after(SHELL, "./generate").text
    text += told(agent)
    assert all(f"in {kind}{number}.py:1" in text for kind in ("edit", "made") for number in range(4))
    assert sum(" status " in call for call, _ in calls()) < 4
