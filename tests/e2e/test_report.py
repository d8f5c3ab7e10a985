"""`findings` across repositories and with filters, and the data of `report`."""

import json
import shlex
import shutil

import pytest
from harness import token
from reports import add_finding, database_at
from test_schemas import SCHEMAS, validate


def refuse(world, folder, path="keys.py"):
    world.commit({path: f'key = "{token(path)}"\n'}, folder)
    assert world.offer(cwd=folder).refused


def clone(world, name):
    world.sh(f"git clone -q origin.git {shlex.quote(name)}", world.root)
    return world.root / name


def report_of(world, *flags):
    report = validate(world.ctl_json("report", *flags), "report")
    known = set(SCHEMAS["findings"]["$defs"]["finding"]["properties"]) | {"class", "fixed_at"}
    assert all(set(finding) <= known for finding in report["findings"])
    return report


def take_way(world, concern, label):
    (command,) = [way["command"] for way in concern["ways"] if way["label"].startswith(label)]
    _, folder, _, _, *words = shlex.split(command)
    done = world.as_person(*words, cwd=folder)
    assert done.returncode == 0, done.stderr


def test_everywhere_lists_each_repository_whatever_became_of_it(world):
    assert "No unresolved findings in the 0" in world.ctl("findings", "--everywhere", cwd=world.root).stdout
    folders = [world.work, *(clone(world, name) for name in ("a/work", "moved", "work/nested", "broken"))]
    world.write(".git/info/exclude", "nested\n")
    for folder in folders:
        refuse(world, folder)
    (world.root / "moved").rename(world.root / "elsewhere")
    shutil.rmtree(world.work / "nested/.git")
    (world.root / "broken/.git/config").write_text("[unclosed")

    listed = validate(world.ctl_json("findings", "--everywhere", cwd=world.root), "findings")
    assert {finding["repository"] for finding in listed["findings"]} == set(map(str, folders))
    assert {one["name"]: one["state"] for one in listed["repositories"]} == {
        f"{world.root.name}/work": "present",
        "a/work": "present",
        "moved": "gone",
        "nested": "gone",
        "broken": "unreadable",
    }
    text = world.ctl("findings", "--everywhere", cwd=world.root).stdout
    assert f"{world.root}/moved (moved or deleted)" in text and text.count("keys.py:1") == 5
    assert len(world.ctl_json("findings")["findings"]) == 1
    assert len(report_of(world)["repositories"]) == 5
    assert [one["name"] for one in report_of(world, "--here")["repositories"]] == ["work"]
    assert "not in a git repository" in world.ctl("report", "--here", "--json", cwd=world.root).stderr


def test_filters_pick_among_the_findings_of_pushes_and_surveys(world):
    refuse(world, world.work, "src/keys.py")
    with database_at(world.gated_home) as database:
        repo = f"{world.work}/.git"
        add_finding(database, "surveyed", repo, id="aaaa", path="src/db.py", severity="HIGH")
        add_finding(database, "surveyed", repo, id="bbbb", path="b.js", severity="LOW", status="advisory")

    def files(*flags, cwd=None):
        listed = validate(world.ctl_json("findings", *flags, cwd=cwd), "findings")["findings"]
        text = world.ctl("findings", *flags, cwd=cwd).stdout
        assert text.count(":1 ") == len(listed) and all(one["finding_id"] in text for one in listed)
        return [finding["file"] for finding in listed]

    assert files() == ["src/keys.py"]
    assert files("--all") == files("--all", "--everywhere") == ["src/keys.py", "src/db.py", "b.js"]
    assert files("--all", "--severity", "High") == ["src/keys.py", "src/db.py"]
    assert files("--state", "sighted,advisory") == ["src/db.py", "b.js"]
    assert files("--all", "--path", "*.js", "--path", "db.py") == ["src/db.py", "b.js"]
    assert files("--state", "sighted", "--path", ".", cwd=world.work / "src") == ["src/db.py"]
    assert world.ctl("findings", "--path", "b.js").stdout == (
        "No matching findings.\n`--all` lists 1 more, for which no push is waiting.\n"
    )
    assert world.as_person("waive", "aaaa", "--reason", "sample").returncode == 0
    assert files("--state", "waived") == ["src/db.py"]


def test_bad_options_are_explained(world):
    for words, said in [
        (["findings", "--severity", "grave"], "low, medium, high and critical"),
        (["findings", "--everywhere", "--state", "closed"], "the choices are open, blocked"),
        (["findings", "--path", " "], "--path needs"),
        (["report"], "--html FILE"),
        (["report", "--html", "."], "not a file's name"),
        (["report", "--html", "new/"], "not a file's name"),
        (["report", "--html", "-", "--json"], "cannot both"),
    ]:
        done = world.ctl(*words)
        assert (done.returncode, done.stdout) == (2, "") and said in done.stderr, words
    done = world.ctl("report", "--html", "app.py/report.html")
    assert done.returncode == 1 and "app.py" in done.stderr


@pytest.mark.parametrize("label", ["Let the agent retry", "Accept the risk"])
def test_each_command_for_a_blocked_push_settles_it(world, label):
    world.configure("[push]\nmax_retries = 1\n")
    folder = clone(world, "it's here")
    refuse(world, folder)
    assert report_of(world)["attention"] == []
    assert world.offer(cwd=folder).refused
    (concern,) = report_of(world)["attention"]
    assert concern["kind"] == "blocked"
    take_way(world, concern, "See")
    take_way(world, concern, label)
    assert report_of(world)["attention"] == []


def test_a_policy_waits_until_it_is_approved(world):
    world.commit({".gated.toml": "[push]\nmax_retries = 9\n"})
    assert world.offer().refused and world.offer().refused
    (concern,) = report_of(world)["attention"]
    assert concern["summary"].endswith("approval: .gated.toml")
    take_way(world, concern, "Approve")
    assert report_of(world)["attention"] == []


def test_gaps_follow_the_pushes(world):
    def gaps():
        return {(gap["kind"], gap["file"] or gap["scanner"]) for gap in report_of(world)["gaps"]}

    world.add_tool("gitleaks", "exit 7")
    world.commit({"job.lua": "x = 1\n"})
    assert world.offer().refused
    assert [concern["kind"] for concern in report_of(world)["attention"]] == ["scan_failed"]
    assert "failed" in dict(gaps())

    (world.tools / "gitleaks").unlink()
    assert not world.offer().refused
    assert report_of(world)["attention"] == []
    assert {("uncovered", "job.lua"), ("missing", "semgrep")} <= gaps() and "failed" not in dict(gaps())
    world.sh("git push -q; git rm -q job.lua; git commit -qm less")
    assert not world.offer().refused
    assert "uncovered" not in dict(gaps())


def test_a_fix_has_its_time_and_a_waiver_its_renewal(world):
    refuse(world, world.work)
    world.sh("git reset -q --hard origin/main")
    world.commit({"keys.py": "key = None\n"})
    assert not world.offer().refused
    world.as_person("waive", "app.py", "--reason", "it's slow", "--expires", "3d")
    world.as_person("waive", "keys.py", "--reason", "sample")
    report = report_of(world)
    (finding,) = report["findings"]
    assert finding["class"] == "Secret in the code" and finding["fixed_at"] >= finding["first_seen"]
    (soon,) = [waiver for waiver in report["waivers"] if waiver["expires_soon"]]
    take_way(world, {"ways": [{"label": "", "command": soon["renew"]}]}, "")
    renewed = {(waiver["reason"], waiver["expires_soon"]) for waiver in report_of(world)["waivers"]}
    assert renewed == {("it's slow", False), ("sample", False)}


def test_the_page_holds_the_same_data_and_no_secret(world):
    secret = token("named")
    folder = clone(world, f"of-{secret}")
    world.commit({f"{secret}.py": f'key = "{secret}"\n', f"{secret}.lua": "x = 1\n"}, folder)
    assert world.offer(cwd=folder).refused
    done = world.as_person("waive", f"{secret}.lua", "--reason", secret, "--expires", "1d", cwd=folder)
    assert done.returncode == 0
    report = report_of(world, "--html", "out/report.html")
    page = world.work / "out/report.html"
    assert report["findings"] and report["waivers"] and report["gaps"]
    assert json.loads(page.read_text().split('id="data">')[1].split("</script>")[0]) == report
    assert secret[4:] not in page.read_text() and page.stat().st_mode & 0o077 == 0
    assert world.ctl("report", "--html", "-").stdout.startswith("<!DOCTYPE html>")
