#!/usr/bin/env python3
"""Rewrites the table of rules in docs/rules.md from the rules themselves."""

import re

from rule_pack import BLOCKING, FOLDERS, PROJECT, RULES

PAGE = PROJECT / "docs" / "rules.md"
BLOCK = re.compile(r"(?s)(?<=<!-- Written by tests/rules/rule_table\.py -->\n\n).*?(?=\n\n<!-- End -->)")


def row(cells):
    return "| " + " | ".join(cells) + " |"


def titles(rules, blocking):
    return ", ".join(
        FOLDERS[folder].title for folder, rule in rules.items() if (rule["id"] in BLOCKING) == blocking
    )


def table():
    """One row for each name, with the message of its first language."""
    by_name = {}
    for rule in sorted(RULES, key=lambda rule: list(FOLDERS).index(rule["id"].split("-")[0])):
        folder, name = rule["id"].split("-", 1)
        cwe = int(rule["metadata"]["cwe"].removeprefix("CWE-"))
        by_name.setdefault((cwe, name), {})[folder] = rule
    lines = [f"There are {len(RULES)} rules, of which {len(BLOCKING)} block.", ""]
    lines += [row(["Name", "CWE", "Blocks in", "Advises in", "Message"]), row(["---"] * 5)]
    for (cwe, name), rules in sorted(by_name.items()):
        message = next(iter(rules.values()))["message"]
        lines.append(row([f"`{name}`", str(cwe), titles(rules, True), titles(rules, False), message]))
    return "\n".join(lines)


def current_page():
    page, count = BLOCK.subn(lambda _: table(), PAGE.read_text())
    if count != 1:
        raise RuntimeError(f"{PAGE} must have one pair of comments around its table")
    return page


if __name__ == "__main__":
    PAGE.write_text(current_page())
