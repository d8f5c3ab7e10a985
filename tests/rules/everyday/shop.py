# Less tidy code: defences as people tend to write them.
import os
import uuid
from pathlib import Path

import flask
from flask import abort, redirect, request, send_file

bp = flask.Blueprint("shop", __name__)


@bp.post("/b")
def list_items():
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
