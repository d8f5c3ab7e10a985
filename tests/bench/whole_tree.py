"""`gatectl check --all` and plain semgrep on one tree of real files."""

import json
from dataclasses import dataclass

from service import service_files
from stage import Daemon, Repository, Run, expect, find_tool

# With larger files, each side would take far more than a few minutes on two cores.
LARGEST_FILE = 6_000
FLAWED_STORE = (
    b"from database import db\n\n\ndef read_part1(text):\n"
    b'    query = "SELECT * FROM t WHERE title = " + text\n    return db.execute(query)\n'
)


@dataclass
class Measured:
    first: Run
    repeat: Run
    after_restart: Run
    semgrep: Run
    megabytes: float


def tree_of(stage, count):
    """Published real files of every language, and a service with a flaw that spans three files."""
    service = service_files("pass") | {"part1/store.py": FLAWED_STORE}
    small = (path for path, file in stage.sources.items() if file.stat().st_size <= LARGEST_FILE)
    repository = Repository(stage, stage.read(small, count - len(service)) | service)
    repository.git("reset", "-q", "--hard")
    return repository


def timed_check(daemon, repository):
    command = [repository.path, find_tool("sh"), "-c", "gatectl check --all --json 2>/dev/null"]
    [[run]] = daemon.stage.time([command], env=daemon.env)
    result = json.loads(run.output)
    expect(not result["failures"], f"the check failed: {result['failures'][:3]}")
    flows = [found["file"] for found in result["findings"] if found["steps"]]
    expect("part1/store.py" in flows, "the check missed the planted flow")
    return run, result["scanned"]


def measure_whole_tree(stage, count):
    repository = tree_of(stage, count)
    with Daemon(stage, semgrep=True) as daemon:
        first, _ = timed_check(daemon, repository)
        repeat, scanned = timed_check(daemon, repository)
        expect(scanned == 0, f"the repeat scanned {scanned} files")
        megabytes = daemon.megabytes("VmHWM")
        daemon.ctl(repository, "stop")
        try:
            after_restart, _ = timed_check(daemon, repository)
        finally:
            daemon.ctl(repository, "stop")
    # Or semgrep would pass over tests and vendored code, which gated reads.
    (repository.path / ".semgrepignore").touch()
    semgrep = [find_tool("semgrep"), "scan", "--metrics=off", "--disable-version-check", "--json", "--quiet"]
    [[theirs]] = stage.time([[repository.path, *semgrep, "--config", stage.rules, "."]])
    expect("part1/store.py" in theirs.output, f"semgrep scanned nothing: {theirs.output[:600]}")
    return Measured(first, repeat, after_restart, theirs, megabytes)
