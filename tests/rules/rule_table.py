#!/usr/bin/env python3
"""Rewrites the table of rules in docs/rules.md from the rules themselves."""

import re

from rule_pack import BLOCKING, PROJECT, RULES

PAGE = PROJECT / "docs" / "rules.md"
BLOCK = re.compile(r"(?s)(?<=<!-- Written by tests/rules/rule_table\.py -->\n\n).*?(?=\n\n<!-- End -->)")
COLUMNS = {"python": "Python", "javascript": "JS, TS", "go": "Go", "java": "Java"}


def row(cells):
    return "| " + " | ".join(cells) + " |"


def described(rules):
    """The rules' message or, where the languages differ, each message after its languages."""
    by_message = {}
    for language, rule in rules.items():
        by_message.setdefault(rule["message"], []).append(COLUMNS[language])
    if len(by_message) == 1:
        return next(iter(by_message))
    return "<br>".join(f"*{', '.join(columns)}:* {message}" for message, columns in by_message.items())


def table():
    by_name = {}
    for rule in sorted(RULES, key=lambda rule: list(COLUMNS).index(rule["languages"][0])):
        language, name = rule["id"].split("-", 1)
        cwe = int(rule["metadata"]["cwe"].removeprefix("CWE-"))
        by_name.setdefault((cwe, name), {})[language] = rule
    lines = [f"There are {len(RULES)} rules, of which {len(BLOCKING)} block.", ""]
    lines += [row(["Name", "CWE", *COLUMNS.values(), "Message"]), row(["---"] * (len(COLUMNS) + 3))]
    for (cwe, name), rules in sorted(by_name.items()):
        marks = {language: "B" if rule["id"] in BLOCKING else "a" for language, rule in rules.items()}
        cells = [marks.get(language, "") for language in COLUMNS]
        lines.append(row([f"`{name}`", str(cwe), *cells, described(rules)]))
    return "\n".join(lines)


def current_page():
    page, count = BLOCK.subn(lambda _: table(), PAGE.read_text())
    if count != 1:
        raise RuntimeError(f"{PAGE} must have one pair of comments around its table")
    return page


if __name__ == "__main__":
    PAGE.write_text(current_page())
