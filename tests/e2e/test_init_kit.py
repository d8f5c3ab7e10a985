"""`init` without the kit, and beside the bash gate's rule."""

import pytest
from test_init import EVERY_HOST, HOOK_FILES, snapshot, succeed

OLD_RULE = ".agents/rules/secure_tdd_workflow.md"
WORKFLOW = "# How we work (Secure TDD)\n\nRed, then green.\n\nOur own: use db.run().\n"
KIT_RULES = {
    "shared": ".agents/rules/secure-tdd.md",
    "claude": ".claude/rules/secure-tdd.md",
    "cursor": ".cursor/rules/secure-tdd.mdc",
    "copilot": ".github/instructions/secure-tdd.instructions.md",
}


def files_in(world):
    return set(world.sh("git ls-files --others").splitlines())


def kit_rules(world):
    return {host for host, path in KIT_RULES.items() if (world.work / path).exists()}


def test_no_kit_writes_hooks_alone_until_a_plain_init(world):
    before = snapshot(world)
    succeed(world, "init", "--no-kit", *EVERY_HOST)
    assert files_in(world) == {project for project, _ in HOOK_FILES.values()}
    assert "Already gated" in succeed(world, "init", "--no-kit")
    assert "kit" not in [check["check"] for check in world.ctl_json("doctor")["checks"]]
    (world.work / ".codex/hooks.json").write_text("{}")
    assert "`gatectl init --host codex --no-kit`" in world.ctl("doctor").stdout
    (world.work / ".codex/hooks.json").unlink()
    succeed(world, "init", "--host", "codex", "--no-kit")
    succeed(world, "doctor")

    succeed(world, "init")
    assert kit_rules(world) == set(KIT_RULES)
    assert "installed before, and stays" in succeed(world, "init", "--no-kit")
    succeed(world, "uninstall")
    assert snapshot(world) == before


def test_no_kit_for_the_user(world):
    succeed(world, "init", "--user", "--no-kit", *EVERY_HOST)
    assert not [*world.root.glob(".*/**/*.md")]


@pytest.mark.parametrize("upgraded", [False, True])
@pytest.mark.parametrize(
    ("theirs", "ours", "pointers"),
    [
        (
            {OLD_RULE: "---\r\ntrigger: always_on\r\n---\r\n" + WORKFLOW},
            {"claude"},
            {"AGENTS.md": OLD_RULE, "GEMINI.md": OLD_RULE},
        ),
        ({"CLAUDE.md": "\ufeff" + WORKFLOW}, set(), dict.fromkeys(["AGENTS.md", "GEMINI.md"], "CLAUDE.md")),
        ({"AGENTS.md": WORKFLOW, "CLAUDE.md": "@AGENTS.md\n"}, set(), {"GEMINI.md": "AGENTS.md"}),
        (
            {
                OLD_RULE: "---\ntrigger: manual\n---\n",
                "CLAUDE.md": "We like Secure TDD. Keep CI green.\n",
                ".claude/CLAUDE.md": WORKFLOW + "See rules/secure-tdd.md.\n",
            },
            set(KIT_RULES),
            dict.fromkeys(["AGENTS.md", "GEMINI.md"], KIT_RULES["shared"]),
        ),
    ],
)
def test_each_host_has_one_rule_beside_the_bash_gates(world, theirs, ours, pointers, upgraded):
    if upgraded:
        succeed(world, "init", *EVERY_HOST)
    for path, text in theirs.items():
        file = world.work / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text.encode() + (file.read_bytes() if file.exists() else b""))
    succeed(world, "init", *EVERY_HOST)
    assert kit_rules(world) == ours
    for name in ("AGENTS.md", "GEMINI.md"):
        lines = [line for line in (world.work / name).read_text().splitlines() if "Before you change" in line]
        assert [line.split("`")[1] for line in lines] == ([pointers[name]] if name in pointers else [])
    assert "Already gated" in succeed(world, "init", *EVERY_HOST)
    succeed(world, "uninstall")
    assert {path: (world.work / path).read_bytes().decode() for path in files_in(world)} == theirs


def test_the_kits_rule_comes_once_the_old_one_is_taken_out(world):
    old = world.write(OLD_RULE, WORKFLOW)
    assert f"rule stays in {OLD_RULE}" in succeed(world, "init", "--host", "codex")
    old.unlink()
    succeed(world, "init", "--host", "codex")
    pointer = (world.work / "AGENTS.md").read_text()
    assert kit_rules(world) == {"shared"} and KIT_RULES["shared"] in pointer and OLD_RULE not in pointer


def test_a_link_to_the_shared_rules_does_not_cost_the_other_hosts_theirs(world):
    world.write("CLAUDE.md", WORKFLOW)
    world.sh("mkdir -p .claude .agents/rules; ln -s ../.agents/rules .claude/rules")
    succeed(world, "init", "--host", "claude", "--host", "antigravity")
    assert "shared" in kit_rules(world)
