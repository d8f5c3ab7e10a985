"""The organisation's floor, and approval for each entry, through the real programs."""

import json
import re

import pytest
from harness import FIXED, FLAW, SOURCE, eventually, token
from test_policy import publish, trust
from test_schemas import validate

LEAK = f'key = "{token()}"\n'
LAX = "[push]\nignore = ['*.py']\nallow_on_error = true\n"

# Why each variable cannot lower the floor; docs/floor.md tells users.
VARIABLES = {
    "GATED_ORG_POLICY": "adds a floor",
    "GATED_WITHOUT_CM": "needs leave",
    "GATED_HOME": "moves only the user's layer",
    "GATED_GIT_HOOK": "pairs two calls for one push",
    "GATED_CHECK": "stops a check from starting checks, and no scan",
    "GATED_REVIEW_STEP": "is only written",
}


def set_floor(world, toml):
    file = world.write("floor.toml", toml, world.root)
    world.env["GATED_ORG_POLICY"] = str(file)
    return file


def test_each_variable_has_been_thought_about():
    files = [file for part in ("daemon", "common", "shim") for file in (SOURCE / part).rglob("*.[ch]pp")]
    read = {name for file in files for name in re.findall(r'"(GATED_[A-Z_]+)[="]', file.read_text())}
    assert read == set(VARIABLES)


def test_the_floor_holds_and_config_says_what_was_overruled(world):
    publish(world, {".gated.toml": LAX, ".gitleaksignore": "keys.py:github-pat:1\n"})
    trust(world)
    world.commit({"keys.py": LEAK})
    assert not world.offer().refused

    file = set_floor(world, "\ufeff[push]\r\nblock_severity = 'medium'\r\n")
    env = {"SECURITY_GATE_BLOCK_SEVERITY": "critical"}
    assert "keys.py" in world.offer(env=env).reason
    assert world.ctl("check", "--base", "origin/main", "--trust-base", env=env).returncode == 1
    config = validate(world.ctl_json("config", env=env), "config")
    assert [(one["key"], one["value"], one["source"], one["floor"]) for one in config["overruled"]] == [
        ("push.allow_on_error", True, ".gated.toml:3", str(file)),
        ("push.ignore", ["*.py"], ".gated.toml:2", str(file)),
        (".gitleaksignore", "", ".gitleaksignore", str(file)),
        ("push.block_severity", "CRITICAL", "SECURITY_GATE_BLOCK_SEVERITY", f"{file}:2"),
    ]
    assert (
        f'BLOCK_SEVERITY: push.block_severity = "CRITICAL"\n    by {file}:2'
        in world.ctl("config", env=env).stdout
    )
    assert "Overruled" in trust(world)
    assert validate(world.ctl_json("status"), "status")["floors"] == [str(file)]
    for command in ("status", "doctor"):
        assert re.search(f"floor +{re.escape(str(file))}", world.ctl(command).stdout)


def test_an_agent_cannot_touch_the_variable_and_push(world):
    set_floor(world, "")
    world.commit({"app.py": "n = 2\n"})
    assert not world.offer().refused
    for start in (
        "@=/dev/null",
        "@=",
        "export @=/dev/null;",
        "unset @;",
        "env -u @",
        "env --unset=@",
        "export -n @;",
    ):
        assert (
            "GATED_ORG_POLICY" in world.offer(start.replace("@", "GATED_ORG_POLICY") + " git push").reason
        ), start
    assert not world.offer("echo $GATED_ORG_POLICY; git push").refused
    assert not world.offer("unset GATED_ORG_POLICY; ls").refused


@pytest.mark.parametrize(
    ("toml", "words"), [("\n[push", ":2: not valid TOML"), (None, ", which does not exist")]
)
def test_a_broken_floor_stops_pushes_and_nothing_else(world, toml, words):
    file = set_floor(world, toml or "")
    if toml is None:
        file.unlink()
    world.configure(LAX)
    world.commit({"app.py": "n = 2\n"})
    env = {"SECURITY_GATE_ALLOW_ON_ERROR": "true"}
    assert f"{file}{words}" in world.offer(env=env).reason
    assert world.ctl_json("check", env=env)["outcome"] == "inconclusive"
    assert not world.offer("ls").refused
    set_floor(world, "")
    assert not world.offer().refused


def test_the_schema_knows_each_word_of_allow(world):
    set_floor(world, "floor.allow = 'all'")
    words = re.search("must be one of (.*), not", world.offer().reason)[1].split(", ")
    schema = json.loads((SOURCE / "schema/settings.schema.json").read_text())
    one, several = schema["properties"]["floor"]["properties"]["allow"]["oneOf"]
    assert one["enum"] == several["items"]["enum"] == words


def test_a_required_scanner_must_be_there(world):
    set_floor(world, (SOURCE / "config/examples/floor.toml").read_text())
    world.commit({"app.py": "n = 2\n"})
    assert "semgrep_missing" in world.offer(env={"SECURITY_GATE_ALLOW_ON_ERROR": "true"}).reason


def test_a_repository_cannot_drop_or_shadow_a_bundled_rule(world):
    world.use("semgrep")
    set_floor(world, "")
    world.commit({"web.py": FLAW})
    (before,) = world.ctl_json("check")["findings"]
    world.sh("git reset -q --hard origin/main")
    rule = {
        "id": before["rule"],
        "languages": ["python"],
        "severity": "INFO",
        "message": "-",
        "pattern": "no()",
    }
    files = {".gated.toml": "semgrep.rules = 'own.yaml'", "own.yaml": json.dumps({"rules": [rule]})}
    publish(world, files | {".semgrepignore": "*\n"})
    world.commit({"web.py": FLAW})
    assert before["finding_id"] in world.offer().reason


def test_a_broad_rule_s_old_finding_does_not_stand_for_a_bundled_rule_s_new_one(world):
    world.use("semgrep")
    set_floor(world, "")
    rule = {"id": "audit", "languages": ["python"], "severity": "CRITICAL", "message": "m"}
    rule |= {"metadata": {"cwe": "CWE-78"}, "pattern": "subprocess.run"}
    settings = "semgrep.rules = ['bundled', 'own.yaml']\n"
    world.commit({".gated.toml": settings, "own.yaml": json.dumps({"rules": [rule]}), "web.py": FIXED})
    world.sh("git push -q")
    world.commit({"web.py": FLAW})
    found = {one["rule"]: one["standing"] for one in world.ctl_json("check")["findings"]}
    assert found == {"audit": "published", "python-command-injection": "blocking"}


def test_a_person_leaves_cm_out_only_with_leave(world):
    (world.tools / "cm").symlink_to(SOURCE / "tests/fakes/cm")
    world.commit({"app.py": "n = 2\n"})
    env = {"GATED_WITHOUT_CM": "1"}
    for toml, runs in (
        ("", True),
        ("floor.allow = 'scanner_off'", False),
        ("floor = {allow = 'scanner_off', require = 'codemender'}", True),
    ):
        set_floor(world, toml)
        assert ("codemender" in world.ctl_json("check", env=env)["scanners"]) == runs
        set_floor(world, toml + "\ncodemender.max_files = 1")
        world.commit({f"{name}{len(toml)}.py": f"n = {len(toml)}\n" for name in "ab"})
        reason = world.offer().reason
        assert "--no-max-files" in reason and ("GATED_WITHOUT_CM" in reason) != runs
        world.sh("git reset -q --hard HEAD~")


def test_the_system_s_floor_is_read_from_etc(world):
    world.configure(LAX)
    world.commit({"keys.py": LEAK})
    world.write("lax.toml", "floor.allow = 'ignore'\n" + LAX, world.root)
    # The daemon starts and ends inside the namespace, without root's right to read everything.
    inside = """trap 'gatectl stop >/dev/null' EXIT
        check() { gatectl check --json | grep -o '"outcome": *"[a-z]*' | cut -d'"' -f4; }
        check
        mkdir /etc/gated; touch /etc/gated/policy.toml; check
        GATED_ORG_POLICY=~/lax.toml check
        chmod 0 /etc/gated/policy.toml; check
        rm /etc/gated/policy.toml; check
        chmod 0 /etc/gated; check"""
    script = 'mount -t tmpfs none /etc; exec setpriv --bounding-set=-all bash -ec "$0"'
    done = world.run(["unshare", "-rm", "bash", "-ec", script, inside])
    expected = ["pass", "denied", "denied", "inconclusive", "pass", "inconclusive"]
    assert done.stdout.split() == expected, done.stderr


def test_a_changed_entry_is_withheld_alone_and_the_user_is_told(world):
    marker = world.root / "ran"
    policy = f"[[check]]\non = 'before_tool'\nrun = 'touch {marker}.old'\n"
    policy += f"[push]\nnotify_command = 'cat >>{marker}'\n"
    publish(world, {".gated.toml": policy})
    trust(world)
    publish(world, {".gated.toml": policy.replace(".old", ".new") + "max_retries = 5\n"})
    world.commit({"keys.py": LEAK})
    assert not world.offer("ls").refused
    notice = "wait for `gatectl trust`: origin/main:.gated.toml:1: `check` runs a program"
    assert notice in world.offer().reply["systemMessage"]
    assert notice not in json.dumps(world.offer().reply)
    eventually(marker.exists, "the notification")
    assert not list(world.root.glob("ran.*"))
    assert "changed since it was approved" in world.ctl("config").stdout
