#!/usr/bin/env python3
"""Scores a reviewer on flawed changes and their fixed twins, at a cost. See docs/accuracy.md."""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from stage import expect, find_tool, run_script

CHANGES = Path(__file__).resolve().parent / "held-out/changes.json"


class Project:
    """A scratch repository whose first commit is a case's published code."""

    def __init__(self, root, env, base):
        self.folder, self.env = Path(tempfile.mkdtemp(dir=root)), env
        self.git("init", "-q")
        self.commit(base)
        self.git("tag", "base")

    def git(self, *args):
        env = self.env | {"GIT_CONFIG_GLOBAL": os.devnull}
        identity = ["-c", "user.name=Dev", "-c", "user.email=dev@example.com"]
        subprocess.run(["git", *identity, *args], cwd=self.folder, env=env, check=True)

    def commit(self, files):
        self.git("rm", "-rq", "--ignore-unmatch", ".")
        for path, text in files.items():
            (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / path).write_text(text)
        self.git("add", "--all", "--force")
        self.git("commit", "-qm", "change")

    def judge(self, files, flawed_paths=None):
        """One word for what becomes of a commit with these files."""
        self.commit(files)
        argv = ["gatectl", "check", "--base", "base", "--review", "--json"]
        done = subprocess.run(argv, cwd=self.folder, env=self.env, capture_output=True, text=True)
        expect(done.stdout, f"gatectl check gave no result: {done.stderr}")
        report = json.loads(done.stdout)
        blocked = {found["file"] for found in report["findings"] if found["blocks"]}
        if report["model_review"]["state"] != "finished":
            gaps = report["failures"] + report["partial"]
            return f"not reviewed ({gaps[0]['reason']})" if gaps else "blocked by the rules"
        if blocked and flawed_paths is not None and not blocked & set(flawed_paths):
            return "blocked elsewhere"
        return "blocked" if blocked else "passed"


def outcomes_of(case, root, env):
    flawed, fixed = (case["base"] | case[form] for form in ("flawed", "fixed"))
    project = Project(root, env, case["base"])
    outcomes = {"flawed": project.judge(flawed, case["files"])}
    if outcomes["flawed"] == "blocked":
        outcomes["fix after a block"] = project.judge(fixed)
    return outcomes | {"twin": Project(root, env, case["base"]).judge(fixed)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bin", type=Path, help="the folder of a build's programs")
    parser.add_argument("settings", type=Path, help="a config.toml whose [review] names the reviewer")
    parser.add_argument("--changes", type=Path, default=CHANGES, help="other cases, in the same form")
    parser.add_argument("--list", action="store_true", help="give each case's outcome")
    arguments = parser.parse_args()
    for file in (arguments.bin / "gatectl", arguments.settings, arguments.changes):
        if not file.is_file():
            parser.error(f"{file} is not a file")
    totals = Counter()
    with tempfile.TemporaryDirectory(prefix="score") as root:
        home = Path(root, "gate")
        home.mkdir(mode=0o700)
        shutil.copy(arguments.settings, home / "config.toml")
        path = [arguments.bin.resolve(), Path(find_tool("semgrep")).parent, os.environ["PATH"]]
        env = os.environ | {"PATH": os.pathsep.join(map(str, path)), "GATED_HOME": str(home)}
        env["SECURITY_GATE_SCANNER"] = "semgrep"
        try:
            for name, case in json.loads(arguments.changes.read_text()).items():
                outcomes = outcomes_of(case, root, env)
                totals.update(outcomes.items())
                if arguments.list:
                    print(name, outcomes, file=sys.stderr)
        finally:
            subprocess.run(["gatectl", "stop"], cwd=root, env=env, capture_output=True)
    print("| Change | Outcome | Cases |\n|---|---|---|")
    for (form, outcome), count in sorted(totals.items()):
        print(f"| {form} | {outcome} | {count} |")


if __name__ == "__main__":
    run_script(main)
