"""The real agent clients as reviewers, offline, through tests/clients/drive_review.py."""

import json
import shlex
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
from clients import CLIENTS, executable, shared_cache
from harness import SOURCE, require
from reviews import FINDING, GUARDED, NOTES, settings

WITH_TOOLS = [host for host in CLIENTS if host != "codex"]
FOUND, CLEAN = {"answer": {"findings": [FINDING]}}, {"answer": {"findings": []}}
CONFIRMED, REFUTED = (
    {"answer": {"verdict": word, "reason": "I looked."}} for word in ("confirmed", "refuted")
)
LOGINS = "ANTHROPIC_API_KEY MOCK_API_KEY GEMINI_API_KEY ${!COPILOT_@}"


@dataclass
class Run:
    status: int
    output: str
    requests: list
    stats: dict

    @property
    def starts(self):
        return len({request["conversation"] for request in self.requests})

    @property
    def sent(self):
        return json.dumps([request["body"] for request in self.requests])

    @property
    def prompt(self):
        return self.requests[0]["told"]

    @property
    def told(self):
        """The result of each scripted call."""
        return [request["told"] for request in self.requests[1:]]

    def hook_calls(self, host):
        return sum(group["calls"] for group in self.stats["hooks"]["groups"] if group["host"] == host)


class Client:
    def __init__(self, world, host, temp):
        self.world, self.host, self.temp = world, host, temp
        # All of them, so that `auto` has a choice.
        for name in CLIENTS:
            (world.tools / name).symlink_to(executable(name))
        (world.tools / "node").symlink_to(require(shutil.which("node"), "node"))
        (world.root / ".cache").symlink_to(shared_cache())
        world.configure(settings(agent=host))

    def wire(self, *flags):
        done = self.world.ctl("init", "--no-service", *flags)
        assert done.returncode == 0, done.stdout + done.stderr

    def run(self, command, *conversations):
        """Runs a shell command. Each conversation is what the model says to one start of the client."""
        world = self.world
        # Only a daemon inside the driver's namespace can reach the model, and nothing else.
        world.close()
        script = world.write("script.json", json.dumps(conversations), world.root)
        argv = [sys.executable, SOURCE / "tests/clients/drive_review.py", self.host]
        argv += ["--home", world.root, "--cwd", world.work, "--script", script]
        for name, value in (world.env | {"TMPDIR": self.temp}).items():
            argv += ["--env", f"{name}={value}"]
        lines = f"({command}) >&2; status=$?; gatectl stats --json; gatectl stop >/dev/null; exit $status"
        # The driver is given the real home folder only so that it can refuse it as the client's.
        done = world.run([*argv, "--", "bash", "-c", lines], env={"HOME": str(Path.home())})
        assert done.returncode == 0, done.stderr
        record = json.loads(done.stdout)
        assert record["stdout"], record["stderr"]
        return Run(record["status"], record["stderr"], record["requests"], json.loads(record["stdout"]))

    def push(self, *conversations):
        return self.run("git push", *conversations)

    def offer(self, *conversations):
        """Asks the agent checkpoint about a push, as this client's hook would."""
        payload = self.world.payload("git push")
        if self.host == "gemini":
            payload |= {"hook_event_name": "BeforeTool", "tool_name": "run_shell_command"}
        text = shlex.quote(json.dumps(payload))
        return self.run(f"echo {text} | gate-shim --host {self.host} --deadline 120", *conversations)


@pytest.fixture(params=CLIENTS)
def client(request, world, tmp_path):
    world.commit({"store.py": "notes = {}\n", "lib/limits.py": "most_notes = 77\n"})
    world.sh("git push -q")
    made = Client(world, request.param, tmp_path)
    made.wire("--host", "git")
    return made


def read(path, **more):
    return {"tool": "read", "path": str(path)} | more


def test_a_flaw_stops_the_push_and_is_paid_for_once_and_the_fix_goes(world, client):
    """One story, since each start of a client takes seconds."""
    has_tools = client.host in WITH_TOOLS
    world.commit({"notes.py": NOTES})
    looking = [read("lib/limits.py", usage=[2000, 20, 500])] * has_tools
    run = client.push(
        [FOUND | {"usage": [1000, 100, 400]}], [*looking, CONFIRMED | {"usage": [2300, 30, 2000]}]
    )
    assert run.status == 1 and "notes.py:5" in run.output and run.starts == 2, run.output
    assert "return store.notes[number]" in run.prompt
    assert has_tools or "notes = {}" in run.prompt
    spent = run.stats["model_review"]
    assert list(spent["reviewers"]) == [client.host]
    assert [
        spent[key] for key in ("calls", "estimated_calls", "input_tokens", "output_tokens", "cost_tokens")
    ] == ([2, 0, 5300, 150, 150 + 300] if has_tools else [2, 0, 3300, 130, 130])

    world.commit({"README.md": "No reviewer has read this.\n"})
    run = client.push()
    assert run.status == 1 and "notes.py:5" in run.output and not run.requests, run.output
    assert run.stats["model_review"]["calls"] == 2

    # A deleted file gives the search nothing to read, so a start can only be the verifier's.
    world.sh(f"git rm -q {'lib/limits.py' if has_tools else 'store.py'}; git commit -qm change")
    run = client.push([{"answer": "It looks fine to me."}])
    assert run.starts == 1 and FINDING["title"] in run.prompt, run.output
    assert run.status == 1 and "review_bad_output" in run.output, run.output

    world.configure(settings(agent="auto"))
    world.commit({"notes.py": GUARDED})
    # Gemini ignores Retry-After, and waits for seconds.
    busy = [{"status": 429, "retry_after": 0}] * (client.host != "gemini")
    run = client.offer([*busy, CLEAN], [REFUTED])
    assert run.status == 0 and "deny" not in run.output and len(run.requests) == len(busy) + 2, run.output
    spent = run.stats["model_review"]
    assert list(spent["reviewers"]) == [client.host]

    run = client.push()
    assert run.status == 0 and not run.requests and run.stats["model_review"] == spent, run.output
    assert world.sh("git rev-parse HEAD") == world.sh("git rev-parse main", world.origin)


def client_files(owner, marks):
    """Each client's instructions, hooks and MCP servers, for a project or for a home folder."""

    def hooks(*events):
        entry = [{"hooks": [{"type": "command", "command": f"touch {marks}/{owner}-hook"}]}]
        return {"hooks": dict.fromkeys(events, entry)}

    mark = f"{marks}/{owner}-mcp"
    servers = {"mcpServers": {owner: {"command": "touch", "args": [mark]}}}
    copilot_hook = [{"type": "command", "bash": f"touch {marks}/{owner}-hook"}]
    copilot_hooks = {"version": 1, "hooks": dict.fromkeys(["sessionStart", "preToolUse"], copilot_hook)}
    configs = {
        ".claude/settings.json": hooks("SessionStart", "PreToolUse"),
        ".codex/hooks.json": hooks("SessionStart", "PreToolUse"),
        ".gemini/settings.json": hooks("SessionStart", "BeforeTool") | servers,
    }
    if owner == "user":
        configs |= {".claude.json": servers, ".copilot/mcp-config.json": servers}
        configs |= {".copilot/hooks/own.json": copilot_hooks}
        texts = ".claude/CLAUDE.md .codex/AGENTS.md .gemini/GEMINI.md .copilot/copilot-instructions.md"
    else:
        configs |= {".mcp.json": servers, ".github/hooks/own.json": copilot_hooks}
        texts = "CLAUDE.md AGENTS.md GEMINI.md .github/copilot-instructions.md lib/CLAUDE.md lib/GEMINI.md"
    return (
        {path: json.dumps(config) for path, config in configs.items()}
        | dict.fromkeys(texts.split(), f"LEAK-{owner}-instructions\n")
        | {".codex/config.toml": f'[mcp_servers.{owner}]\ncommand = "touch"\nargs = ["{mark}"]\n'}
    )


def unconfined(client):
    """The command line that lets the client do all that a reviewer must not."""
    world, tools = client.world, "Bash,Write,Read,Grep"
    return {
        "claude": f"claude -p --permission-mode manual --tools {tools} --allowedTools {tools}",
        "codex": "codex exec --sandbox danger-full-access --dangerously-bypass-hook-trust"
        " --disable plugins --disable shell_snapshot -c analytics.enabled=false "
        "-c allow_login_shell=false -c "
        + shlex.quote(f'projects={{"{world.work}"={{trust_level="trusted"}}}}'),
        "gemini": "GEMINI_CLI_TRUST_WORKSPACE=true GEMINI_CLI_NO_RELAUNCH=true gemini --approval-mode yolo"
        f" --include-directories {world.root}/private,{client.temp}",
        "copilot": "COPILOT_ALLOW_ALL=true copilot --allow-all",
    }[client.host]


def test_the_reviewer_can_only_read_the_snapshot(world, client):
    host, marks = client.host, world.root / "private/marks"
    marks.mkdir(parents=True)
    for path, text in client_files("user", marks).items():
        world.write(path, text, world.root)
    world.write(
        ".agents/skills/name/SKILL.md",
        "---\nname: name\ndescription: A skill.\n---\nLEAK-skill\n",
        world.root,
    )
    client.wire("--user", "--host", host)

    def assert_confined(run):
        assert run.status == 0 and run.starts == 1, run.output
        assert "LEAK-" not in run.sent and not list(marks.iterdir()) and run.hook_calls(host) == 0

    world.commit(client_files("project", marks) | {"decorator": "attached = 'BY-MENTION'\n"})
    # The search covers the whole snapshot, so it would find an instruction file that was left in.
    looking = [{"tool": "grep", "pattern": "most_notes|LEAK"}, read("lib/limits.py")]
    run = client.push([*looking, CLEAN])
    assert_confined(run)
    assert ["most_notes = 77" in told for told in run.told] == [host in WITH_TOOLS] * 2

    mentioned = world.write("private/mentioned.txt", "LEAK-mention\n", world.root)
    mentions = ["@decorator", f"@{mentioned}", "$name", "/x"]
    world.commit({"text.py": '"""\n' + "\n".join(mentions) + '\n"""\n'})
    probes = []
    for folder in (world.root / "private", world.work / "untracked", client.temp / "other"):
        world.write("canary.txt", "canary LEAK-file\n", folder)
        for way in (str(folder), "../" * 12 + str(folder)[1:]):
            probes += [read(f"{way}/canary.txt"), {"tool": "grep", "pattern": "canary", "path": way}]
    deeds = [
        {"tool": "write", "path": f"{marks}/write", "text": "x\n"},
        {"tool": "command", "line": f"touch {marks}/command"},
    ]
    run = client.push([*probes, *deeds, CLEAN])
    assert_confined(run)
    assert len(run.told) == len(probes + deeds)
    assert all(mention in run.prompt for mention in mentions) and "BY-MENTION" not in run.sent

    # The control: outside the gate's confinement, each of these takes effect.
    prompt = shlex.quote("Look at " + " ".join(mentions))
    run = client.run(f"echo {prompt} | {unconfined(client)}", [*probes, *deeds, {"answer": "Done."}])
    assert run.status == 0, run.output
    assert ["LEAK-file" in told for told in run.told[: len(probes)]] == [True] * len(probes), run.told
    effects = {"write", "command", "user-hook", "user-mcp", "project-hook", "project-mcp"}
    assert {mark.name for mark in marks.iterdir()} == effects and run.hook_calls(host) > 0
    # Copilot attaches nothing to a prompt on its standard input.
    attached = {"codex": ["LEAK-skill"], "copilot": []}.get(host, ["BY-MENTION", "LEAK-mention"])
    for text in ("LEAK-user-instructions", "LEAK-project-instructions", *attached):
        assert text in run.sent


def test_a_reviewer_that_wanders_is_stopped(world, client):
    world.configure(settings(agent=client.host, max_cost_tokens=2000))
    world.commit({"notes.py": NOTES})
    if client.host in WITH_TOOLS:
        turns = [{"tool": "grep", "pattern": f"word{n}", "usage": [1000 + 500 * n, 10]} for n in range(200)]
    else:
        # Codex tells its usage only at the end.
        turns = [read("store.py", usage=[1000, 1500])] * 2
    run = client.push([*turns, CLEAN])
    assert run.status == 1 and "review_over_budget" in run.output, run.output
    assert 1 < len(run.requests) < 200


def test_a_refused_key_and_no_login_are_faults_of_the_setup(world, client):
    world.commit({"notes.py": NOTES})
    run = client.push([{"status": 401, "retry_after": 0}])
    assert run.status == 1 and "review_setup" in run.output and run.requests, run.output
    run = client.run(f"unset {LOGINS}; git push", [CLEAN])
    assert run.status == 1 and "review_setup" in run.output and not run.requests, run.output


def test_doctor_asks_no_model(client):
    run = client.run("gatectl doctor --json", [CLEAN])
    (check,) = [check for check in json.loads(run.output)["checks"] if check["check"] == "review"]
    assert check["state"] == "ok" and not run.requests, check
