"""Below a stated limit all is judged; past it a push is refused by name. Memory and time are capped."""

import json
import os

import pytest
from harness import token
from processes import needs_linux

pytestmark = needs_linux

MIB = 1 << 20
# Sanitizers reserve terabytes of address space.
CAPS = "ulimit -t 150" + ("" if os.environ.get("GATED_SANITIZED") else "; ulimit -v 2000000")


@pytest.fixture
def capped(world):
    world.commit({"key.py": f'KEY = "{token()}"\n'})
    world.sh(f"{CAPS}; gatectl status")
    return world


def offer(world, command, **extra):
    payload = json.dumps(world.payload(command) | extra)
    done = world.run(["bash", "-c", f"{CAPS}; exec gate-shim --deadline 170"], payload)
    return done.stdout + done.stderr


def test_a_payload_of_20_mib_is_judged(capped):
    assert "key.py" in offer(capped, "git push", padding="x" * 20 * MIB)


def test_a_payload_past_the_limit_stops_only_a_push(capped):
    filler = "# " + "x" * 65 * MIB + "\n"
    assert '"deny"' in (refusal := offer(capped, filler + "git push")) and "64 MiB" in refusal
    assert "deny" not in (passed := offer(capped, filler + "ls")) and "64 MiB" in passed


def test_a_long_command_that_ends_in_a_push(capped):
    assert "key.py" in offer(capped, "cat >/dev/null <<'END'\n" + "some text\n" * 400_000 + "END\ngit push")
    assert "key.py" in offer(capped, "echo a; " * 20_000 + "git push")


def test_a_command_past_the_limit_stops_only_a_push(capped):
    filler = "# " + "x" * 17 * MIB + "\n"
    assert "cannot be read to its end" in offer(capped, filler + "git push")
    assert offer(capped, filler + "ls") == ""


def test_nesting(capped):
    assert "key.py" in offer(capped, "( " * 50 + "git push" + " )" * 50)
    assert "cannot be read to its end" in offer(capped, "$( " * 50_000 + "git push" + " )" * 50_000)
    assert offer(capped, "$( " * 50_000 + "ls" + " )" * 50_000) == ""


def test_too_many_pushes_in_a_line(capped):
    assert "over 100 pushes" in offer(capped, "git push; " * 101)


def test_source_past_semgreps_cap_has_failed_and_can_be_waived(world):
    world.use("semgrep")
    world.commit({"data.py": "n = 1\n" * (4 * MIB)})
    reason = world.offer().reason
    assert "inconclusive" in reason and "data.py" in reason
    assert world.as_person("waive", "data.py", "--reason", "generated").returncode == 0
    assert not world.offer().refused
