"""Loads the bundled rules and runs real semgrep with them."""

import json
import subprocess
import tempfile
from pathlib import Path

import yaml

FOLDER = Path(__file__).resolve().parents[2] / "config" / "rules"
RULES = [rule for file in sorted(FOLDER.glob("*.yaml")) for rule in yaml.safe_load(file.read_text())["rules"]]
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


def scan(tree, native=True):
    """Returns semgrep's report on a scratch folder."""
    (tree / ".semgrepignore").touch()
    with tempfile.TemporaryDirectory() as home:
        # The native front end cannot read YAML aliases, so like the daemon we hand it JSON.
        expanded = Path(home, "rules.json")
        expanded.write_text(json.dumps({"rules": RULES}))
        config = ["--experimental", "--config", expanded] if native else ["--config", FOLDER]
        command = ["env", f"HOME={home}", f"XDG_CONFIG_HOME={home}", "semgrep", "scan", *config, *FLAGS, "."]
        done = subprocess.run(command, cwd=tree, capture_output=True, text=True, errors="replace")
    if done.returncode != 0:
        raise RuntimeError(
            f"semgrep exited with {done.returncode}: {done.stdout[-2000:]}{done.stderr[-2000:]}"
        )
    return json.loads(done.stdout)


def hits(report):
    """Returns each finding as (path, line, rule id)."""
    return {(found["path"], found["start"]["line"], found["check_id"]) for found in report["results"]}
