"""Flows between functions and files, with real git and semgrep and the bundled rules."""

import re
from pathlib import Path

import pytest
from harness import find_tool, token

SAMPLES = sorted(Path(__file__).parent.glob("flows/*.txt"))
INJECTION = re.compile(
    r"(?!template)\w+-(.*-(injection|interpolation)|path-traversal|ssrf|open-redirect|xss)"
)

ROUTE = """\
from flask import request
from shell import run


def ping():
    return {"code": run("ping " + request.args["host"])}
"""
SECOND_ROUTE = '\n\ndef trace():\n    return {"code": run("traceroute " + request.args["host"])}\n'
HELPER = "import os\n\n\ndef run(command):\n    return os.system(command)\n"
SAFE_HELPER = "def run(command):\n    return len(command)\n"


@pytest.fixture(autouse=True)
def semgrep(world):
    world.use("semgrep")


def files_in(sample):
    """A sample is many small projects. A line `--- PATH` starts a file."""
    pieces = re.split(r"(?m)^--- (.+)\n", sample.read_text())
    return dict(zip(pieces[1::2], pieces[2::2], strict=True))


def publish(world, files):
    world.commit(files)
    world.sh("git push -q")


def blocking(world):
    result = world.ctl_json("check")
    assert result["failures"] == []
    return [found for found in result["findings"] if found["blocks"]]


def places(findings):
    return [(found["file"], found["line"]) for found in findings]


def way(finding):
    return [(step["file"], step["line"], step["note"]) for step in finding["steps"]]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.stem)
def test_exactly_the_marked_sinks_are_found(world, sample):
    files = files_in(sample)
    world.configure("[dependencies]\nenabled = false\n")
    world.commit(files)
    result = world.ctl_json("check")
    assert result["partial"] == result["failures"] == []
    assert {
        (found["file"], found["line"], "blocks" if found["blocks"] else "advises", found["rule"])
        for found in result["findings"]
        if INJECTION.fullmatch(found["rule"])
    } == {
        (path, number, *mark)
        for path, text in files.items()
        for number, line in enumerate(text.splitlines(), 1)
        for mark in re.findall(r"(blocks|advises): ([\w-]+)", line)
    }


def test_an_unchanged_helper_is_judged_when_it_gains_a_caller(world):
    publish(world, {"shell.py": HELPER})
    world.commit({"app.py": ROUTE})
    [found] = blocking(world)
    assert (found["rule"], found["file"], found["line"]) == ("python-command-injection", "shell.py", 5)
    assert way(found) == [
        ("app.py", 6, "request data goes to run()"),
        ("shell.py", 5, "the parameter command is used here"),
    ]
    assert "app.py:6" in world.offer().reason


def test_a_search_outlasts_the_daemon_and_is_not_repeated(world):
    def look():
        found = blocking(world)
        counts = world.ctl_json("stats")["cache"]["scanners"]["flows"]
        world.ctl("stop")
        return found, counts["hits"] + counts["misses"]

    publish(world, {"shell.py": HELPER})
    world.commit({"app.py": ROUTE})
    first = look()
    assert len(way(first[0][0])) == 2
    assert look() == first
    world.sh("git commit -q --amend -m reworded")
    [found], lookups = look()
    assert (found["finding_id"], lookups) == (first[0][0]["finding_id"], first[1])
    assert found["commit"] == world.sh("git rev-parse HEAD").strip()


def test_a_secret_in_a_file_s_name_is_not_stored_with_the_search(world):
    world.commit({"shell.py": HELPER, f"{token()}.py": ROUTE})
    assert "shell.py" in dict(places(blocking(world)))
    world.ctl("stop")
    assert not any(token().encode() in file.read_bytes() for file in world.gated_home.glob("gated.db*"))


def test_an_unchanged_caller_is_found_when_its_helper_changes(world):
    service = "from shell import run as start\n\n\ndef run(line):\n    return start(line)\n"
    publish(world, {"app.py": ROUTE.replace("shell", "jobs"), "jobs.py": service, "shell.py": SAFE_HELPER})
    world.commit({"shell.py": HELPER})
    [found] = blocking(world)
    assert [step[:2] for step in way(found)] == [("app.py", 6), ("jobs.py", 5), ("shell.py", 5)]


def test_git_s_attributes_hide_no_caller(world):
    publish(world, {"app.py": ROUTE, "shell.py": SAFE_HELPER})
    world.commit({"shell.py": HELPER, ".gitattributes": "app.py binary\n"})
    assert places(blocking(world)) == [("shell.py", 5)]


def test_a_question_that_runs_out_of_the_set_time_is_a_failure(world):
    publish(world, {"shell.py": HELPER})
    world.commit({"app.py": ROUTE})
    (world.tools / "semgrep").unlink()
    # Only the questions about the unchanged helper hang.
    world.add_tool("semgrep", f'test ! -e shell.py || exec sleep 600\nexec {find_tool("semgrep")} "$@"')
    world.configure("[semgrep]\ntimeout = 8\n")
    result = world.ctl_json("check")
    assert result["outcome"] == "inconclusive"
    assert "semgrep_timeout" in {failure["reason"] for failure in result["failures"]}


def test_a_changed_import_makes_a_new_flow(world):
    publish(world, {"app.py": ROUTE.replace("shell", "dry"), "dry.py": SAFE_HELPER, "shell.py": HELPER})
    world.commit({"app.py": ROUTE})
    assert places(blocking(world)) == [("shell.py", 5)]


def test_a_helper_that_stops_cleaning_exposes_its_old_callers(world):
    route = "from flask import request\nfrom names import place\n\n\ndef show():\n"
    route += '    return {"text": open(place(request.args["name"])).read()}\n'
    helper = 'import os\n\n\ndef place(name):\n    return os.path.join("/srv", os.path.basename(name))\n'
    publish(world, {"app.py": route, "names.py": helper})
    world.commit({"names.py": helper.replace("os.path.basename(name)", "name")})
    assert places(blocking(world)) == [("app.py", 6)]


def test_a_check_that_is_taken_out_makes_a_new_finding(world):
    route = "import os\nfrom flask import request\nfrom hosts import demand\n\n\ndef ping():\n"
    route += '    host = request.args["host"]\n    demand(host)\n    os.system("ping " + host)\n'
    helper = "def demand(host):\n    if host not in HOSTS:\n        raise KeyError(host)\n"
    publish(world, {"app.py": route, "hosts.py": helper})
    world.commit({"app.py": route.replace("    demand(host)\n", "")})
    assert places(blocking(world)) == [("app.py", 8)]


ESCAPE = "def h(text):\n    return text.translate(ENTITIES)\n"
PAGE = "from flask import request\nfrom text import h\n\n\n@app.get('/')\ndef page():\n"
PAGE += """    return make_response(f"<p>{h(request.args['q'])}</p>")\n"""


def test_a_check_that_cannot_be_read_leaves_advice_until_it_is_taken_out(world):
    world.commit({"app.py": PAGE, "text.py": ESCAPE})
    [found] = world.ctl_json("check")["findings"]
    assert (found["rule"], found["blocks"]) == ("python-xss", False)
    world.sh("git push -q")
    world.commit({"text.py": ESCAPE.replace("translate(ENTITIES)", "strip()")})
    assert places(blocking(world)) == [("app.py", 7)]


EDITS = {
    "a line added to the caller": {"app.py": ROUTE.replace("    return", "    count()\n    return")},
    "a line added to the helper": {"shell.py": HELPER.replace("    return", "    count()\n    return")},
    "the helper's file renamed": {"app.py": ROUTE.replace("shell", "tools"), "tools.py": HELPER},
}


@pytest.mark.parametrize("edit", EDITS)
def test_a_published_flow_does_not_block(world, edit):
    publish(world, {"app.py": ROUTE, "shell.py": HELPER})
    if "tools.py" in EDITS[edit]:
        world.sh("git rm -q shell.py")
    world.commit(EDITS[edit])
    assert blocking(world) == []


def test_a_waiver_covers_no_further_caller(world):
    world.commit({"app.py": ROUTE, "shell.py": HELPER})
    [first] = blocking(world)
    world.as_person("waive", first["finding_id"], "--reason", "an internal tool")
    assert blocking(world) == []
    world.commit({"app.py": ROUTE + SECOND_ROUTE})
    assert places(blocking(world)) == [("shell.py", 5)]


def test_a_new_caller_beside_a_published_one_blocks(world):
    publish(world, {"app.py": ROUTE, "shell.py": HELPER})
    world.commit({"app.py": ROUTE + SECOND_ROUTE})
    [found] = blocking(world)
    assert way(found)[0][:2] == ("app.py", 10)


def test_a_published_marker_and_an_ignored_file_are_honoured(world):
    marked = HELPER.replace("system(command)", "system(command)  # nosemgrep: python-command-injection")
    publish(world, {"shell.py": marked, "vendor/tools.py": HELPER, ".semgrepignore": "vendor/\n"})
    world.commit({"app.py": ROUTE, "other.py": ROUTE.replace("shell", "vendor.tools")})
    assert world.ctl_json("check")["findings"] == []


def chain(length):
    links = "".join(f"def f{n}(text):\n    return f{n + 1}(text)\n\n\n" for n in range(length))
    return ROUTE.replace("from shell import run", links + HELPER.replace("run", f"f{length}")).replace(
        "run(", "f0("
    )


def test_a_chain_is_followed_until_a_bound_and_then_called_partial(world):
    world.commit({"short.py": chain(4), "long.py": chain(12)})
    result = world.ctl_json("check")
    assert [(found["file"], len(found["steps"])) for found in result["findings"] if found["blocks"]] == [
        ("short.py", 6)
    ]
    assert [(gap["file"], gap["reason"]) for gap in result["partial"]] == [("long.py", "flows_too_deep")]


def test_a_helper_with_thousands_of_callers_gives_a_partial_scan(world):
    callers = {f"jobs/j{n}.py": f"from shell import run\n\nrun('job {n}')\n" for n in range(2000)}
    publish(world, callers | {"shell.py": SAFE_HELPER})
    world.commit({"shell.py": HELPER, "app.py": ROUTE})
    result = world.ctl_json("check")
    assert [(gap["file"], gap["reason"]) for gap in result["partial"]] == [
        ("shell.py", "flows_too_many_callers")
    ]
    assert places(found for found in result["findings"] if found["blocks"]) == [("shell.py", 5)]


def test_a_helper_that_does_not_parse_gives_a_partial_scan(world):
    publish(world, {"shell.py": HELPER + "\n\ndef broken(:\n    os.system(]\n"})
    world.commit({"app.py": ROUTE})
    assert [(gap["file"], gap["reason"]) for gap in world.ctl_json("check")["partial"]] == [
        ("shell.py", "semgrep_syntax")
    ]
