"""What the outcome of a push does not show: what judging leaves alone, and who is told what.

Graphite and Sapling are not run. Their lines are only offered to the agent's hook.
"""

import pytest
from harness import token
from other_tools import JJ_HELPERS, use_tools

SECRET = f'GITHUB_TOKEN = "{token()}"\n'


def files_under(*folders):
    return {
        path: path.read_bytes()
        for folder in folders
        for path in folder.rglob("*")
        if path.is_file() and ".security-gate" not in path.parts
    }


def install_hook(world):
    done = world.ctl("init", "--host", "git", "--no-service")
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(("setup", "folder"), [("colocate", "work"), ("apart", "apart")])
def test_jj_is_left_as_it_is_and_its_fix_is_seen(world, setup, folder):
    use_tools(world, "git", "jj")
    world.sh(JJ_HELPERS + setup)
    work = world.root / folder
    world.write("bad.py", SECRET, work)
    line = "jj describe -m x && jj bookmark set main && jj git push"
    before = files_under(work, world.root / ".config")
    assert "bad.py" in world.offer(line, cwd=work).reason
    assert files_under(work, world.root / ".config") == before
    world.write("bad.py", "n = 2\n", work)
    assert not world.offer(line, cwd=work).refused
    world.sh(line, work)
    assert world.sh("git ls-tree --name-only main", world.origin).split() == ["app.py", "bad.py"]


@pytest.mark.parametrize(
    ("setup", "line", "reason"),
    [
        ("jj file track --include-ignored bad.env", "jj git push", "bad.env"),
        ("git update-index --assume-unchanged app.py; cp bad.env app.py", "jj git push", "app.py"),
        ("cp bad.env app.py", "jj status && jj git push --ignore-working-copy", "runs first"),
        (
            "jj config set --repo experimental-advance-branches.enabled-branches '[\"glob:*\"]'",
            "jj commit -m x && jj git push",
            "runs first",
        ),
    ],
)
def test_what_only_jj_would_record_is_not_passed_over(world, setup, line, reason):
    use_tools(world, "git", "jj")
    world.commit({".gitignore": "*.env\n"})
    world.write("bad.env", SECRET)
    world.sh(JJ_HELPERS + "colocate; jj describe -m work; jj bookmark set main")
    assert not world.offer("jj git push").refused
    world.sh(setup)
    assert reason in world.offer(line).reason


@pytest.mark.parametrize("variable", ["GIT_CONFIG_GLOBAL=/dev/null", "GIT_CONFIG_NOSYSTEM=1"])
def test_a_script_is_not_read_when_a_variable_only_drops_outer_settings(world, variable):
    install_hook(world)
    world.write("dev.sh", 'case "$1" in release) git pull; git push ;; esac\n')
    assert not world.offer(f"{variable} bash dev.sh test").refused


def test_uninstall_does_not_keep_the_hook_for_a_removed_worktree(world):
    use_tools(world, "git")
    install_hook(world)
    world.sh("git worktree add -q ../side")
    assert world.ctl("init", "--host", "git", "--no-service", cwd=world.root / "side").returncode == 0
    world.sh("git worktree remove --force ../side")
    assert world.ctl("uninstall").returncode == 0
    assert "[hook" not in world.sh("cat .git/config") and not (world.work / ".git/hooks/pre-push").exists()


def test_a_secret_in_a_jj_description_is_judged(world):
    use_tools(world, "git", "jj")
    world.sh(JJ_HELPERS + "colocate")
    assert "github" in world.offer(f"jj commit -m 'use {token()}' && jj git push -c @-").reason.lower()


@pytest.mark.parametrize(
    "settings",
    [
        {"filter.x.clean": "PROGRAM", "filter.x.required": "true"},
        {"filter.x.process": "PROGRAM"},
        {"filter.lfs.process": "PROGRAM", "filter.lfs.required": "true"},
        {"diff.x.textconv": "PROGRAM"},
        {"hook.x.command": "PROGRAM", "hook.x.event": "post-index-change"},
        {"hook.x.command": "PROGRAM", "hook.x.event": "pre-commit"},
    ],
    ids=str,
)
def test_predicting_runs_nothing_that_the_repository_names(world, settings):
    use_tools(world, "git")
    world.commit({".gitattributes": "*.py filter=x diff=x\n*.bin filter=lfs\n"})
    world.add_tool("program", f"touch {world.root}/ran; exit 1")
    for key, value in settings.items():
        world.sh(f"git config {key} {value.replace('PROGRAM', 'program')}")
    for name, text in {"app.py": "n = 2\n", "data.bin": "1\n", "notes.txt": SECRET}.items():
        world.write(name, text)
    assert "notes.txt" in world.offer("git add -A && git commit -m x").reason
    assert world.offer("git add -A && git commit -m x app.py notes.txt && git push").refused
    assert not (world.root / "ran").exists()


def test_the_commit_guard_does_not_judge_what_a_filter_would_encrypt(world):
    world.commit({".gitattributes": "keys.py filter=crypt\n"})
    world.sh("git config filter.crypt.clean sha256sum")
    world.write("keys.py", SECRET)
    assert not world.offer("git add -A && git commit -m x").refused


def test_git_lfs_neither_stops_nor_hides_a_predicted_commit(world):
    world.use("git-lfs")
    world.sh("git lfs install --local; git lfs track '*.dat'")
    line = "git add -A && git commit -m x && git push"
    world.write("a.dat", "plain\n")
    assert not world.offer(line).refused
    world.write("a.dat", SECRET)
    assert "a.dat" in world.offer(line).reason


@pytest.mark.parametrize("storage", ["git pack-refs --all", "git refs migrate --ref-format=reftable"])
def test_a_tag_is_judged_however_git_stores_it(world, storage):
    use_tools(world, "git")
    install_hook(world)
    world.commit({"bad.py": SECRET})
    world.sh(f"git tag v1; git reset -q --hard HEAD~; {storage}")
    assert "bad.py" in world.offer("git push --tags").reason


def test_a_tag_that_is_left_to_gits_hook_costs_the_agent_an_attempt(world):
    install_hook(world)
    world.sh(f"git tag -am 'use {token()}' v1")
    assert not world.offer("git push --tags").refused
    done = world.run(["git", "push", "--tags"])
    assert done.returncode != 0 and "attempt 1" in done.stderr.lower()


@pytest.mark.parametrize(
    ("line", "stopped"),
    [
        ("gt submit --no-interactive", False),
        ("gt push origin top", True),
        ("gt submit --stack", True),
        ("gt ss", True),
        ("gt ship", True),
        ("gt submit --branch top", True),
        ("cd .. && gt --cwd work ss", True),
        ("gt ss --dry-run", False),
        ("gt log; gt gff3 a.gff3; sl -l; sl pr list", False),
    ],
)
def test_without_gits_hook_graphites_stack_is_judged(world, line, stopped):
    world.write(".config/graphite/aliases", "# mine\nship submit --stack\n", world.root)
    world.sh("git switch -qc low")
    world.commit({"ok.py": "n = 2\n"})
    world.sh("git switch -qc top")
    world.commit({"bad.py": SECRET})
    world.sh("git switch -q low")
    verdict = world.offer(line)
    assert (verdict.refused, "bad.py" in verdict.reason) == (stopped, stopped)


def test_graphite_is_left_to_gits_hook_only_if_that_will_run(world):
    world.commit({"bad.py": SECRET})
    assert "of its own" in world.offer("gt create -am x && gt submit").reason
    install_hook(world)
    assert not world.offer("gt create -am x && gt submit").refused
    assert "bad.py" in world.offer("gt submit --no-verify").reason


@pytest.mark.parametrize("line", ["sl push --to main", "sl pr submit --stack"])
def test_sapling_is_refused_with_a_way_forward(world, line):
    install_hook(world)
    assert "git push URL COMMIT:refs/heads/BRANCH" in world.offer(line).reason
    assert not world.offer(line, cwd=world.tools).refused


def test_a_push_from_saplings_own_store_is_judged(world):
    commit = world.commit({"bad.py": SECRET})
    world.sh("git clone -q --bare . ../stack/.sl/store/git")
    stack = world.root / "stack"
    assert f"--git-dir={stack}/.sl/store/git" in world.offer("sl push", cwd=stack).reason.replace("'", "")
    line = f"git --git-dir=.sl/store/git push {world.origin} {commit}:refs/heads/x"
    assert "bad.py" in world.offer(line, cwd=stack).reason
