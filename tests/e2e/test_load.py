"""64 agents over 8 repositories. CI sends 3,200 requests; GATED_FULL=1 sends 100,000."""

import os
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from harness import FLAW, eventually, find_tool, token
from processes import FULL, connect, daemon_pid, frame, needs_linux

pytestmark = needs_linux

AGENTS, REPOSITORIES, ROUNDS = 64, 8, 4
REQUESTS = 100_000 if FULL else 3_200
PUSH_EVERY = 12


def descriptors(pid):
    return len(os.listdir(f"/proc/{pid}/fd"))


def resident_mib(pid):
    return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


def test_many_agents_get_right_answers_one_scan_each_and_exact_counts(world):
    scanned = world.root / "scanned"
    world.add_tool("semgrep", f'grep -rh "^# repository" . >>{scanned}; exec {find_tool("semgrep")} "$@"')
    world.configure("[push]\nmax_retries = 1000\n")
    clones = [world.root / f"clone{number}" for number in range(REPOSITORIES)]
    for number, clone in enumerate(clones):
        world.sh(f"git clone -q ../origin.git {clone}")
        world.commit({"ping.py": (FLAW if number % 2 else "n = 2\n") + f"# repository {number}\n"}, clone)
    pid = daemon_pid(world)
    attempts = [[] for _ in clones]

    def work(agent):
        number = agent % REPOSITORIES
        for request in range(-(-REQUESTS // (AGENTS * ROUNDS))):
            # Flawed repositories push less, to stay within max_retries.
            pushes = request % (PUSH_EVERY * (2 if number % 2 else 1)) == 0
            verdict = world.offer("git push" if pushes else f"ls {request}", cwd=clones[number])
            assert verdict.refused == (pushes and number % 2 == 1), verdict.reason
            if verdict.refused:
                attempts[number].append(int(re.search(r"Attempt (\d+)/", verdict.reason)[1]))

    usage = []
    for _ in range(ROUNDS):
        with ThreadPoolExecutor(AGENTS) as pool:
            list(pool.map(work, range(AGENTS)))
        world.ctl("wait")
        usage.append((descriptors(pid), round(resident_mib(pid), 1)))
    print("descriptors and resident MiB after each round:", usage)

    assert daemon_pid(world) == pid
    assert sorted(scanned.read_text().splitlines()) == [f"# repository {n}" for n in range(REPOSITORIES)]
    assert all(sorted(counts) == list(range(1, len(counts) + 1)) for counts in attempts)
    assert all(attempts[1::2])
    eventually(lambda: descriptors(pid) <= usage[0][0], "the descriptors to be closed")


def test_idle_and_slow_clients_starve_no_one(world):
    world.commit({"key.py": f'KEY = "{token()}"\n'})
    world.sh("ulimit -n 128; gatectl status")
    pid = daemon_pid(world)
    with ExitStack() as clients:
        for number in range(300):
            client = clients.enter_context(connect(world))
            client.sendall(frame(("k", b"h"), ("i", b"x" * 100))[: number % 20])
        assert world.offer("ls").reply == {}
        assert "key.py" in world.offer().reason
        assert daemon_pid(world) == pid
