"""`gatectl rules`, against a registry of the test's own on loopback."""

import hashlib
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest


def pack(call):
    rule = f"{{id: no-{call}, languages: [python], severity: ERROR, message: No., pattern: {call}(...)}}"
    return f"rules:\n  - {rule}\n".encode()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        body = self.server.pages.get(self.path)
        self.send_response(404 if body is None else 200)
        self.send_header("Content-Length", str(len(body or b"") + self.server.missing_bytes))
        self.end_headers()
        self.wfile.write(body or b"")

    def log_message(self, *_):
        pass


@pytest.fixture
def registry(world):
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.pages, server.requests, server.missing_bytes = {"/c/p/team": pack("legacy")}, [], 0
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        world.env["SEMGREP_URL"] = f"http://127.0.0.1:{server.server_port}"
        yield server
        server.shutdown()


def listed(world):
    return {source["name"]: source for source in world.ctl_json("rules", "list")["sources"]}


def test_a_pack_is_downloaded_once_and_moves_only_on_update(world, registry):
    world.use("semgrep")
    world.commit({"a.py": "legacy(1)\nmodern(2)\n"})
    assert not world.offer().refused
    assert world.ctl("rules", "add", "p/team").returncode == 0
    rule = world.ctl_json("rules", "list", "--source", "p/team")["rules"][0]
    assert world.ctl_json("rules", "show", rule["id"])["rule"] == rule
    assert listed(world)["p/team"]["digest"] == hashlib.sha256(pack("legacy")).hexdigest()

    registry.pages["/c/p/team"] = pack("modern")
    assert "already pinned" in world.ctl("rules", "add", "p/team").stdout
    world.ctl("stop")
    assert "a.py:1" in world.offer().reason
    assert registry.requests == ["/c/p/team"]

    assert "updated" in world.ctl("rules", "update").stdout
    assert "a.py:2" in world.offer().reason
    world.configure('[semgrep]\nrules = ["bundled"]\n')
    assert not listed(world)["p/team"]["in_use"]
    assert not world.offer().refused
    assert world.ctl("rules", "remove", "p/team").returncode == 0
    assert list(listed(world)) == ["bundled"]


def test_a_pack_that_is_named_but_absent_or_altered_fails_without_a_download(world, registry):
    world.use("semgrep")
    world.configure('[semgrep]\nrules = ["p/team"]\n')
    world.commit({"a.py": "n = 2\n"})
    assert "gatectl rules add p/team" in world.offer().reason
    assert not registry.requests

    world.ctl("rules", "add", "p/team")
    world.ctl("stop")
    next(world.gated_home.glob("rules/*.yaml")).write_text("rules: []\n")
    assert "pinned digest" in world.offer().reason
    world.ctl("rules", "add", "p/team")
    assert not world.offer().refused


def test_a_bad_download_leaves_the_pinned_copy(world, registry):
    world.ctl("rules", "add", "p/team")
    before = listed(world)
    for page, missing_bytes in [(None, 0), (b"<html>Sign in</html>", 0), (b"rules: []", 0), (pack("cut"), 9)]:
        registry.pages["/c/p/team"], registry.missing_bytes = page, missing_bytes
        done = world.ctl("rules", "update")
        assert done.returncode == 1 and "p/team" in done.stderr
        assert listed(world) == before


@pytest.mark.parametrize("name", ["p/../../up", "rules.yaml", "p/a b", "p/", "p/[1-9]"])
def test_only_registry_names_are_asked_for(world, registry, name):
    assert world.ctl("rules", "add", name).returncode == 2
    assert not registry.requests


def test_only_a_person_takes_a_floor_s_pack_from_another_registry(world, registry):
    floor = world.write("floor.toml", "semgrep.rules = ['bundled', 'p/team']\n", world.root)
    world.env["GATED_ORG_POLICY"] = str(floor)
    registry.pages["/c/p/mine"] = pack("other")
    assert world.ctl("rules", "add", "p/mine").returncode == 0
    assert "only a person" in world.ctl("rules", "add", "p/team").stderr
    assert world.as_person("rules", "add", "p/team").returncode == 0
    assert "only a person" in world.ctl("rules", "update", "p/team").stderr
    assert registry.requests == ["/c/p/mine", "/c/p/team"]
