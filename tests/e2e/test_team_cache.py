"""The team cache, on a real Redis. `world` is CI, and `laptop` a machine with a home of its own."""

import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor

import jsonschema
import pytest
from advisories import load, record
from cache_servers import Impostor, Redis, answers, find_redis, free_port, silent, slow
from harness import FLAW, SOURCE, find_tool, require, token
from reviews import GUARDED, NOTES, REVIEWER, Reviewer

KEY = os.urandom(32).hex()
PASSWORD = "open" + "-sesame"
FILES = {"clean.txt": "nothing\n", "other.txt": "nor here\n", "leak.txt": f"token = {token()}\n"}

ROUTE = 'from flask import request\nfrom shell import run\n\n\ndef ping():\n    run(request.args["host"])\n'
HELPER = "import os\n\n\ndef run(command):\n    return os.system(command)\n"
LINT_ENTRY = '[[sarif]]\nname = "lint"\ncommand = ["~/bin/lint", "{files}"]\nfiles = ["*.md"]\n'
LINT = """#!/usr/bin/env python3
import json, sys
place = lambda name: {"physicalLocation": {"artifactLocation": {"uri": name}, "region": {"startLine": 1}}}
results = [
    {"ruleId": "todo", "level": "error", "message": {"text": "unfinished"}, "locations": [place(name)]}
    for name in sys.argv[1:] if "TODO" in open(name).read()
]
print(json.dumps({"version": "2.1.0", "runs": [{"tool": {"driver": {"name": "lint"}}, "results": results}]}))
"""


@pytest.fixture
def redis(tmp_path):
    with Redis(require(find_redis(), "redis-server"), tmp_path) as server:
        yield server


def table(machine, url, write=False, key=KEY):
    machine.write("team.key", key + "\n", machine.root)
    return f'[team_cache]\nurl = "{url}"\nkey_file = "~/team.key"\nwrite = {json.dumps(write)}\n'


def join(machine, url, write=False, more="", key=KEY):
    machine.configure(table(machine, url, write, key) + more)


def hand_over(ci, laptop):
    """The laptop gets CI's commits, with the same ones published."""
    laptop.sh(f"git fetch -q {ci.origin} main; git push -qf origin FETCH_HEAD:main")
    laptop.sh(f"git fetch -q {ci.work} main; git reset -q --hard FETCH_HEAD")


def verdict_of(machine, **options):
    result = machine.ctl_json("check", "--base", "origin/main", **options)
    assert result["failures"] == []
    return sorted((one["file"], one["line"], one["finding_id"], one["blocks"]) for one in result["findings"])


def state_of(machine):
    status = machine.ctl_json("status")
    jsonschema.validate(status, json.loads((SOURCE / "schema/status.schema.json").read_text()))
    return status["team_cache"]


def scanned_by(machine):
    scanners = machine.ctl_json("stats")["cache"]["scanners"]
    return {name for name, counts in scanners.items() if counts["misses"]}


def diagnoses(machine):
    checks = machine.ctl_json("doctor")["checks"]
    return [(one["state"], one["detail"]) for one in checks if one["check"] == "team cache"]


def fill(ci, laptop, redis):
    join(ci, redis.url, write=True)
    ci.commit(FILES)
    hand_over(ci, laptop)
    return verdict_of(ci)


def install_semgrep_that_cannot_run(machine):
    """The same release under another prefix, with an engine of zeros."""
    launcher = find_tool("semgrep").resolve()
    [package] = launcher.parents[1].glob("lib/python*/site-packages/semgrep-*.dist-info")
    prefix = machine.root / "venv"
    packages = prefix / "lib/python3.99/site-packages"
    shutil.copytree(package, packages / package.name)
    engine = machine.write("semgrep/bin/semgrep-core", "", packages)
    os.truncate(engine, (package.parent / "semgrep/bin/semgrep-core").stat().st_size)
    body = launcher.read_text().partition("\n")[2]
    copy = machine.write("bin/semgrep", f"#!{prefix}/bin/python\n{body}", prefix)
    for program in (engine, copy):
        program.chmod(0o755)
    (machine.tools / "semgrep").symlink_to(copy)


def test_a_first_push_of_what_ci_scanned_starts_no_scanner(world, laptop, redis):
    for name in ("semgrep", "gitleaks", "osv-scanner"):
        world.use(name)
    install_semgrep_that_cannot_run(laptop)
    shutil.copy(find_tool("gitleaks"), laptop.tools)
    laptop.add_tool("osv-scanner", f'exec {find_tool("osv-scanner")} "$@"')
    for machine in (world, laptop):
        machine.write("bin/lint", LINT, machine.root).chmod(0o755)
        join(machine, redis.url, more=LINT_ENTRY)
        load(machine, record("OSV-1", "parser", ("0", "1.2.0")))
    world.commit({"old.py": FLAW, "shell.py": HELPER})
    world.sh("git push -q")
    world.commit(
        {f"plain{n}.py": f"n = {n}\n" for n in range(43)}
        | FILES
        | {"old.py": FLAW + "# more\n", "route.py": ROUTE, "plan.md": "TODO\n"}
        | {"requirements.txt": "parser==1.0.0\n"}
    )
    hand_over(world, laptop)

    # CI has it all in its own caches before it may write.
    expected = verdict_of(world)
    join(world, redis.url, write=True, more=LINT_ENTRY)
    assert verdict_of(world) == expected
    world.close()
    assert scanned_by(world) == {"secrets", "gitleaks", "semgrep", "flows", "dependencies", "lint"}
    blocking = {file for file, _, _, blocks in expected if blocks}
    assert blocking == {"leak.txt", "shell.py", "plan.md", "requirements.txt"}

    reason = laptop.offer().reason
    assert all(identifier in reason for _, _, identifier, blocks in expected if blocks), reason
    assert verdict_of(laptop) == expected
    assert scanned_by(laptop) == set()
    state, counts = state_of(laptop), laptop.ctl_json("stats")["team_cache"]
    assert (state["state"], state["misses"], state["written"]) == ("ok", 0, 0)
    assert state["hits"] == counts["hits"] > 150
    assert f"{state['hits']} hit(s)" in laptop.ctl("status").stdout
    assert "team cache" in laptop.ctl("stats").stdout


def test_64_clients_on_one_server_give_the_right_verdicts(world, redis):
    """Each has its own state, and checks one of four branches while the others read and write."""
    for n in range(4):
        world.sh(f"git checkout -qb b{n} origin/main")
        world.commit({"same.txt": "\n" * n + (token() if n % 2 else "none") + "\n"})
    config = table(world, redis.url, write=True)

    def client(n):
        env = {"GATED_HOME": str(world.root / f"gate{n}")}
        world.write(f"gate{n}/config.toml", config, world.root).parent.chmod(0o700)
        found = world.ctl_json("check", "--base", "origin/main", "--head", f"b{n % 4}", env=env)
        return found["outcome"], [one["line"] for one in found["findings"]], found["cached"]

    try:
        with ThreadPoolExecutor(64) as pool:
            results = list(pool.map(client, range(64)))
        _, _, cached_for_latecomer = client(64)
    finally:
        with ThreadPoolExecutor(16) as pool:
            pool.map(lambda n: world.ctl("stop", env={"GATED_HOME": str(world.root / f"gate{n}")}), range(65))
    assert [lines for _, lines, _ in results] == [[], [2], [], [4]] * 16
    assert [outcome == "pass" for outcome, _, _ in results] == [True, False] * 32
    assert cached_for_latecomer > 0


def test_ci_sends_what_it_had_cached_and_a_reader_sends_nothing(world, laptop, redis):
    world.commit(FILES)
    hand_over(world, laptop)
    join(world, redis.url)
    expected = verdict_of(world)
    assert redis.entries() == {}
    assert "nothing that was sealed with this key" in diagnoses(world)[1][1]

    join(world, redis.url, write=True)
    verdict_of(world)
    entries = redis.entries()
    assert len(entries) > len(FILES) and all(redis("TTL", name) > 0 for name in entries)
    stored = b"".join(name + value for name, value in entries.items())
    assert not any(
        word.encode() in stored for word in ("secret", world.sh("git rev-parse HEAD:leak.txt")[:8])
    )
    join(laptop, redis.url)
    assert verdict_of(laptop) == expected and scanned_by(laptop) == set()
    assert [state for state, _ in diagnoses(laptop)] == ["ok"]


@pytest.mark.parametrize("harm", ["forged", "swapped", "cut", "huge", "of another type"])
def test_a_harmed_entry_is_a_miss(world, laptop, redis, harm):
    expected = fill(world, laptop, redis)
    entries = redis.entries()
    values = list(entries.values())
    for at, (name, value) in enumerate(entries.items()):
        redis("DEL", name)
        if harm == "of another type":
            redis("LPUSH", name, value)
        elif harm == "huge":
            redis("SETRANGE", name, 20 << 20, value)
        else:
            forged = json.dumps({"result": "{}", "cost_us": 1, "expires": 0})
            redis("SET", name, {"forged": forged, "swapped": values[at - 1], "cut": value[:-1]}[harm])
    join(laptop, redis.url)
    assert verdict_of(laptop) == expected
    state = state_of(laptop)
    assert state["hits"] == 0 and (state["rejected"] or state["state"] == "failing")


def test_another_key_finds_nothing(world, laptop, redis):
    expected = fill(world, laptop, redis)
    join(laptop, redis.url, key=os.urandom(32).hex())
    assert verdict_of(laptop) == expected and state_of(laptop)["hits"] == 0
    assert [state for state, _ in diagnoses(laptop)] == ["ok", "warning"]


IMPOSTORS = {
    "silent": silent,
    "slow": slow(0.1),
    "dripping": answers(b"$1000000\r\n", b"x", 0.01),
    "flooding": answers(b"$2000000000\r\n", b"x" * 65536),
    "an endless list": answers(b"*2000000000\r\n", b":1\r\n" * 1000),
    "a web server": answers(b"HTTP/1.1 400 Bad Request\r\n\r\n"),
    "hanging up": answers(b"$10\r\nabc"),
}


@pytest.mark.parametrize("kind", IMPOSTORS)
def test_a_bad_server_changes_no_verdict_and_is_then_left_alone(world, kind):
    with Impostor(IMPOSTORS[kind]) as server:
        join(world, server.url)
        world.commit({"clean.txt": "nothing\n"})
        assert not world.offer().refused
        world.commit(FILES)
        assert "leak.txt:1" in world.offer().reason
        state = state_of(world)
        assert state["state"] == "failing" and state["rests_until"]
        assert server.connections <= 1


def test_a_dead_server_is_named_and_doctor_ends_the_rest(world, redis):
    world.commit(FILES)
    join(world, f"redis://127.0.0.1:{free_port()}", write=True)
    assert "leak.txt:1" in world.offer().reason
    [(state, detail)] = diagnoses(world)
    assert state == "failed" and "team_cache_unreachable" in detail

    join(world, redis.url)
    redis("CONFIG", "SET", "requirepass", PASSWORD)
    assert "wants a password" in diagnoses(world)[0][1] and state_of(world)["rests_until"]
    redis("CONFIG", "SET", "requirepass", "")
    assert diagnoses(world)[0][0] == "ok" and not state_of(world)["rests_until"]


def test_a_full_server_is_still_read(world, laptop, redis):
    expected = fill(world, laptop, redis)
    redis("CONFIG", "SET", "maxmemory", 1)
    join(laptop, redis.url, write=True)
    laptop.commit({"new.txt": "new\n"})
    assert verdict_of(laptop) == expected
    state = state_of(laptop)
    assert state["state"] == "not_writing" and "full" in state["problem"] and state["hits"] >= len(FILES)
    for form in ("text", "markdown"):
        assert "The team cache took no results" in laptop.ctl("check", "--format", form).stdout


def test_users_passwords_and_databases_work_and_no_password_is_shown(world, laptop, redis):
    redis("ACL", "SETUSER", "ci", "on", f">{PASSWORD}@", "~gated:*", "+get", "+set", "+select")
    redis("CONFIG", "SET", "requirepass", PASSWORD)
    place = f"127.0.0.1:{redis.port}/3"
    join(world, f"redis://ci:{PASSWORD}%40@{place}", write=True)
    world.commit(FILES)
    hand_over(world, laptop)
    expected = verdict_of(world)
    assert redis.entries() == {}

    shown = ""
    for login, state in ((f"ci:{PASSWORD}", "failing"), (f":{PASSWORD}", "ok")):
        laptop.close()
        (laptop.gated_home / "gated.db").unlink(missing_ok=True)
        join(laptop, f"redis://{login}@{place}")
        shown += laptop.offer().reason
        assert verdict_of(laptop) == expected and state_of(laptop)["state"] == state
        shown += "".join(laptop.ctl(command).stdout for command in ("config", "status", "doctor"))
    assert scanned_by(laptop) == set()
    shown += (laptop.gated_home / "gated.log").read_text()
    assert "does not accept the user and password" in shown and PASSWORD not in shown


def test_a_mistake_in_the_key_is_told_and_stops_no_push(world, redis):
    world.commit({"clean.txt": "nothing\n"})
    for key, words in ((KEY[:-1], "63 hex digits"), ("", "0 hex digits"), (f"key: {KEY}", "nothing else")):
        join(world, redis.url, write=True, key=key)
        assert not world.offer().refused
        [(state, detail)] = diagnoses(world)
        assert state == "failed" and words in detail and KEY[:20] not in detail
    assert redis.entries() == {}


def test_tls_works_or_is_refused_and_never_falls_back(world, redis):
    pem, port = world.root / "tls.pem", free_port()
    world.sh(
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=cache"
        f" -addext subjectAltName=IP:127.0.0.1 -keyout {pem}.key -out {pem}"
    )
    files = ["tls-cert-file", pem, "tls-key-file", f"{pem}.key"]
    redis("CONFIG", "SET", *files, "tls-auth-clients", "no", "tls-port", port)
    world.commit(FILES)

    def problem_with(place, authorities):
        world.close()
        join(world, f"rediss://{place}", write=True)
        assert verdict_of(world, env={"SSL_CERT_FILE": str(authorities)})
        return state_of(world)["problem"] or ""

    assert problem_with(f"127.0.0.1:{redis.port}", pem) and redis.entries() == {}
    assert problem_with(f"localhost:{port}", pem) and redis.entries() == {}
    assert problem_with(f"127.0.0.1:{port}", "") and redis.entries() == {}
    problem = problem_with(f"127.0.0.1:{port}", pem)
    assert redis.entries() if not problem else problem.startswith("team_cache_no_tls")


def test_a_repository_needs_trust_to_name_a_server(world, redis):
    redis("CONFIG", "SET", "requirepass", PASSWORD)
    url = redis.url.replace("//", f"//:{PASSWORD}@")
    world.commit({".gated.toml": table(world, url, write=True)})
    world.sh("git push -q")
    world.commit(FILES)
    verdict_of(world)
    assert len(world.ctl_json("config")["withheld"]) == 3
    assert state_of(world) is None and redis.entries() == {}

    trusted = world.as_person("trust")
    assert trusted.returncode == 0 and PASSWORD not in trusted.stdout
    world.ctl("check")
    assert redis.entries()


def test_a_floor_keeps_a_repository_s_server_out_of_ci(world, redis):
    world.commit({".gated.toml": table(world, redis.url, write=True)})
    world.sh("git push -q")
    world.commit(FILES)
    check = ["check", "--base", "origin/main", "--trust-base"]
    floor = {"GATED_ORG_POLICY": str(world.write("floor.toml", "", world.root))}
    assert world.ctl_json(*check, env=floor)["team_cache"] is None
    assert redis("DBSIZE") == 0
    assert world.ctl_json(*check)["team_cache"]["written"] > 0


def test_a_shared_search_for_flows_holds_only_under_the_same_exemptions(world, laptop, redis):
    for machine in (world, laptop):
        machine.use("semgrep")
    world.commit({"shell.py": HELPER})
    world.sh("git push -q")
    world.commit({"route.py": ROUTE})
    hand_over(world, laptop)
    join(world, redis.url, write=True, more='[push]\nignore = ["shell.py"]\n')
    assert verdict_of(world) == []
    join(laptop, redis.url)
    assert [(file, blocks) for file, _, _, blocks in verdict_of(laptop)] == [("shell.py", True)]


def test_failures_and_a_hidden_version_are_not_shared(world, laptop, redis):
    join(world, redis.url, write=True)
    world.commit(FILES)
    hand_over(world, laptop)
    join(laptop, redis.url)
    for machine in (world, laptop):
        machine.add_tool("gitleaks", f'test -e ~/broken && exit 9; exec {find_tool("gitleaks")} "$@"')
    world.write("broken", "", world.root)
    assert world.ctl_json("check")["failures"]
    verdict_of(laptop)
    assert scanned_by(laptop) == {"gitleaks"}

    world.commit({"more.txt": "more\n"})
    hand_over(world, laptop)
    for machine in (world, laptop):
        machine.add_tool("gitleaks", f'PATH={find_tool("gitleaks").parent}:$PATH exec gitleaks "$@"')
        before = machine.ctl_json("stats")["cache"]["scanners"]["gitleaks"]["hits"]
        verdict_of(machine)
        assert machine.ctl_json("stats")["cache"]["scanners"]["gitleaks"]["hits"] == before
    assert "not shared for gitleaks" in diagnoses(laptop)[-1][1]


def test_what_cm_was_paid_for_is_shared(world, laptop, redis):
    limits = "[push]\nmax_retries = 0\n[codemender]\nmax_files = {}\n"
    for machine in (world, laptop):
        shutil.copy(SOURCE / "tests/fakes/cm", machine.tools)
        join(machine, redis.url, machine is world, limits.format(2 if machine is world else 1))
    world.commit({"run.py": "import os\n\nos.system(command)\n", "fine.py": "n = 2\n"})
    hand_over(world, laptop)
    assert "run.py:3" in world.offer().reason
    world.ctl("wait")
    assert '"verify"' in (world.root / "fake-cm.log").read_text()
    assert "run.py:3" in laptop.offer().reason
    assert not (laptop.root / "fake-cm.log").exists()


def test_a_review_is_shared_and_its_flaw_is_followed(world, laptop, redis):
    reviewers = Reviewer(world), Reviewer(laptop)
    for reviewer in reviewers:
        machine = reviewer.world
        command = [shutil.copy(REVIEWER, machine.root)]
        reviewer.configure(table(machine, redis.url, machine is world), command=command)
    ci, own = reviewers
    world.commit({"notes.py": NOTES, "fine.py": "n = 2\n"})
    hand_over(world, laptop)
    ci.answer("verify", "no JSON")
    assert world.ctl_json("check")["failures"]
    unfinished = len(redis.entries())
    ci.behave()
    expected = verdict_of(world)
    assert len(redis.entries()) == unfinished + 2

    assert f"[{expected[0][2]}]" in laptop.offer().reason and own.steps() == []
    laptop.commit({"notes.py": NOTES + "\n\nLIMIT = 3\n"})
    own.find()
    assert "notes.py:5" in laptop.offer().reason
    own.behave()
    laptop.commit({"notes.py": GUARDED})
    assert not laptop.offer().refused

    own.calls()
    world.commit({"third.py": "n = 3\n"})
    verdict_of(world)
    hand_over(world, laptop)
    own.configure(table(laptop, redis.url), command=[str(laptop.root / REVIEWER.name)], model="another")
    verdict_of(laptop)
    assert "find" in own.steps()


def test_a_check_waits_for_a_server_that_is_too_far_for_a_push(world):
    with Impostor(slow(0.2)) as server:
        join(world, server.url)
        world.commit(FILES)
        assert verdict_of(world)
        assert state_of(world)["misses"] > 0
