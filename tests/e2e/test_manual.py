"""The manual is true: its tutorial runs as shown, its links lead somewhere, and it explains each error."""

import re
from urllib.parse import unquote

import pytest
from harness import SOURCE

PAGES = [*SOURCE.glob("README.md"), *SOURCE.glob("CONTRIBUTING.md"), *sorted(SOURCE.glob("docs/**/*.md"))]
FENCED = re.compile(r"^```(\w*)\n(.*?)^```$", re.M | re.S)
NEXT_STEP, FAILED = "<next step>", "<a command failed>"

# Only gatectl's own commands raise these, and they print the message without the token.
NEVER_SHOWN = {
    "ambiguous_finding",
    "bad_dump",
    "bad_json",
    "bad_source",
    "bad_zip",
    "curl_missing",
    "demo_failed",
    "download_failed",
    "hook_in_the_way",
    "hooks_off",
    "incomplete",
    "needs_terminal",
    "no_file",
    "no_home",
    "no_note",
    "no_such_finding",
    "no_such_pack",
    "no_such_rule",
    "local_waivers_off",
    "otlp_failed",
    "otlp_off",
    "no_worktree",
    "not_readable",
    "not_text",
    "not_writable",
    "update_running",
    "update_stopped",
    "usage",
}
TOKEN_PATTERNS = [
    r'\bError[({]\s*"([a-z_]+)"\s*,',
    r'\.token\s*=\s*"([a-z_]+)"',
    r'::(?:failed|partial|skipped),\s*"([a-z_]+)"',
    r'"((?:semgrep|gitleaks|codemender|review)_[a-z_]+)"',
]
# The source puts these together from parts.
COMPOSED = {"base_missing", "head_missing"} | {
    f"{scanner}_{kind}"
    for scanner in ("semgrep", "gitleaks", "dependencies", "codemender")
    for kind in ("missing", "timeout", "crashed", "bad_output", "cancelled")
}


def tutorial_steps():
    """Each `sh` block of the tutorial, with the `text` block that shows its output."""
    steps = []
    for language, body in FENCED.findall((SOURCE / "docs/tutorial.md").read_text()):
        if language == "sh":
            steps.append([body, ""])
        else:
            assert language == "text" and not steps[-1][1], f"this block is neither run nor checked:\n{body}"
            steps[-1][1] = body
    return steps


def assert_shows(printed, shown):
    """The shown lines are whole lines of the output, in order. `...` stands for any text."""
    lines = iter(printed.splitlines())
    for line in shown.splitlines():
        if line not in ("", "..."):
            pattern = ".*".join(map(re.escape, line.split("...")))
            assert any(re.fullmatch(pattern, real.rstrip()) for real in lines), f"{line}\nnot in:\n{printed}"


def test_the_tutorial_runs_as_shown(world):
    world.use("semgrep")
    steps = tutorial_steps()
    script = f"exec 2>&1; trap 'gatectl stop >/dev/null' EXIT; trap 'echo \"{FAILED}\"' ERR\n"
    script += "".join(f"{commands}echo '{NEXT_STEP}'\n" for commands, _ in steps)
    env = {"TMPDIR": str(world.root), "SEMGREP_SEND_METRICS": "off", "SEMGREP_ENABLE_VERSION_CHECK": "0"}
    *outputs, rest = world.run(["bash", "-c", script], cwd=world.root, env=env).stdout.split(NEXT_STEP)

    assert len(outputs) == len(steps), rest
    for (commands, shown), printed in zip(steps, outputs, strict=True):
        assert_shows(printed, shown)
        should_fail = bool(re.search(r"^(error:|FAILED) ", shown, re.M))
        assert printed.count(FAILED) == should_fail, f"{commands}\n{printed}"
    story = "Security Gate blocked push...\nFAILED ...\nOK\n... main -> main\n... FIXED ...\n... PASS ..."
    assert_shows("".join(outputs), story)


def prose_of(page):
    return FENCED.sub("", page.read_text())


def anchors_of(page):
    """As GitHub makes them from headings."""
    anchors = set()
    for heading in re.findall(r"^#+ +(.*)", prose_of(page), re.M):
        anchor = stem = re.sub(r"[^\w\- ]", "", heading.strip().lower()).replace(" ", "-")
        repeats = 0
        while anchor in anchors:
            repeats += 1
            anchor = f"{stem}-{repeats}"
        anchors.add(anchor)
    return anchors


def links_of(page):
    """Each relative link, as its file and its anchor."""
    for link in re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose_of(page))):
        if not re.match(r"[a-z]+:", link):
            path, _, anchor = unquote(link).partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


def test_every_link_leads_somewhere():
    links = [(page, file, anchor) for page in PAGES for file, anchor in links_of(page)]
    assert any(anchor for _, _, anchor in links)
    broken = [
        f"{page.name}: {file}#{anchor}"
        for page, file, anchor in links
        if not file.exists() or (anchor and file.suffix == ".md" and anchor not in anchors_of(file))
    ]
    assert broken == []


@pytest.mark.parametrize("page", sorted(SOURCE.glob("docs/*.md")), ids=lambda page: page.name)
def test_the_readme_lists_the_page(page):
    assert page in {file for file, _ in links_of(SOURCE / "README.md")}


def test_troubleshooting_has_a_row_for_every_token():
    source = "".join(file.read_text() for file in (SOURCE / "daemon").rglob("*.[ch]pp"))
    found = {token for pattern in TOKEN_PATTERNS for token in re.findall(pattern, source)}
    assert {"git_failed", "settings_invalid", "lfs_too_large", "codemender_network"} <= found, (
        "the patterns no longer fit the source"
    )
    first_cells = re.findall(r"^\| (`[^|]*) \|", (SOURCE / "docs/troubleshooting.md").read_text(), re.M)
    explained = set(re.findall(r"`(\w+)`", " ".join(first_cells)))
    assert (found | COMPOSED) - NEVER_SHOWN - explained == set()
