"""Waivers that a repository shares, between two machines."""

import re
import tomllib

import pytest
from harness import FLAW, token
from test_schemas import validate

FILE = ".gated-waivers.toml"
LEAK = {"deploy.py": f'KEY = "{token()}"\n'}
RULE = "rules:\n- {id: sink, pattern: sink(...), message: m, languages: [python], severity: ERROR}\n"


@pytest.fixture
def other(world, laptop):
    """A second machine, with a clone of the same remote."""
    laptop.sh(f"rm -rf work; git clone -q {world.origin} work", laptop.root)
    return laptop


def refused_ids(world):
    verdict = world.offer()
    assert verdict.refused
    return {place: id for id, place in re.findall(r"- \[(\w+)\] \(\w+\) in (\S+?:\d+)", verdict.reason)}


def share(world, subject, *more):
    done = world.as_person("waive", subject, "--reason", 'a "test" key', "--share", *more)
    assert done.returncode == 0, done.stderr
    return done.stdout


def publish_only_the_waivers(world):
    world.sh(f"git reset -q origin/main; git add {FILE}; git commit -qm waive")
    assert not world.offer().refused
    world.sh("git push -q")


def entry(id, more=""):
    return f'[[waiver]]\nid = "{id}"\nreason = "by hand"\n{more}'


def test_a_waiver_counts_here_at_once_and_elsewhere_once_published(world, other):
    world.use("gitleaks")
    world.commit(LEAK)
    id = refused_ids(world)["deploy.py:1"]
    assert "counts here now" in share(world, id, "--expires", "30d")
    (written,) = tomllib.loads((world.work / FILE).read_text())["waiver"]
    assert (written["id"], written["file"], written["who"]) == (id, "deploy.py", "dev@example.com")
    assert written["rule"] and (written["expires"] - written["created"]).days == 30
    assert not world.ctl_json("config")["repository"]["working_copy_differs"]
    assert token() not in (world.work / FILE).read_text()
    assert not world.offer().refused

    other.commit(LEAK)
    assert refused_ids(other) == {"deploy.py:1": id}
    publish_only_the_waivers(world)
    assert other.ctl("check", "--base", "origin/main").returncode == 1
    other.sh("git fetch -q")
    listed = validate(other.ctl_json("findings", "--all"), "findings")
    assert [one["status"] for one in listed["findings"]] == ["waived"]
    assert listed["waivers"][0]["shared"] == f"origin/main:{FILE}:4"
    assert other.ctl("check", "--base", "origin/main").returncode == 0
    other.sh("git rebase -q origin/main")
    assert not other.offer().refused

    assert "still waived for everyone" in other.as_person("waive", id, "--reason=no", "--expires=0s").stdout
    assert "until the default branch" in share(world, id, "--expires", "0s")
    publish_only_the_waivers(world)
    other.sh("git fetch -q")
    assert refused_ids(other) == {"deploy.py:1": id}


@pytest.mark.parametrize("way", ["committed", "left in the working copy", "in the pushing line", "a link"])
def test_an_agent_cannot_add_a_waiver(world, way):
    world.commit(LEAK)
    id = refused_ids(world)["deploy.py:1"]
    world.write("list.toml" if way == "a link" else FILE, entry(id))
    if way == "a link":
        (world.work / FILE).symlink_to("list.toml")
    if way in ("committed", "a link"):
        world.commit({})
    verdict = world.offer("git add -A && git commit -m w && git push" if "line" in way else "git push")
    assert verdict.refused and ("gatectl trust" in verdict.reason) == ("left" not in way)
    assert world.ctl("check", "--base", "origin/main").returncode == 1
    assert world.offer(f"gatectl waive {id} --reason x --share").refused


def test_sharing_one_waiver_approves_no_other(world):
    world.commit(LEAK | {"more.py": f'KEY = "{token("more")}"\n'})
    ids = refused_ids(world)
    world.write(FILE, entry(ids["more.py:1"]))
    share(world, ids["deploy.py:1"])
    assert list(refused_ids(world)) == ["more.py:1"]
    world.commit({})
    assert "gatectl trust" in world.offer().reason
    assert "by hand" in world.as_person("trust").stdout
    assert not world.offer().refused
    world.commit({FILE: (world.work / FILE).read_text().replace("by hand", "another reason")})
    assert "gatectl trust" in world.offer().reason


def test_a_merge_with_a_teammate_s_waivers_needs_no_approval(world, other):
    other.commit({FILE: entry("0000000000")})
    other.sh("git push -q")
    world.commit(LEAK)
    share(world, refused_ids(world)["deploy.py:1"])
    ours = (world.work / FILE).read_text()
    world.sh(f"rm {FILE}; git pull -q --rebase")
    world.commit({FILE: entry("0000000000") + ours})
    assert not world.offer().refused


def test_a_shared_waiver_stays_on_its_line_on_another_machine(world, other):
    def functions(*names):
        return {"web.py": "".join(f"def {name}(x):\n    sink(x)\n" for name in names)}

    for machine in (world, other):
        machine.use("semgrep")
        machine.configure(f'[semgrep]\nrules = ["{world.write("rule.yaml", RULE, world.root)}"]\n')
    other.commit(functions("public", "admin"))
    world.commit(functions("admin"))
    id = refused_ids(world)["web.py:2"]
    assert refused_ids(other)["web.py:2"] == id
    share(world, id)
    publish_only_the_waivers(world)
    other.sh("git pull -q --rebase")
    found = other.ctl_json("check", "--base", "origin/main")["findings"]
    assert {one["line"]: one["standing"] for one in found} == {2: "blocking", 4: "waived"}
    assert list(refused_ids(other)) == ["web.py:2"]


def test_a_shared_waiver_of_a_file_excuses_its_failed_scans(world):
    world.add_tool("semgrep", "exit 2")
    world.commit({"web.py": FLAW})
    assert world.offer().refused
    share(world, "web.py")
    assert not world.offer().refused


@pytest.mark.parametrize(("expires", "counts"), [("2001-01-01", False), ("2999-01-01", True)])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_waiver_written_by_hand_counts_until_it_expires(world, other, expires, counts, encoding):
    world.commit(LEAK)
    text = entry(refused_ids(world)["deploy.py:1"], f"expires = {expires}\n")
    other.commit({FILE: text.replace("\n", "\r\n").encode(encoding)})
    other.sh("git push -q")
    world.sh("git pull -q --rebase")
    assert world.offer().refused != counts


def test_a_broken_file_stops_pushes_until_a_person_approves_its_repair(world):
    broken = entry("0000000000", "<<<<<<< HEAD\n")
    world.commit({FILE: broken})
    assert "gatectl trust" in world.offer().reason
    assert f"{FILE}:4" in world.as_person("trust").stderr
    world.sh("git push -q")
    world.commit({"a.txt": "a\n"})
    assert f"origin/main:{FILE}:4" in world.offer().reason
    assert world.ctl("check", "--base", "origin/main").returncode == 3
    assert not world.offer("ls").refused
    assert f"{FILE}:4" in world.as_person("waive", "a.txt", "--reason=x", "--share").stderr
    assert (world.work / FILE).read_text() == broken

    world.commit({FILE: entry("0000000000")})
    assert world.offer().refused
    assert world.as_person("trust").returncode == 0
    assert not world.offer().refused


def test_sharing_writes_through_no_link(world):
    outside = world.write("outside.txt", "", world.root)
    (world.work / FILE).symlink_to(outside)
    assert "is a link" in world.as_person("waive", "app.py", "--reason=x", "--share").stderr
    assert outside.read_text() == ""


def test_a_floor_can_leave_only_published_waivers(world):
    world.commit(LEAK)
    id = refused_ids(world)["deploy.py:1"]
    assert world.as_person("waive", id, "--reason", "before the floor").returncode == 0
    world.env["GATED_ORG_POLICY"] = str(
        world.write("floor.toml", "[floor]\nlocal_waivers = false\n", world.root)
    )
    assert refused_ids(world) == {"deploy.py:1": id}
    assert "floor.toml:2" in world.as_person("waive", id, "--reason", "again").stderr
    assert "counts only once the default branch has it" in share(world, id)
    assert world.offer().refused
    publish_only_the_waivers(world)
    world.commit(LEAK)
    assert not world.offer().refused


@pytest.mark.parametrize("end", ["withdrawn", "removed from the default branch"])
def test_an_agent_cannot_bring_back_a_waiver_that_has_ended(world, end):
    world.commit(LEAK)
    id = refused_ids(world)["deploy.py:1"]
    share(world, id)
    text = (world.work / FILE).read_text()
    if end == "withdrawn":
        share(world, id, "--expires", "0s")
    else:
        publish_only_the_waivers(world)
        assert not world.offer("ls").refused
        world.sh(f"git rm -q {FILE}; git commit -qm end; git push -q")
        world.commit(LEAK)
    world.write(FILE, text)
    assert refused_ids(world) == {"deploy.py:1": id}


def test_a_teammate_s_waiver_is_renewed_without_its_finding(world):
    world.commit({FILE: entry("0123456789", 'file = "a.py"\nrule = "r"\nexpires = 2001-01-01\n')})
    world.sh("git push -q")
    share(world, "0123456789", "--expires", "30d")
    (renewed,) = tomllib.loads((world.work / FILE).read_text())["waiver"]
    assert (renewed["file"], renewed["rule"], (renewed["expires"] - renewed["created"]).days) == (
        "a.py",
        "r",
        30,
    )
