#!/usr/bin/env python3
"""Scans a seeded sample of other people's code and prints every blocking hit, to be read and labelled."""

import argparse
import random
import shutil
import tempfile
from collections import Counter
from pathlib import Path

from rule_pack import BLOCKING, LANGUAGES, hits, scan

LARGEST_FILE = 200_000


def sample(folders, count, seed):
    """Draws the same number of files for each language, so that no large folder drowns the rest."""
    by_language = {}
    for file in sorted({file for folder in folders for file in folder.resolve().rglob("*")}):
        unread = file.name.endswith((".d.ts", ".min.js"))
        if (
            file.suffix in LANGUAGES
            and not unread
            and file.is_file()
            and 0 < file.stat().st_size <= LARGEST_FILE
        ):
            by_language.setdefault(LANGUAGES[file.suffix], []).append(file)
    return [
        file
        for files in by_language.values()
        for file in random.Random(seed).sample(files, min(len(files), count // len(by_language)))
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--files", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    files = sample(args.folders, args.files, args.seed)
    if not files:
        parser.error("the folders hold no Python, JavaScript, TypeScript, Go or Java files")
    with tempfile.TemporaryDirectory() as scratch:
        for file in files:
            copy = Path(scratch, file.relative_to("/"))
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
        report = scan(Path(scratch))

    found = sorted(hits(report))
    for path, line, rule in found:
        if rule in BLOCKING:
            text = Path("/", path).read_text(errors="replace").split("\n")[line - 1]
            print(f"{rule} /{path}:{line}: {text.strip()[:160]}")
    print("scanned:", dict(Counter(LANGUAGES[Path(path).suffix] for path in report["paths"]["scanned"])))
    print("blocking:", dict(Counter(rule for _, _, rule in found if rule in BLOCKING)))
    print("advisory:", dict(Counter(rule for _, _, rule in found if rule not in BLOCKING)))
    print("errors:", len(report["errors"]), "taint timeouts:", len(report["time"]["fixpoint_timeouts"]))


if __name__ == "__main__":
    main()
