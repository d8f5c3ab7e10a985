"""The cost of a push follows its change, whatever the number of refs or the size of a file."""

import json
import os
import re

import pytest
from harness import FLAW, SOURCE, token
from history import add_history, watch_git
from processes import daemon_pid, needs_linux

MIB = 1 << 20


def push(world, checkpoint, arguments):
    """The refusal, if any."""
    if checkpoint == "agent":
        return world.offer(f"git push {arguments}").reason
    done = world.run(["git", "push", "-q", *arguments.split()])
    return done.stderr if done.returncode else ""


@pytest.mark.parametrize("leaks", [False, True])
@pytest.mark.parametrize("checkpoint", ["agent", "git"])
@pytest.mark.parametrize(("ref", "option"), [("refs/tags/{}", "--tags"), ("refs/heads/{}", "--all")])
def test_many_refs_start_no_more_processes_than_few(world, ref, option, checkpoint, leaks):
    calls = watch_git(world)
    counts = []
    for count in (10, 200):
        if leaks:
            world.commit({f"key{count}.txt": token(count)})
        add_history(world, count, ref.format(f"{count}-{{}}"))
        calls()
        if checkpoint == "agent":
            refusal = world.offer(f"git push {option}").reason
        else:
            # Git itself would put its own folder first on the hook's PATH.
            refs = world.sh(
                f"git for-each-ref --format='%(refname) %(objectname) %(refname) {'0' * 40}' {ref.format('')}"
            )
            done = world.run(["gate-shim", "--host", "git", "origin", world.origin], refs + "\n")
            refusal = done.stderr if done.returncode else ""
        assert f"key{count}.txt" in refusal if leaks else not refusal
        counts.append(len(calls()))
    assert 5 < counts[1] <= counts[0] + 2


def test_tags_on_changed_source_start_no_process_each(world):
    world.use("semgrep")
    add_history(world, 100, "refs/tags/v{}", "py")
    calls = watch_git(world)
    assert not world.offer("git push --tags").refused
    assert len(calls()) < 50


def test_an_older_tag_does_not_hide_a_flow_at_the_tip(world):
    world.use("semgrep")
    view = "from flask import request\nfrom tool import run\n\n\ndef view():\n    run(request.args['a'])\n"
    tool = "import os\n\n\ndef run(text):\n    {}(text)\n"
    world.commit({"view.py": view, "tool.py": tool.format("print")})
    world.sh("git tag v1")
    world.commit({"tool.py": tool.format("os.system")})
    assert "tool.py:5" in world.offer("git push origin v1 main").reason


def use_lfs(world, storage):
    world.use("git-lfs")
    world.sh("git lfs install --skip-repo; git lfs track '*.dat'")
    if storage is not None:
        world.sh(f'git config lfs.storage "{storage}"')


@needs_linux
def test_large_lfs_content_is_scanned_whole_in_bounded_memory(world):
    use_lfs(world, None)
    lines = 200 * MIB // 16
    world.commit({"large.dat": b"some plain text\n" * lines + token().encode()})
    assert f"large.dat:{lines + 1}" in world.offer().reason
    if not os.environ.get("GATED_SANITIZED"):
        with open(f"/proc/{daemon_pid(world)}/status") as status:
            assert int(re.search(r"VmHWM:\s*(\d+)", status.read())[1]) < 150_000


def test_large_lfs_content_is_not_left_to_a_slow_scanner(world):
    use_lfs(world, None)
    world.use("gitleaks")
    world.commit({"large.dat": bytes(17 * MIB), "small.dat": "fine\n", "empty.dat": ""})
    assert world.offer().reply.get("hookSpecificOutput") is None
    assert "lfs_too_large" in world.ctl("check", "--json").stdout


def test_a_key_store_has_one_id_in_git_and_in_lfs(world):
    world.use("gitleaks")
    world.commit({"keys.p12": "a store\n"})
    (before,) = json.loads(world.ctl("check", "--json").stdout)["findings"]
    world.sh("git reset -q --hard @~")
    use_lfs(world, None)
    world.sh("git lfs track '*.p12'")
    world.commit({"keys.p12": "a store\n"})
    assert world.sh("git lfs ls-files").endswith("keys.p12")
    after = json.loads(world.ctl("check", "--json").stdout)["findings"]
    assert before["finding_id"] in [each["finding_id"] for each in after]


def test_lfs_content_that_was_cut_short_is_not_cached_as_the_whole(world):
    use_lfs(world, None)
    world.commit({"key.dat": f"start\n{token()}\n"})
    (stored,) = (path for path in world.work.glob(".git/lfs/objects/**/*") if path.is_file())
    whole = stored.read_bytes()
    stored.write_bytes(whole[:6])
    assert not world.offer().refused
    stored.write_bytes(whole)
    assert "key.dat:2" in world.offer().reason


@pytest.mark.parametrize("checkpoint", ["agent", "git"])
@pytest.mark.parametrize("storage", ["$HOME/a store", "../../beside", ""])
def test_lfs_content_is_found_and_uploaded_from_where_the_settings_say(world, storage, checkpoint):
    assert world.ctl("init", "--host", "git").returncode == 0
    use_lfs(world, storage)
    world.commit({"key.dat": token()})
    assert "key.dat:1" in push(world, checkpoint, "origin main")
    world.sh("git reset -q --soft @~")
    world.commit({"key.dat": "fine\n"})
    assert push(world, "git", "origin main") == ""
    assert [path.read_text() for path in world.origin.glob("lfs/objects/*/*/*")] == ["fine\n"]


@pytest.mark.parametrize("fault", ['{"exit": 1}', '{"sleep": 600}'])
def test_a_verification_that_keeps_failing_rests_across_restarts(world, fault):
    world.use("semgrep")
    (world.tools / "cm").symlink_to(SOURCE / "tests/fakes/cm")
    world.write("fake-cm.json", f'{{"faults": {{"verify": {fault}}}}}', world.root)
    world.configure("[push]\nmax_retries = 0\n[codemender]\nverify_timeout = 3\n")
    world.commit({"ping.py": FLAW})
    for _ in range(4):
        verdict = world.offer()
        assert verdict.refused and world.ctl("stop").returncode == 0
    assert "rests until" in verdict.reason
    assert (world.root / "fake-cm.log").read_text().count('["verify"') == 2

    world.write("fake-cm.json", '{"verdict": "DISMISSED"}', world.root)
    world.sql("UPDATE verification_tries SET last = last - 901")
    assert not world.offer().refused
