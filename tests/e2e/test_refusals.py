"""A refusal reaches the person, and its advice fits the project and what is installed."""

import re
import shlex

import pytest
from agents import HOSTS, SHELL, Agent
from harness import FLAW, token

LEAK = {"keys.py": f'KEY = "{token()}"\n'}


@pytest.fixture
def spent(world):
    world.configure("[push]\nmax_retries = 0\n")
    world.commit(LEAK)
    return world


def notice(verdict):
    return verdict.reply.get("systemMessage", "")


def commands_in(text):
    return [shlex.split(line)[1:] for line in re.findall(r"^- .*: (gatectl .*)$", text, re.M)]


@pytest.mark.parametrize("host", HOSTS)
def test_each_host_gets_the_finding_and_the_commands_where_it_can_show_them(spent, host):
    agent = Agent(spent, host)
    reply = agent.offer("git push")
    assert reply.refused
    if host == "copilot":
        shown = agent.stop("I am blocked.").json["message"]
        assert agent.stop("Still blocked.").silent
    else:
        shown = reply.json[{"antigravity": "reason", "cursor": "user_message"}.get(host, "systemMessage")]
    assert "keys.py:1" in shown and f"in {spent.work}," in shown and token() not in shown
    assert [words[0] for words in commands_in(shown)] == ["show", "waive", "waive", "reset"]


def test_the_commands_work_as_given_and_are_not_repeated(world):
    world.configure("[push]\nmax_retries = 1\n")
    world.commit(LEAK)
    denied, blocked, again = (notice(world.offer()) for _ in range(3))
    assert denied == again == ""
    show, waive, _, reset = commands_in(blocked)
    assert "keys.py" in world.ctl(*show).stdout
    assert world.as_person(*reset).returncode == 0
    assert [notice(world.offer()) for _ in range(2)] == ["", blocked]
    assert "`gatectl waive`" in notice(world.offer(shlex.join(["gatectl", *waive])))
    assert world.as_person(*waive).returncode == 0
    assert not world.offer().refused


def test_a_change_of_policy_and_a_bad_setting_reach_the_person(world):
    world.commit({".gated.toml": "[push]\nblock_severity = 'critical'\n"})
    told = notice(world.offer())
    assert ".gated.toml" in told and commands_in(told) == [["trust"]]
    world.configure("[push]\nmax_retries = 'three'\n")
    assert "config.toml:2" in notice(world.offer())


def test_gits_hook_tells_the_person_in_the_terminal_and_after_the_agents_command(spent):
    assert spent.ctl("init", "--host", "git").returncode == 0
    agent = Agent(spent)
    assert [words[0] for words in commands_in(spent.run(["git", "push"]).stderr)] == [
        "show",
        "waive",
        "waive",
    ]
    assert agent.after(SHELL, "ls").silent
    line = "git pull -q --rebase && git push 2>/dev/null"
    assert not agent.offer(line).refused
    assert spent.run(["sh", "-c", line]).returncode == 1
    assert "gatectl reset" in agent.after(SHELL, line).json["systemMessage"]


def test_the_test_command_comes_from_the_pushed_commit_unless_one_is_set(world):
    world.use("semgrep")
    files = {"package.json": '{"scripts": {"test": "jest"}}', "api/pyproject.toml": "[tool.pytest]\n"}
    world.commit(files | {"api/ping.py": FLAW})
    world.write("api/uv.lock", "")
    assert "Then run `python3 -m pytest` in `api/`, commit" in world.offer().reason
    assert "`uv run pytest` in `api/`" in world.offer("git add -A && git commit -m x && git push").reason
    assert "Then run `tox`, commit" in world.offer(env={"SECURITY_GATE_TEST_CMD": "tox"}).reason
    assert "push.test_command" in world.ctl("config").stdout


def test_a_refusal_names_the_skills_only_where_the_host_has_them(world):
    world.use("semgrep")
    world.configure("[push]\nmax_retries = 9\n")
    world.commit({"ping.py": FLAW})
    for args, hosts in [
        (["--no-kit", "--host", "claude"], []),
        (["--host", "codex"], ["codex"]),
        (["--user", "--host", "claude"], ["claude", "codex"]),
    ]:
        assert world.ctl("init", *args).returncode == 0
        texts = {host: Agent(world, host).offer("git push").text for host in ("claude", "codex")}
        assert all("failing boundary test" in text for text in texts.values())
        assert [host for host, text in texts.items() if "skill" in text] == hosts


def test_only_doctor_mentions_a_cm_that_is_not_installed(world):
    world.commit({"ok.py": "n = 2\n"})
    agent = Agent(world)
    said = agent.start().text + agent.offer("git push").text + world.ctl("check").stdout
    assert "semgrep" in said and not re.search(r"(?i)\bcm\b|codemender", said)
    assert re.search(r"(?i)codemender", world.ctl("doctor").stdout)
