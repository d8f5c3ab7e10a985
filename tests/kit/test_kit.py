"""The Secure TDD kit's front matter, which agent hosts read to decide what to load."""

import re
from pathlib import Path

import pytest
import yaml

KIT = Path(__file__).resolve().parents[2] / "config" / "kit"
RULE = KIT / "rules" / "secure-tdd.md"
SKILLS = [
    "defensive-developer",
    "history-context-seeder",
    "local-refactor-scanner",
    "security-test-writer",
    "skill-evolution-updater",
    "threat-model-assessor",
]
FILES = [RULE, *(KIT / "skills" / name / "SKILL.md" for name in SKILLS)]


def read(file):
    parts = re.fullmatch(r"---\n(.*?)\n---\n(.+)", file.read_text(), re.DOTALL)
    assert parts, f"{file} does not start with front matter"
    return yaml.safe_load(parts[1]), parts[2]


def test_the_kit_is_one_rule_and_six_skills():
    assert sorted(file for file in KIT.rglob("*") if file.is_file()) == sorted(FILES)


def test_the_rule_is_always_on_and_names_every_skill():
    front, body = read(RULE)
    assert front["trigger"] == "always_on"
    assert [name for name in SKILLS if f"`{name}`" not in body] == []


@pytest.mark.parametrize("name", SKILLS)
def test_a_skill_has_its_folders_name_and_says_when_to_use_it(name):
    front, _ = read(KIT / "skills" / name / "SKILL.md")
    assert set(front) == {"name", "description"}
    assert front["name"] == name
    # Hosts refuse a description that is longer, or that holds angle brackets.
    assert re.fullmatch(r"[^\n<>]{1,1024}", front["description"])
    assert "Use when" in front["description"]
    assert "Do not use" in front["description"]


def test_every_skill_that_the_kit_mentions_exists():
    mentioned = {name for file in FILES for name in re.findall(r"`(\w+(?:-\w+)*-\w+[eo]r)`", read(file)[1])}
    assert mentioned == set(SKILLS)
