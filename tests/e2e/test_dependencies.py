"""The dependency scanner, on the real osv-scanner."""

import contextlib
import json
import sqlite3

import jsonschema
import pytest
from advisories import LOCK_FILES, MEDIUM, NAME_PREFIXES, indented, load, record
from agents import SHELL, Agent
from harness import SOURCE, find_tool, token

FLAWED = record("OSV-1", "parser", ("0", "1.2.0"))
IGNORE = '[[IgnoredVulns]]\nid = "OSV-1"\n'


@pytest.fixture(autouse=True)
def runs(world):
    """The real osv-scanner, behind a script that notes each start."""
    file = world.write("runs", "", world.root)
    world.add_tool("osv-scanner", f'echo "$*" >>"{file}"; exec "{find_tool("osv-scanner")}" "$@"')
    return file


def publish(world, files):
    world.commit(files)
    world.sh("git push -q")


def note_of(verdict):
    assert not verdict.refused, verdict.reason
    return verdict.reply.get("hookSpecificOutput", {}).get("additionalContext", "")


def findings_in(world, files):
    world.commit(files)
    result = world.ctl_json("check")
    assert result["failures"] == []
    return result["findings"]


def test_a_vulnerable_version_is_refused_and_its_upgrade_goes(world):
    load(world, FLAWED)
    world.commit({"api/requirements.txt": "other==3.0\nparser==1.0.0\n"})
    reason = world.offer().reason
    assert (
        "(HIGH) in api/requirements.txt:2 (Attempt 1/3): parser 1.0.0 has OSV-1. A flaw in parser" in reason
    )
    assert "Upgrade it to 1.2.0," in reason and "test" not in reason

    world.commit({"api/requirements.txt": "other==3.0\nparser==1.1.0\n"})
    assert "(Attempt 2/3)" in world.offer().reason
    head = world.commit({"api/requirements.txt": "other==3.0\nparser==1.2.0\n"})
    assert note_of(world.offer()) == ""
    assert [event["rule"] for event in world.audit() if event["event"] == "FIXED"] == ["OSV-1"]
    assert world.sh("git rev-parse HEAD") == head, "an upgrade leaves no lesson"


def test_beside_a_secret_each_gets_its_own_steps(world):
    load(world, FLAWED)
    world.commit({"requirements.txt": "parser==1.0.0\n", "keys.py": f'key = "{token()}"\n'})
    steps = world.offer().reason.split("Open Findings")[0]
    assert ": Upgrade or remove" in steps and ": Take each secret out" in steps and "test" not in steps


@pytest.mark.parametrize("saved", ["utf-8", "crlf", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", LOCK_FILES)
def test_each_format_gives_the_package_its_line_and_whether_it_is_direct(world, name, saved):
    ecosystem, text, tells = LOCK_FILES[name]
    prefix = NAME_PREFIXES.get(ecosystem, "")
    load(
        world, *(record(f"OSV-{n}", prefix + n, ("0", "3.1.0"), ecosystem=ecosystem) for n in ("top", "deep"))
    )
    content = text.replace("\n", "\r\n") if saved == "crlf" else text.encode(saved)
    found = {finding["rule"]: finding for finding in findings_in(world, {f"a b/c:d/{name}": content})}

    assert set(found) == {"OSV-top", "OSV-deep"}
    lines = text.lower().splitlines()
    for package, role in (("top", "a direct"), ("deep", "an indirect")):
        finding = found[f"OSV-{package}"]
        assert finding["blocks"] and finding["kind"] == "dependency" and "3.1.0" in finding["fix_hint"]
        own_entry = max(n for n, line in enumerate(lines, 1) if package in line and "# via" not in line)
        if (name, package) != ("Gemfile.lock", "top"):
            assert finding["line"] == own_entry
        if name != "pom.xml":
            assert (f"{role} dependency" in finding["message"]) == tells
            assert tells or "dependency" not in finding["message"]


def test_an_old_vulnerable_version_does_not_stop_another_change(world):
    load(world, FLAWED)
    publish(world, {"requirements.txt": "parser==1.0.0\n"})
    world.configure('[push]\nscope = "changed"\n')
    world.commit({"requirements.txt": "other==3.0\nparser==1.0.0\n"})
    assert note_of(world.offer()) == ""
    assert [finding["standing"] for finding in world.ctl_json("check")["findings"]] == ["published"]
    world.commit({"requirements.txt": "other==3.0\nparser==0.9\n"})
    assert world.offer().refused


@pytest.mark.parametrize(
    ("change", "new_file", "goes"),
    [
        ("git rm -q api/requirements.txt", "api/poetry.lock", True),
        ("git rm -q api/requirements.txt", "poetry.lock", True),
        (":", "api/poetry.lock", True),
        (":", "worker/poetry.lock", False),
    ],
)
def test_a_version_that_only_moves_is_not_brought_in(world, change, new_file, goes):
    load(world, FLAWED)
    publish(world, {"api/requirements.txt": "parser==1.0.0\n"})
    world.sh(change)
    world.commit({new_file: '[[package]]\nname = "parser"\nversion = "1.0.0"\n'})
    assert world.offer().refused != goes


@pytest.mark.parametrize(
    ("advisory", "severity", "blocks"),
    [
        (FLAWED, "HIGH", True),
        (record("OSV-1", "parser", ("0", "1.2.0"), score=MEDIUM), "MEDIUM", False),
        (record("OSV-1", "parser", ("0", None)), "HIGH", False),
        (record("OSV-1", "parser", ("0", "0.5"), ("0.9", None)), "HIGH", False),
        (record("OSV-1", "parser", ("0", "1.2.0"), score=None), "MEDIUM", False),
        (FLAWED | {"severity": [], "database_specific": {"severity": "CRITICAL"}}, "CRITICAL", True),
        (FLAWED | {"modified": "yesterday", "aliases": [7], "references": 1}, "HIGH", True),
        (record("MAL-1", "parser", ("0", None), score=None), "CRITICAL", True),
        (record("MAL-1", "parser", versions=["1.0.0"], score=None), "CRITICAL", True),
    ],
)
def test_what_blocks(world, advisory, severity, blocks):
    load(world, advisory)
    for _ in ("scanned", "cached"):
        world.commit({"requirements.txt": "parser==1.0.0\n", "n": str(next(world.calls))})
        (finding,) = world.ctl_json("check")["findings"]
        assert (finding["severity"], finding["blocks"]) == (severity, blocks)


POM = (
    "<project><dependencies><dependency><groupId>g</groupId>\n<artifactId>parser</artifactId>\n"
    "{}</dependency></dependencies></project>\n"
)
POETRY = '[[package]]\nname = "parser"\n{}\n'


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("requirements.txt", "parser>=1.0.0\n", "parser==1.0.0\n"),
        ("pom.xml", POM.format(""), POM.format("<version>1.0.0</version>\n")),
        (
            "poetry.lock",
            POETRY.format('version = "1.2.0"\n\n<<<<<<< HEAD'),
            POETRY.format('version = "1.0.0"'),
        ),
    ],
)
def test_pinning_what_the_published_file_left_open_brings_it_in(world, name, before, after):
    load(world, FLAWED, record("OSV-1", "g:parser", ("0", "1.2.0"), ecosystem="Maven"))
    publish(world, {name: before})
    world.commit({name: after})
    assert "OSV-1" in world.offer().reason


def test_a_version_that_is_no_number_is_not_judged(world):
    load(world, record("OSV-1", "g:parser", ("0", "1.2.0"), ecosystem="Maven"))
    world.commit({"pom.xml": POM.format("<version>LATEST</version>")})
    assert "pinned version: g:parser" in note_of(world.offer())


def test_a_range_of_commits_does_not_hide_the_range_after_it(world):
    (affected,) = FLAWED["affected"]
    commits = {"type": "GIT", "repo": "r", "events": [{"introduced": "0"}, {"fixed": "ab" * 20}]}
    load(world, FLAWED | {"affected": [affected | {"ranges": [commits, *affected["ranges"]]}]})
    (finding,) = findings_in(world, {"requirements.txt": "parser==1.0.0\n"})
    assert "to 1.2.0" in finding["fix_hint"]


def test_a_nuget_name_in_another_case_is_found_and_its_version_shown(world):
    load(world, record("OSV-1", "Web.JwtBearer", ("0", "6.0.0"), ecosystem="NuGet"))
    version = "5.0.0-preview.8.20414.8"
    text = f'<packages><package id="web.jwtbearer" version="{version}"/></packages>'
    world.commit({"packages.config": text})
    assert version in world.offer().reason


@pytest.mark.parametrize(
    ("own_host", "other_host", "goes"),
    [
        ("npm.corp.test", "registry.npmjs.org", True),
        ("registry.npmjs.org", "registry.npmjs.org", False),
        ("mirror.corp.test", "mirror.corp.test", False),
    ],
)
def test_a_private_or_own_package_is_not_its_malicious_namesake(world, own_host, other_host, goes):
    load(world, *(record(f"MAL-{n}", n, ("0", None), ecosystem="npm") for n in ("@corp/ui", "shared")))
    packages = {
        "node_modules/@corp/ui": {"version": "1.0.0", "resolved": f"https://{own_host}/ui.tgz"},
        "node_modules/other": {"version": "1.0.0", "resolved": f"https://{other_host}/other.tgz"},
        "node_modules/shared": {"resolved": "packages/shared", "link": True},
        "packages/shared": {"version": "1.0.0"},
    }
    lock = indented({"lockfileVersion": 3, "packages": packages})
    (finding,) = findings_in(world, {"package-lock.json": lock})
    assert "@corp/ui" in finding["message"] and finding["blocks"] != goes


def test_a_package_with_hundreds_of_advisories_is_matched_in_several_runs(world, runs):
    load(world, *(record(f"OSV-{n}", "parser", ("0", f"1.{n}")) for n in range(1, 101)))
    found = findings_in(world, {"requirements.txt": "parser==1.0\n"})
    assert len(runs.read_text().splitlines()) > 3 and len(found) == 100
    assert all(f"to 1.{finding['rule'][4:]}, the least" in finding["fix_hint"] for finding in found)


def test_a_lower_threshold_takes_in_what_is_rated_and_no_more(world):
    unrated = record("OSV-2", "parser", ("0", "1.2.0"), score=None)
    load(world, record("OSV-1", "parser", ("0", "1.2.0"), score=MEDIUM), unrated)
    world.configure('[push]\nblock_severity = "LOW"\n')
    found = findings_in(world, {"requirements.txt": "parser==1.0.0\n"})
    assert {finding["rule"]: finding["blocks"] for finding in found} == {"OSV-1": True, "OSV-2": False}


@pytest.mark.parametrize(
    ("others", "spans", "hint"),
    [
        (
            [],
            [("0", "0.9"), ("1.0", "1.10.0"), ("2.0", "2.1")],
            "to 1.10.0, the least version that mends this.",
        ),
        ([("0", "1.10")], [("0", "1.9")], "to 1.9, the least version that mends this; 1.10 mends its other"),
        (
            [("1.9", "1.9.3")],
            [("0", "1.9")],
            "to 1.9, the least version that mends this; 1.9.3 mends its other",
        ),
        ([("0", None)], [("0", "1.9")], "to 1.9, the least version that mends this."),
    ],
)
def test_the_least_version_that_mends_it(world, others, spans, hint):
    load(world, record("OSV-1", "parser", *spans), *(record("OSV-2", "parser", span) for span in others))
    found = findings_in(world, {"requirements.txt": "parser==1.0.1\n"})
    assert hint in next(finding["fix_hint"] for finding in found if finding["rule"] == "OSV-1")


def test_one_package_with_many_advisories_does_not_crowd_out_another(world):
    many = [record(f"OSV-{n}", "parser", ("0", f"1.{n}")) for n in range(1, 61)]
    load(world, *many, record("OSV-99", "other", ("0", "2")))
    world.commit({"requirements.txt": "parser==1.0\nother==1.0\n"})
    reason = world.offer().reason
    assert reason.count("1.60") == 3 and "OSV-99" in reason and "and 57 more" in reason


def test_aliases_are_one_finding_whose_waiver_outlasts_a_new_alias(world):
    first = record(
        "OSV-9", "parser", ("0", "1.2.0"), aliases=["CVE-2025-1"], published="2024-01-01T00:00:00Z"
    )
    later = record(
        "OSV-1", "parser", ("0", "1.3.0"), aliases=["CVE-2025-1"], published="2025-01-01T00:00:00Z"
    )
    load(world, first)
    (before,) = findings_in(world, {"requirements.txt": "parser==1.0.0\n"})
    assert world.as_person("waive", before["finding_id"], "--reason", "not reachable").returncode == 0
    load(world, first, later)
    (after,) = world.ctl_json("check")["findings"]
    assert (after["finding_id"], after["standing"]) == (before["finding_id"], "waived")
    assert "OSV-9 (CVE-2025-1, OSV-1)" in after["message"] and "1.3.0" in after["fix_hint"]


@pytest.mark.parametrize(
    ("line", "blocks"),
    [
        ("Flask-Cors==1.0", True),
        ("flask.cors === 1.0 ; python_version > '3'  # why", True),
        ("flask-cors>=1.0", False),
        ("flask-cors~=1.0", False),
        ("typo-squat", True),
        ("typo_squat>=3,<4", True),
    ],
)
def test_requirements_as_people_write_them(world, line, blocks):
    load(world, record("OSV-1", "flask-cors", ("0", "2.0")), record("MAL-1", "typo-squat", ("0", None)))
    (finding,) = findings_in(world, {"requirements-dev.txt": f"# tools\n{line}\n"})
    assert (finding["line"], finding["blocks"]) == (2, blocks)


def test_a_requirements_file_cannot_lead_out_of_the_snapshot(world):
    load(world, FLAWED)
    outside = world.write("outside.txt", "parser==1.0.0\n", world.root)
    assert findings_in(world, {"requirements.txt": f"other==1.0\n-r {'../' * 20}{outside}\n"}) == []


def test_a_push_cannot_excuse_itself_and_a_published_config_counts(world):
    load(world, FLAWED)
    world.commit({"api/requirements.txt": "parser==1.0.0\n", "api/osv-scanner.toml": IGNORE})
    reason = world.offer().reason
    assert "OSV-1" in reason and "api/osv-scanner.toml" in reason and "gatectl trust" in reason
    assert world.ctl("check", "--base", "origin/main").returncode == 1

    world.sh("git reset -q --hard origin/main")
    publish(
        world, {"api/osv-scanner.toml": IGNORE, "old/osv-scanner.toml": IGNORE + "ignoreUntil = 2020-01-01\n"}
    )
    pin = "parser==1.0.0\n"
    found = findings_in(world, {f"{folder}/requirements.txt": pin for folder in ("api", "api/sub", "old")})
    assert {finding["file"] for finding in found} == {"api/sub/requirements.txt", "old/requirements.txt"}


def test_a_config_can_excuse_a_group(world):
    load(world, record("OSV-1", "tool", ("0", "2.0.0"), ecosystem="npm"))
    publish(world, {"osv-scanner.toml": '[[PackageOverrides]]\ngroup = "dev"\nvulnerability.ignore = true\n'})
    for dev in (True, False):
        lock = {"lockfileVersion": 3, "packages": {"node_modules/tool": {"version": "1.0.0", "dev": dev}}}
        assert bool(findings_in(world, {"package-lock.json": indented(lock)})) != dev


def test_a_config_that_does_not_parse_is_named(world):
    load(world, FLAWED)
    publish(world, {"osv-scanner.toml": "[[IgnoredVulns\n"})
    world.commit({"requirements.txt": "parser==1.2.0\n"})
    reason = world.offer().reason
    assert "inconclusive" in reason and "osv-scanner.toml" in reason


def test_a_repeated_push_starts_no_scanner_and_an_update_is_seen(world, runs):
    load(world, FLAWED)
    world.commit({"requirements.txt": "parser==1.2.0\n"})
    assert not world.offer().refused
    started = runs.read_text()
    assert started and all("--offline" in line for line in started.splitlines())
    load(world, FLAWED, record("OSV-5", "other", ("0", None), ecosystem="npm"))
    assert not world.offer().refused and runs.read_text() == started

    later = record("OSV-2", "parser", ("1.2.0", "1.2.1"))
    load(world, FLAWED, later)
    assert "OSV-2" in world.offer().reason
    load(world, FLAWED, later | {"withdrawn": "2025-04-01T00:00:00Z"})
    assert not world.offer().refused


def test_a_push_with_no_lock_file_starts_nothing_and_says_nothing(world, runs):
    world.commit({"notes.md": "text\n", "pyproject.toml": "[tool.ruff]\n", "node_modules/a/yarn.lock": "a"})
    assert note_of(world.offer()) == "" and runs.read_text() == ""


CONFLICT = "<<<<<<< HEAD\nparser==1.0.0\n=======\nparser==1.1.0\n>>>>>>> other\n"
MANIFEST = indented({"dependencies": {"top": "2.0.0"}})


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"requirements.txt": CONFLICT}, "dependencies_conflict"),
        ({"package-lock.json": '{"packages":'}, "dependencies_unreadable"),
        ({"uv.lock": b"\xff\x00\x01"}, "dependencies_unreadable"),
        ({"yarn.lock": "not a lock file\n"}, "dependencies_unreadable"),
        ({"Cargo.lock": LOCK_FILES["Cargo.lock"][1]}, "dependencies_no_advisories"),
        ({"package.json": MANIFEST}, "dependencies_no_lock_file"),
        ({"app.csproj": '<PackageReference Include="A" Version="1"/>'}, "dependencies_no_lock_file"),
        ({"package.json": MANIFEST, "package-lock.json": "{}"}, "dependencies_not_locked"),
        ({"requirements.txt": "parser\n"}, "dependencies_unpinned"),
        ({"yarn.lock": "#" * (17 << 20)}, "dependencies_too_large"),
    ],
)
def test_what_is_not_examined_goes_and_is_named(world, runs, files, cause):
    load(world, FLAWED, record("OSV-2", "other", ("0", None), ecosystem="npm"))
    world.commit(files)
    note = note_of(world.offer())
    assert "not examined" in note and cause in note and next(iter(files)) in note
    started = runs.read_text()
    assert [gap["reason"] for gap in world.ctl_json("check")["partial"]] == [cause]
    assert runs.read_text() == started


def test_a_workspaces_lock_file_speaks_for_its_members(world):
    load(world, record("OSV-2", "other", ("0", None), ecosystem="npm"))
    publish(world, {"package-lock.json": LOCK_FILES["package-lock.json"][1]})
    world.commit({"apps/web/package.json": MANIFEST})
    assert note_of(world.offer()) == ""


def test_mending_a_published_conflict_brings_in_only_what_it_changes(world):
    load(world, FLAWED, record("OSV-2", "old", ("0", "9")))
    publish(world, {"requirements.txt": "old==1\n# \n# \n" + CONFLICT})
    found = findings_in(world, {"requirements.txt": "old==1\n# \n# \nparser==1.0.5\n"})
    assert {finding["rule"]: finding["blocks"] for finding in found} == {"OSV-1": True, "OSV-2": False}


def test_breaking_the_lock_file_is_no_fix(world):
    load(world, FLAWED)
    world.commit({"requirements.txt": "parser==1.0.0\n"})
    assert world.offer().refused
    world.commit({"requirements.txt": CONFLICT})
    assert not world.offer().refused
    assert "FIXED" not in {event["event"] for event in world.audit()}


def test_without_osv_scanner_the_push_goes_and_says_so(world):
    (world.tools / "osv-scanner").unlink()
    world.commit({"requirements.txt": "parser==1.0.0\n"})
    note = note_of(world.offer())
    assert "not examined" in note and "osv-scanner" in note and "requirements.txt" in note
    assert "osv-scanner" in world.ctl_json("status")["scanners"]["missing"]


def test_a_scanner_that_reads_other_records_is_found_out(world):
    load(world, FLAWED)
    world.write("own/osv-scanner/PyPI/all.zip", (world.root / "osv/PyPI/all.zip").read_bytes(), world.root)
    real = find_tool("osv-scanner")
    world.add_tool("osv-scanner", f'OSV_SCANNER_LOCAL_DB_CACHE_DIRECTORY="$HOME/own" exec "{real}" "$@"')
    world.commit({"requirements.txt": "parser==1.2.0\n"})
    assert "dependencies_bad_output" in world.offer().reason


@pytest.mark.parametrize("version", ["1.0.0", "1.2.0"])
@pytest.mark.parametrize(("days", "is_told"), [(6, False), (8, True)])
def test_the_reply_and_doctor_say_when_the_advisories_are_old(world, version, days, is_told):
    load(world, FLAWED)
    with contextlib.closing(sqlite3.connect(world.gated_home / "advisories/PyPI.db")) as index:
        index.executescript(f"UPDATE about SET updated = updated - {days} * 86400")
    world.commit({"requirements.txt": f"parser=={version}\n"})
    assert ("advisories are 8 days old" in json.dumps(world.offer().reply)) == is_told
    checks = {check["check"]: check["state"] for check in world.ctl_json("doctor")["checks"]}
    assert (checks["advisories"], checks["osv-scanner"]) == ("warning" if is_told else "ok", "ok")
    load(world, FLAWED)
    assert "days old" not in json.dumps(world.offer().reply)


def test_scan_ahead_warns_when_an_install_changes_the_lock_file(world, runs):
    world.configure("[scan_ahead]\ndelay_ms = 0\n")
    load(world, record("OSV-1", "deep", ("0", "1.0.1"), ecosystem="npm"))
    agent = Agent(world)
    world.write("package-lock.json", LOCK_FILES["package-lock.json"][1])
    first = agent.after(SHELL, "npm install top")
    assert world.ctl("wait").returncode == 0
    told = first.text + agent.next_chance().text
    assert "deep 1.0.0, an indirect dependency, has OSV-1" in told and "1.0.1" in told
    started = runs.read_text()
    world.commit({})
    assert world.offer().refused and runs.read_text() == started


def test_a_records_words_stay_text_in_every_output(world):
    load(world, FLAWED | {"summary": f"Bad\n\x1b[31m [link](x) {token()}"})
    world.commit({"requirements.txt": "parser==1.0.0\n"})
    reason = world.offer().reason
    schemas = {
        name: json.loads((SOURCE / f"schema/{name}.schema.json").read_text())
        for name in ("check", "findings")
    }
    for name, schema in schemas.items():
        jsonschema.validate(world.ctl_json(name), schema)
    sarif = world.ctl("check", "--format", "sarif").stdout
    (result,) = json.loads(sarif)["runs"][0]["results"]
    assert result["ruleId"] == "OSV-1" and result["level"] == "error"
    shown = world.ctl("show", result["partialFingerprints"]["gatedFindingId/v1"]).stdout
    assert "parser==1.0.0" in shown and "1.2.0" in shown
    assert not any(token() in text or "\x1b" in text for text in (reason, sarif, shown))


def test_the_demo_shows_a_refused_dependency(world):
    done = world.ctl("demo", env={"TMPDIR": str(world.root)})
    assert done.returncode == 0, done.stderr
    assert "MAL-DEMO-2" in done.stdout and "Upgrade it to 5.4" in done.stdout
