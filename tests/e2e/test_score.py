"""tests/bench/score.py counts what the real gate finds, and its held-out labels fit their code."""

import json
import sys
import tomllib

import pytest
from harness import BIN, FIXED, FLAW, SOURCE, TOOLS, find_tool

BENCH = SOURCE / "tests/bench"
WEAK_HASH = "import hashlib\n\n\ndef digest(data):\n    return hashlib.md5(data).hexdigest()\n"


def score(world, *arguments):
    env = {"GATED_TEST_TOOLS": str(TOOLS), "PATH": f"{find_tool('semgrep').parent}:/usr/bin:/bin"}
    return world.run([sys.executable, BENCH / "score.py", BIN, *arguments], cwd=world.root, env=env)


def labels(world, *flaws):
    text = "".join(f"[[flaw]]\ncwe = {cwe}\nplaces = {json.dumps(places)}\n" for cwe, *places in flaws)
    return world.write("labels.toml", text, world.root)


def test_a_finding_counts_only_for_a_flaw_of_its_class_on_its_line(world):
    for path, text in {
        "a.py": FLAW,
        "b.py": FLAW,
        "c.py": FLAW,
        "d.py": WEAK_HASH,
        ".semgrepignore": "*",
    }.items():
        world.write(f"app/{path}", text, world.root)
    file = labels(world, (88, "a.py:1", "a.py:5-6"), (78, "b.py:5"), (89, "c.py:6"), (916, "d.py:5"))
    done = score(world, "--flawed", "app", file, "--list")
    assert "| Command or argument injection | 2 | 1 (50%) | 1 (50%) |" in done.stdout, done.stderr
    assert "| **Injection** | 3 | 1 (33%) | 1 (33%) |" in done.stdout
    assert "| **All** | 4 | 2 (50%) | 1 (25%) |" in done.stdout
    assert "missed: SQL injection at c.py:6" in done.stderr
    assert not (world.root / "app/.git").exists()


def test_findings_in_a_sound_tree_are_counted_for_each_thousand_source_files(world):
    for path, text in {
        "a.py": FLAW,
        "b.py": FIXED,
        "c.py": WEAK_HASH,
        "d.go": "package d\n",
        "e.md": "x",
    }.items():
        world.write(f"app/{path}", text, world.root)
    done = score(world, "--sound", "app")
    assert "| app | 4 | 1 (250.0) | 2 (500.0) |" in done.stdout, done.stderr
    assert "a.py" not in done.stdout + done.stderr


@pytest.mark.parametrize(
    ("place", "cause"), [("a.py", "neither PATH:LINE"), ("gone.py:1", "names gone.py, which app lacks")]
)
def test_a_label_that_fits_no_code_is_an_error_and_no_miss(world, place, cause):
    world.write("app/a.py", FLAW, world.root)
    done = score(world, "--flawed", "app", labels(world, (78, place)))
    assert (done.returncode, done.stdout) == (2, "") and cause in done.stderr


def test_a_file_that_was_not_scanned_is_named(world):
    world.write("app/large.py", "n = 1\n" * 2_000_000, world.root)
    done = score(world, "--sound", "app")
    assert "Not scanned (semgrep_too_large): app/large.py" in done.stdout, done.stderr


@pytest.mark.parametrize("group", ["services", "prototypes", "products"])
def test_each_held_out_label_names_lines_of_its_service(group):
    services = json.loads((BENCH / f"held-out/{group}.json").read_text())
    flaws = tomllib.loads((BENCH / f"held-out/{group}.toml").read_text())["flaw"]
    assert len(services) == 60 and flaws
    for place in (place for flaw in flaws for place in flaw["places"]):
        path, lines = place.rsplit(":", 1)
        service, file = path.split("/", 1)
        assert int(lines.split("-")[-1]) <= len(services[service][file].splitlines()), place
