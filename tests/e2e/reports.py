"""A made-up team's history for the report, and a browser to read its page in."""

import contextlib
import json
import os
import random
import sqlite3
import subprocess
import time

from selenium import webdriver

DAY = 86400
NAMES = ["payments-api", "storefront", "identity", "data-pipeline", "infra", "mobile-gateway", "docs-site"]
FOLDERS = ["src/api", "src/orders", "app/routes", "lib/jobs", "internal/store", "services/billing"]
FILES = ["handlers.py", "search.py", "export.ts", "upload.js", "session.go", "client.py", "admin.ts"]
FLAWS = [
    ("code", "sql-from-request", 89, "HIGH", "Request data is joined into an SQL statement."),
    ("code", "weak-hash", 328, "MEDIUM", "MD5 is used where collisions matter."),
    ("dependency", "OSV-2025-114", 0, "HIGH", "This version has a known flaw, which 4.2.1 mends."),
    ("code", "error-detail", 209, "LOW", "An exception's text is sent to the client."),
    ("code", "html-from-request", 79, "HIGH", "Request data reaches a page without escaping."),
    ("code", "cookie-flags", 614, "MEDIUM", "The cookie may be sent without TLS."),
    ("code", "shell-from-request", 78, "CRITICAL", "Request data reaches a shell command."),
    ("code", "path-from-request", 22, "HIGH", "Request data chooses the file that is opened."),
    ("code", "log-from-request", 117, "LOW", "Request data is logged with its line breaks."),
    ("secret", "cloud-key", 798, "CRITICAL", "A cloud access key is written in the code."),
]
REASONS = ["Only staff reach this route; the rewrite is planned.", "The value comes from our own queue."]


@contextlib.contextmanager
def database_at(home):
    with contextlib.closing(sqlite3.connect(home / "gated.db", timeout=30)) as database, database:
        yield database


def insert(database, table, **row):
    # Bytes go in as text, as a path that is not UTF-8 does.
    marks = ", ".join("CAST(? AS TEXT)" if isinstance(value, bytes) else "?" for value in row.values())
    database.execute(f"INSERT OR REPLACE INTO {table} ({', '.join(row)}) VALUES ({marks})", [*row.values()])


def add_finding(database, table, repo, **fields):
    now = int(time.time())
    row = dict.fromkeys(["cwe", "message", "fix_hint", "fingerprint", "object", "commit_id"], "")
    row |= {"kind": "code", "scanner": "semgrep", "rule": "rule", "severity": "HIGH", "status": "sighted"}
    row |= {"path": "app.py", "line": 1, "first_seen": now, "last_seen": now}
    insert(database, table, repo=repo, **row | fields)


def add_history(database, repo, number, chance, status):
    now = int(time.time())
    kind, rule, cwe, severity, message = chance.choices(FLAWS, [7, 6, 6, 5, 4, 4, 2, 2, 2, 1])[0]
    path = f"{chance.choice(FOLDERS)}/{chance.choice(FILES)}" if cwe else "package-lock.json"
    is_waiting = status in ("blocked", "open")
    first = now - int(chance.uniform(0.1, 4) * DAY if is_waiting else chance.expovariate(1 / 40) * DAY)
    severe = severity in ("HIGH", "CRITICAL")
    finding = {"id": f"{chance.getrandbits(24):06x}{number:04x}", "kind": kind, "rule": rule, "path": path}
    finding |= {"cwe": f"CWE-{cwe}" if cwe else "", "message": message, "line": chance.randint(3, 400)}
    finding |= {"first_seen": first, "last_seen": first, "severity": severity}
    finding["fix_hint"] = "Keep the data apart from the code, and add a test that fails first."
    if not status:
        return add_finding(database, "surveyed", repo, **finding, status="sighted" if severe else "advisory")
    add_finding(
        database, "findings", repo, **finding | {"severity": severity if severe else "HIGH"}, status=status
    )
    if status == "fixed":
        at = min(now, first + int(chance.lognormvariate(7.5, 2.4)))
        insert(database, "audit", repo=repo, at=at, event="FIXED", finding_id=finding["id"], record="{}")
    if status == "waived":
        waiver = {"kind": "finding", "subject": finding["id"], "reason": chance.choice(REASONS)}
        waiver |= {"actor": chance.choice(["ana@example.com", "tomas@example.com"]), "created_at": first}
        ends = chance.choice([0, now + chance.randint(2, 13) * DAY, now + 60 * DAY])
        insert(database, "waivers", repo=repo, expires_at=ends, **waiver)


def add_team(home, folder, count, repositories=7):
    """Repositories under `folder`, with `count` findings in all."""
    chance, now = random.Random(7), int(time.time())
    repos = []
    for number in range(repositories):
        root = folder / (NAMES[number] if number < len(NAMES) else f"service-{number}")
        subprocess.run(["git", "init", "-q", "--template=", root], check=True, capture_output=True)
        repos.append(f"{root}/.git")
    with database_at(home) as database:
        for number in range(count):
            repo = chance.choices(repos, [1 / (rank + 1) for rank in range(len(repos))])[0]
            status = chance.choices(["", "fixed", "waived"], [60, 34, 6])[0]
            add_history(database, repo, number, chance, {0: "blocked", 1: "open"}.get(number, status))
        for number, repo in enumerate(repos):
            for _ in range(chance.randint(5, 90)):
                at = now - chance.randint(0, 9 * DAY)
                insert(database, "pushes", repo=repo, at=at, checkpoint="agent", outcome="pass")
            if number != len(repos) - 1:
                insert(database, "surveys", repo=repo, at=now - DAY, commit_id="0" * 40)
        gaps = [
            (0, 14, "src/ledger/part{}.scala", "uncovered", "", "Scala", "Add rules for the language."),
            (1, 5, "app/widgets/Card{}.svelte", "uncovered", "", "Svelte", "Add rules for the language."),
            (1, 2, "static/bundle{}.js", "partial", "semgrep", "syntax_error", "some lines do not parse"),
            (2, 1, "lib/tables{}.py", "failed", "semgrep", "semgrep_timeout", "it ran past 60 s"),
        ]
        for number, files, path, kind, scanner, reason, detail in gaps:
            gap = {
                "repo": repos[number],
                "kind": kind,
                "scanner": scanner,
                "reason": reason,
                "detail": detail,
            }
            for file in range(files):
                insert(database, "gaps", path=path.format(file), source="survey", at=now - DAY, **gap)


def start_browser(chromium, chromedriver):
    options = webdriver.ChromeOptions()
    options.binary_location = str(chromium)
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking disable-sync"
    for flag in [*flags.split(), "disable-component-update", "host-resolver-rules=MAP * ~NOTFOUND"]:
        options.add_argument(f"--{flag}")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    return webdriver.Chrome(options, webdriver.ChromeService(str(chromedriver)))


def open_page(browser, file, width=1280, scheme="light", media="screen"):
    size = {"width": width, "height": 900, "deviceScaleFactor": 1, "mobile": False}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)
    features = [{"name": "prefers-color-scheme", "value": scheme}]
    browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": media, "features": features})
    browser.get(file.as_uri())


def requests_of(browser):
    """The addresses that pages have asked for since the last call."""
    events = [json.loads(entry["message"])["message"] for entry in browser.get_log("performance")]
    return [one["params"]["request"]["url"] for one in events if one["method"] == "Network.requestWillBeSent"]
