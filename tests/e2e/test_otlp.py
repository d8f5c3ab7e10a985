"""The export of counts: to a real VictoriaMetrics, and to a scripted receiver for the faults."""

import json
import re
import socket
import subprocess
import threading
import urllib.parse
import urllib.request
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from google.protobuf import json_format
from harness import TOOLS, eventually, require, token
from opentelemetry.proto.collector.metrics.v1.metrics_service_pb2 import ExportMetricsServiceRequest

FAST = {"OTEL_METRIC_EXPORT_INTERVAL": "100"}


def get(url):
    try:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=30) as reply:
            return reply.read()
    except OSError:
        return None


@pytest.fixture
def metrics_server(world):
    program = require(TOOLS / "bin/victoria-metrics", "VictoriaMetrics")
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    flags = [f"-httpListenAddr={address}", "-loggerLevel=ERROR", "-opentelemetry.usePrometheusNaming"]
    flags += ["-search.latencyOffset=1ms", "-search.disableCache"]
    with subprocess.Popen([program, *flags], cwd=world.root) as server:
        try:
            eventually(lambda: get(f"http://{address}/health"), "VictoriaMetrics")
            yield f"http://{address}"
        finally:
            server.kill()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if self.headers["Content-Type"] == "application/x-protobuf":
            body = json_format.MessageToJson(ExportMetricsServiceRequest.FromString(body))
        else:
            body = json_format.MessageToJson(json_format.Parse(body, ExportMetricsServiceRequest()))
        self.server.requests.append({"path": self.path, "headers": self.headers, "body": body})
        self.server.may_answer.wait()
        status, text = self.server.script.pop(0) if self.server.script else (200, "{}")
        self.send_response(status)
        self.send_header("Content-Length", str(len(text)))
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def receiver():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.script, server.may_answer = [], [], threading.Event()
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.may_answer.set()
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        yield server
        server.may_answer.set()
        server.shutdown()


def calls_in(request):
    metrics = json.loads(request["body"])["resourceMetrics"][0]["scopeMetrics"][0]["metrics"]
    (calls,) = (metric for metric in metrics if metric["name"] == "gated.hook.calls")
    return sum(point["asDouble"] for point in calls["sum"]["dataPoints"])


def test_a_real_server_gets_the_counts_of_stats_across_a_restart(world, metrics_server):
    def query(expression):
        get(f"{metrics_server}/internal/force_flush")
        reply = json.loads(get(f"{metrics_server}/api/v1/query?query={urllib.parse.quote(expression)}"))
        return [float(one["value"][1]) for one in reply["data"]["result"]]

    world.configure(f'[telemetry]\notlp_endpoint = "{metrics_server}/opentelemetry"\n')
    world.commit({"bad.py": f'KEY = "{token()}"\n'})
    assert world.offer().refused
    world.ctl("stop")
    assert world.offer(env=FAST).refused
    world.sh("git reset -q --hard origin/main")
    world.commit({"bad.py": "KEY = None\n"})
    assert not world.offer(env=FAST).refused and not world.offer("ls", env=FAST).refused

    stats = world.ctl_json("stats")
    eventually(lambda: query("sum(gated_hook_calls_total)") == [stats["hooks"]["calls"]], "the last call")
    assert query('gated_pushes_total{service_name="gated", outcome="denied"}') == [2]
    assert query('gated_pushes_total{outcome="pass"}') == [1]
    assert query('gated_hook_duration_seconds_bucket{agent="claude", le="+Inf"}') == [4]
    assert query('sum(gated_cache_lookups_total{result="miss"})') == [stats["cache"]["misses"]]
    assert query(f'gated_findings{{rule="{stats["rules"][0]["rule"]}"}}') == [1]
    assert "Sent the counts" in world.ctl("stats", "--export").stderr


def test_the_variables_are_honoured_and_nothing_of_the_work_is_sent(world, receiver):
    env = {
        "OTEL_EXPORTER_OTLP_ENDPOINT": receiver.url,
        "OTEL_EXPORTER_OTLP_HEADERS": "Authorization=Bearer%20made-up%0D%0AEvil: 1",
        "OTEL_RESOURCE_ATTRIBUTES": "team=payments",
    }
    world.sh("git checkout -qb private-branch")
    world.commit({"private-name.py": f'KEY = "{token()}"\n'})
    assert world.offer("git push origin HEAD # private-words", env=env).refused
    request = eventually(lambda: receiver.requests, "an export")[0]
    assert request["path"] == "/v1/metrics" and "Evil" not in request["headers"]
    assert request["headers"]["Authorization"].startswith("Bearer made-up")
    assert "payments" in request["body"] and "denied" in request["body"]
    for private in ["private-", token(), world.root.name, "dev@example.com"]:
        assert private not in request["body"]

    world.offer("ls", env=env)
    world.ctl("stop")
    assert calls_in(receiver.requests[-1]) == 2
    assert "made-up" not in (world.gated_home / "gated.log").read_text()


def test_a_receiver_that_hangs_holds_up_no_reply_and_no_stop(world, receiver):
    world.configure(f'[telemetry]\notlp_endpoint = "{receiver.url}"\n')
    receiver.may_answer.clear()
    env = FAST | {"OTEL_EXPORTER_OTLP_TIMEOUT": "3600000"}
    world.offer("ls", env=env)
    eventually(lambda: receiver.requests, "an export")
    world.commit({"a.txt": "a\n"})
    assert not world.offer(env=env).refused
    assert world.ctl("stop").returncode == 0
    assert len(receiver.requests) == 1


def test_a_failed_export_is_logged_and_tried_again(world, receiver):
    world.configure(f'[telemetry]\notlp_endpoint = "{receiver.url}"\n')
    receiver.script = [(503, "busy"), (503, "busy")]
    world.offer("ls", env=FAST)
    eventually(lambda: len(receiver.requests) == 3, "two more tries")
    assert calls_in(receiver.requests[-1]) == 1
    assert (world.gated_home / "gated.log").read_text().count("HTTP 503: busy") == 1


def test_both_encodings_say_the_same(world, receiver):
    world.commit({"bad.py": f'KEY = "{token()}"\n'})
    assert world.offer().refused
    for protocol in ("http/protobuf", "http/json"):
        env = {"OTEL_EXPORTER_OTLP_ENDPOINT": receiver.url, "OTEL_EXPORTER_OTLP_PROTOCOL": protocol}
        assert world.ctl("stats", "--export", env=env).returncode == 0
    binary, text = (re.sub(r'"timeUnixNano": "\d+"', "", one["body"]) for one in receiver.requests)
    assert binary == text and all(kind in text for kind in ('"gauge"', '"histogram"', '"isMonotonic"'))
    assert receiver.requests[1]["headers"]["Content-Type"] == "application/json"


def test_an_export_on_request_says_why_it_failed(world, receiver):
    assert "otlp_endpoint" in world.ctl("stats", "--export").stderr
    world.configure(f'[telemetry]\notlp_endpoint = "{receiver.url}/?key=made-up"\n')
    receiver.script = [(401, "no \x1b[31mkey")]
    done = world.ctl("stats", "--export")
    assert done.returncode == 1 and "HTTP 401: no" in done.stderr
    assert "\x1b" not in done.stderr and "made-up" not in done.stderr


def test_nothing_is_sent_unasked(world, receiver):
    world.commit({".gated.toml": f'[telemetry]\notlp_endpoint = "{receiver.url}"\n'})
    world.sh("git push -q")
    world.offer("ls")
    world.configure("[telemetry]\nenabled = false\n")
    world.offer("ls", env={"OTEL_EXPORTER_OTLP_ENDPOINT": receiver.url})
    world.ctl("stop")
    assert receiver.requests == []

    world.configure('[telemetry]\notlp_endpoint = "localhost:4318"\n')
    assert "config.toml:2" in world.ctl("config").stderr
