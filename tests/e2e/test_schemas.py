"""The JSON Schemas hold for what the programs really read and print."""

import json
import re
import tomllib

import jsonschema
import pytest
from harness import FIXED, FLAW, SOURCE, token

SCHEMAS = {
    file.name.removesuffix(".schema.json"): json.loads(file.read_text())
    for file in (SOURCE / "schema").glob("*.schema.json")
}
SETTINGS = SCHEMAS["settings"]


def validate(value, name):
    jsonschema.validate(value, SCHEMAS[name])
    return value


def person(world, *args):
    done = world.as_person(*args)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("name", sorted(SCHEMAS))
def test_each_schema_is_well_formed_and_rejects_something(name):
    jsonschema.Draft202012Validator.check_schema(SCHEMAS[name])
    assert not jsonschema.Draft202012Validator(SCHEMAS[name]).is_valid({"unheard_of": 1})


def test_the_example_settings_are_valid():
    examples = list((SOURCE / "config").rglob("*.toml"))
    assert examples
    for example in examples:
        validate(tomllib.loads(example.read_text()), "settings")


def test_the_settings_schema_has_the_keys_that_gated_has(world):
    tables = {"": SETTINGS} | {
        name: SETTINGS["$defs"].get(name, table) for name, table in SETTINGS["properties"].items()
    }
    for name, table in tables.items():
        world.configure(f"[{name}]\nunheard_of = 1" if name else "unheard_of = 1")
        choices = re.search("the choices are (.*)", world.ctl_json("config")["error"])[1]
        assert set(choices.split(", ")) == set(table["properties"]), name


def test_the_settings_schema_has_the_defaults_that_gated_has(world):
    documented = {
        f"{name}.{key}": about["default"]
        for name, table in SETTINGS["properties"].items()
        for key, about in table.get("properties", {}).items()
        if "default" in about
    }
    assert documented == {entry["key"]: entry["value"] for entry in world.ctl_json("config")["values"]}


def test_reading_commands_print_what_their_schemas_say(world):
    world.commit(
        {".gated.toml": "[[steer]]\nprogram = 'cat'\nhint = 'No.'\n[push]\nnotify_command = 'true'\n"}
    )
    world.sh("git push -q")
    world.commit({"keys.py": f'key = "{token()}"\n'})
    assert world.offer().refused
    for words in (["status"], ["config"], ["wait"], ["gc"], ["rules", "list"]):
        for folder in (world.work, world.root):
            validate(world.ctl_json(*words, cwd=folder), words[0])
    assert validate(world.ctl_json("check"), "check")["findings"]
    assert validate(world.ctl_json("check", "--base", "gone"), "check")["failures"]
    for command in ("git push", "git pull && git push"):
        assert validate(world.ctl_json("explain", command), "explain")["pushes"]

    (finding,) = validate(world.ctl_json("findings"), "findings")["findings"]
    validate(world.ctl_json("show", finding["finding_id"]), "findings")
    person(world, "waive", finding["finding_id"], "--reason", "sample", "--expires", "1d")
    person(world, "waive", "app.py", "--reason", "sample")
    for words in (["findings", "--all"], ["show", finding["finding_id"]], ["log"]):
        validate(world.ctl_json(*words), "findings")


def test_audit_records_are_what_their_schema_says(world):
    world.use("semgrep")
    world.configure("[push]\nmax_retries = 1\n")
    world.commit({"ping.py": FLAW, ".semgrepignore": "vendor/\n"})
    assert world.offer().refused and world.offer().refused
    person(world, "trust")
    person(world, "reset")
    assert world.offer().refused
    world.commit({"ping.py": FIXED})
    assert not world.offer().refused
    assert world.offer("git pull && git push").refused
    assert world.offer(env={"SECURITY_GATE_SCANNER": "cm"}).refused
    world.commit({"keys.py": f'key = "{token()}"\n'})
    assert world.offer().refused
    person(world, "waive", world.ctl_json("findings")["findings"][0]["finding_id"], "--reason", "sample")
    assert not world.offer().refused

    events = {validate(record, "audit")["event"] for record in world.audit()}
    assert events == set(SCHEMAS["audit"]["properties"]["event"]["enum"]) - {"PENDING"}
