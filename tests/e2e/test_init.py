"""`gatectl init` and `uninstall` on real repositories, beside real hook managers."""

import json
import os
import shutil
import stat

import pytest
from agents import SHELL, Agent
from harness import BIN, SOURCE, TOOLS, find_tool, require, token

HOOK_FILES = {
    "antigravity": (".agents/hooks.json", ".gemini/config/hooks.json"),
    "claude": (".claude/settings.json", ".claude/settings.json"),
    "codex": (".codex/hooks.json", ".codex/hooks.json"),
    "gemini": (".gemini/settings.json", ".gemini/settings.json"),
    "cursor": (".cursor/hooks.json", ".cursor/hooks.json"),
    "copilot": (".github/hooks/gated.json", ".copilot/hooks/gated.json"),
}
EVERY_HOST = [word for host in [*HOOK_FILES, "git"] for word in ("--host", host)]
PUSH_PAYLOADS = {
    "antigravity": "PreToolUse-run_command",
    "claude": "PreToolUse-Bash",
    "codex": "PreToolUse-Bash",
    "gemini": "BeforeTool-run_shell_command",
    "cursor": "beforeShellExecution",
    "copilot": "preToolUse-bash",
}
SHORT_PATH = {"PATH": "/usr/bin:/bin"}
SETTINGS = (
    '\ufeff// mine\r\n{\r\n\t"z": 1.50, /* why */\r\n\t"hooks": {\r\n'
    '\t\t"PreToolUse": [ ],\r\n\t\t"Stop": [{"hooks": [{"command": "lint"}]}], // last\r\n\t}\r\n}'
)


def snapshot(world):
    """Every file, link and folder below HOME, but for the daemon's."""
    found = {}
    for path in world.root.rglob("*"):
        if not path.is_relative_to(world.gated_home):
            content = os.readlink(path) if path.is_symlink() else path.is_file() and path.read_bytes()
            found[str(path.relative_to(world.root))] = (path.lstat().st_mode, content)
    return found


def succeed(world, *args, **options):
    done = world.ctl(*args, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def commands_in(value):
    if isinstance(value, str):
        return [value] if "gate-shim" in value else []
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else []
    return [command for item in items for command in commands_in(item)]


def hook_script(world, text, name=".git/hooks/pre-push"):
    world.write(name, text).chmod(0o755)
    return world.work / name


def assert_pushes_are_gated(world):
    """A secret is stopped under an editor's PATH, and a clean commit arrives."""
    path = {"PATH": f"{world.tools}:/usr/bin:/bin"}
    world.commit({"leak.py": f'KEY = "{token()}"\n'})
    refused = world.run(["git", "push"], env=path)
    assert refused.returncode != 0 and "leak.py" in refused.stdout + refused.stderr
    world.sh("git reset -q --soft HEAD~; git rm -qf leak.py")
    head = world.commit({"ok.py": f"n = {next(world.calls)}\n"})
    accepted = world.run(["git", "push"], env=path)
    assert accepted.returncode == 0, accepted.stdout + accepted.stderr
    assert world.sh("git rev-parse main", world.origin) == head
    return head


@pytest.mark.parametrize("scope", [[], ["--user"]])
def test_init_is_idempotent_and_uninstall_gives_back_every_byte(world, scope):
    base = world.root if scope else world.work
    world.write(".claude/settings.json", SETTINGS, base).chmod(0o600)
    world.write("dotfiles/gemini.json", "{ }", world.root)
    (base / ".gemini").mkdir()
    (base / ".gemini/settings.json").symlink_to(world.root / "dotfiles/gemini.json")
    os.link(world.write(".codex/hooks.json", "", base), world.root / "dotfiles/codex.json")
    (base / ".cursor").mkdir()
    world.write(".codex/AGENTS.md" if scope else "AGENTS.md", "Be brief.", base)
    before = snapshot(world)

    assert "dry run" in succeed(world, "init", "--dry-run", *scope, *EVERY_HOST)
    assert snapshot(world) == before

    assert "Claude Code is not gated until" in succeed(world, "init", *scope, *EVERY_HOST)
    wired = snapshot(world)
    for files in HOOK_FILES.values():
        assert "gate-shim" in (base / files[bool(scope)]).read_text()
    assert (base / ".gemini/settings.json").is_symlink()
    assert (base / ".codex/hooks.json").samefile(world.root / "dotfiles/codex.json")
    assert stat.S_IMODE((base / ".claude/settings.json").stat().st_mode) == 0o600
    assert b"\n" not in (base / ".claude/settings.json").read_bytes().replace(b"\r\n", b"")

    assert "Already gated" in succeed(world, "init", *scope, *EVERY_HOST)
    assert snapshot(world) == wired
    succeed(world, "uninstall", *scope)
    assert snapshot(world) == before


@pytest.mark.parametrize("host", HOOK_FILES)
def test_a_committed_hook_works_under_a_short_path_and_spares_a_teammate(world, host):
    succeed(world, "init", "--host", host)
    text = (world.work / HOOK_FILES[host][0]).read_text()
    assert str(world.root) not in text and str(BIN) not in text
    world.commit({"leak.py": f'KEY = "{token()}"\n'})
    sample = SOURCE / f"tests/hosts/payloads/{host}/{PUSH_PAYLOADS[host]}.json"
    payload = sample.read_text().replace("/home/dev/project", str(world.work))
    hook = ["sh", "-c", commands_in(json.loads(text))[0]]

    mine = world.run(hook, payload, env=SHORT_PATH)
    assert mine.returncode == 0 and '"deny"' in mine.stdout and "leak.py" in mine.stdout
    # The teammate's machine must not find a copy that is installed on this one.
    hook[2] = hook[2].replace(":/usr/local/bin", "")
    (world.tools / "cat").symlink_to(shutil.which("cat"))
    theirs = world.run(
        ["/bin/sh", *hook[1:]], payload, env={"PATH": str(world.tools), "HOME": "/nonexistent"}
    )
    assert (theirs.returncode, theirs.stdout, theirs.stderr) == (0, "", "")


def test_init_wires_the_agents_that_it_finds_and_gives_their_trust_steps(world):
    world.add_tool("codex", "exit 1")
    (world.root / ".claude").mkdir()
    (world.root / ".gemini/antigravity-cli").mkdir(parents=True)
    said = succeed(world, "init")
    wired = {host for host, files in HOOK_FILES.items() if (world.work / files[0]).exists()}
    assert wired >= {"antigravity", "claude", "codex"}
    assert ("gemini" in wired) == bool(shutil.which("gemini", path=world.env["PATH"]))
    assert "approve the hooks in /hooks" in said and "semgrep was not found" in said
    assert len(list(world.work.glob(".agents/skills/*/SKILL.md"))) == 6
    assert len(list(world.work.glob(".claude/skills/*/SKILL.md"))) == 6
    assert_pushes_are_gated(world)


def test_a_file_that_does_not_parse_is_refused_and_nothing_changes(world):
    world.write(".cursor/hooks.json", '{\n  "version": 1\n  "hooks": {}\n}')
    before = snapshot(world)
    done = world.ctl("init", *EVERY_HOST)
    assert done.returncode == 1 and ".cursor/hooks.json:3" in done.stderr
    assert snapshot(world) == before


def test_outside_a_repository_init_names_the_way_on(world):
    done = world.ctl("init", cwd=world.root)
    assert done.returncode == 1 and "--user" in done.stderr
    succeed(
        world, "init", "--user", "--host", "codex", cwd=world.root, env={"CODEX_HOME": f"{world.root}/cx"}
    )
    assert (world.root / "cx/hooks.json").exists()


def test_later_edits_survive_init_and_uninstall(world):
    succeed(world, "init", "--host", "claude", "--host", "codex")
    settings = world.work / ".claude/settings.json"
    theirs = {"hooks": [{"type": "command", "command": "lint"}]}
    edited = json.loads(settings.read_text()) | {"env": {"KEY": token()}}
    edited["hooks"]["Stop"].append(theirs)
    edited["hooks"]["PreToolUse"][0]["hooks"][0]["timeout"] = 5
    settings.write_text(json.dumps(edited, indent=4))
    skill = world.write(".agents/skills/defensive-developer/SKILL.md", "Mine.\n")
    notes = world.write("AGENTS.md", "Be brief.\n\n" + (world.work / "AGENTS.md").read_text())

    assert "Kept your version" in succeed(world, "init", "--host", "claude")
    assert [
        each["hooks"][0]["timeout"] for each in json.loads(settings.read_text())["hooks"]["PreToolUse"]
    ] == [900]
    assert not any(token() in path.read_text() for path in world.root.glob(".local/share/gated/installed/*"))
    succeed(world, "uninstall")
    assert json.loads(settings.read_text()) == {"hooks": {"Stop": [theirs]}, "env": {"KEY": token()}}
    assert (skill.read_text(), notes.read_text()) == ("Mine.\n", "Be brief.\n")
    assert [path for path in world.work.glob(".agents/**/*") if path.is_file()] == [skill]


def test_uninstall_cleans_a_clone_in_which_init_never_ran(world):
    succeed(world, "init", *EVERY_HOST)
    world.sh("git add -A; git commit -qm gate; git clone -q . ../copy")
    succeed(world, "uninstall", cwd=world.root / "copy")
    assert sorted(path.name for path in (world.root / "copy").iterdir()) == [".git", "app.py"]
    assert_pushes_are_gated(world)


def test_the_bash_gate_is_replaced_and_its_scope_kept(world):
    entry = {"matcher": "run_command", "hooks": [{"command": "./security_gate_hook.sh", "timeout": 120}]}
    other = {"Stop": [{"command": "lint"}]}
    hooks = world.write(
        ".agents/hooks.json", json.dumps({"security-gate": {"PreToolUse": [entry]}, "x": other})
    )
    original = hooks.read_text()
    assert "bash gate" in succeed(world, "init")
    assert list(json.loads(hooks.read_text())) == ["x", "gated"]
    assert any("push.scope" in line and "changed" in line for line in succeed(world, "config").splitlines())
    succeed(world, "uninstall")
    assert hooks.read_text() == original and not (world.gated_home / "config.toml").exists()


def test_init_says_what_codemender_does(world):
    world.add_tool("cm", "echo 0.1.0")
    said = succeed(world, "init", "--host", "git")
    assert all(words in said for words in ("uploads the code", "bills tokens", "exploit code"))


RECORDER = 'echo "${0##*/} $1" >../seen; cat >>../seen\n'
PYTHON = r"""#!/usr/bin/env python3
import sys
open("../seen", "w").write(f"pre-push {sys.argv[1]}\n" + sys.stdin.read())
"""


@pytest.mark.parametrize("kind", ["sh", "no #!", "python", "link", "hooksPath"])
def test_an_earlier_pre_push_hook_still_gets_its_arguments_and_input(world, kind):
    if kind == "link":
        hook_script(world, "#!/bin/sh\n" + RECORDER, "scripts/hook")
        (world.work / ".git/hooks/pre-push").symlink_to("../../scripts/hook")
    elif kind == "hooksPath":
        hook_script(world, "#!/usr/bin/env bash\nset -eu\n" + RECORDER, "../my hooks/pre-push")
        world.sh("git config core.hooksPath '~/my hooks'")
    else:
        hook_script(world, {"sh": "#!/bin/sh -e\n" + RECORDER, "no #!": RECORDER, "python": PYTHON}[kind])
    status = world.sh("git status --porcelain")
    before = snapshot(world)
    succeed(world, "init", "--host", "git")
    succeed(world, "uninstall")
    assert snapshot(world) == before

    succeed(world, "init", "--host", "git")
    assert world.sh("git status --porcelain") == status
    published = world.sh("git rev-parse origin/main")
    head = assert_pushes_are_gated(world)
    seen = world.root / "seen"
    assert seen.read_text() == f"pre-push origin\nrefs/heads/main {head} refs/heads/main {published}\n"
    world.sh("git push -q")
    assert seen.read_text() == "pre-push origin\n"


def test_an_earlier_hook_can_still_refuse_and_one_that_was_off_stays_off(world):
    hook = hook_script(world, "#!/usr/bin/env python3\nraise SystemExit(1)\n")
    succeed(world, "init", "--host", "git")
    world.commit({"ok.py": "n = 2\n"})
    assert world.run(["git", "push"]).returncode != 0
    succeed(world, "uninstall")
    hook.chmod(0o644)
    succeed(world, "init", "--host", "git")
    assert_pushes_are_gated(world)


def test_a_linked_worktree_wires_the_hooks_that_git_uses(world):
    world.sh("git worktree add -q ../second; mkdir ../second/sub")
    succeed(world, "init", "--host", "git", cwd=world.root / "second/sub")
    assert_pushes_are_gated(world)


def set_up_husky(world):
    husky = require(TOOLS / "node/node_modules/husky/bin.js", "husky")
    world.sh(f"{require(shutil.which('node'), 'node')} {husky}; echo 'touch ../ran' >>.husky/pre-push")


def set_up_lefthook(world):
    found = next((TOOLS / "node/node_modules").glob("lefthook-*/bin/lefthook"), None)
    (world.tools / "lefthook").symlink_to(require(found, "lefthook"))
    world.write("lefthook.yml", "pre-push:\n  commands:\n    mark:\n      run: touch ../ran\n")
    world.sh("lefthook install")


def set_up_pre_commit(world):
    hook = {"id": "mark", "name": "mark", "entry": "touch ../ran", "language": "system"}
    hook |= {"pass_filenames": False, "stages": ["pre-push"]}
    world.write(".pre-commit-config.yaml", json.dumps({"repos": [{"repo": "local", "hooks": [hook]}]}))
    world.sh(f"{find_tool('pre-commit')} install -t pre-push")


@pytest.mark.parametrize("set_up", [set_up_husky, set_up_lefthook, set_up_pre_commit])
@pytest.mark.parametrize("gated_first", [False, True])
def test_init_works_beside_a_hook_manager(world, set_up, gated_first):
    if gated_first:
        succeed(world, "init", "--host", "git")
    set_up(world)
    if gated_first:
        assert world.ctl("doctor").returncode == 1
    succeed(world, "init", "--host", "git")
    assert_pushes_are_gated(world)
    (world.root / "ran").unlink()

    succeed(world, "uninstall")
    hooks = [*world.work.glob(".git/hooks/pre-push*"), *world.work.glob(".husky/pre-push")]
    assert not any("gate-shim" in hook.read_text() for hook in hooks)
    world.commit({"more.py": "n = 3\n"})
    world.sh("git push -q; test -e ../ran")


def use_new_git(world):
    """Puts it before the system's, which is then /usr/bin/git."""
    (world.tools / "git").symlink_to(require(TOOLS / "newgit/bin/git", "git 2.55"))


@pytest.mark.parametrize("set_up", [set_up_husky, set_up_lefthook, set_up_pre_commit])
def test_the_hook_in_gits_settings_outlives_a_hook_manager(world, set_up):
    use_new_git(world)
    succeed(world, "init", "--host", "git")
    set_up(world)
    assert "hook.gated in git's settings calls the gate" in succeed(world, "doctor")
    assert Agent(world).start().silent
    assert_pushes_are_gated(world)
    (world.root / "ran").unlink()
    succeed(world, "init", "--host", "git")
    world.commit({"leak.py": f'KEY = "{token()}"\n'})
    assert world.run(["git", "push"]).stderr.count("leak.py:1") == 1


def test_two_hooks_judge_a_push_once_and_an_older_git_is_still_gated(world):
    use_new_git(world)
    hook_script(world, "#!/bin/sh\ntouch ../ran\n")
    succeed(world, "init", "--host", "git")
    world.commit({"leak.py": f'KEY = "{token()}"\n'})
    ways = ["git", "git -c core.hooksPath=/dev/null", "/usr/bin/git", "git -c hook.gated.enabled=false"]
    for count, git in enumerate(ways, 1):
        done = world.run([*git.split(), "push"])
        assert done.returncode != 0 and done.stderr.count("leak.py:1") == 1
        assert len(world.audit()) == count
    assert not (world.root / "ran").exists()
    world.sh("git reset -q --hard HEAD~")
    world.commit({"ok.py": "n = 2\n"})
    world.sh("git push -q; test -e ../ran")


def test_uninstall_takes_only_its_own_hook_out_of_gits_settings(world):
    use_new_git(world)
    before = snapshot(world)
    succeed(world, "init", "--host", "git")
    assert "Already gated" in succeed(world, "init", "--host", "git")
    succeed(world, "uninstall")
    assert snapshot(world) == before

    succeed(world, "init", "--user", "--host", "git")
    world.sh("git config hook.gated.enabled false; git config hook.mine.command true")
    world.sh("git config --remove-section branch.main")
    assert "switched off" in succeed(world, "doctor")
    succeed(world, "uninstall", "--user", cwd=world.root)
    assert world.sh("git config --get-regexp '^hook'") == "hook.mine.command true"


@pytest.mark.parametrize("is_new", [False, True])
def test_a_hooks_folder_of_all_repositories_is_spared_or_named(world, is_new):
    if is_new:
        use_new_git(world)
    world.sh("mkdir ~/hooks; git config --global core.hooksPath '~/hooks'")
    assert "shared" in succeed(world, "init", "--host", "git")
    assert "~/hooks is shared" in succeed(world, "doctor")
    if is_new:
        assert not any((world.root / "hooks").iterdir())
    assert_pushes_are_gated(world)


def test_a_hooks_folder_of_the_repository_is_not_called_shared(world):
    world.sh("git worktree add -q ../second")
    for folder in (world.work, world.root / "second"):
        said = succeed(world, "init", "--host", "git", cwd=folder) + succeed(world, "doctor", cwd=folder)
        assert "shared" not in said


LOSSES = {
    "removed": "rm .git/hooks/pre-push",
    "rewritten": "echo true >.git/hooks/pre-push",
    "not executable": "chmod -x .git/hooks/pre-push",
    "shadowed": "git config core.hooksPath .githooks",
    "shadowed for all": "git config --global core.hooksPath ~/hooks",
}


def tells_of_loss(reply):
    return "no longer calls the gate" in reply.text


@pytest.mark.parametrize("loss", LOSSES)
def test_a_lost_hook_is_told_of_once_in_each_session(world, loss):
    succeed(world, "init", "--host", "git")
    agent = Agent(world)
    assert agent.start().silent and agent.prompt("Go.").silent
    world.sh(LOSSES[loss])
    assert agent.offer("ls").silent
    assert tells_of_loss(agent.prompt("Go on."))
    assert agent.prompt("And on.").silent
    assert tells_of_loss(Agent(world, session="two").start())
    succeed(world, "init", "--host", "git")
    assert Agent(world, session="three").start().silent


@pytest.mark.parametrize("host", ["claude", "gemini"])
def test_a_hook_that_the_agents_own_command_displaces_is_told_of_at_once(world, host):
    succeed(world, "init", "--host", "git")
    agent = Agent(world, host)
    assert not tells_of_loss(agent.after(SHELL, "npm install"))
    set_up_lefthook(world)
    assert tells_of_loss(agent.after(SHELL, "lefthook install"))


def test_a_hook_that_is_not_wanted_is_not_missed(world):
    succeed(world, "init", "--host", "claude")
    assert Agent(world).start().silent
    succeed(world, "init", "--host", "git")
    succeed(world, "uninstall")
    assert Agent(world, session="two").start().silent


@pytest.mark.parametrize("gated_first", [False, True])
def test_git_lfs_still_uploads_its_objects(world, gated_first):
    world.use("git-lfs")
    if gated_first:
        succeed(world, "init", "--host", "git")
    world.sh("git lfs install --skip-repo; git lfs track '*.bin'")
    succeed(world, "init", "--host", "git")
    world.commit({"large.bin": os.urandom(64)})
    assert_pushes_are_gated(world)
    assert any(path.is_file() for path in world.origin.glob("lfs/objects/**/*"))
