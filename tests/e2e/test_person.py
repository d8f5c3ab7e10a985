"""What a person does about findings: findings, show, log, waive and reset."""

import datetime

import pytest
from harness import FLAW, eventually, token


def leak(seed="token"):
    return f'key = "{token(seed)}"\n'


def refused_finding(world, files):
    world.commit(files)
    assert world.offer().refused
    return world.ctl_json("findings")["findings"][0]["finding_id"]


def statuses(world):
    return {
        finding["finding_id"]: finding["status"]
        for finding in world.ctl_json("findings", "--all")["findings"]
    }


def person(world, *args, **options):
    done = world.as_person(*args, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_an_empty_record_and_a_wrong_place_are_said_plainly(world):
    assert "No unresolved findings" in world.ctl("findings").stdout
    assert "Nothing has been recorded" in world.ctl("log").stdout
    for done, cause in [
        (world.ctl("show", "0123456789"), "no finding `0123456789`"),
        (world.ctl("findings", cwd=world.root), "repository"),
        (world.as_person("waive", "gone.py", "--reason", "why"), "neither a finding nor a file"),
        (world.as_person("reset", "0123456789"), "no finding"),
    ]:
        assert done.returncode == 1 and cause in done.stderr


def test_show_gives_the_scanned_code_the_fix_and_the_history(world):
    world.use("semgrep")
    world.commit({"ping.py": FLAW + f'    log("{token()}")\n'})
    assert world.offer().refused and world.offer().refused
    world.write("ping.py", "changed since\n")
    finding = next(each for each in world.ctl_json("findings")["findings"] if each["kind"] == "code")
    assert f"{finding['finding_id']}  HIGH" in world.ctl("findings").stdout

    shown = world.ctl_json("show", finding["finding_id"][:-2])
    assert [record["attempt"] for record in shown["history"]] == [1, 2]
    text = world.ctl("show", finding["finding_id"]).stdout
    assert ">     6 | " + FLAW.splitlines()[5] in text
    assert '7 |     log("[REDACTED]")' in text
    assert f"Fix: {finding['fix_hint']}" in text and finding["cwe"] == "CWE-78"


@pytest.mark.parametrize(
    ("path", "content", "secret"),
    [
        ("keys.py", leak().encode(), token()),
        ("wide.ps1", leak().encode("utf-16"), token()),
        ("long.js", (" " * 180 + leak()).encode(), token()[:12]),
        (".pgpass", f"db.internal:5432:app:app:{token()[4:18]}\n".encode(), token()[4:18]),
    ],
    ids=["plain", "utf-16", "across the cut", "credential file"],
)
def test_show_never_prints_the_secret(world, path, content, secret):
    finding = refused_finding(world, {path: content})
    text = world.ctl("show", finding).stdout
    assert "[REDACTED]" in text and secret not in text


def test_show_hides_a_secret_that_only_gitleaks_knows(world):
    world.use("gitleaks")
    secret = "duffel" + "_test_" + (token("a")[4:] + token("b")[4:])[:43].lower()
    finding = refused_finding(world, {"notes.txt": f"before\n{secret}\nafter\n"})
    shown = world.ctl_json("show", finding)
    assert [line["text"] for line in shown["code"]] == ["before", "[REDACTED]", "after"]


def test_show_finds_the_code_of_a_commit_that_was_never_made(world):
    world.write("keys.py", "import os\n" + leak())
    assert world.offer("git add -A && git commit -m keys && git push").refused
    (finding,) = statuses(world)
    assert world.ctl_json("show", finding)["code"][0]["text"] == "import os"
    world.write("keys.py", "other\n")
    assert "version is gone" in world.ctl("show", finding).stdout


def test_a_waiver_covers_that_finding_only(world):
    first = refused_finding(world, {"keys.py": leak("one")})
    person(world, "waive", first, "--reason", "a revoked 'sample'; DROP TABLE waivers")
    assert not world.offer().refused
    assert statuses(world) == {first: "waived"}
    assert world.ctl_json("findings")["findings"] == []
    (record,) = [record for record in world.audit() if record["event"] == "WAIVED"]
    assert (record["finding_id"], record["actor"]) == (first, "dev@example.com")
    assert record["reason"] == "a revoked 'sample'; DROP TABLE waivers"

    world.commit({"keys.py": leak("two") + leak("one"), "copy.py": leak("one")})
    reason = world.offer().reason
    assert "keys.py:1" in reason and "copy.py:1" in reason and first not in reason


def test_a_waiver_expires_and_can_be_withdrawn(world):
    finding = refused_finding(world, {"keys.py": leak()})
    person(world, "waive", finding, "--reason", "rotating", "--expires", "30d")
    waiver = world.ctl_json("show", finding)["waiver"]
    created, expires = (datetime.datetime.fromisoformat(waiver[key][:-1]) for key in ("created", "expires"))
    assert expires - created == datetime.timedelta(days=30)
    assert not world.offer().refused
    assert "no longer waived" in person(world, "waive", finding, "--reason", "mistake", "--expires", "0s")
    assert world.offer().refused

    person(world, "waive", finding, "--reason", "briefly", "--expires", "1s")
    eventually(lambda: statuses(world) == {finding: "open"}, "the waiver to expire")
    assert world.offer().refused


def test_only_a_person_with_a_reason_can_waive_or_reset(world):
    finding = refused_finding(world, {"keys.py": leak()})
    for words in (["waive", finding, "--reason", "mine"], ["reset"]):
        assert "needs a terminal" in world.ctl(*words).stderr
        assert world.offer(" ".join(["gatectl", *words])).refused
    for words in (
        [],
        ["--reason", " "],
        ["--reason", "x", "--expires", "30"],
        ["--reason", "x", "--expires", "-1d"],
    ):
        assert world.as_person("waive", finding, *words).returncode == 2
    assert "(Attempt 2/3)" in world.offer().reason


def test_a_file_s_waiver_covers_its_failed_scan_and_none_of_its_findings(world):
    world.add_tool("semgrep", 'case "$*" in *--version*) echo 1.140.0 ;; *) echo broken >&2; exit 2 ;; esac')
    world.commit({"src/odd.py": FLAW})
    assert "semgrep" in world.offer().reason
    assert "src/odd.py" in person(world, "waive", "odd.py", "--reason", "crashes it", cwd=world.work / "src")
    assert "src/odd.py are waived" in world.ctl("findings").stdout
    assert not world.offer().refused
    world.commit({"src/odd.py": leak() + FLAW})
    assert "src/odd.py:1" in world.offer().reason


def test_reset_gives_the_attempts_back(world):
    world.configure("[push]\nmax_retries = 1\n")
    refused_finding(world, {"a.py": leak("a"), "b.py": leak("b")})
    assert world.offer().refused
    first, second = statuses(world)
    assert statuses(world) == {first: "blocked", second: "blocked"}

    assert first in person(world, "reset", first)
    assert statuses(world) == {first: "open", second: "blocked"}
    assert second in person(world, "reset")
    assert "nothing to reset" in person(world, "reset")
    assert world.offer().reason.count("(Attempt 1/1)") == 2
    assert [record["finding_id"] for record in world.audit() if record["event"] == "RESET"] == [first, second]


def test_the_log_outlives_its_file_and_is_shared_by_worktrees(world):
    finding = refused_finding(world, {"keys.py": leak()})
    assert world.offer().refused
    records = world.audit()
    world.sh("git clean -qfdx; git worktree add -q ../second")
    assert world.ctl_json("log", cwd=world.root / "second")["records"] == records
    assert world.ctl_json("log", "--limit", "1")["records"] == records[-1:]
    assert f"{finding}, keys.py, attempt 2" in world.ctl("log").stdout


def test_status_counts_an_expired_waiver_as_findings_does(world):
    world.commit({"key.py": f'KEY = "{token()}"\n'})
    assert world.offer().refused
    (finding,) = world.ctl_json("findings")["findings"]
    assert (
        world.as_person("waive", finding["finding_id"], "--reason", "soon", "--expires", "1d").returncode == 0
    )
    assert world.ctl_json("status")["repository"]["open"] == 0
    world.sql("UPDATE waivers SET expires_at = 1")
    assert len(world.ctl_json("findings")["findings"]) == world.ctl_json("status")["repository"]["open"] == 1
