"""The systemd and launchd services. The managers are stand-ins; systemd's own tools are real."""

import os
import plistlib
import subprocess

import pytest
from harness import BIN, SOURCE, eventually, find_tool, token

UNITS = ".config/systemd/user"
# Keeps a log of its calls, and whether the service is loaded.
MANAGER = """echo "$*" >>"$HOME/calls"
case "$*" in
  *is-active* | print*/gated) test -e "$HOME/loaded" ;;
  *enable* | bootstrap*) touch "$HOME/loaded" ;;
  *disable* | bootout*) rm "$HOME/loaded" ;;
esac"""


@pytest.fixture
def home(world):
    """A world without GATED_HOME, in which no real service manager can be reached."""
    del world.env["GATED_HOME"]
    world.add_tool("systemctl", "exit 1")
    world.add_tool("launchctl", "exit 1")
    return world


def init(world, *args, **options):
    done = world.ctl("init", "--host", "git", *args, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def calls(world):
    log = world.root / "calls"
    return log.read_text().splitlines() if log.exists() else []


def test_init_installs_and_starts_units_that_systemd_accepts(home):
    home.add_tool("systemctl", MANAGER)
    init(home)
    init(home)
    assert calls(home).count("--user enable --now gated.socket") == 1
    assert f"ExecStart={BIN}/gated\n" in (home.root / UNITS / "gated.service").read_text()
    verify = [find_tool("systemd-analyze"), "--user", "verify", *(home.root / UNITS).iterdir()]
    verified = home.run(verify, env={"XDG_RUNTIME_DIR": str(home.tools)})
    assert verified.returncode == 0 and "gated" not in verified.stderr, verified.stderr
    assert "under systemd" in home.ctl("doctor").stdout

    assert home.ctl("uninstall").returncode == 0
    assert "--user disable --now gated.socket" in calls(home)
    assert not (home.root / ".config").exists()


def test_the_service_stays_until_the_last_repository_is_uninstalled(home):
    home.add_tool("systemctl", MANAGER)
    home.sh("git init -q ../other")
    init(home)
    init(home, cwd=home.root / "other")
    home.ctl("uninstall")
    assert (home.root / "loaded").exists() and (home.root / ".local/share/gated/bin/gate-shim").exists()
    home.ctl("uninstall", cwd=home.root / "other")
    assert not (home.root / "loaded").exists() and not (home.root / ".local/share/gated").exists()


def test_init_installs_a_launchd_agent(home):
    home.add_tool("launchctl", MANAGER)
    init(home)
    path = home.root / "Library/LaunchAgents/gated.plist"
    agent = plistlib.loads(path.read_bytes())
    assert agent["ProgramArguments"] == [f"{BIN}/gated"]
    assert agent["KeepAlive"] == {"SuccessfulExit": False}
    assert f"bootstrap gui/{os.getuid()} {path}" in calls(home)
    home.ctl("uninstall")
    assert f"bootout gui/{os.getuid()}/{agent['Label']}" in calls(home) and not path.exists()


def test_no_service_is_installed_where_none_is_wanted_or_can_run(home):
    init(home)
    home.add_tool("systemctl", "echo HOME=/usr")
    init(home)
    home.add_tool("systemctl", MANAGER)
    init(home, "--no-service")
    elsewhere = {"GATED_HOME": str(home.gated_home)}
    init(home, env=elsewhere)
    home.ctl("stop", env=elsewhere)
    assert calls(home) == [] and not (home.root / UNITS).exists()


def test_a_service_that_does_not_start_leaves_start_on_demand(home):
    home.add_tool("systemctl", 'case "$*" in *enable* | *is-active*) echo masked >&2; exit 1 ;; esac')
    said = init(home)
    assert "start on demand" in said and "masked" in said
    home.commit({"leak.py": f'KEY = "{token()}"\n'})
    assert home.offer().refused


def test_an_activated_daemon_with_a_bare_path_finds_the_recorded_scanner(home):
    home.use("gitleaks")
    init(home)
    home.ctl("stop")
    unit = (SOURCE / "packaging/service/gated.socket").read_text()
    socket = unit.split("ListenStream=")[1].split("\n")[0].replace("%h", str(home.root))
    activate = [find_tool("systemd-socket-activate"), "-l", socket, "-E", f"HOME={home.root}", BIN / "gated"]
    bare = {"PATH": "/usr/bin:/bin"}
    with subprocess.Popen(activate, env=home.env | bare, stderr=subprocess.DEVNULL) as service:
        try:
            eventually(lambda: os.path.exists(socket), "the socket")
            home.commit({"leak.py": f'KEY = "{token()}"\n'})
            assert "leak.py" in home.run(["git", "push"], env=bare).stderr
            assert home.ctl_json("status")["pid"] == service.pid
            checks = home.run([BIN / "gatectl", "doctor"], env=bare).stdout.splitlines()
            assert any(line.split()[:2] == ["ok", "gitleaks"] and str(home.tools) in line for line in checks)
            home.ctl("stop")
            assert service.wait(60) == 0
        finally:
            service.kill()
