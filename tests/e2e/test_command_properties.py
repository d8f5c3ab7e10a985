"""Generated command lines, explained by the gate and then run by real bash and git."""

import itertools
import random
import re
import shlex

LINES = 100
BRANCHES = [f"n{number}" for number in range(30)]

# In a form, ^C is a command, ^Q the same in quotes, ^N a branch and ^D text that mentions a push.
PUSHES = [
    "git push -q origin ^N",
    "'git' \\\n  \"push\" -q origin ^N 2>&1",
    '{ B=^N; git -c color.ui=never push -q origin "$B"; }',
    "{ G='git push -q'; $G origin ^N; }",
    "timeout 60 env -u PAGER git -C ~/other push -q origin ^N",
    "(cd ../other && git push -q origin ^N)",
    "git send ^N",
    "git {push,-q} origin ^N",
]
DATA = [
    "echo ^D",
    "git log -1 --grep ^D",
    "{ cat <<'E'\ngit push origin data\nit's \"$(git push origin data)\nE\n}",
    "{ cat <<E\ngit push origin data \\`git push origin data\\`\nE\n}",
    "{ true # it's; git push origin data\n}",
    '{ M=^D; printf %s "$M"; }',
    "unused() { git push origin data; }",
    "git push -q --dry-run origin main",
    "git stash list --grep push",
]
MENTIONS = [
    "git push origin data",
    "'x; git push origin data'",
    '"x\n\ngit push origin data"',
    "'$(git push origin data)'",
    '"\\`git push origin data\\`"',
]
COMPOUNDS = [
    "{ ^C; ^C; }",
    "{ ^C\n^C\n}",
    "{ ^C && ^C; }",
    "{ ^C || ^C; }",
    "( ^C )",
    "if ^C; then ^C; else ^C; fi",
    "for i in 1 2; do ^C && break; done",
    "while true; do ^C; break; done",
    "case x in y) ^C;; *) ^C;; esac",
    "{ ^C; } 2>&1 | tail -1",
    "{ f() { ^C; }; f; }",
    "bash -c ^Q",
    "eval ^Q",
    "printf %s ^Q | bash",
    'echo "$(bash -ec ^Q)"',
]
# What these push cannot be known beforehand.
HIDDEN_PUSHES = [
    "git push -q origin $(echo ^N | tr x y)",
    "echo ^N | xargs git push -q origin",
    '{ cd "$(echo . | tr x y)" && git push -q origin ^N; }',
    'eval "git push -q $REMOTE ^N"',
    "$GIT push -q origin ^N",
]


class Generator:
    def __init__(self, seed, leaves):
        self.random, self.leaves, self.branches = random.Random(seed), leaves, itertools.cycle(BRANCHES)

    def command(self, depth=3):
        forms = COMPOUNDS if depth and self.random.random() < 0.7 else self.leaves
        form = self.random.choice(forms).replace("f()", f"f{depth}()").replace("; f;", f"; f{depth};")
        return re.sub(r"\^(.)", lambda slot: self.fill(slot[1], depth), form)

    def fill(self, kind, depth):
        if kind == "N":
            return next(self.branches)
        if kind == "D":
            return self.random.choice(MENTIONS)
        command = self.command(depth - 1)
        return shlex.quote(command) if kind == "Q" else command


def prepare(world):
    """Two clones whose HEADs differ, so that a ref on the remote shows which one pushed it."""
    world.sh("git config --global alias.send 'push -q origin'; git clone -q origin.git other", cwd=world.root)
    clones = {}
    for folder in (world.work, world.root / "other"):
        clones[world.commit({f"{folder.name}.py": "n = 2\n"}, folder)] = str(folder)
        world.sh("\n".join(f"git branch {name}" for name in BRANCHES), folder)
    return clones


def explained(world, line):
    return world.ctl_json("explain", line)["pushes"]


def pushed_by(world, line):
    """Runs the line, and takes from the remote the names and commits that arrived."""
    world.run(["bash", "-c", line], env={"GIT": "git", "REMOTE": "origin"})
    arrived = set()
    for ref in (world.origin / "refs/heads").iterdir():
        if ref.name != "main":
            arrived.add((ref.name, ref.read_text().strip()))
            ref.unlink()
    return arrived


def scanned(pushes):
    return {
        (ref["name"].rpartition("/")[2], ref["id"], push["repository"])
        for push in pushes
        if push["action"] == "scan"
        for ref in push["refs"]
    }


def test_every_push_that_bash_makes_is_scanned_in_its_repository(world):
    clones, total = prepare(world), 0
    generator = Generator("known", PUSHES + DATA)
    for _ in range(LINES):
        line = generator.command()
        pushes = explained(world, line)
        arrived = {(name, commit, clones[commit]) for name, commit in pushed_by(world, line)}
        assert arrived <= scanned(pushes), f"{line}\n{pushes}"
        assert all(name != "data" for name, _, _ in scanned(pushes)), line
        total += len(arrived)
    assert total > LINES / 2


def test_a_push_that_cannot_be_known_is_refused(world):
    prepare(world)
    generator, refused = Generator("hidden", HIDDEN_PUSHES + DATA), 0
    for _ in range(LINES):
        line = generator.command()
        pushes = explained(world, line)
        if pushed_by(world, line):
            assert "refuse" in [push["action"] for push in pushes], f"{line}\n{pushes}"
            refused += 1
    assert refused > LINES / 4


def test_no_push_is_made_up_from_data(world):
    prepare(world)
    generator = Generator("data", DATA)
    for _ in range(LINES):
        line = generator.command()
        assert explained(world, line) == [], line
        assert pushed_by(world, line) == set(), line
