"""The .deb, the tarball, the man pages and the completions."""

import os
import pwd
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from harness import BIN, find_tool

BUILD = BIN.parent
MANUAL = BUILD / "manual"
PROGRAMS = ["gated", "gate-shim", "gatectl"]


def output(*argv, **options):
    done = subprocess.run([str(word) for word in argv], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def open_folder():
    """Outside the checkout, and open to the user who runs the demo."""
    folder = Path(tempfile.mkdtemp(prefix="gated-"))
    folder.chmod(0o777)
    yield folder
    shutil.rmtree(folder)


def package(generator, folder, pattern):
    output(find_tool("cpack"), "-G", generator, "-B", folder, cwd=BUILD)
    [made] = folder.glob(pattern)
    return made


def assert_demo_runs(programs, folder):
    user = {}
    if os.getuid() == 0:
        nobody = pwd.getpwnam("nobody")
        user = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
    home = folder / "home"
    output("mkdir", home, **user)
    options = {"cwd": home, "env": {"HOME": str(home), "PATH": f"{programs}:/usr/bin:/bin"}, **user}
    try:
        assert "Security Gate blocked push" in output("gatectl", "demo", **options)
        assert len({output(program, "--version", **options).split()[1] for program in PROGRAMS}) == 1
    finally:
        output("gatectl", "stop", **options)


@pytest.mark.skipif(not os.environ.get("CI"), reason="installs a package on this machine")
def test_the_deb_installs_and_its_demo_runs_for_an_ordinary_user(open_folder):
    deb = package("DEB", open_folder, "gated_*.deb")
    assert "libsqlite3" in output("dpkg-deb", "--field", deb, "Depends")
    listing = output("dpkg-deb", "--contents", deb)
    for path in ("lib/systemd/user/gated.socket", "man1/gatectl.1", "vendor-completions/_gatectl"):
        assert path in listing
    dpkg = ["dpkg"] if os.getuid() == 0 else ["sudo", "--non-interactive", "dpkg"]
    try:
        output(*dpkg, "--install", deb)
        assert_demo_runs("/usr/bin", open_folder)
    finally:
        output(*dpkg, "--purge", "gated")
    assert not Path("/usr/bin/gatectl").exists()


def test_the_tarball_runs_from_wherever_it_is_unpacked(open_folder):
    tarball = package("TGZ", open_folder, "gated-*.tar.gz")
    output("tar", "-xf", tarball, "-C", open_folder)
    [programs] = open_folder.glob("gated-*/bin")
    assert sorted(path.name for path in programs.iterdir()) == sorted(PROGRAMS)
    assert (programs / "../share/bash-completion/completions/gatectl").exists()
    assert_demo_runs(programs, open_folder)


def help_words(*command):
    """The subcommands and options that --help lists."""
    text = output(BIN / "gatectl", *command, "--help")
    options = set(re.findall(r"^\s+(?:-\w,\s*)?(--[a-z-]+)", text, re.MULTILINE))
    listed = re.findall(r"(?m)^(?!Arguments|Options|Examples)\w.*:\n((?:  .*\n)+)", text)
    return set(re.findall(r"^ {2}([a-z]+)\b", "".join(listed), re.MULTILINE)), options


def every_command(*command):
    subcommands, options = help_words(*command)
    yield command, subcommands | options
    for name in subcommands:
        yield from every_command(*command, name)


def bash_offers(*words):
    script = (
        f'. {MANUAL}/gatectl; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _gatectl; echo "${{COMPREPLY[@]}}"'
    )
    return set(output("bash", "-c", script, "-", "gatectl", *words).split())


def zsh_offers(*words):
    describe = '_describe() { print -l -- "${(@)next%%:*}" }'
    script = f'{describe}; words=("$@"); CURRENT=$#; () {{ . {MANUAL}/_gatectl }}'
    return set(output(find_tool("zsh"), "-fc", script, "-", "gatectl", *words).split())


def test_completions_and_the_man_page_have_all_that_help_lists():
    page = (MANUAL / "gatectl.1").read_text().replace("\\-", "-")
    commands = dict(every_command())
    assert {("init",), ("memory", "add")} <= commands.keys()
    commands["help",] |= help_words()[0]
    for command, words in commands.items():
        words = words | {"--help"}
        assert bash_offers(*command, "") | {"--help"} == words == zsh_offers(*command, "") | {"--help"}
        assert " ".join(["gatectl", *command]) in page and all(word in page for word in words)
    assert bash_offers("init", "--user", "--host", "c") == {"claude", "codex", "copilot", "cursor"}
    assert "antigravity" in zsh_offers("init", "--host", "")


@pytest.mark.parametrize("program", PROGRAMS)
def test_a_man_page_formats_without_warnings(program):
    argv = [find_tool("groff"), "-man", "-ww", "-Tutf8", MANUAL / f"{program}.1"]
    done = subprocess.run(argv, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "") and "@" not in done.stdout
