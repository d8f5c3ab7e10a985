"""`gatectl check` as CI runs it."""

import json

import pytest
from harness import FLAW, token

LEAK = f'key = "{token()}"\n'


def check(world, *args, **options):
    return world.ctl("check", "--base", "origin/main", *args, **options)


def sarif_run(done):
    log = json.loads(done.stdout)
    assert log["version"] == "2.1.0"
    (run,) = log["runs"]
    return run


def test_sarif_has_rules_levels_and_escaped_places(world):
    world.use("semgrep")
    world.commit({"old.py": FLAW})
    world.sh("git push -q")
    world.commit({"src/a b#é%.py": FLAW, "old.py": "# note\n" + FLAW})
    done = check(world, "--head", "HEAD", "--format", "sarif")
    assert done.returncode == 1
    run = sarif_run(done)
    assert run["invocations"][0]["executionSuccessful"]
    seen = set()
    for result in run["results"]:
        rule = run["tool"]["driver"]["rules"][result["ruleIndex"]]
        assert rule["id"] == result["ruleId"] and "external/cwe/cwe-78" in rule["properties"]["tags"]
        place = result["locations"][0]["physicalLocation"]
        seen.add((place["artifactLocation"]["uri"], place["region"]["startLine"], result["level"]))
    assert seen == {("src/a%20b%23%C3%A9%25.py", 6, "error"), ("old.py", 7, "warning")}


def test_a_clean_range_gives_an_empty_run(world):
    world.commit({"app.py": "n = 2\n"})
    done = check(world, "--format", "sarif")
    assert done.returncode == 0 and sarif_run(done)["results"] == []


def test_a_check_has_no_side_effects_and_prints_no_secret(world):
    world.configure(f"[push]\nnotify_command = 'touch {world.root}/notified'\n")
    world.commit({"keys.py": LEAK})
    world.sh(f"git commit -q --allow-empty -m 'use {token('message')}'")
    for form in ("text", "json", "sarif"):
        done = check(world, "--format", form)
        assert done.returncode == 1 and "keys.py" in done.stdout
        assert token() not in done.stdout and token("message") not in done.stdout
    assert len(sarif_run(done)["results"]) == 2
    assert world.ctl_json("findings", "--all")["findings"] == world.ctl_json("log")["records"] == []
    assert world.sh("git status --porcelain --ignored") == ""
    assert world.ctl("stop").returncode == 0 and not (world.root / "notified").exists()


def test_the_policy_comes_from_the_base(world):
    start = world.sh("git rev-parse HEAD")
    lenient = world.commit({".gated.toml": "[push]\nignore = ['keys.py']\n"})
    world.commit({"keys.py": LEAK})
    world.as_person("trust")
    assert world.ctl("check", "--base", start).returncode == 1
    assert world.ctl("check", "--base", lenient).returncode == 0


def test_the_range_counts_although_the_remote_has_it(world):
    world.sh("git checkout -qb topic")
    world.commit({"keys.py": LEAK})
    world.sh("git push -q origin topic; git checkout -q main")
    world.commit({"other.py": f'key = "{token("main")}"\n'})
    world.sh("git push -q; git checkout -q --detach origin/topic")
    done = check(world, env={"GITHUB_SHA": "1" * 40, "GITHUB_ACTIONS": "true"})
    assert done.returncode == 1 and "keys.py" in done.stdout and "other.py" not in done.stdout
    assert check(world, "--head", "main").returncode == 0


def test_a_new_suppression_can_be_left_to_reviewers(world):
    world.commit({"keys.py": LEAK.rstrip() + "  # gitleaks:allow\n"})
    assert check(world).returncode == 1
    assert check(world, "--allow-new-suppressions").returncode == 0


@pytest.mark.parametrize("end", ["base", "head"])
@pytest.mark.parametrize("revision", ["1" * 40, "origin/gone"])
def test_a_missing_end_is_inconclusive_and_named(world, end, revision):
    ends = {"base": "origin/main", "head": "HEAD", end: revision}
    done = world.ctl("check", "--base", ends["base"], "--head", ends["head"], "--format", "sarif")
    assert done.returncode == 3
    (invocation,) = sarif_run(done)["invocations"]
    assert not invocation["executionSuccessful"]
    text = invocation["toolExecutionNotifications"][0]["message"]["text"]
    assert end in text and revision in text


def test_a_clone_that_is_too_shallow_is_inconclusive(world):
    world.sh("git checkout -qb topic")
    world.commit({"keys.py": LEAK})
    world.commit({"keys.py": "key = None\n"})
    world.commit({"app.py": "n = 2\n"})
    world.sh(
        "git push -q origin topic;"
        'git clone -q --depth 1 --no-single-branch -b topic "file://$HOME/origin.git" ../ci'
    )
    ci = world.root / "ci"
    done = check(world, cwd=ci)
    assert done.returncode == 3 and "shallow" in done.stdout + done.stderr
    world.sh("git fetch -q --unshallow", ci)
    assert check(world, cwd=ci).returncode == 1


def test_a_shallow_clone_that_holds_the_range_is_enough(world):
    world.commit({"app.py": "n = 2\n"})
    world.commit({"keys.py": LEAK})
    world.sh('git push -q; git clone -q --depth 2 "file://$HOME/origin.git" ../ci')
    assert world.ctl("check", "--base", "HEAD~1", cwd=world.root / "ci").returncode == 1


def test_a_failed_scanner_or_bad_settings_are_inconclusive(world):
    world.commit({"app.py": FLAW})
    for name, value in [("SECURITY_GATE_SCANNER", "semgrep"), ("SECURITY_GATE_BLOCK_SEVERITY", "MED")]:
        done = check(world, "--format", "sarif", env={name: value})
        assert done.returncode == 3
        assert value in sarif_run(done)["invocations"][0]["toolExecutionNotifications"][0]["message"]["text"]
    assert check(world, "--format", "xml").returncode == 2
