"""Attempts, escalation, FIXED, lessons, the audit log and allow_on_error, as an agent meets them."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from agents import Agent
from harness import FIXED, FLAW, eventually, find_tool, token

SECRET = f'KEY = "{token()}"\n'
CONTEXT = "# Context\n\n## 4. Continuous Evolution\n\n- Old lesson.\n\n## 5. Glossary\n\nWords.\n"


@pytest.fixture
def flawed(world):
    world.use("semgrep")
    world.commit({"CONTEXT.md": CONTEXT})
    world.sh("git push -q")
    world.commit({"ping.py": FLAW})
    return world


def attempt(verdict):
    assert verdict.refused
    found = re.search(r"\(Attempt (\d+)/", verdict.reason)
    return int(found[1]) if found else "blocked" if "human review" in verdict.reason else verdict.reason


def finding_id(verdict):
    return re.search(r"^- \[(\w+)\]", verdict.reason, re.M)[1]


def events(world, name):
    return [record for record in world.audit() if record["event"] == name]


def test_a_denial_says_what_to_do(flawed):
    flawed.ctl("init", "--host", "claude")
    reason = flawed.offer(env={"SECURITY_GATE_TEST_CMD": "make check"}).reason
    assert reason.startswith("Security Gate blocked push (1 unresolved finding(s)).")
    for words in [
        "security-test-writer",
        "defensive-developer",
        "`make check`",
        "No part of the command ran",
    ]:
        assert words in reason
    assert re.search(r"\nOpen Findings:\n- \[\w+\] \(HIGH\) in ping.py:6 \(Attempt 1/3\): \S.*Fix: ", reason)


def test_three_denials_then_blocked_until_waived(flawed):
    verdicts = [flawed.offer() for _ in range(5)]
    assert [attempt(verdict) for verdict in verdicts] == [1, 2, 3, "blocked", "blocked"]
    assert "gatectl waive" in verdicts[-1].reason
    waive = ["waive", finding_id(verdicts[-1]), "--reason", "internal tool"]
    assert "only a person" in flawed.offer("gatectl " + " ".join(waive)).reason
    assert flawed.as_person(*waive).returncode == 0
    assert not flawed.offer().refused
    assert len(events(flawed, "DENIED_TO_AGENT")) == 3
    assert len(events(flawed, "BLOCKED")) == 2


def test_no_retries_blocks_at_once(world):
    world.commit({"key.py": SECRET})
    assert attempt(world.offer(env={"SECURITY_GATE_MAX_RETRIES": "0"})) == "blocked"


def test_a_fix_is_recorded_and_its_lesson_committed_alone(flawed):
    denied = finding_id(flawed.offer())
    fix = flawed.commit({"ping.py": FIXED})
    flawed.sh("echo 'n = 2' >app.py; git add app.py; echo draft >notes.txt")
    assert not flawed.offer().refused
    assert [record["finding_id"] for record in events(flawed, "FIXED")] == [denied]
    assert flawed.sh("git rev-parse HEAD~1") == fix
    assert flawed.sh("git show --format= --name-only HEAD") == "CONTEXT.md"
    assert flawed.sh("git status --porcelain").splitlines() == ["M  app.py", "?? notes.txt"]
    section = (flawed.work / "CONTEXT.md").read_text().split("## 5.")[0]
    assert re.search(rf"- Old lesson.\n- .*{denied}.*`ping.py`.*CWE-78.*shlex.quote.*\n\n$", section)
    assert str(flawed.root) not in section

    head = flawed.sh("git rev-parse HEAD")
    assert not flawed.offer().refused
    assert flawed.sh("git rev-parse HEAD") == head
    assert len(events(flawed, "FIXED")) == 1


@pytest.mark.parametrize(
    ("before", "command", "after"),
    [
        ("echo draft >>CONTEXT.md", "git push", "git checkout -q CONTEXT.md"),
        ("true", "git status && git push", "true"),
        ("git switch -q --detach", "git push origin main", "git switch -q main"),
    ],
    ids=["draft in CONTEXT.md", "after another git command", "HEAD is not sent"],
)
def test_a_lesson_waits_for_a_push_that_can_carry_it(flawed, before, command, after):
    flawed.offer()
    fix = flawed.commit({"ping.py": FIXED})
    flawed.sh(before)
    assert not flawed.offer(command).refused
    assert flawed.sh("git rev-parse main") == fix
    flawed.sh(after)
    assert not flawed.offer().refused
    assert flawed.sh("git rev-parse main~1") == fix


def hook_file(name, folder=".git/hooks"):
    file = f"{folder}/{name}"
    return f"mkdir -p {folder}; echo 'touch ~/ran' >{file}; chmod +x {file}", f"rm {file}"


SIDE = "git switch -qc side; echo {0} >{1}; git add {1}; git commit -qm side; git switch -q main"
SIGNER = "git config commit.gpgSign true; git config gpg.format {0}; git config gpg.{0}.program signer"
UNSIGN = "git config --unset commit.gpgSign"
IN_THE_WAY = {
    **{
        name: hook_file(name)
        for name in ("pre-commit", "prepare-commit-msg", "commit-msg", "reference-transaction", "pre-push")
    },
    "hook in settings": (
        "git config hook.lint.event commit-msg; git config hook.lint.command 'touch ~/ran'",
        "git config --remove-section hook.lint",
    ),
    "gpg": (SIGNER.format("openpgp"), UNSIGN),
    "ssh": (SIGNER.format("ssh"), UNSIGN),
    "x509": (SIGNER.format("x509"), UNSIGN),
    "merge": (SIDE.format(1, "new") + "; git merge -q --no-ff --no-commit side", "git merge --abort"),
    "squash": (SIDE.format(1, "new") + "; git merge -q --squash side", "git reset -q --hard"),
    "cherry-pick": (SIDE.format(1, "new") + "; git cherry-pick -n side", "git reset -q --hard"),
    "revert": ("git revert -n HEAD", "git revert --abort"),
    "am": ("git format-patch -1 --stdout | git am || true", "git am --abort"),
    "bisect": ("git bisect start", "git bisect reset"),
    "tag at the tip": ("git tag -a -m one v1", "git tag -d v1"),
    "skip-worktree": (
        "git update-index --skip-worktree CONTEXT.md",
        "git update-index --no-skip-worktree CONTEXT.md",
    ),
    "mode": ("chmod +x CONTEXT.md", "chmod -x CONTEXT.md"),
}


def git_files(world):
    files = (world.work / ".git").rglob("*")
    return {file: file.read_bytes() for file in files if file.is_file()}


def fix_a_secret(world):
    """Leaves a lesson waiting, with no need of semgrep."""
    world.commit({"CONTEXT.md": CONTEXT})
    world.sh("git push -q")
    world.commit({"key.py": SECRET})
    assert world.offer().refused
    world.sh("git reset -q --hard HEAD~")
    return world.commit({"key.py": "KEY = None\n"})


@pytest.mark.parametrize("what", IN_THE_WAY)
def test_a_lesson_waits_while_its_commit_could_upset_something(world, what):
    fix = fix_a_secret(world)
    world.add_tool("signer", "touch ~/ran; exit 1")
    make, undo = IN_THE_WAY[what]
    world.sh(make)
    before = git_files(world)
    assert not world.offer().refused
    assert git_files(world) == before and not (world.root / "ran").exists()
    world.sh(undo)
    assert not world.offer().refused
    assert world.sh("git rev-parse HEAD~") == fix


@pytest.mark.parametrize(
    "refs", ["origin main twin", "--all", "origin main main~:refs/heads/old", "origin main:refs/tags/v1"]
)
def test_a_lesson_does_not_change_what_other_refs_mean(world, refs):
    fix = fix_a_secret(world)
    world.sh("git branch twin")
    assert not world.offer(f"git push {refs}").refused
    assert world.sh("git rev-parse HEAD") == fix


def test_a_lesson_heeds_the_hooks_that_gemini_switches_off(world):
    fix = fix_a_secret(world)
    world.sh(hook_file("commit-msg")[0])
    assert not Agent(world, "gemini").offer("git push").refused
    assert world.sh("git rev-parse HEAD") == fix


def test_a_lesson_goes_beside_our_hook_and_older_tags_and_keeps_a_draft_message(world):
    world.sh("git tag -a -m one v1; gatectl init --host git")
    fix = fix_a_secret(world)
    world.sh(hook_file("post-commit")[0])
    draft = world.write(".git/COMMIT_EDITMSG", "my draft\n")
    assert not world.offer("git push --follow-tags").refused
    assert world.sh("git rev-parse HEAD~; git status --porcelain; git fsck --no-dangling") == fix
    assert draft.read_text() == "my draft\n" and not (world.root / "ran").exists()


def test_lessons_can_be_switched_off(flawed):
    flawed.offer()
    fix = flawed.commit({"ping.py": FIXED})
    assert not flawed.offer(env={"SECURITY_GATE_EVOLVE_CONTEXT": "false"}).refused
    assert flawed.sh("git rev-parse HEAD") == fix
    assert len(events(flawed, "FIXED")) == 1


def test_hits_of_one_rule_share_an_attempt(flawed):
    flawed.commit({"ping.py": FLAW + FLAW.replace("ping", "trace") + FLAW.replace("ping", "dig")})
    assert re.findall(r"Attempt (\d)", flawed.offer().reason) == ["1", "1", "1"]


def test_nothing_but_a_fix_resets_the_count(flawed):
    flawed.configure("[push]\nmax_retries = 9\n")
    first = flawed.offer()
    flawed.commit({"ping.py": "# moved down\n\n" + FLAW})
    moved = flawed.offer()
    assert (attempt(moved), finding_id(moved)) == (2, finding_id(first))
    flawed.commit({"ping.py": FLAW.replace('"ping "', '"ping -c 1 "')})
    assert attempt(flawed.offer()) == 3
    flawed.sh("git mv ping.py net.py; git commit -qm rename; git clean -qfdx")
    assert attempt(flawed.offer()) == 4
    flawed.sh("git worktree add -q -b other ../tree")
    flawed.ctl("stop")
    assert attempt(flawed.offer("git push origin other", cwd=flawed.root / "tree")) == 5
    assert events(flawed, "DENIED_TO_AGENT")[-1]["branch"] == "other"
    assert not events(flawed, "FIXED")


def test_each_fix_counts_and_a_clean_branch_is_none(flawed):
    flawed.configure("[push]\nevolve_context = false\n")
    for fixes in (1, 2):
        assert attempt(flawed.offer()) == 1
        assert not flawed.offer("git push origin origin/main:refs/heads/clean").refused
        assert len(events(flawed, "FIXED")) == fixes - 1
        flawed.commit({"ping.py": FIXED})
        assert not flawed.offer().refused
        assert len(events(flawed, "FIXED")) == fixes
        flawed.commit({"ping.py": FLAW})


def test_one_of_two_is_fixed_and_a_dropped_commit_too(flawed):
    flawed.commit({"other.py": FLAW})
    flawed.offer()
    flawed.commit({"other.py": FIXED})
    assert attempt(flawed.offer()) == 2
    assert [record["file"] for record in events(flawed, "FIXED")] == ["other.py"]
    flawed.sh("git reset -q --hard origin/main")
    assert not flawed.offer().refused
    assert [record["file"] for record in events(flawed, "FIXED")] == ["other.py", "ping.py"]


def test_a_failed_scan_or_a_push_past_the_gate_fixes_nothing(flawed):
    flawed.offer()
    flawed.sh("git push -q")
    assert not flawed.offer().refused
    flawed.commit({"ping.py": FIXED})
    (flawed.tools / "semgrep").unlink()
    flawed.add_tool("semgrep", "exit 2")
    assert "inconclusive" in flawed.offer().reason
    assert not events(flawed, "FIXED")


def test_a_secret_is_fixed_only_by_rewriting_its_commit(world):
    added = world.commit({"key.py": SECRET})
    world.commit({"key.py": "KEY = None\n"})
    reason = world.offer().reason
    assert "rewrite the commit" in reason and added[:7] in reason and token() not in reason
    world.sh("git reset -q --soft origin/main; git commit -qm clean")
    assert not world.offer().refused
    assert len(events(world, "FIXED")) == 1


def test_two_hook_files_count_one_call_once(world):
    world.commit({"key.py": SECRET})
    payload = world.payload("git push")
    with ThreadPoolExecutor() as pool:
        replies = list(pool.map(lambda _: world.hook(payload).stdout, range(4)))
    assert all("Attempt 1/3" in reply for reply in replies)
    assert attempt(world.offer()) == 2


def test_gits_hook_counts_only_what_was_left_to_it(world):
    world.ctl("init", "--host", "git")
    world.commit({"key.py": SECRET})
    for _ in range(4):
        said = world.run(["git", "push"]).stderr
        assert "Nothing was pushed" in said and "Attempt" not in said
    assert attempt(world.offer()) == 1
    assert not world.offer("git pull --rebase && git push").refused
    assert "Attempt 2/3" in world.run(["git", "push"]).stderr
    assert "key.py:1 (blocking)" in world.run(["git", "push"]).stderr
    assert attempt(world.offer()) == 3


def test_scope_changed_counts_a_published_flaw(flawed):
    flawed.sh("git push -q")
    flawed.commit({"ping.py": FLAW + "# note\n"})
    verdict = flawed.offer()
    assert not verdict.refused and "ping.py" not in json.dumps(verdict.reply)
    assert "advisory" in flawed.ctl("findings", "--all").stdout
    flawed.configure('[push]\nscope = "changed"\n')
    assert attempt(flawed.offer()) == 1


def test_a_copy_of_a_published_flaw_is_new(flawed):
    flawed.sh("git push -q")
    flawed.commit({"ping.py": FLAW + FLAW})
    assert "(1 unresolved finding(s))" in flawed.offer().reason


def test_a_long_list_fits_and_points_to_the_rest(world):
    world.commit({f"keys/{n}.py": f'KEY = "{token(n)}"\n' for n in range(200)})
    reason = world.offer().reason
    assert len(reason) <= 8000 and "200 unresolved" in reason
    assert reason.endswith("more: run `gatectl findings`.")


def test_two_scanners_list_one_secret_once(world):
    world.use("gitleaks")
    world.commit({"key.py": SECRET})
    assert "(1 unresolved finding(s))" in world.offer().reason
    assert world.ctl_json("check")["findings"][0]["scanners"] == ["secrets", "gitleaks"]


def test_every_decision_is_logged_and_notified(world):
    seen = world.root / "notified"
    env = {"SECURITY_GATE_NOTIFY_CMD": f"cat >>{seen}", "SECURITY_GATE_MAX_RETRIES": "1"}
    world.commit({"ok.py": "n = 2\n"})
    world.offer(env=env)
    world.commit({"key.py": SECRET})
    for command in ["git push", "git push", "git merge x && git push"]:
        world.offer(command, env=env)
    world.ctl("wait")
    assert [record["event"] for record in world.audit()] == ["PASS", "DENIED_TO_AGENT", "BLOCKED", "REFUSED"]
    assert [json.loads(line) for line in seen.read_text().splitlines()] == world.audit()
    denial = world.audit()[1]
    assert (denial["actor"], denial["branch"], denial["remote"]) == ("dev@example.com", "main", "origin")
    assert world.sh("git status --porcelain") == ""


def test_a_stuck_notify_command_delays_no_reply(world):
    started = world.root / "started"
    world.commit({"key.py": SECRET})
    assert world.offer(env={"SECURITY_GATE_NOTIFY_CMD": f"touch {started}; sleep 600"}, deadline=20).refused
    eventually(started.exists, "the notify command")
    assert attempt(world.offer()) == 2


def test_one_push_through_both_checkpoints_is_logged_once(world):
    world.ctl("init", "--host", "git")
    world.write("ok.py", "n = 2\n")
    command = "git add -A && git commit -m ok && git push"
    assert not world.offer(command).refused
    world.sh(command)
    assert [record["event"] for record in world.audit()] == ["PASS"]


def test_allow_on_error_tags_the_commit_and_still_stops_a_finding(world):
    world.add_tool("semgrep", "echo broken >&2; exit 2")
    world.configure("[push]\nallow_on_error = true\n")
    commit = world.commit({"ok.py": "n = 2\n"})
    assert not world.offer().refused and not world.offer().refused
    (tag,) = world.sh("git tag").split()
    assert re.fullmatch(r"unverified-scan-\d{14}", tag)
    assert world.sh(f"git cat-file -t {tag}; git rev-parse {tag}^{{}}").split() == ["tag", commit]
    assert events(world, "ERROR")[0]["tag"] == tag
    world.write("more.py", "n = 3\n")
    assert "of its own" in world.offer("git add -A && git commit -m x && git push").reason
    world.commit({"key.py": SECRET})
    assert attempt(world.offer()) == 1


def test_the_bash_gates_hand_off_folder_is_left_alone(world):
    kept = world.write("keep/file", "mine")
    world.commit({})
    assert not world.offer(env={"SECURITY_GATE_PIPELINE_DIR": str(kept.parent)}).refused
    assert kept.read_text() == "mine"


def test_missing_scanners_are_named_once_a_session(world):
    world.commit({"ok.py": "n = 2\n"})
    assert "semgrep" in world.offer().reply["systemMessage"]
    assert world.offer().reply == {}


def test_a_check_names_cm_as_missing_only_to_programs(world):
    world.commit({"ok.py": "n = 2\n"})
    assert world.ctl_json("check")["missing_scanners"] == ["semgrep", "gitleaks", "cm"]
    for form in ("text", "markdown"):
        text = world.ctl("check", "--format", form).stdout
        assert "semgrep, gitleaks" in text and not re.search(r"\bcm\b", text)


def test_a_prediction_leaves_the_repository_as_it_was(world):
    world.write("key.py", SECRET)
    listing = "find .git -type f | sort | xargs sha1sum"
    before = world.sh(listing)
    assert world.offer(
        "git switch -c t && git add -A && git commit -m x && git tag -am a v && git push origin t v"
    ).refused
    assert world.sh(listing) == before
    assert not list(world.gated_home.glob("work/*/objects-*"))


def test_explain_tells_what_the_hook_would_scan(world):
    world.commit({"a.py": "n = 2\n"})
    (push,) = world.ctl_json("explain", "git push")["pushes"]
    assert (push["action"], push["remote"], [file["path"] for file in push["files"]]) == (
        "scan",
        "origin",
        ["a.py"],
    )
    assert "a.py" in world.ctl("explain", "git push").stdout
    assert "Refused: `git merge` runs first" in world.ctl("explain", "git merge x && git push").stdout
    assert "Not a push" in world.ctl("explain", "echo git push").stdout
    assert not world.audit()


@pytest.mark.parametrize("scanner", ["semgrep", None])
def test_the_demo_runs_and_leaves_nothing(world, scanner):
    if scanner:
        world.use(scanner)
    temporary = world.root / "tmp"
    temporary.mkdir()
    done = world.ctl("demo", env={"TMPDIR": str(temporary)})
    assert done.returncode == 0, done.stderr
    refusals = ["refused"] if scanner else ["refused", "refused"]
    assert re.findall(r"\$ git push +(\w+) in \d+ ms", done.stdout) == [*refusals, "goes", "goes"]
    assert not list(temporary.iterdir()) and not world.gated_home.exists()


def test_where_a_host_switches_gits_hooks_off_shell_scripts_are_read(world):
    def refusal(command):
        payload = {"hook_event_name": "BeforeTool", "cwd": str(world.work), "tool_name": "run_shell_command"}
        return world.hook(payload | {"tool_input": {"command": command}}, "--host", "gemini").stdout

    world.write("ship.sh", '#!/bin/sh\nset -e\ngit push origin "$1"\n', world.root).chmod(0o755)
    world.write("tell.sh", "echo 'then git push'\n", world.root)
    world.sh("git branch clean")
    world.commit({"key.py": SECRET})
    assert "key.py" in refusal("sh -x ../ship.sh main") and "key.py" in refusal("../ship.sh main")
    assert refusal("../ship.sh clean") == refusal("sh ../tell.sh") == refusal("cat ../ship.sh") == ""


def test_a_flaw_that_was_never_committed_is_not_fixed_by_another_push(world):
    world.write("app.py", SECRET)
    line = "git commit -am x && git push"
    reason = world.offer(line).reason
    assert "not committed yet" in reason and "--amend" not in reason
    assert not world.offer().refused and not events(world, "FIXED")
    assert attempt(world.offer(line)) == 2
    world.write("app.py", "KEY = None\n")
    assert not world.offer(line).refused and len(events(world, "FIXED")) == 1


def test_a_flaw_moved_to_another_branch_keeps_its_count(world):
    world.commit({"key.py": SECRET})
    world.offer()
    world.sh("git branch feat")
    world.offer("git push origin feat")
    world.sh("git reset -q --hard origin/main")
    assert not world.offer().refused and not events(world, "FIXED")
    assert attempt(world.offer("git push origin feat")) == 3


def test_a_fix_counts_on_a_renamed_branch(world):
    world.commit({"key.py": SECRET})
    world.offer()
    world.sh("echo 'KEY = None' >key.py; git commit -qa --amend --no-edit; git branch -m renamed")
    assert not world.offer("git push origin renamed").refused
    assert len(events(world, "FIXED")) == 1


def test_each_push_of_a_line_that_is_left_to_gits_hook_is_the_agents(world):
    world.ctl("init", "--host", "git")
    world.sh("git switch -qc loose")
    world.commit({".gated.toml": '[push]\nignore = ["**"]\n'})
    line = "git checkout -q main && git push origin main:other && git push origin loose:main"
    assert not world.offer(line).refused
    assert "gatectl trust" in world.run(["bash", "-c", line]).stderr


def test_content_behind_an_lfs_pointer_is_scanned_for_secrets(world):
    find_tool("git-lfs")
    world.sh("git lfs install --local; git lfs track '*.dat'")
    world.commit({"small.dat": "fine\n", "large.dat": bytes(17 << 20)})
    verdict = world.offer()
    assert not verdict.refused and "large.dat" not in json.dumps(verdict.reply)
    world.commit({"small.dat": SECRET})
    assert token() not in world.sh("git cat-file blob HEAD:small.dat")
    assert "small.dat:1" in world.offer().reason


def test_only_a_forced_push_can_bring_a_side_branchs_policy_to_main(world):
    world.sh("git switch -qc side")
    world.commit({".gated.toml": '[push]\nignore = ["**"]\n'})
    world.sh("git push -q origin side; git switch -q main")
    world.commit({"ok.py": "n = 2\n"})
    world.sh("git push -q")
    assert not world.offer("git push origin side:main").refused
    assert world.run(["git", "push", "origin", "side:main"]).returncode == 1
    for command in ["git push -f origin side:main", "git push origin +side:main"]:
        assert "gatectl trust" in world.offer(command).reason


def test_a_secret_that_only_gitleaks_knows_is_its_own_finding(world):
    world.use("gitleaks")
    rare = "duffel" + "_test_" + (token("a")[4:] + token("b")[4:])[:43].lower()
    world.commit({"a.txt": f"{token()}\n"})
    world.as_person("waive", finding_id(world.offer()), "--reason", "revoked")
    world.sh(f"echo '{rare} {token()}' >a.txt; git commit -qa --amend --no-edit")
    assert attempt(world.offer()) == 1
    world.sh("git push -q")
    world.commit({"copy.txt": f"{rare}\n"})
    assert not world.offer().refused


def test_a_secret_in_a_message_that_the_line_writes_first(world):
    line = f"echo 'use {token()}' >../message; git commit --allow-empty -F ../message && git push"
    assert "commit message" in world.offer(line).reason
