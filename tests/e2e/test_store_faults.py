"""A store that fails never shrinks a scan. tests/server fails each of a push's store calls in turn."""

import contextlib

from harness import FLAW, find_tool, token


@contextlib.contextmanager
def unreadable(world, table):
    world.ctl("status")
    world.sql(f"ALTER TABLE {table} RENAME TO hidden")
    yield
    world.sql(f"ALTER TABLE hidden RENAME TO {table}")


def test_a_remote_whose_record_cannot_be_read_is_not_believed_and_keeps_it(world):
    world.commit({"key.py": f'KEY = "{token()}"\n'})
    world.sh("git push -q; git remote set-url origin git@old.invalid:app.git; git branch other")
    assert not world.offer("git push origin other").refused
    world.sh("git remote set-url origin git@new.invalid:app.git")
    # Only the read fails, so that a save would still replace the record.
    world.sql(
        "ALTER TABLE remotes RENAME TO kept;"
        "CREATE VIEW remotes AS SELECT * FROM kept WHERE abs(-9223372036854775807 - 1);"
        "CREATE TRIGGER save INSTEAD OF INSERT ON remotes BEGIN"
        " INSERT OR REPLACE INTO kept VALUES (new.repo, new.name, new.place, new.stale); END"
    )
    assert "key.py:1" in world.offer("git push origin other").reason
    world.sql("DROP VIEW remotes; ALTER TABLE kept RENAME TO remotes")
    assert "key.py:1" in world.offer("git push origin other").reason


def test_a_recorded_scanner_that_cannot_be_looked_up_makes_the_push_inconclusive(world):
    world.write(".local/bin/semgrep", f'#!/bin/sh\nexec {find_tool("semgrep")} "$@"\n', world.root).chmod(
        0o755
    )
    assert world.ctl("init", "--host", "git").returncode == 0
    world.commit({"ping.py": FLAW})
    with unreadable(world, "scanner_records"):
        reason = world.offer().reason
        assert "inconclusive" in reason and "store_failed" in reason
    assert "ping.py:6 (Attempt 1/3)" in world.offer().reason


def test_rule_packs_that_cannot_be_looked_up_make_the_push_inconclusive(world):
    world.use("semgrep")
    world.commit({"new.py": "n = 2\n"})
    with unreadable(world, "rule_packs"):
        reason = world.offer().reason
        assert "inconclusive" in reason and "store_failed" in reason
    assert not world.offer().refused


def test_allow_on_error_excuses_the_store_and_not_the_secret_beside_it(world):
    world.configure("[push]\nallow_on_error = true\n")
    world.commit({"key.py": f'KEY = "{token()}"\n'})
    with unreadable(world, "scanner_records"):
        assert "key.py:1" in world.offer().reason


def test_a_line_whose_handover_cannot_be_saved_is_refused(world):
    assert world.ctl("init", "--host", "git").returncode == 0
    world.commit({"new.py": "n = 2\n"})
    with unreadable(world, "handovers"):
        reason = world.offer("git pull && git push").reason
        assert "store_failed" in reason and "a command of its own" in reason
        assert not world.offer("git push").refused
    assert not world.offer("git pull && git push").refused


def test_a_handover_that_cannot_be_read_lets_no_policy_change_go_and_costs_no_attempt(world):
    assert world.ctl("init", "--host", "git").returncode == 0
    world.commit({".gated.toml": '[push]\nignore = ["*"]\n', "key.py": f'KEY = "{token()}"\n'})
    assert not world.offer("git pull && git push").refused
    with unreadable(world, "handovers"):
        done = world.run(["git", "push"])
    assert done.returncode != 0 and "gatectl trust" in done.stderr
    assert [finding["attempts"] for finding in world.ctl_json("findings")["findings"]] == [0]
