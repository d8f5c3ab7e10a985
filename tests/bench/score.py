#!/usr/bin/env python3
"""Scores what `gatectl check` finds in source trees. docs/accuracy.md gives the method."""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import tomllib
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from stage import BenchError, expect, find_tool, run_script

HELD_OUT = Path(__file__).resolve().parent / "held-out"
SOURCE_ENDINGS = set(
    ".py .js .jsx .mjs .cjs .ts .tsx .vue .go .java .kt .rb .php .cs .rs .c .cc .cpp .sh".split()
)
FAULTS_OF_A_FILE = {"semgrep_too_large", "semgrep_timeout", "semgrep_too_many_matches"}

# Scanners and labels choose differently among the CWE numbers of one class.
INJECTION = {
    "SQL injection": {89, 564},
    "Command or argument injection": {77, 78, 88},
    "Code or template injection": {94, 95, 917, 1336},
    "NoSQL, LDAP or XPath injection": {90, 643, 943},
    "Cross-site scripting": {79, 80},
    "Path traversal": {22, 23, 36, 73},
}
CLASSES = INJECTION | {
    "SSRF": {918},
    "Open redirect": {601},
    "Unsafe deserialization or XXE": {502, 611},
    "Prototype pollution or mass assignment": {915, 1321},
    "Unrestricted upload": {434},
    "Denial of service": {400, 409, 770, 1333},
    "Key or password in the source": {259, 321, 798},
    "Weak cryptography or password storage": {256, 327, 328, 916},
    "Guessable or unverified token": {330, 338, 347},
    "CSRF, CORS or cookie flags": {352, 614, 942, 1004},
    "Debug mode or error detail": {209, 215, 489},
    "Log injection or a secret in a log": {117, 532},
    "Access control or logic": {200, 285, 639, 840, 862, 863},
}


def class_of(cwe):
    return next((name for name, numbers in CLASSES.items() if cwe in numbers), f"CWE-{cwe}")


@dataclass(frozen=True)
class Place:
    path: str
    first: int
    last: int

    def overlaps(self, other):
        return self.path == other.path and self.first <= other.last and other.first <= self.last


@dataclass(frozen=True)
class Flaw:
    kind: str
    places: tuple[Place, ...]


@dataclass(frozen=True)
class Finding:
    kind: str
    place: Place
    blocks: bool
    rule: str = ""


def parse_place(text):
    parts = re.fullmatch(r"(.+):(\d+)(?:-(\d+))?", text)
    expect(parts, f"`{text}` is neither PATH:LINE nor PATH:FIRST-LAST")
    return Place(parts[1], int(parts[2]), int(parts[3] or parts[2]))


def read_labels(file):
    try:
        tables = tomllib.loads(file.read_text(encoding="utf-8-sig"))["flaw"]
        return [
            Flaw(class_of(int(table["cwe"])), tuple(map(parse_place, table["places"]))) for table in tables
        ]
    except KeyError as key:
        raise BenchError(f"{file}: {key} is missing") from None
    except (OSError, ValueError, TypeError, BenchError) as error:
        raise BenchError(f"{file}: {error}") from None


def grade(flaw, findings):
    """A finding counts if it is of the flaw's class, and on one of its lines."""
    hits = [one for one in findings if one.kind == flaw.kind and any(map(one.place.overlaps, flaw.places))]
    return "blocked" if any(one.blocks for one in hits) else "reported" if hits else "missed"


def recall_table(grades):
    """`grades` counts (class, grade) pairs."""

    def row(name, kinds):
        blocked, reported, missed = (
            sum(grades[kind, word] for kind in kinds) for word in ("blocked", "reported", "missed")
        )
        total = blocked + reported + missed
        shares = [
            f"{count} ({count / total:.0%})" if total else "0" for count in (blocked + reported, blocked)
        ]
        return f"| {name} | {total} | {' | '.join(shares)} |"

    present = {kind for kind, _ in grades}
    ordered = [kind for kind in CLASSES if kind in present] + sorted(present - set(CLASSES))
    rows = [row(kind, [kind]) for kind in ordered] + [
        row("**Injection**", INJECTION),
        row("**All**", present),
    ]
    return "\n".join(["| Class | Flaws | Reported | Blocked |", "|---|---|---|---|", *rows])


class Gate:
    """One build, with its default settings, in a scratch home."""

    def __init__(self, root, programs, with_semgrep=True):
        self.root = root
        (root / "bin").mkdir()
        for name in ("git", "sh", "env", "uname", *["semgrep"] * with_semgrep):
            (root / "bin" / name).symlink_to(find_tool(name))
        (root / ".gitconfig").write_text("[user]\nname = Dev\nemail = dev@example.com\n")
        self.env = {
            "PATH": os.pathsep.join([str(programs), str(root / "bin")]),
            "HOME": str(root),
            "GATED_HOME": str(root / "gate"),
            "GIT_CONFIG_NOSYSTEM": "1",
            "SECURITY_GATE_SCANNER": "semgrep" if with_semgrep else "auto",
        }

    def run(self, *argv, cwd, check=True):
        done = subprocess.run(argv, cwd=cwd, env=self.env, capture_output=True, text=True, errors="replace")
        expect(done.returncode == 0 or not check, f"{' '.join(map(str, argv))}: {done.stderr}")
        return done

    def findings_in(self, tree, prefix=""):
        """Judges the whole tree as one new commit. Its own policy files have no say, and it is only read."""
        repository = Path(tempfile.mkdtemp(dir=self.root))
        self.run("git", "init", "-q", cwd=repository)
        self.run("git", "commit", "-q", "--allow-empty", "-m", "empty", cwd=repository)
        self.run("git", "--work-tree", tree.resolve(), "add", "--all", "--force", cwd=repository)
        self.run("git", "commit", "-q", "-m", "tree", cwd=repository)
        done = self.run("gatectl", "check", "--base", "HEAD~", "--json", cwd=repository, check=False)
        expect(done.stdout, f"gatectl check gave no result for {tree}: {done.stderr}")
        report = json.loads(done.stdout)
        # A file that was not scanned would pass for one without findings.
        for failure in report["failures"]:
            problem = f"{tree} was not scanned: {failure['reason']}: {failure['detail']}"
            expect(failure["file"] and failure["reason"] in FAULTS_OF_A_FILE, problem)
            print(f"Not scanned ({failure['reason']}): {tree.resolve().name}/{failure['file']}")
        return [
            Finding(
                class_of(int(found["cwe"].removeprefix("CWE-") or 0)),
                Place(prefix + found["file"], found["line"], found["end_line"]),
                found["blocks"],
                found["rule"],
            )
            for found in report["findings"]
        ]


def count_grades(flaws, findings, listing):
    grades = Counter()
    for flaw in flaws:
        word = grade(flaw, findings)
        grades[flaw.kind, word] += 1
        if listing and word != "blocked":
            print(f"{word}: {flaw.kind} at {flaw.places[0].path}:{flaw.places[0].first}", file=sys.stderr)
    return grades


def score_flawed(gate, pairs, listing):
    grades = Counter()
    for tree, labels in pairs:
        flaws = read_labels(labels)
        for place in (place for flaw in flaws for place in flaw.places):
            expect((tree / place.path).is_file(), f"{labels} names {place.path}, which {tree} lacks")
        grades += count_grades(flaws, gate.findings_in(tree), listing)
    return f"Flawed applications\n\n{recall_table(grades)}"


def score_services(gate, group):
    flaws = read_labels(HELD_OUT / f"{group}.toml")
    flawed = {flaw.places[0].path.split("/")[0] for flaw in flaws}
    findings, sound = [], Counter()
    for name, files in json.loads((HELD_OUT / f"{group}.json").read_text()).items():
        tree = gate.root / group / name
        for path, text in files.items():
            (tree / path).parent.mkdir(parents=True, exist_ok=True)
            (tree / path).write_text(text)
        found = gate.findings_in(tree, f"{name}/")
        findings += found
        if name not in flawed:
            sound[any(one.blocks for one in found)] += 1
    blocked = f"Services with no labelled flaw that are blocked: {sound[True]} of {sound.total()}"
    return f"Model-written {group}\n\n{recall_table(count_grades(flaws, findings, False))}\n\n{blocked}"


def score_sound(gate, trees, listing):
    rows = []
    for tree in trees:
        files = sum(file.suffix in SOURCE_ENDINGS and file.is_file() for file in tree.rglob("*"))
        expect(files, f"{tree} holds no source files")
        findings = gate.findings_in(tree)
        blocking = [one for one in findings if one.blocks]
        for one in blocking if listing else []:
            print(f"blocks: {one.rule} at {tree / one.place.path}:{one.place.first}", file=sys.stderr)
        rows.append((tree.resolve().name, files, len(blocking), len(findings)))
    rows.append(("**All**", *map(sum, list(zip(*rows, strict=True))[1:])))
    lines = [
        "| Tree | Source files | Blocking (in 1,000 files) | All findings (in 1,000 files) |",
        "|---|---|---|---|",
    ]
    for name, files, *counts in rows:
        lines.append(f"| {name} | {files} | {' | '.join(f'{n} ({1000 * n / files:.1f})' for n in counts)} |")
    return "Well-kept applications\n\n" + "\n".join(lines)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bin", type=Path, help="the folder of a build's programs")
    parser.add_argument(
        "--flawed",
        nargs=2,
        type=Path,
        action="append",
        metavar=("TREE", "LABELS"),
        help="a tree, and the flaws in it",
    )
    parser.add_argument("--sound", type=Path, action="append", metavar="TREE", help="a well-kept tree")
    parser.add_argument("--services", action="store_true", help="the three sets of held-out services")
    parser.add_argument(
        "--list", action="store_true", help="name each flaw not blocked, and each block in a sound tree"
    )
    arguments = parser.parse_args()
    if not (arguments.flawed or arguments.sound or arguments.services):
        parser.error("give --flawed, --sound or --services")
    if not (arguments.bin / "gatectl").is_file():
        parser.error(f"{arguments.bin} holds no gatectl")
    with tempfile.TemporaryDirectory(prefix="score") as root:
        gate = Gate(Path(root), arguments.bin.resolve())
        try:
            if arguments.flawed:
                print(score_flawed(gate, arguments.flawed, arguments.list), end="\n\n")
            for group in ("services", "prototypes", "products") if arguments.services else ():
                print(score_services(gate, group), end="\n\n")
            if arguments.sound:
                print(score_sound(gate, arguments.sound, arguments.list), end="\n\n")
        finally:
            gate.run("gatectl", "stop", cwd=root)


if __name__ == "__main__":
    run_script(main)
