"""The bundled rules against their fixtures: `ruleid:` marks the next line as flawed, `ok:` as safe."""

import re
import shutil
from pathlib import Path

import pytest
import yaml
from rule_examples import FILE, current_file
from rule_pack import BLOCKING, FOLDER, FOLDERS, RULES, hits, scan
from rule_table import PAGE, current_page


def short_name(file):
    return f"{file.parent.name}/{file.name}"


FLOWS = FOLDER.parent / "flows"
RULE_FILES = sorted(FOLDER.glob("*/*.yaml"))
CLASS_FILES = [file for file in RULE_FILES if file.name != "shared.yaml"]
FIXTURES = {short_name(file): file for file in sorted(FOLDER.glob("*/*")) if file.suffix != ".yaml"}
EVERYDAY = {short_name(file): file for file in sorted(Path(__file__).parent.glob("everyday/*"))}
SAMPLES = FIXTURES | EVERYDAY


def marked(mark):
    return {
        (name, number + 1, rule)
        for name, file in SAMPLES.items()
        for number, line in enumerate(file.read_text().splitlines(), 1)
        for rules in re.findall(rf"(?:#|//|<!--) {mark}: ([\w, -]*\w)", line)
        for rule in rules.split(", ")
    }


FLAWED, SAFE = marked("ruleid"), marked("ok")


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    # A copy, because some rules pass over anything in a folder named tests.
    root = tmp_path_factory.mktemp("rules")
    for name, file in SAMPLES.items():
        (root / name).parent.mkdir(exist_ok=True)
        shutil.copyfile(file, root / name)
    return root


@pytest.fixture(scope="module")
def report(tree):
    return scan(tree)


def test_every_sample_is_scanned_without_error(report):
    assert report["errors"] == []
    assert sorted(report["paths"]["scanned"]) == sorted(SAMPLES)


@pytest.mark.parametrize("name", FIXTURES)
def test_exactly_the_flawed_lines_are_found(report, name):
    # A broad advisory rule may add its voice in a fixture that is not about it; a blocking rule may not.
    judged = BLOCKING | {rule for path, _, rule in FLAWED | SAFE if path == name}
    found = {hit for hit in hits(report) if hit[0] == name and hit[2] in judged}
    assert found == {hit for hit in FLAWED if hit[0] == name}


@pytest.mark.parametrize("name", EVERYDAY)
def test_nothing_blocks_everyday_code(report, name):
    assert {hit for hit in hits(report) if hit[0] == name and (hit[2] in BLOCKING or hit in SAFE)} == set()


def test_the_default_front_end_agrees(tree, report):
    default = scan(tree, native=False)
    assert default["errors"] == []
    assert hits(default) == hits(report)


@pytest.mark.parametrize("file", CLASS_FILES, ids=short_name)
def test_every_rule_has_a_flawed_and_a_safe_line_beside_it(file):
    ids = {rule["id"] for rule in yaml.safe_load(file.read_text())["rules"]}
    beside = short_name(file).removesuffix("yaml")
    assert {rule for name, _, rule in FLAWED if name.startswith(beside)} == ids
    assert {rule for name, _, rule in SAFE if name.startswith(beside)} == ids


def test_every_rule_is_in_a_class_file_of_its_language_under_its_own_id():
    placed = [
        (file.parent.name, rule["id"])
        for file in CLASS_FILES
        for rule in yaml.safe_load(file.read_text())["rules"]
    ]
    assert sorted(placed) == sorted({(rule["id"].split("-")[0], rule["id"]) for rule in RULES})


@pytest.mark.parametrize("file", RULE_FILES, ids=short_name)
def test_parts_are_shared_by_name_and_never_by_anchor(file):
    tokens = yaml.scan(file.read_text())
    assert [token.value for token in tokens if isinstance(token, yaml.AnchorToken)] == []


def test_lines_fit_120_columns():
    too_long = [
        f"{short_name(file)}:{number}"
        for file in [*RULE_FILES, *SAMPLES.values()]
        for number, line in enumerate(file.read_text().splitlines(), 1)
        if len(line) > 120
    ]
    assert too_long == []


def test_the_manuals_table_is_current():
    assert PAGE.read_text() == current_page(), "run tests/rules/rule_table.py"


def test_the_examples_of_rules_show_are_current():
    assert FILE.read_text() == current_file(), "run tests/rules/rule_examples.py"


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule["id"])
def test_metadata(rule):
    language = rule["id"].split("-")[0]
    assert rule["languages"] in FOLDERS[language].languages
    assert re.fullmatch(r"CWE-\d+", rule["metadata"]["cwe"])
    confidences = {"ERROR": {"HIGH", "MEDIUM"}, "WARNING": {"HIGH", "MEDIUM", "LOW"}}
    assert rule["metadata"]["confidence"] in confidences[rule["severity"]]
    # A metavariable would copy source text, and any secret in it, into the finding.
    for text in rule["message"], rule["metadata"]["fix"]:
        assert re.fullmatch(r"[^\n$]{10,120}\.", text)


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


@pytest.mark.parametrize("file", [FLOWS / "checks.yaml", *sorted(FLOWS.glob("sinks/*"))], ids=short_name)
def test_each_sign_of_a_flow_is_text(file):
    """YAML reads a bare regex with `: ` in it as a mapping, which gated would pass over."""
    for key, signs in yaml.safe_load(file.read_text()).items():
        assert {type(sign) for sign in (signs.values() if key == "pieces" else signs)} == {str}, key


@pytest.mark.parametrize("language", ["python", "javascript", "go", "java"])
def test_request_text_stands_near_each_source_of_request_data(tmp_path, language):
    """gated keeps the rules about requests out of a file that lacks such text."""
    parts = yaml.safe_load((FOLDER / language / "shared.yaml").read_text())["shared"]
    signs = re.compile("|".join(parts["request-text"]))
    rule = next(rule for rule in RULES if rule["id"] == f"{language}-ssrf")
    formulas = [
        {key: value for key, value in source.items() if key.startswith("pattern")}
        for source in rule["pattern-sources"]
        if "requires" not in source
    ]
    probe = {key: rule[key] for key in ("id", "languages", "severity", "message")}
    shutil.copytree(FOLDER / language, tmp_path, dirs_exist_ok=True)
    found = scan(tmp_path, rules=[probe | {"pattern-either": formulas}])["results"]
    assert len(found) > 100
    unseen = []
    for match in found:
        lines = (tmp_path / match["path"]).read_text().splitlines()
        first = match["start"]["line"] - 1
        while first > 0 and lines[first - 1].strip() or lines[first][:1] in ("", " ", "\t"):
            first -= 1
        # A directive at the top, such as "use server", holds for the whole file.
        if not signs.search("\n".join(lines[:2] + lines[first : match["end"]["line"] + 1])):
            unseen.append(f"{match['path']}:{match['start']['line']}: {lines[match['start']['line'] - 1]}")
    assert unseen == []
