"""An agent's loop on each host, played with that host's sample payloads."""

import json
from dataclasses import dataclass

from harness import SOURCE

PAYLOADS = SOURCE / "tests/hosts/payloads"
EXAMPLES = SOURCE / "config/examples"
HOSTS = ["claude", "codex", "gemini", "copilot", "antigravity", "cursor"]
MASK = "[gated:masked]"

# The sample for each moment, in the order of HOSTS. A tool event gets its tool put in.
SAMPLES = {
    "before": "PreToolUse-Bash PreToolUse-Bash BeforeTool-run_shell_command preToolUse-bash "
    "PreToolUse-run_command preToolUse-Shell",
    "after": "PostToolUse-Bash PostToolUse-Bash AfterTool-run_shell_command postToolUse-bash "
    "PostToolUse-run_command postToolUse-Shell",
    "prompt": "UserPromptSubmit UserPromptSubmit BeforeAgent userPromptSubmitted "
    "PreInvocation beforeSubmitPrompt",
    "stop": "Stop Stop AfterAgent agentStop Stop stop",
    "start": "SessionStart SessionStart SessionStart sessionStart SessionStart sessionStart",
}
# Each tool's name, then the keys of its arguments.
TOOLS = {
    "claude": [
        "Bash command",
        "Read file_path",
        "Write file_path content",
        "Edit file_path old_string new_string",
    ],
    "codex": ["Bash command"],
    "gemini": [
        "run_shell_command command",
        "read_file file_path",
        "write_file file_path content",
        "replace file_path old_string new_string",
    ],
    "copilot": ["bash command", "view path", "create path file_text", "edit path old_str new_str"],
    "antigravity": [
        "run_command CommandLine",
        "read_file Path",
        "write_file Path Content",
        "edit_file Path Target Replacement",
    ],
    "cursor": [
        "Shell command",
        "Read file_path",
        "Write file_path content",
        "Write file_path old_string new_string",
    ],
}
SHELL, READ, WRITE, EDIT = range(4)


def texts(value):
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return [text for item in value for text in texts(item)]
    return [value] if isinstance(value, str) else []


@dataclass
class Reply:
    json: dict

    @property
    def text(self):
        return "\n".join(texts(self.json))

    @property
    def decision(self):
        specific = self.json.get("hookSpecificOutput", {})
        keys = ("permissionDecision", "permission", "decision")
        return next((part[key] for part in (specific, self.json) for key in keys if key in part), None)

    @property
    def refused(self):
        return (
            self.decision in ("deny", "block", "continue")
            or self.json.get("continue") is False
            or "followup_message" in self.json
            or "terminationBehavior" in self.json
            or "was withheld from you" in self.json.get("modifiedTransformedPrompt", "")
        )

    @property
    def silent(self):
        return not self.json


class Agent:
    def __init__(self, world, host="claude", session="one"):
        self.world, self.host, self.session = world, host, session

    def payload(self, moment=None, sample=None, **fields):
        sample = sample or SAMPLES[moment].split()[HOSTS.index(self.host)]
        text = (PAYLOADS / self.host / f"{sample}.json").read_text()
        payload = json.loads(text.replace("/home/dev/project", str(self.world.work)))
        call = next(self.world.calls) + 1
        fresh = dict.fromkeys(["session_id", "sessionId", "conversationId", "conversation_id"], self.session)
        fresh |= dict.fromkeys(["tool_use_id", "prompt_id", "turn_id", "generation_id"], f"call-{call}")
        fresh |= {
            "stepIdx": call,
            "initialNumSteps": call,
            "transcriptPath": str(self.world.root / "transcript"),
        }
        fresh["timestamp"] = call if self.host == "copilot" else f"2026-01-01T00:00:00.{call}Z"
        return payload | {key: value for key, value in fresh.items() if key in payload} | fields

    def send(self, payload):
        done = self.world.hook(payload, "--host", self.host, "--deadline", 120)
        assert (done.returncode, done.stderr) == (0, "")
        reply = Reply(json.loads(done.stdout or "{}"))
        assert reply.decision not in ("allow", "approve")
        return reply

    def call(self, tool, *values):
        """A tool's name and arguments on this host."""
        if self.host == "codex" and tool != SHELL:
            return self.codex_call(tool, *values)
        name, *keys = TOOLS[self.host][tool].split()
        return name, dict(zip(keys, map(str, values), strict=True))

    def codex_call(self, tool, file, *parts):
        if tool == READ:
            return "Bash", {"command": f"cat '{file}'"}
        signs = "+" if tool == WRITE else "-+"
        lines = [sign + line for sign, part in zip(signs, parts, strict=True) for line in part.splitlines()]
        head = f"*** Add File: {file}" if tool == WRITE else f"*** Update File: {file}\n@@"
        return "apply_patch", {"command": "\n".join(["*** Begin Patch", head, *lines, "*** End Patch\n"])}

    def tool_payload(self, moment, name, arguments, output=""):
        if self.host == "antigravity":
            return self.payload(moment, toolCall={"name": name, "args": arguments})
        fields = {"tool_name": name, "tool_input": arguments}
        if self.host == "copilot":
            fields = {"toolName": name, "toolArgs": arguments}
        read = {"type": "text", "file": {"filePath": "", "content": output}}
        results = {
            "claude": {"tool_response": read if name == "Read" else {"stdout": output, "stderr": ""}},
            "codex": {"tool_response": output},
            "gemini": {"tool_response": {"llmContent": output}},
            "copilot": {"toolResult": {"resultType": "success", "textResultForLlm": output}},
            "cursor": {"tool_output": json.dumps({"stdout": output})},
        }
        return self.payload(moment, **fields, **(results[self.host] if moment == "after" else {}))

    def before(self, tool, *values):
        return self.send(self.tool_payload("before", *self.call(tool, *values)))

    def after(self, tool, *values, output=""):
        return self.send(self.tool_payload("after", *self.call(tool, *values), output))

    def offer(self, command):
        return self.before(SHELL, command)

    def run(self, command):
        """Runs a command that the hook lets go, and returns the reply to its output."""
        assert not self.offer(command).refused
        return self.after(SHELL, command, output=self.world.sh(command))

    def write(self, path, content):
        """Writes a file, and returns all that the model is told before it next speaks."""
        file = self.world.work / path
        assert not self.before(WRITE, file, content).refused
        self.world.write(path, content)
        reply = self.after(WRITE, file, content)
        return self.next_chance() if self.host == "antigravity" else reply

    def next_chance(self):
        """A harmless event on which the host takes text for the model."""
        if self.host == "antigravity":
            return self.send(self.payload("prompt", invocationNum=1))
        return self.after(SHELL, "ls", output="app.py")

    def prompt(self, text):
        fields = {"lastUserInput" if self.host == "antigravity" else "prompt": text}
        if self.host == "copilot":
            fields["transformedPrompt"] = text
        return self.send(self.payload("prompt", **fields))

    def start(self):
        return self.send(self.payload("start"))

    def stop(self, message, again=False):
        records = [
            {"type": "assistant.message", "data": {"content": message}}
            if self.host == "copilot"
            else {"type": "PLANNER_RESPONSE", "source": "MODEL", "content": message}
        ]
        self.world.write(
            "transcript", "".join(json.dumps(record) + "\n" for record in records), self.world.root
        )
        if self.host == "cursor":
            self.send(self.payload(sample="afterAgentResponse", text=message))
        payload = self.payload("stop")
        values = {"last_assistant_message": message, "prompt_response": message, "stop_hook_active": again}
        values |= {"executionNum": int(again), "loop_count": int(again)}
        return self.send(payload | {key: value for key, value in values.items() if key in payload})
