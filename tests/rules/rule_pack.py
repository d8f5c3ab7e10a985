"""Loads the bundled rules and runs real semgrep with them."""

import json
import os
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

PROJECT = Path(__file__).resolve().parents[2]
FOLDER = PROJECT / "config" / "rules"
PRINT_RULES = Path(os.environ.get("GATED_BIN", PROJECT / "build" / "dev" / "bin")) / "print-rules"
# From the folder, so that a changed rule needs no build.
RULES = json.loads(subprocess.check_output([PRINT_RULES, FOLDER]))["rules"]
BLOCKING = {rule["id"] for rule in RULES if rule["severity"] == "ERROR"}
LANGUAGES = {
    ".py": "python",
    ".js": "javascript",
    ".mjs": "javascript",
    ".cjs": "javascript",
    ".ts": "javascript",
    ".go": "go",
    ".java": "java",
}
FLAGS = """--json --metrics=off --disable-version-check --oss-only --no-rewrite-rule-ids --disable-nosem
    --no-git-ignore --project-root . --max-target-bytes=0 --timeout=30 --timeout-threshold=0
    --jobs=1""".split()


class Folder(NamedTuple):
    title: str
    languages: list[list[str]]  # what a rule in it may name


FOLDERS = {
    "python": Folder("Python", [["python"]]),
    "javascript": Folder("JS", [["javascript", "typescript"]]),
    "go": Folder("Go", [["go"]]),
    "java": Folder("Java", [["java"]]),
    "kotlin": Folder("Kotlin", [["kotlin"]]),
    "ruby": Folder("Ruby", [["ruby"]]),
    "php": Folder("PHP", [["php"]]),
    "csharp": Folder("C#", [["csharp"]]),
    "rust": Folder("Rust", [["rust"]]),
    "c": Folder("C", [["c", "cpp"], ["cpp"]]),
    "shell": Folder("shell", [["bash"]]),
    "template": Folder("templates", [["regex"], ["generic"]]),
    "workflow": Folder("workflows", [["yaml"]]),
    "dockerfile": Folder("Dockerfiles", [["dockerfile"]]),
    "compose": Folder("compose", [["yaml"]]),
    "kubernetes": Folder("Kubernetes", [["yaml"]]),
    "terraform": Folder("Terraform", [["terraform"]]),
}


def scan(tree, native=True, rules=RULES):
    """Returns semgrep's report on a scratch folder."""
    (tree / ".semgrepignore").touch()
    with tempfile.TemporaryDirectory() as home:
        config = Path(home, "rules.json")
        config.write_text(json.dumps({"rules": rules}))
        command = ["env", f"HOME={home}", f"XDG_CONFIG_HOME={home}", "semgrep", "scan"]
        command += [*(["--experimental"] if native else []), "--config", config, *FLAGS, "."]
        done = subprocess.run(command, cwd=tree, capture_output=True, text=True, errors="replace")
    if done.returncode != 0:
        raise RuntimeError(
            f"semgrep exited with {done.returncode}: {done.stdout[-2000:]}{done.stderr[-2000:]}"
        )
    return json.loads(done.stdout)


def hits(report):
    """Returns each finding as (path, line, rule id)."""
    return {(found["path"], found["start"]["line"], found["check_id"]) for found in report["results"]}
