""".pre-commit-hooks.yaml under the real pre-commit."""

from harness import SOURCE, find_tool, token

LEAK = f'key = "{token()}"\n'


def install(world, hook, stage):
    source = world.root / "source"
    world.sh(f"git init -q {source}")
    revision = world.commit(
        {".pre-commit-hooks.yaml": (SOURCE / ".pre-commit-hooks.yaml").read_text()}, source
    )
    config = f"repos:\n- repo: {source}\n  rev: '{revision}'\n  hooks:\n  - id: {hook}\n"
    world.commit({".pre-commit-config.yaml": config})
    world.sh(f"{find_tool('pre-commit')} install --hook-type {stage}")


def assert_refused(done):
    printed = done.stdout + done.stderr
    assert done.returncode == 1 and "keys.py" in printed and token() not in printed, printed


def test_the_push_hook_judges_the_branch_that_is_pushed(world):
    world.sh("git checkout -qb topic")
    world.commit({"keys.py": LEAK})
    world.sh("git checkout -q --orphan apart; git commit -qm apart; git checkout -q main")
    install(world, "gated-push", "pre-push")
    assert_refused(world.run(["git", "push", "origin", "topic"]))
    assert_refused(world.run(["git", "push", "origin", "apart"]))
    assert "Passed" in world.sh("git push origin main")
    assert world.sh("git for-each-ref --format='%(refname:short)'", world.origin) == "main"


def test_the_commit_hook_judges_what_is_staged(world):
    install(world, "gated", "pre-commit")
    world.write("keys.py", LEAK)
    world.write("app.py", "n = 2\n")
    world.sh("git commit -qam clean; git add keys.py")
    assert_refused(world.run(["git", "commit", "-m", "leak"]))
    # For this, git stages into an index of its own.
    world.write("keys.py", "")
    world.sh("git commit -qam empty")
    world.write("keys.py", LEAK)
    assert_refused(world.run(["git", "commit", "-am", "leak"]))
