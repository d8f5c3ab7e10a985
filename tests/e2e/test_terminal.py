"""gatectl's screens: on a terminal, in a pipe, and in the README's picture."""

import re
import runpy
import sys

import pytest
from harness import BIN, FLAW, SOURCE, find_tool, token
from test_schemas import validate

SCRIPT = SOURCE / "packaging/readme_picture.py"
PICTURE = runpy.run_path(str(SCRIPT))
ROUTES, STORE = PICTURE["ROUTES"], PICTURE["FLAWED"]
COLOUR = re.compile(r"\x1b\[[\d;]*m")
OWN_RULE = """rules:
  - id: no-eval
    languages: [python]
    severity: ERROR
    message: "Do not \\e[2J eval."
    metadata: {cwe: ["CWE-95: Eval Injection"], fix: Parse it.}
    paths: {exclude: [tools/old.py]}
    pattern: eval(...)
"""


def screen(world, arguments, columns=80, **env):
    env = world.env | {"TERM": "xterm"} | env
    return PICTURE["on_terminal"](f"gatectl {arguments}", world.work, env, columns)


def rule_ids(world, *options):
    return {rule["id"] for rule in validate(world.ctl_json("rules", "list", *options), "rules")["rules"]}


def marked(text):
    return re.findall(r"(?m)^> +\d+ \| +(.*)", text)


def test_the_readmes_picture_is_what_a_run_gives_today(world):
    drawn = world.root / "run.svg"
    done = world.run(
        [sys.executable, SCRIPT, "--bin", BIN, "--semgrep", find_tool("semgrep"), "--output", drawn]
    )
    assert done.returncode == 0, done.stderr
    assert drawn.read_text() == (SOURCE / "docs/run.svg").read_text(), "run packaging/readme_picture.py"


def test_help_goes_to_stdout_only_when_it_is_asked_for(world):
    for topic in ([], ["rules"], ["rules", "list"]):
        asked = world.ctl("help", *topic)
        assert asked.returncode == 0 and "Examples:" in asked.stdout
        assert world.ctl(*topic, "--help").stdout == asked.stdout
    for words, said in [
        ([], "Decisions for a person:"),
        (["rules"], "gatectl rules show"),
        (["help", "rules", "shwo"], "Did you mean `show`?"),
        (["log", "--limit", "0"], "`gatectl help log`"),
        (["\x1b[2Jx"], "no command"),
    ]:
        done = world.ctl(*words)
        assert (done.returncode, done.stdout) == (2, "") and said in done.stderr and "\x1b" not in done.stderr


def test_rules_list_names_the_rules_and_narrows_them(world):
    assert {"python-sql-injection", "github-token", "url-password"} <= set(
        world.ctl("rules", "list").stdout.split()
    )
    blocking = rule_ids(world, "--language", "JS", "--blocking", "cwe-89")
    assert blocking == {"javascript-sql-injection", "javascript-sql-interpolation"}
    assert rule_ids(world, "--source", "secrets", "putty") == {"putty-private-key"}
    assert "sql" not in world.ctl("rules", "list", "--sources").stdout
    wrong = world.ctl("rules", "list", "--language", "pyhton")
    assert wrong.returncode == 2 and "Did you mean `python`?" in wrong.stderr


def test_every_rule_in_the_source_is_listed(world):
    written = set()
    for file in SOURCE.glob("config/rules/*/*.yaml"):
        written |= set(re.findall(r"(?m)^  - id: (\S+)", file.read_text()))
    secrets = "".join(file.read_text() for file in SOURCE.glob("daemon/secrets/*"))
    written |= set(re.findall(r'(?:\{\{|SecretRule ?\w*\{\s*|\.rule = )"([a-z0-9-]+)",', secrets))
    assert rule_ids(world) == written


def test_rules_show_explains_a_rule_by_the_settings_in_force(world):
    text = world.ctl("rules", "show", "python-sql-injection").stdout
    for part in ("SQL statement", "Yes, when", "CWE-89", "between files", "Fix: ", "Flagged", "name = %s"):
        assert part in text
    assert "No, it advises" in world.ctl("rules", "show", "python-weak-hash").stdout
    world.configure('[push]\nblock_severity = "medium"\n')
    assert validate(world.ctl_json("rules", "show", "python-weak-hash"), "rules")["rule"]["blocks"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("python-sql-injecton", "python-sql-injection"),
        ("xss", "go-xss"),
        ("sql-injeciton", "c-sql-injection"),
    ],
)
def test_a_near_miss_of_a_rule_gets_a_suggestion(world, typed, meant):
    done = world.ctl("rules", "show", typed)
    assert done.returncode == 1 and f"`{meant}`" in done.stderr


def test_a_repositorys_own_rules_are_listed_and_a_bundled_one_is_still_explained(world):
    world.commit({"rules.yaml": OWN_RULE, ".gated.toml": '[semgrep]\nrules = ["rules.yaml"]\n'})
    world.sh("git push -q")
    assert world.as_person("trust").returncode == 0
    assert rule_ids(world, "--language", "python") == {"no-eval"}
    rule = world.ctl_json("rules", "show", "no-eval")["rule"]
    assert (rule["source"], rule["cwe"], rule["not_in"]) == ("rules.yaml", "CWE-95", ["tools/old.py"])
    assert "\x1b[2J" not in screen(world, "rules show no-eval") + screen(world, "rules list eval")
    assert "leaves it out" in world.ctl("rules", "show", "go-xss").stdout


def test_show_gives_each_step_of_a_flow_its_code_as_it_was_scanned(world):
    world.use("semgrep")
    world.commit({"store.py": STORE})
    world.sh("git push -q")
    world.commit({"routes.py": ROUTES + f'    log("{token()}")  # \x1b[2J\n'})
    assert world.offer().refused
    world.write("routes.py", "changed since\n")
    flow = next(finding for finding in world.ctl_json("findings")["findings"] if finding["steps"])
    validate(world.ctl_json("show", flow["finding_id"]), "findings")
    piped = world.ctl("show", flow["finding_id"]).stdout
    assert marked(piped) == [ROUTES.splitlines()[-1].strip(), STORE.splitlines()[-1].strip()]
    assert 'log("[REDACTED]")' in piped and "\x1b" not in piped
    assert world.ctl("rules", "show", flow["rule"]).returncode == 0

    coloured = screen(world, f"show {flow['finding_id']}", 500)
    assert "\x1b[1;31m>" in coloured and COLOUR.sub("", coloured) == piped
    assert screen(world, f"show {flow['finding_id']}", 500, NO_COLOR="1") == piped
    assert screen(world, f"show {flow['finding_id']}", TERM="dumb") == piped


def test_the_steps_of_a_commit_that_was_never_made_come_from_the_working_copy(world):
    world.use("semgrep")
    world.write("store.py", STORE)
    world.write("routes.py", ROUTES)
    assert world.offer("git add -A && git commit -m users && git push").refused
    (flow,) = world.ctl_json("findings")["findings"]
    text = world.ctl("show", flow["finding_id"]).stdout
    assert len(marked(text)) == 2 and "routes.py:10  as it is in the working copy" in text
    world.write("store.py", "changed since\n")
    assert marked(world.ctl("show", flow["finding_id"]).stdout) == []


def test_check_shows_the_code_of_a_few_findings_but_no_credential(world):
    world.use("semgrep")
    world.commit({"ping.py": FLAW + '    jwt.encode(claims, "blue horse")\n', "key.py": f'k = "{token()}"\n'})
    text = world.ctl("check").stdout
    assert marked(text) == [FLAW.splitlines()[5].strip()]
    assert "literal-signing-key" in text and "blue horse" not in text and token() not in text
    assert "--> ping.py:6" in text and "3 of 3 would stop a push" in text


def test_many_findings_are_compact_on_a_terminal_and_complete_in_a_pipe(world):
    folder = "services/billing/internal/adapters/payments/providers"
    world.commit({f"{folder}/key{n}.py": f'k = "{token(str(n))}"\n' for n in range(200)})
    ids = {finding["finding_id"] for finding in world.ctl_json("check")["findings"]}
    piped = world.ctl("check").stdout
    assert len(ids) == 200 and ids <= set(piped.split()) and piped.count("GitHub token") == 1
    shown = screen(world, "check", NO_COLOR="1")
    assert len(shown.splitlines()) < 35 and "195 more" in shown

    assert world.offer().refused
    for arguments in ("check", "log", "status", "stats", "rules list token"):
        lines = screen(world, arguments, 70, NO_COLOR="1").splitlines()
        assert max(map(len, lines)) <= 70, arguments


def test_many_kinds_of_finding_get_a_row_each_on_a_terminal(world):
    prefixes = ["ghp", "npm", "glpat", "dckr_pat", "bkua", "rnd", "napi", "vcp"]
    tail = (token("a")[4:] + token("b")[4:]).lower()
    sizes = [36, 36, 20, 27, 40, 30, 60, 40]
    text = "".join(
        f"{prefix}{'-' if prefix == 'glpat' else '_'}{tail[shift : shift + size]}\n"
        for prefix, size in zip(prefixes, sizes, strict=True)
        for shift in (0, 1)
    )
    world.commit({"keys.txt": text})
    rules = {finding["rule"] for finding in world.ctl_json("check")["findings"]}
    shown = screen(world, "check", NO_COLOR="1")
    assert len(rules) == 8 and all(rule in shown for rule in rules)
    assert (shown.count("Fix:"), world.ctl("check").stdout.count("Fix:")) == (6, 8)
