"""What a network remote is believed to have. The URLs are never contacted."""

import pytest
from harness import token

HTTPS, SSH = "https://git.example.invalid/team/app.git", "git@git.example.invalid:team/app"
ELSEWHERE = "https://git.example.invalid/public/app.git"


@pytest.fixture
def published(world):
    """The tracking refs of a network remote, which has a secret of the user's."""
    world.commit({"key.py": f'KEY = "{token()}"\n'})
    world.sh(f"git push -q; git remote set-url origin {HTTPS}")
    world.commit({"ok.py": "n = 2\n"})
    return world


def test_ssh_and_https_are_one_place(published):
    assert not published.offer().refused
    published.sh(f"git remote set-url origin {SSH}")
    assert not published.offer().refused
    assert not published.offer(f"git push {HTTPS} main").refused


def test_a_new_url_has_nothing_until_it_is_fetched(published):
    assert not published.offer(f"git remote set-url origin {ELSEWHERE}").refused
    published.sh(f"git remote set-url origin {ELSEWHERE}")
    assert "key.py" in published.offer().reason
    published.ctl("stop")
    assert "key.py" in published.offer().reason
    tip = published.sh("git rev-parse origin/main")
    published.write(".git/FETCH_HEAD", f"{tip}\t\tbranch 'main' of {ELSEWHERE.removesuffix('.git')}\n")
    assert not published.offer().refused


def test_a_move_before_the_first_sight_shows_in_the_clones_log(published):
    published.sh(f"git clone -q ../origin.git ../copy; git -C ../copy remote set-url origin {ELSEWHERE}")
    assert "key.py" in published.offer(cwd=published.root / "copy").reason


@pytest.mark.parametrize(("remote_has", "exit_code"), [("origin/main", 0), (None, 1)])
def test_gits_report_outranks_the_tracking_refs(published, remote_has, exit_code):
    head = published.sh("git rev-parse HEAD")
    old = published.sh(f"git rev-parse {remote_has}") if remote_has else "0" * 40
    done = published.hook(f"refs/heads/main {head} refs/heads/main {old}\n", "--host", "git", "origin", HTTPS)
    assert done.returncode == exit_code, done.stderr


def test_a_password_in_a_url_is_kept_nowhere(published):
    password = token("url")[4:]
    assert published.offer(f"git push https://dev:{password}@git.example.invalid/x.git main").refused
    published.ctl("stop")
    for file in [*published.gated_home.glob("gated.*"), *published.work.glob(".security-gate/*")]:
        assert password.encode() not in file.read_bytes()


def test_a_partial_clone_is_never_fetched_from(world):
    for text in ("n = 2\n", "n = 3\n"):
        world.commit({"app.py": text})
    world.sh(
        "git push -q; git -C ../origin.git config uploadpack.allowFilter true;"
        'git clone -q --filter=blob:none "file://$HOME/origin.git" ../thin; git init -q --bare ../fresh.git'
    )
    thin = world.root / "thin"
    missing = "git rev-list --objects --missing=print HEAD | grep -c '^?'"
    assert world.sh(missing, thin) == "2"
    assert not world.offer("git push ../fresh.git main", cwd=thin).refused
    assert world.sh(missing, thin) == "2"
