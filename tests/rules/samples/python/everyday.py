"""Less tidy code: the same flaws and defences as people tend to write them."""

import os
import pickle
import sqlite3
import subprocess as sp
import urllib.request
import uuid
from os import system
from pathlib import Path

import flask
import requests
from flask import abort, redirect, request, send_file
from jinja2 import Template
from lxml import etree
from psycopg2 import sql

bp = flask.Blueprint("shop", __name__)


@bp.route("/a", methods=["POST"])
@login_required
def a():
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
    with sqlite3.connect("shop.db") as c:
        rows = c.cursor().execute(
            # ruleid: python-sql-injection
            f"""SELECT * FROM items
            WHERE name LIKE '%{name}%'"""
        )
    query = "SELECT * FROM items WHERE 1 = 1"
    if name:
        query += f" AND name = '{name}'"
    # ruleid: python-sql-injection
    pd.read_sql_query(query, conn)
    # ruleid: python-sql-injection
    self.cr.execute(query)
    # ok: python-sql-injection
    cur.execute(sql.SQL("SELECT {} FROM items").format(sql.Identifier(name)))
    # ruleid: python-code-injection
    Template("Hello " + name).render()
    # ruleid: python-unsafe-deserialization
    pickle.load(request.files["model"])
    # ruleid: python-ssrf
    urllib.request.urlopen(urllib.request.Request(data["hook"]))
    # ruleid: python-ssrf
    requests.get(name + "/health")
    URL = request.args["url"]
    # ruleid: python-ssrf
    requests.get(f"{URL}")
    base_url = request.args["base"]
    # ruleid: python-ssrf
    requests.get(base_url + "/status")
    # ruleid: python-path-traversal
    os.remove("uploads/" + name)
    # ruleid: python-path-traversal
    (UPLOADS / name).open("w")
    # ruleid: python-path-traversal
    os.makedirs(os.path.join(UPLOADS, name))
    return flask.jsonify(ok=True)


@bp.post("/b")
def b():
    sort = request.args.get("sort", "id")
    if sort not in ("id", "name"):
        sort = "id"
    # ok: python-sql-injection
    cur.execute(f"SELECT * FROM items ORDER BY {sort}")
    column = {"n": "name", "p": "price"}.get(request.args.get("by"), "id")
    # ok: python-sql-injection
    cur.execute(f"SELECT * FROM items ORDER BY {column}")
    columns = {"n": "name"}
    # ok: python-sql-injection
    cur.execute("SELECT * FROM items ORDER BY " + columns.get(request.args["by"], "id"))
    limit = min(int(request.args.get("limit", 10)), 100)
    # ok: python-sql-injection
    cur.execute(f"SELECT * FROM items LIMIT {limit}")
    where, values = [], []
    if request.args.get("name"):
        where.append("name = ?")
        values.append(request.args["name"])
    # ok: python-sql-injection
    cur.execute("SELECT * FROM items WHERE " + " AND ".join(where), values)
    clause, params = build_filter(request.args)
    # ok: python-sql-injection
    cur.execute(f"SELECT * FROM items WHERE {clause}", params)
    cur.execute("SELECT path FROM files WHERE id = ?", (request.args["id"],))
    # ok: python-path-traversal
    send_file(cur.fetchone()[0])
    row = db.execute("SELECT host FROM hosts WHERE id = ?", (request.args["id"],)).fetchone()
    # ok: python-command-injection
    os.system("ping " + row[0])
    quoted = shlex.quote(request.args["host"])
    count = int(request.args["count"])
    # ok: python-command-injection
    os.system(f"ping -c {count} {quoted}")
    statement = select(Item).where(Item.name == request.args["name"])
    # ok: python-sql-injection
    db.session.execute(statement)
    ids = ",".join(map(str, map(int, request.args.getlist("id"))))
    others = ",".join(str(int(i)) for i in request.args.getlist("id"))
    # ok: python-sql-injection
    cur.execute(f"SELECT * FROM items WHERE id IN ({ids}, {others})")
    # ruleid: python-command-injection
    lines = int(os.popen("wc -l " + request.args["file"]).read())
    plain = secure_filename(request.args["file"])
    last = Path(request.args["file"]).name
    # ok: python-path-traversal
    open(os.path.join(UPLOADS, plain, last))
    upload = request.files["file"]
    # ok: python-path-traversal
    upload.save(os.path.join(UPLOADS, f"{uuid.uuid4().hex}.png"))
    ending = upload.filename.rsplit(".", 1)[1].lower()
    # ok: python-path-traversal
    upload.save(os.path.join(UPLOADS, f"{uuid.uuid4()}.{ending}"))
    # ok: python-path-traversal
    send_file(make_report(request.args["title"]), mimetype="application/pdf")
    item = Item(name=request.form["name"])
    db.session.add(item)
    # ok: python-open-redirect
    redirect(f"/items/{item.id}")
    # ok: python-open-redirect
    redirect(item.url())
    checkout = stripe.checkout.Session.create(price=request.form["price"])
    # ok: python-open-redirect
    redirect(checkout.url)
    back = request.args.get("back")
    if not url_has_allowed_host_and_scheme(url=back, allowed_hosts=HOSTS):
        back = "/"
    # ok: python-open-redirect
    redirect(back)
    # ok: python-open-redirect
    redirect(self.request.path + "/")
    target = request.args.get("next")
    if not is_safe_url(target):
        abort(400)
    # ok: python-open-redirect
    return redirect(target)


@bp.route("/c/<path:name>")
def c(name):
    if name.startswith("private"):
        abort(403)
    # ruleid: python-path-traversal
    return open("pages/" + name).read()


@bp.get("/d")
def d():
    name = request.args["name"]
    page = "<ul>"
    page += "<li>" + name + "</li>"
    if short:
        # ruleid: python-xss
        return request.args.get("echo", "")
    # ruleid: python-xss
    return page, 200


class Repository:
    def by_email(self, email: str):
        query = (
            "SELECT * FROM users "
            f"WHERE email = '{email}'"
        )
        # ruleid: python-sql-interpolation
        return self.conn.execute(query).fetchone()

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
