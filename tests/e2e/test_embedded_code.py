"""Templates, the code inside pages and notebooks, odd encodings and bundles, with the bundled rules."""

import json

import pytest
from harness import FLAW

DOM_FLAW = 'document.body.innerHTML = new URLSearchParams(location.search).get("name");'


@pytest.fixture(autouse=True)
def semgrep(world):
    world.use("semgrep")


def notebook(*sources, indent=1):
    cells = [{"cell_type": "code", "outputs": [], "source": text.splitlines(True)} for text in sources]
    return json.dumps({"cells": cells, "nbformat": 4}, indent=indent)


def line_of(text, part):
    return text[: text.index(part)].count("\n") + 1


def blocking(result):
    return {(found["file"], found["line"]) for found in result["findings"] if found["blocks"]}


def test_flaws_block_at_their_line_of_the_real_file(world):
    cells = ["%matplotlib inline\nimport os\nfrom flask import request", 'host = request.args["host"]']
    cells += ['!ls\nos.system("ping " + host)']
    files = {
        "search.html": '<h1>\n{{ request.args.get("q")|safe }}</h1>\n',
        "page.html": f"<p>\n<script>\nconst user = {{{{ user|tojson }}}};\n{DOM_FLAW}\n</script>\n",
        "Page.vue": f'<template/>\n<script setup lang="ts">\nlet n: number;\n{DOM_FLAW}\n</script>\n',
        "Page.svelte": f"<script>\r\n{DOM_FLAW}\r\n</script>\r\n",
        "Bound.vue": '<p v-html="note"/>\n<script setup>const note = location.hash;</script>\n',
        "Twice.vue": '<p v-html="location.hash"/>\n',
        "long.ipynb": notebook(*cells),
        "short.ipynb": notebook(*cells, indent=None),
        "latin.py": ("# café\n" + FLAW).encode("latin-1"),
        "latin.html": "café\n{{ request.args.q|safe }}".encode("latin-1"),
        "marked.py": ("\ufeff" + FLAW).replace("\n", "\r\n"),
    }
    world.commit(files)
    result = world.ctl_json("check")
    assert result["partial"] == result["failures"] == []
    assert len(result["findings"]) == len(files)
    assert blocking(result) == {
        ("search.html", 2),
        ("page.html", 4),
        ("Page.vue", 4),
        ("Page.svelte", 2),
        ("Bound.vue", 1),
        ("Twice.vue", 1),
        ("long.ipynb", line_of(files["long.ipynb"], "os.system")),
        ("short.ipynb", 1),
        ("latin.py", 7),
        ("latin.html", 2),
        ("marked.py", 6),
    }
    assert world.offer().refused


def test_delivery_files_are_read_under_any_usual_name(world):
    names = {"Dockerfile.dev", "ops/Containerfile", "api.dockerfile"}
    world.commit(dict.fromkeys(names, "FROM debian\nUSER root\n"))
    assert {found["file"] for found in world.ctl_json("check")["findings"]} == names


def test_ids_survive_a_move_within_the_file(world):
    def ids(page, *cells):
        world.commit({"page.html": f"{page}<script>{DOM_FLAW}</script>", "a.ipynb": notebook(*cells, FLAW)})
        return {found["finding_id"] for found in world.ctl_json("check")["findings"] if found["blocks"]}

    first = ids("")
    assert len(first) == 2
    assert ids("<p>\n<script>start();</script>\n", "n = 1") == first


def test_a_published_marker_covers_only_its_own_line(world):
    marked = FLAW.replace("True)", "True)  # nosemgrep")
    script = f"<script>\n{DOM_FLAW} // nosemgrep\n</script>\n"
    world.commit({"page.html": script, "a.ipynb": notebook(marked, indent=None)})
    world.sh("git push -q")
    other = FLAW.replace('"ping "', '"dig "')
    world.commit({"page.html": "<p>\n" + script, "a.ipynb": notebook(marked, other, indent=None)})
    result = world.ctl_json("check")
    assert [found["file"] for found in result["findings"] if found["blocks"]] == ["a.ipynb"]


def test_what_cannot_be_read_is_partial_and_the_push_goes(world):
    bundle = "function f(a){a.innerHTML='<b>'+a.b+'</b>';return g(a)};" * 10_000
    world.commit(
        {
            "broken.ipynb": notebook("n = 1")[:-20],
            "open.html": "<script>\nstart(",
            "static/library.js": "/*! A library */\n" + bundle,
            "report.html": f"<script>{bundle}</script>",
        }
    )
    result = world.ctl_json("check")
    assert {gap["file"]: gap["reason"] for gap in result["partial"]} == {
        "broken.ipynb": "semgrep_inner_code",
        "open.html": "semgrep_inner_code",
        "static/library.js": "semgrep_bundle",
        "report.html": "semgrep_bundle",
    }
    assert not world.offer().refused
