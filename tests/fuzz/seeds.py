"""Writes a seed corpus and a dictionary for each fuzzer, from the tests and the parsers."""

import ast
import json
import re
import runpy
import shutil
import struct
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LITERAL = re.compile(r'R"(\w*)\((.*?)\)\1"|(?<!\')("(?:[^"\\\n]|\\[^u\n])*")', re.DOTALL)


def files(*patterns: str) -> Iterator[bytes]:
    for pattern in patterns:
        yield from (path.read_bytes() for path in sorted(ROOT.glob(pattern)))


def literals(*patterns: str) -> Iterator[bytes]:
    """The string literals of C++ files."""
    for source in files(*patterns):
        for _, raw, quoted in LITERAL.findall(source.decode()):
            yield (raw or ast.literal_eval(quoted or '""')).encode()


def wire_bodies() -> Iterator[bytes]:
    """Every tag in a field of its own, after a field that names each kind of frame."""
    tags = {tag for source in files("common/wire.cpp") for tag in re.findall(rb"'(.)'", source)}
    for first in sorted(tags):
        for kind in (b"h", b"c", b"r"):
            fields = [(first, kind), *((tag, b"1") for tag in sorted(tags - {first}))]
            yield b"".join(tag + struct.pack(">I", len(value)) + value for tag, value in fields)


def write(folder: Path, name: str, seeds: Iterable[bytes], words: Iterable[bytes]) -> None:
    shutil.rmtree(folder / f"{name}.seeds", ignore_errors=True)
    (folder / f"{name}.seeds").mkdir(parents=True)
    for number, seed in enumerate(sorted(set(seeds))):
        (folder / f"{name}.seeds" / str(number)).write_bytes(seed)
    short = sorted({word for word in words if 0 < len(word) <= 32})
    lines = ('"' + "".join(f"\\x{byte:02x}" for byte in word) + '"\n' for word in short)
    (folder / f"{name}.dict").write_text("".join(lines))


def main(folder: Path) -> None:
    shell_words = (word for text in literals("daemon/shell/*.cpp") for word in text.split())
    write(folder, "shell", literals("tests/shell/*.cpp", "tests/command/installs_test.cpp"), shell_words)
    write(folder, "wire", wire_bodies(), [b"GATE"])
    write(folder, "payload", files("tests/hosts/payloads/*/*.json"), literals("daemon/hosts/*.cpp"))
    write(folder, "scanner_output", files("tests/fuzz/reports/*"), literals("daemon/scanners/*/output.cpp"))
    code = [*files("tests/e2e/flows/*.txt")]
    sources = [piece for sample in code for piece in re.split(rb"(?m)^--- .+\n", sample)]
    sources += literals("tests/scanners/inner_code_test.cpp", "tests/scanners/unread_checks_test.cpp")
    write(folder, "source", sources, literals("daemon/scanners/semgrep/*.cpp"))
    finding = (
        b'{"path": "a", "line": 5, "cwe": 1, "severity": "LOW", "title": "t", "trigger": "x", "fix": "f"}'
    )
    answers = [
        b'{"findings": [%s]}' % finding,
        b'```\n{"verdict": "unsure", "reason": "r", "read": ["a"]}\n```',
    ]
    write(
        folder, "answer", answers, literals("daemon/scanners/review/answers.cpp", "daemon/ctl/markdown.cpp")
    )
    samples = runpy.run_path(str(ROOT / "tests/e2e/advisories.py"))
    texts = [text for _, text, _ in samples["LOCK_FILES"].values()]
    texts.append(json.dumps(samples["record"]("MAL-1", "top", ("0", "2"), ecosystem="npm")))
    # The length of an input chooses its format.
    padded = (text.encode() + b"\n" * more for text in texts for more in range(9))
    write(folder, "dependencies", padded, literals("daemon/scanners/dependencies/*.cpp"))
    write(folder, "secrets", literals("tests/secrets/*.cpp"), literals("daemon/secrets/*.cpp"))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
