#!/usr/bin/env python3
"""Scores the built-in secret scanner on held-out leaks and look-alikes. See docs/secrets.md."""

import argparse
import base64
import json
import random
import re
import string
import tempfile
from collections import Counter
from pathlib import Path

from score import HELD_OUT, Gate
from stage import run_script

ALNUM = string.ascii_letters + string.digits
ALPHABETS = {
    "alnum": ALNUM,
    "hex": "0123456789abcdef",
    "HEX": "0123456789ABCDEF",
    "lower": string.ascii_lowercase + string.digits,
    "upper": string.ascii_uppercase + string.digits,
    "base32": string.ascii_uppercase + "234567",
    "digits": string.digits,
    "b64": ALNUM + "+/",
    "b64url": ALNUM + "-_",
    "password": ALNUM + "!#%*-_",
}
WORDS = ["Falcon", "Harbour", "Marigold", "Quartz", "Tundra", "Juniper", "Lantern", "Saffron"]


def made_up(kind, argument, chance):
    def text(alphabet, length):
        return "".join(chance.choices(ALPHABETS[alphabet], k=length))

    def segment(data):
        return base64.urlsafe_b64encode(data.encode()).decode().rstrip("=")

    if kind == "uuid":
        return "-".join(text("hex", length) for length in (8, 4, 4, 4, 12))
    if kind == "human":
        return chance.choice(WORDS) + text("digits", 4) + chance.choice("!#*")
    if kind == "jwt":
        return ".".join([segment('{"alg":"HS256","typ":"JWT"}'), segment(argument), text("b64url", 43)])
    if kind == "pem":
        body = [text("b64", 64) for _ in range(25)]
        return "\n".join([f"-----BEGIN {argument}-----", *body, f"-----END {argument}-----"])
    return text(kind, int(argument))


def filled(text, chance):
    """`<<KIND:ARGUMENT>>` is random text, and `[[base64:TEXT]]` is encoded. Inner ones come first."""
    for pattern, fill in (
        (r"<<(\w+)(?::((?:(?!<<).)*?))?>>", lambda found: made_up(found[1], found[2], chance)),
        (
            r"(?s)\[\[base64:((?:(?!\[\[base64:).)*?)\]\]",
            lambda found: base64.b64encode(found[1].encode()).decode(),
        ),
    ):
        count = 1
        while count:
            text, count = re.subn(pattern, fill, text)
    return text


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bin", type=Path, help="the folder of a build's programs")
    programs = parser.parse_args().bin.resolve()
    if not (programs / "gatectl").is_file():
        parser.error(f"{programs} holds no gatectl")
    cases, chance, counts = json.loads((HELD_OUT / "leaks.json").read_text()), random.Random(1), Counter()
    with tempfile.TemporaryDirectory(prefix="score") as root:
        gate = Gate(Path(root), programs, with_semgrep=False)
        try:
            for number, case in enumerate(cases):
                tree = gate.root / "cases" / str(number)
                (tree / case["path"]).parent.mkdir(parents=True)
                (tree / case["path"]).write_text(filled(case["text"], chance))
                counts[case["leak"], any(found.blocks for found in gate.findings_in(tree))] += 1
        finally:
            gate.run("gatectl", "stop", cwd=root)
    for name, is_leak in (("Leaks", True), ("Look-alikes", False)):
        blocked, total = counts[is_leak, True], counts[is_leak, True] + counts[is_leak, False]
        print(f"{name} blocked: {blocked} of {total} ({blocked / total:.0%})")


if __name__ == "__main__":
    run_script(main)
