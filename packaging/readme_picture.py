#!/usr/bin/env python3
"""Draws the README's picture from a real run of the programs, in a scratch HOME."""

import argparse
import contextlib
import fcntl
import html
import os
import pty
import re
import shutil
import struct
import subprocess
import tempfile
import termios
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]
COLUMNS = 104
CELL_WIDTH, LINE_HEIGHT, MARGIN = 7.83, 18, 16

# Whichever other scanners the machine has, the run is the same.
SETTINGS = '[push]\nscanner = "semgrep"\n[gitleaks]\nenabled = false\n[dependencies]\nenabled = false\n'

ROUTES = """from flask import Flask, request

from store import find_user

app = Flask(__name__)


@app.get("/users")
def users():
    return find_user(request.args["name"])
"""
STORE = """from database import connection


def find_user(name):
    return connection.execute({}).fetchone()
"""
FLAWED = STORE.format('''f"SELECT * FROM users WHERE name = '{name}'"''')
FIXED = STORE.format('"SELECT * FROM users WHERE name = ?", [name]')

# The picture has a background of its own, so it reads well even where page and system differ in theme.
STYLE = """
text { font: 13px ui-monospace, SFMono-Regular, Menlo, Consolas, "DejaVu Sans Mono", monospace;
       white-space: pre; fill: #1f2328 }
rect { fill: #f6f8fa; stroke: #d1d9e0 }
.s1 { font-weight: bold } .s2 { fill: #656d76 } .s31 { fill: #cf222e } .s32 { fill: #1a7f37 }
.s33 { fill: #9a6700 } .s34 { fill: #0969da } .s36 { fill: #1b7c83 }
@media (prefers-color-scheme: dark) {
  text { fill: #e6edf3 } rect { fill: #151b23; stroke: #3d444d }
  .s2 { fill: #9198a1 } .s31 { fill: #ff7b72 } .s32 { fill: #3fb950 }
  .s33 { fill: #d29922 } .s34 { fill: #58a6ff } .s36 { fill: #39c5cf }
}
"""

Glyph = tuple[str, str]  # a character, and the classes that style it


def on_terminal(command: str, folder: Path, env: dict[str, str], columns: int = COLUMNS) -> str:
    """What a shell command leaves on a terminal, with its colours and without its spinners."""
    screen, terminal = pty.openpty()
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", 50, columns, 0, 0))
    output = b""
    with subprocess.Popen(
        command, shell=True, cwd=folder, env=env, stdin=terminal, stdout=terminal, stderr=terminal
    ):
        os.close(terminal)
        with contextlib.suppress(OSError):  # Linux ends a terminal's output with EIO
            while piece := os.read(screen, 65536):
                output += piece
    os.close(screen)
    lines = output.decode().replace("\x1b[K", "").split("\r\n")
    return "\n".join(line.rpartition("\r")[2] for line in lines)


def rows_of(text: str) -> list[list[Glyph]]:
    """As a terminal lays it out, except that a long line breaks between words."""
    rows: list[list[Glyph]] = [[]]
    classes = ""
    for codes, character in re.findall(r"\x1b\[([\d;]*)m|(.)", text.rstrip("\n"), re.S):
        if not character:
            added = [f"s{code}" for code in codes.split(";") if code not in ("", "0")]
            classes = " ".join([*classes.split(), *added]) if added else ""
            continue
        if character == "\n":
            rows.append([])
            continue
        rows[-1].append((character, classes))
        if len(row := rows[-1]) > COLUMNS:
            end = max((at + 1 for at, glyph in enumerate(row) if glyph[0] == " "), default=COLUMNS)
            rows[-1:] = [row[:end], row[end:]]
    return rows


def markup(row: list[Glyph]) -> str:
    runs: list[Glyph] = []
    for character, classes in row:
        before = runs.pop()[0] if runs and runs[-1][1] == classes else ""
        runs.append((before + html.escape(character, quote=False), classes))
    return "".join(f'<tspan class="{classes}">{text}</tspan>' if classes else text for text, classes in runs)


def draw(text: str) -> str:
    rows = rows_of(text)
    width, height = round(COLUMNS * CELL_WIDTH) + 2 * MARGIN, len(rows) * LINE_HEIGHT + 2 * MARGIN
    lines = [
        f'<text x="{MARGIN}" y="{MARGIN + number * LINE_HEIGHT - 5}">{markup(row)}</text>\n'
        for number, row in enumerate(rows, 1)
        if row
    ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" xml:space="preserve">\n<style>{STYLE}</style>\n'
        f'<rect x="0.5" y="0.5" width="{width - 1}" height="{height - 1}" rx="6"/>\n{"".join(lines)}</svg>\n'
    )


def play(home: Path, programs: Path, semgrep: str) -> str:
    """A flaw is pushed, looked at and fixed. The dates are fixed, so that the commits' ids are."""
    work, tools = home / "shop", home / "tools"
    work.mkdir()
    tools.mkdir()
    (tools / "semgrep").symlink_to(semgrep)
    (home / "gate").mkdir(mode=0o700)
    (home / "gate/config.toml").write_text(SETTINGS)
    env = {"HOME": str(home), "GATED_HOME": str(home / "gate"), "PATH": f"{programs}:{tools}:/usr/bin:/bin"}
    env |= {"TERM": "xterm", "LANG": "C.UTF-8", "GIT_CONFIG_NOSYSTEM": "1"}
    env |= dict.fromkeys(["GIT_AUTHOR_DATE", "GIT_COMMITTER_DATE"], "2026-01-05T09:00:00Z")
    (home / ".gitconfig").write_text("[user]\nname = Dev\nemail = dev@example.com\n[color]\npush = always\n")

    def quietly(script: str) -> None:
        subprocess.run(["sh", "-ec", script], cwd=work, env=env, check=True, stdout=subprocess.DEVNULL)

    def shown(command: str, expected: str, remark: str = "") -> str:
        output = on_terminal(command, work, env)
        if expected not in output:
            raise SystemExit(f"`{command}` did not say {expected!r}:\n{output}")
        return f"\x1b[32m$\x1b[0m \x1b[1m{command}\x1b[0m\x1b[2m{remark}\x1b[0m\n{output}\n"

    try:
        quietly(
            "git init -q --bare ../origin.git; git init -q -b main; git commit -q --allow-empty -m Start;"
            "git remote add origin ../origin.git; git push -qu origin main;"
            "gatectl init --host git --no-service"
        )
        (work / "routes.py").write_text(ROUTES)
        (work / "store.py").write_text(FLAWED)
        quietly("git add routes.py store.py; git commit -qm 'Find users'")
        text = shown("git push", "failed to push") + shown("gatectl check", "routes.py:10")
        (work / "store.py").write_text(FIXED)
        quietly("git commit -qm 'Bind the name' store.py")
        return text + shown("git push --no-progress", "main -> main", "    # once the fix is committed")
    finally:
        quietly("gatectl stop")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", type=Path, default=PROJECT / "build/dev/bin", help="the folder of gatectl")
    parser.add_argument("--semgrep", default="semgrep", help="its path, if it is not on PATH")
    parser.add_argument("--output", type=Path, default=PROJECT / "docs/run.svg")
    options = parser.parse_args()
    if not (options.bin / "gatectl").exists():
        parser.error(f"there is no gatectl in {options.bin}; build it first")
    semgrep = shutil.which(options.semgrep) or parser.error("semgrep is not installed")
    with tempfile.TemporaryDirectory(prefix="gated-") as home:
        text = play(Path(home).resolve(), options.bin.resolve(), os.path.abspath(semgrep))
        text = text.replace(str(Path(home).resolve()), "~")
    options.output.write_text(draw(text), encoding="utf-8")


if __name__ == "__main__":
    main()
