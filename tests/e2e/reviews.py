"""What the tests of the model review share: a flawed change, and a scripted reviewer."""

import json

from harness import SOURCE

REVIEWER = SOURCE / "tests/fakes/reviewer"

# No rule sees this flaw, on line 5.
NOTES = "import store\n\n\ndef note(user, number):\n    return store.notes[number]  # flaw\n"
GUARDED = NOTES.replace("    return", "    store.require_owner(user, number)  # guard\n    return")
FINDING = {
    "path": "notes.py",
    "line": 5,
    "cwe": 639,
    "severity": "HIGH",
    "title": "Anyone reads any note",
    "trigger": "Ben asks for /notes/1, which is Ann's",
    "fix": "Compare the owner.",
}


def settings(**values):
    return "[review]\n" + "".join(f"{key} = {json.dumps(value)}\n" for key, value in values.items())


class Reviewer:
    """Sets the scripted reviewer up in the user's settings."""

    def __init__(self, world):
        self.world, self.seen = world, 0
        self.configure()

    def configure(self, more="", **values):
        self.world.configure(settings(**{"agent": "command", "command": [str(REVIEWER)]} | values) + more)

    def run(self, step, code):
        (self.world.root / f"{step}.py").write_text(code)

    def answer(self, step, value):
        self.run(step, f"print({value if isinstance(value, str) else json.dumps(value)!r})")

    def find(self, *changes):
        self.answer("find", {"findings": [FINDING | change for change in changes]})

    def verify(self, verdict, **more):
        self.answer("verify", {"verdict": verdict, "reason": "I looked."} | more)

    def behave(self):
        for step in ("find", "verify"):
            (self.world.root / f"{step}.py").unlink(missing_ok=True)

    def calls(self):
        """Those since it was last asked."""
        log = self.world.root / "calls.jsonl"
        calls = [json.loads(line) for line in log.read_text().splitlines()] if log.exists() else []
        new, self.seen = calls[self.seen :], len(calls)
        return new

    def steps(self):
        return [call["step"] for call in self.calls()]
