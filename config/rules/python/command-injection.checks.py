# The checks that clear a value, and those that do not, shown with one sink.
import os
import re

from flask import abort, request

HOST = re.compile(r"^[a-z0-9.-]+$")
ANYTHING = re.compile(r"^.+\.com$")
OPEN_ENDED = re.compile(r"[a-z]+")


def membership():
    a, b, c = request.args["a"], request.args["b"], request.args["c"]
    if a.lower() not in ("png", "gif"):
        return "unknown format", 400
    # ok: python-command-injection
    os.system("convert x." + a)
    if b not in FORMATS:
        logger.warning("unknown format")
    # ruleid: python-command-injection
    os.system("convert x." + b)
    if c in FORMATS:
        # ok: python-command-injection
        os.system("convert x." + c)


def refusal_lists():
    a, b, c = request.args["a"], request.args["b"], request.args["c"]
    if a in ("localhost", "gateway"):
        abort(403)
    # ruleid: python-command-injection
    os.system("ping " + a)
    if not b or b in BLOCKED_HOSTS:
        abort(403)
    # ruleid: python-command-injection
    os.system("ping " + b)
    if re.search(r"[;&]", c):
        abort(403)
    # ruleid: python-command-injection
    os.system("ping " + c)


def comparisons():
    a, b, c, d = request.args["a"], request.args["b"], request.args["c"], request.args["d"]
    if a != "start" and a != "stop":
        return "unknown action", 400
    # ok: python-command-injection
    os.system("service web " + a)
    if b == "":
        abort(400)
    # ruleid: python-command-injection
    os.system("service web " + b)
    if c != "all":
        # ruleid: python-command-injection
        os.system("service " + c)
    if d == "start":
        note("starting")
    elif d == "stop":
        note("stopping")
    else:
        abort(400)
    # ok: python-command-injection
    os.system("service web " + d)


def patterns():
    a, b, c, d = request.args["a"], request.args["b"], request.args["c"], request.args["d"]
    if not HOST.match(a):
        abort(400)
    # ok: python-command-injection
    os.system("ping " + a)
    if not ANYTHING.match(b):
        abort(400)
    # ruleid: python-command-injection
    os.system("ping " + b)
    if not OPEN_ENDED.match(c):
        abort(400)
    # ruleid: python-command-injection
    os.system("ping " + c)
    if not re.match(r"\d+\.\d+", d):
        abort(400)
    # ruleid: python-command-injection
    os.system("ping " + d)


def more_patterns():
    a, b, c, d = request.args["a"], request.args["b"], request.args["c"], request.args["d"]
    if re.match(r"^[\w.+-]+$", a) is None:
        raise BadRequest()
    # ok: python-command-injection
    os.system("ping " + a)
    if re.search(r"[^\w.]", b):
        abort(400)
    # ok: python-command-injection
    os.system("ping " + b)
    # ok: python-command-injection
    os.system("ping " + re.sub(r"[^\w.]", "", c))
    # ruleid: python-command-injection
    os.system("ping " + re.sub(r"\s+", "", d))


def characters():
    a, b, c, d = request.args["a"], request.args["b"], request.args["c"], request.json["d"]
    if not all(letter in LETTERS for letter in a):
        abort(400)
    # ok: python-command-injection
    os.system("ping " + a)
    if not set(b) <= LETTERS:
        abort(400)
    # ok: python-command-injection
    os.system("ping " + b)
    if not c.replace("-", "").isalnum():
        abort(400)
    # ok: python-command-injection
    os.system("ping " + c)
    if not isinstance(d, int) or d < 1:
        abort(400)
    # ok: python-command-injection
    os.system(f"ping -c {d} gateway")


def parsed():
    a, b = request.args["a"], request.json["b"]
    try:
        ipaddress.ip_address(a)
    except ValueError:
        abort(400)
    # ok: python-command-injection
    os.system("ping " + a)
    if not isinstance(b, str):
        abort(400)
    # ruleid: python-command-injection
    os.system("ping " + b)


def read_twice():
    data = request.get_json()
    if "host" not in data or data.get("tool") not in ("ping", "dig"):
        abort(400)
    # ok: python-command-injection
    os.system(data["tool"] + " gateway")
    # ruleid: python-command-injection
    os.system("ping " + data["host"])
    if not re.fullmatch(r"\w+", data["user"]):
        abort(400)
    # ok: python-command-injection
    os.system("id " + data["user"])


@app.post("/jobs")
def one_field_of_two(job: Job):
    if job.tool not in TOOLS:
        abort(400)
    # ok: python-command-injection
    os.system(job.tool + " gateway")
    # ruleid: python-command-injection
    os.system("ping " + job.target)


def later_in_a_condition():
    """Runs the tool in question against host in use."""
    tool, host, mode = request.args["tool"], request.args["host"], request.args["mode"]
    if not tool or not tool.isalnum():
        abort(400)
    # ok: python-command-injection
    os.system(tool + " gateway")
    # ruleid: python-command-injection
    os.system("ping " + host)
    if mode:
        if mode not in MODES:
            abort(400)
    # ok: python-command-injection
    os.system(f"ping {mode} gateway")
    if host.isdigit():
        # ok: python-command-injection
        os.system("ping 10.0.0." + host)
    else:
        # ruleid: python-command-injection
        os.system("ping " + host)


def carries_on():
    user, count = request.args["user"], request.args["count"]
    if user not in visits:
        visits[user] = 0
    # ruleid: python-command-injection
    os.system("id " + user)
    try:
        int(count)
    except ValueError:
        logger.warning("not a number")
    # ruleid: python-command-injection
    os.system("ping gateway -c " + count)


def filled_again():
    action = request.args["action"]
    if not (action == "start" or action == "stop"):
        abort(400)
    # ok: python-command-injection
    os.system("service web " + action)
    action = request.args["then"]
    # ruleid: python-command-injection
    os.system("service web " + action)


def notes_the_fault():
    host = request.args["host"]
    if not re.fullmatch(r"[a-z0-9.]+", host):
        status = "odd"
    # ruleid: python-command-injection
    os.system("ping " + host)


def refuses_later():
    host, error = request.args["host"], None
    if not re.fullmatch(r"[a-z0-9.]+", host):
        error = "bad host"
    if error:
        return error, 400
    # ok: python-command-injection
    os.system("ping " + host)


def cuts_some_characters():
    # ruleid: python-command-injection
    os.system("ping " + re.sub(r"[;&|]", "", request.args["host"]))


def signed():
    value = request.args["value"]
    # ok: python-command-injection
    os.system("run " + signing.loads(value, max_age=60)["job"] + fernet.decrypt(value).decode())
    # ok: python-command-injection
    os.system("run " + jwt.decode(value, KEY, algorithms=["HS256"])["job"])
    # ruleid: python-command-injection
    os.system("run " + json.loads(value)["job"])
    if not hmac.compare_digest(request.args["key"], KEY):
        abort(403)
    # ruleid: python-command-injection
    os.system("run " + value)
    if not hmac.compare_digest(sign(value), request.args["mac"]):
        abort(403)
    # ok: python-command-injection
    os.system("run " + value)


def picked_out():
    value = request.args["value"]
    # ok: python-command-injection
    os.system("kill " + re.search(r"pid=(\d+)", value).group(1))
    # ruleid: python-command-injection
    os.system("kill " + re.search(r"pid=(.+)", value).group(1))
    # ok: python-command-injection
    os.system("run " + "".join(filter(str.isalnum, value)) + " ".join(JOBS.intersection(value.split())))
    # ruleid: python-command-injection
    os.system("run " + "".join(filter(str.isprintable, value)))
    # ok: python-command-injection
    os.system("sleep %d" % request.json["delay"])
    # ruleid: python-command-injection
    os.system("sleep %s" % request.json["delay"])
    # ok: python-command-injection
    os.system("run " + db.session.get(Job, value).script + redis.hget("jobs", value))
    if not validators.domain(value):
        abort(400)
    # ok: python-command-injection
    os.system("whois " + value)


def quoted_otherwise():
    from shlex import quote as word

    value = request.args["value"]
    # ok: python-command-injection
    os.system("ls -- " + word(value))
    # ruleid: python-command-injection
    os.system("ls -- " + str(value))
    # ok: python-command-injection
    os.system("ls -- '" + value.replace("'", "'\\''") + "'")


def scripts():
    value = request.args["value"]
    # ruleid: python-command-injection
    subprocess.run(["ssh", HOST, f"du -s {value}"])
    # ok: python-command-injection
    subprocess.run(["ssh", HOST, f"du -s -- {shlex.quote(value)}"])
    # ruleid: python-command-injection
    subprocess.run(["sed", "-n", f"/{value}/p", LOG])
    # ok: python-command-injection
    subprocess.run(["awk", "-v", f"name={value}", "$1 == name", LOG])
    # ruleid: python-command-injection
    subprocess.run(["docker", "exec", BOX, "sh", "-c", f"du {value}"])


def escaped_for_another_place():
    value = request.args["value"]
    # ruleid: python-command-injection
    os.system("du " + html.escape(value))
    # ruleid: python-command-injection
    os.system("du " + re.escape(value))
    # ruleid: python-command-injection
    os.system("du " + safe_join(ROOT, value))
    # ok: python-command-injection
    os.system("du -- " + text.escape_shell_word(value))
    # ok: python-command-injection
    os.system(shlex.join(["du", "--", value]))
    # ok: python-command-injection
    os.system("du -- " + sanitize(value))
