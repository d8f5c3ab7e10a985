"""The check before an install. Every name is made up, and each command is only offered to the hook."""

import contextlib
import json
import sqlite3

import pytest
from advisories import load, record
from agents import HOSTS, Agent
from harness import token

LISTED = {
    ("npm", "made-up-bad"): None,
    ("npm", "create-made-up-bad"): None,
    ("npm", "@made-up/bad"): None,
    ("npm", "made-up-good"): ["1.2.3"],
    ("PyPI", "made-up-bad"): None,
    ("PyPI", "made-up-good"): ["1.2.0"],
    ("crates.io", "made-up-bad"): None,
    ("RubyGems", "made-up-bad"): None,
    ("Go", "made-up.test/bad"): None,
    ("Go", "made-up.test/good"): ["1.2.3"],
    ("Packagist", "made-up/bad"): None,
    ("NuGet", "madeup.bad"): None,
}


def list_as_malicious(world, packages):
    """Takes {(ecosystem, name): versions, or None for all}. The Nth gets the id MAL-0000-N."""
    records = []
    for number, ((ecosystem, name), versions) in enumerate(packages.items(), 1):
        spans = [] if versions else [("0", None)]
        records.append(
            record(f"MAL-0000-{number}", name, *spans, ecosystem=ecosystem, versions=versions or ())
        )
    load(world, *records)


@pytest.fixture
def agent(world):
    list_as_malicious(world, LISTED)
    return Agent(world)


def check(agent, refused=(), going=()):
    for command in refused:
        reply = agent.offer(command)
        assert reply.refused and "MAL-0000-" in reply.text, command
    for command in going:
        assert agent.offer(command).silent, command


@pytest.mark.parametrize("host", HOSTS)
def test_the_refusal_says_what_and_why_on_every_host(world, host):
    list_as_malicious(world, LISTED)
    agent = Agent(world, host)
    assert agent.offer("npm install made-up-good").silent
    reply = agent.offer("npm install made-up-good@1.2.3")
    assert reply.refused
    for part in ("`made-up-good` 1.2.3", "MAL-0000-4", "nothing ran", "wrong guess", "Tell the user"):
        assert part in reply.text
    if host in ("claude", "codex", "gemini"):
        assert "`made-up-good` 1.2.3" in reply.json["systemMessage"]


def test_a_package_that_is_always_malicious_is_refused_however_it_is_named(agent):
    check(
        agent,
        refused=[
            "npm i made-up-bad@^2",
            "pnpm add other@npm:made-up-bad@latest",
            "cd /tmp && sh -c 'npx -y @made-up/bad --help'",
            "npm create made-up-bad",
            "python3 -m pip install 'Made_Up.Bad[all]>=1'",
            "uv run --with made-up-bad app.py",
            "cargo add made_up_bad",
            "gem install made-up-bad -v 1.0",
            "go install made-up.test/bad/cmd/tool@latest",
            "composer require Made-Up/Bad",
            "dotnet add package MadeUp.Bad",
        ],
        going=["npm i made-up-bad-not", "npm uninstall made-up-bad", "npx other made-up-bad"],
    )


def test_a_good_package_is_refused_only_in_its_bad_release(agent):
    check(
        agent,
        refused=[
            "yarn add made-up-good@v1.2.3",
            "pip install made-up-good==1.2",
            "uvx made-up-good@1.2.0",
            "go get made-up.test/good@v1.2.3",
        ],
        going=[
            *(f"npm i made-up-good{wanted}" for wanted in ("", "@^1.2.3", "@1.2", "@latest", "@1.2.4")),
            *(f"pip install 'made-up-good{wanted}'" for wanted in ("", ">=1.2.0", "==1.2.*", "==1.20")),
            "go get made-up.test/good",
        ],
    )


def test_each_package_is_named_once_and_safely(world):
    names = [f"made-up-{number}" for number in range(30)]
    list_as_malicious(world, {("npm", name): None for name in names})
    reason = world.offer(f"npm i made-up-0; npm i made-up-0 made-up-1@1.0.0-{token()}").reason
    assert reason.count("`made-up-0`") == 1 and "`made-up-1`" in reason and token() not in reason
    assert world.offer("npm i " + " ".join(names)).reason.endswith("Tell the user about this.")

    with contextlib.closing(sqlite3.connect(world.gated_home / "advisories/npm.db")) as index, index:
        index.execute("UPDATE malicious SET id = ?", ["MAL-1\n\x1b[2J\u202e" + "x" * 9000])
    reason = world.offer("npm i made-up-0").reason
    assert "MAL-1" in reason and reason.isprintable() and len(reason) < 1000


def test_a_program_that_is_installed_runs(world, agent):
    commands = ["npx made-up-bad", "cd src && npm exec made-up-bad", "bunx made-up-bad"]
    check(agent, refused=commands)
    assert "in a call of its own" in agent.offer("npm ci && npx made-up-bad").text
    assert "in a call of its own" not in agent.offer("npm i made-up-bad").text
    world.write("node_modules/.bin/made-up-bad", "")
    fetching = [
        "npx made-up-bad@latest",
        "pnpm dlx made-up-bad",
        "npm i made-up-bad",
        "cd ..; npx made-up-bad",
    ]
    check(agent, refused=fetching, going=commands)


def test_the_projects_own_program_and_a_global_one_run(world, agent):
    world.write("tool/package.json", json.dumps({"bin": {"made-up-bad": "cli.js"}}))
    world.add_tool("made-up-bad", "")
    check(agent, refused=["npx made-up-bad"], going=["cd tool && npx made-up-bad"])
    program = world.write("lib/node_modules/tool/cli.js", "", world.root)
    (world.tools / "made-up-bad").replace(program)
    (world.tools / "made-up-bad").symlink_to(program)
    check(agent, going=["npx made-up-bad"])


NPM_MEMBER = {"libs/a/package.json": '{"name": "made-up-bad"}'}


@pytest.mark.parametrize(
    "files, inside, outside",
    [
        (NPM_MEMBER | {"package.json": '{"workspaces": ["libs/*"]}'}, "npm i -w web", "npm i -g"),
        (NPM_MEMBER | {"package.json": '{"workspaces": {"packages": ["libs/a"]}}'}, "yarn add", "yarn dlx"),
        (NPM_MEMBER | {"pnpm-workspace.yaml": "packages: ['**']"}, "cd libs && pnpm add", "pnpm dlx"),
        (
            {
                "Cargo.toml": "workspace.members = ['libs/*']",
                "libs/a/Cargo.toml": "package.name = 'made_up_bad'",
            },
            "cargo add",
            "cargo install",
        ),
        ({"pyproject.toml": "[tool.uv.sources]\nmade_up_bad = { index = 'own' }"}, "uv add", "pip install"),
    ],
)
def test_a_member_of_the_workspace_is_not_the_public_package(world, agent, files, inside, outside):
    check(agent, refused=[f"{inside} made-up-bad"])
    for path, content in files.items():
        world.write(path, content)
    check(agent, refused=[f"{outside} made-up-bad"], going=[f"{inside} made-up-bad"])


@pytest.mark.parametrize(
    "path, content",
    [
        (".npmrc", "fund=false\r\n@made-up:registry = https://npm.made-up.test/\r\n"),
        ("../.npmrc", "@made-up:registry=${OWN_REGISTRY}\n"),
        (".yarnrc.yml", "npmScopes:\n  made-up:\n    npmRegistryServer: https://npm.made-up.test\n"),
    ],
)
def test_a_scope_with_its_own_registry_is_not_the_public_one(world, agent, path, content):
    world.write(path, content)
    check(agent, refused=["yarn add made-up-bad"], going=["cd src && yarn add @made-up/bad"])


def test_a_mirror_or_another_scopes_registry_excuses_nothing(world, agent):
    world.write(".npmrc", "registry=https://mirror.test\n@other:registry=https://npm.made-up.test\n")
    check(agent, refused=["npm i @made-up/bad"], going=["npm i --registry https://own.test @made-up/bad"])
    world.write("../.npmrc", "@made-up:registry=https://npm.made-up.test\n")
    world.write(".npmrc", "@made-up:registry=https://registry.npmjs.org/\n")
    check(agent, refused=["npm i @made-up/bad"])


def test_requirement_files_are_read(world, agent):
    world.write("requirements.txt", "made-up-good==1.3\n-r more/dev.txt\n")
    world.write("more/dev.txt", "-r ../requirements.txt\r\nmade-up-bad  # why\r\n".encode("utf-16"))
    world.write("own.txt", "--index-url https://own.test/simple\nmade-up-bad\n")
    world.sh("mkfifo pipe.txt")
    check(
        agent,
        refused=[
            "pip install -r requirements.txt",
            "uv pip sync requirements.txt",
            "cd more && uv pip install -r dev.txt",
            "echo made-up-bad >new.txt && pip install -r new.txt",
        ],
        going=[
            *(f"pip install -r {file}" for file in ("own.txt", "missing.txt", "pipe.txt", "more")),
            "sed -i /dev/d requirements.txt && pip install -r requirements.txt",
            "cp app.py requirements.txt && pip install -r requirements.txt",
        ],
    )


def test_it_fails_open_and_sees_a_new_index_at_once(world):
    agent = Agent(world)
    check(agent, going=["npm i made-up-bad"])
    list_as_malicious(world, LISTED)
    check(agent, refused=["npm i made-up-bad"])
    index = world.gated_home / "advisories/npm.db"
    whole = index.read_bytes()
    for damaged in (b"", b"no database" * 500, whole[:5000], whole[:4096].ljust(len(whole), b"\xff")):
        index.write_bytes(damaged)
        check(agent, refused=["npm i made-up-bad; pip install made-up-bad"], going=["npm i made-up-bad"])
    assert "an install was not checked" in (world.gated_home / "gated.log").read_text()


def test_no_program_is_started(world, agent):
    assert agent.offer("ls").silent
    for program in ("git", "npm", "npx", "node", "pip"):
        world.add_tool(program, 'touch "$HOME/started"')
    check(agent, refused=["npx @made-up/bad", "pip install made-up-bad"], going=["npm i made-up-good"])
    assert not (world.root / "started").exists()


def test_only_the_user_switches_it_off(world, agent):
    world.commit({".gated.toml": "[install_guard]\nenabled = false\n"})
    world.sh("git push -q")
    check(agent, refused=["npm i made-up-bad"])
    world.configure("[install_guard]\nenabled = false\n")
    assert not agent.offer("npm i made-up-bad").refused


def test_a_line_that_installs_and_pushes_meets_both_checks(world, agent):
    assert world.ctl("init", "--host", "git").returncode == 0
    world.commit({"a.py": "a = 1\n"})
    check(agent, refused=["npm i made-up-bad && git push", "git push && npm i made-up-bad"])
    assert not world.audit()
    assert not agent.offer("npm i made-up-good && git push").refused
    world.sh("git push -q")

    world.commit({"b.py": f'KEY = "{token()}"\n'})
    reply = agent.offer("npm i made-up-good && git push")
    assert reply.refused and "b.py" in reply.text


def test_only_a_person_chooses_where_advisories_come_from(world):
    for flags in ("--from dumps", "--ecosystem npm --from=dumps"):
        verdict = world.offer(f"gatectl advisories update {flags}")
        assert (
            verdict.refused and "only a person may run `gatectl advisories update --from`" in verdict.reason
        )
    for command in ("update", "update --ecosystem npm", "status"):
        assert not world.offer(f"gatectl advisories {command}").refused
