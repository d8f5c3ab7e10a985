"""Runs action.yml and the GitLab example as their runners would, as far as those files need.

The scripts, git and the tarball are real. The runners, their caches and the upload are stand-ins.
"""

import hashlib
import re
import shutil
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

import pytest
import yaml
from harness import BIN, SOURCE, require

ACTION = yaml.safe_load((SOURCE / "action.yml").read_text())
GITLAB_JOB = yaml.safe_load((SOURCE / "config/gitlab-ci.example.yml").read_text())["gated"]
TERM = re.compile(r"'[^']*'|!cancelled\(\)|&&|\|\||[a-z][\w.-]*")


def tarball():
    if not Path("/etc/debian_version").exists() or BIN.parent.name.endswith("san"):
        pytest.skip("the tarball is built on Debian, without sanitizers")
    return require(next(BIN.parent.glob("dist/*.tar.gz"), None), "the build's target `tarball`")


def sha256(file):
    return hashlib.sha256(file.read_bytes()).hexdigest()


def evaluate(expression, context):
    def translate(match):
        term = match[0]
        operator = {"&&": " and ", "||": " or ", "!cancelled()": "True"}.get(term)
        return operator or (term if term.startswith("'") else repr(context.get(term, "")))

    return eval("(" + TERM.sub(translate, re.sub(r"\$\{\{|\}\}", "", expression)) + ")")


def expand(text, context):
    return re.sub(r"\$\{\{.*?\}\}", lambda match: evaluate(match[0], context), text)


@dataclass
class Job:
    status: int = 0
    log: str = ""
    summary: str = ""
    sarif: str = ""  # as uploaded
    saved: list = field(default_factory=list)  # the keys of the caches


class Runner:
    """Each job starts from a new, shallow checkout. Only the caches outlive it."""

    def __init__(self, world, release_url):
        self.world, self.release_url = world, release_url
        self.checkout, self.temp = world.root / "checkout", world.root / "temp"
        self.caches, self.jobs = {}, 0
        self.env = {"PATH": f"{world.tools}:/usr/bin:/bin", "TMPDIR": str(self.temp), "PIP_NO_INDEX": "1"}

    def start(self, commit):
        self.jobs += 1
        for folder in (self.checkout, self.temp):
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
        self.world.sh(
            'git init -q; git remote add origin "file://$HOME/origin.git";'
            f"git fetch -q --depth 1 origin {commit}; git checkout -q FETCH_HEAD",
            self.checkout,
        )
        return Job()

    def shell(self, job, script, env, cwd="."):
        argv = ["bash", "-eo", "pipefail", "-c", script]
        done = self.world.run(argv, cwd=self.checkout / cwd, env=self.env | env, timeout=600)
        job.log += done.stdout + done.stderr
        job.status = job.status or done.returncode

    def save(self, job, key, path):
        if path.exists():
            archive = self.caches[key] = self.world.root / f"cache-{self.jobs}-{path.name}.tar"
            subprocess.run(["tar", "--posix", "-cPf", archive, path], check=True)
            job.saved.append(key)

    def restore(self, *prefixes):
        key = next(
            (key for prefix in prefixes for key in reversed(self.caches) if key.startswith(prefix)), None
        )
        if key:
            subprocess.run(["tar", "-xPf", self.caches[key]], check=True)
        return key

    def use_action(self, job, name, given):
        if name == "actions/cache/restore":
            hit = self.restore(given["key"], *given.get("restore-keys", "").split()) == given["key"]
            return {"cache-hit": str(hit).lower(), "cache-primary-key": given["key"]}
        if name == "actions/cache/save":
            self.save(job, given["key"], Path(given["path"]))
        else:
            assert name == "github/codeql-action/upload-sarif"
            job.sarif = Path(given["sarif_file"]).read_text()
        return {}

    def github(self, event_name, ref, commit, event=None, inputs=None, env=None):
        job = self.start(commit)
        outputs, summary = self.temp / "outputs", self.temp / "summary"
        summary.touch()
        github = {"event_name": event_name, "ref": ref, "sha": commit, "run_id": str(self.jobs)}
        github |= {
            "action_path": str(SOURCE),
            "workspace": str(self.checkout),
            "server_url": self.release_url,
        }
        env = {f"GITHUB_{name.upper()}": value for name, value in github.items()} | (env or {})
        env |= {
            "RUNNER_TEMP": str(self.temp),
            "GITHUB_OUTPUT": str(outputs),
            "GITHUB_STEP_SUMMARY": str(summary),
        }
        context = {f"github.{name}": value for name, value in github.items()}
        context |= {"runner.temp": str(self.temp), "github.token": "made-up"}
        context |= {"github.event.repository.default_branch": "main"}
        context |= {f"github.event.{name}": value for name, value in (event or {}).items()}
        given = {name: expand(spec.get("default", ""), context) for name, spec in ACTION["inputs"].items()}
        given |= {"url": f"{self.release_url}/{tarball().name}", "sha256": sha256(tarball())} | (inputs or {})
        assert given.keys() == ACTION["inputs"].keys()
        context |= {f"inputs.{name}": value for name, value in given.items()}

        for step in ACTION["runs"]["steps"]:
            condition = step.get("if", "'always'")
            if (job.status and "cancelled()" not in condition) or not evaluate(condition, context):
                continue
            values = {
                name: expand(text, context) for name, text in step.get("with", step.get("env", {})).items()
            }
            if "uses" in step:
                results = self.use_action(job, step["uses"].partition("@")[0], values)
            else:
                outputs.write_text("")
                self.shell(
                    job, step["run"], env | values, expand(step.get("working-directory", "."), context)
                )
                results = dict(line.split("=", 1) for line in outputs.read_text().splitlines())
            context[f"steps.{step.get('id')}.outcome"] = "failure" if job.status else "success"
            context |= {f"steps.{step.get('id')}.outputs.{name}": value for name, value in results.items()}
        job.summary = summary.read_text()
        return job

    def gitlab(self, commit, **variables):
        job = self.start(commit)
        env = {
            "GATED_URL": f"{self.release_url}/{tarball().name}",
            "GATED_SHA256": sha256(tarball()),
            "GATED_INSTALLER_URL": f"{self.release_url}/install.sh",
            "GATED_INSTALLER_SHA256": sha256(tarball().parent / "install.sh"),
        }
        assert env.keys() == GITLAB_JOB["variables"].keys()
        env |= {
            "GITLAB_CI": "true",
            "CI_COMMIT_SHA": commit,
            "CI_DEFAULT_BRANCH": "main",
            "CI_PROJECT_ID": "1",
        }
        for path in GITLAB_JOB["cache"]["paths"]:
            self.restore(path)
        self.shell(job, "\n".join(GITLAB_JOB["script"]), env | variables)
        for path in GITLAB_JOB["cache"]["paths"]:
            self.save(job, path, self.checkout / path)
        [report] = (self.checkout / path for path in GITLAB_JOB["artifacts"]["paths"])
        job.summary, job.sarif = (
            file.read_text() if file.exists() else ""
            for file in (report / "summary.md", report / "gated.sarif")
        )
        return job
