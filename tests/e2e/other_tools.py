"""Puts a recent git, jj, zsh or husky on a world's PATH."""

from harness import TOOLS, find_tool, require

JJ_HELPERS = """
colocate() { jj git init --colocate; jj bookmark track main --remote origin; }
apart() { jj git clone --no-colocate "$HOME/origin.git" ../apart; cd ../apart; }
"""


def use_tools(world, *names):
    for name in names:
        if name in ("git", "jj"):
            (world.tools / name).symlink_to(require(TOOLS / "newgit/bin" / name, f"a recent {name}"))
        elif name == "husky":
            program = require(TOOLS / "node/node_modules/husky/bin.js", "husky")
            world.add_tool("husky", f'exec {find_tool("node")} {program} "$@"')
        else:
            world.use(name)
    if "jj" in names:
        world.write(".config/jj/config.toml", '[user]\nname = "Dev"\nemail = "dev@example.com"\n', world.root)
