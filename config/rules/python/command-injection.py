import os
import re
import shlex
import subprocess
import subprocess as sp
import sys
from os import system
from subprocess import check_output

import flask
from fastapi import Depends, Query
from flask import Flask, abort, request

app = Flask(__name__)
bp = flask.Blueprint("shop", __name__)


def shell():
    # ruleid: python-command-injection
    subprocess.run("ping " + request.args["host"], shell=True)
    host = request.form.get("host", "").strip()
    # ruleid: python-command-injection
    os.system(f"ping {host}")
    # ruleid: python-command-injection
    subprocess.check_output(["bash", "-c", "ping %s" % host])
    parts = ["ping"]
    parts.append(request.get_json()["host"])
    # ruleid: python-command-injection
    os.popen(" ".join(parts))
    # ok: python-command-injection
    subprocess.run(["ping", host])
    # ok: python-command-injection
    subprocess.run("ping " + shlex.quote(host), shell=True)
    # ok: python-command-injection
    os.system(f"ping -c {int(request.args['n'])} localhost")
    # ok: python-command-injection
    os.system(f"ping -c {request.args.get('n', 1, type=int)} localhost")
    # ok: python-command-injection
    os.system(COMMANDS[host])
    # ok: python-command-injection
    os.system(COMMANDS.get(host, "true"))
    # ok: python-command-injection
    subprocess.run("cat", shell=True, input=host)


def shell_checked():
    host = request.args["host"]
    if host not in ALLOWED:
        abort(400)
    # ok: python-command-injection
    os.system("ping " + host)
    name = request.args["name"]
    if not re.fullmatch(r"\w+", name):
        abort(400)
    # ok: python-command-injection
    os.system("id " + name)


def shell_checked_in_vain():
    host = request.args["host"]
    if host in cache:
        return cache[host]
    # ruleid: python-command-injection
    os.system("ping " + host)


@app.route("/run/<int:count>/<host>")
def shell_route(count, host):
    # ok: python-command-injection
    os.system(f"ping -c {count} localhost")
    # ruleid: python-command-injection
    os.system(f"ping {host}")


@bp.route("/a", methods=["POST"])
@login_required
def create_item():
    data = request.get_json(force=True) or {}
    name = data.get("name")
    try:
        # ruleid: python-command-injection
        out = sp.Popen("tar czf %s.tgz /srv" % name, stdout=sp.PIPE, shell=True).communicate()
    except OSError:
        pass
    # ruleid: python-command-injection
    system("echo {n}".format(n=flask.request.values["n"]))
    # ruleid: python-command-injection
    sp.run(request.args["line"].split())
    # ruleid: python-command-injection
    sp.run([request.args["tool"], "--version"])
    # ok: python-command-injection
    sp.run(f"ls {name}".split())
    # ruleid: python-command-injection
    lines = int(os.popen("wc -l " + request.args["file"]).read())


@app.route("/x")
def checked_for_size_only():
    u = request.args.get("u", "")
    if not u:
        abort(400)
    if len(u) > 100:
        abort(400)
    if "a" in u:
        pass
    # ruleid: python-command-injection
    o = subprocess.check_output("nslookup " + u, shell=True, text=True).strip()
    # ruleid: python-command-injection
    n = len(subprocess.getoutput("ls " + u))


@router.get("/run")
async def fastapi_view(host: str, count: int = 1, tool=Depends(find_tool), file: str = Query(None)):
    # ruleid: python-command-injection
    os.system(f"ping {host}")
    # ok: python-command-injection
    os.system(f"{tool} -c {count}")


@router.post("/jobs")
def fastapi_body(job: Job, db: Session = Depends(get_db)):
    # ruleid: python-command-injection
    subprocess.run(job.command, shell=True)


class TornadoHandler(RequestHandler):
    def get(self):
        # ruleid: python-command-injection
        os.system("ping " + self.get_argument("host"))


def lambda_handler(event, context):
    # ruleid: python-command-injection
    os.system("ping " + event["queryStringParameters"]["host"])


def ping(host, count: int, command):
    # ruleid: python-shell-interpolation
    os.system("ping " + host)
    # ruleid: python-shell-interpolation
    check_output(f"ping {host}", shell=True)
    line = "ping "
    line += host
    # ruleid: python-shell-interpolation
    os.system(line)
    # ok: python-shell-interpolation
    os.system("ping " + shlex.quote(host))
    # ok: python-shell-interpolation
    os.system(f"ping -c {count} {GATEWAY}")
    # ok: python-shell-interpolation
    subprocess.run(command, shell=True)
    # ok: python-shell-interpolation
    subprocess.run(["ping", f"{host}.example.com"])


class Repository:
    def archive(self, folder):
        # ruleid: python-shell-interpolation
        sp.call("zip -r out.zip " + folder, shell=True)

    def as_root(self, command):
        # ok: python-shell-interpolation
        sp.call("sudo " + command, shell=True)

    def compile(self, flags):
        line = ["midl", "/nologo"] + list(flags)
        # ok: python-shell-interpolation
        sp.call(line, shell=True)


def main():
    args = parser.parse_args()
    # ruleid: python-shell-interpolation
    os.system(f"convert {args.file} out.png")


# ruleid: python-shell-interpolation
os.system("tar xf " + sys.argv[1])


@app.post("/programs")
async def programs(line: str):
    # ruleid: python-command-injection
    await asyncio.create_subprocess_exec("sh", "-c", f"ls {line}")
    # ruleid: python-command-injection
    await asyncio.create_subprocess_exec(line, "--version")
    # ruleid: python-command-injection
    subprocess.run(shlex.split(line))
    # ruleid: python-command-injection
    command = ["bash", "-c", f"grep {line} notes.txt"]
    # ruleid: python-command-injection
    os.system("cat " + " ".join(f"docs/{name}" for name in line.split(",")))
    # ok: python-command-injection
    os.system("cat " + " ".join(shlex.quote(name) for name in line.split(",")))
    command = ["ls", line]
    # ok: python-command-injection
    await asyncio.create_subprocess_exec(*command)
