import os

import pytest
from agents import HOSTS, SHELL, Agent
from harness import FIXED, FLAW, SOURCE, find_tool, token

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
