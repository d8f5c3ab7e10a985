"""Judging runs nothing that a repository names, and takes nothing unreadable for absent."""

import os
import pwd
import shutil

import pytest
from harness import BIN, token
from test_fix_loop import fix_a_secret
from test_init import use_new_git

SETTINGS = ["core.fsmonitor", "core.pager", "core.editor", "diff.external", "gpg.program", "hook.spy.command"]
EVENTS = ["post-index-change", "reference-transaction", "post-commit", "pre-auto-gc"]


def name_programs(world):
    world.add_tool("spy", 'echo "$0 $*" >>~/ran; exit 1')
    for key in SETTINGS:
        world.sh(f"git config {key} {world.tools}/spy")
    for event in EVENTS:
        world.sh(f"ln -s {world.tools}/spy .git/hooks/{event}; git config --add hook.spy.event {event}")


@pytest.mark.parametrize("is_new", [False, True], ids=["system's git", "git 2.55"])
def test_judging_runs_no_program_that_the_repository_names(world, is_new):
    if is_new:
        use_new_git(world)
    world.commit({"key.py": f'KEY = "{token()}"\n'})
    world.write("app.py", "n = 2\n")
    name_programs(world)
    for command in ["git push", "git add -A; git tag -m x v1; git push --tags"]:
        assert "key.py:1" in world.offer(command).reason
    assert "a commit hook may change" in world.offer("git commit -am x && git push").reason
    assert not world.offer("git commit -m x app.py").refused
    assert "key.py" in world.ctl("check").stdout
    assert "key.py" in world.ctl("findings").stdout
    assert not (world.root / "ran").exists()


def test_a_lessons_commit_runs_no_monitor_or_filter(world):
    fix = fix_a_secret(world)
    world.add_tool("spy", "touch ~/ran; exit 1")
    world.sh("git config core.fsmonitor spy; git config filter.spy.clean spy; touch app.py key.py")
    world.write(".git/info/attributes", "*.py filter=spy\n")
    assert not world.offer().refused
    assert not (world.root / "ran").exists()
    assert world.sh("git rev-parse HEAD~") == fix


def test_tagging_an_unverified_push_runs_no_hook(world):
    use_new_git(world)
    world.configure("[push]\nallow_on_error = true\n")
    world.add_tool("semgrep", 'case "$*" in *--version*) echo 1.100.0 ;; *) exit 2 ;; esac')
    world.commit({"app.py": "import os\nos.system(input())\n"})
    name_programs(world)
    assert not world.offer().refused
    assert not (world.root / "ran").exists()
    assert world.sh("git tag").startswith("unverified-scan-")


def give_up_root(world):
    """File modes do not bind root, so the programs are run as another user, from copies."""
    if os.geteuid() != 0:
        return
    nobody = pwd.getpwnam("nobody")
    (world.root / "programs").mkdir()
    for name in ("gated", "gate-shim", "gatectl"):
        shutil.copy(BIN / name, world.root / "programs")
        become = f"setpriv --reuid {nobody.pw_uid} --regid {nobody.pw_gid} --clear-groups"
        world.add_tool(name, f'exec {become} ~/programs/{name} "$@"')
    world.sh(f"chown -R {nobody.pw_uid}:{nobody.pw_gid} ~")


@pytest.mark.parametrize("is_new", [False, True], ids=["system's git", "git 2.55"])
def test_no_unreadable_part_of_a_repository_lets_a_push_pass(world, is_new):
    if is_new:
        use_new_git(world)
    leak = world.commit({"key.py": f'KEY = "{token()}"\n'})
    world.sh("git branch team/topic; git tag v1; git worktree add -q ../linked; git init -q inner")
    world.sh(f"git -C inner pull -q .. main; git -C inner remote add origin {world.origin}")
    world.sh("git pack-refs; git tag v2; git reset -q --soft HEAD~")
    give_up_root(world)
    topic, staged = "git push origin team/topic", "git commit -m x && git push"
    parts = ["", "HEAD", "config", "refs", "refs/heads", "refs/heads/team", "refs/heads/team/topic"]
    cases = [(f".git/{part}", topic) for part in [*parts, "objects", f"objects/{leak[:2]}"]]
    cases += [
        (f".git/objects/{leak[:2]}", f"git push origin {leak[:12]}:main"),
        (f".git/objects/{leak[:2]}/{leak[2:]}", f"git push origin {leak}:main"),
        (".git/packed-refs", "git push origin v1"),
        (".git/refs/tags", "git push origin v2"),
        (".git/index", staged),
        (".git", "git --git-dir=.git push origin v2"),
        (".git", "git -C ../linked push origin HEAD"),
        (".git/worktrees/linked", "git -C ../linked push origin HEAD"),
        ("../linked/.git", "git -C ../linked push origin HEAD"),
        ("inner/.git", "git -C inner push origin HEAD"),
    ]
    passed = []
    for name, command in cases:
        assert "key.py" in world.offer(command).reason, command
        part = world.work / name
        mode = part.stat().st_mode
        part.chmod(0)
        try:
            if not world.offer(command).refused:
                passed.append((name, command))
            assert not world.offer("git status").refused
        finally:
            part.chmod(mode)
    assert not passed
