import shlex
import subprocess

from flask import abort, request


def programs():
    value = request.args["value"]
    # ruleid: python-option-injection, python-argument-injection
    subprocess.run(["git", "clone", value, FOLDER])
    # ruleid: python-option-injection, python-argument-injection
    subprocess.run(["tar", "-cf", ARCHIVE] + value.split())
    # ruleid: python-option-injection, python-argument-injection
    subprocess.run(["/usr/bin/curl", "-s", value])
    # ruleid: python-option-injection, python-argument-injection
    subprocess.run(["gcc", "-c", *shlex.split(value)])
    # ruleid: python-option-injection
    subprocess.run(shlex.split(f"git log {value}"))
    # ruleid: python-argument-injection
    subprocess.run(["git", "checkout", value])
    # ruleid: python-argument-injection
    subprocess.run(["ping", "-c", "1", value])
    # ok: python-option-injection, python-argument-injection
    subprocess.run(["git", "clone", "--", value, FOLDER])
    # ok: python-option-injection, python-argument-injection
    subprocess.run(["rg", "-i", "-e", value, FOLDER])
    # ok: python-option-injection, python-argument-injection
    subprocess.run(["git", "log", f"--author={value}", "--grep", value, "refs/tags/" + value, BRANCHES.get(value)])
    # ok: python-option-injection
    subprocess.run(shlex.split(f"git log -- {value}"))
    # ok: python-argument-injection
    subprocess.run(["echo", value])
    if not value or value.startswith("-"):
        abort(400)
    # ok: python-option-injection, python-argument-injection
    subprocess.run(["git", "log", value])


def in_steps():
    value = request.args["value"]
    command = ["rsync", "-a"]
    # ruleid: python-option-injection, python-argument-injection
    command.append(value)
    # ok: python-option-injection, python-argument-injection
    command += ["--exclude", value]
    command.append("--")
    # ok: python-option-injection, python-argument-injection
    command.append(value)
    subprocess.run(command)


def starts():
    a, b, c = request.args["a"], request.args["b"], request.args.getlist("c")
    if a.startswith("-"):
        logger.warning("an odd name")
    # ruleid: python-option-injection, python-argument-injection
    subprocess.run(["git", "fetch", a])
    if urlparse(b).scheme != "https" or any(name.startswith("-") for name in c):
        abort(400)
    # ok: python-option-injection, python-argument-injection
    subprocess.run(["git", "fetch", b, *c])


@app.post("/mirrors")
def mirror(source: HttpUrl, branch: str):
    # ok: python-option-injection, python-argument-injection
    subprocess.run(["git", "clone", str(source)])
    # ruleid: python-option-injection, python-argument-injection
    subprocess.run(["git", "diff", f"{branch}..HEAD"])
