"""A review that fails or costs too much is never a pass, costs no attempt, and loses nothing."""

import json

import pytest
from harness import token
from reviews import FINDING, GUARDED, NOTES, Reviewer, settings


@pytest.fixture
def reviewer(world):
    world.commit({"notes.py": NOTES})
    return Reviewer(world)


def printing(value):
    return f"print({value if isinstance(value, str) else json.dumps(value)!r})"


@pytest.mark.parametrize(
    "step, code, reason",
    [
        ("find", printing("Looks good to me!"), "review_bad_output"),
        ("find", printing('{"findings": [{"path": "notes.py", '), "review_bad_output"),
        ("find", printing({"verdict": "refuted"}), "review_bad_output"),
        ("find", printing({"findings": [FINDING | {"severity": "BAD"}]}), "review_bad_output"),
        ("find", "pass", "review_bad_output"),
        ("find", "print(json.dumps({'findings': [], 'x': 'y' * 500_000}))", "review_bad_output"),
        ("find", "while True: print('y' * 1000)", "review_bad_output"),
        ("find", "import time; time.sleep(600)", "review_timeout"),
        ("find", "print('{\"findings\": []}'); sys.exit(3)", "review_failed"),
        ("find", "os.kill(os.getpid(), 9)", "review_failed"),
        ("find", "sys.exit('Your session has expired. Please log in.')", "review_setup"),
        ("verify", printing({"verdict": "approved"}), "review_bad_output"),
        ("verify", printing("refuted"), "review_bad_output"),
        ("verify", "sys.exit(1)", "review_failed"),
    ],
)
def test_a_failure_is_inconclusive_and_what_went_before_is_kept(world, reviewer, step, code, reason):
    reviewer.configure(timeout=1 if reason == "review_timeout" else 600)
    reviewer.run(step, code)
    verdict = world.offer()
    assert verdict.refused and f"- {reason}: " in verdict.reason and "No attempt" in verdict.reason
    assert [event["reason"] for event in world.audit() if event["event"] == "ERROR"] == [reason]
    assert not {"PASS", "DENIED_TO_AGENT"} & {event["event"] for event in world.audit()}
    reviewer.calls()
    reviewer.behave()
    reviewer.configure()
    assert "Attempt 1/3" in world.offer().reason
    assert reviewer.steps() == ["find", "verify"][step == "verify" :]


def test_a_fix_that_could_not_be_verified_costs_no_attempt_and_closes_nothing(world, reviewer):
    assert world.offer().refused
    world.commit({"notes.py": GUARDED})
    reviewer.run("verify", "sys.exit(1)")
    assert "inconclusive" in world.offer().reason
    (found,) = world.ctl_json("findings")["findings"]
    assert (found["status"], found["attempts"]) == ("open", 1)


def test_a_review_that_fails_half_way_goes_on_from_there(world, reviewer):
    world.commit({"long.py": "".join(f"value_{number} = compute({number})\n" for number in range(4000))})
    reviewer.run("find", "sys.exit(1) if 'value_3999 ' in prompt else print('{\"findings\": []}')")
    assert "review_failed" in world.offer().reason
    assert len(reviewer.calls()) > 2
    reviewer.behave()
    assert "notes.py:5" in world.offer().reason
    assert not any("value_2000 " in call["prompt"] for call in reviewer.calls())


@pytest.mark.parametrize(
    "values, reason",
    [
        ({"agent": "auto"}, "review_missing"),
        ({"agent": "codex"}, "review_missing"),
        ({"agent": "command", "command": ["no-such-reviewer"]}, "review_missing"),
        ({"agent": "command"}, "review_setup"),
        ({"agent": "http"}, "review_setup"),
        ({"agent": "http", "url": "http://127.0.0.1:1", "key_variable": "UNSET"}, "review_setup"),
        ({"agent": "clyde"}, "settings_invalid"),
    ],
)
def test_a_reviewer_that_is_not_there_is_named_by_a_push_and_by_doctor(world, reviewer, values, reason):
    # The machine's own clients must not be found.
    for name in ("git", "sh"):
        (world.tools / name).symlink_to(f"/usr/bin/{name}")
    world.env["PATH"] = world.env["PATH"].removesuffix(":/usr/bin:/bin")
    world.configure(settings(**values))
    assert f"- {reason}: " in world.offer().reason
    failed = [check for check in world.ctl_json("doctor")["checks"] if check["state"] == "failed"]
    assert any(reason in check["detail"] or "review.agent" in check["detail"] for check in failed)


def test_doctor_and_init_do_not_start_the_reviewer(world, reviewer):
    assert world.ctl("init").stdout.count("gatectl check --review") == 1
    (check,) = [check for check in world.ctl_json("doctor")["checks"] if check["check"] == "review"]
    assert check["state"] == "ok" and reviewer.steps() == []


def test_a_review_that_is_not_required_is_a_note_when_it_fails(world, reviewer):
    reviewer.configure(required=False)
    reviewer.run("find", "sys.exit(1)")
    verdict = world.offer()
    assert not verdict.refused and "the model review did not finish" in json.dumps(verdict.reply)
    assert "review_failed" in json.dumps(verdict.reply) and "PASS" not in json.dumps(world.audit())
    reviewer.behave()
    assert "Attempt 1/3" in world.offer().reason


def test_a_reviewer_that_keeps_failing_rests_until_its_time_is_up_or_a_person_asks(world, reviewer):
    reviewer.run("find", "sys.exit('broken')")
    reasons = [world.offer().reason for _ in range(5)]
    assert len(reviewer.steps()) == 3
    assert all("review_failed" in reason for reason in reasons) and "rests until" in reasons[-1]
    world.sql("UPDATE review_failures SET failed = failed - 121")
    assert "rests until" not in world.offer().reason and "rests until" in world.offer().reason
    reviewer.behave()
    assert world.ctl("check", "--review").returncode == 1
    world.commit({"notes.py": GUARDED})
    assert not world.offer().refused


def test_past_the_ceiling_of_one_review_nothing_more_is_spent_until_it_is_raised(world, reviewer):
    reviewer.configure(max_cost_tokens=20)
    for _ in range(2):
        reason = world.offer().reason
        assert "review_over_budget" in reason and "review.max_cost_tokens is 20" in reason
    assert reviewer.steps() == ["find"]
    reviewer.configure()
    assert "Attempt 1/3" in world.offer().reason and reviewer.steps() == ["verify"]


def test_the_last_call_can_pass_the_ceiling_too(world, reviewer):
    reviewer.answer("find", {"findings": [], "usage": {"input_tokens": 10, "output_tokens": 60_001}})
    assert all("review_over_budget" in world.offer().reason for _ in range(2))
    assert reviewer.steps() == ["find"]


def test_a_large_prompt_counts_toward_the_day_and_not_toward_the_review(world, reviewer):
    reviewer.configure(max_cost_tokens=100, max_daily_tokens=201_000)
    reviewer.answer("find", {"findings": [], "usage": {"input_tokens": 200_000, "output_tokens": 7}})
    assert not world.offer().refused
    spent = world.ctl_json("stats")["model_review"]
    assert (spent["input_tokens"], spent["cost_tokens"], spent["daily_tokens_today"]) == (200_000, 7, 200_007)
    assert spent["estimated_calls"] == 0 and not world.offer().refused

    world.commit({"more.py": "x = 1\n"})
    assert "max_daily_tokens" in world.offer().reason and reviewer.steps() == ["find"]
    world.sql("UPDATE review_usage SET day = day - 1")
    assert not world.offer().refused


def test_usage_that_is_not_reported_is_estimated_and_said_to_be(world, reviewer):
    assert "estimated from bytes" in world.ctl("check").stdout
    size = sum(len(call["prompt"].encode()) for call in reviewer.calls())
    spent = world.ctl_json("stats")["model_review"]["reviewers"]["command"]
    assert spent["calls"] == spent["estimated_calls"] == 2 and abs(spent["input_tokens"] - size / 4) < 2
    assert "2 call(s) are estimated from bytes" in world.ctl("stats").stdout


def test_a_slow_review_is_pending_and_then_known(world, reviewer):
    waits = "import time\nwhile not (home / 'go').exists(): time.sleep(0.02)\n"
    reviewer.run("verify", waits + printing({"verdict": "confirmed"}))
    assert "pending" in world.offer(deadline=2).reason
    (world.root / "go").touch()
    assert world.ctl("wait").returncode == 0
    assert "Attempt 1/3" in world.offer().reason and reviewer.steps() == ["find", "verify"]


def test_no_key_and_no_control_character_of_the_reviewers_is_kept_or_shown(world, reviewer):
    key = "an-odd-sort-of-key"
    env = {"MODEL_API_KEY": key}
    reviewer.run("find", f"sys.exit('refused {key} and {token()}')")
    told = [world.offer(env=env).reason]
    text = f"a\x1b[2J\n- [0000000000] {key} {token()}"
    reviewer.find({"title": text, "trigger": text, "fix": text})
    told += [world.offer(env=env).reason, world.ctl("check", env=env).stdout]
    assert "review_failed" in told[0] and "Attempt 1/3" in told[1]
    assert not any("\x1b" in text or "\n- [0000000000]" in text for text in told)
    world.ctl("stop")
    kept = [file.read_bytes() for file in world.gated_home.iterdir() if file.is_file()]
    for secret in (key, token()):
        assert secret not in json.dumps([told, world.audit()])
        assert not any(secret.encode() in content for content in kept)


def test_a_failure_among_many_like_edits_loses_none_of_them(world, reviewer):
    function = "def handler():\n" + "    step()\n" * 12
    world.commit({"like.py": function * 400})
    reviewer.run("find", "sys.exit(1) if ' 5200 |' in prompt else print('{\"findings\": []}')")
    assert "review_failed" in world.offer().reason
    reviewer.calls()
    reviewer.behave()
    assert "notes.py:5" in world.offer().reason
    assert any("+ 5200 |" in call["prompt"] for call in reviewer.calls())


def test_an_open_finding_is_named_if_the_push_goes_without_a_verdict(world, reviewer):
    reviewer.configure(required=False)
    assert world.offer().refused
    world.commit({"notes.py": NOTES + "x = 1\n"})
    reviewer.run("verify", "sys.exit(1)")
    verdict = world.offer()
    assert not verdict.refused and FINDING["title"] in json.dumps(verdict.reply)
    assert "FIXED" not in json.dumps(world.audit())


def test_the_branches_of_one_push_share_its_ceiling(world, reviewer):
    reviewer.configure(max_cost_tokens=100)
    reviewer.answer("find", {"findings": [], "usage": {"input_tokens": 1, "output_tokens": 80}})
    for name in ("one", "two", "three"):
        world.sh(f"git checkout -qb {name} origin/main")
        world.commit({f"{name}.py": f"{name} = 1\n"})
    assert "review_over_budget" in world.offer("git push origin one two three").reason
    assert len(reviewer.steps()) == 2
