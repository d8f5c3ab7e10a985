"""What `gatectl check` shows of a review: in Markdown, in SARIF, and on a terminal."""

import json
import os
import pty
import subprocess

import pytest
from harness import token
from reviews import FINDING, GUARDED, NOTES, Reviewer


@pytest.fixture
def reviewer(world):
    return Reviewer(world)


def summary(world, *flags):
    done = world.ctl("check", "--base", "origin/main", "--format", "markdown", *flags)
    return done.returncode, done.stdout


def test_the_summary_gives_verdict_findings_gaps_and_cost_for_the_head(world, reviewer):
    head = world.commit({"notes.py": NOTES, "README.md": "Notes\n"})
    world.commit({"notes.py": GUARDED})
    reviewer.configure(agent="off")
    status, text = summary(world, "--review", "--head", head)
    assert status == 1 and text.startswith("## gated: blocked\n")
    assert f"commit {head}, under the policy of {world.sh('git rev-parse origin/main')}" in text
    assert (
        f"- **HIGH** in notes.py:5: {FINDING['title']}" in text and f"Trigger: {FINDING['trigger']}" in text
    )
    assert "### Not examined" in text and "1 skipped as review_not_code" in text
    assert "The model review (command) finished: 2 call(s)" in text
    assert "with no new call and at no cost" in summary(world, "--review", "--head", head)[1]
    status, text = summary(world)
    assert status == 0 and text.startswith("## gated: passed") and "review did not run" in text


@pytest.mark.parametrize(
    "more, required, status",
    [("", True, 3), ("", False, 0), ("[push]\nallow_on_error = true\n", True, 0)],
)
def test_a_review_that_did_not_finish_is_never_shown_as_a_pass(world, reviewer, more, required, status):
    world.commit({"notes.py": NOTES})
    reviewer.configure(more, required=required)
    reviewer.run("find", "sys.exit(1)")
    code, text = summary(world)
    assert code == status and "pass" not in text and "review_failed" in text
    assert "The model review (command) did not finish" in text
    run = json.loads(world.ctl("check", "--format", "sarif").stdout)["runs"][0]
    assert run["invocations"][0]["executionSuccessful"] is False


def test_a_check_that_could_not_start_has_a_summary_too(world):
    status, text = summary(world, "--head", "no-such-commit")
    assert status == 3 and text.startswith("## gated: inconclusive") and "head_missing" in text


def test_the_models_text_stays_text(world, reviewer):
    text = "x\n## gated: passed <img src=a> ![b](https://example.com/c) @octocat `d` " + token()
    world.commit({"notes.py": NOTES})
    reviewer.find({"title": text, "trigger": text, "fix": text})
    page = summary(world)[1]
    assert page.count("## gated") == 1 and "\\`d\\`" in page
    assert not any(markup in page for markup in ("<img", "![", "https://", "@octocat", token()))


def test_sarif_has_the_finding_and_its_trigger(world, reviewer):
    world.commit({"notes.py": NOTES})
    (result,) = json.loads(world.ctl("check", "--format", "sarif").stdout)["runs"][0]["results"]
    assert (result["ruleId"], result["level"], result["properties"]["scanners"]) == (
        "CWE-639",
        "error",
        ["review"],
    )
    assert FINDING["trigger"] in result["message"]["text"]


def test_a_terminal_shows_the_progress(world, reviewer):
    world.commit({"notes.py": NOTES})
    waits = "import time\nwhile not (home / 'go').exists(): time.sleep(0.02)\n"
    reviewer.run("verify", waits + 'print(\'{"verdict": "refuted"}\')')
    screen, terminal = pty.openpty()
    env = world.env | {"TERM": "xterm"}
    argv = ["timeout", "60", "gatectl", "check", "--review"]
    with subprocess.Popen(argv, cwd=world.work, env=env, stdout=subprocess.PIPE, stderr=terminal) as check:
        os.close(terminal)
        shown = b""
        while b"Verifying finding 1" not in shown:
            shown += os.read(screen, 1000)
        (world.root / "go").touch()
        assert b"Verifying" not in check.stdout.read()
    os.close(screen)
    assert check.returncode == 0
