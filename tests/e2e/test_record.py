"""The record tells the truth: coverage, sightings, waivers, parallel agents, branches and advice."""

import json
import re

import jsonschema
import pytest
from agents import Agent
from harness import FIXED, FLAW, SOURCE, token

ELIXIR = {"lib/ping.ex": "defmodule Ping do\nend\n"}
# The flagged text is the same wherever these rules match.
RULES = """rules:
- {id: sink, languages: [python], severity: ERROR, message: A sink., pattern: "sink(...)"}
- {id: weak, languages: [python], severity: WARNING, message: A weak call., pattern: "weak(...)"}
"""


@pytest.fixture(autouse=True)
def scanned(world):
    world.use("semgrep")
    world.configure("[scan_ahead]\ndelay_ms = 0\n")


@pytest.fixture
def own_rules(world):
    rules = world.write("rules.yaml", RULES, world.root)
    world.configure(f'[scan_ahead]\ndelay_ms = 0\n[semgrep]\nrules = ["{rules}"]\n')


def functions(*names, call="sink(x)"):
    """The call of the first is on line 2, of the next on line 4, and so on."""
    return "".join(f"def {name}(x):\n    {call}\n" for name in names)


def listed(text):
    """The id at each place that a reply lists."""
    return {place: id for id, place in re.findall(r"- \[(\w+)\] \(\w+\) in (\S+?:\d+)", text)}


def said(world, command="git push", cwd=None, **caller):
    done = world.hook(world.payload(command, cwd) | caller, "--host", "claude", "--deadline", 150)
    return done.stdout


def statuses(world):
    return [finding["status"] for finding in world.ctl_json("findings", "--all")["findings"]]


def waive(world, finding):
    done = world.as_person("waive", finding, "--reason", "reviewed")
    assert done.returncode == 0, done.stderr


def validate(value, name):
    jsonschema.validate(value, json.loads((SOURCE / f"schema/{name}.schema.json").read_text()))
    return value


def test_a_session_hears_once_of_each_language_that_no_scanner_read(world):
    world.commit(ELIXIR | {"README.md": "Words.\n", "data.csv": "1,2\n", "app.py": "n = 2\n"})
    first = said(world)
    assert "- Elixir: lib/ping.ex\\n" in first and "gatectl rules add" in first
    assert not re.search("deny|README|data.csv|app.py", first)
    assert validate(world.audit()[-1], "audit")["uncovered"][0]["files"] == ["lib/ping.ex"]
    world.commit({"View.swift": "let n = 1\n"})
    second = said(world)
    assert "Swift" in second and "Elixir" not in second
    assert said(world) == ""
    assert "Elixir" in said(world, session_id="another")


def test_a_person_hears_of_it_too_but_not_the_agent_twice(world):
    world.ctl("init", "--host", "git")
    world.commit(ELIXIR)
    assert "Elixir" in world.run(["git", "push"]).stderr
    world.commit({"View.swift": "let n = 1\n"})
    assert "Swift" in said(world)
    assert "Swift" not in world.run(["git", "push"]).stderr


def test_check_names_what_no_scanner_read(world):
    world.commit(ELIXIR | {f"{token()}.scala": "object A\n"})
    done = world.ctl("check")
    assert done.returncode == 0 and "- Elixir: lib/ping.ex" in done.stdout and token() not in done.stdout
    result = validate(world.ctl_json("check"), "check")
    assert result["outcome"] == "advisory"
    assert [each["language"] for each in result["uncovered"]] == ["Elixir", "Scala"]
    (run,) = json.loads(world.ctl("check", "--format", "sarif").stdout)["runs"]
    note = run["invocations"][0]["toolExecutionNotifications"][0]
    assert "Elixir" in note["message"]["text"]
    assert note["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] == "lib/ping.ex"


def test_links_empty_files_and_ignored_source_are_no_news_of_coverage(world):
    world.sh("ln -s app.py link.py")
    world.commit(ELIXIR | {"__init__.py": "", "types.d.ts": "declare const n: number;\n"})
    world.configure('[push]\nignore = ["lib/"]\n')
    assert world.ctl_json("check")["uncovered"] == []


def test_without_a_code_scanner_all_source_is_named(world):
    (world.tools / "semgrep").unlink()
    world.commit({"web.py": FLAW})
    (python,) = validate(world.ctl_json("check"), "check")["uncovered"]
    assert python["files"] == ["web.py"] and "install semgrep" in python["remedy"]
    assert "- Python: web.py" in said(world)
    assert "no code scanner" in world.audit()[-1]["message"]
    assert said(world) == ""


@pytest.mark.parametrize(
    ("files", "status"),
    [
        (ELIXIR, "out_of_sight"),
        ({"job.txt": "# kept\n" + FLAW}, "out_of_sight"),
        ({"ping.py": "", "View.swift": "let n = 1\n"}, "out_of_sight"),
        ({"View.swift": "let n = 1\n"}, "fixed"),
        ({"README.md": "Ping is safe now.\n"}, "fixed"),
    ],
    ids=["unread source that it names", "the line in another file", "a port", "other source", "a document"],
)
def test_a_flaw_is_fixed_only_if_it_cannot_have_gone_out_of_sight(world, files, status):
    world.commit({"ping.py": FLAW})
    assert world.offer().refused
    world.commit({"ping.py": FIXED} | files)
    assert not world.offer().refused
    assert statuses(world) == [status]
    assert any(record["event"] == "FIXED" for record in world.audit()) == (status == "fixed")


HELPER = "def go(y):\n    shell.sink(y)\n"  # which the rules miss


@pytest.mark.usefixtures("own_rules")
@pytest.mark.parametrize("line", ["git push", "git add -A && git commit -m x && git push"])
@pytest.mark.parametrize(
    ("files", "status"),
    [
        ({"web.py": functions("ping", call="go(x)") + HELPER}, "out_of_sight"),
        ({"web.py": functions("ping", call="tools.go(x)"), "tools.py": HELPER}, "out_of_sight"),
        ({"web.py": functions("ping", call="safe(x)"), "tools.py": HELPER}, "fixed"),
        ({"web.py": "", "vendor/web.py": functions("ping", call="sink(x, 1)")}, "out_of_sight"),
        ({"web.py": functions("ping", call="safe(x)"), "vendor/test_web.py": "ping(1)\n"}, "fixed"),
    ],
    ids=["a helper", "a helper's file", "an unused helper", "an ignored file", "an ignored test"],
)
def test_a_sink_that_moved_to_where_no_rule_sees_it_is_not_fixed(world, line, files, status):
    world.configure(f'[push]\nignore = ["vendor/"]\n[semgrep]\nrules = ["{world.root}/rules.yaml"]\n')
    for version in ({"web.py": functions("ping")}, files):
        for path, text in version.items():
            world.write(path, text)
        if line == "git push":
            world.commit({})
        assert world.offer(line).refused == (version is not files)
    assert statuses(world) == [status]


@pytest.mark.usefixtures("own_rules")
def test_a_rule_that_is_taken_away_fixes_nothing(world):
    world.commit({"web.py": functions("ping")})
    assert world.offer().refused
    world.configure("")
    assert not world.offer().refused
    assert statuses(world) == ["out_of_sight"]


def test_a_flaw_that_moves_keeps_its_attempts(world):
    world.configure("[push]\nmax_retries = 9\n")
    moves = [
        {"ping.py": FLAW},
        {"ping.py": FLAW.replace("def ping", "def probe")},
        {"ping.py": FIXED, "net.py": FLAW},
        {"net.py": FIXED, "dig.py": FLAW.replace("ping", "dig")},
    ]
    for attempt, files in enumerate(moves, 1):
        world.commit(files)
        assert f"Attempt {attempt}/" in said(world, session_id=f"session {attempt}")
    assert sorted(statuses(world)) == ["open", "replaced", "replaced"]


@pytest.mark.parametrize("source", ["check", "scan ahead"])
def test_an_id_that_no_push_has_met_can_be_shown_and_waived(world, source):
    if source == "check":
        world.commit({"ping.py": FLAW})
        finding = world.ctl_json("check")["findings"][0]["finding_id"]
    else:
        agent = Agent(world)
        first = agent.write("ping.py", FLAW)
        world.ctl("wait")
        finding = listed(first.text + agent.next_chance().text)["ping.py:6"]
    shown = validate(world.ctl_json("show", finding), "findings")
    assert (shown["finding"]["status"], shown["finding"]["attempts"]) == ("sighted", 0) and shown["code"]
    assert statuses(world) == world.audit() == []
    waive(world, finding)
    world.commit({"ping.py": "# moved down\n" + FLAW})
    assert not world.offer().refused


@pytest.mark.usefixtures("own_rules")
def test_a_printed_id_stays_with_its_line_until_it_is_waived(world):
    world.commit({"web.py": functions("admin")})
    (printed,) = world.ctl_json("check")["findings"]
    world.commit({"web.py": functions("public", "admin")})
    world.ctl("check")
    waive(world, printed["finding_id"])
    assert list(listed(world.offer().reason)) == ["web.py:2"]


@pytest.mark.usefixtures("own_rules")
def test_a_waiver_does_not_pass_to_the_twin_of_a_removed_line(world):
    world.commit({"web.py": functions("admin", "public")})
    ids = listed(world.offer().reason)
    waive(world, ids["web.py:2"])
    world.commit({"web.py": functions("public")})
    assert listed(world.offer().reason) == {"web.py:2": ids["web.py:4"]}


@pytest.mark.usefixtures("own_rules")
@pytest.mark.parametrize("first", ["true", "git push -q", "as release 1.0.0 kept it"])
def test_a_waiver_stays_when_a_twin_comes_above_it(world, first):
    world.commit({"web.py": functions("admin")})
    waived = listed(world.offer().reason)["web.py:2"]
    waive(world, waived)
    if "release" in first:
        world.sql("UPDATE findings SET site = ''")
    else:
        world.sh(first)
    world.commit({"web.py": functions("public", "admin")})
    ids = listed(world.offer().reason)
    assert list(ids) == ["web.py:2"] and ids["web.py:2"] != waived
    waive(world, ids["web.py:2"])
    assert not world.offer().refused


@pytest.mark.usefixtures("own_rules")
@pytest.mark.parametrize("field", ["session_id", "agent_id"])
def test_parallel_agents_have_their_own_attempts_though_the_flagged_text_is_the_same(world, field):
    names = ["ping", "dig"]
    for name in names:
        world.sh(f"git worktree add -q --no-track -b {name} ../{name} origin/main")
        world.commit({"web.py": functions(name)}, world.root / name)
    for attempt in (1, 2):
        for name in names:
            reply = said(world, "git push origin HEAD", world.root / name, **{field: name})
            assert f"Attempt {attempt}/" in reply
    world.commit({"web.py": functions("ping", call="pass")}, world.root / "ping")
    assert "deny" not in said(world, "git push origin HEAD", world.root / "ping", **{field: "ping"})
    assert sorted(statuses(world)) == ["fixed", "open"]
    world.sh("git worktree add -q -b again ../again dig")
    assert "Attempt 3/" in said(world, "git push origin HEAD", world.root / "again", **{field: "new"})


@pytest.mark.usefixtures("own_rules")
@pytest.mark.parametrize(
    "line",
    [
        "git commit -qm x; git push origin HEAD:main",
        "git commit -m x && git push origin HEAD:main",
        "git switch -c NAME && git commit -m x && git push origin NAME",
    ],
    ids=["committed", "predicted", "on a predicted branch"],
)
def test_agents_with_detached_heads_neither_spend_nor_fix_for_each_other(world, line):
    before, _, command = line.rpartition("; ")

    def push(name, call):
        folder = world.root / name
        world.sh(f"git worktree add -q --detach {folder}")
        world.write("web.py", functions(name, call=call), folder)
        world.sh(f"git add -A; {before}", folder)
        return said(world, command.replace("NAME", name), folder, session_id=name)

    assert "Attempt 1/" in push("ping", "sink(x)")
    assert "Attempt 1/" in push("dig", "sink(x)")
    assert "deny" not in push("whois", "pass")
    assert statuses(world) == ["open", "open"]


@pytest.mark.parametrize("removal", ["git worktree remove --force ../spike", "rm -r ../spike"])
@pytest.mark.parametrize("start", ["-b spike", "--detach"])
def test_an_uncommitted_flaw_closes_with_its_worktree(world, start, removal):
    world.sh(f"git worktree add -q {start} ../spike")
    world.write("ping.py", FLAW, world.root / "spike")
    line = "git add -A && git commit -m x && git push origin HEAD:refs/heads/spike"
    assert world.offer(line, cwd=world.root / "spike").refused
    assert statuses(world) == ["open"]
    world.sh(removal)
    assert statuses(world) == ["abandoned"]


def test_a_deleted_branchs_finding_closes_and_keeps_its_count(world):
    world.sh("git switch -qc spike")
    commit = world.commit({"ping.py": FLAW})
    assert world.offer("git push origin spike").refused
    world.sh("git switch -q main; git branch -m spike trial")
    assert statuses(world) == ["open"]
    world.sh("git branch -qD trial")
    assert world.ctl_json("status")["repository"]["open"] == 0
    assert statuses(world) == ["abandoned"]
    world.sh(f"git cherry-pick {commit}")
    assert "Attempt 2/" in said(world, session_id="another")


def test_a_branch_that_a_refused_line_never_made_is_not_a_deleted_one(world):
    line = "git switch -c topic && git add -A && git commit -m x && git push origin topic"
    world.write("ping.py", FLAW)
    assert world.offer(line).refused
    assert statuses(world) == ["open"]
    world.write("ping.py", FIXED)
    assert not world.offer(line).refused
    assert statuses(world) == ["fixed"]


@pytest.mark.usefixtures("own_rules")
def test_advice_is_given_once_and_only_on_new_lines(world):
    world.commit({"web.py": functions("old", call="weak(x)")})
    world.sh("git push -q")
    agent = Agent(world)
    first = agent.write("web.py", functions("new", "old", call="weak(x)"))
    world.ctl("wait")
    assert list(listed(first.text + agent.next_chance().text)) == ["web.py:2"]
    world.commit({"more.py": functions("more", call="weak(x)")})
    assert list(listed(said(world))) == ["more.py:2"]
    assert said(world) == ""
    assert statuses(world) == ["advisory"] * 3


@pytest.mark.usefixtures("own_rules")
def test_a_repeated_push_reads_no_flagged_file_again(world):
    calls = world.write("calls", "", world.root)
    world.add_tool("git", f'echo "$*" >>{calls}; exec /usr/bin/git "$@"')

    def processes_of_a_repeat():
        assert not world.offer().refused
        calls.write_text("")
        assert not world.offer().refused
        return len(calls.read_text().splitlines())

    world.commit({"web.py": "n = 1\n"})
    plain = processes_of_a_repeat()
    world.sh("git switch -qc spike")
    world.commit({"spike.py": functions("spike")})
    assert world.offer("git push origin spike").refused
    world.sh("git switch -q main; git branch -qD spike")
    world.commit({"web.py": functions("new", call="weak(x)")} | ELIXIR)
    assert processes_of_a_repeat() == plain
