"""The cache and the scanners' faults, seen through the real programs."""

import os

import pytest
from harness import FIXED, FLAW, eventually, find_tool, token

RULE = "rules:\n  - {id: %s, languages: [python], severity: ERROR, message: '%s', pattern: '%s'}\n"


def count_semgrep(world):
    """Puts real semgrep on PATH, and returns a function that gives the number of files in each run."""
    log = world.write("runs", "", world.root)
    world.add_tool("semgrep", f'find . -name "*.py" | wc -l >>{log}\nexec {find_tool("semgrep")} "$@"')
    return lambda: [int(count) for count in log.read_text().split()]


def is_running(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


def test_a_file_is_scanned_once_until_it_or_the_rules_change(world):
    runs = count_semgrep(world)
    world.commit({f"module{number}.py": f"n = {number}\n" for number in range(50)})
    assert not world.offer().refused
    assert runs() == [50]

    assert not world.offer().refused
    world.sh("git commit -q --amend -m reworded")
    assert not world.offer().refused
    assert world.ctl("stop").returncode == 0
    assert not world.offer(env={"PATH": f"/nowhere:{world.env['PATH']}", "EDITOR": "ed"}).refused
    world.commit({"README.md": "words\n"})
    assert not world.offer().refused
    assert runs() == [50]

    world.commit({"module7.py": "n = 'seven'\n"})
    assert not world.offer().refused
    assert runs() == [50, 1]

    rules = world.write("rules.yaml", RULE % ("no-eval", "No.", "eval(...)"), world.root)
    world.configure(f'[semgrep]\nrules = ["{rules}"]\n')
    assert not world.offer().refused
    rules.write_text(RULE % ("no-seven", "No.", '"seven"'))
    assert "module7.py:1" in world.offer().reason
    assert runs() == [50, 1, 50, 50]


FAULTS = {
    "hangs": ("sleep 600", "timeout"),
    "closes its pipes": ("exec >&- 2>&-; sleep 600", "timeout"),
    "crashes": ("kill -SEGV $$", "crashed"),
    "exits with an error": ("echo 'out of luck' >&2; exit 2", "crashed"),
    "floods": ("exec yes", "bad_output"),
    "floods its log": ("exec yes >&2", "bad_output"),
    "forks and leaves": ('sleep 600 & echo $! >"$HOME/child"', "bad_output"),
    "prints garbage": (r"printf '\377\376{[garbage'", "bad_output"),
    "claims a clean scan": ("""echo '{"results": [], "errors": [], "paths": {}}'""", "bad_output"),
}


@pytest.mark.parametrize("scanner", ["semgrep", "gitleaks"])
def test_a_faulty_scanner_is_inconclusive_and_the_next_push_scans_again(world, scanner):
    # One unchanging program, so that a failure that was cached would be found again.
    world.add_tool(scanner, '. "$HOME/behaviour"')
    world.commit({"view.py": FIXED})
    for fault, (script, cause) in FAULTS.items():
        world.configure(f"[{scanner}]\ntimeout = {1 if cause == 'timeout' else 100}\n")
        world.write("behaviour", script, world.root)
        verdict = world.offer()
        assert verdict.refused and f"{scanner}_{cause}" in verdict.reason, (fault, verdict.reason)
        assert "Attempt" not in verdict.reason

    child = int((world.root / "child").read_text())
    eventually(lambda: not is_running(child), "the scanner's child to end")
    world.write("behaviour", f'exec {find_tool(scanner)} "$@"', world.root)
    assert not world.offer().refused
    assert not list(world.gated_home.rglob(f"{scanner}-*"))


def test_a_recorded_scanner_is_found_with_a_short_path_and_missed_when_gone(world):
    world.use("semgrep")
    assert world.ctl("init", "--host", "claude").returncode == 0
    world.env["PATH"] = world.env["PATH"].removeprefix(f"{world.tools}:")
    world.write("view.py", FLAW)
    world.sh("git add view.py; git commit -qm view")
    assert "view.py:6" in world.offer().reason

    (world.tools / "semgrep").unlink()
    reason = world.offer().reason
    assert "semgrep_missing" in reason and "gatectl init" in reason
    assert world.ctl("init", "--host", "claude").returncode == 0
    assert not world.offer().refused


def test_doctor_tries_each_scanner_afresh(world):
    world.use("gitleaks")
    runs = count_semgrep(world)
    for _ in range(2):
        assert world.ctl("doctor").stdout.count("found the planted flaw") == 3
    assert runs() == [1, 1]
    world.add_tool("semgrep", "echo garbage")
    assert "semgrep_bad_output" in world.ctl("doctor").stdout


def test_gitleaks_and_the_built_in_scanner_report_one_secret_once(world):
    world.use("gitleaks")
    world.commit({"package-lock.json": f'"{token()}"\n'})
    assert "(1 unresolved finding(s))" in world.offer().reason


def test_a_token_that_a_scanner_prints_is_kept_nowhere(world):
    secret, opaque = token(), token("opaque")[4:]
    notices = world.root / "notices"
    rules = world.write("rules.yaml", RULE % ("no-connect", "Called with $X", "connect($X)"), world.root)
    world.configure(f'[semgrep]\nrules = ["{rules}"]\n')
    world.env["SECURITY_GATE_NOTIFY_CMD"] = f"cat >>{notices}"
    world.commit({"db.py": f'connect("{secret}")\n'})

    replies = []
    logs = [f"failed with {secret}", f"GET /\nAuthorization: Bearer {opaque}\nfailed"]
    for padding in range(110, 250, 20):
        logs += ["x" * padding + f" {secret}", f"{secret} " + "x" * padding]
    world.add_tool("semgrep", 'cat "$HOME/log" >&2; exit 2')
    world.add_tool("gitleaks", 'cat "$HOME/log"; cat "$HOME/log" >&2')
    for log in logs:
        world.write("log", log, world.root)
        replies.append(world.offer().reason)
    for scanner in ("semgrep", "gitleaks"):
        (world.tools / scanner).unlink()
        world.use(scanner)
    replies += [world.ctl("check").stdout, world.offer().reason]
    assert "Called with" in replies[-1]

    # Without the secret to block it, the push is refused for the scanner's failure and its words.
    world.sh("git reset -q --hard origin/main")
    world.commit({"db.py": "n = 2\n"})
    (world.tools / "semgrep").unlink()
    world.add_tool("semgrep", 'cat "$HOME/log" >&2; exit 2')
    for log in logs:
        world.write("log", log, world.root)
        replies.append(world.offer().reason)
        assert "semgrep_crashed" in replies[-1]
    eventually(lambda: notices.exists() and "semgrep_crashed" in notices.read_text(), "a notification")

    files = [notices, *world.gated_home.rglob("*"), *(world.work / ".security-gate").rglob("*")]
    assert any(file.name.endswith("-wal") for file in files)
    kept = "".join(replies) + "".join(file.read_text("latin-1") for file in files if file.is_file())
    for value in (secret[4:], opaque):
        for start in range(len(value) - 7):
            assert value[start : start + 8] not in kept
