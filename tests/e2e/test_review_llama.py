"""The `http` reviewer against llama.cpp's server. Its model is too small to judge code."""

import contextlib
import re
import socket
import subprocess
import urllib.request

import pytest
from harness import TOOLS, eventually, find_tool, require
from reviews import GUARDED, settings

KEY = "made-up-" + "llama-key"
CONTEXT = 2048
# Left alone, the model makes findings up for minutes. It does repeat an answer that it is shown.
TEMPLATE = (
    "{% for one in messages %}<|im_start|>{{ one.role }}\n{{ one.content }}<|im_end|>\n{% endfor %}"
    + '<|im_start|>assistant\n{"findings": []}<|im_end|>\n<|im_start|>user\nAgain.<|im_end|>\n' * 3
    + "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Server:
    def __init__(self, folder):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        self.url, self.log = f"http://127.0.0.1:{port}", folder / "log"
        # It must end even if pytest is killed.
        argv = [find_tool("setpriv"), "--pdeathsig", "KILL"]
        argv += [find_tool("llama-server"), "--model", require(TOOLS / "model.gguf", "model.gguf")]
        argv += ["--host", "127.0.0.1", "--port", port, "--api-key", KEY, "--offline", "--metrics"]
        argv += ["--ctx-size", CONTEXT, "--parallel", 1, "--threads", 1, "--seed", 1, "--temp", 0]
        argv += ["--jinja", "--chat-template", TEMPLATE]
        # Threads that wait for each other crawl on a busy machine.
        env = {"HOME": str(folder), "OMP_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"}
        with self.log.open("w") as log:
            self.process = subprocess.Popen([str(word) for word in argv], env=env, stdout=log, stderr=log)

    def get(self, path):
        request = urllib.request.Request(self.url + path, headers={"Authorization": f"Bearer {KEY}"})
        with DIRECT.open(request, timeout=60) as reply:
            return reply.read().decode()

    def is_ready(self):
        assert self.process.poll() is None, self.log.read_text()
        with contextlib.suppress(OSError):
            return self.get("/health")
        return False

    def tokens_made(self):
        return int(re.search(r"(?m)^llamacpp:tokens_predicted_total (\d+)", self.get("/metrics"))[1])

    def overflows(self):
        """The size of each prompt that it has refused."""
        found = re.findall(r"send_error.*request \((\d+) tokens\) exceeds", self.log.read_text())
        return [int(size) for size in found]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    made = Server(tmp_path_factory.mktemp("llama"))
    try:
        eventually(made.is_ready, "llama-server")
        yield made
    finally:
        made.process.kill()
        made.process.wait()


def configure(world, server, **more):
    world.configure(settings(agent="http", url=server.url, key_variable="LLM", **more))


@pytest.fixture(autouse=True)
def change(world, server):
    configure(world, server, max_cost_tokens=100)
    world.env["LLM"] = KEY
    world.commit({"notes.py": GUARDED})


def spent(world):
    return world.ctl_json("stats")["model_review"]


def doctor(world):
    (check,) = [check for check in world.ctl_json("doctor")["checks"] if check["check"] == "review"]
    return check


def test_a_push_is_reviewed_once_with_the_usage_that_the_server_reports(world, server):
    before = server.tokens_made()
    assert doctor(world)["state"] == "ok" and server.tokens_made() == before
    verdict = world.offer()
    assert not verdict.refused, verdict.reason
    first, after = spent(world), server.tokens_made()
    assert (first["calls"], first["failed_calls"], first["estimated_calls"]) == (1, 0, 0)
    assert first["cost_tokens"] == first["output_tokens"] == after - before > 0
    assert 500 < first["input_tokens"] < CONTEXT
    assert not world.offer().refused and spent(world) == first and server.tokens_made() == after


def test_the_server_cuts_an_answer_off_at_the_ceiling(world, server):
    configure(world, server, max_cost_tokens=2)
    assert "review_over_budget" in world.offer().reason and spent(world)["output_tokens"] == 3


def test_a_wrong_key_is_a_fault_of_the_setup(world):
    world.env["LLM"] = "another-" + KEY
    reason = world.offer().reason
    assert "review_setup" in reason and "HTTP 401" in reason


def test_a_change_beyond_the_context_is_reviewed_in_smaller_parts(world, server):
    before = len(server.overflows())
    # Long words are few tokens, so the smallest part fits.
    line = "# " + "understanding international responsibilities " * 4 + "\n"
    world.commit({"notes.py": line * 60})
    verdict = world.offer()
    assert not verdict.refused, verdict.reason
    usage = spent(world)
    assert len(server.overflows()) > before and usage["calls"] - usage["failed_calls"] > 1


def test_a_change_whose_smallest_part_is_beyond_the_context_does_not_pass(world, server):
    before = len(server.overflows())
    # Each digit is a token.
    world.commit({"long.py": "".join(f"value_{number} = {number**4}\n" for number in range(1500))})
    verdict = world.offer()
    assert verdict.refused and "review_failed" in verdict.reason and "context size" in verdict.reason
    sizes = server.overflows()[before:]
    assert sizes[-1] < sizes[0] / 2
