"""`gatectl doctor`: each fault is found, and its fix mends it."""

import json
import re
import shutil

import jsonschema
import pytest
from harness import SOURCE

SCHEMA = json.loads((SOURCE / "schema/doctor.schema.json").read_text())


def examine(world):
    done = world.ctl("doctor", "--json")
    report = json.loads(done.stdout)
    jsonschema.validate(report, SCHEMA)
    assert done.returncode == (0 if report["ok"] else 1)
    return report["checks"]


def with_state(checks, state, check=None):
    return [each for each in checks if each["state"] == state and check in (None, each["check"])]


def edit(world, path, old, new):
    text = (world.work / path).read_text()
    assert old in text
    world.write(path, text.replace(old, new))


@pytest.fixture
def wired(world):
    assert world.ctl("init", "--host", "claude", "--host", "gemini", "--host", "git").returncode == 0
    return world


def test_a_sound_install_passes_with_its_scanners_proven(wired):
    wired.use("semgrep")
    wired.use("gitleaks")
    checks = examine(wired)
    assert not with_state(checks, "failed")
    passed = {each["check"] for each in with_state(checks, "ok")}
    assert passed >= {"daemon", "database", "settings", "semgrep", "gitleaks", "claude", "git", "kit"}
    assert "context before a tool" in with_state(checks, "note", "gemini")[0]["detail"]


def test_a_host_that_never_called_is_told_from_one_that_did(wired):
    wired.offer("ls")
    checks = examine(wired)
    assert "last called at 20" in with_state(checks, "ok", "claude")[-1]["detail"]
    assert "never called" in with_state(checks, "warning", "gemini")[0]["detail"]


def test_nothing_wired_fails_with_the_command_to_run(world):
    done = world.ctl("doctor")
    assert done.returncode == 1 and "Fix: Run `gatectl init`." in done.stdout


MENDED_BY_INIT = {
    "not below the host's timeout (900 s)": lambda w: edit(w, ".claude/settings.json", "870", "900"),
    "not below the host's timeout (0.9 s)": lambda w: edit(w, ".gemini/settings.json", "900000", "900"),
    "no hook for PreToolUse": lambda w: edit(w, ".claude/settings.json", '"PreToolUse"', '"Other"'),
    "lost gated's hooks": lambda w: w.write(".claude/settings.json", "{}"),
    "shadowed": lambda w: w.sh("git config core.hooksPath .githooks"),
    "not executable": lambda w: w.sh("chmod -x .git/hooks/pre-push"),
    "no longer calls the gate": lambda w: edit(
        w, ".git/hooks/pre-push", "exec gate-shim", "# exec gate-shim"
    ),
    "short PATH": lambda w: shutil.rmtree(w.root / ".local/share/gated/bin"),
}


@pytest.mark.parametrize("words", MENDED_BY_INIT)
def test_a_broken_hook_fails_until_its_fix_is_run(wired, words):
    if words == "short PATH" and shutil.which("gate-shim", path="/usr/bin:/usr/local/bin"):
        pytest.skip("gated is installed on this machine")
    MENDED_BY_INIT[words](wired)
    [failure] = with_state(examine(wired), "failed")
    assert words in failure["detail"]
    wired.sh(re.search("`(.*)`", failure["fix"])[1])
    assert not with_state(examine(wired), "failed")


FOR_A_PERSON = {
    ".claude/settings.json:1": lambda w: w.write(".claude/settings.json", "{,}"),
    "a file with comments": lambda w: edit(w, ".claude/settings.json", '"Stop"', '/* mine */ "Stop"'),
    "switches the hooks off": lambda w: w.write(".claude/settings.local.json", '{"disableAllHooks": true}'),
    "`name` is not": lambda w: edit(w, ".agents/skills/defensive-developer/SKILL.md", "name: ", "name: x"),
    "config.toml:2": lambda w: w.configure('[push]\nscope = "all"\n'),
}


@pytest.mark.parametrize("words", FOR_A_PERSON)
def test_a_fault_in_the_users_own_file_is_named(wired, words):
    FOR_A_PERSON[words](wired)
    assert any(words in failure["detail"] for failure in with_state(examine(wired), "failed"))


def test_a_scanner_that_misses_the_planted_flaw_fails(wired):
    wired.add_tool(
        "semgrep", """echo '{"version": "1.0.0", "results": [], "errors": [], "paths": {"scanned": []}}'"""
    )
    assert with_state(examine(wired), "failed", "semgrep")


def test_doctor_says_what_codemender_does(wired):
    wired.add_tool("cm", "echo 0.1.0")
    assert "runs exploit code" in wired.ctl("doctor").stdout
