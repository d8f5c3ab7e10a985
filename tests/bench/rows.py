"""One function for each group of targets. Each checks that the timed commands did their work."""

import functools
import hashlib
import itertools
import json
import random
import shutil
import statistics
import string
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from dependencies import lock_file, write_dump
from report_page import sorting_times
from service import service_files
from stage import TOOLS, Daemon, Repository, expect, find_tool, plain_osv_scanner
from whole_tree import measure_whole_tree

SLOW_ROUNDS = 3
WARM_UP = 20
HARMLESS = "ls -la src | grep -c py"
FLAW = b'import os\nfrom flask import request\n\n\ndef ping():\n    os.system("ping " + request.args["h"])\n'
POLICY = '[push]\nmax_retries = 3\nignore = ["docs/generated/**"]\n'


@dataclass
class Row:
    work: str
    ours: list[float]  # seconds; empty if the figure is not a time
    peer: str
    theirs: list[float]
    result: str
    target: str
    holds: bool
    megabytes: float = 0

    @property
    def figure(self):
        return statistics.median(self.ours) if self.ours else self.megabytes


def p99(seconds):
    return sorted(seconds)[len(seconds) * 99 // 100]


def at_most(work, ours, peer, theirs, limit):
    ratio = statistics.median(ours) / statistics.median(theirs)
    return Row(work, ours, peer, theirs, f"{ratio:.2f} x", f"at most {limit} x", ratio <= limit)


def faster(work, ours, peer, theirs, factor):
    ratio = statistics.median(theirs) / statistics.median(ours)
    target = f"{factor} x faster" if factor > 1 else "faster"
    return Row(work, ours, peer, theirs, f"{ratio:.1f} x faster", target, ratio >= factor)


def passed(runs):
    for run in runs:
        expect(run.status == 0 and '"deny"' not in run.output, f"a timed command failed: {run.output[:600]}")
    return [run.seconds for run in runs]


def refused(runs, text):
    for run in runs:
        expect('"deny"' in run.output and text in run.output, f"no refusal with {text}: {run.output[:600]}")
    return [run.seconds for run in runs]


def token(seed):
    return "ghp" + "_" + "".join(random.Random(seed).choices(string.ascii_letters + string.digits, k=36))


@functools.cache
def project(stage, changed_count):
    """5,000 published files and a policy, then one commit that adds a line to some Python files."""
    changed = stage.read((path for path in stage.sources if path.endswith(".py")), 50)
    rest = stage.read((path for path in stage.sources if path not in changed), 4950)
    repository = Repository(stage, rest | changed | {".gated.toml": POLICY.encode()})
    by_size = sorted(changed, key=lambda path: len(changed[path]))
    paths = by_size[len(by_size) // 2 :][:1] if changed_count == 1 else by_size
    repository.commit({path: changed[path] + b"\nCHANGED = 1\n" for path in paths})
    repository.git("reset", "-q", "--hard")
    return repository, paths


@functools.cache
def require_semgrep_at_work(stage):
    with Daemon(stage, semgrep=True) as daemon:
        flawed = Repository(stage, {"a.txt": b"a"}).commit({"flaw.py": FLAW})
        refused(daemon.offer(flawed, "git push"), "flaw.py:6")


@functools.cache
def cold_pushes(stage, changed_count):
    """Times a push with nothing cached and plain semgrep on the same files, in turn."""
    require_semgrep_at_work(stage)
    repository, paths = project(stage, changed_count)
    semgrep = [find_tool("semgrep"), "scan", "--metrics=off", "--disable-version-check", "--json", "--quiet"]
    semgrep += ["--config", stage.rules, *paths]
    ours, theirs = [], []
    for _ in range(SLOW_ROUNDS):
        with Daemon(stage, semgrep=True) as daemon:
            runs, peer_runs = daemon.offer(repository, "git push", peer=semgrep)
        expect(paths[0] in peer_runs[0].output, f"semgrep scanned nothing: {peer_runs[0].output[:600]}")
        ours += passed(runs)
        theirs += passed(peer_runs)
    return ours, theirs


def harmless_rows(daemon, repository, work, command=HARMLESS):
    daemon.offer(repository, command, WARM_UP)
    faults = daemon.child_faults()
    ours, theirs = daemon.offer(repository, command, 2000, peer=[shutil.which("true")])
    row = at_most(work, passed(ours), "`/bin/true`", passed(theirs), 1.2)
    quiet = daemon.child_faults() == faults
    row.result += "; no process" if quiet else "; starts a process"
    row.target += "; no process"
    row.holds = row.holds and quiet
    return [row]


def harmless(stage):
    with Daemon(stage, semgrep=True) as daemon:
        rows = harmless_rows(daemon, project(stage, 50)[0], "Non-push command, policy loaded")
        scripted = Repository(stage, {"build.sh": b"#!/bin/sh\n" + b"echo building the thing\n" * 12000})
        scripted.git("reset", "-q", "--hard")
        return rows + harmless_rows(daemon, scripted, "The same, running a 280 KB script", "./build.sh")


def steering(stage):
    kinds = ['program = "tool{0}"', 'program = "ls"\nargs = ["*.x{0}"]', "pattern = 'deploy-{0}\\b'"]
    kinds.append('paths = ["private{0}/**"]')
    rules = "".join(f'[[steer]]\n{kinds[n % 4].format(n)}\nhint = "Rule {n}."\n' for n in range(100))
    repository = Repository(stage, {".gated.toml": (POLICY + rules).encode()})
    repository.git("reset", "-q", "--hard")
    with Daemon(stage, semgrep=True) as daemon:
        refused(daemon.offer(repository, "ls a.x97"), "Rule 97.")
        return harmless_rows(daemon, repository, "The same, 100 steering rules and the leak guard")


def busy(stage):
    require_semgrep_at_work(stage)
    repository, _ = project(stage, 50)
    with Daemon(stage, semgrep=True) as daemon, ThreadPoolExecutor() as pool:
        idle = passed(daemon.offer(repository, HARMLESS, 2000))[WARM_UP:]
        push, during = pool.submit(daemon.offer, repository, "git push"), []
        while True:
            batch = passed(daemon.offer(repository, HARMLESS, 50))
            if push.done():
                break
            during += batch
        passed(push.result())
    expect(len(during) >= 100, "the scan ended before 100 commands had run")
    extra = (p99(during) - p99(idle)) * 1000
    work = "The same, while a scan runs"
    return [Row(work, during, "idle", idle, f"p99 {extra:+.1f} ms", "at most +5 ms", extra <= 5)]


def repeated(stage):
    repository, _ = project(stage, 50)
    _, semgrep = cold_pushes(stage, 50)
    with Daemon(stage, semgrep=True) as daemon:
        passed(daemon.offer(repository, "git push", WARM_UP))
        runs = daemon.offer(repository, "git push", 200, peer=[find_tool("git"), "rev-parse", "HEAD"])
    ours, theirs = map(passed, runs)
    return [
        at_most("Repeated push", ours, "`git rev-parse HEAD`", theirs, 8),
        faster("Repeated push", ours, "semgrep", semgrep, 100),
    ]


def ahead(stage):
    repository, _ = project(stage, 50)
    _, semgrep = cold_pushes(stage, 50)
    ours = []
    for _ in range(SLOW_ROUNDS):
        with Daemon(stage, semgrep=True) as daemon:
            passed(daemon.offer(repository, "git commit -am change", event="PostToolUse"))
            daemon.ctl(repository, "wait")
            ours += passed(daemon.offer(repository, "git push"))
    return [faster("First push after scan ahead", ours, "semgrep", semgrep, 50)]


def cold(stage):
    ours, theirs = cold_pushes(stage, 50)
    return [at_most("First push, nothing cached", ours, "semgrep", theirs, 0.3)]


def one_file(stage):
    ours, theirs = cold_pushes(stage, 1)
    return [at_most("The same, one changed file", ours, "semgrep on that file", theirs, 0.15)]


def first_pushes(stage, repositories, semgrep, command="git push"):
    """Pushes each in turn, with an empty state folder. Returns the runs of each."""
    runs = [[] for _ in repositories]
    for _ in range(SLOW_ROUNDS):
        for repository, own in zip(repositories, runs, strict=True):
            with Daemon(stage, semgrep) as daemon:
                own += daemon.offer(repository, command)
    return runs


def flows(stage):
    require_semgrep_at_work(stage)
    sizes = [
        Repository(stage, stage.read(stage.sources, count - 50) | service_files("pass")).commit(
            service_files("print()")
        )
        for count in (500, 5000)
    ]
    small, large = map(passed, first_pushes(stage, sizes, semgrep=True))
    return [at_most("First push of a layered service, among 5,000 files", large, "among 500", small, 2)]


def git_hook(stage):
    require_semgrep_at_work(stage)
    repository, _ = project(stage, 50)
    lefthook = next(TOOLS.glob("node/node_modules/lefthook-*/bin/lefthook"), None) or find_tool("lefthook")
    twin = shutil.copytree(repository.path, stage.root / "lefthook")
    (twin / "lefthook.yml").write_text("pre-push:\n  commands:\n    nothing:\n      run: ':'\n")
    stage.run([lefthook, "install"], twin)
    # lefthook runs `git status`, which would read every file again while the copied index is stale.
    stage.run(["git", "update-index", "-q", "--refresh"], twin)
    refs = "refs/heads/main {} refs/heads/main {}\n".format(*repository.git("rev-parse", "@", "@{u}").split())
    hooks = [
        [path, path / ".git/hooks/pre-push", "origin", repository.origin] for path in (repository.path, twin)
    ]
    with Daemon(stage, semgrep=True) as daemon:
        daemon.ctl(repository, "init", "--host", "git")
        env = daemon.env | {"LEFTHOOK_BIN": str(lefthook)}
        stage.time(hooks, 3, refs, env)
        ours, theirs = stage.time(hooks, 100, refs, env)
    expect("nothing" in theirs[0].output and "skip" not in theirs[0].output, theirs[0].output)
    return [
        faster("Repeated push through git's hook", passed(ours), "lefthook, no-op job", passed(theirs), 1)
    ]


def secrets(stage):
    sizes = itertools.accumulate(file.stat().st_size for file in stage.sources.values())
    count = 1 + sum(total < 100e6 for total in sizes)
    # Neutral names, since gitleaks passes over many paths.
    contents = stage.read(stage.sources, count).values()
    files = {f"d{n % 100}/f{n}.txt": content for n, content in enumerate(contents)}
    planted = {"a_planted.txt": token(0).encode()}
    repository = Repository(stage, {"a.txt": b"a"}).commit(files | planted)
    repository.git("reset", "-q", "--hard")
    gitleaks = [find_tool("gitleaks"), "dir", ".", "--no-banner", "--redact", "-f", "json", "-r", "-"]
    ours = []
    for _ in range(SLOW_ROUNDS):
        with Daemon(stage, semgrep=False) as daemon:
            ours += refused(daemon.offer(repository, "git push"), "a_planted.txt")
    # Once, since it takes a minute.
    [[run]] = stage.time([[repository.path, *gitleaks]])
    expect("a_planted.txt" in run.output, "gitleaks missed the planted token")
    return [faster("Secret scan of a 100 MB push", ours, "gitleaks", [run.seconds], 10)]


def masking(stage):
    texts = (file.read_text(errors="replace") for file in itertools.cycle(stage.sources.values()))
    parts, size = [], 0
    while size < 60e6:
        parts.append(next(texts))
        size += len(parts[-1].encode())
    output = "".join(parts) + f"\n{token(0)}\n"
    repository = Repository(stage, {"a.txt": b"a"}).commit({"output.txt": output.encode()})
    payload = {
        "hook_event_name": "PostToolUse",
        "session_id": "bench",
        "cwd": str(repository.path),
        "tool_name": "Bash",
        "tool_input": {"command": "./report"},
        "tool_use_id": "call-1",
        "tool_response": {"stdout": output, "stderr": ""},
    }
    # Through files, so that no pipe to this script is timed.
    call, reply = stage.root / "call.json", stage.root / "reply.json"
    call.write_text(json.dumps(payload, ensure_ascii=False))
    shim = f"gate-shim --host claude --deadline 870 <{call} >{reply}"
    ours, theirs, peak = [], [], 0
    for _ in range(SLOW_ROUNDS):
        with Daemon(stage, semgrep=False) as daemon:
            [runs] = stage.time([[repository.path, find_tool("sh"), "-c", shim]], env=daemon.env)
            ours += passed(runs)
            peak = max(peak, daemon.megabytes("VmHWM"))
        shown = json.loads(reply.read_text())["hookSpecificOutput"]["updatedToolOutput"]["stdout"]
        expect(
            shown.endswith("\n[gated:masked]\n") and len(shown) > 0.99 * len(output),
            "the output was not masked",
        )
        with Daemon(stage, semgrep=False) as daemon:
            theirs += refused(daemon.offer(repository, "git push"), "output.txt")
    return [
        at_most("Masking 60 MB of tool output", ours, "a secret scan of it", theirs, 3),
        Row(
            "The daemon's peak while masking it",
            [],
            "",
            [],
            f"{peak:.0f} MB",
            "at most 200 MB",
            peak <= 200,
            peak,
        ),
    ]


def scaling(stage):
    def files(count):
        # The same text at either size, so that ten times the files is ten times the bytes.
        texts = itertools.islice(itertools.cycle(stage.read(stage.sources, 500).values()), count)
        return [{f"d{n % 50}/f{n}.txt": b"%d\n%s" % (n, text) for n, text in enumerate(texts)}]

    def commits(count):
        return [{f"f{n % 50}.txt": text} for n, text in enumerate(files(count)[0].values())]

    def findings(count):
        return [
            {f"f{n}.txt": "\n".join(token(n + k) for k in range(10)).encode() for n in range(0, count, 10)}
        ]

    rows = []
    for build in (files, commits, findings):
        planted = {"a_planted.txt": token(-1).encode()}
        sizes = [Repository(stage, {"a.txt": b"a"}).commit(*build(n), planted) for n in (500, 5000)]
        small, large = (
            refused(runs, "Security Gate blocked push") for runs in first_pushes(stage, sizes, semgrep=False)
        )
        rows.append(at_most(f"5,000 {build.__name__}", large, f"500 {build.__name__}", small, 12))
    return rows


def tags(stage):
    def tagged(count):
        repository = Repository(stage, {"a.txt": b"a"})
        repository.commit(*({f"f{n % 10}.txt": b"entry %d\n" % n} for n in range(count)))
        commits = repository.git("rev-list", "origin/main..main").split()
        lines = "".join(f"create refs/tags/v{n} {commit}\n" for n, commit in enumerate(commits))
        repository.git("update-ref", "--stdin", stdin=lines.encode())
        return repository

    sizes = [tagged(10), tagged(400)]
    few, many = map(passed, first_pushes(stage, sizes, semgrep=False, command="git push --tags"))
    # Only the tag at its commit still holds this token.
    sizes[1].commit({"planted.txt": token(0).encode()}).git("tag", "planted")
    sizes[1].git("update-ref", "refs/heads/main", "origin/main")
    with Daemon(stage, semgrep=False) as daemon:
        refused(daemon.offer(sizes[1], "git push --tags"), "planted.txt")
    return [at_most("First push of 400 tags", many, "10 tags", few, 3)]


def memory_row(work, used, limit):
    return Row(work, [], "", [], f"{used:.0f} MB", f"at most {limit} MB", used <= limit, used)


def lfs(stage):
    text = b"".join(stage.read(stage.sources, 500).values())
    content = (text * ((200 << 20) // len(text) + 1))[: 200 << 20] + b"\n" + token(0).encode()
    oid = hashlib.sha256(content).hexdigest()
    pointer = f"version https://git-lfs.github.com/spec/v1\noid sha256:{oid}\nsize {len(content)}\n"
    repository = Repository(stage, {"a.txt": b"a"}).commit({"large.dat": pointer.encode()})
    folder = repository.path / ".git/lfs/objects" / oid[:2] / oid[2:4]
    folder.mkdir(parents=True)
    (folder / oid).write_bytes(content)
    last_line = content.count(b"\n") + 1
    with Daemon(stage, semgrep=False) as daemon:
        [seconds] = refused(daemon.offer(repository, "git push"), f"large.dat:{last_line}")
        row = memory_row("Memory, push of a 200 MiB LFS file", daemon.megabytes("VmHWM"), 150)
    row.result += f"; scanned in {seconds:.1f} s"
    return [row]


def memory(stage):
    smallest = sorted(stage.sources, key=lambda path: stage.sources[path].stat().st_size)
    planted = {"a_planted.txt": token(0).encode()}
    large = Repository(stage, {"a.txt": b"a"}).commit(stage.read(smallest, 10_000) | planted)
    with Daemon(stage, semgrep=True) as daemon:
        repository, _ = project(stage, 50)
        passed(daemon.offer(repository, HARMLESS, WARM_UP) + daemon.offer(repository, "git push"))
        time.sleep(1)
        idle = daemon.megabytes("VmRSS")
        refused(daemon.offer(large, "git push"), "Security Gate blocked push")
        peak = daemon.megabytes("VmHWM")
    return [
        memory_row("Memory, idle after a push", idle, 20),
        memory_row("Memory, 10,000-file push", peak, 150),
    ]


def whole_tree(stage, count=10_000):
    runs = measure_whole_tree(stage, count)
    first = [runs.first.seconds]
    return [
        at_most(f"`check --all` on {count:,} files", first, "semgrep", [runs.semgrep.seconds], 1),
        faster("The same again", [runs.repeat.seconds], "the first", first, 20),
        faster("The same, after a restart", [runs.after_restart.seconds], "the first", first, 20),
        memory_row("Memory, those checks", runs.megabytes, 150),
    ]


def dependencies(stage):
    dumps = stage.root / "osv"
    if not dumps.exists():
        write_dump(dumps / "npm/all.zip")
    repository = Repository(stage, {"package-lock.json": lock_file("3.0.0")})
    repository.commit({"package-lock.json": lock_file("1.0.0")}).git("reset", "-q", "--hard")
    ours, peak = [], 0
    for _ in range(SLOW_ROUNDS):
        with Daemon(stage, semgrep=False) as daemon:
            daemon.use("osv-scanner")
            start = time.monotonic()
            daemon.ctl(repository, "advisories", "update", "--from", dumps)
            indexing = time.monotonic() - start
            ours += refused(daemon.offer(repository, "git push"), "package-0 1.0.0")
            peak = max(peak, daemon.megabytes("VmHWM"))
    plain = [find_tool("timeout"), "120", *plain_osv_scanner(stage, dumps, "package-lock.json")]
    [[run]] = stage.time([[repository.path, *plain]])
    is_stopped = run.seconds >= 120
    expect(is_stopped or "OSV-0" in run.output, f"osv-scanner found nothing: {run.output[:600]}")
    peer = "osv-scanner, stopped" if is_stopped else "osv-scanner"
    memory = memory_row("Memory, indexing 200,000 advisories and that push", peak, 150)
    memory.result += f"; indexed in {indexing:.0f} s"
    return [faster("First push of a lock file of 1,500 packages", ours, peer, [run.seconds], 10), memory]


def report_page(stage):
    ours, theirs = (sorting_times(stage, count) for count in (10_000, 100))
    return [at_most("Sorting the report's page of 10,000 findings", ours, "100 findings", theirs, 3)]


GROUPS = {
    group.__name__.replace("_", "-"): group
    for group in (
        harmless,
        steering,
        busy,
        repeated,
        ahead,
        cold,
        one_file,
        flows,
        git_hook,
        secrets,
        masking,
        scaling,
        tags,
        lfs,
        whole_tree,
        dependencies,
        report_page,
        memory,
    )
}
