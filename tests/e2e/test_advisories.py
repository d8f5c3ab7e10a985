"""`gatectl advisories`, against folders and a server on loopback."""

import concurrent.futures
import hashlib
import http.server
import json
import os
import signal
import threading

import jsonschema
import pytest
from advisories import dump_of, load, record, zipped
from harness import BIN, SOURCE, eventually

OLD = record("OSV-1", "parser", ("0", "1.2.0"))
NEW = record("OSV-2", "parser", ("1.2.0", "1.2.1"))
OF_NPM = record("MAL-1", "squat", ("0", None), ecosystem="npm")
SCHEMA = json.loads((SOURCE / "schema/advisories.schema.json").read_text())


class Mirror(http.server.BaseHTTPRequestHandler):
    """Serves `server.dumps`, by ecosystem. In place of bytes, a function answers for itself."""

    def do_GET(self):
        dump = self.server.dumps.get(self.path.split("/")[-2])
        if callable(dump):
            return dump(self)
        if dump is None:
            return self.answer(404, b"no such key")
        etag = f'"{hashlib.sha256(dump).hexdigest()}"'
        if self.headers["If-None-Match"] == etag:
            return self.answer(304, b"")
        self.server.sent.append(self.path)
        return self.answer(200, dump, etag=etag)

    def answer(self, status, body, length=None, etag=None):
        self.send_response(status)
        self.send_header("Content-Length", str(length or len(body)))
        if etag:
            self.send_header("ETag", etag)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def mirror():
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Mirror) as server:
        server.dumps, server.sent = {}, []
        server.url = f"http://127.0.0.1:{server.server_port}/osv/"
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        yield server
        server.shutdown()


def update(world, source, *more):
    result = world.ctl_json("advisories", "update", "--from", source, *more)
    jsonschema.validate(result, SCHEMA)
    return {name: change for name, change in result["changes"].items() if change != "not_in_source"}


def counts(world):
    status = world.ctl_json("advisories", "status")
    jsonschema.validate(status, SCHEMA)
    return {index["name"]: (index["records"], index["malicious"]) for index in status["ecosystems"]}


def leftovers(world):
    return [file for file in (world.gated_home / "advisories/incoming").rglob("*") if file.is_file()]


def test_an_update_fetches_only_what_changed_and_keeps_what_the_source_lacks(world, mirror):
    assert counts(world) == {} and "gatectl advisories update" in world.ctl("advisories", "status").stdout
    mirror.dumps = {"PyPI": dump_of(OLD), "npm": dump_of(OF_NPM)}
    assert update(world, mirror.url) == {"npm": "updated", "PyPI": "updated"}
    assert counts(world) == {"npm": (1, 1), "PyPI": (1, 0)}

    mirror.dumps["PyPI"] = dump_of(OLD, NEW)
    mirror.sent.clear()
    assert update(world, mirror.url) == {"npm": "unchanged", "PyPI": "updated"}
    assert mirror.sent == ["/osv/PyPI/all.zip"]

    mirror.dumps = {"PyPI": dump_of(OLD | {"withdrawn": "2025-04-01T00:00:00Z"}, NEW)}
    assert update(world, mirror.url) == {"PyPI": "updated"}
    assert counts(world) == {"npm": (1, 1), "PyPI": (1, 0)}
    assert "2 for npm, PyPI, updated today" in world.ctl("status").stdout
    assert leftovers(world) == []


def test_a_folder_is_a_source_and_one_ecosystem_can_be_chosen(world):
    world.write(
        "osv/PyPI/all.zip", zipped({"README": "", "a/OSV-1.json": "\ufeff" + json.dumps(OLD)}), world.root
    )
    world.write("osv/npm/all.zip", dump_of(OF_NPM), world.root)
    assert update(world, "../osv/", "--ecosystem", "pypi") == {"PyPI": "updated"}
    assert update(world, "../osv") == {"npm": "updated", "PyPI": "unchanged"}


@pytest.mark.parametrize(
    ("words", "code", "cause"),
    [
        (["--from", "nowhere"], 1, "is not a folder"),
        (["--from", "."], 1, "has no all.zip"),
        (["--from", ".", "--ecosystem", "../x"], 2, "the choices are npm, PyPI"),
        (["--from", ""], 2, "--from"),
    ],
)
def test_a_wrong_source_is_named(world, words, code, cause):
    done = world.ctl("advisories", "update", *words)
    assert done.returncode == code and cause in done.stderr


def damaged(dump):
    return dump[:50] + bytes(byte ^ 0x55 for byte in dump[50:60]) + dump[60:]


BAD_DUMPS = {
    "cut in transit": (lambda server: server.answer(200, dump_of(NEW)[:90], 5000), "the download failed"),
    "cut": (dump_of(NEW)[:-30], "cut short"),
    "huge": (lambda server: server.answer(200, b"", 5 << 30), "over 1 GiB"),
    "no zip": (b"<html>Sign in</html>", "not a zip archive"),
    "empty": (b"", "not a zip archive"),
    "server error": (lambda server: server.answer(503, b"later"), "HTTP 503"),
    "damaged": (damaged(dump_of(NEW)), "OSV-2.json is damaged"),
    "bad record": (zipped({"a.json": json.dumps(NEW), "b.json": '{"id":'}), "b.json does not parse"),
    "deep record": (zipped({"a.json": "[" * 100_000}), "a.json does not parse"),
    "not a record": (zipped({"a.json": "[]"}), "a.json is not an OSV record"),
    "no record": (zipped({"setup.exe": ""}), "holds no OSV record"),
    "of another ecosystem": (dump_of(OF_NPM), "none of its records is for PyPI"),
    "bomb": (zipped({"a.json": " " * (9 << 20)}), "a.json is over 8 MiB"),
    "climbs out": (zipped({"../x": ""}), "../x leads outside"),
    "absolute": (zipped({"/x.json": json.dumps(NEW)}), "/x.json leads outside"),
}


@pytest.mark.parametrize("kind", BAD_DUMPS)
def test_a_bad_dump_is_named_and_every_old_index_stays(world, mirror, kind):
    load(world, OLD)
    before = world.ctl_json("advisories", "status")
    dump, cause = BAD_DUMPS[kind]
    mirror.dumps = {"npm": dump_of(OF_NPM), "PyPI": dump}
    done = world.ctl("advisories", "update", "--from", mirror.url.replace("//", "//user:Zq8hunter2x@"))
    assert done.returncode == 1 and cause in done.stderr and "PyPI/all.zip" in done.stderr
    assert "hunter2" not in done.stderr
    assert world.ctl_json("advisories", "status") == before and leftovers(world) == []


def test_a_full_disk_is_named_and_the_old_index_stays(world, mirror):
    many = dump_of(*(record(f"OSV-{n}", f"p{n}", versions=[os.urandom(500).hex()]) for n in range(2000)))
    mirror.dumps = {"PyPI": many}
    world.write("small/PyPI/all.zip", dump_of(OLD), world.root)
    world.write("large/PyPI/all.zip", many, world.root)
    script = f"""mkdir -m 700 -p gate/advisories; mount -t tmpfs -o size=400k none gate/advisories
        trap 'gatectl stop' EXIT; gatectl advisories update --from small >/dev/null
        for source in large {mirror.url}; do ! gatectl advisories update --from $source 2>&1; done
        gatectl advisories status"""
    done = world.run(["unshare", "-rm", "bash", "-ec", script], cwd=world.root)
    indexing, downloading, *status = done.stdout.splitlines()
    assert "disk is full" in indexing and "No space left" in downloading, done.stderr
    assert ["PyPI", "1"] in [line.split()[:2] for line in status]


def stalled(mirror):
    """Makes the download of PyPI wait. Gives the event of its start, and the one that lets it end."""
    begun, may_end = threading.Event(), threading.Event()

    def answer(server):
        begun.set()
        may_end.wait(60)
        server.answer(200, dump_of(OLD, NEW))

    mirror.dumps = {"npm": dump_of(OF_NPM), "PyPI": answer}
    return begun, may_end


def test_pushes_go_on_during_an_update_and_a_second_one_is_refused(world, mirror):
    world.use("osv-scanner")
    load(world, OLD)
    world.commit({"requirements.txt": "parser==1.2.0\n"})
    begun, may_end = stalled(mirror)
    with concurrent.futures.ThreadPoolExecutor() as pool:
        updating = pool.submit(update, world, mirror.url)
        try:
            assert begun.wait(60)
            assert not world.offer().refused and counts(world) == {"PyPI": (1, 0)}
            assert "under way" in world.ctl("advisories", "update", "--from", world.root / "osv").stderr
        finally:
            may_end.set()
        assert updating.result() == {"npm": "updated", "PyPI": "updated"}
    assert "OSV-2" in world.offer().reason


def test_an_update_that_is_killed_changes_nothing(world, mirror):
    load(world, OLD)
    pid = world.ctl_json("status")["pid"]
    begun, may_end = stalled(mirror)
    with concurrent.futures.ThreadPoolExecutor() as pool:
        updating = pool.submit(world.ctl, "advisories", "update", "--from", mirror.url)
        assert begun.wait(60)
        mirror.dumps["PyPI"] = b"gatectl may ask a new daemon"
        os.kill(pid, signal.SIGKILL)
        assert updating.result().returncode == 1
        may_end.set()
    assert counts(world) == {"PyPI": (1, 0)}
    load(world, OLD)
    assert leftovers(world) == []


def test_a_terminal_is_shown_progress(world, mirror):
    begun, may_end = stalled(mirror)
    log = world.root / "screen"
    command = f"{BIN}/gatectl advisories update --from {mirror.url}"
    with concurrent.futures.ThreadPoolExecutor() as pool:
        shown = pool.submit(world.run, ["script", "-qefc", command, log], env={"TERM": "xterm"})
        try:
            assert begun.wait(60)
            eventually(lambda: "Downloading PyPI" in log.read_text(), "the progress")
        finally:
            may_end.set()
        assert shown.result().returncode == 0


@pytest.mark.parametrize("harm", ["delete", "overwrite", "damage a page"])
def test_a_lost_index_loses_nothing_else_and_an_update_mends_it(world, harm):
    world.use("osv-scanner")
    load(world, OLD)
    world.commit({"requirements.txt": "parser==1.0.0\n"})
    assert world.offer().refused
    index = world.gated_home / "advisories/PyPI.db"
    whole = index.read_bytes()
    index.unlink()
    if harm != "delete":
        index.write_bytes(b"junk" * 2000 if harm == "overwrite" else whole[:8192].ljust(len(whole), b"\xff"))
    world.commit({"requirements.txt": "parser==1.1.0\n"})
    assert "gatectl advisories update" in world.ctl("check").stdout
    assert len(world.ctl_json("findings")["findings"]) == 1
    load(world, OLD)
    assert "(Attempt 2/3)" in world.offer().reason
