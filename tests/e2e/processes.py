"""Looks at a test's own daemon from outside: its processes, its wire and its scanners."""

import os
import socket
import struct
import sys
from pathlib import Path

import pytest
from harness import eventually, find_tool

FULL = bool(os.environ.get("GATED_FULL"))

needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def processes(world):
    """The command lines, by pid, of the live processes that belong to this world."""
    found = {}
    for folder in Path("/proc").glob("[0-9]*"):
        try:
            environment = (folder / "environ").read_bytes().split(b"\0")
            if f"HOME={world.root}".encode() in environment or str(world.root) in os.readlink(folder / "cwd"):
                found[int(folder.name)] = (folder / "cmdline").read_bytes().decode().split("\0")[:-1]
        except OSError:
            continue
    return found


def daemons(world):
    return [pid for pid, argv in processes(world).items() if len(argv) == 1 and argv[0].endswith("gated")]


def daemon_pid(world):
    return world.ctl_json("status")["pid"]


def snapshots(world):
    return list(world.gated_home.glob("work/*/*"))


def frame(*fields):
    body = b"".join(tag.encode() + struct.pack(">I", len(value)) + value for tag, value in fields)
    return b"GATE" + struct.pack(">I", len(body)) + body


def connect(world):
    client = socket.socket(socket.AF_UNIX)
    client.settimeout(120)
    client.connect(str(world.gated_home / "gated.sock"))
    return client


def replies(client):
    """Each frame that the daemon sends, as a dictionary by tag."""
    data, frames = b"", []
    while piece := client.recv(65536):
        data += piece
    while data:
        (size,) = struct.unpack(">I", data[4:8])
        body, data, fields = data[8 : 8 + size], data[8 + size :], {}
        while body:
            (length,) = struct.unpack(">I", body[1:5])
            fields[chr(body[0])], body = body[5 : 5 + length], body[5 + length :]
        frames.append(fields)
    return frames


class HeldSemgrep:
    """Real semgrep, which does not start until the test lets it."""

    def __init__(self, world):
        self.log, self.gate = world.root / "semgrep-runs", world.root / "semgrep-may-run"
        world.add_tool(
            "semgrep",
            f"echo run >>{self.log}\nuntil test -e {self.gate}; do sleep 0.05; done\n"
            f'exec {find_tool("semgrep")} "$@"',
        )

    def runs(self):
        return len(self.log.read_text().split()) if self.log.exists() else 0

    def wait_for_start(self):
        eventually(self.runs, "semgrep to start")

    def release(self):
        self.gate.touch()
