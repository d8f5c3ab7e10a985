"""Settings, the repository's policy and trust, through the real programs."""

import pytest
from harness import FLAW, SOURCE, eventually, token

LEAK = f'key = "{token()}"\n'
RULE = """\
rules:
  - id: no-launch
    languages: [python]
    severity: ERROR
    message: Do not launch.
    pattern: launch(...)
    metadata: {confidence: %s}
"""


def publish(world, files):
    world.commit(files)
    world.sh("git push -q")


def setting(world, key, **options):
    entry = next(entry for entry in world.ctl_json("config", **options)["values"] if entry["key"] == key)
    return entry["value"], entry["source"]


def trust(world):
    done = world.as_person("trust")
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_config_shows_each_value_with_its_source(world):
    world.configure("[push]\nmax_retries = 5\nscope = 'changed'\nblock_severity = 'low'\n")
    publish(world, {".gated.toml": "\ufeff[push]\r\n\r\nmax_retries = 6\r\nblock_severity = 'high'\r\n"})
    env = {"SECURITY_GATE_BLOCK_SEVERITY": "critical"}
    assert setting(world, "push.evolve_context") == (True, "default")
    assert setting(world, "push.scope") == ("changed", f"{world.gated_home}/config.toml:3")
    assert setting(world, "push.max_retries") == (6, "origin/main:.gated.toml:3")
    assert setting(world, "push.block_severity", env=env) == ("CRITICAL", "SECURITY_GATE_BLOCK_SEVERITY")
    assert setting(world, "push.max_retries", cwd=world.root)[0] == 5
    rows = [line.split() for line in world.ctl("config").stdout.splitlines()]
    assert ["push.block_severity", '"HIGH"', "origin/main:.gated.toml:4"] in rows


def test_the_example_holds_the_defaults(world):
    defaults = {entry["key"]: entry["value"] for entry in world.ctl_json("config")["values"]}
    world.configure((SOURCE / "config/config.example.toml").read_text())
    config = world.ctl_json("config")
    assert config["error"] is None
    assert {entry["key"]: entry["value"] for entry in config["values"]} == defaults


@pytest.mark.parametrize(
    ("name", "value", "choices"),
    [
        ("SECURITY_GATE_BLOCK_SEVERITY", "MED", "CRITICAL, HIGH, MEDIUM, LOW"),
        ("SECURITY_GATE_MAX_RETRIES", "three", "a whole number"),
        ("SECURITY_GATE_SCANNER", "snyk", "auto, semgrep, codemender"),
    ],
)
def test_a_bad_variable_stops_pushes_and_nothing_else(world, name, value, choices):
    world.commit({"app.py": "n = 2\n"})
    verdict = world.offer(env={name: value, "SECURITY_GATE_ALLOW_ON_ERROR": "true"})
    assert verdict.refused
    assert name in verdict.reason and value in verdict.reason and choices in verdict.reason
    assert not world.offer("ls", env={name: value}).refused
    assert not world.offer().refused


def test_a_typo_gets_its_file_line_and_choices(world):
    world.write(".gated.toml", "[push]\nscpoe = 'new'\n")
    for done in (world.ctl("config"), world.as_person("trust")):
        assert done.returncode == 1
        assert ".gated.toml:2: unknown key `push.scpoe`" in done.stderr and "scanner, scope" in done.stderr
    assert world.ctl_json("config")["repository"]["origin"] == "none"

    publish(world, {})
    world.commit({"app.py": "n = 2\n"})
    reason = world.offer().reason
    assert "origin/main:.gated.toml:2" in reason and "gatectl trust" in reason
    world.commit({".gated.toml": "[push]\nscope = 'new'\n"})
    trust(world)
    assert not world.offer().refused


@pytest.mark.parametrize(
    "files",
    [
        {".gated.toml": "[push]\nignore = ['keys.py']\n"},
        {".gitleaksignore": "keys.py:github-pat:1\n"},
    ],
    ids=lambda files: next(iter(files)),
)
def test_a_push_cannot_weaken_its_own_policy(world, files):
    world.commit(files)
    verdict = world.offer()
    assert verdict.refused and next(iter(files)) in verdict.reason and "gatectl trust" in verdict.reason

    world.commit({"keys.py": LEAK})
    assert world.offer().refused
    assert world.offer("gatectl trust").refused
    assert "needs a terminal" in world.ctl("trust").stderr
    assert world.offer().refused

    assert next(iter(files.values())).splitlines()[-1] in trust(world)
    assert not world.offer().refused


def test_removing_the_policy_in_the_pushing_line_needs_trust(world):
    publish(world, {".gated.toml": "[push]\nblock_severity = 'low'\n"})
    world.sh("rm .gated.toml")
    verdict = world.offer("git add -A && git commit -m tidy && git push")
    assert verdict.refused and ".gated.toml" in verdict.reason
    assert ".gated.toml (removed)" in trust(world)
    assert not world.offer("git add -A && git commit -m tidy && git push").refused


def test_a_branch_is_judged_by_the_default_branch_s_policy(world):
    world.sh("git branch old")
    publish(world, {".gated.toml": "[push]\nignore = ['fixtures/**']\n"})
    world.sh("git checkout -q old")
    world.commit({"fixtures/keys.py": LEAK})
    assert not world.offer("git push origin old").refused
    world.sh("git merge -q --no-edit main")
    assert not world.offer("git push origin old").refused
    world.commit({"src/fixtures.py": f'key = "{token("other")}"\n'})
    assert "src/fixtures.py:1" in world.offer("git push origin old").reason


def test_a_policy_from_another_branch_needs_trust_to_reach_the_default(world):
    world.sh("git checkout -qb topic")
    world.commit({".gated.toml": "[push]\nallow_on_error = true\n"})
    world.sh("git push -qu origin topic")
    assert "gatectl trust" in world.offer("git push origin topic:main").reason
    world.commit({"app.py": "n = 2\n"})
    assert not world.offer().refused
    trust(world)
    assert not world.offer("git push origin topic:main").refused


def test_a_clone_runs_nothing_until_it_is_trusted(world):
    marker = world.root / "ran"
    policy = f"[push]\nnotify_command = 'cat >>{marker}'\n"
    policy += f"[[check]]\non = 'before_tool'\nrun = 'touch {marker}.check'\n"
    publish(world, {".gated.toml": policy})
    world.commit({"keys.py": LEAK})
    assert not world.offer("ls").refused
    assert world.offer().refused
    assert len(world.ctl_json("config")["withheld"]) == 2
    assert world.ctl("stop").returncode == 0
    assert not list(world.root.glob("ran*"))

    trust(world)
    assert not world.offer("ls").refused
    assert (world.root / "ran.check").exists()
    assert world.offer().refused
    eventually(lambda: marker.exists() and "DENIED_TO_AGENT" in marker.read_text(), "the notification")


@pytest.mark.parametrize(
    "link", [".security-gate", ".security-gate/findings-log.ndjson", ".security-gate/.gitignore"]
)
def test_a_clone_s_links_lead_no_write_outside(world, link):
    outside = world.root / "outside"
    outside.mkdir()
    (world.work / link).parent.mkdir(exist_ok=True)
    (world.work / link).symlink_to(outside / link.removeprefix(".security-gate").lstrip("/"))
    publish(world, {})
    world.commit({"keys.py": LEAK})
    assert world.offer().refused
    assert world.ctl_json("log")["records"]
    assert not list(outside.iterdir())


def test_a_secret_in_the_settings_is_neither_shown_nor_stored(world):
    world.write(".gated.toml", f"[push]\nnotify_command = 'true {token()}'\n")
    shown = trust(world) + world.ctl("config").stdout + world.ctl("config", "--json").stdout
    assert "notify_command" in shown and token() not in shown
    files = [file for file in world.gated_home.rglob("*") if file.is_file()]
    assert files and not [file for file in files if token().encode() in file.read_bytes()]


def test_a_secret_s_suppression_counts_once_it_is_published(world):
    marked = LEAK.rstrip() + "  # gitleaks:allow\n"
    world.commit({"keys.py": marked})
    assert "keys.py:1" in world.offer().reason
    world.sh("git push -q")
    world.commit({"keys.py": "import os\n" + marked})
    assert not world.offer().refused


def test_semgrep_s_suppressions_count_once_they_are_published(world):
    world.use("semgrep")
    world.configure("[push]\nscope = 'changed'\n")
    marked = FLAW.rstrip() + "  # nosemgrep\n"
    world.commit({"-marked.py": marked, "vendor/lib.py": FLAW})
    reason = world.offer().reason
    assert "-marked.py:6" in reason and "vendor/lib.py:6" in reason

    publish(world, {".semgrepignore": "vendor/\n"})
    world.commit({"-marked.py": "# moved\n" + marked, "vendor/lib.py": "# moved\n" + FLAW})
    assert not world.offer().refused
    world.commit({"vendor/keys.py": LEAK})
    assert "vendor/keys.py:1" in world.offer().reason


def test_rule_files_come_from_the_policy_and_low_confidence_is_advisory(world):
    world.use("semgrep")
    publish(world, {".gated.toml": "[semgrep]\nrules = ['rules']\n", "rules/own.yaml": RULE % "HIGH"})
    world.commit({"app.py": "launch()\n"})
    world.write("rules/own.yaml", RULE % "LOW")
    assert "Do not launch." in world.offer().reason

    trust(world)
    assert not world.offer().refused
    assert [finding["status"] for finding in world.ctl_json("findings", "--all")["findings"]] == ["advisory"]
    world.configure("[push]\nblock_low_confidence = true\n")
    assert "Do not launch." in world.offer().reason
