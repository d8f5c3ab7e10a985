"""`gatectl check --all`, with real git and semgrep."""

import contextlib
import hashlib
import json
import os
import pty
import signal
import subprocess

import jsonschema
import pytest
from harness import FLAW, SOURCE, eventually, token
from processes import HeldSemgrep, needs_linux, processes
from reviews import NOTES, Reviewer
from test_codemender import SHELL_FLAW, Cm
from test_flows import HELPER, ROUTE, SAMPLES, files_in, publish

SCHEMA = json.loads((SOURCE / "schema/check.schema.json").read_text())


def leak(name, comment=""):
    return f'key = "{token(name)}"{comment}\n'


def check(world, *args, **options):
    result = world.ctl_json("check", "--all", *args, **options)
    jsonschema.validate(result, SCHEMA)
    return result


def blocking(result):
    assert result["failures"] == []
    return sorted(found["file"] for found in result["findings"] if found["blocks"])


def gaps(result):
    return {(gap["file"], gap["reason"]) for gap in result["partial"]}


def test_published_findings_count_in_every_format_and_history_does_not(world):
    world.use("semgrep")
    publish(world, {"old.py": FLAW, "keys.py": leak("kept"), "gone.py": leak("gone")})
    world.commit({"gone.py": "key = None\n", "new.py": leak("new")})
    world.write("draft.py", leak("draft"))
    assert blocking(check(world, cwd=world.work / ".git")) == ["keys.py", "new.py", "old.py"]
    for form in ("text", "sarif", "markdown"):
        done = world.ctl("check", "--all", "--format", form)
        assert done.returncode == 1 and "old.py" in done.stdout and token("kept") not in done.stdout
    assert blocking(check(world, "--head", "HEAD~1")) == ["gone.py", "keys.py", "old.py"]
    world.ctl("stop")
    assert check(world)["scanned"] == 0


def test_published_exceptions_and_waivers_count_and_new_ones_do_not(world):
    allow = "  # gitleaks:allow"
    listed = world.commit({"listed.py": leak("listed")})
    marked = {name: leak(name, allow) for name in ("same.py", "edited.py", "moved.py")}
    publish(
        world,
        marked
        | {name: leak(name) for name in ("ignored.py", "waived.py", "late.py")}
        | {
            ".gated.toml": "[push]\nignore = ['ignored.py']\n",
            ".gitleaksignore": f"{listed}:listed.py:github-pat:1\n",
        },
    )
    result = check(world)
    assert blocking(result) == ["late.py", "waived.py"]
    waived = next(found["finding_id"] for found in result["findings"] if found["file"] == "waived.py")
    assert world.as_person("waive", waived, "--reason", "revoked").returncode == 0

    world.sh("git mv moved.py there.py")
    world.commit(
        {
            "edited.py": "import os\n" + marked["edited.py"] + leak("second", allow),
            "late.py": leak("late.py", allow),
            ".gated.toml": "[push]\nignore = ['*.py']\n",
        }
    )
    result = check(world)
    assert {(found["file"], found["line"]) for found in result["findings"] if found["blocks"]} == {
        ("edited.py", 3),
        ("late.py", 1),
    }
    assert blocking(check(world, "--allow-new-suppressions")) == []
    assert "same.py" in blocking(check(world, "--base", listed))
    assert blocking(check(world, "--base", "HEAD")) == []


def test_a_published_marker_on_a_flow_counts(world):
    world.use("semgrep")
    marked = HELPER.replace("system(command)", "system(command)  # nosemgrep")
    world.commit({"views.py": ROUTE, "shell.py": marked})
    assert blocking(check(world)) == ["shell.py"]
    world.sh("git push -q")
    world.commit({"shell.py": "# Runs things.\n" + marked})
    assert blocking(check(world)) == []


def test_flows_and_their_ids_are_those_of_a_first_push(world):
    world.use("semgrep")
    world.configure("[dependencies]\nenabled = false\n")
    samples = SAMPLES if os.environ.get("GATED_FULL") else SAMPLES[:1]
    layer = "from layer{1} import pass{1}\n\n\ndef pass{0}(text):\n    pass{1}(text)\n"
    layers = {f"layer{n}.py": layer.format(n, n + 1) for n in range(5)}
    world.commit(
        {path: text for sample in samples for path, text in files_in(sample).items()}
        | layers
        | {
            "layer5.py": HELPER.replace("run", "pass5"),
            "inputs.py": 'from flask import request\n\n\ndef wanted():\n    return request.args["host"]\n',
            "job.py": "from inputs import wanted as host\nfrom layer0 import pass0\n\n\n"
            'def ping():\n    pass0("ping " + host())\n',
        }
    )
    pushed = world.ctl_json("check")
    world.sh("git push -q")
    whole = check(world)
    assert "layer5.py" in blocking(whole) and whole["partial"] == []
    assert whole["findings"] == pushed["findings"]


def test_flows_are_followed_in_more_code_than_one_search_holds(world):
    world.use("semgrep")
    filler = {f"m{n}.py": f"def view(request, n):\n    return {n}\n" for n in range(250)}
    world.commit(filler | {"a.py": ROUTE, "z.py": ROUTE.replace("ping()", "again()"), "shell.py": HELPER})
    (pushed,) = world.ctl_json("check")["findings"]
    assert check(world)["findings"] == [pushed]


def test_no_commit_and_no_remote(world):
    world.sh("git init -q ../alone")
    alone = world.root / "alone"
    done = world.ctl("check", "--all", cwd=alone)
    assert done.returncode == 3 and "no commit yet" in done.stdout
    world.sh("git commit -q --allow-empty -m empty", alone)
    assert check(world, cwd=alone)["outcome"] == "pass"
    world.commit({"keys.py": leak("alone")}, alone)
    assert blocking(check(world, cwd=alone)) == ["keys.py"]


def test_shallow_and_partial_clones(world):
    publish(world, {"keys.py": leak("old"), "far/away.txt": "text\n"})
    publish(world, {"app.py": "n = 2\n"})
    world.sh(
        "git -C ../origin.git config uploadpack.allowFilter true;"
        'git clone -q --depth 1 "file://$HOME/origin.git" ../shallow;'
        'git clone -q --filter=blob:none --sparse "file://$HOME/origin.git" ../partial'
    )
    assert blocking(check(world, cwd=world.root / "shallow")) == ["keys.py"]
    result = check(world, cwd=world.root / "partial")
    assert blocking(result) == ["keys.py"] and gaps(result) == {("far/away.txt", "not_in_partial_clone")}


def test_submodules_lfs_and_huge_files_are_read_or_named(world):
    def pointer(content):
        oid = hashlib.sha256(content.encode()).hexdigest()
        return oid, f"version https://git-lfs.github.com/spec/v1\noid sha256:{oid}\nsize {len(content)}\n"

    oid, here = pointer(leak("lfs"))
    world.write(f".git/lfs/objects/{oid[:2]}/{oid[2:4]}/{oid}", leak("lfs"))
    world.sh('git submodule add -q "$HOME/origin.git" library')
    huge = "a line of text\n" * 300_000 + leak("huge")
    publish(world, {"here.dat": here, "away.dat": pointer("away")[1], "huge.txt": huge})
    result = check(world)
    assert blocking(result) == ["here.dat", "huge.txt"]
    assert gaps(result) == {("library", "submodule"), ("away.dat", "lfs_not_fetched")}


@pytest.mark.parametrize("scope", ["--all", "--staged"])
def test_nothing_is_billed_unasked(world, scope):
    cm, reviewer = Cm(world), Reviewer(world)
    world.write("notes.py", NOTES)
    world.sh("git add -A" if scope == "--staged" else "git add -A; git commit -qm notes")
    result = world.ctl_json("check", scope)
    assert result["skipped"]["codemender_not_asked"] and "notes.py" in result["uncovered"][0]["files"]
    assert not cm.calls("find") and not reviewer.calls()

    assert world.ctl_json("check", scope, "--review")["model_review"]["state"] == "finished"
    assert reviewer.calls() and not cm.calls("find")

    world.write("run.py", SHELL_FLAW)
    world.sh("git add -A" if scope == "--staged" else "git add -A; git commit -qm run")
    assert blocking(world.ctl_json("check", scope, "--no-max-files")) == ["run.py"]
    assert cm.calls("find") and not reviewer.calls()


@contextlib.contextmanager
def running_check(world, stderr):
    argv = ["gatectl", "check", "--all", "--json"]
    with subprocess.Popen(argv, cwd=world.work, env=world.env, stdout=subprocess.PIPE, stderr=stderr) as one:
        try:
            yield one
        finally:
            one.kill()


def test_a_log_gets_the_count_of_files(world):
    semgrep = HeldSemgrep(world)
    publish(world, {"old.py": FLAW})
    with running_check(world, subprocess.PIPE) as running:
        assert any(b"semgrep: 0 of 2 files" in line for line in running.stderr)
        semgrep.release()
        assert blocking(json.load(running.stdout)) == ["old.py"]


@needs_linux
def test_a_terminal_gets_the_count_and_ctrl_c_ends_the_scans(world):
    HeldSemgrep(world)
    screen, terminal = pty.openpty()
    with running_check(world, terminal) as running:
        os.close(terminal)
        shown = b""
        while b"semgrep: 0 of 1 files" not in shown:
            shown += os.read(screen, 4096)
        running.send_signal(signal.SIGINT)
        running.wait()
    os.close(screen)
    assert world.ctl("wait", "--timeout", "60").returncode == 0
    eventually(lambda: "semgrep" not in str(processes(world)), "semgrep to end")


def test_a_commit_made_during_the_check_does_not_cost_its_findings(world):
    held = HeldSemgrep(world)
    publish(world, {"old.py": FLAW})
    with running_check(world, subprocess.DEVNULL) as running:
        held.wait_for_start()
        world.commit({"later.txt": "more\n"})
        held.release()
        assert blocking(json.load(running.stdout)) == ["old.py"]
    assert [found["file"] for found in world.ctl_json("report")["findings"]] == ["old.py"]


def test_the_report_follows_the_checks_of_the_whole_tree(world):
    def concerns():
        return [one["kind"] for one in world.ctl_json("report")["attention"]]

    world.commit({"deploy.py": f'KEY = "{token()}"\n'})
    world.sh("git push -q")
    assert world.ctl("check", "--all").returncode == 1
    assert world.ctl("check", "--all", "--head", "typo").returncode == 3
    assert world.ctl("check", "--all", "--head", "HEAD~").returncode == 0
    assert concerns() == ["committed_secret"] and "head_missing" not in world.ctl("report", "--json").stdout
    world.commit({"deploy.py": "KEY = None\n"})
    assert world.ctl("check", "--all").returncode == 0
    assert concerns() == []

    world.add_tool("semgrep", "exit 2")
    assert world.ctl("check", "--all").returncode == 3
    assert world.offer().refused
    assert concerns() == ["scan_failed"]
