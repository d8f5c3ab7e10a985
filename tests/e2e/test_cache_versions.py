"""A cached result holds only for the code that made it."""

import hashlib
import re
import shutil
import subprocess

import pytest
from harness import SOURCE, token


def digests(daemon):
    output = daemon / "digests.out"
    script = SOURCE / "packaging/cmake/SourceDigests.cmake"
    subprocess.run(["cmake", f"-DOUTPUT={output}", f"-DDAEMON={daemon}", "-P", script], check=True)
    return dict(re.findall(r'"(\w+)"\) return "(\w+)"', output.read_text()))


@pytest.mark.parametrize(
    ("file", "changed"),
    [
        ("secrets/formats.cpp", {"secrets", "semgrep", "gitleaks"}),
        ("scanners/secrets.cpp", {"secrets"}),
        ("scanners/semgrep/output.cpp", {"semgrep"}),
        ("scanners/gitleaks/scanner.cpp", {"gitleaks"}),
        ("gate/wording.cpp", set()),
    ],
)
def test_a_scanners_version_follows_its_sources(tmp_path, file, changed):
    daemon = shutil.copytree(SOURCE / "daemon", tmp_path / "daemon")
    before = digests(daemon)
    (daemon / file).write_text((daemon / file).read_text() + "// new\n")
    after = digests(daemon)
    assert {name for name in ("secrets", "semgrep", "gitleaks") if before[name] != after[name]} == changed


def test_a_clean_result_of_the_first_release_does_not_hold(world):
    blob = world.sh("git rev-parse " + world.commit({"key.py": f'KEY = "{token()}"\n'}) + ":key.py")
    fields = ["secrets", "1", blob, "key.py", str(0o100644)]
    key = hashlib.sha256("".join(f"{len(field)}:{field}" for field in fields).encode()).hexdigest()[:32]
    world.ctl("status")
    world.sql(
        f"INSERT INTO scan_cache (key, result, cost_us, expires, last_used) VALUES ('{key}', '{{}}', 0, 0, 0)"
    )
    assert "key.py:1" in world.offer().reason
