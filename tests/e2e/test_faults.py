"""Bad days. In each, no push goes unscanned, no harmless command is stopped, and no history is lost."""

import json
import os
import random
import re
import shutil
import signal
import socket
import sqlite3
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from harness import BIN, FLAW, eventually, require, token
from processes import FULL, HeldSemgrep, daemon_pid, daemons, needs_linux, processes, snapshots

pytestmark = needs_linux

SECRET = f'KEY = "{token()}"\n'
STRANGER = 54321  # a uid with no account


def query(world, sql):
    with closing(sqlite3.connect(world.gated_home / "gated.db")) as database:
        return database.execute(sql).fetchall()


def require_root():
    require("/" if os.geteuid() == 0 else None, "root, which this test needs,")


def as_stranger(world, argv, stdin="", env=None):
    """Runs a copy of a program as another user."""
    world.root.chmod(0o755)
    for name in ("gated", "gate-shim", "gatectl"):
        if not (world.tools / name).exists():
            shutil.copy(BIN / name, world.tools)
    return subprocess.run(
        argv, input=stdin, cwd=world.work, env=world.env | (env or {}), capture_output=True, text=True,
        user=STRANGER, group=STRANGER, extra_groups=[], timeout=120,
    )  # fmt: skip


def test_the_daemon_killed_at_200_seeded_moments(world):
    # Real semgrep takes most of the time, so CI gives it every tenth push.
    world.use("semgrep")
    world.configure("[push]\nmax_retries = 1000\n")
    chance, told = random.Random(200), 0
    with ThreadPoolExecutor(1) as pool:
        for moment in range(200):
            scans_code = FULL or moment % 10 == 0
            world.sh("git reset -q --hard origin/main")
            world.commit(
                {"key.txt": SECRET + f"{moment}\n"} | ({"a.py": f"n = {moment}0\n"} if scans_code else {})
            )
            pid = daemon_pid(world)
            push = pool.submit(world.offer)
            time.sleep(chance.uniform(0, 0.4 if scans_code else 0.06))
            os.kill(pid, signal.SIGKILL)
            attempt = int(re.search(r"key.txt:1 \(Attempt (\d+)/", push.result().reason)[1])
            assert attempt == told + 1
            told = attempt
    assert world.offer("ls").reply == {}
    world.ctl("stop")
    assert query(world, "PRAGMA integrity_check") == [("ok",)]
    assert query(world, "SELECT count(DISTINCT record ->> 'attempt') FROM audit") == [(200,)]
    eventually(lambda: not processes(world), "the scanners to end")
    assert not snapshots(world)


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM])
def test_no_scanner_or_snapshot_outlives_the_daemon(world, how):
    started = world.root / "started"
    world.add_tool("semgrep", f"trap '' TERM INT; sleep 600 & touch {started}; sleep 600")
    world.commit({"ping.py": FLAW})
    assert "pending" in world.offer(deadline=1).reason
    eventually(started.exists, "the scanner")
    assert snapshots(world)
    os.kill(daemon_pid(world), how)
    eventually(lambda: not processes(world), "the scanner and its child to end")
    daemon_pid(world)
    assert not snapshots(world)


def test_a_shim_killed_mid_request_costs_no_attempt_and_no_scan(world):
    semgrep = HeldSemgrep(world)
    world.commit({"ping.py": FLAW})
    with subprocess.Popen(["gate-shim"], env=world.env, stdin=subprocess.PIPE) as shim:
        shim.stdin.write(json.dumps(world.payload("git push")).encode())
        shim.stdin.close()
        semgrep.wait_for_start()
        shim.kill()
    semgrep.release()
    world.ctl("wait")
    assert "Attempt 1/3" in world.offer().reason
    assert semgrep.runs() == 1


def test_a_repository_deleted_mid_scan(world):
    semgrep = HeldSemgrep(world)
    world.sh("git clone -q ../origin.git ../gone")
    gone = world.root / "gone"
    world.commit({"app.py": FLAW}, gone)
    pid = daemon_pid(world)
    with ThreadPoolExecutor() as pool:
        push = pool.submit(world.offer, cwd=gone)
        semgrep.wait_for_start()
        # Moved first, since the gate may notice and write its log while the files go one by one.
        shutil.rmtree(gone.rename(world.root / "deleted"))
        semgrep.release()
        assert push.result().refused
    world.ctl("wait")
    assert daemon_pid(world) == pid and not gone.exists() and not snapshots(world)


def test_a_repository_that_lacks_an_object_is_inconclusive(world):
    world.commit({"a.txt": "lost\n"})
    blob = world.sh("git rev-parse HEAD:a.txt")
    (world.work / ".git/objects" / blob[:2] / blob[2:]).unlink()
    assert "git_failed" in world.offer().reason


@pytest.mark.parametrize("damage_from", [0, 4096], ids=["header", "tables"])
def test_a_corrupt_database_is_set_aside_and_reported(world, damage_from):
    world.commit({"key.py": SECRET})
    world.offer()
    world.ctl("stop")
    database = world.gated_home / "gated.db"
    damaged = database.read_bytes()[:damage_from] + b"\xa5" * (database.stat().st_size - damage_from)
    database.write_bytes(damaged)
    assert world.offer("ls").reply == {}
    assert "key.py" in world.offer().reason
    (kept,) = world.gated_home.glob("gated.db.corrupt-*[0-9]")
    assert kept.read_bytes() == damaged
    status = world.ctl_json("status")["database"]
    assert status["durable"] and kept.name in status["problem"]
    world.ctl("stop")
    assert kept.name in world.ctl("status").stdout


def test_a_database_from_a_newer_release_is_left_untouched(world):
    daemon_pid(world)
    world.ctl("stop")
    query(world, "PRAGMA user_version = 999")
    before = (world.gated_home / "gated.db").read_bytes()
    world.commit({"key.py": SECRET})
    reason = world.offer().reason
    assert "key.py" in reason and "newer release" in reason
    assert world.offer("ls").reply == {}
    assert "newer release" in world.ctl("status").stdout
    world.ctl("stop")
    assert (world.gated_home / "gated.db").read_bytes() == before


def test_a_full_disk(world):
    require_root()
    world.use("semgrep")
    world.gated_home.mkdir()
    world.sh(f"mount -t tmpfs -o size=4m,mode=700 tmpfs {world.gated_home}")
    try:
        world.commit({"key.txt": SECRET})
        assert "Attempt 1/3" in world.offer().reason
        world.run(["dd", "if=/dev/zero", f"of={world.gated_home}/filler", "bs=4k"])
        assert world.offer("ls").reply == {}
        assert "key.txt" in world.offer().reason
        world.sh("git switch -qc code origin/main")
        world.commit({"ping.py": FLAW})
        assert "No space left" in world.offer("git push origin code").reason
        world.sh("git switch -qc text origin/main")
        world.commit({"notes.txt": "fine\n"})
        assert not world.offer("git push origin text").refused
        (world.gated_home / "filler").unlink()
        assert "ping.py:6" in world.offer("git push origin code").reason
        assert "Attempt 2/3" in world.offer("git push origin main").reason
    finally:
        world.ctl("stop")
        world.sh(f"umount --lazy {world.gated_home}")


def test_a_read_only_state_folder_keeps_its_history_in_force(world):
    require_root()
    world.use("semgrep")
    world.commit({"key.txt": SECRET})
    world.offer()
    world.ctl("stop")
    home = world.gated_home
    world.sh(f"mount --bind {home} {home}; mount -o remount,bind,ro {home}")
    try:
        world.commit({"ping.py": FLAW})
        reason = world.offer().reason
        assert "key.txt:1 (Attempt 2/3)" in reason and "ping.py:6" in reason
        assert world.offer("ls").reply == {}
        assert not daemons(world)
    finally:
        world.sh(f"umount --lazy {home}")


def test_the_daemon_serves_no_other_user(world):
    require_root()
    daemon_pid(world)
    world.gated_home.chmod(0o755)
    (world.gated_home / "gated.sock").chmod(0o777)
    script = (
        "use IO::Socket::UNIX; $SIG{PIPE} = 'IGNORE'; $s = IO::Socket::UNIX->new($ARGV[0]) or die $!;"
        'print $s "GATE\\0\\0\\0\\x0fk\\0\\0\\0\\1ca\\0\\0\\0\\4stop"; print "got:", <$s>'
    )
    done = as_stranger(world, ["perl", "-e", script, str(world.gated_home / "gated.sock")])
    assert done.stdout == "got:", done.stderr
    assert len(daemons(world)) == 1


def test_the_shim_tells_another_users_socket_nothing(world):
    require_root()
    world.commit({"key.py": SECRET})
    world.write(".gitconfig", "[safe]\ndirectory = *\n", world.root)
    world.gated_home.mkdir(mode=0o755)
    with socket.socket(socket.AF_UNIX) as impostor:
        impostor.bind(str(world.gated_home / "gated.sock"))
        (world.gated_home / "gated.sock").chmod(0o777)
        impostor.listen()
        done = as_stranger(world, ["gate-shim"], json.dumps(world.payload("git push")))
        assert "key.py" in done.stdout
        with impostor.accept()[0] as caller:
            assert caller.recv(1) == b""
