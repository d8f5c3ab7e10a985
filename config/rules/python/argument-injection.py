import subprocess

from flask import abort, request


def programs():
    value = request.args["value"]
    # ruleid: python-argument-injection
    subprocess.run(["git", "clone", value, FOLDER])
    # ruleid: python-argument-injection
    subprocess.run(["tar", "-cf", ARCHIVE, value])
    # ok: python-argument-injection
    subprocess.run(["git", "clone", "--", value, FOLDER])
    # ok: python-argument-injection
    subprocess.run(["grep", "-r", "-e", value, FOLDER])
    # ok: python-argument-injection
    subprocess.run(["git", "log", f"--author={value}"])
    # ok: python-argument-injection
    subprocess.run(["echo", value])
    if value.startswith("-"):
        abort(400)
    # ok: python-argument-injection
    subprocess.run(["git", "log", value])
