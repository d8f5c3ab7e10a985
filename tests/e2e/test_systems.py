"""Kernels, sandboxes, file systems and hosts that lack something. strace makes the faults."""

import contextlib
import json
import sqlite3

import pytest
from harness import find_tool, token

LEAK = {"key.py": f'KEY = "{token()}"\n'}
NFS = "inject=statfs:poke_exit=@arg2=6969000000000000"


def under_strace(world, faults, script):
    """Runs shell code, and the daemon that it starts, with those faults."""
    calls = ",".join(fault.removeprefix("inject=").split(":")[0] for fault in faults)
    argv = [find_tool("strace"), "-f", "-qq", "-o", world.root / "trace", "-e", f"trace={calls}"]
    argv += [word for fault in faults for word in ("-e", fault)]
    done = world.run([*argv, "sh", "-c", f"{script}; gatectl stop >/dev/null"])
    assert "INJECTED" in (world.root / "trace").read_text(), done.stderr
    return done.stdout


@pytest.mark.parametrize("error", ["ENOSYS", "EPERM"])
def test_a_push_is_judged_without_pidfd_open_or_close_range(world, error):
    world.commit(LEAK)
    faults = [f"inject=pidfd_open:error={error}", f"inject=close_range:error={error}"]
    result = json.loads(under_strace(world, faults, "gatectl check --json"))
    assert result["failures"] == [] and [found["file"] for found in result["findings"]] == ["key.py"]


def test_on_a_network_home_each_machine_has_a_daemon_and_all_share_the_history(world):
    world.commit(LEAK)
    assert "Attempt 1/3" in world.offer().reason
    world.close()
    (world.gated_home / "gated.lock").unlink()
    world.write("payload", json.dumps(world.payload("git push")), world.root)
    script = 'gate-shim --host claude <~/payload >~/reply; ls "$GATED_HOME" >~/files; gatectl status --json'
    status = json.loads(under_strace(world, [NFS], script))
    assert "Attempt 2/3" in (world.root / "reply").read_text() and status["database"]["durable"]
    assert not status["socket"].startswith(str(world.root))
    assert not {"gated.lock", "gated.sock", "gated.db-wal"} & set((world.root / "files").read_text().split())
    with contextlib.closing(sqlite3.connect(world.gated_home / "gated.db")) as database:
        assert database.execute("PRAGMA journal_mode").fetchone() != ("wal",)
    world.sh(f"rm -r {status['socket'].removesuffix('/gated.sock')}")


def ask_as_cursor(world, command, roots, env=None):
    payload = {"hook_event_name": "beforeShellExecution", "cursor_version": "2", "conversation_id": "c"}
    payload |= {"command": command, "cwd": "", "workspace_roots": [str(root) for root in roots]}
    done = world.hook(payload, "--host", "cursor", cwd=world.root, env=env)
    return json.loads(done.stdout or "{}").get("agent_message", "")


def test_an_empty_cwd_from_cursor_is_no_way_past_the_gate(world):
    world.commit(LEAK)
    world.sh("git clone -q origin.git other", cwd=world.root)
    both = [world.root / "other", world.work]
    assert "key.py:1" in ask_as_cursor(world, "git push", [world.work])
    assert "key.py:1" in ask_as_cursor(world, "git push", [], {"CURSOR_PROJECT_DIR": str(world.work)})
    for line in ("git push", "jj git push", "gt submit"):
        assert "absolute path" in ask_as_cursor(world, line, both)
    assert "key.py:1" in ask_as_cursor(world, f"cd {world.work} && git push", both)
    assert (
        ask_as_cursor(world, f"git -C {both[0]} push", both) == ask_as_cursor(world, "git status", both) == ""
    )
