"""What the benchmark's rows stand on: source files, repositories, a daemon and a clock."""

import contextlib
import functools
import io
import json
import os
import random
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parents[1]
TOOLS = Path(os.environ.get("GATED_TEST_TOOLS", PROJECT / "build/tools")).resolve()
SOURCE_ENDINGS = {".py", ".pyi", ".js", ".ts", ".go", ".java", ".c", ".h", ".hpp"}


class BenchError(Exception):
    """A row cannot be measured, or a command did not do the work that was timed."""


def run_script(main):
    try:
        main()
    except BenchError as error:
        print(f"{Path(sys.argv[0]).name}: {error}", file=sys.stderr)
        sys.exit(2)


def expect(holds, problem):
    if not holds:
        raise BenchError(problem)


def find_tool(name):
    found = shutil.which(name, path=f"{TOOLS / 'bin'}:{os.environ['PATH']}")
    expect(found, f"{name} is not installed; see tests/tools.sh")
    return Path(found)


def plain_osv_scanner(stage, dumps, lock_file):
    """The command that matches a lock file against the whole of ECOSYSTEM/all.zip in a folder."""
    cache = Path(tempfile.mkdtemp(dir=stage.root))
    (cache / "osv-scanner").symlink_to(dumps)
    command = [find_tool("env"), f"OSV_SCANNER_LOCAL_DB_CACHE_DIRECTORY={cache}", find_tool("osv-scanner")]
    command += ["scan", "source", "--offline", "--no-resolve", "--no-call-analysis=all"]
    return [*command, "--format=json", "--verbosity=error", f"--lockfile={lock_file}"]


def installed_trees():
    """Python's library, the packages beside semgrep, Go's library and the system's headers."""
    trees = [Path(sysconfig.get_path("stdlib")), Path("/usr/include")]
    with contextlib.suppress(BenchError):
        trees += find_tool("semgrep").resolve().parents[1].glob("lib/python*/site-packages")
    with contextlib.suppress(BenchError):
        trees.append(find_tool("go").resolve().parents[1] / "src")
    return [tree for tree in trees if tree.is_dir()]


@dataclass
class Run:
    seconds: float
    status: int
    output: str


class Repository:
    """A clone with a bare `origin` beside it."""

    def __init__(self, stage, published):
        self.stage = stage
        folder = Path(tempfile.mkdtemp(dir=stage.root))
        self.path, self.origin = folder / "work", folder / "origin.git"
        stage.run(["git", "init", "-q", "--bare", self.origin])
        stage.run(["git", "init", "-q", self.path])
        self.git("remote", "add", "origin", self.origin)
        self.commit(published)
        self.git("push", "-qu", "origin", "main")

    def git(self, *args, stdin=b""):
        return self.stage.run(["git", *args], self.path, stdin).strip()

    def commit(self, *commits):
        """Each commit maps paths to bytes. The working tree is left alone."""
        parent = self.git("for-each-ref", "--format=%(objectname)", "refs/heads/main")
        stream = io.BytesIO()
        for index, files in enumerate(commits):
            stream.write(b"commit refs/heads/main\n")
            stream.write(b"committer Dev <dev@example.com> %d +0000\ndata 7\nchange\n" % time.time())
            if parent and index == 0:
                stream.write(f"from {parent}\n".encode())
            for path, content in files.items():
                stream.write(b"M 644 inline %s\ndata %d\n%s\n" % (os.fsencode(path), len(content), content))
        self.git("fast-import", "--quiet", stdin=stream.getvalue())
        return self


class Daemon:
    """`gated` in the foreground, with an empty state folder."""

    def __init__(self, stage, semgrep):
        self.stage = stage
        home = Path(tempfile.mkdtemp(dir=stage.root))
        self.env = stage.env | {"GATED_HOME": str(home)}
        self.tools = home / "bin"
        self.tools.mkdir()
        self.env["PATH"] += f":{self.tools}"
        if semgrep:
            self.use("semgrep")
        self.process = subprocess.Popen([stage.bin / "gated"], env=self.env, stdin=subprocess.DEVNULL)
        while not any(entry.is_socket() for entry in home.iterdir()):
            expect(self.process.poll() is None, "gated stopped as it started")
            time.sleep(0.01)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait()

    def use(self, scanner):
        (self.tools / scanner).symlink_to(find_tool(scanner))

    def ctl(self, repository, *args):
        return self.stage.run([self.stage.bin / "gatectl", *args], repository.path, env=self.env)

    def offer(self, repository, command, rounds=1, peer=None, event="PreToolUse"):
        """Times the agent checkpoint on a command. Returns its runs, then the peer's if there is one."""
        payload = {
            "hook_event_name": event,
            "session_id": "bench",
            "cwd": str(repository.path),
            "tool_name": "Bash",
            "tool_input": {"command": command},
            "tool_use_id": "call-@RUN@",
        }
        if event == "PostToolUse":
            payload["tool_response"] = {"stdout": "", "stderr": ""}
        shim = [repository.path, self.stage.bin / "gate-shim", "--host", "claude", "--deadline", "870"]
        peers = [[repository.path, *peer]] if peer else []
        runs = self.stage.time([shim, *peers], rounds, json.dumps(payload), self.env)
        return runs if peer else runs[0]

    def megabytes(self, field):
        lines = Path(f"/proc/{self.process.pid}/status").read_text().splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith(field)) * 1024 / 1e6

    def child_faults(self):
        """The page faults of the daemon's ended children. Any process that it runs adds some."""
        return int(Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()[8])


class Stage:
    def __init__(self, root, programs, trees, rules):
        self.root, self.bin, self.trees = root, programs, trees
        # Only git is on this PATH, so that no scanner joins a row by chance.
        (root / "bin").mkdir()
        for name in ("git", "sh", "env", "cat", "dirname", "uname", "tr", "sed", "mktemp", "rm"):
            (root / "bin" / name).symlink_to(find_tool(name))
        self.env = {
            "PATH": f"{programs}:{root / 'bin'}",
            "HOME": str(root),
            "LANG": "C.UTF-8",
            "GIT_CONFIG_NOSYSTEM": "1",
        }
        (root / ".gitconfig").write_text(
            "[user]\nname = Dev\nemail = dev@example.com\n[init]\ndefaultBranch = main\n[gc]\nauto = 0\n"
        )
        self.rules = root / "rules.json"
        self.rules.write_bytes(rules)
        self.timer = root / "spawn_timer"
        subprocess.run(["c++", "-std=c++20", "-O2", HERE / "spawn_timer.cpp", "-o", self.timer], check=True)

    def run(self, argv, cwd=None, stdin=b"", env=None):
        done = subprocess.run(argv, cwd=cwd, env=env or self.env, input=stdin, capture_output=True)
        expect(done.returncode == 0, f"{argv}: {(done.stdout + done.stderr).decode(errors='replace')}")
        return done.stdout.decode()

    def time(self, commands, rounds=1, stdin="", env=None):
        """Runs the commands in turn. Each is a folder, then its arguments. Returns the runs of each."""
        argv = [self.timer, str(rounds), stdin]
        for command in commands:
            argv += [*command, "--"]
        report = io.BytesIO(subprocess.check_output(argv[:-1], env=env or self.env))
        runs = [[] for _ in commands]
        while heading := report.readline():
            index, nanoseconds, status, size = map(int, heading.split())
            runs[index].append(Run(nanoseconds / 1e9, status, report.read(size).decode(errors="replace")))
        return runs

    @functools.cached_property
    def sources(self):
        """Real files of 200 bytes to 200 kB by their paths in a repository, in a fixed random order."""
        files = [
            (f"tree{number}/{file.relative_to(tree)}", file)
            for number, tree in enumerate(self.trees)
            for file in sorted(tree.rglob("*"))
            if file.suffix in SOURCE_ENDINGS and file.is_file() and 200 <= file.stat().st_size <= 200_000
        ]
        random.Random(1).shuffle(files)
        return dict(files)

    def read(self, paths, count):
        paths = list(paths)[:count]
        expect(len(paths) == count, f"the source trees give {len(paths)} files of {count}; add --source")
        return {path: self.sources[path].read_bytes() for path in paths}
