"""The guards, with the real agent clients and a scripted model."""

import pytest
from agents import EXAMPLES, MASK
from clients import CLIENTS, drive
from harness import token

VERDICT = '```verdict\n{"status": "pass", "summary": "ok"}\n```'
ENV = f"PORT=8080\nGITHUB_TOKEN={token()}\n"


@pytest.mark.parametrize("host", CLIENTS)
def test_each_guard_reaches_the_models_next_request(world, host):
    world.use("ruff")
    examples = [(EXAMPLES / f"{name}.toml").read_text() for name in ("steering", "lint-python", "verdict")]
    world.configure("\n".join(examples))
    world.write("x/a.go", "package unseen\n")
    env = world.write("deploy.env", ENV)  # Gemini CLI will not read one named .env
    assert world.ctl("memory", "add", "Deployments go through the blue cluster.").returncode == 0
    assert world.ctl("init", "--host", host).returncode == 0

    steps = [
        ["--command", "cd x && cat a.go"],
        ["--write", "tool.py", "import os\n"],
        ["--read", "deploy.env"],
        ["--write", "deploy.env", f"PORT=9090\nGITHUB_TOKEN={MASK}\n"],
        ["--command", "sed -i s/8080/7070/ deploy.env"],
        ["--final", "Done.", "--final", VERDICT],
    ]
    run = drive(world, host, *(word for step in steps for word in step))

    hint, complaint, read, written_back, _, correction = run.told
    assert "use smart_read" in hint and "package unseen" not in run.sent
    assert "F401" in complaint
    assert "PORT=8080" in read and f"GITHUB_TOKEN={MASK}" in read and token() not in run.sent
    assert env.read_text() == ENV.replace("8080", "7070"), written_back
    assert "no fenced block that opens with ```verdict" in correction
    assert "blue cluster" in run.sent


@pytest.mark.parametrize("host", CLIENTS)
def test_an_agent_that_never_complies_is_sent_back_three_times(world, host):
    world.configure((EXAMPLES / "verdict.toml").read_text())
    assert world.ctl("init", "--host", host).returncode == 0
    run = drive(world, host, "--command", "true", "--final", "Done.")
    assert ["required form" in text for text in run.told] == [False, True, True, True]
