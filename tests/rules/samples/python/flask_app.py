import base64
import html
import os
import pickle
import re
import shlex
import subprocess
from pathlib import Path
from urllib.parse import urlparse

import ldap
import requests
import yaml
from flask import Flask, abort, jsonify, make_response, redirect, render_template, render_template_string, request
from flask import send_file, send_from_directory, url_for
from ldap.filter import escape_filter_chars
from markupsafe import Markup, escape
from sqlalchemy import select, text
from werkzeug.utils import secure_filename

app = Flask(__name__)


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


def sql():
    name = request.args.get("name")
    query = "SELECT * FROM users WHERE name = '" + name + "'"
    # ruleid: python-sql-injection
    get_db().execute(query).fetchall()
    # ruleid: python-sql-injection
    User.query.filter(text(query)).first()
    # ruleid: python-sql-injection
    cursor.execute(f"SELECT * FROM users ORDER BY {request.args['sort']}")
    # ruleid: python-sql-injection
    db.session.execute(text(f"SELECT * FROM users WHERE name = '{name}'"))
    # ok: python-sql-injection
    cursor.execute("SELECT * FROM users WHERE name = %s", (name,))
    # ok: python-sql-injection
    db.session.execute(text("SELECT * FROM users WHERE name = :name"), {"name": name})
    # ok: python-sql-injection
    db.session.execute(select(User).where(User.name == name))
    ids = request.json["ids"]
    marks = ",".join("?" for _ in ids)
    # ok: python-sql-injection
    cursor.execute(f"SELECT * FROM users WHERE id IN ({marks})", ids)
    order = "DESC" if request.args.get("order") == "desc" else "ASC"
    # ok: python-sql-injection
    cursor.execute(f"SELECT * FROM users ORDER BY id {order}")


def sql_columns():
    fields = []
    for key, value in request.json.items():
        if key in EDITABLE:
            fields.append(f"{key} = ?")
    # ok: python-sql-injection
    cursor.execute(f"UPDATE users SET {', '.join(fields)}", values)


def code():
    # ruleid: python-code-injection
    eval(request.args["sum"])
    # ruleid: python-code-injection
    render_template_string("<p>" + request.args["name"])
    # ok: python-code-injection
    render_template_string("<p>{{ name }}", name=request.args["name"])
    # ok: python-code-injection
    ast.literal_eval(request.args["sum"])


def directory():
    name = request.args["name"]
    # ruleid: python-ldap-injection
    server.search_s(BASE, ldap.SCOPE_SUBTREE, f"(uid={name})")
    # ok: python-ldap-injection
    server.search_s(BASE, ldap.SCOPE_SUBTREE, f"(uid={escape_filter_chars(name)})")
    # ok: python-ldap-injection
    re.search("a", name)
    # ruleid: python-xpath-injection
    tree.xpath(f"//user[@name='{name}']")
    # ok: python-xpath-injection
    tree.xpath("//user[@name=$name]", name=name)


def load():
    # ruleid: python-unsafe-deserialization
    pickle.loads(base64.b64decode(request.cookies["state"]))
    # ruleid: python-unsafe-deserialization
    yaml.load(request.data, Loader=loader)
    # ok: python-unsafe-deserialization
    yaml.safe_load(request.data)
    # ok: python-unsafe-deserialization
    yaml.load(request.data, Loader=yaml.SafeLoader)


def files():
    name = request.args["name"]
    # ruleid: python-path-traversal
    open(os.path.join(ROOT, name)).read()
    # ruleid: python-path-traversal
    with open(f"/srv/{name}") as file:
        content = file.read()
    # ruleid: python-path-traversal
    send_file(ROOT + name)
    # ruleid: python-path-traversal
    (Path(ROOT) / name).read_text()
    upload = request.files["file"]
    # ruleid: python-path-traversal
    upload.save(os.path.join(ROOT, upload.filename))
    # ok: python-path-traversal
    upload.save(os.path.join(ROOT, secure_filename(upload.filename)))
    # ok: python-path-traversal
    open(os.path.join(ROOT, os.path.basename(name)))
    # ok: python-path-traversal
    open(Path(ROOT) / Path(name).name)
    # ok: python-path-traversal
    send_from_directory(ROOT, name)
    # ok: python-path-traversal
    send_file(Document.query.get(name).path)
    # ok: python-path-traversal
    Path("notes.txt").write_text(name)


def files_checked():
    path = os.path.realpath(os.path.join(ROOT, request.args["name"]))
    if not path.startswith(ROOT + os.sep):
        abort(404)
    # ok: python-path-traversal
    open(path)
    target = (Path(ROOT) / request.args["name"]).resolve()
    if not target.is_relative_to(ROOT):
        abort(404)
    # ok: python-path-traversal
    target.read_text()


def fetch():
    url = request.args["url"]
    # ruleid: python-ssrf
    requests.get(url, timeout=5)
    # ruleid: python-ssrf
    requests.post(f"http://{request.args['host']}/status")
    # ok: python-ssrf
    requests.get(f"https://api.example.com/users/{url}")
    # ok: python-ssrf
    requests.get(API_URL + "/users/" + url)
    # ok: python-ssrf
    requests.get(API_URL, params={"q": url})
    if urlparse(url).hostname not in HOSTS:
        abort(400)
    # ok: python-ssrf
    requests.get(url)


def leave():
    # ruleid: python-open-redirect
    redirect(request.args.get("next", "/"))
    # ok: python-open-redirect
    redirect(url_for("user", name=request.args["name"]))
    # ok: python-open-redirect
    redirect("/users/" + request.args["name"])
    # ok: python-open-redirect
    redirect(request.path)


@app.route("/hello")
def hello():
    name = request.args.get("name")
    if a:
        # ruleid: python-xss
        return f"<h1>Hello {name}</h1>"
    if b:
        # ruleid: python-xss
        return "Hello {}".format(name)
    if c:
        # ruleid: python-xss
        return make_response("<p>" + name)
    if d:
        # ruleid: python-xss
        page = Markup(name)
    if e:
        # ok: python-xss
        return f"<h1>Hello {escape(name)}</h1>"
    if f:
        # ok: python-xss
        return "<p>" + html.escape(name)
    if g:
        # ok: python-xss
        return jsonify(message=f"Hello {name}")
    if h:
        # ok: python-xss
        return {"message": f"Hello {name}"}
    if i:
        # ok: python-xss
        return f"Hello {name}", 200, {"Content-Type": "text/plain"}
    # ok: python-xss
    return render_template("hello.html", title=f"Hello {name}")
