"""Dependencies point one way, as docs/architecture.md says."""

import re

import pytest
from harness import SOURCE

OPEN_TO_ALL = {"common", "support", "core", "secrets"}
BELOW_SCAN = OPEN_TO_ALL | {"git", "store", "policy"}
BELOW_GATE = BELOW_SCAN | {"scan", "findings", "shell", "command"}
MAY_USE = {
    "common": set(),
    "shim": {"common"},
    "daemon/support": {"common"},
    "daemon/core": {"common", "support"},
    "daemon/secrets": {"common", "support", "core"},
    "daemon/shell": {"support"},
    "daemon/git": OPEN_TO_ALL,
    "daemon/store": OPEN_TO_ALL,
    "daemon/hosts": OPEN_TO_ALL,
    "daemon/policy": OPEN_TO_ALL | {"git", "store"},
    "daemon/command": OPEN_TO_ALL | {"shell", "git"},
    "daemon/scan": BELOW_SCAN,
    "daemon/scanners": BELOW_SCAN | {"scan"},
    "daemon/findings": BELOW_SCAN | {"scan"},
    "daemon/gate": BELOW_GATE,
    "daemon/guards": BELOW_GATE,
    "daemon/telemetry": OPEN_TO_ALL | {"store"},
    "daemon/server": BELOW_GATE | {"gate", "guards", "hosts", "scanners", "telemetry"},
    "daemon/ctl": OPEN_TO_ALL,
}


def sources(folder):
    return {file.relative_to(SOURCE): file.read_text() for file in (SOURCE / folder).rglob("*.[ch]pp")}


def files_with(pattern, *folders):
    return {
        str(file) for folder in folders for file, text in sources(folder).items() if re.search(pattern, text)
    }


def test_every_folder_is_in_the_table():
    assert {f"daemon/{folder.name}" for folder in (SOURCE / "daemon").iterdir()} <= set(MAY_USE)


@pytest.mark.parametrize("folder", MAY_USE)
def test_a_folder_includes_only_what_it_may(folder):
    assert sources(folder)
    for file, text in sources(folder).items():
        used = set(re.findall(r'^#include "(\w+)/', text, re.M))
        assert used <= MAY_USE[folder] | {folder.split("/")[-1]}, file


def test_the_shim_needs_no_library():
    assert not files_with(r"#include <(boost|fmt|re2|sqlite|openssl|toml|yaml|CLI)", "common", "shim")


def test_sql_is_in_the_store_alone():
    found = files_with(r'sqlite3\.h|"(SELECT|INSERT|UPDATE|DELETE FROM|PRAGMA) ', "daemon")
    assert found and all(file.startswith("daemon/store/") for file in found)


def test_asio_is_in_two_files_and_std_regex_in_none():
    assert files_with("<boost/asio", "daemon") == {"daemon/server/server.cpp", "daemon/support/process.cpp"}
    assert not files_with("<regex>", "common", "shim", "daemon")


def test_only_the_scanners_and_the_demo_spell_a_scanners_name():
    listed = re.findall(r"SCANNER\((\w+)\),", (SOURCE / "daemon/scanners/registry.cpp").read_text())
    names = "|".join(name for name in listed if name != "sarif")  # which is a format's name too
    assert "semgrep" in names
    outside = {
        file for file in files_with(f'"({names}|cm)"', "daemon") if not file.startswith("daemon/scanners/")
    }
    assert outside == {"daemon/secrets/scanner.hpp", "daemon/ctl/demo.cpp"}
