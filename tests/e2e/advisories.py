"""Made-up OSV records, dumps of them, and a lock file of each format."""

import io
import json
import zipfile

HIGH = "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N"  # 7.5
MEDIUM = "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:L/I:N/A:N"  # 5.3


def record(identifier, name, *spans, ecosystem="PyPI", score=HIGH, versions=(), **more):
    """Each span is the version that brought the flaw in, and the one that fixed it or None."""
    events = [
        {kind: version}
        for span in spans
        for kind, version in zip(("introduced", "fixed"), span, strict=True)
        if version
    ]
    affected = {"package": {"ecosystem": ecosystem, "name": name}, "versions": list(versions)}
    affected["ranges"] = [{"type": "ECOSYSTEM", "events": events}] if events else []
    return {
        "id": identifier,
        "modified": "2025-03-01T00:00:00Z",
        "summary": f"A flaw in {name}",
        "severity": [{"type": "CVSS_V3", "score": score}] if score else [],
        "affected": [affected],
    } | more


def zipped(entries):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return packed.getvalue()


def dump_of(*records):
    return zipped({f"{one['id']}.json": json.dumps(one) for one in records})


def load(world, *records):
    """Makes them all the records of their ecosystems."""
    by_ecosystem = {}
    for one in records:
        by_ecosystem.setdefault(one["affected"][0]["package"]["ecosystem"], []).append(one)
    for ecosystem, own in by_ecosystem.items():
        world.write(f"osv/{ecosystem}/all.zip", dump_of(*own), world.root)
    done = world.ctl("advisories", "update", "--from", world.root / "osv")
    assert done.returncode == 0, done.stderr


def indented(value):
    return json.dumps(value, indent=2) + "\n"


# In each, the project asks for `top` 2.0.0, which needs `deep` 1.0.0. A value is the ecosystem, the
# text, and whether the format tells direct from indirect.
LOCK_FILES = {
    "package-lock.json": (
        "npm",
        indented(
            {
                "lockfileVersion": 3,
                "packages": {
                    "": {"dependencies": {"top": "2.0.0"}},
                    "node_modules/top": {"version": "2.0.0", "dependencies": {"deep": "1.0.0"}},
                    "node_modules/deep": {"version": "1.0.0"},
                },
            }
        ),
        True,
    ),
    "pnpm-lock.yaml": (
        "npm",
        "lockfileVersion: '9.0'\n\nimporters:\n\n  .:\n    dependencies:\n      top:\n"
        "        specifier: ^2\n        version: 2.0.0\n\npackages:\n\n"
        "  deep@1.0.0:\n    resolution: {integrity: sha512-a}\n\n"
        "  top@2.0.0:\n    resolution: {integrity: sha512-b}\n",
        True,
    ),
    "yarn.lock": (
        "npm",
        '# yarn lockfile v1\n\ntop@^2:\n  version "2.0.0"\n  dependencies:\n    deep "1.0.0"\n\n'
        'deep@^1:\n  version "1.0.0"\n',
        False,
    ),
    "requirements/base.txt": (
        "PyPI",
        "deep==1.0.0 \\\n    --hash=sha256:00\n    # via top\nTop[extra]==2.0.0\n    # via -r base.in\n",
        True,
    ),
    "poetry.lock": (
        "PyPI",
        '[[package]]\nname = "top"\nversion = "2.0.0"\n\n[package.dependencies]\ndeep = "1.0.0"\n\n'
        '[[package]]\nname = "deep"\nversion = "1.0.0"\n\n[metadata]\nlock-version = "2.0"\n',
        False,
    ),
    "uv.lock": (
        "PyPI",
        'version = 1\n\n[[package]]\nname = "app"\nversion = "0.1"\nsource = { virtual = "." }\n'
        'dependencies = [\n    { name = "top" },\n]\n\n'
        '[[package]]\nname = "top"\nversion = "2.0.0"\nsource = { registry = "r" }\n'
        'dependencies = [\n    { name = "deep" },\n]\n\n'
        '[[package]]\nname = "deep"\nversion = "1.0.0"\nsource = { registry = "r" }\n',
        True,
    ),
    "go.mod": (
        "Go",
        "module app\n\ngo 1.22\n\nrequire (\n\texample.com/top v2.0.0+incompatible\n"
        "\texample.com/deep v1.0.0 // indirect\n)\n",
        True,
    ),
    "Cargo.lock": (
        "crates.io",
        'version = 3\n\n[[package]]\nname = "app"\nversion = "0.1.0"\ndependencies = [\n "top",\n]\n\n'
        '[[package]]\nname = "top"\nversion = "2.0.0"\nsource = "registry+r"\n'
        'dependencies = [\n "deep",\n]\n\n'
        '[[package]]\nname = "deep"\nversion = "1.0.0"\nsource = "registry+r"\n',
        True,
    ),
    "pom.xml": (
        "Maven",
        "<project>\n<properties><chosen>2.0.0</chosen></properties>\n"
        "<dependencies>\n<dependency>\n<groupId>org.example</groupId>\n<artifactId>top</artifactId>\n"
        "<version>${chosen}</version>\n</dependency>\n</dependencies>\n"
        "<dependencyManagement>\n<dependencies>\n<dependency>\n<groupId>org.example</groupId>\n"
        "<artifactId>deep</artifactId>\n<version>1.0.0</version>\n</dependency>\n</dependencies>\n"
        "</dependencyManagement>\n</project>\n",
        False,
    ),
    "gradle.lockfile": (
        "Maven",
        "# Generated\norg.example:deep:1.0.0=classpath\norg.example:top:2.0.0=classpath\nempty=\n",
        False,
    ),
    "Gemfile.lock": (
        "RubyGems",
        "GEM\n  remote: r\n  specs:\n    top (2.0.0)\n      deep (= 1.0.0)\n    deep (1.0.0)\n\n"
        "PLATFORMS\n  ruby\n\nDEPENDENCIES\n  top (~> 2)\n\nBUNDLED WITH\n   2.5.0\n",
        True,
    ),
    "composer.lock": (
        "Packagist",
        indented(
            {
                "packages": [
                    {"name": "example/top", "version": "v2.0.0", "require": {"example/deep": "1.0.0"}},
                    {"name": "example/deep", "version": "1.0.0"},
                ]
            }
        ),
        False,
    ),
    "packages.lock.json": (
        "NuGet",
        indented(
            {
                "version": 1,
                "dependencies": {
                    "net8.0": {
                        "top": {"type": "Direct", "resolved": "2.0.0", "dependencies": {"deep": "1.0.0"}},
                        "deep": {"type": "Transitive", "resolved": "1.0.0"},
                    }
                },
            }
        ),
        True,
    ),
}
NAME_PREFIXES = {"Go": "example.com/", "Maven": "org.example:", "Packagist": "example/"}
