"""The team cache: what it saves a second machine, and what a bad server costs."""

import os
import statistics
import sys

from rows import SLOW_ROUNDS, Row, faster, passed, project, require_semgrep_at_work
from stage import PROJECT, Daemon, Repository, expect

sys.path.append(str(PROJECT / "tests/e2e"))
from cache_servers import Impostor, Redis, find_redis, free_port, silent, slow

KEY = os.urandom(32).hex()


def member(stage, url, semgrep, write="false"):
    """A new machine. Without a URL it has no team cache."""
    daemon = Daemon(stage, semgrep)
    home = daemon.tools.parent
    (home / "team.key").write_text(KEY)
    (home / "config.toml").write_text(
        f'[team_cache]\nurl = "{url}"\nkey_file = "team.key"\nwrite = {write}\n'
    )
    return daemon


def first_pushes(stage, repository, urls, semgrep, rounds):
    seconds = [[] for _ in urls]
    for _ in range(rounds):
        for url, own in zip(urls, seconds, strict=True):
            with member(stage, url, semgrep) as daemon:
                own += passed(daemon.offer(repository, "git push"))
    return seconds


def team_cache(stage):
    expect(find_redis(), "redis-server is not installed")
    require_semgrep_at_work(stage)
    repository, _ = project(stage, 50)
    with Redis(find_redis(), stage.root) as redis:
        with member(stage, redis.url, semgrep=True, write="true") as ci:
            ci.ctl(repository, "check", "--base", "origin/main")
        shared, alone = first_pushes(stage, repository, [redis.url, ""], True, SLOW_ROUNDS)
    return [faster("First push of 50 files that CI has scanned", shared, "no team cache", alone, 10)]


def bad_cache(stage):
    repository = Repository(stage, {"a.txt": b"a"}).commit({f"{n}.txt": b"%d" % n for n in range(50)})
    with Impostor(silent) as mute, Impostor(slow(0.1)) as late:
        urls = {"down": f"redis://127.0.0.1:{free_port()}", "silent": mute.url, "slow": late.url}
        alone, *others = first_pushes(stage, repository, ["", *urls.values()], False, 9)
    rows = []
    for kind, seconds in zip(urls, others, strict=True):
        added = 1000 * (statistics.median(seconds) - statistics.median(alone))
        work = f"First push, with a cache server that is {kind}"
        rows.append(
            Row(work, seconds, "no team cache", alone, f"{added:+.0f} ms", "at most 200 ms", added <= 200)
        )
    return rows


GROUPS = {"team-cache": team_cache, "bad-cache": bad_cache}
