"""The gate decides, the guards are asked, and only then is a push recorded."""

import json

import pytest
from agents import MASK, SHELL, Agent
from harness import eventually, token

LEAK = f'KEY = "{token()}"\n'
NO_PUSH = '[[steer]]\nprogram = "git"\nargs = "push"\nhint = "Not today."\n'


def events(world):
    return [record["event"] for record in world.audit()]


def slow_check(moment):
    return f'[[check]]\non = "{moment}"\nrun = ["sleep", "100"]\ntimeout = 100\n'


def at_deadline(world, payload):
    world.ctl("status")
    done = world.hook(payload, "--host", "claude", "--deadline", 5)
    return json.loads(done.stdout or "{}")


@pytest.mark.parametrize(
    "guard", [NO_PUSH, '[[check]]\non = "before_tool"\nrun = "echo Not today. >&2; exit 2"\n']
)
def test_a_push_that_a_guard_denies_leaves_no_fix_lesson_or_pass(world, guard):
    world.commit({"CONTEXT.md": "# Context\n"})
    world.commit({"key.py": LEAK})
    assert world.offer().refused
    world.write("key.py", "KEY = None\n")
    head = world.sh("git commit -qa --amend --no-edit; git rev-parse HEAD")

    world.configure(guard)
    assert "Not today." in world.offer().reason
    assert events(world) == ["DENIED_TO_AGENT"] and world.sh("git rev-parse HEAD") == head
    assert [finding["attempts"] for finding in world.ctl_json("findings")["findings"]] == [1]

    world.configure("")
    assert not world.offer().refused
    assert events(world) == ["DENIED_TO_AGENT", "FIXED", "PASS"] and world.sh("git rev-parse HEAD~") == head


def test_a_push_that_a_guard_denies_is_not_tagged(world):
    world.configure('[push]\nscanner = "semgrep"\nallow_on_error = true\n' + NO_PUSH)
    world.commit({"new.py": "n = 2\n"})
    assert "Not today." in world.offer().reason
    assert world.sh("git tag") == "" and events(world) == []


def test_a_push_behind_a_slow_check_goes_and_is_recorded_before_the_reply(world):
    world.configure(slow_check("before_tool"))
    world.commit({"new.py": "n = 2\n"})
    assert "hookSpecificOutput" not in at_deadline(world, world.payload("git push"))
    assert events(world) == ["PASS"]


def test_a_slow_check_does_not_lose_the_mask(world):
    world.configure(slow_check("after_tool"))
    agent = Agent(world)
    reply = json.dumps(at_deadline(world, agent.tool_payload("after", *agent.call(SHELL, "env"), LEAK)))
    assert MASK in reply and token() not in reply


@pytest.mark.parametrize("command", ["git status", "git push"])
def test_a_slow_check_does_not_lose_a_question(world, command):
    world.configure(
        '[[steer]]\nprogram = "git"\naction = "ask"\nhint = "Sure?"\n' + slow_check("before_tool")
    )
    world.commit({"new.py": "n = 2\n"})
    reply = at_deadline(world, world.payload(command))["hookSpecificOutput"]
    assert (reply["permissionDecision"], reply["permissionDecisionReason"]) == ("ask", "Sure?")


def test_a_slow_check_does_not_lose_an_earlier_checks_objection(world):
    world.configure(
        '[[check]]\non = "before_tool"\nrun = "echo No. >&2; exit 2"\n' + slow_check("before_tool")
    )
    assert at_deadline(world, world.payload("ls"))["hookSpecificOutput"]["permissionDecision"] == "deny"


def test_a_slow_check_does_not_lose_a_correction(world):
    world.configure('[[final_message]]\npattern = "DONE"\n' + slow_check("stop"))
    reply = at_deadline(world, Agent(world).payload("stop", last_assistant_message="I give up."))
    assert reply["decision"] == "block" and "DONE" in reply["reason"]


def test_a_fault_in_the_gate_is_recorded(world):
    done = world.hook("not a list of refs\n", "--host", "git", "origin", world.origin)
    assert done.returncode == 1 and "bad_input" in done.stderr
    assert [(record["event"], record["reason"]) for record in world.audit()] == [("ERROR", "bad_input")]


def test_the_refusal_of_a_push_that_cannot_be_tagged_is_recorded(world):
    world.configure('[push]\nscanner = "semgrep"\nallow_on_error = true\n')
    world.write("new.py", "n = 2\n")
    verdict = world.offer("cd work && git add -A && git commit -m x && git push", cwd=world.root)
    assert "must tag a commit that exists" in verdict.reason
    assert events(world) == ["REFUSED"]


def test_a_tag_that_cannot_be_made_is_named_in_the_reply_and_the_record(world):
    world.configure('[push]\nscanner = "semgrep"\nallow_on_error = true\n')
    world.commit({"new.py": "n = 2\n"})
    world.sh("rmdir .git/refs/tags; touch .git/refs/tags")
    verdict = world.offer()
    assert not verdict.refused and "could not be tagged" in verdict.reply["systemMessage"]
    (error,) = world.audit()
    assert error["event"] == "ERROR" and "tag" not in error and "refs/tags" in error["tag_error"]


def test_an_objection_that_comes_after_the_record_still_stops_the_push(world):
    log = world.work / ".security-gate/findings-log.ndjson"
    script = f"until [ -s {log} ]; do sleep 0.01; done; echo No. >&2; exit 2"
    world.configure(f'[[check]]\non = "before_tool"\nrun = "{script}"\n')
    world.commit({"new.py": "n = 2\n"})

    def objects():
        log.unlink(missing_ok=True)
        return "No." in json.dumps(at_deadline(world, world.payload("git push")))

    # A busy machine may let the deadline come first.
    eventually(objects, "the objection")
