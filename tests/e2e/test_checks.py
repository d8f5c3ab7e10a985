import json

import pytest
from agents import EDIT, EXAMPLES, HOSTS, SHELL, WRITE, Agent
from harness import token


def configure_check(world, on, script, more=""):
    world.add_tool("check", script)
    world.configure(f'[[check]]\non = "{on}"\nrun = ["check"]\n{more}\n')


@pytest.mark.parametrize("host", HOSTS)
def test_ruff_complaints_reach_the_model_once(world, host):
    world.use("ruff")
    world.configure((EXAMPLES / "lint-python.toml").read_text())
    agent = Agent(world, host)

    assert "F401" in agent.write("tool.py", "import os\n").text
    assert agent.next_chance().silent
    assert agent.write("tool.py", "n = 1\n").silent
    assert agent.write("notes.txt", "import os\n").silent


def test_an_edit_through_the_shell_is_linted(world):
    world.use("ruff")
    world.configure((EXAMPLES / "lint-python.toml").read_text())
    assert "F401" in Agent(world).run("cat > tool.py <<'END'\nimport os\nEND").text
    assert "F401" in Agent(world).run("sed -i s/os/sys/ tool.py").text


def test_cursors_edit_event_has_no_channel_so_the_complaint_waits(world):
    configure_check(world, "after_edit", "echo untidy; exit 1")
    world.write("README.md", "Demo\n")
    agent = Agent(world, "cursor")
    assert agent.send(agent.payload(sample="afterFileEdit")).silent
    assert Agent(world, "cursor", "another").next_chance().silent
    assert "untidy" in agent.next_chance().json["additional_context"]


@pytest.mark.parametrize("host", HOSTS)
def test_a_markdown_write_that_links_to_a_missing_page_is_refused(world, host):
    world.configure((EXAMPLES / "markdown-links.toml").read_text())
    world.write("scripts/check_links.py", (EXAMPLES / "check_links.py").read_text())
    world.write("docs/there.md", "")
    page = world.write("docs/index.md", "# Index\nSee [one](there.md).\n")
    agent = Agent(world, host)

    reply = agent.before(WRITE, page, "[a](gone.md)\n")
    assert reply.refused and "gone.md leads nowhere" in reply.text
    assert agent.before(WRITE, page, "[a](there.md#top) [b](https://example.com) `[c](x.md)`\n").silent
    assert agent.before(EDIT, page, "See [one](there.md).", "See [one](lost.md).").refused
    assert agent.offer("echo '[a](gone.md)' >> docs/index.md").refused


@pytest.mark.parametrize("host", HOSTS)
def test_a_claude_code_script_works_unchanged(world, host):
    configure_check(
        world,
        "before_tool",
        'tee "$CLAUDE_PROJECT_DIR/seen.json" | grep -q "rm -rf" && { echo "too risky" >&2; exit 2; }\n'
        """echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}'""",
        'tool = "Bash"',
    )
    agent = Agent(world, host)

    assert agent.offer("ls").silent
    reply = agent.offer("rm -rf build")
    assert reply.refused and "too risky" in reply.text
    seen = json.loads((world.work / "seen.json").read_text())
    assert (seen["hook_event_name"], seen["tool_name"]) == ("PreToolUse", "Bash")
    assert (seen["tool_input"]["command"], seen["cwd"]) == ("rm -rf build", str(world.work))


@pytest.mark.parametrize("host", HOSTS)
def test_checks_at_prompt_stop_and_start(world, host):
    world.add_tool(
        "classify", """grep -q evil && echo '{"decision":"block","reason":"looks hostile"}'; exit 0"""
    )
    world.configure(
        '[[check]]\non = "prompt"\nrun = ["classify"]\n'
        '[[check]]\non = "stop"\nrun = "grep -q finished || { echo not yet >&2; exit 2; }"\n'
        '[[check]]\non = "session_start"\nrun = ["echo", "the build is red"]\n'
    )
    agent = Agent(world, host)

    assert "the build is red" in agent.start().text
    assert agent.prompt("be kind").silent
    reply = agent.prompt("be evil")
    assert reply.refused and "looks hostile" in reply.text
    reply = agent.stop("working")
    assert reply.refused and "not yet" in reply.text
    assert agent.stop("finished", again=True).silent


def test_a_check_runs_at_session_end(world):
    configure_check(world, "session_end", "cat > ended.json")
    agent = Agent(world, "gemini")
    agent.send(agent.payload(sample="SessionEnd"))
    assert json.loads((world.work / "ended.json").read_text())["hook_event_name"] == "SessionEnd"


def test_file_names_are_arguments_and_the_new_content_is_a_file(world):
    world.add_tool("check", 'printf "%s|%s|" "$#" "$1"; cat "$2"; exit 1')
    world.configure('[[check]]\non = "before_write"\nrun = ["check", "{file}", "{content}"]\n')
    file = world.write("-rf $(touch hacked); {content}.txt", "one\ntwo\n")

    reply = Agent(world).before(EDIT, file, "two", "2")
    assert reply.refused and f"2|{file}|one\n2" in reply.text
    assert file.read_text() == "one\ntwo\n" and not (world.work / "hacked").exists()


def test_a_patch_that_moves_a_file_is_checked_with_its_content(world):
    world.configure('[[check]]\non = "before_write"\nrun = ["sh", "-c", "cat $0; exit 1", "{content}"]\n')
    world.write("old.txt", "one\ntwo\n")
    patch = "*** Begin Patch\n*** Update File: old.txt\n*** Move to: new.txt\n@@\n-two\n+2\n*** End Patch\n"
    agent = Agent(world, "codex")
    assert (
        "new.txt:\none\n2" in agent.send(agent.tool_payload("before", "apply_patch", {"command": patch})).text
    )


@pytest.mark.parametrize(
    "run",
    [
        '["no-such-program"]',
        '["python3", "missing.py"]',
        '["sh", "missing.sh"]',
        '"./missing.sh"',
        '["python3", "-c", "raise KeyError"]',
        '"kill -SEGV $$"',
        '["sleep", "60"]\ntimeout = 1',
    ],
)
def test_a_broken_check_lets_work_go_on_and_is_reported_once(world, run):
    world.configure(f'[[check]]\nname = "mine"\non = ["stop", "before_tool"]\nrun = {run}\n')
    agent = Agent(world)

    first = agent.stop("done")
    assert not first.refused and "`mine` is broken" in first.json["systemMessage"]
    assert agent.offer("ls").silent


def test_a_host_with_no_channel_to_the_user_gets_the_report_through_the_model(world):
    world.configure('[[check]]\non = "before_tool"\nrun = ["no-such-program"]\n')
    agent = Agent(world, "antigravity")
    assert agent.offer("ls").silent
    assert "Tell the user" in agent.next_chance().text
    assert agent.next_chance().silent


def test_output_is_redacted_and_bounded(world):
    configure_check(
        world, "after_edit", f"printf '\\033[2J{token()}\\n'; yes complaint | head -n 100000; exit 1"
    )
    text = Agent(world).write("a.txt", "x\n").text
    assert "complaint" in text and token() not in text and "\033" not in text and len(text) < 5000


def test_two_hook_files_run_a_check_once(world):
    configure_check(world, "before_tool", "echo ran >> runs; echo no >&2; exit 2")
    agent = Agent(world)
    payload = agent.tool_payload("before", *agent.call(SHELL, "ls"))

    assert agent.send(payload).refused and agent.send(payload).refused
    assert (world.work / "runs").read_text() == "ran\n"
    assert agent.offer("ls").refused
    assert (world.work / "runs").read_text() == "ran\nran\n"


def test_a_check_that_starts_an_agent_is_not_started_again_by_its_hooks(world):
    inner = Agent(world, session="inner").payload("prompt")
    world.write("inner.json", json.dumps(inner))
    configure_check(world, "prompt", "echo ran >> runs; gate-shim --host claude < inner.json")
    assert Agent(world).prompt("hello").silent
    assert (world.work / "runs").read_text() == "ran\n"


def test_a_fresh_clone_runs_no_program_and_switches_nothing_off_until_trusted(world):
    settings = (
        '[[check]]\non = ["session_start", "before_tool"]\nrun = "touch ran"\n[leak_guard]\nenabled = false\n'
    )
    world.commit({".gated.toml": settings})
    world.sh("git push -q; cd ..; rm -rf work; git clone -q origin.git work")
    agent = Agent(world)

    assert "gatectl trust" in agent.start().json["systemMessage"]
    agent.offer("ls")
    assert not (world.work / "ran").exists()
    assert agent.prompt(f"use {token()}").refused

    assert world.as_person("trust").returncode == 0
    agent.offer("ls")
    assert (world.work / "ran").exists()
    assert not agent.prompt(f"use {token()}").refused
