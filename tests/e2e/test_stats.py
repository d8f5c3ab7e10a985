import json

import jsonschema
from agents import EXAMPLES, Agent
from harness import SOURCE, token


def validated(name, value):
    jsonschema.validate(value, json.loads((SOURCE / f"schema/{name}.schema.json").read_text()))
    return value


def test_stats_of_a_new_database_are_empty(world):
    stats = validated("stats", world.ctl_json("stats"))
    assert (stats["pushes"], stats["hooks"]["calls"], stats["cache"]["hit_rate"]) == ([], 0, None)
    assert world.ctl("stats").stdout.count("none") == 5
    assert world.ctl("stats", "--days", "0").returncode == 2


def test_stats_follow_a_flaw_from_refusal_to_fix(world):
    world.commit({"bad.py": f'KEY = "{token()}"\n'})
    assert world.offer().refused and world.offer().refused
    world.write("bad.py", "KEY = None\n")
    world.sh("git commit -qa --amend -m fixed")
    assert not world.offer().refused

    stats = validated("stats", world.ctl_json("stats"))
    assert sum(day["outcomes"].get("denied", 0) for day in stats["pushes"]) == 2
    assert stats["pushes"][-1]["outcomes"]["pass"] == 1
    assert stats["rules"][0]["findings"] == 1
    assert stats["fixes"]["by_attempts"] == [{"attempts": 2, "findings": 1}]
    assert 0 < stats["cache"]["hit_rate"] < 1
    text = world.ctl("stats").stdout
    assert "█" in text and "denied" in text and stats["rules"][0]["rule"] in text

    [lesson] = validated("memory", world.ctl_json("memory", "list"))["notes"]
    assert lesson["kind"] == "lesson" and "bad.py" in Agent(world).start().text


def test_hook_calls_are_counted_across_a_restart_without_their_content(world):
    world.configure((EXAMPLES / "steering.toml").read_text())
    agent = Agent(world, "gemini")
    agent.offer("ls private-folder")
    world.ctl("stop")
    agent.offer("cat private-folder/a.go")
    agent.prompt("a private-folder question")

    groups = {(group["event"], group["tool"]): group for group in world.ctl_json("stats")["hooks"]["groups"]}
    shell = groups["before_tool", "shell"]
    assert (shell["host"], shell["outcomes"]) == ("gemini", {"deny": 1, "silent": 1})
    assert 0 < shell["p50_us"] <= shell["p99_us"] and groups["prompt", ""]["calls"] == 1
    assert not any(
        b"private-folder" in file.read_bytes() for file in world.gated_home.rglob("*") if file.is_file()
    )


def test_telemetry_can_be_switched_off(world):
    world.configure("[telemetry]\nenabled = false\n")
    Agent(world).offer("ls")
    assert world.ctl_json("stats")["hooks"]["calls"] == 0
