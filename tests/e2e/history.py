"""Long histories, and a count of what gated asks git about them."""

import shutil


def add_history(world, count, ref=None, ending="txt"):
    """Commits on main that each change one of ten files. `ref`, as "refs/tags/v{}", names each."""
    head = world.sh("git rev-parse HEAD")
    stream = f"reset refs/heads/main\nfrom {head}\n"
    for n in range(1, count + 1):
        stream += f"commit refs/heads/main\nmark :{n}\ncommitter Dev <dev@example.com> {n} +0000\ndata 0\n"
        stream += f"M 644 inline notes/{n % 10}.{ending}\ndata <<END\nn = '{n} after {head[:7]}'\nEND\n"
        if ref:
            stream += f"reset {ref.format(n)}\nfrom :{n}\n"
    done = world.run(["git", "fast-import", "--quiet"], stream)
    assert done.returncode == 0, done.stderr
    world.sh("git reset -q --hard")


def watch_git(world):
    """Gives a function that returns the arguments and output size of each call since it was last asked."""
    log = world.write("git-calls", "", world.root)
    world.add_tool(
        "git",
        f'out=$(mktemp "$HOME/out.XXXXXX"); "{shutil.which("git", path=world.env["PATH"])}" "$@" >"$out"\n'
        f'code=$?; echo "$(wc -c <"$out") $*" | head -1 >>"{log}"; cat "$out"; rm "$out"; exit $code',
    )

    def calls():
        lines = log.read_text().splitlines()
        log.write_text("")
        return [(line.split(None, 1)[1], int(line.split()[0])) for line in lines]

    return calls
