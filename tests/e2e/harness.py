"""A scratch world in which tests run the real programs as a user or an agent's hook would."""

import contextlib
import itertools
import json
import os
import pty
import random
import shutil
import sqlite3
import string
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

import pytest

SOURCE = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("GATED_BIN", SOURCE / "build/dev/bin")).resolve()
TOOLS = Path(os.environ.get("GATED_TEST_TOOLS", SOURCE / "build/tools")).resolve()

# Only semgrep sees this flaw, on line 6.
FLAW = (
    "import subprocess\nfrom flask import request\n\n\n"
    'def ping():\n    subprocess.run("ping " + request.args["host"], shell=True)\n'
)
FIXED = FLAW.replace('"ping " + request.args["host"], shell=True', '["ping", "-c", "1", "localhost"]')


def token(seed="token"):
    """A made-up GitHub token, which the built-in scanner sees."""
    return "ghp" + "_" + "".join(random.Random(seed).choices(string.ascii_letters + string.digits, k=36))


def require(path, name):
    """A real part that a test needs. In CI its absence is a failure."""
    if path and Path(path).exists():
        return Path(path)
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed; see tests/tools.sh")


def find_tool(name):
    return require(shutil.which(name, path=f"{TOOLS / 'bin'}:{os.environ['PATH']}"), name)


def eventually(condition, what, seconds=60):
    """Waits for a condition. The limit only keeps a broken build from hanging."""
    limit = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < limit, f"gave up waiting for {what}"
        time.sleep(0.02)
    return value


@dataclass
class Verdict:
    """A Claude Code pre-tool reply."""

    refused: bool
    reason: str
    reply: dict


class World:
    """HOME is `root`. `work` is a clone of `origin` with one published commit on main."""

    def __init__(self, root):
        self.root, self.work, self.origin = root, root / "work", root / "origin.git"
        self.gated_home, self.tools = root / "gate", root / "tools"
        self.tools.mkdir()
        self.calls = itertools.count()
        self.env = {
            "PATH": f"{self.tools}:{BIN}:/usr/bin:/bin",
            "HOME": str(root),
            "GATED_HOME": str(self.gated_home),
            "LANG": "C.UTF-8",
            "GIT_CONFIG_NOSYSTEM": "1",
        } | {name: value for name, value in os.environ.items() if name.endswith("SAN_OPTIONS")}
        (root / ".gitconfig").write_text(
            "[user]\nname = Dev\nemail = dev@example.com\n[init]\ndefaultBranch = main\n"
            '[protocol "file"]\nallow = always\n'
        )
        self.sh(
            "git init -q --bare origin.git; git init -q work; cd work;"
            'git remote add origin "$HOME/origin.git";'
            "echo 'n = 1' >app.py; git add -A; git commit -qm first; git push -qu origin main",
            cwd=root,
        )

    def run(self, argv, stdin="", cwd=None, env=None, timeout=180):
        return subprocess.run(
            [str(word) for word in argv],
            cwd=cwd or self.work,
            env=self.env | (env or {}),
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            errors="surrogateescape",
            timeout=timeout,
        )

    def sh(self, script, cwd=None):
        done = self.run(["bash", "-ec", script], cwd=cwd)
        assert done.returncode == 0, f"{script}\n{done.stdout}{done.stderr}"
        return done.stdout.strip()

    def write(self, path, content, cwd=None):
        file = (cwd or self.work) / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return file

    def commit(self, files, cwd=None):
        for path, content in files.items():
            self.write(path, content, cwd)
        return self.sh("git add -A; git commit -qm change; git rev-parse HEAD", cwd)

    def configure(self, toml):
        self.gated_home.mkdir(mode=0o700, exist_ok=True)
        (self.gated_home / "config.toml").write_text(toml)

    def add_tool(self, name, script):
        """Puts a shell script of that name on PATH."""
        self.write(name, f"#!/bin/sh\n{script}\n", self.tools).chmod(0o755)

    def use(self, name):
        """Puts a real scanner on PATH. No scanner is there until a test asks."""
        (self.tools / name).symlink_to(find_tool(name))

    def hook(self, payload, *flags, **options):
        text = payload if isinstance(payload, str) else json.dumps(payload)
        return self.run(["gate-shim", *flags], text, **options)

    def payload(self, command, cwd=None, session="session"):
        return {
            "hook_event_name": "PreToolUse",
            "session_id": session,
            "cwd": str(cwd or self.work),
            "tool_name": "Bash",
            "tool_input": {"command": command},
            "tool_use_id": f"call-{next(self.calls)}",
        }

    def offer(self, command="git push", cwd=None, env=None, deadline=150):
        """Asks the agent checkpoint about a command, without running it."""
        done = self.hook(self.payload(command, cwd), "--host", "claude", "--deadline", deadline, env=env)
        assert done.returncode == 0, done.stderr
        reply = json.loads(done.stdout or "{}")
        specific = reply.get("hookSpecificOutput", {})
        assert specific.get("permissionDecision") != "allow"
        refused = specific.get("permissionDecision") == "deny"
        return Verdict(refused, specific.get("permissionDecisionReason", ""), reply)

    def ctl(self, *args, **options):
        return self.run(["gatectl", *args], **options)

    def ctl_json(self, *args, **options):
        done = self.ctl(*args, "--json", **options)
        assert done.stdout, done.stderr
        return json.loads(done.stdout)

    def as_person(self, *args, typed="y\n", cwd=None):
        """Runs gatectl with a terminal for its input."""
        keyboard, terminal = pty.openpty()
        try:
            os.write(keyboard, typed.encode())
            return subprocess.run(
                ["gatectl", *args],
                cwd=cwd or self.work,
                env=self.env,
                stdin=terminal,
                capture_output=True,
                text=True,
                timeout=180,
            )
        finally:
            os.close(keyboard)
            os.close(terminal)

    def sql(self, script):
        """Changes the database under the running daemon."""
        with contextlib.closing(sqlite3.connect(self.gated_home / "gated.db", timeout=30)) as database:
            database.executescript(script)

    def audit(self):
        log = self.work / ".security-gate/findings-log.ndjson"
        return [json.loads(line) for line in log.read_text().splitlines()] if log.exists() else []

    def close(self):
        done = self.ctl("stop", cwd=self.root)
        assert done.returncode == 0, done.stderr
