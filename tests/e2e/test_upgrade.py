"""What users stored opens whole. Each tests/store/release-*.db was written by that release's programs."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from harness import FLAW, SOURCE, token

FIXTURES = sorted((SOURCE / "tests/store").glob("release-*.db"))
HISTORY = ["findings", "refusals", "attempts", "waivers", "lessons", "audit", "pushes"]


def query(database, sql, *values):
    with closing(sqlite3.connect(database)) as connection, connection:
        return connection.execute(sql, values).fetchall()


def secret_files(*names):
    return {f"{name}.py": f'KEY = "{token(name)}"\n' for name in names}


def write_history(world):
    """To make a new release's fixture, run this and copy the database."""
    world.commit(secret_files("fixed", "waived", "open"))
    world.offer()
    world.sh("git rm -q fixed.py; git commit -q --amend --no-edit")
    world.offer()
    (waived,) = {record["finding_id"] for record in world.audit() if record.get("file") == "waived.py"}
    world.as_person("waive", waived, "--reason", "a test key")
    world.ctl("memory", "add", "Deploys go through staging")
    world.ctl("check", "--all")
    world.write(".gated.toml", "[push]\nmax_retries = 3\n")
    world.as_person("trust")
    world.ctl("stop")


def test_there_is_a_fixture():
    assert FIXTURES


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda file: file.stem)
def test_an_earlier_database_keeps_its_history_in_force(world, fixture):
    world.gated_home.mkdir()
    database = shutil.copy(fixture, world.gated_home / "gated.db")
    with_repo = "SELECT t.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE c.name = 'repo'"
    for (table,) in query(database, with_repo):
        query(database, f"UPDATE {table} SET repo = ?", str(world.work / ".git"))
    rows = {table: query(database, f"SELECT count(*) FROM {table}") for table in HISTORY}
    assert all(count > 0 for ((count,),) in rows.values())

    assert world.ctl("gc").returncode == 0
    assert {table: query(database, f"SELECT count(*) FROM {table}") for table in HISTORY} == rows
    assert "FIXED" in world.ctl("log").stdout
    assert "staging" in world.ctl("memory", "search", "deploys").stdout
    world.commit(secret_files("waived", "open"))
    reason = world.offer().reason
    assert "(1 unresolved" in reason and "open.py:1 (Attempt 3/3)" in reason


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda file: file.stem)
def test_no_table_of_an_earlier_database_loses_a_row(world, fixture):
    world.gated_home.mkdir()
    database = shutil.copy(fixture, world.gated_home / "gated.db")
    own_tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    tables = [name for (name,) in query(database, own_tables)]
    before = {table: query(database, f"SELECT count(*) FROM {table}") for table in tables}
    assert world.ctl_json("status")["database"]["durable"]
    assert {table: query(database, f"SELECT count(*) FROM {table}") for table in tables} == before


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda file: file.stem)
def test_a_migrated_database_has_the_schema_of_a_new_one(world, fixture):
    database = world.gated_home / "gated.db"
    columns = "SELECT t.name, c.name, c.type FROM sqlite_master t LEFT JOIN pragma_table_info(t.name) c"
    write_history(world)
    new = sorted(query(database, columns), key=str)
    shutil.copy(fixture, database)
    assert world.ctl_json("status")["database"]["durable"]
    assert sorted(query(database, columns), key=str) == new


def refused_as_by_the_first_release(world, rule):
    """Its records had no site, and it knew fewer sources."""
    world.use("semgrep")
    world.commit({"web.py": FLAW})
    assert world.offer().refused
    world.sql(f"UPDATE findings SET site = '', rule = '{rule}', first_seen = 86400")
    (found,) = world.ctl_json("findings")["findings"]
    return found


def test_a_waiver_of_the_first_release_covers_its_line_under_a_surer_rule(world):
    refused_as_by_the_first_release(world, "python-shell-interpolation")
    world.sql("UPDATE findings SET id = '0123456789'")
    assert world.as_person("waive", "0123456789", "--reason", "only admins").returncode == 0
    assert not world.offer().refused
    world.commit({"web.py": FLAW + "\n# edited\n"})
    assert not world.offer().refused


def test_a_check_does_not_hide_the_dates_of_the_first_release_s_finding(world):
    found = refused_as_by_the_first_release(world, "python-command-injection")
    world.ctl("check")
    assert world.ctl_json("show", found["finding_id"])["finding"]["first_seen"] == found["first_seen"]
