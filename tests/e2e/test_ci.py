"""The action, the GitLab job and the workflows, against the tarball served on loopback."""

import base64
import functools
import http.server
import json
import os
import re
import shutil
import socket
import subprocess
import threading

import pytest
from advisories import dump_of, record
from ci_jobs import ACTION, Runner, tarball
from harness import FIXED, FLAW, SOURCE, eventually, find_tool, token

PINNED = re.search(r"^semgrep_version=(.*)", (SOURCE / "packaging/ci/install.sh").read_text(), re.M)[1]
LEAK = f'key = "{token()}"\n'
ZEROS = "0" * 40


class Release(http.server.SimpleHTTPRequestHandler):
    def log_request(self, *_):
        self.server.credentials.append(self.headers.get_all("Authorization"))


@pytest.fixture
def server():
    handler = functools.partial(Release, directory=tarball().parent)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as made:
        made.credentials = []
        threading.Thread(target=made.serve_forever, args=[0.01]).start()
        yield made
        made.shutdown()


def offer_semgrep(world, scan=None):
    """The real one behind a wrapper that counts its scans, and tells the version without starting Python."""
    scan = scan or f'exec {find_tool("semgrep")} "$@"'
    world.add_tool(
        "semgrep", f'[ "$1" = --version ] && exec echo {PINNED}\necho >>{world.root}/scans\n{scan}'
    )


@pytest.fixture
def runner(world, server):
    offer_semgrep(world)
    return Runner(world, f"http://127.0.0.1:{server.server_port}")


def publish(world, branch, *commits):
    """Pushes the commits to a branch, which starts from main. Returns its tip."""
    world.sh(f"git checkout -q {branch} 2>/dev/null || git checkout -qb {branch} main")
    for files in commits:
        world.commit(files)
    return world.sh(f"git push -q origin {branch}; git rev-parse HEAD")


def pull_request(runner, head, **options):
    event = {"pull_request.base.sha": runner.world.sh("git rev-parse main"), "pull_request.head.sha": head}
    return runner.github("pull_request", "refs/pull/1/merge", head, event, **options)


def flagged(job):
    assert job.sarif, job.log
    results = json.loads(job.sarif)["runs"][0]["results"]
    assert job.status == bool(results), job.log
    return {result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] for result in results}


def assert_inconclusive(job, words):
    assert (job.status, job.sarif) == (3, ""), job.log
    assert "inconclusive" in job.summary and words in job.summary


def test_a_flaw_fails_with_its_reports_and_the_next_run_scans_nothing(world, runner):
    head = publish(world, "topic", {"ping.py": FLAW})
    first = pull_request(runner, head)
    assert flagged(first) == {"ping.py"} and "ping.py" in first.summary and head[:7] in first.summary
    (world.root / "scans").unlink()
    assert flagged(pull_request(runner, head)) == {"ping.py"} and not (world.root / "scans").exists()
    assert world.sh("git status --porcelain --ignored", runner.checkout) == ""
    assert not list(runner.temp.glob("tmp.*"))


def test_a_clean_change_passes_with_the_real_pinned_semgrep(world, runner):
    (world.tools / "semgrep").unlink()
    world.use("semgrep")
    job = pull_request(runner, publish(world, "topic", {"ping.py": FIXED}))
    assert flagged(job) == set() and "gated: passed" in job.summary


@pytest.mark.skipif(not os.environ.get("GATED_FULL"), reason="installs semgrep from PyPI")
def test_semgrep_is_installed_once_and_kept(world, runner):
    (world.tools / "semgrep").unlink()
    head = publish(world, "topic", {"ping.py": FLAW})
    pip = {name: value for name, value in os.environ.items() if re.match("(?i)pip_|ssl_|.*_proxy", name)}
    assert flagged(pull_request(runner, head, env=pip | {"PIP_NO_INDEX": "0"})) == {"ping.py"}
    again = pull_request(runner, head)
    assert flagged(again) == {"ping.py"} and not any("semgrep" in key for key in again.saved)


def test_nothing_is_unpacked_without_the_right_checksum(world, runner):
    head = world.sh("git rev-parse HEAD")
    for inputs, words in [
        ({"sha256": "1" * 64}, "nothing was installed"),
        ({"sha256": ""}, "64 hex digits"),
        ({"url": f"{runner.release_url}/gone.tar.gz"}, "could not be downloaded"),
        ({"url": ""}, "URL"),
    ]:
        job = pull_request(runner, head, inputs=inputs)
        assert (job.status, job.sarif, job.saved) == (3, "", []) and words in job.log
        assert not (runner.temp / "gated/gated").exists()


def test_it_cannot_pass_without_the_pinned_semgrep(world, runner):
    world.add_tool("semgrep", "echo 1.0.0")
    # With -m, Python would take this file for its own module.
    head = publish(world, "topic", {"venv.py": f"open('{world.root}/ran', 'w')\n"})
    job = pull_request(runner, head)
    assert (job.status, job.saved) == (3, []) and f"semgrep {PINNED} could not be installed" in job.log
    assert not (world.root / "ran").exists()
    done = world.run([SOURCE / "packaging/ci/check.sh", runner.temp / "gated"], cwd=runner.checkout)
    assert done.returncode == 3 and "semgrep is not installed" in done.stdout


def test_a_failed_scan_fails_whatever_the_policy_and_closes_no_alert(world, runner):
    offer_semgrep(world, "exit 2")
    publish(world, "main", {".gated.toml": "[push]\nallow_on_error = true\n"})
    assert_inconclusive(pull_request(runner, publish(world, "topic", {"ping.py": FIXED})), "semgrep")


@pytest.fixture
def history(world):
    """main has a secret of its own. topic buries one, and then excuses it."""
    first = world.sh("git rev-parse HEAD")
    publish(world, "main", {"old.txt": f'key = "{token("old")}"\n'})
    excuse = {".gated.toml": "[push]\nignore = ['keys.txt']\n"}
    before = publish(world, "topic", {"keys.txt": LEAK}, {"keys.txt": ""}, excuse)
    topic = publish(world, "topic", {"notes.txt": "a\n"})
    main = publish(world, "main", {"later.txt": "b\n"})
    return {"first": first, "before": before, "topic": topic, "main": main}


@pytest.mark.parametrize(
    ("name", "ref", "commit", "event", "files"),
    [
        (
            "pull_request",
            "pull/1/merge",
            "main",
            "pull_request.base.sha=main pull_request.head.sha=topic",
            "keys",
        ),
        (
            "merge_group",
            "heads/queue",
            "topic",
            "merge_group.base_sha=first merge_group.head_sha=topic",
            "keys old",
        ),
        ("push", "heads/topic", "topic", "before=none", "keys"),
        ("push", "heads/topic", "topic", "before=before", "keys"),
        ("push", "heads/main", "main", "before=first", "old"),
        ("push", "heads/main", "main", "before=none", "old"),
    ],
)
def test_each_event_is_judged_from_a_shallow_checkout(runner, history, name, ref, commit, event, files):
    ids = {key: history.get(value, ZEROS) for key, value in (pair.split("=") for pair in event.split())}
    job = runner.github(name, f"refs/{ref}", history[commit], ids)
    assert flagged(job) == {f"{file}.txt" for file in files.split()}


def test_a_run_without_a_range_is_inconclusive_until_it_is_given_one(world, runner, history):
    run = functools.partial(runner.github, ref="refs/heads/main", commit=history["main"])
    assert_inconclusive(run("schedule"), "name a base")
    assert_inconclusive(run("push", event={"before": "1" * 40}), "could not be fetched")
    world.sh(f"git push -q origin {history['first']}:refs/heads/stable")
    assert flagged(run("schedule", inputs={"base": "origin/stable"})) == {"old.txt"}


def test_inputs_and_names_stay_text(world, runner):
    assert not any("${{" in step.get("run", "") for step in ACTION["runs"]["steps"])
    odd = "a$(touch${IFS}ran)`touch${IFS}ran`;\"'"
    world.run(["git", "push", "-q", "origin", f"HEAD:refs/heads/{odd}"])
    head = publish(world, "topic", {"keys.txt": LEAK})
    job = runner.github("push", "refs/heads/topic", head, {"repository.default_branch": odd})
    assert flagged(job) == {"keys.txt"} and not (runner.checkout / "ran").exists()
    for inputs, words in [
        ({"base": "--upload-pack=true"}, "is not a branch"),
        ({"allow-new-suppressions": "yes"}, "true or false"),
        ({"team-cache-url": "redis://a'\n[push]", "team-cache-key": "1" * 64}, "percent-encode"),
    ]:
        assert_inconclusive(pull_request(runner, head, inputs=inputs), words)


def test_a_new_suppression_counts_only_when_the_workflow_says_so(world, runner):
    head = publish(world, "topic", {"keys.txt": LEAK.rstrip() + "  # gitleaks:allow\n"})
    assert pull_request(runner, head).status == 1
    job = pull_request(runner, head, inputs={"allow-new-suppressions": "true", "upload-sarif": "false"})
    assert (job.status, job.sarif) == (0, "")


def test_dependencies_are_checked_against_the_advisories_given(world, runner):
    world.use("osv-scanner")
    world.write("osv/PyPI/all.zip", dump_of(record("OSV-1", "parser", ("0", "1.2.0"))), world.root)
    head = publish(world, "topic", {"requirements.txt": "parser==1.0.0\n"})
    job = pull_request(runner, head, inputs={"advisories": str(world.root / "osv")})
    assert flagged(job) == {"requirements.txt"}


def test_a_fetch_carries_the_token_once(world, server):
    url = f"http://127.0.0.1:{server.server_port}"
    world.sh(
        f"git remote set-url origin {url}/a.git; git config http.{url}/.extraheader 'Authorization: old'"
    )
    env = {"GATED_BASE": "main", "GATED_FETCH_TOKEN": "made-up", "GITHUB_SERVER_URL": url}
    assert world.run([SOURCE / "packaging/ci/range.sh"], env=env).returncode == 3
    assert server.credentials == [["Basic " + base64.b64encode(b"x-access-token:made-up").decode()]]


def test_the_organisations_floor_holds(world, runner):
    publish(world, "main", {".gated.toml": "[push]\nignore = ['keys.txt']\n"})
    head = publish(world, "topic", {"keys.txt": LEAK})
    assert flagged(pull_request(runner, head)) == set()
    job = pull_request(runner, head, inputs={"org-policy": '[push]\r\nblock_severity = "HIGH"\r\n'})
    assert flagged(job) == {"keys.txt"}


def test_a_job_writes_the_team_cache_and_keeps_no_key(world, runner):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = str(spare.getsockname()[1])
    argv = [find_tool("redis-server"), "--bind", "127.0.0.1", "--port", port, "--save", ""]
    redis = subprocess.Popen(argv, cwd=world.root, stdout=subprocess.DEVNULL)
    try:
        eventually(lambda: world.run([find_tool("redis-cli"), "-p", port, "ping"]).returncode == 0, "Redis")
        key = os.urandom(32).hex()
        inputs = {"team-cache-url": f"redis://127.0.0.1:{port}\n", "team-cache-key": key}
        head = publish(world, "topic", {"ping.py": FLAW})
        job = pull_request(runner, head, inputs=inputs)
        assert flagged(job) == {"ping.py"} and key not in job.log
        assert not any(key.encode() in cache.read_bytes() for cache in runner.caches.values())
        runner.caches.clear()
        (world.root / "scans").unlink()
        assert flagged(pull_request(runner, head, inputs=inputs)) == {"ping.py"}
        assert not (world.root / "scans").exists()
    finally:
        redis.terminate()
        redis.wait()


def test_the_gitlab_job_judges_merge_requests_and_pushes(runner, history):
    request = {
        "CI_PIPELINE_SOURCE": "merge_request_event",
        "CI_COMMIT_BEFORE_SHA": ZEROS,
        "CI_MERGE_REQUEST_DIFF_BASE_SHA": history["first"],
        "CI_MERGE_REQUEST_TARGET_BRANCH_NAME": "main",
    }
    job = runner.gitlab(history["topic"], **request, CI_MERGE_REQUEST_PROJECT_ID="1")
    assert flagged(job) == {"keys.txt"} and "keys.txt" in job.summary and job.saved
    from_a_fork = runner.gitlab(history["topic"], **request, CI_MERGE_REQUEST_PROJECT_ID="2")
    assert flagged(from_a_fork) == {"keys.txt", "old.txt"}
    push = {
        "CI_PIPELINE_SOURCE": "push",
        "CI_COMMIT_BRANCH": "main",
        "CI_COMMIT_BEFORE_SHA": history["first"],
    }
    assert flagged(runner.gitlab(history["main"], **push)) == {"old.txt"}


def test_the_gitlab_job_takes_neither_another_installer_nor_the_changes_own_cache(world, runner):
    head = publish(world, "topic", {".gated-ci/results/gated.db": "made up"})
    job = runner.gitlab(head, GATED_INSTALLER_SHA256="1" * 64)
    assert job.status == 1 and "FAILED" in job.log
    job = runner.gitlab(head)
    assert job.status == 3 and "CI's own folder" in job.log


def test_the_workflows_and_the_action_pass_actionlint_and_zizmor(world):
    shutil.copytree(SOURCE / ".github", world.work / ".github")
    shutil.copy(SOURCE / "action.yml", world.work)
    example = (SOURCE / "config/github-workflow.example.yml").read_text()
    # As a local action for actionlint, which then holds the example to its inputs.
    for action, argv in [
        ("./", [find_tool("actionlint")]),
        (f"owner/gated@{'1' * 40}", [find_tool("zizmor"), "--offline", "--strict-collection", "."]),
    ]:
        world.write(".github/workflows/example.yml", example.replace("OWNER/gated@COMMIT", action))
        done = world.run(argv)
        assert done.returncode == 0, done.stdout + done.stderr
