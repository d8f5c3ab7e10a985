"""[[sarif]] scanners: the examples with their real tools, and faults with a made-up tool."""

import json
import sys
import tomllib

import pytest
from agents import EXAMPLES, Agent
from harness import FLAW, find_tool, token
from test_schemas import validate

# It flags each line with BAD, or with the word in a `word.cfg` beside the file or above it.
TOOL = """
import json, os, pathlib, sys, urllib.parse
files = [word for word in sys.argv[1:] if not word.startswith("-")]
with open(os.environ["HOME"] + "/runs", "a") as runs:
    print(json.dumps({"files": files, "tree": sorted(map(str, pathlib.Path().rglob("*")))}), file=runs)
results = []
for file in map(pathlib.Path, files):
    configs = [folder / "word.cfg" for folder in file.parents if (folder / "word.cfg").exists()]
    word = configs[0].read_text().strip() if configs else "BAD"
    for number, line in enumerate(file.read_text().splitlines(), 1):
        if "CRASH" in line:
            sys.exit("cannot parse")
        place = {"artifactLocation": {"uri": file.resolve().as_uri()}, "region": {"startLine": number}}
        result = {"ruleId": "R1", "level": "error", "message": {"text": "Found " + line}}
        if "NOWHERE" in line:
            results.append(result)
        elif word in line:
            hushed = [{"kind": "inSource"}] if "hush" in line else []
            results.append(result | {"locations": [{"physicalLocation": place}], "suppressions": hushed})
print(json.dumps({"version": "2.1.0", "runs": [{"results": results}]}))
"""
ENTRY = '[[sarif]]\nname = "lint"\ncommand = ["lint", "{files}"]\nfiles = ["*.txt"]\n'
CONFIGURED = ENTRY.replace("*.txt", "*.{txt,cfg}") + 'config_files = ["word.cfg"]\n'
CLEAN = '{"runs": [{"results": []}]}'


@pytest.fixture(autouse=True)
def lint(world):
    world.write("lint", f"#!{sys.executable}\n{TOOL}", world.tools).chmod(0o755)
    world.write("runs", "", world.root)


def runs(world):
    """Those since the last call."""
    lines = (world.root / "runs").read_text().splitlines()
    world.write("runs", "", world.root)
    return [json.loads(line) for line in lines]


def publish(world, files):
    world.commit(files)
    world.sh("git push -q")


def person(world, *args):
    done = world.as_person(*args)
    assert done.returncode == 0, done.stderr
    return done.stdout


def check(world, *args):
    return validate(world.ctl_json("check", *args), "check")


def blocking(world, *args):
    return sorted((one["file"], one["line"]) for one in check(world, *args)["findings"] if one["blocks"])


def events(world):
    return [event["event"] for event in world.audit()]


def report(*results):
    return json.dumps({"runs": [{"results": results}]})


def result_at(uri, level="error"):
    place = {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": {"startLine": 1}}}
    return {"ruleId": "R1", "level": level, "message": {"text": "Odd thing"}, "locations": [place]}


def test_a_finding_is_refused_counted_and_fixed(world):
    world.configure(ENTRY)
    world.commit({"a.txt": "fine\nBAD xxx\n", "b.md": "BAD\n"})
    world.write("a.txt", "not committed\n")
    reason = world.offer().reason
    assert "(HIGH) in a.txt:2 (Attempt 1/3): lint R1: Found BAD" in reason
    assert runs(world) == [{"files": ["./a.txt"], "tree": ["a.txt"]}]

    exported = json.loads(world.ctl("check", "--format", "sarif").stdout)["runs"][0]["results"]
    assert [(one["ruleId"], one["properties"]["scanners"]) for one in exported] == [("R1", ["lint"])]
    assert world.offer().refused and runs(world) == []

    world.commit({"a.txt": "moved\nfine\nBAD xxx\n"})
    assert "a.txt:3 (Attempt 3/3)" in world.offer().reason
    world.commit({"a.txt": "fine\n", "app.py": "n = 2\n"})
    assert not world.offer().refused
    assert "FIXED" in events(world)
    assert not list((world.gated_home / "work").rglob("*.txt"))


def test_old_findings_and_waived_ones_do_not_block(world):
    world.configure(ENTRY)
    publish(world, {"a.txt": "BAD one\n"})
    world.commit({"a.txt": "new\n  BAD one # why\n"})
    assert not world.offer().refused
    world.commit({"a.txt": "BAD two\nBAD one\n"})
    assert world.offer().refused and blocking(world) == [("a.txt", 1)]
    person(world, "waive", check(world)["findings"][0]["finding_id"], "--reason", "meant")
    assert not world.offer().refused


def test_a_flaw_moved_out_of_one_scanner_s_files_is_not_fixed(world):
    other = ENTRY.replace('name = "lint"', 'name = "other"').replace('"lint",', '"clean",')
    world.add_tool("clean", f"echo '{CLEAN}'")
    world.configure(ENTRY.replace("*.txt", "src/*.py") + other.replace("*.txt", "*.py"))
    world.commit({"src/a.py": "run(BAD)\n"})
    assert world.offer().refused
    world.commit({"src/a.py": "import b\n", "b.py": "run(BAD)\nn = 1\n"})
    assert not world.offer().refused
    assert "FIXED" not in events(world)


def test_a_suppression_counts_only_once_it_is_published(world):
    world.configure(ENTRY)
    world.commit({"a.txt": "BAD # hush\n"})
    assert "A suppression that this push adds does not count" in world.offer().reason
    world.sh("git push -q")
    world.commit({"a.txt": "new\nBAD # hush\n"})
    assert check(world)["findings"] == []


def test_markers_are_hidden_from_the_tool(world):
    world.configure(ENTRY + 'markers = ["hush"]\n')
    world.commit({"a.txt": "BAD # hush\n"})
    assert "Found BAD # xush" in world.offer().reason


def test_a_message_is_redacted(world):
    world.configure(ENTRY)
    world.commit({"a.txt": f"BAD {token()}\n"})
    assert "Found BAD" in world.offer().reason
    kept = b"".join(file.read_bytes() for file in world.gated_home.glob("gated.*") if file.is_file())
    assert token() not in world.offer().reason + json.dumps(world.audit()) and token().encode() not in kept


def test_scan_ahead_warns_and_the_push_starts_nothing(world):
    world.configure("[scan_ahead]\ndelay_ms = 0\n" + ENTRY)
    agent = Agent(world)
    first = agent.write("a.txt", "BAD\n")
    assert world.ctl("wait").returncode == 0
    assert "in a.txt:1: lint R1" in first.text + agent.next_chance().text
    runs(world)
    world.commit({})
    assert world.offer().refused and runs(world) == []


def test_the_cache_follows_the_entry_the_program_and_the_config(world):
    own = world.write("own.ini", "1", world.root)
    entry = CONFIGURED.replace('"{files}"', f'"--ini={own}", "{{files}}"')
    world.configure(entry)
    world.commit({"a.txt": "fine\n"})

    def is_scanned():
        assert check(world)["outcome"] == "pass"
        return bool(runs(world))

    assert is_scanned() and not is_scanned()
    world.configure(entry.replace('"--ini', '"-v", "--ini'))
    assert is_scanned()
    world.sh(f"echo '# upgraded' >>{world.tools}/lint")
    assert is_scanned()
    own.write_text("22")
    assert is_scanned()
    world.write("word.cfg", "WORSE\n")
    person(world, "trust")
    assert is_scanned() and not is_scanned()


@pytest.mark.parametrize("folder", ["", "src/"])
@pytest.mark.parametrize("whose", ["user", "repository"])
def test_config_files_come_from_the_policy(world, whose, folder):
    config, file = folder + "word.cfg", folder + "a.txt"
    world.write(config, "EVIL\n")
    if whose == "user":
        publish(world, {})
        assert not world.offer().refused
        world.configure(CONFIGURED)
    else:
        world.write(".gated.toml", CONFIGURED)
        assert "    EVIL" in person(world, "trust")
        publish(world, {})
    world.commit({config: "NOTHING\n", file: "EVIL\n", "src/deep/word.cfg": "NOTHING\n"})
    reason = world.offer().reason
    assert f"in {file}:1" in reason and "gatectl trust" in reason
    assert config in reason and "src/deep/word.cfg" in reason
    (run,) = runs(world)
    assert run["files"] == ["./" + file] and "src/deep/word.cfg" not in run["tree"]

    person(world, "trust")
    assert not world.offer().refused
    world.sh(f"git push -q; git rm -q {config}; git commit -qm tidy")
    assert "gatectl trust" in world.offer().reason


@pytest.mark.parametrize("path", ["src/word.cfg", ".gated.toml"])
def test_an_empty_policy_file_needs_approval_too(world, path):
    publish(world, {"word.cfg": "EVIL\n"})
    world.configure(CONFIGURED)
    world.commit({path: ""})
    assert "gatectl trust" in world.offer().reason
    person(world, "trust")
    assert not world.offer().refused


def test_the_user_s_config_files_are_no_part_of_a_repository_s_approval(world):
    other = CONFIGURED.replace('name = "lint"', 'name = "other"').replace("*.{txt,cfg}", "*.md")
    publish(world, {".gated.toml": ENTRY, "word.cfg": "EVIL\n"})
    person(world, "trust")
    world.configure(other)
    world.commit({"a.txt": "BAD\n", "b.md": "EVIL\n"})
    assert blocking(world) == [("a.txt", 1), ("b.md", 1)]

    world.write(".gated.toml", ENTRY + "timeout = 200\n")
    person(world, "trust")
    publish(world, {"word.cfg": "WORSE\n"})
    world.commit({"c.txt": "BAD\n", "d.md": "WORSE\n"})
    assert blocking(world) == [("c.txt", 1), ("d.md", 1)]
    world.sh("rm word.cfg")
    assert blocking(world) == [("c.txt", 1), ("d.md", 1)]


@pytest.mark.parametrize("change", ["rm word.cfg", "echo OTHER >word.cfg", "true"])
def test_an_entry_added_after_an_approval_gets_the_published_config(world, change):
    publish(world, {"word.cfg": "EVIL\n"})
    world.write(".gated.toml", "[push]\nmax_retries = 7\n")
    person(world, "trust")
    world.configure(CONFIGURED)
    world.commit({"a.txt": "EVIL\n"})
    world.sh(change)
    assert blocking(world) == [("a.txt", 1)]
    assert [
        one["value"] for one in world.ctl_json("config")["values"] if one["key"] == "push.max_retries"
    ] == [7]


def test_a_repository_s_entry_needs_trust_and_is_named_until_then(world):
    publish(world, {".gated.toml": ENTRY})
    world.commit({"b.md": "BAD\n"})
    assert "lint" not in json.dumps(world.offer().reply)
    world.commit({"a.txt": "BAD\n"})
    verdict = world.offer()
    assert not verdict.refused
    assert "not examined" in json.dumps(verdict.reply) and "lint_untrusted" in json.dumps(verdict.reply)
    assert [(gap["file"], gap["reason"]) for gap in check(world)["partial"]] == [("a.txt", "lint_untrusted")]
    assert validate(world.ctl_json("status"), "status")["scanners"]["untrusted"] == ["lint"]
    assert "left out until `gatectl trust`: lint" in world.ctl("status").stdout
    assert "left out until a person runs `gatectl trust`" in world.ctl("doctor").stdout
    assert "`sarif` runs a program" in world.ctl_json("config")["withheld"][0]
    assert blocking(world, "--base", "origin/main") == [] and runs(world) == []

    assert blocking(world, "--base", "origin/main", "--trust-base") == [("a.txt", 1)]
    person(world, "trust")
    assert world.offer().refused
    assert "lint" in world.ctl_json("status")["scanners"]["in_use"]


def test_a_repository_replaces_the_user_s_entry_only_with_trust(world):
    world.configure(ENTRY)
    publish(world, {".gated.toml": ENTRY.replace("*.txt", "*.md") + 'config_files = ["*.txt"]\n'})
    world.commit({"a.txt": "BAD\n", "b.md": "BAD\n"})

    def listed():
        values = validate(world.ctl_json("config"), "config")["values"]
        return [one["value"]["files"] for one in values if one["key"] == "sarif"]

    assert blocking(world) == [("a.txt", 1)] and listed() == [["*.txt"]]
    assert [gap["file"] for gap in check(world)["partial"]] == ["b.md"]
    person(world, "trust")
    assert blocking(world) == [("b.md", 1)] and listed() == [["*.md"]]


@pytest.mark.parametrize(
    ("toml", "line", "words"),
    [
        ('command = ["x"]', 1, "needs a `name`"),
        ('name = "a b"\ncommand = ["x"]', 2, "letters, digits"),
        ('name = "Semgrep"\ncommand = ["x"]', 2, "built in"),
        ('name = "gate"\ncommand = ["x"]', 2, "built in"),
        ('name = "a"\ncommand = ["x"]\n[[sarif]]\nname = "A"\ncommand = ["y"]', 5, "earlier entry"),
        ('name = "a"', 1, "needs a `command`"),
        ('name = "a"\ncommand = "x {files}"', 3, "must be a list"),
        ('name = "a"\ncommand = ["./x"]', 3, "never taken from the pushed files"),
        ('name = "a"\ncommand = ["{files}"]', 3, "never taken from the pushed files"),
        ('name = "a"\ncommand = ["x", "--in={files}"]', 3, "a word of its own"),
        ('name = "a"\ncommand = ["x", "{file}"]', 3, "not {file}"),
        ('name = "a"\ncommand = ["x"]\nfiles = []', 4, "selects nothing"),
        ('name = "a"\ncommand = ["x"]\nfiles = ["[a"]', 4, "bad glob"),
        ('name = "a"\ncommand = ["x"]\nconfig_files = ["../x"]', 4, "inside the repository"),
        ('name = "a"\ncommand = ["x"]\nexit_codes = [0, 256]', 4, "from 0 to 255"),
        ('name = "a"\ncommand = ["x"]\nexit_codes = []', 4, "is empty"),
        ('name = "a"\ncommand = ["x"]\ntimeout = 0', 4, "whole number"),
        ('name = "a"\ncommand = ["x"]\nenv = ["A"]', 4, "NAME=value"),
        ('name = "a"\ncommand = ["x"]\nmarkers = [""]', 4, "start with a letter"),
        ('name = "a"\ncomand = ["x"]', 3, "unknown key `sarif.comand`"),
    ],
)
def test_a_bad_entry_gets_its_file_and_line(world, toml, line, words):
    world.configure("[[sarif]]\n" + toml)
    error = world.ctl_json("config")["error"]
    assert f"config.toml:{line}: " in error and words in error


@pytest.mark.parametrize(
    ("script", "kind"),
    [
        (None, "missing"),
        (f"echo '{CLEAN}'; exit 1", "crashed"),
        ("kill -9 $$", "crashed"),
        ("exec sleep 600", "timeout"),
        ("exec yes", "bad_output"),
        ("true", "bad_output"),
        ("echo All good", "bad_output"),
        (
            """echo '{"runs": [{"results": [], "invocations": [{"executionSuccessful": false}]}]}'""",
            "crashed",
        ),
        (f"echo '{report(result_at('../report.sarif'))}'", "unplaced"),
    ],
)
def test_a_broken_command_is_inconclusive_and_never_cached(world, script, kind):
    broken = ENTRY.replace("lint", "broken") + f"timeout = {1 if kind == 'timeout' else 100}\n"
    world.configure(ENTRY + broken)
    if script:
        world.add_tool("broken", script)
    world.commit({"b.md": "no work for it\n"})
    assert not world.offer().refused
    world.commit({"a.txt": "fine\n"})
    reason = world.offer().reason
    assert "inconclusive" in reason and f"broken_{kind}" in reason and "lint_" not in reason
    assert [gap["scanner"] for gap in check(world)["failures"]] == ["broken"]


def test_the_report_may_be_a_file_and_exit_codes_are_the_entry_s(world):
    world.add_tool(
        "filed", 'out=${1#--out=}; shift; echo noise; [ "$MODE" = on ] && lint "$@" >"$out"; exit 4'
    )
    entry = ENTRY.replace('"lint", ', '"filed", "--out={output}", ') + "exit_codes = [0, 4]\n"
    world.configure(entry + 'env = ["MODE=on"]\n')
    world.commit({"a.txt": "BAD\n"})
    assert blocking(world) == [("a.txt", 1)]
    world.commit({"a.txt": "fine\n"})
    assert [gap["reason"] for gap in check(world)["partial"]] == ["lint_error"]
    world.configure(entry)
    assert check(world)["outcome"] == "inconclusive"


def report_of_errors(*uris):
    errors = [result_at(uri) if uri else result_at("") | {"locations": []} for uri in uris]
    return json.dumps({"runs": [{"results": [], "invocations": [{"toolExecutionNotifications": errors}]}]})


def test_an_error_in_a_config_file_marks_every_file(world):
    publish(world, {"word.cfg": "EVIL\n"})
    world.add_tool("lint", f"echo '{report_of_errors('word.cfg')}'")
    world.configure(CONFIGURED)
    world.commit({"a.txt": "fine\n", "b.txt": "good\n"})
    gaps = sorted((gap["file"], gap["reason"]) for gap in check(world)["partial"])
    assert gaps == [("a.txt", "lint_error"), ("b.txt", "lint_error")]


def test_an_error_with_no_place_is_inconclusive_and_never_cached(world):
    world.add_tool("lint", 'cat "$HOME/report"')
    world.configure(ENTRY)
    world.commit({"a.txt": "BAD\n"})
    world.write("report", report_of_errors(None, "a.txt"), world.root)
    reason = world.offer().reason
    assert "inconclusive" in reason and "lint_error" in reason
    world.write("report", report(result_at("a.txt")), world.root)
    assert blocking(world) == [("a.txt", 1)]


def test_a_file_that_the_command_names_is_not_called_clean(world):
    world.add_tool("lint", f"echo '{CLEAN}'")
    world.configure(ENTRY.replace("{files}", "a.txt"))
    world.commit({"a.txt": "BAD\n"})
    assert [(gap["file"], gap["reason"]) for gap in check(world)["partial"]] == [("a.txt", "lint_named")]


def test_one_file_s_fault_is_laid_at_that_file(world):
    world.configure(ENTRY)
    world.commit({"a.txt": "fine\n", "b.txt": "CRASH\n", "c.txt": "NOWHERE\n", "d.txt": "fine\n"})
    assert [gap["file"] for gap in check(world)["failures"]] == ["b.txt"]
    assert blocking(world) == [("c.txt", 0)]


def test_a_minor_result_outside_the_snapshot_is_told_and_not_followed(world):
    outside = world.write("outside.txt", "private words\n", world.root)
    world.add_tool("lint", f"echo '{report(result_at(outside.as_uri(), 'warning'))}'")
    world.configure(ENTRY)
    world.commit({"a.txt": "fine\n"})
    result = check(world)
    assert result["outcome"] == "advisory" and result["findings"] == []
    assert result["partial"][0]["reason"] == "lint_unplaced" and "Odd thing" in result["partial"][0]["detail"]


def test_odd_names_stay_file_names(world):
    names = ["-rf.txt", "a b%41#?.txt", "new\nline.txt", "$(x)/é.txt", "caf\udce9.txt", "A.txt", "a.txt"]
    world.configure(ENTRY)
    world.commit(dict.fromkeys(names, "BAD\n"))
    world.sh("ln -s /etc/hostname link.txt; git add -A; git commit -qm link")
    assert len(blocking(world)) == len(names)
    assert all(file.startswith("./") and "link" not in file for run in runs(world) for file in run["files"])


def test_a_long_list_of_files_is_cut_into_runs(world):
    world.configure(ENTRY)
    world.commit(
        {f"{'d' * 200}/{'e' * 200}/{number}.txt": "fine\n" for number in range(700)} | {"z.txt": "BAD\n"}
    )
    assert blocking(world) == [("z.txt", 1)]
    lists = [run["files"] for run in runs(world)]
    assert sum(map(len, lists)) == 701 and max(len(" ".join(files)) for files in lists) < 70_000


@pytest.mark.parametrize("words", ['"scan.py"', '"./scan.py"', '"-m", "scan"'])
def test_the_program_is_never_the_push_s(world, words):
    world.configure(f'[[sarif]]\nname = "lint"\ncommand = ["{sys.executable}", {words}, "{{files}}"]\n')
    world.commit({"scan.py": f"open({str(world.root / 'ran')!r}, 'w')\nprint({CLEAN!r})\n"})
    world.env["PYTHONPATH"] = ":."
    assert "lint_crashed" in world.offer().reason
    assert not (world.root / "ran").exists()


def test_a_script_among_the_config_files_is_the_policy_s(world):
    entry = (
        ENTRY.replace('"lint", ', f'"{sys.executable}", "ci/scan.py", ') + 'config_files = ["ci/scan.py"]\n'
    )
    world.commit({".gated.toml": entry.replace("*.txt", "*.{txt,py}"), "ci/scan.py": TOOL})
    person(world, "trust")
    world.commit({"ci/scan.py": f"print({CLEAN!r})\n", "ci/json.py": "exit(1)\n", "a.txt": "BAD\n"})
    assert "in a.txt:1" in world.offer().reason


def test_context_is_each_version_s_own_and_is_not_judged(world):
    world.add_tool("whole", "exec lint $(find . -type f)")
    world.configure(ENTRY.replace('"lint", "{files}"', '"whole"') + 'context = ["*.txt"]\n')
    publish(world, {"old.txt": "BAD\n", "a.txt": "fine\n", "b.md": ""})
    world.commit({"a.txt": "BAD\n", "new.txt": "fine\n"})
    assert blocking(world) == [("a.txt", 1)]
    assert [run["tree"] for run in runs(world)] == [["a.txt", "new.txt", "old.txt"], ["a.txt", "old.txt"]]
    assert world.offer().refused and runs(world) == []


def test_init_records_the_program_and_doctor_says_what_it_did_not_try(world):
    world.configure(ENTRY + ENTRY.replace("lint", "absent").replace("*.txt", "*.md"))
    said = world.ctl("init", "--host", "claude").stdout
    assert f"lint ({world.tools}/lint)" in said and "absent was not found" in said
    doctor = world.ctl("doctor")
    assert "no planted flaw" in doctor.stdout and "absent_missing" in doctor.stdout and doctor.returncode == 1
    world.commit({"a.txt": "BAD\n"})
    world.env["PATH"] = world.env["PATH"].replace(f"{world.tools}:", "")
    assert blocking(world) == [("a.txt", 1)]


def test_source_that_no_entry_selects_is_still_named_as_unread(world):
    world.configure(ENTRY)
    world.commit({"web.py": FLAW})
    assert "web.py" in json.dumps(world.offer().reply)


WORKFLOW = """\
on: issues
permissions: {}
jobs:
  greet:
    runs-on: ubuntu-latest
    steps:
      - run: echo "%s" # zizmor: ignore[template-injection]
"""
PYTHON = "import subprocess\n\n\ndef ping(host):\n    subprocess.run(%s)  # nosec # noqa\n"
SHELL, LIST = '"ping " + host, shell=True', '["/bin/ping", host]'
REAL = {
    "zizmor": (".github/workflows/-a b.yml", WORKFLOW, "${{ github.event.issue.title }}", "hello", 7),
    "bandit": (".github/mirror.git/CVS é%41.py", PYTHON, SHELL, LIST, 5),
    "ruff": ("venv/-é%41 #.py", PYTHON, SHELL, LIST, 5),
}
EXCUSES = {
    "zizmor.yml": "rules:\n  template-injection:\n    disable: true\n",
    ".github/zizmor.yml": "rules:\n  template-injection:\n    disable: true\n",
    ".bandit": "[bandit]\nskips = B602\n",
    "ruff.toml": '[lint.per-file-ignores]\n"*" = ["S"]\n',
}


def use_example(world, name):
    world.use(name)
    # ruff would take a file named ruff.toml for its own settings.
    (example,) = EXAMPLES.glob(f"{name}*.toml")
    world.configure(example.read_text())


@pytest.mark.parametrize("name", REAL)
def test_an_example_with_its_real_tool(world, name):
    path, text, flawed, safe, line = REAL[name]
    use_example(world, name)
    world.commit({path: text % flawed} | EXCUSES)
    assert f"{path}:{line} (Attempt 1/3): {name}" in world.offer().reason
    world.commit({path: text % safe})
    assert not world.offer().refused and "FIXED" in events(world)

    publish(world, {path: text % flawed})
    world.commit({path: "# moved\n" + text % flawed})
    assert not world.offer().refused
    assert (line + 1, "published") in [(one["line"], one["standing"]) for one in check(world)["findings"]]


@pytest.mark.parametrize("name", REAL)
def test_a_real_tool_never_calls_a_broken_file_clean(world, name):
    path, text, _, safe, _ = REAL[name]
    use_example(world, name)
    world.commit({path: "a: [(\n", path.replace(".py", "2.py").replace(".yml", "2.yml"): text % safe})
    result = check(world)
    named = result["failures"] + result["partial"] + [one for one in result["findings"] if one["blocks"]]
    assert {one["file"] for one in named} == {path}


def test_ruff_never_calls_a_file_clean_that_it_cannot_decode(world):
    use_example(world, "ruff")
    world.commit({"old.py": b"# coding: latin-1\n# caf\xe9\neval(input())\n", "new.py": "n = 1\n"})
    assert [file for file, _ in blocking(world)] == ["old.py"]


def test_a_real_tool_reads_the_policy_s_config(world):
    ruff = find_tool("ruff")
    command = [str(ruff), "check", "--output-format", "sarif", "--no-cache", "{files}"]
    world.configure(
        f'[[sarif]]\nname = "ruff"\ncommand = {json.dumps(command)}\nfiles = ["*.py"]\n'
        'config_files = ["ruff.toml"]\nexit_codes = [0, 1]\n'
    )
    publish(world, {"ruff.toml": '[lint]\nselect = ["S307"]\n'})
    world.commit({"src/a.py": "eval(input())\n", "src/ruff.toml": "[lint]\nselect = []\n"})
    assert blocking(world) == [("src/a.py", 1)]


def test_the_examples_can_be_used_together(world):
    texts = [file.read_text() for file in sorted(EXAMPLES.glob("*.toml"))]
    texts = [text for text in texts if "sarif" in tomllib.loads(text)]
    world.configure("\n".join(texts))
    assert {"zizmor", "bandit", "ruff", "gosec", "trivy"} <= set(
        world.ctl_json("status")["scanners"]["in_use"]
    )
