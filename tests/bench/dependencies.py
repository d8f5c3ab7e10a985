"""A dump of generated OSV records, and a lock file that a few of them affect."""

import json
import random
import zipfile

RECORDS = 200_000
PACKAGES = 1_500
SCORE = [{"type": "CVSS_V3", "score": "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N"}]


def record(identifier, name, events, words):
    return {
        "id": identifier,
        "modified": "2025-03-01T00:00:00Z",
        "summary": f"A flaw in {name}",
        "details": " ".join(words),
        "severity": SCORE,
        "affected": [
            {"package": {"ecosystem": "npm", "name": name}, "ranges": [{"type": "SEMVER", "events": events}]}
        ],
    }


def write_dump(file):
    """A tenth of the lock file's packages have four records each. Only fixes from 2.0.0 on matter to it."""
    chance = random.Random(1)
    words = [f"{chance.getrandbits(32):x}" for _ in range(2000)]
    file.parent.mkdir(parents=True)
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as dump:
        for n in range(RECORDS):
            identifier, name, events = f"MAL-{n}", f"squat-{chance.getrandbits(48):x}", [{"introduced": "0"}]
            if n < PACKAGES * 4 // 10:
                identifier, name = f"OSV-{n}", f"package-{n // 4 * 10}"
                events.append({"fixed": f"{2 if n % 20 == 0 else 0}.{n % 4 + 1}.0"})
            one = record(identifier, name, events, chance.choices(words, k=100))
            dump.writestr(f"{identifier}.json", json.dumps(one))


def lock_file(first_version):
    packages = {f"node_modules/package-{n}": {"version": "1.0.0"} for n in range(PACKAGES)}
    packages["node_modules/package-0"]["version"] = first_version
    return json.dumps({"lockfileVersion": 3, "packages": packages}, indent=2).encode()
