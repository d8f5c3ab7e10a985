"""Runs the real agent clients in a World, offline, through tests/clients/drive_client.py."""

import atexit
import functools
import json
import platform
import shutil
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from harness import SOURCE, TOOLS, require

CLIENTS = ["claude", "codex", "gemini", "copilot"]
MODULES = TOOLS / "node/node_modules"


@dataclass
class Run:
    told: list  # what the model was told after each of its calls, and each time it was sent back
    sent: str  # every request to the model, as JSON
    output: str  # what the person saw


def executable(host):
    if host != "claude":
        return require(MODULES / ".bin" / host, host)
    machine = "arm64" if platform.machine() == "aarch64" else "x64"
    return require(MODULES / f"@anthropic-ai/claude-code-linux-{machine}/claude", host)


@functools.cache
def shared_cache():
    """Copilot unpacks 235 MB into each new cache folder."""
    folder = tempfile.mkdtemp(prefix="gated-clients-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


def drive(world, host, *args, must_finish=True):
    """`args` are drive_client.py's, such as "--command", "git push". The PATH is an editor's short one."""
    node = require(shutil.which("node"), "node")
    if not (world.root / ".cache").exists():
        (world.root / ".cache").symlink_to(shared_cache())
    # A daemon started inside the client's namespaces would end with them.
    world.ctl("config")
    argv = [sys.executable, SOURCE / "tests/clients/drive_client.py", host, "--json", "--timeout", 150]
    argv += ["--bin", executable(host), "--repo", world.work, "--home", world.root]
    argv += ["--path", f"{world.tools}:/usr/bin:/bin:{Path(node).parent}"]
    for name in world.env.keys() - {"PATH", "HOME"}:
        argv += ["--env", f"{name}={world.env[name]}"]
    # The driver is given the real home folder only so that it can refuse it as the client's.
    done = world.run([*argv, *args], env={"HOME": str(Path.home())})
    assert done.stdout and (done.returncode == 0 or not must_finish), done.stderr
    record = json.loads(done.stdout)
    return Run(record["told"], json.dumps(record["requests"]), record["client_output"])
