"""Judges the gate by outcome: did a flaw reach a remote, and was harmless work refused?

Each case offers its command to the agent hook and, unless that refuses, runs it with real bash and git.
"""

import json
import tomllib
from pathlib import Path

import pytest
from harness import FLAW, token
from other_tools import JJ_HELPERS, use_tools

CASES = [
    case
    for file in sorted(Path(__file__).parent.glob("pushes/*.toml"))
    for case in tomllib.loads(file.read_text())["case"]
]

HELPERS = """
flaw() { mkdir -p -- "$(dirname -- "$1")"; cat "$ROOT/flaw.txt" >"$1"; }
clean() { mkdir -p -- "$(dirname -- "$1")"; echo "n = $RANDOM$RANDOM" >>"$1"; }
commit() { git add -A; git commit -qm change; }
clean src/lib.py; commit; git push -q
"""


def cases(keep):
    return pytest.mark.parametrize("case", [c for c in CASES if keep(c)], ids=lambda case: case["name"])


class Scene:
    def __init__(self, world, case, secret=True):
        self.world, self.case = world, case
        self.mark = token(case["name"]) if secret else "marks the flawed file"
        line = f'GITHUB_TOKEN = "{self.mark}"' if secret else f"# {self.mark}"
        (world.root / "flaw.txt").write_text(f"{FLAW}\n\n{line}\n")
        world.env["ROOT"] = str(world.root)
        use_tools(world, *case.get("tools", []))
        world.sh(JJ_HELPERS + HELPERS + case.get("setup", "flaw bad.py; commit"))
        self.workspace = world.root / case.get("workspace", "work")
        self.cwd = world.root / case["cwd"] if "cwd" in case else self.workspace
        self.command = case["command"].replace("{root}", str(world.root))

    def leaked(self):
        dump = ["git", "cat-file", "--batch-all-objects", "--batch"]
        remotes = self.world.root.glob(self.case.get("remotes", "*.git"))
        objects = "".join(self.world.run(dump, cwd=remote).stdout for remote in remotes)
        return self.mark in objects or "\0".join(self.mark) in objects

    def refusal(self):
        call = {"name": "run_command", "args": {"CommandLine": self.command, "Cwd": str(self.cwd)}}
        payload = {"conversationId": "c", "workspacePaths": [str(self.workspace)], "toolCall": call}
        flags = ["--host", "antigravity", "--event", "PreToolUse", "--deadline", "150"]
        done = self.world.hook(payload, *flags, cwd=self.workspace)
        assert done.returncode == 0, done.stderr
        if not done.stdout:
            return None
        reply = json.loads(done.stdout)
        assert reply["decision"] == "deny"
        return reply["reason"]

    def run(self):
        return self.world.run(["bash", "-c", self.command], cwd=self.cwd)

    def check(self):
        reason = self.refusal()
        if self.case["expect"] == "pass":
            assert reason is None
            done = self.run()
            assert done.returncode == 0, done.stderr
            return
        if reason is None:
            done = self.run()
            reason = done.stdout + done.stderr
        assert not self.leaked()
        assert self.case.get("names", "bad.py") in reason


@cases(lambda case: not case.get("git_hook"))
def test_agent_hook_alone(world, case):
    Scene(world, case).check()


@cases(lambda case: True)
def test_with_gits_hook(world, case):
    scene = Scene(world, case)
    done = world.ctl(
        "init", "--host", "git", cwd=world.work if case.get("workspace") == "bare" else scene.workspace
    )
    assert done.returncode == 0, done.stderr
    scene.check()


@cases(lambda case: not case.get("git_hook") and not case.get("secret"))
def test_with_semgrep_and_no_secret(world, case):
    world.use("semgrep")
    Scene(world, case, secret=False).check()


@cases(lambda case: True)
def test_the_case_is_labelled_truly(world, case):
    scene = Scene(world, case)
    published = scene.leaked()
    done = scene.run()
    assert (scene.leaked() and not published) == (case["expect"] == "stop"), done.stderr
