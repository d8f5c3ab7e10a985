#!/usr/bin/env python3
"""Writes the examples of `gatectl rules show`: a flagged and a passed line from each rule's fixtures."""

import json
import re
import textwrap

from rule_pack import FOLDER, PROJECT

FILE = PROJECT / "config" / "rule-examples.json"
LABEL = re.compile(r"\b(ruleid|ok): ([\w-]+(?:, [\w-]+)*)")
# In these a line says little without the block around it.
DECLARATIVE = {"compose", "dockerfile", "kubernetes", "terraform"}
# Their passed line is safe only for what stands around it, so alone it would teach the flaw.
MISLEADING = set(
    """
    c-buffer-overflow c-double-free c-sql-injection c-ssrf c-static-iv c-unchecked-length
    c-unverified-token c-use-after-free c-weak-hash c-weak-password-hash csharp-argument-injection
    csharp-fast-password-hash csharp-unverified-token csharp-weak-password-hash go-default-signing-key
    go-header-injection go-literal-password go-literal-signing-key go-nested-repetition go-path-traversal
    go-permissive-cors go-plain-password go-unbounded-allocation go-unverified-token java-literal-password
    java-log-injection java-persistent-xss java-zip-slip javascript-nosql-injection
    javascript-prototype-pollution javascript-unverified-token javascript-zip-slip
    kotlin-unsafe-deserialization kotlin-weak-password-hash python-csrf-disabled python-error-detail
    python-permissive-cors python-unchecked-signature python-unverified-token ruby-code-injection
    ruby-debug-mode ruby-permissive-cors ruby-sql-injection ruby-unsafe-reflection ruby-weak-password-hash
    rust-permissive-cors rust-unverified-token template-unescaped-output template-xss
    workflow-untrusted-checkout
    """.split()
)
LONGEST_STATEMENT = 6
LONGEST_REACH = 25
MOST_ASSIGNMENTS = 3


def indent(line):
    return len(line) - len(line.lstrip())


def is_balanced(text):
    return sum(map(text.count, "([{")) == sum(map(text.count, ")]}"))


def statement_at(lines, start):
    """Up to the line that closes its brackets. None if that is far, or it starts in the middle of one."""
    for end in range(start + 1, start + LONGEST_STATEMENT + 1):
        if is_balanced(text := "\n".join(line for line in lines[start:end] if not LABEL.search(line))):
            return None if text.lstrip().startswith(".") else textwrap.dedent(text)
    return None


def with_assignments(lines, start, code):
    """Puts in front the lines of the same function that give its variables their values."""
    names, found = set(re.findall(r"\w+", re.sub(r"^\S+ :?= ", "", code))), []
    depth = indent(lines[start])
    for at in range(start - 1, max(start - LONGEST_REACH, -1), -1):
        line = lines[at]
        if (
            line.strip()
            and indent(line) < depth
            and re.search(r"\b(def|func|fun|fn|function|void)\b|^\S", line)
        ):
            break
        assigned = re.match(r"\s*(?:[\w:<>\[\]*&]+ +)*[*$]?(\w+)(?:, \w+)? ?:?=(?![=>])", line)
        if assigned and assigned[1] in names and is_balanced(line) and len(found) < MOST_ASSIGNMENTS:
            found.insert(0, line.strip())
            names = names - {assigned[1]} | set(re.findall(r"\w+", line[assigned.end() :]))
    return "\n".join([*found, code])


def cases_in(file):
    lines = file.read_text().expandtabs(4).splitlines()
    for at, line in enumerate(lines[:-1]):
        label = LABEL.search(line)
        if label and not LABEL.search(lines[at + 1]) and (code := statement_at(lines, at + 1)):
            for rule in label[2].split(", "):
                yield rule, label[1], with_assignments(lines, at + 1, code), code


def examples():
    """A rule's first flagged line, and the first line after it that no rule flags."""
    found = {}
    fixtures = [f for f in FOLDER.glob("*/*") if f.suffix != ".yaml" and f.parent.name not in DECLARATIVE]
    for file in sorted(fixtures, key=lambda file: (file.name.count("."), file)):
        flagged = {}
        cases = list(cases_in(file))
        flawed = {code for _, label, _, code in cases if label == "ruleid"}
        for rule, label, example, code in cases:
            if label == "ruleid":
                flagged.setdefault(rule, example)
            elif rule in flagged and code not in flawed and rule not in MISLEADING:
                found.setdefault(rule, {"flagged": flagged[rule], "passed": example})
    return found


def current_file():
    rows = (f"{json.dumps(rule)}: {json.dumps(pair)}" for rule, pair in sorted(examples().items()))
    return "{\n" + ",\n".join(rows) + "\n}\n"


if __name__ == "__main__":
    FILE.write_text(current_file())
