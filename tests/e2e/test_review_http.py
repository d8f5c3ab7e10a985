"""The `http` reviewer against a scripted server on a real socket."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from reviews import FINDING, GUARDED, NOTES, settings

KEY = "made-up-" + "model-key"


def completion(answer, **usage):
    content = answer if isinstance(answer, str) else json.dumps(answer)
    return 200, {"choices": [{"message": {"content": content}}], "usage": usage}, {}


def refusal(status, message="no", **headers):
    return status, {"error": {"message": message}}, headers


FOUND, CLEAN = completion({"findings": [FINDING]}), completion({"findings": []})
CONFIRMED, REFUTED = completion({"verdict": "confirmed"}), completion({"verdict": "refuted"})


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
        server = self.server
        server.requests.append(
            {"path": self.path, "key": self.headers["Authorization"], "body": body, "at": time.monotonic()}
        )
        reply = server.script.pop(0) if len(server.script) > 1 else server.script[0]
        status, content, headers = reply(body) if callable(reply) else reply
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        for name, value in (headers | {"Content_Length": len(data)}).items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        self.wfile.write(data)

    do_GET = do_POST

    def log_message(self, *args):
        pass


@pytest.fixture
def server(world):
    made = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    made.requests, made.url = [], f"http://127.0.0.1:{made.server_port}"
    made.handle_error = lambda *args: None  # gated hangs up on a flood
    made.configure = lambda **more: world.configure(
        settings(**{"agent": "http", "url": made.url, "key_variable": "LLM", "model": "m"} | more)
    )
    made.configure()
    threading.Thread(target=made.serve_forever, args=[0.02], daemon=True).start()
    world.env["LLM"] = KEY
    world.commit({"store.py": "notes = {}\n"})
    world.sh("git push -q")
    world.commit({"notes.py": NOTES})
    yield made
    made.shutdown()
    made.server_close()


def prompt_of(request):
    return request["body"]["messages"][0]["content"]


def test_a_flaw_is_found_with_the_code_around_it_and_the_fix_goes(world, server):
    server.script = [
        completion(
            f"```json\n{json.dumps({'findings': [FINDING]})}\n```", prompt_tokens=900, completion_tokens=50
        )
    ]
    server.script += [CONFIRMED, CLEAN, REFUTED]
    assert "notes.py:5 (Attempt 1/3)" in world.offer().reason
    first = server.requests[0]
    assert (first["path"], first["key"], first["body"]["model"]) == (
        "/v1/chat/completions",
        f"Bearer {KEY}",
        "m",
    )
    assert "notes = {}" in prompt_of(first) and "tools" not in first["body"]
    spent = world.ctl_json("stats")["model_review"]
    assert spent["estimated_calls"] == 1 and spent["input_tokens"] > 900
    world.commit({"notes.py": GUARDED})
    assert not world.offer().refused and len(server.requests) == 4


@pytest.mark.parametrize(
    "ending, path",
    [
        ("/", "/v1/chat/completions"),
        ("/v1", "/v1/chat/completions"),
        ("/api/v2/", "/api/v2/chat/completions"),
        ("/v1/chat/completions?api-version=1", "/v1/chat/completions?api-version=1"),
    ],
)
def test_the_url_may_name_the_server_the_api_or_the_endpoint(world, server, ending, path):
    server.script = [CLEAN]
    server.configure(url=server.url + ending)
    assert not world.offer().refused and server.requests[0]["path"] == path


@pytest.mark.parametrize(
    "reply, reason, requests",
    [
        (refusal(401, f"Incorrect key {KEY}"), "review_setup", 1),
        (refusal(404), "review_setup", 1),
        (refusal(307, Location="/elsewhere"), "review_setup", 1),
        (refusal(429, Retry_After=0), "review_failed", 4),
        (refusal(503, Retry_After=0), "review_failed", 4),
        (refusal(429, Retry_After=86400), "review_failed", 1),
        (refusal(429, Retry_After="Fri, 01 Jan 2100 00:00:00 GMT"), "review_failed", 1),
        ((200, b"<html>Welcome</html>", {}), "review_bad_output", 1),
        ((200, b" " * 5_000_000, {}), "review_bad_output", 1),
        (completion("No flaws here."), "review_bad_output", 1),
        (completion('{"findings": [', prompt_tokens=1, completion_tokens=60_001), "review_over_budget", 1),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_failure_is_inconclusive_with_its_token(world, server, reply, reason, requests):
    server.script = [reply]
    told = world.offer().reason
    assert f"- {reason}: " in told and len(server.requests) == requests
    assert KEY not in told + json.dumps(world.audit()) + (world.gated_home / "gated.log").read_text()


def test_a_busy_server_is_asked_again_when_it_says(world, server):
    server.script = [refusal(429, Retry_After=1), refusal(500), CLEAN]
    assert not world.offer().refused
    assert server.requests[1]["at"] - server.requests[0]["at"] >= 1


def test_a_server_that_hangs_times_out_and_no_process_shows_the_key(world, server):
    lines, ended = [], threading.Event()

    def hang(body):
        for file in Path("/proc").glob("[0-9]*/cmdline"):
            try:
                lines.append(file.read_bytes())
            except OSError:
                continue
        ended.wait()
        return CLEAN

    server.script = [hang]
    server.configure(timeout=2)
    reason = world.offer().reason
    ended.set()
    assert "review_timeout" in reason
    assert any(line.startswith(b"curl") for line in lines) and not any(KEY.encode() in line for line in lines)


def test_a_server_that_knows_no_schema_gets_a_plain_request(world, server):
    server.script = [lambda body: refusal(400, "unknown field") if "response_format" in body else CLEAN]
    assert not world.offer().refused


def test_a_model_with_a_small_context_gets_smaller_parts(world, server):
    def reply(body):
        is_long = len(body["messages"][0]["content"]) > 16_000
        return refusal(400, "the request exceeds the available context size") if is_long else CLEAN

    server.script = [reply]
    world.commit({"long.py": "".join(f"value_{number} = {number}\n" for number in range(1500))})
    assert not world.offer().refused
    taken = "".join(prompt_of(one) for one in server.requests if len(prompt_of(one)) <= 16_000)
    assert all(f"value_{number} =" in taken for number in range(1500))
    assert len({prompt_of(one) for one in server.requests}) == len(server.requests)


@pytest.mark.parametrize("reply, status", [((200, {"data": []}, {}), "ok"), (refusal(401), "failed")])
def test_doctor_asks_only_for_the_list_of_models(world, server, reply, status):
    server.script = [reply]
    (check,) = [check for check in world.ctl_json("doctor")["checks"] if check["check"] == "review"]
    assert check["state"] == status and [one["path"] for one in server.requests] == ["/v1/models"]
