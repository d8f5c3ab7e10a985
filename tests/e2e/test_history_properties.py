"""Generated histories and refspecs: what the gate would scan, against what real git sends."""

import random

import pytest
from processes import FULL

BRANCHES = ["main", "a", "b", "c"]


def grow_history(world, chance):
    script = [f"git branch {branch}" for branch in BRANCHES[1:]]
    for step in range(chance.randint(8, 20)):
        branch, other, file = chance.choice(BRANCHES), chance.choice(BRANCHES), f"f{chance.randrange(6)}"
        edit = f"echo {step} >>{file}; git add -A; git commit -qm {step}"
        action = chance.choice(
            [
                edit,
                edit,
                edit,
                f"git rm -q {file} && git commit -qm {step}",
                f"git mv {file} moved{step} && git commit -qm {step}",
                f"git merge -q --no-edit -X ours {other} || git merge --abort",
                f"git merge -q --no-ff --no-commit -s ours {other}; {edit}",
                f"git tag t{step}",
                f"git tag -am {step} t{step}",
                f"git push -qf origin {branch}",
                f"{edit} --amend",
            ]
        )
        script += [f"git switch -q {branch}", f"{{ {action}; }} || true"]
    world.sh("\n".join(script))


def choose_push(world, chance):
    sources = BRANCHES + world.sh("git tag").split() + ["HEAD", "HEAD~0", "a^{commit}"]
    refspecs = [f"{chance.choice(sources)}:refs/r/{number}" for number in range(chance.randint(1, 3))]
    arguments = chance.choice(
        [
            " ".join(refspecs),
            " ".join(chance.sample(BRANCHES, 2)),
            f"--follow-tags {chance.choice(BRANCHES)}",
            "'refs/heads/*:refs/heads/copy/*' ^refs/heads/b",
            *["--all", "--tags", "--mirror", ":", ""],
        ]
    )
    return f"git -c push.default={chance.choice(['current', 'matching'])} push -f origin {arguments}"


def objects_at_remote(world):
    listing = world.sh("git cat-file --batch-all-objects --batch-check", world.origin)
    return {line.split()[0]: line.split()[1] for line in listing.splitlines()}


@pytest.mark.parametrize("seed", range(300 if FULL else 40))
def test_all_that_is_sent_is_scanned_and_no_commit_besides(world, seed):
    chance = random.Random(seed)
    grow_history(world, chance)
    command = choose_push(world, chance)
    pushes = world.ctl_json("explain", command)["pushes"]
    assert all(push["action"] == "scan" for push in pushes)
    scanned = {entry["id"] for push in pushes for entry in push["objects"]}
    commits = {commit for push in pushes for commit in push["commits"]}

    before = objects_at_remote(world)
    world.sh(command)
    after = objects_at_remote(world)
    sent = {id for id, kind in after.items() if id not in before and kind != "tree"}
    assert sent <= scanned, command
    assert commits <= set(after), command
