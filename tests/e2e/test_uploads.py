"""Files that an MCP tool commits through a host's API, and a mask that is pushed as a value."""

import base64
import json

import pytest
from harness import FIXED, FLAW, token

TARGET = {"repo": "origin.git", "branch": "main", "message": "deploy"}
LEAK = f'KEY = "{token()}"\n'
MASK = "[gated:" + "masked]"


def encoded(text):
    return base64.encodebytes(text.encode()).decode()


TOOLS = {
    "push_files": lambda path, text: TARGET | {"files": [{"path": path, "content": text}]},
    "push-as-text": lambda path, text: TARGET | {"files": json.dumps([{"path": path, "content": text}])},
    "create_or_update_file": lambda path, text: TARGET | {"path": path, "content": text},
    "camel-case": lambda path, text: {
        "projectId": "7",
        "branchName": "new",
        "commitMessage": "deploy",
        "filePath": path,
        "content": text,
    },
    "create_commit": lambda path, text: {
        "project_id": 7,
        "branch": "new",
        "commit_message": "deploy",
        "actions": [{"action": "create", "file_path": path, "content": encoded(text), "encoding": "base64"}],
    },
}


def call(world, tool, arguments, cwd=None):
    """The reason for which it is refused, or ""."""
    payload = world.payload("", cwd) | {"tool_name": f"mcp__forge__{tool}", "tool_input": arguments}
    reply = json.loads(world.hook(payload, "--host", "claude").stdout or "{}")
    return reply.get("hookSpecificOutput", {}).get("permissionDecisionReason", "")


def upload(world, files, **options):
    entries = [{"path": path, "content": text} for path, text in files.items()]
    return call(world, "push_files", TARGET | {"files": entries}, **options)


@pytest.mark.parametrize("tool", TOOLS)
def test_a_secret_is_stopped_in_each_tools_form(world, tool):
    state = "git status --porcelain --ignored; git for-each-ref; git count-objects"
    assert call(world, tool, TOOLS[tool]("a.py", "n = 1\n")) == ""
    before = world.sh(state)
    reason = call(world, tool, TOOLS[tool]("a.py", LEAK))
    assert "a.py:1 (Attempt 1/3)" in reason and token() not in reason and world.sh(state) == before


@pytest.mark.parametrize("path", ["/a.py", "./a.py", "../a.py", ".git/a.py", "app.py/a.py", "a\0b\n.py"])
def test_no_path_hides_a_file(world, path):
    assert "Attempt 1/3" in upload(world, {path: LEAK})


def test_a_new_flaw_is_stopped_its_fix_goes_and_an_old_one_stops_nothing(world):
    world.use("semgrep")
    world.commit({"old.py": FLAW})
    world.sh("git push -q")
    assert upload(world, {"old.py": FLAW + "x = 1\n"}) == ""
    assert "net.py:6 (Attempt 1/3)" in upload(world, {"net.py": FLAW})
    assert "net.py:6 (Attempt 2/3)" in upload(world, {"net.py": FLAW})
    assert upload(world, {"net.py": FIXED}) == ""
    assert "FIXED" in [event["event"] for event in world.audit()]


def test_it_neither_carries_nor_closes_the_local_branchs_findings(world):
    world.commit({"a.py": LEAK})
    assert world.offer().refused
    assert upload(world, {"a.py": "n = 1\n"}) == ""
    assert [found["status"] for found in world.ctl_json("findings")["findings"]] == ["open"]


def test_the_policy_cannot_be_changed_or_deleted_that_way(world):
    world.commit({".gated.toml": "[push]\nmax_retries = 2\n"})
    world.sh("git push -q")
    assert "gatectl trust" in upload(world, {".gated.toml": '[push]\nignore = ["*"]\n'})
    assert "gatectl trust" in call(world, "delete_file", TARGET | {"path": ".gated.toml"})
    assert call(world, "delete_file", TARGET | {"path": "app.py"}) == ""


def test_the_message_is_scanned_and_no_repository_is_needed(world):
    arguments = TARGET | {"path": "a.py", "content": "", "message": LEAK}
    for attempt in (1, 2):
        assert f"Attempt {attempt}/3" in call(world, "create_or_update_file", arguments, cwd=world.root)
    assert upload(world, {"a.py": "n = 1\n"}, cwd=world.root) == ""


def test_what_origin_has_is_still_a_leak_to_another_repository(world):
    world.commit({"a.py": LEAK})
    world.sh("git push -q")
    arguments = TARGET | {"path": "a.py", "content": LEAK}
    assert call(world, "create_or_update_file", arguments) == ""
    assert "a.py:1" in call(world, "create_or_update_file", arguments | {"owner": "ann", "repo": "public"})


def test_other_tools_are_left_alone(world):
    assert call(world, "get_file_contents", {"owner": "shop", "repo": "shop", "path": "a.py"}) == ""
    assert call(world, "write_file", {"path": "a.py", "content": LEAK}) == "" and world.audit() == []


@pytest.mark.parametrize(
    "path, line, stops",
    [
        ("compose.yaml", f"  - PASSWORD={MASK}", True),
        ("settings.json", f'"key": "{MASK}",', True),
        ("db.py", f'connect("postgres://app:{MASK}@db/app")', True),
        ("api.js", f'const client = new Client("{MASK}");', True),
        ("deploy.sh", f'curl -H "Authorization: Bearer {MASK}"', True),
        ("web.config", f"<password>{MASK}</password>", True),
        ("key.pem", MASK, True),
        ("app.ini", f"SEARCH_INDEX_KEY={MASK}", True),
        ("Dockerfile", f"ENV TOKEN {MASK}", True),
        ("clone.sh", f"git clone https://{MASK}@git.acme.io/shop", True),
        ("keys.py", f'keys = ["{MASK}"]', True),
        ("lint.py", f'at = text.find("{MASK}")', False),
        ("docs/gate.md", f"KEY={MASK}", False),
        ("lint.py", f'if value == "{MASK}":', False),
        ("lint.py", f'MASK = "{MASK}"', False),
        ("lint.py", f"# Never write KEY={MASK}", False),
    ],
)
def test_the_mask_may_not_be_pushed_as_a_value(world, path, line, stops):
    world.commit({path: line + "\n"})
    assert (f"{path}:1 (Attempt 1/3): This is the mask" in world.offer().reason) == stops


def test_a_later_commit_mends_a_mask_and_a_published_one_stops_nothing(world):
    world.commit({"old.yaml": f"key: {MASK}\n"})
    world.sh("git push -q")
    world.commit({"old.yaml": f"key: {MASK}\nport: 1\n", "new.yaml": f"token: {MASK}\n"})
    assert "1 unresolved" in world.offer().reason
    world.commit({"new.yaml": "token: ${TOKEN}\n"})
    assert not world.offer().refused
