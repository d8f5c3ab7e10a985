"""The shim and the daemon: starting, meeting, deadlines, handover and the fallbacks."""

import json
import os
import shutil
import signal
import stat
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from harness import BIN, FLAW, eventually, token
from processes import HeldSemgrep, connect, daemon_pid, daemons, frame, needs_linux, processes, replies

pytestmark = needs_linux

SECRET = f'KEY = "{token()}"\n'


def lone_shim(world):
    """A shim with no gated to start."""
    shutil.copy(BIN / "gate-shim", world.tools)
    world.env["PATH"] = f"{world.tools}:/usr/bin:/bin"
    return world


def test_a_race_of_shims_elects_one_private_daemon(world):
    world.commit({"key.py": SECRET})
    with ThreadPoolExecutor(20) as pool:
        verdicts = list(pool.map(lambda n: world.offer("ls" if n % 2 else "git push"), range(20)))
    assert [verdict.refused for verdict in verdicts] == [True, False] * 10
    eventually(lambda: len(daemons(world)) == 1, "the losers to leave")
    assert (world.gated_home / "gated.log").read_text().count("started") == 1
    for path in [world.gated_home, *world.gated_home.glob("gated.*")]:
        assert stat.S_IMODE(path.stat().st_mode) & 0o077 == 0, path


def test_the_daemon_keeps_nothing_of_its_starter(world):
    reader, writer = os.pipe()
    env = world.env | {"MODEL_API_KEY": "private", "GIT_DIR": "/nowhere"}
    subprocess.run(["gate-shim"], input=b'{"command":"ls"}', env=env, pass_fds=[writer], check=True)
    os.close(writer)
    assert os.read(reader, 1) == b""
    os.close(reader)
    pid = daemon_pid(world)
    assert os.getsid(pid) == pid
    with open(f"/proc/{pid}/environ", "rb") as environment:
        assert b"private" not in environment.read()


def test_variables_that_redirect_git_do_not_reach_it(world):
    world.sh("git clone -q ../origin.git ../clean")
    world.commit({"key.py": SECRET})
    assert "key.py" in world.offer(env={"GIT_DIR": str(world.root / "clean/.git")}).reason


def test_a_harmless_command_starts_no_process(world):
    calls = world.root / "git-calls"
    world.commit({".gated.toml": "[push]\nmax_retries = 2\n"})
    world.sh("git push -q")
    world.add_tool("git", f'echo "$*" >>{calls}; exec /usr/bin/git "$@"')
    world.offer("ls")
    calls.unlink()
    for command in ["ls -l", "git status", "git log --grep push | head", "make test"]:
        assert world.offer(command).reply == {}
    assert not calls.exists()


def test_callers_with_different_xdg_variables_meet(world):
    del world.env["GATED_HOME"]
    state, config = world.root / "state", world.root / "config"
    xdg = {"XDG_STATE_HOME": str(state), "XDG_CONFIG_HOME": str(config), "XDG_RUNTIME_DIR": str(world.root)}
    first = world.ctl_json("status", env=xdg)
    assert first["database"]["path"] == str(state / "gated/gated.db")
    assert world.ctl_json("status")["pid"] == first["pid"]
    world.write("gated/config.toml", "", config)
    world.ctl("stop")
    again = world.ctl_json("status")
    assert (again["database"], again["config"]) == (first["database"], str(config / "gated/config.toml"))


def test_a_long_socket_path_moves_to_a_short_private_folder(world):
    world.env["GATED_HOME"] = str(world.root / ("long" * 40))
    status = world.ctl_json("status")
    folder = os.path.dirname(status["socket"])
    assert len(status["socket"]) < 104 and stat.S_IMODE(os.stat(folder).st_mode) == 0o700
    assert world.ctl_json("status", env={"GATED_HOME": "../" + "long" * 40 + "/"})["pid"] == status["pid"]
    world.ctl("stop")
    assert not os.path.exists(folder)


def test_the_deadline_gives_pending_and_the_scan_goes_on(world):
    semgrep = HeldSemgrep(world)
    world.commit({"ping.py": FLAW})
    for command in ["git push", "git push --no-verify"]:
        reason = world.offer(command, deadline=1.5).reason
        assert "pending" in reason and "gatectl wait" in reason
        semgrep.wait_for_start()
    assert world.offer("ls").reply == {}
    assert world.ctl("wait", "--timeout", "1").returncode == 3
    semgrep.release()
    assert world.ctl("wait").returncode == 0
    assert "ping.py:6 (Attempt 1/3)" in world.offer().reason
    assert semgrep.runs() == 1


def test_a_slow_scan_delays_no_other_push(world):
    semgrep = HeldSemgrep(world)
    world.sh("git clone -q ../origin.git ../other")
    world.commit({"ping.py": FLAW})
    world.commit({"key.txt": SECRET}, world.root / "other")
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(world.offer)
        semgrep.wait_for_start()
        assert "key.txt" in world.offer(cwd=world.root / "other").reason
        semgrep.release()
        assert "ping.py" in slow.result().reason


def test_a_newer_client_makes_the_daemon_drain_and_hand_over(world):
    semgrep = HeldSemgrep(world)
    world.commit({"ping.py": FLAW})
    old = daemon_pid(world)

    def call_as(build):
        with connect(world) as client:
            client.sendall(frame(("k", b"c"), ("b", build), ("a", b"activity"), ("z", b"a later field")))
            return replies(client)[-1]["k"]

    with ThreadPoolExecutor() as pool:
        in_hand = pool.submit(world.offer)
        semgrep.wait_for_start()
        assert call_as(b"0.1.0+1") == b"r"
        assert call_as(b"999.0.0+1") == b"o"
        new = daemon_pid(world)
        assert sorted(daemons(world)) == sorted([old, new])
        semgrep.release()
        assert "Attempt 1/3" in in_hand.result().reason
    eventually(lambda: daemons(world) == [new], "the old daemon to leave")
    assert "Attempt 2/3" in world.offer().reason
    assert semgrep.runs() == 1


def test_a_daemon_whose_program_was_replaced_hands_over(world):
    for name in ("gated", "gate-shim", "gatectl"):
        shutil.copy(BIN / name, world.tools)
    old = daemon_pid(world)
    os.replace(shutil.copy(BIN / "gated", world.root), world.tools / "gated")
    eventually(lambda: not daemons(world), "the old daemon to leave")
    assert daemon_pid(world) != old


def test_a_dead_daemons_socket_is_replaced(world):
    os.kill(daemon_pid(world), signal.SIGKILL)
    eventually(lambda: not daemons(world), "the daemon to die")
    assert world.offer("ls").reply == {}
    assert len(daemons(world)) == 1


def test_a_deleted_socket_comes_back(world):
    pid = daemon_pid(world)
    (world.gated_home / "gated.sock").unlink()
    assert world.offer("ls").reply == {}
    eventually((world.gated_home / "gated.sock").exists, "the socket")
    assert daemon_pid(world) == pid


def test_a_daemon_whose_folder_is_deleted_leaves(world):
    daemon_pid(world)
    shutil.rmtree(world.gated_home)
    eventually(lambda: not daemons(world), "the daemon to leave")


def test_a_suspended_daemon_is_passed_over(world):
    world.commit({"key.py": SECRET})
    pid = daemon_pid(world)
    os.kill(pid, signal.SIGSTOP)
    try:
        assert world.offer("ls").reply == {}
        assert "key.py:1 (Attempt 1/3)" in world.offer().reason
    finally:
        os.kill(pid, signal.SIGCONT)
    assert "Attempt 2/3" in world.offer().reason


def test_once_needs_no_daemon_and_its_deadline_is_inconclusive(world):
    HeldSemgrep(world)
    world.commit({"ping.py": FLAW})
    done = world.run(["gated", "--once", "--deadline", "1"], json.dumps(world.payload("git push")))
    assert "inconclusive (deadline_reached)" in done.stdout
    eventually(lambda: not processes(world), "the scanner to end")


def test_with_no_usable_folder_a_push_is_still_judged(world):
    world.commit({"key.py": SECRET})
    env = {"GATED_HOME": str(world.work / "app.py/gate")}
    assert "key.py" in world.offer(env=env).reason
    assert world.offer("ls", env=env).reply == {}


@pytest.mark.parametrize(
    ("payload", "flags", "refused"),
    [
        ({"toolCall": {"args": {"CommandLine": "pwd"}}}, ["--host", "antigravity"], False),
        ({"tool_input": {"command": "ls\ngit -C x push"}}, [], True),
        ({"tool_input": {"command": "push it with git"}}, [], False),
        ({"tool_input": {"command": "legit pushover"}}, [], False),
        ({"hook_event_name": "PostToolUse", "tool_input": {"command": "git push"}}, [], False),
        ({"hook_event_name": "Stop", "last_assistant_message": "I ran git push"}, [], False),
        ({"toolArgs": {"command": "git push"}}, ["--event", "postToolUse"], False),
    ],
)
def test_with_no_gated_at_all_only_pushes_stop(world, payload, flags, refused):
    path = world.env["PATH"]
    done = lone_shim(world).hook(payload, *flags)
    git_hook = world.hook("", "--host", "git")
    world.env["PATH"] = path
    assert git_hook.returncode == 2
    if refused:
        reply = json.loads(done.stdout)
        assert (done.returncode, reply["decision"], reply["permissionDecision"]) == (2, "deny", "deny")
        assert "not checked" in reply["reason"] and reply["reason"] in done.stderr
    else:
        assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


@pytest.mark.parametrize(
    ("payload", "refused"),
    [
        ("", False),
        ("[1, 2]", False),
        ("\udcff\udcfe\0", False),
        ('{"tool_name": "Bash", "tool_input": {"command": "ls', False),
        ('{"tool_name": "Bash", "tool_input": {"command": 7}}', False),
        ('{"tool_name": "Bash", "tool_input": {"command": "git push', True),
        ('{"tool_name": "Bash", "tool_input": {"command": {"run": "git push"}}}', True),
        ("[" * 100_000, False),
    ],
    ids=range(8),
)
def test_a_bad_payload_is_named_and_costs_no_attempt(world, payload, refused):
    world.commit({"key.py": SECRET})
    pid = daemon_pid(world)
    done = world.hook(payload, "--host", "claude", "--event", "PreToolUse")
    assert (
        ("could not be read" in done.stdout)
        if refused
        else ("passed over" in done.stderr and not done.stdout)
    )
    assert "Attempt 1/3" in world.offer().reason
    assert daemon_pid(world) == pid


def test_a_push_with_bytes_that_are_not_utf8_is_judged(world):
    world.commit({"key.py": SECRET})
    payload = json.dumps(world.payload("git push # BYTES")).replace("BYTES", "\udcff \\ud83d")
    assert "key.py" in world.hook(payload).stdout


def test_stdin_left_open_is_not_waited_for(world):
    world.commit({"key.py": SECRET})
    pipe = subprocess.PIPE
    with subprocess.Popen(["gate-shim", "--deadline", "600"], env=world.env, stdin=pipe, stdout=pipe) as shim:
        shim.stdin.write(json.dumps(world.payload("git push")).encode())
        shim.stdin.flush()
        assert shim.wait(timeout=120) == 0
        assert b"key.py" in shim.stdout.read()


def test_without_git_only_a_push_stops(world):
    env = {"PATH": str(BIN)}
    assert world.offer("ls", env=env).reply == {}
    assert "git_missing" in world.offer(env=env).reason


def test_garbage_at_the_socket_ends_only_that_connection(world):
    pid = daemon_pid(world)
    for garbage in [b"GET / HTTP/1.0\r\n\r\n", b"GATE\xff\xff\xff\xff", frame(("k", b"?"))]:
        with connect(world) as client:
            client.sendall(garbage)
            assert replies(client) == []
    assert daemon_pid(world) == pid
