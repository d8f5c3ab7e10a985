"""The .deb, the tarball, the man pages and the completions."""

import os
import pwd
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from ci_jobs import tarball
from harness import BIN, SOURCE, find_tool, token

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


def assert_demo_runs(programs, folder):
    user = {}
    if os.getuid() == 0:
        nobody = pwd.getpwnam("nobody")
        user = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
    home = folder / "home"
    output("mkdir", home, **user)
    options = {"cwd": home, "env": {"HOME": str(home), "PATH": f"{programs}:/usr/bin:/bin"}, **user}
    try:
        assert "The remote now has" in output("gatectl", "demo", **options)
        assert len({output(program, "--version", **options).split()[1] for program in PROGRAMS}) == 1
    finally:
        output("gatectl", "stop", **options)


@pytest.mark.skipif(not os.environ.get("CI"), reason="installs a package on this machine")
def test_the_deb_installs_and_its_demo_runs_for_an_ordinary_user(open_folder):
    output(find_tool("cpack"), "-G", "DEB", "-B", open_folder, cwd=BUILD)
    [deb] = open_folder.glob("gated_*.deb")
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


@pytest.fixture
def unpacked(open_folder):
    folder = open_folder / "any where"
    folder.mkdir()
    output("tar", "-xf", tarball(), "-C", folder, "--strip-components", "1")
    return folder


def test_the_tarball_runs_from_wherever_it_is_unpacked(unpacked, open_folder):
    assert sorted(path.name for path in (unpacked / "bin").iterdir()) == sorted(PROGRAMS)
    assert (unpacked / "share/bash-completion/completions/gatectl").exists()
    assert_demo_runs(unpacked / "bin", open_folder)
    assert output("sha256sum", "--check", "SHA256SUMS", cwd=tarball().parent).count(": OK") == 2


@pytest.mark.parametrize("program", PROGRAMS)
def test_the_tarball_needs_only_glibc(unpacked, program):
    needed = re.findall(r"\(NEEDED\).*\[(.*?)\.so", output("readelf", "-d", unpacked / "bin" / program))
    assert bool(needed) == (program != "gate-shim")
    assert [name for name in needed if name not in ("libc", "libm") and not name.startswith("ld-")] == []


def test_the_tarball_carries_the_licences_of_its_libraries(unpacked):
    notices = unpacked / "share/doc/gated/third-party"
    listed = set(re.findall(r"^(\S+)=", (notices / "README").read_text(), re.M))
    assert {"icu", "openssl", "re2", "fmtlib", "tomlplusplus", "cli11", "glibc"} <= listed
    assert all("copyright" in (notices / f"{name}.txt").read_text().lower() for name in listed)
    assert all((notices / "common-licenses" / name).exists() for name in ("Apache-2.0", "LGPL-2.1"))


def test_the_tarball_reads_wide_text_without_icus_tables(unpacked, world):
    assert (unpacked / "bin/gated").stat().st_size < 25 << 20
    world.env["PATH"] = f"{unpacked}/bin:/usr/bin:/bin"
    encodings = ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be", "cp1252"]
    world.commit({f"{name}.txt": f'# café\nkey = "{token(name)}"\n'.encode(name) for name in encodings})
    world.configure("")
    (world.gated_home / "config.toml").write_text("[push]\nignore = ['cp1252.txt']\n", "utf-16")
    found = {(finding["file"], finding["line"]) for finding in world.ctl_json("check")["findings"]}
    assert found == {(f"{name}.txt", 2) for name in encodings[:-1]}


@pytest.mark.skipif(not os.environ.get("CI"), reason="downloads a Debian root")
def test_the_tarballs_demo_runs_on_a_bare_debian():
    built = tarball()
    if not Path("/etc/debian_version").read_text().startswith("12."):
        pytest.skip("only a tarball from Debian 12 runs there")
    assert "The remote now has" in output(SOURCE / "tests/bare-debian.sh", built, "bookworm")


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
