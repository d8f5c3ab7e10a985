"""A real Redis on loopback, and servers that misbehave in its place."""

import contextlib
import os
import shutil
import socket
import socketserver
import subprocess
import threading
import time


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def find_redis():
    return os.environ.get("GATED_TEST_REDIS") or shutil.which("redis-server") or shutil.which("valkey-server")


class Redis:
    def __init__(self, program, folder):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", "", "--dir", folder]
        self.process = subprocess.Popen([program, *options], stdout=subprocess.DEVNULL)
        while True:
            assert self.process.poll() is None, "the server stopped as it started"
            with contextlib.suppress(ConnectionRefusedError):
                self.link = socket.create_connection(("127.0.0.1", self.port))
                break
            time.sleep(0.01)
        self.replies = self.link.makefile("rb")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.replies.close()
        self.link.close()
        self.process.kill()
        self.process.wait()

    def __call__(self, *words):
        words = [word if isinstance(word, bytes) else str(word).encode() for word in words]
        self.link.sendall(b"*%d\r\n" % len(words) + b"".join(b"$%d\r\n%s\r\n" % (len(w), w) for w in words))
        return self.reply()

    def reply(self):
        line = self.replies.readline()
        kind, rest = line[:1], line[1:-2]
        assert kind != b"-", rest
        if kind == b"*":
            return [self.reply() for _ in range(int(rest))]
        if kind == b"$":
            return None if int(rest) < 0 else self.replies.read(int(rest) + 2)[:-2]
        return int(rest) if kind == b":" else rest

    def entries(self):
        return {name: self("GET", name) for name in self("KEYS", "*")}


class Impostor(socketserver.ThreadingTCPServer):
    """Gives each connection to `serve`, and counts them."""

    daemon_threads = True

    def __init__(self, serve):
        super().__init__(("127.0.0.1", 0), None)
        self.serve, self.connections = serve, 0
        self.url = f"redis://127.0.0.1:{self.server_address[1]}"
        threading.Thread(target=self.serve_forever, args=[0.02]).start()

    def finish_request(self, request, _):
        self.connections += 1
        with contextlib.suppress(OSError):
            self.serve(request)

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


def silent(client):
    while client.recv(65536):
        pass


def slow(seconds):
    """Has no entries, and takes that long to say so."""

    def serve(client):
        while asked := client.recv(1 << 20):
            time.sleep(seconds)
            client.sendall(b"$-1\r\n" * (asked.count(b"\r\nGET\r\n") + asked.count(b"\r\nPING\r\n")))

    return serve


def answers(first, then=b"", pause=0.0):
    """Sends `first`, and `then` for ever."""

    def serve(client):
        client.recv(65536)
        client.sendall(first)
        while then:
            client.sendall(then)
            time.sleep(pause)

    return serve
