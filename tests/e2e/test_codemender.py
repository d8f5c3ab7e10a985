"""The fix loop with CodeMender, against the fake in tests/fakes."""

import json

import pytest
from harness import FLAW, SOURCE

SHELL_FLAW = "import os\n\nos.system(command)\n"


class Cm:
    def __init__(self, world):
        self.root = world.root
        (world.tools / "cm").symlink_to(SOURCE / "tests/fakes/cm")

    def plan(self, **plan):
        (self.root / "fake-cm.json").write_text(json.dumps(plan))

    def calls(self, *command):
        log = self.root / "fake-cm.log"
        calls = [json.loads(line) for line in log.read_text().splitlines()] if log.exists() else []
        return [call for call in calls if call["argv"][: len(command)] == list(command)]


@pytest.fixture
def cm(world):
    return Cm(world)


def events(world):
    return [record["event"] for record in world.audit()]


def test_three_denials_then_verify_then_blocked_until_waived(world, cm):
    world.commit({"run.py": SHELL_FLAW})
    world.write("run.py", SHELL_FLAW + "# a draft\n")
    world.write("untracked.txt", "notes\n")
    for attempt in (1, 2, 3):
        reason = world.offer().reason
        assert f"run.py:3 (Attempt {attempt}/3)" in reason
        assert not cm.calls("verify")

    for _ in range(2):
        verdict = world.offer()
        assert verdict.refused and "gatectl waive" in verdict.reason
    assert "BLOCKED" in events(world) and "FIXED" not in events(world)
    assert (len(cm.calls("find")), len(cm.calls("verify")), len(cm.calls("fix"))) == (1, 1, 0)
    assert world.sh("git status --porcelain") == "M run.py\n?? untracked.txt"
    assert (world.work / "run.py").read_text() == SHELL_FLAW + "# a draft\n"
    assert not any(call["cwd"].startswith(str(world.work)) for call in cm.calls())

    (finding,) = [record for record in world.audit() if record["event"] == "BLOCKED"][-1:]
    assert world.as_person("waive", finding["finding_id"], "--reason", "reviewed").returncode == 0
    assert not world.offer().refused


def test_a_failed_verify_blocks_and_a_dismissal_lets_the_push_go(world, cm):
    world.configure("[push]\nmax_retries = 0\n")
    world.commit({"run.py": SHELL_FLAW})
    cm.plan(verdict="DISMISSED", faults={"verify": {"exit": 1, "stderr": "authentication failed"}})
    assert world.offer().refused
    cm.plan(verdict="DISMISSED")
    verdict = world.offer()
    assert not verdict.refused and "could not be confirmed" in json.dumps(verdict.reply)
    assert not world.offer().refused
    assert len(cm.calls("verify")) == 2
    assert "ADVISORY" in events(world)


def test_a_semgrep_finding_is_imported_before_it_is_verified(world, cm):
    world.use("semgrep")
    world.configure("[push]\nmax_retries = 1\n")
    world.commit({"view.py": FLAW})
    assert "view.py:6" in world.offer().reason
    assert not cm.calls()

    cm.plan(verdict="DISMISSED", faults={"import": {"exit": 1}})
    assert world.offer().refused
    assert not cm.calls("verify")
    cm.plan(verdict="DISMISSED")
    assert not world.offer().refused
    assert len(cm.calls("verify")) == 1


def test_a_failed_scan_is_not_a_fix(world, cm):
    world.configure("[codemender]\ntimeout = 100\n")
    world.commit({"run.py": SHELL_FLAW})
    assert "Attempt 1/3" in world.offer().reason
    world.commit({"run.py": SHELL_FLAW + "n = 1\n"})
    for command, fault, cause in [
        ("find", {"exit": 1}, "codemender_failed"),
        ("find", {"exit": 40}, "codemender_setup"),
        ("find", {"failed_job": True}, "codemender_failed"),
        ("report", {"stdout": ""}, "codemender_bad_output"),
        ("report", {"stdout": '{"error": "no"}'}, "codemender_bad_output"),
    ]:
        cm.plan(version="0.21", faults={command: fault})
        assert cause in world.offer().reason
    world.configure("[codemender]\ntimeout = 1\n")
    cm.plan(faults={"find": {"hang": True}})
    assert "codemender_timeout" in world.offer().reason

    world.configure("")
    cm.plan(shape="object", status="open")
    assert "Attempt 2/3" in world.offer().reason
    assert "FIXED" not in events(world)


def test_new_ids_and_stale_rows_neither_reset_attempts_nor_outlive_a_fix(world, cm):
    cm.plan(version="0.4", shape="noisy")  # one database for all projects, and a new id each time
    for attempt in (1, 2):
        world.commit({"café.py": "\n" * attempt + SHELL_FLAW})
        reason = world.offer().reason
        assert (
            "(1 unresolved finding(s))" in reason and f"café.py:{attempt + 3} (Attempt {attempt}/3)" in reason
        )
    world.commit({"café.py": "n = 1\n"})
    assert not world.offer().refused
    assert events(world).count("FIXED") == 1


def test_a_flaw_in_a_file_that_the_push_leaves_alone_does_not_count(world, cm):
    world.commit({"old.py": SHELL_FLAW, "gone.py": SHELL_FLAW, "lib/app.py": SHELL_FLAW})
    world.sh("git push -q; git rm -q gone.py")
    world.commit({"app.py": "n = 2\n"})
    assert not world.offer().refused
    assert [call["argv"] for call in cm.calls("find")] == [["find", "app.py", "-y", "--bypass-warning"]]


def test_max_files_counts_only_source_that_is_not_cached(world, cm):
    world.configure("[codemender]\nmax_files = 2\n")
    world.commit({"a.py": "a = 1\n", "b.py": "b = 1\n", "README.md": "words\n", "LICENSE": "terms\n"})
    assert not world.offer().refused
    world.commit({"c.py": "c = 1\n"})
    assert not world.offer().refused
    world.commit({"d.py": "d = 1\n", "e.py": "e = 1\n", "f.py": "f = 1\n"})
    verdict = world.offer()
    assert verdict.refused and "max_files" in verdict.reason
    assert len(cm.calls("find")) == len({call["home"] for call in cm.calls("find")}) == 3


def test_doctor_does_not_spend_tokens(world, cm):
    assert "cm version 0.23.0" in world.ctl("doctor").stdout
    cm.plan(faults={"health": {"exit": 10}})
    assert "codemender_setup" in world.ctl("doctor").stdout
    assert {call["argv"][0] for call in cm.calls()} == {"--version", "health"}


def test_a_file_renamed_into_scope_is_new(world, cm):
    world.commit({"run.txt": SHELL_FLAW})
    assert world.ctl_json("check")["skipped"] == {"codemender_not_source": 1}
    world.sh("git push -q; git mv run.txt run.py; git commit -qm rename")
    assert "run.py:3 (Attempt 1/3)" in world.offer().reason


def test_a_failed_verify_is_not_taken_for_an_exploit_whatever_it_says(world, cm):
    world.configure("[push]\nmax_retries = 0\n")
    world.commit({"run.py": SHELL_FLAW})
    cm.plan(faults={"verify": {"exit": 1, "stderr": "the server did not dismiss the session"}})
    assert "did not dismiss the session" in world.offer().reason
    assert world.audit()[-1]["reason"] == "max_attempts_exhausted"


def test_a_file_on_a_dot_path_is_scanned(world, cm):
    world.commit({".github/scripts/run.py": SHELL_FLAW})
    assert ".github/scripts/run.py:3" in world.offer().reason


@pytest.mark.parametrize("folder", [".codemender", "elsewhere"])
def test_each_job_has_the_users_command_policy(world, cm, folder):
    world.write(f"{folder}/command_policy.yaml", "deny: [curl]\n", world.root)
    fake = SOURCE / "tests/fakes/cm"
    (world.tools / "cm").unlink()
    world.add_tool("cm", f'[ "$1" != find ] || cp "$CM_HOME/command_policy.yaml" ~/seen; exec {fake} "$@"')
    world.commit({"run.py": SHELL_FLAW})
    env = {"CM_HOME": str(world.root / folder)} if folder == "elsewhere" else {}
    assert "run.py:3" in world.offer(env=env).reason
    assert (world.root / "seen").read_text() == "deny: [curl]\n"
