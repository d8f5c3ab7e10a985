"""`gatectl check --staged`, by hand and as git's pre-commit hook."""

import jsonschema
import pytest
from harness import FLAW
from test_check_all import SCHEMA, blocking, leak
from test_flows import HELPER, ROUTE, publish


def staged(world, **options):
    result = world.ctl_json("check", "--staged", **options)
    jsonschema.validate(result, SCHEMA)
    return result


def stage(world, files, cwd=None):
    for path, text in files.items():
        world.write(path, text, cwd)
    world.sh("git add -A", cwd)


def add_hook(git_folder):
    hook = git_folder / "hooks/pre-commit"
    hook.write_text("#!/bin/sh\nexec gatectl check --staged\n")
    hook.chmod(0o755)


def git_files(world):
    return {file: file.read_bytes() for file in (world.work / ".git").rglob("*") if file.is_file()}


def test_only_what_the_next_commit_adds_counts_and_nothing_is_changed(world):
    world.commit({"earlier.py": leak("earlier")})
    assert staged(world)["outcome"] == "pass"
    stage(world, {"src/keys.py": leak("staged"), "earlier.py": "import os\n" + leak("earlier")})
    world.write("src/keys.py", "key = None\n")
    world.write("app.py", leak("unstaged"))
    world.write("intended.py", leak("intended"))
    world.sh("git add --intent-to-add intended.py; git update-index --split-index")
    before = git_files(world)
    assert blocking(staged(world, cwd=world.work / "src")) == ["src/keys.py"]
    for form in ("text", "sarif", "markdown"):
        done = world.ctl("check", "--staged", "--format", form)
        assert done.returncode == 1 and "src/keys.py" in done.stdout
    assert git_files(world) == before


def test_the_ids_are_those_of_the_push(world):
    def ids(result):
        return {found["finding_id"] for found in result["findings"] if found["blocks"]}

    world.use("semgrep")
    publish(world, {"shell.py": HELPER, "old.py": FLAW})
    twin = FLAW + FLAW[FLAW.index("\n\ndef") :].replace("def ping", "def again")
    stage(world, {"views.py": ROUTE, "old.py": twin, "keys.py": leak("new")})
    early = ids(staged(world))
    assert len(early) == 3
    assert all(world.ctl("show", one).returncode == 0 for one in early)
    world.sh("git commit -qm change")
    world.ctl("stop")
    world.env["GATED_HOME"] = str(world.root / "other")
    reason = world.offer().reason
    assert all(one in reason for one in early)


@pytest.mark.parametrize(
    ("command", "is_refused"),
    [
        ("git commit -qm change", False),
        ("git commit -qam change", True),
        ("git commit -qm change app.py", True),
        ("git add app.py; git commit -qm change notes.txt", False),
        ("git worktree add -q ../side; cp app.py ../side; cd ../side; git commit -qam change", True),
        ("mv .git ../dots; git --git-dir=../dots --work-tree=. commit -qam change", True),
    ],
)
def test_as_a_hook_it_judges_what_git_is_committing(world, command, is_refused):
    add_hook(world.work / ".git")
    stage(world, {"notes.txt": "notes\n"})
    world.write("app.py", leak("unstaged"))
    done = world.run(["bash", "-ec", command])
    assert (done.returncode != 0, "app.py:1" in done.stderr) == (is_refused, is_refused), done.stderr


def test_before_the_first_commit(world):
    world.sh("git init -q ../fresh")
    fresh = world.root / "fresh"
    assert staged(world, cwd=fresh)["outcome"] == "pass"
    stage(world, {"keys.py": leak("first")}, fresh)
    assert blocking(staged(world, cwd=fresh)) == ["keys.py"]


def test_a_merge_brings_nothing_new_from_published_commits(world):
    world.sh("git branch topic")
    publish(world, {"theirs.py": leak("theirs"), "app.py": "n = 2\n"})
    world.sh("git checkout -q topic")
    world.commit({"app.py": "n = 3\n"})
    assert world.run(["git", "merge", "main"]).returncode == 1
    done = world.ctl("check", "--staged")
    assert done.returncode == 3 and "index_unmerged: app.py has a merge conflict" in done.stdout
    stage(world, {"app.py": "n = 4\n"})
    assert blocking(staged(world)) == []
    stage(world, {"app.py": leak("resolution")})
    assert blocking(staged(world)) == ["app.py"]


def test_bad_input_is_never_a_pass(world):
    for other in (["--all"], ["--base", "HEAD"], ["--head", "HEAD"]):
        assert world.ctl("check", "--staged", *other).returncode == 2
    world.write("broken", "not an index")
    for options in (
        {"env": {"GIT_INDEX_FILE": "missing"}},
        {"env": {"GIT_INDEX_FILE": "broken"}},
        {"cwd": world.origin},
    ):
        assert [gap["reason"] for gap in staged(world, **options)["failures"]] == ["index_unreadable"]
