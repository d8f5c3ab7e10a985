"""The bundled rules against their samples: `ruleid:` marks the next line as flawed, `ok:` as safe."""

import re
import shutil
from pathlib import Path

import pytest
from rule_pack import RULES, hits, scan

SAMPLES = Path(__file__).parent / "samples"
SAMPLE_NAMES = sorted(str(file.relative_to(SAMPLES)) for file in SAMPLES.glob("*/*.*"))
BLOCKING = {rule["id"] for rule in RULES if rule["severity"] == "ERROR"}


def marked(mark):
    return {
        (name, number + 1, rule)
        for name in SAMPLE_NAMES
        for number, line in enumerate((SAMPLES / name).read_text().splitlines(), 1)
        for rule in re.findall(rf"(?:#|//) {mark}: (\S+)$", line)
    }


FLAWED, SAFE = marked("ruleid"), marked("ok")


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    # A copy, because some rules pass over anything in a folder named tests.
    return shutil.copytree(SAMPLES, tmp_path_factory.mktemp("rules") / "samples")


@pytest.fixture(scope="module")
def report(tree):
    return scan(tree)


def test_every_sample_is_scanned_without_error(report):
    assert report["errors"] == []
    assert sorted(report["paths"]["scanned"]) == SAMPLE_NAMES


@pytest.mark.parametrize("name", SAMPLE_NAMES)
def test_exactly_the_flawed_lines_are_found(report, name):
    # A broad advisory rule may add its voice in a sample that is not about it; a blocking rule may not.
    judged = BLOCKING | {rule for path, _, rule in FLAWED | SAFE if path == name}
    found = {hit for hit in hits(report) if hit[0] == name and hit[2] in judged}
    assert found == {hit for hit in FLAWED if hit[0] == name}


def test_the_default_front_end_reads_the_yaml_and_agrees(tree, report):
    default = scan(tree, native=False)
    assert default["errors"] == []
    assert hits(default) == hits(report)


def test_every_rule_has_a_flawed_and_a_safe_sample():
    ids = sorted(rule["id"] for rule in RULES)
    assert sorted({rule for _, _, rule in FLAWED}) == ids
    assert sorted({rule for _, _, rule in SAFE}) == ids


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule["id"])
def test_metadata(rule):
    language = rule["id"].split("-")[0]
    assert rule["languages"] == (["javascript", "typescript"] if language == "javascript" else [language])
    assert re.fullmatch(r"CWE-\d+", rule["metadata"]["cwe"])
    confidences = {"ERROR": {"HIGH", "MEDIUM"}, "WARNING": {"HIGH", "MEDIUM", "LOW"}}
    assert rule["metadata"]["confidence"] in confidences[rule["severity"]]
    # A metavariable would copy source text, and any secret in it, into the finding.
    for text in rule["message"], rule["metadata"]["fix"]:
        assert re.fullmatch(r"[^\n$]{10,120}\.", text)


def test_both_python_files_know_the_same_request_sources():
    sources = {rule["id"]: rule.get("pattern-sources") for rule in RULES}
    assert sources["python-path-traversal"] == sources["python-command-injection"]


def test_a_flaw_at_the_end_of_a_large_file_is_found(tmp_path):
    """A file-wide regex that backtracks meets PCRE's match limit, which semgrep takes for no match."""
    padding = ("# " + "filler " * 14 + "\n") * 12_000
    flaw = 'from flask import request\ndb.execute("SELECT " + request.args["column"])\n'
    (tmp_path / "large.py").write_text(padding + flaw)
    assert hits(scan(tmp_path)) == {("large.py", 12_002, "python-sql-injection")}


def test_test_code_may_relax_settings_but_not_trust_requests(tmp_path):
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests" / "server.py").write_text(
        'import os, requests\nrequests.get(URL, verify=False)\nos.system(request.args["line"])\n'
    )
    found = {hit for hit in hits(scan(tmp_path)) if hit[2] in BLOCKING}
    assert found == {("tests/server.py", 3, "python-command-injection")}
