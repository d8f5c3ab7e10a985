import pytest
from agents import EXAMPLES, HOSTS, Agent

GOOD = 'Done.\n```verdict\n{"status": "pass", "summary": "ok"}\n```\n'


@pytest.fixture(autouse=True)
def verdict_required(world):
    world.configure((EXAMPLES / "verdict.toml").read_text())


@pytest.mark.parametrize("host", HOSTS)
def test_the_correction_says_what_is_wrong(world, host):
    agent = Agent(world, host)
    reply = agent.stop("Done.")
    assert reply.refused and "```verdict" in reply.text and "status is pass or fail" in reply.text
    assert "lacks the key(s) summary" in agent.stop('```verdict\n{"status": "pass"}\n```', again=True).text
    assert agent.stop(GOOD, again=True).silent


@pytest.mark.parametrize("flag", [True, False])
def test_the_loop_ends_after_three_whatever_the_hosts_flag_says(world, flag):
    agent = Agent(world)
    replies = [agent.stop("Done.", again=flag) for _ in range(10)]

    assert [reply.refused for reply in replies] == [True] * 3 + [False] * 7
    assert "3 times" in replies[3].json["systemMessage"]
    assert all(reply.silent for reply in replies[4:])
    agent.prompt("Next task.")
    assert agent.stop("Done.").refused


@pytest.mark.parametrize("host", ["gemini", "cursor"])
def test_a_correction_that_comes_back_as_a_prompt_starts_no_new_turn(world, host):
    agent = Agent(world, host)
    for _ in range(3):
        reply = agent.stop("Done.", again=True)
        assert reply.refused
        agent.prompt(reply.json.get("reason") or reply.json["followup_message"])
    assert not agent.stop("Done.", again=True).refused


def test_each_subagent_has_its_own_count(world):
    agent = Agent(world)

    def stop(name):
        return agent.send(agent.payload(sample="SubagentStop", agent_id=name)).refused

    assert [stop("first") for _ in range(4)] == [True, True, True, False]
    assert stop("second") and agent.stop("Done.").refused


def test_a_message_that_the_host_does_not_give_is_not_corrected(world):
    agent = Agent(world, "antigravity")
    assert agent.send(agent.payload("stop")).silent
