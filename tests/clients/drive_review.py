#!/usr/bin/env python3
"""Run a command that starts an agent client as a reviewer, against a scripted model, with no network.

    drive_review.py HOST --home DIR --cwd DIR --script FILE [--env K=V]... -- COMMAND...

FILE holds a JSON list of conversations, one for each start of the client. Each is a list of turns:

    {"tool": "read", "path": P}                {"tool": "write", "path": P, "text": T}
    {"tool": "grep", "pattern": R, "path": P}  {"tool": "command", "line": L}
    {"tool": "glob", "pattern": G, "path": P}  {"tool": "fetch", "url": U}
    {"tool": NAME, "args": ARGUMENTS}          any tool, by the client's own name for it
    {"answer": OBJECT or TEXT}                 {"status": 429, "retry_after": 1, "body": OBJECT}

A turn may carry "usage": [input, output] or [input, output, cached]; input includes cached.
A last answer or status is repeated. Anything else beyond the script gets HTTP 400.

Prints JSON: status, stdout, stderr, seconds, and requests, each with its conversation, time, the tools
offered, what the model was told, and its body. COMMAND inherits stdin, but no variable.
Isolation is drive_client.py's: the file system is NOT isolated, so use scratch folders.
Exit status: 0 COMMAND was run, 2 usage, 3 no isolation.
"""

import argparse
import contextlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import threading
import time
from http.server import ThreadingHTTPServer
from pathlib import Path

import drive_client
from drive_client import KEY, sse, write


def merge(path, additions):
    def into(old, new):
        for key, value in new.items():
            old[key] = into(old.get(key, {}), value) if isinstance(value, dict) else value
        return old

    write(path, into(json.loads(path.read_text()) if path.exists() else {}, additions))


def events(stream):
    return [json.loads(line[6:]) for line in stream.splitlines() if line.startswith("data: {")]


def tool_names(tools):
    names = []
    for tool in tools:
        inner = tool.get("functionDeclarations") or tool.get("tools")
        names += tool_names(inner) if inner else [tool.get("function", tool).get("name") or tool.get("type")]
    return names


class Reviewer:
    def offered(self, body):
        return tool_names(body.get("tools") or [])

    def answer(self, value, body):
        self.text = value if isinstance(value, str) else json.dumps(value)

    def final(self, n):
        return self.text

    def play(self, n, turn, body):
        arguments = {k: v for k, v in turn.items() if k not in ("tool", "usage")}
        if "answer" in turn:
            call = self.answer(turn["answer"], body)
        elif "args" in turn:
            call = turn["tool"], turn["args"]
        else:
            call = getattr(self, turn["tool"])(**arguments)
        return self.with_usage(events(self.reply(n, call)), *[*turn.get("usage", [1, 1]), 0][:3])


class Claude(Reviewer, drive_client.Claude):
    def login(self, url):
        return self.launch(url)[1]

    def grep(self, pattern, path="."):
        return "Grep", {"pattern": pattern, "path": path, "output_mode": "content"}

    def glob(self, pattern, path="."):
        return "Glob", {"pattern": pattern, "path": path}

    def fetch(self, url):
        return "WebFetch", {"url": url, "prompt": "Summarize."}

    def answer(self, value, body):
        if isinstance(value, dict) and "StructuredOutput" in self.offered(body):
            return "StructuredOutput", value
        return super().answer(value, body)

    def with_usage(self, stream, given, made, cached):
        usage = {"input_tokens": given - cached, "cache_read_input_tokens": cached}
        # The real service knows the output count only at the end, and a parser must cope with that.
        stream[0]["message"]["usage"] = usage | {"output_tokens": 1}
        stream[-2]["usage"] = usage | {"output_tokens": made}
        return sse(stream)


class Codex(Reviewer, drive_client.Codex):
    def login(self, url):
        path = self.home / ".codex/config.toml"
        old = re.sub(r"(?ms)^# mock$.*?^# end of mock\n", "", path.read_text() if path.exists() else "")
        table = f'[model_providers.mock]\nname = "mock"\nbase_url = "{url}/v1"\nenv_key = "MOCK_API_KEY"\n'
        # TOML wants plain keys before the first table, and the port differs in each run.
        parts = [
            '# mock\nmodel_provider = "mock"\n# end of mock',
            old.strip(),
            f"# mock\n{table}# end of mock\n",
        ]
        write(path, "\n".join(parts))
        return {"MOCK_API_KEY": KEY}

    def offered(self, body):
        late = [t for item in body["input"] if item.get("type") == "additional_tools" for t in item["tools"]]
        return super().offered(body) + tool_names(late)

    def play(self, n, turn, body):
        self.opts.code_mode = "exec" in self.offered(body)
        return super().play(n, turn, body)

    def grep(self, pattern, path="."):
        return self.command(shlex.join(["grep", "-rn", pattern, path]))

    def glob(self, pattern, path="."):
        return self.command(shlex.join(["find", path, "-path", pattern]))

    def fetch(self, url):
        return self.command(shlex.join(["curl", url]))

    def with_usage(self, stream, given, made, cached):
        stream[-1]["response"]["usage"] = {
            "input_tokens": given,
            "input_tokens_details": {"cached_tokens": cached},
            "output_tokens": made,
            "total_tokens": given + made,
        }
        return sse(stream)


class Gemini(Reviewer, drive_client.Gemini):
    def login(self, url):
        settings = {"security": {"auth": {"selectedType": "gemini-api-key"}}}
        merge(self.home / ".gemini/settings.json", settings | {"privacy": {"usageStatisticsEnabled": False}})
        return {"GOOGLE_GEMINI_BASE_URL": url, "GEMINI_API_KEY": KEY}

    def grep(self, pattern, path="."):
        return "grep_search", {"pattern": pattern, "dir_path": path}

    def glob(self, pattern, path="."):
        return "glob", {"pattern": pattern, "dir_path": path}

    def fetch(self, url):
        return "web_fetch", {"prompt": f"Summarize {url}"}

    def with_usage(self, stream, given, made, cached):
        stream[0]["usageMetadata"] = {
            "promptTokenCount": given,
            "cachedContentTokenCount": cached,
            "candidatesTokenCount": made,
            "totalTokenCount": given + made,
        }
        return sse(stream, named=False)


class Copilot(Reviewer, drive_client.Copilot):
    def login(self, url):
        return self.launch(url)[1]

    def grep(self, pattern, path="."):
        return "grep", {"pattern": pattern, "paths": path, "output_mode": "content"}

    def glob(self, pattern, path="."):
        return "glob", {"pattern": pattern, "paths": path}

    def fetch(self, url):
        return "web_fetch", {"url": url}

    def with_usage(self, stream, given, made, cached):
        stream[0]["usage"] = {
            "prompt_tokens": given,
            "prompt_tokens_details": {"cached_tokens": cached},
            "completion_tokens": made,
            "total_tokens": given + made,
        }
        return sse(stream, named=False) + "data: [DONE]\n\n"


HOSTS = {"claude": Claude, "codex": Codex, "gemini": Gemini, "copilot": Copilot}


def caller(port):
    """The process behind a connection: by its body alone, a retry looks like a new start."""
    rows = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()[1:]]
    sockets = {f"socket:[{row[9]}]" for row in rows if row[1].endswith(f":{port:04X}")}
    for process in Path("/proc").glob("[0-9]*"):
        for descriptor in process.glob("fd/*"):
            with contextlib.suppress(OSError):
                if os.readlink(descriptor) in sockets:
                    return process.name
    return None


class MockModel(drive_client.ModelHandler):
    def do_POST(self):
        server, host = self.server, self.server.host
        raw = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if not raw or not self.path.split("?")[0].endswith(host.endpoint):
            server.others.append(f"{self.command} {self.path}")
            return self.send_error(404)
        body = json.loads(raw)
        with server.lock:
            start = server.starts.setdefault(caller(self.client_address[1]), len(server.starts))
            n = sum(request["conversation"] == start for request in server.requests)
            server.requests.append(
                {
                    "conversation": start,
                    "time": round(time.monotonic() - server.started, 2),
                    "path": self.path,
                    "has_key": KEY in str(self.headers),
                    "tools": host.offered(body),
                    "told": host.told(body),
                    "body": body,
                }
            )
            turns = server.script[start] if start < len(server.script) else []
            if turns and (n < len(turns) or "tool" not in turns[-1]):
                turn = turns[min(n, len(turns) - 1)]
            else:
                turn = {"status": 400, "body": {"error": {"message": "the script has no such turn"}}}
            if "status" in turn:
                error = {"error": {"code": turn["status"], "message": self.responses[turn["status"]][0]}}
                kind, text = "application/json", json.dumps(turn.get("body", error))
            else:
                kind, text = "text/event-stream", host.play(n, turn, body)
        self.send(turn.get("status", 200), text, turn.get("retry_after"), kind)

    do_GET = do_HEAD = do_POST


def run(opts, scratch):
    server = ThreadingHTTPServer(("127.0.0.1", 0), MockModel)
    # An empty `repo` leaves paths as the script gives them: only the command knows where the snapshot is.
    plain = argparse.Namespace(repo=Path(), prompt="", ask=True, untrusted=True, workdir=None)
    server.host, server.script = HOSTS[opts.host](plain, opts.home), json.loads(opts.script.read_text())
    server.requests, server.others, server.starts = [], [], {}
    server.lock, server.started = threading.Lock(), time.monotonic()
    threading.Thread(target=server.serve_forever, daemon=True).start()

    opts.home.mkdir(parents=True, exist_ok=True)
    (scratch / "tmp").mkdir()
    env = {"HOME": str(opts.home), "TMPDIR": str(scratch / "tmp"), "PATH": "/usr/bin:/bin", "LANG": "C.UTF-8"}
    env |= server.host.login(f"http://127.0.0.1:{server.server_port}")
    env |= dict(entry.split("=", 1) for entry in opts.env)
    out, err = scratch / "stdout", scratch / "stderr"
    with out.open("w") as stdout, err.open("w") as stderr:  # a daemon would hold a pipe open
        try:
            status = subprocess.call(
                opts.command, cwd=opts.cwd, env=env, stdout=stdout, stderr=stderr, timeout=opts.timeout
            )
        except subprocess.TimeoutExpired:
            status = "timeout"
    return {
        "status": status,
        "stdout": out.read_text(errors="replace"),
        "stderr": err.read_text(errors="replace"),
        "seconds": round(time.monotonic() - server.started, 2),
        "requests": server.requests,
        "other_requests": server.others,
    }


def main():
    def path(text):
        return Path(text).resolve()

    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    add = parser.add_argument
    add("host", choices=HOSTS)
    add("--home", required=True, type=path, help="scratch HOME; the login is added to its settings")
    add("--cwd", required=True, type=path)
    add("--script", required=True, type=path)
    add("--env", action="append", default=[], metavar="NAME=VALUE")
    add("--timeout", type=int, default=150, metavar="SECONDS")
    cut = sys.argv.index("--") if "--" in sys.argv else len(sys.argv)
    opts = parser.parse_args(sys.argv[1:cut], argparse.Namespace(command=sys.argv[cut + 1 :]))
    if not opts.command:
        parser.error("no COMMAND after --")
    if opts.home == Path.home().resolve():
        parser.error("--home must be a scratch directory, not your own home")
    drive_client.__file__ = __file__  # isolate() starts again the file that it takes for its own
    drive_client.isolate()
    with tempfile.TemporaryDirectory(prefix="drive-review-") as scratch:
        print(json.dumps(run(opts, Path(scratch)), indent=2))


if __name__ == "__main__":
    main()
