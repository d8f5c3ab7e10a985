#!/usr/bin/env python3
"""Compares gated's advisories for lock files with those of plain osv-scanner on the whole dump.

Exits 1 if gated lacks one. docs/dependencies.md gives the method.
"""

import argparse
import json
import sys
import tempfile
from pathlib import Path

from stage import Daemon, Repository, Stage, plain_osv_scanner


def plain_advisories(stage, dumps, file):
    """Each as its package, and the ids of its aliases."""
    [[run]] = stage.time([[file.parent, *plain_osv_scanner(stage, dumps, file)]])
    report, _ = json.JSONDecoder().raw_decode(run.output[run.output.index("{") :])
    return {
        (f"{entry['package']['name']} {entry['package']['version']}", frozenset(group["ids"]))
        for source in report["results"]
        for entry in source["packages"]
        for group in entry["groups"]
    }


def our_advisories(stage, daemon, file):
    repository = Repository(stage, {"a.txt": b"a"}).commit({file.name: file.read_bytes()})
    [[run]] = stage.time([[repository.path, stage.bin / "gatectl", "check", "--json"]], env=daemon.env)
    found = [one for one in json.loads(run.output)["findings"] if one["kind"] == "dependency"]
    words = [(one["message"].split(), one["rule"]) for one in found]
    return {(f"{name} {version.lstrip('v').rstrip(',')}", rule) for (name, version, *_), rule in words}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bin", type=Path, help="the folder of the programs")
    parser.add_argument("dumps", type=Path, help="a folder that holds ECOSYSTEM/all.zip")
    parser.add_argument("files", type=Path, nargs="+", help="lock files, under their usual names")
    arguments = parser.parse_args()
    dumps, lacks_any = arguments.dumps.resolve(), False
    with tempfile.TemporaryDirectory(prefix="bench") as root:
        stage = Stage(Path(root), arguments.bin.resolve(), [], b"")
        with Daemon(stage, semgrep=False) as daemon:
            daemon.use("osv-scanner")
            stage.run([stage.bin / "gatectl", "advisories", "update", "--from", dumps], env=daemon.env)
            for file in arguments.files:
                plain = plain_advisories(stage, dumps, file.resolve())
                ours = our_advisories(stage, daemon, file)
                lacking = [one for one in plain if not ours & {(one[0], name) for name in one[1]}]
                extra = ours - {(package, name) for package, names in plain for name in names}
                print(f"{file}: plain {len(plain)}, gated {len(ours)}; lacks {lacking}; adds {sorted(extra)}")
                lacks_any = lacks_any or bool(lacking)
    return int(lacks_any)


if __name__ == "__main__":
    sys.exit(main())
