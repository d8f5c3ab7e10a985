"""What the outcome of a push does not show: what judging leaves alone, and who is told what.

Graphite and Sapling are not run. Their lines are only offered to the agent's hook.
"""

import json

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


DISPATCHERS = [
    'case "$1" in test) echo t ;; release) SHIP ;; *) exit 2 ;; esac',
    "ship() { SHIP; }\ncase ${1:-help} in t*) echo t ;; *) ship ;; esac",
    'set -eu\nif [ "$1" = release ]; then SHIP; fi',
    "[[ $1 != release ]] && exit\nSHIP",
]


@pytest.mark.parametrize("script", DISPATCHERS)
@pytest.mark.parametrize("prefix", ["SKIP=slow", "HUSKY=0", ""])
def test_only_the_part_of_a_script_that_its_argument_chooses_counts(world, script, prefix):
    ship = "git pull --rebase; git push"
    if not prefix:
        use_tools(world, "git", "jj")
        world.sh(JJ_HELPERS + "colocate")
        ship = "jj rebase -d main@origin; jj git push"
    world.write("dev.sh", script.replace("SHIP", ship) + "\n")
    assert not world.offer(f"{prefix} bash dev.sh test").refused
    assert "runs first" in world.offer(f"{prefix} bash dev.sh release").reason
    assert "runs first" in world.offer(f'{prefix} bash dev.sh "$TASK"').reason
    stale = f'task=test; printf -v "$NAME" release; {prefix} bash dev.sh $task'
    assert "runs first" in world.offer(stale).reason


@pytest.mark.parametrize(
    ("path", "script", "reason"),
    [
        ("ship.sh", "cd work; jj git push", "bad.py"),
        ("ship.sh", "jj -R work git push", "bad.py"),
        ("ship.sh", 'cd "$PROJECT" && jj git push', "cannot be known"),
        ("work/ship.sh", 'cd "$(dirname "$0")" && jj git push', "cannot be known"),
    ],
)
def test_a_script_that_goes_into_a_jj_workspace_is_read(world, path, script, reason):
    use_tools(world, "git", "jj")
    world.commit({"bad.py": SECRET})
    world.sh(JJ_HELPERS + "colocate")
    world.write(path, script + "\n", world.root)
    assert reason in world.offer(f"sh {path}", cwd=world.root).reason


@pytest.mark.parametrize("start", ["", 'cd "$(dirname "$0")"'])
def test_a_script_that_also_serves_jj_is_left_to_gits_hook_in_a_plain_repository(world, start):
    world.write("ship.sh", f"{start}\nif [ -d .jj ]; then jj git push; else git pull; git push; fi\n")
    assert not world.offer("sh ship.sh").refused


@pytest.mark.parametrize(
    "fileset",
    [
        'glob:"src/**"',
        "src ~ glob:'**/*.txt'",
        'glob-i:"*.{PY,md}" | file:"lib/é c.py"',
        '~(prefix-glob:"s*" & root:"src/deep")',
        "none()",
    ],
)
def test_new_files_count_as_jjs_auto_track_says(world, fileset):
    use_tools(world, "git", "jj")
    world.sh(JJ_HELPERS + "colocate; jj describe -m work; jj bookmark set main")
    setting = ["jj", "config", "set", "--repo", "snapshot.auto-track", json.dumps(fileset)]
    assert world.run(setting).returncode == 0
    paths = ["top.py", "src/a.py", "src/deep/b.txt", "lib/é c.py"]
    for path in paths:
        world.write(path, f'GITHUB_TOKEN = "{token(path)}"\n')
    reason = world.offer("jj git push", cwd=world.work / "src").reason
    tracked = world.sh("jj file list").splitlines()
    assert [path for path in paths if path in reason] == [path for path in paths if path in tracked]


@pytest.mark.parametrize("line", ["jj squash && jj git push", 'eval "$X jj git push"'])
def test_a_refusal_for_jj_gives_advice_for_jj(world, line):
    use_tools(world, "git", "jj")
    world.sh(JJ_HELPERS + "colocate")
    assert world.offer(line).reason.endswith("such as `jj git push -b NAME`.")


@pytest.mark.parametrize("event", ["pre-commit", "post-commit"])
def test_a_commit_hook_counts_only_if_it_can_run(world, event):
    use_tools(world, "git")
    world.write(f".git/hooks/{event}", "#!/bin/sh\ngit add -A\n").chmod(0o755)
    line = "git -c core.hooksPath=/dev/null commit -am x && git push"
    world.write("app.py", SECRET)
    assert "app.py" in world.offer(line).reason
    world.write("app.py", "n = 2\n")
    assert not world.offer(line).refused
    assert "commit hook" in world.offer("git commit -am x && git push").reason
    world.sh(f"git config hook.x.command true; git config hook.x.event {event}")
    assert "commit hook" in world.offer(line).reason


@pytest.mark.parametrize("verb", ["init", "uninstall"])
def test_gits_settings_are_left_alone_while_git_holds_their_lock(world, verb):
    use_tools(world, "git")
    if verb == "uninstall":
        install_hook(world)
    arguments = [verb, "--host", "git", "--no-service"] if verb == "init" else [verb]
    lock = world.write(".git/config.lock", "theirs")
    before = files_under(world.work)
    done = world.ctl(*arguments)
    assert done.returncode != 0 and "config.lock" in done.stderr
    assert files_under(world.work) == before
    lock.unlink()
    assert world.ctl(*arguments).returncode == 0 and not lock.exists()
    assert ("[hook" in world.sh("cat .git/config")) == (verb == "init")


@pytest.mark.parametrize("inside", [True, False])
def test_uninstall_for_the_user_names_a_moved_repository(world, inside):
    use_tools(world, "git")
    assert world.ctl("init", "--user", "--host", "git", "--no-service").returncode == 0
    moved = world.work.rename(world.root / "moved")
    world.work.mkdir()
    done = world.ctl("uninstall", "--user", cwd=moved if inside else world.root)
    assert done.returncode == 0, done.stderr
    assert "work/.git has gone" in done.stdout
    assert world.ctl("uninstall", cwd=moved).returncode == 0
    assert "[hook" not in world.sh("cat .git/config", moved)
    assert not (moved / ".git/hooks/pre-push").exists() and not (moved / ".git/gated-wired").exists()


@pytest.mark.parametrize("change", ["mv", "cp -a"])
def test_uninstall_for_the_user_leaves_a_repository_that_was_wired_by_itself(world, change):
    use_tools(world, "git")
    world.sh("git init -q gone", world.root)
    wiring = ["--host", "git", "--no-service"]
    assert world.ctl("init", "--user", *wiring, cwd=world.root / "gone").returncode == 0
    assert world.ctl("init", *wiring).returncode == 0
    world.sh(f"rm -rf gone; {change} work other; mkdir -p work", world.root)
    other = world.root / "other"
    before = files_under(other)
    assert world.ctl("uninstall", "--user", cwd=other).returncode == 0
    assert files_under(other) == before and (other / ".git/gated-wired").exists()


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


@pytest.mark.parametrize("tools", [[], ["git"]], ids=["system", "recent"])
def test_an_lfs_file_that_was_only_touched_is_not_taken_for_new(world, tools):
    use_tools(world, "git-lfs", *tools)
    world.sh("git lfs install --local; git lfs track '*.dat'")
    world.commit({"data/a b.dat": SECRET, "other.dat": "x" * len(SECRET)})
    world.sh("git push -q; touch -d tomorrow data/*.dat other.dat; echo 'n = 2' >app.py")
    commits = ["git commit -am x", "git add -A && git commit -m x", "git commit -m x ."]
    lines = commits + [f"{commit} && git push" for commit in commits]
    assert [line for line in lines if world.offer(line).refused] == []
    world.write("other.dat", f'GITHUB_TOKEN = "{token("other")}"\n')  # of the same size
    for line in lines:
        reason = world.offer(line).reason
        assert "other.dat" in reason and "a b.dat" not in reason, line
    assert world.sh("git ls-files -v data") == "H data/a b.dat"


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
