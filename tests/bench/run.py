#!/usr/bin/env python3
"""Measures gated against its peers and its targets. docs/performance.md gives the method.

Exits 0 if every target is met, 1 if one is missed, and 2 if a row could not be measured.
"""

import argparse
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import report
import team_cache
from rows import GROUPS
from stage import PROJECT, BenchError, Stage, installed_trees

PAGE = PROJECT / "docs/performance.md"
GROUPS.update(team_cache.GROUPS)


def parse_arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bin", type=Path, help="the folder of a release build's programs")
    parser.add_argument("rows", nargs="*", help=f"any of {', '.join(GROUPS)}; by default all")
    parser.add_argument("--source", type=Path, action="append", help="a source tree to take files from")
    parser.add_argument("--chart", type=Path, help="write the SVG chart to this file")
    parser.add_argument("--publish", action="store_true", help="put table and chart in docs/performance.md")
    parser.add_argument("--beside", type=Path, help="measure this other build too, in turn, and compare")
    arguments = parser.parse_args()
    if unknown := set(arguments.rows) - set(GROUPS):
        parser.error(f"no row is named {', '.join(sorted(unknown))}; choose from {', '.join(GROUPS)}")
    for folder in filter(None, (arguments.bin, arguments.beside)):
        if not (folder / "gate-shim").is_file():
            parser.error(f"{folder} holds no gate-shim")
    if not Path("/proc/self/status").exists():
        parser.error("the benchmark reads /proc, so it needs Linux")
    return arguments


def machine():
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return f"{len(os.sched_getaffinity(0))} cores of {model[1] if model else os.uname().machine}, Linux"


def publish(rows):
    PAGE.with_suffix(".svg").write_text(report.chart(rows))
    results = f"Measured on {machine()}.\n\n{report.table(rows)}\n\n![Median times](performance.svg)\n\n"
    before, heading, rest = PAGE.read_text().partition("## Results\n\n")
    PAGE.write_text(before + heading + results + rest[rest.index("## ") :])


def make_stage(root, arguments, programs):
    rules = subprocess.check_output([arguments.bin / "print-rules"])
    return Stage(
        Path(tempfile.mkdtemp(dir=root)), programs.resolve(), arguments.source or installed_trees(), rules
    )


def compare(root, arguments):
    """Measures each group four times, with each build once first and once second."""
    rows = {arguments.bin: [], arguments.beside: []}
    for order in (list(rows), list(reversed(rows))):
        stages = {programs: make_stage(root, arguments, programs) for programs in order}
        for name in arguments.rows or GROUPS:
            for programs, stage in stages.items():
                rows[programs] += GROUPS[name](stage)
    print(report.comparison(*rows.values()))
    last = rows[arguments.bin][len(rows[arguments.bin]) // 2 :]
    if arguments.publish:
        publish(last)
    return 0 if all(row.holds for row in last) else 1


def main():
    arguments = parse_arguments()
    # So that a time limit, too, stops the daemon and removes the scratch folder.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(2))
    rows, failed = [], False
    with tempfile.TemporaryDirectory(prefix="bench") as root:
        if arguments.beside:
            return compare(root, arguments)
        stage = make_stage(root, arguments, arguments.bin)
        for name in arguments.rows or GROUPS:
            start = time.monotonic()
            try:
                rows += GROUPS[name](stage)
                print(f"{name}: measured in {time.monotonic() - start:.0f} s", file=sys.stderr)
            except BenchError as error:
                failed = True
                print(f"{name}: not measured: {error}", file=sys.stderr)
    print(report.table(rows))
    if arguments.chart:
        arguments.chart.write_text(report.chart(rows))
    if failed:
        return 2
    if arguments.publish:
        publish(rows)
    return 0 if all(row.holds for row in rows) else 1


if __name__ == "__main__":
    sys.exit(main())
