import pytest
from agents import EDIT, EXAMPLES, HOSTS, READ, WRITE, Agent


@pytest.mark.parametrize("host", HOSTS)
def test_the_shipped_example_steers_every_host(world, host):
    world.configure((EXAMPLES / "steering.toml").read_text())
    agent = Agent(world, host)

    reply = agent.offer("cd x && cat a.go")
    assert reply.refused and "use smart_read" in reply.text
    assert agent.offer("echo concatenate.go").silent
    assert "is generated" in agent.before(WRITE, world.work / "api/user_pb2.py", "x = 1\n").text
    assert agent.before(EDIT, world.work / "api/user_pb2.py", "1", "2").refused
    assert agent.offer("echo x > api/user_pb2.py").refused
    assert agent.before(READ, world.work / "api/user_pb2.py").silent

    asked = agent.offer("git -C . reset --hard HEAD~1")
    assert asked.decision == ("ask" if host in ("claude", "copilot") else "deny")
    assert "git stash" in asked.text


def test_a_line_that_also_pushes_is_steered(world):
    world.configure((EXAMPLES / "steering.toml").read_text())
    assert "smart_read" in world.offer("cat a.go && git push").reason


def test_a_bad_rule_stops_no_work_and_the_user_is_told(world):
    world.configure('[[steer]]\nprogram = "cat"\npattern = "("\nhint = "no"\n')
    agent = Agent(world)
    assert not agent.offer("cat app.py").refused
    assert "config.toml:3" in agent.start().json["systemMessage"]
