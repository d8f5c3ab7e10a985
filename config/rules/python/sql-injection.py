import sqlite3
from enum import Enum

import flask
from django.db import connection
from django.views import View
from fastapi import Depends
from flask import Flask, abort, request
from psycopg2 import sql
from sqlalchemy import select, text

app = Flask(__name__)
bp = flask.Blueprint("shop", __name__)


def statements():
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


@bp.route("/a", methods=["POST"])
@login_required
def create_item():
    data = request.get_json(force=True) or {}
    name = data.get("name")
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


class ItemView(View):
    def post(self, request, pk):
        with connection.cursor() as cursor:
            # ruleid: python-sql-injection
            cursor.execute("UPDATE t SET a = '%s' WHERE id = 1" % request.POST["a"])
    def get_queryset(self):
        # ruleid: python-sql-injection
        return T.objects.extra(where=["a = '%s'" % self.request.GET["a"]])


@app.route("/x")
def checked_for_size_only():
    u = request.args.get("u", "")
    if not u:
        abort(400)
    if len(u) > 100:
        abort(400)
    if "a" in u:
        pass
    con = sqlite3.connect("a")
    # ruleid: python-sql-injection
    r = con.execute("select * from u where a='" + u + "'").fetchone()


class Sort(str, Enum):
    a = "a"

@app.get("/y")
def sorted_items(sort: Sort):
    # ok: python-sql-injection
    db.execute(f"select * from a order by {sort.value}")


def django_view(request):
    name = request.GET.get("name")
    # ruleid: python-sql-injection
    User.objects.raw("SELECT * FROM users WHERE name = '%s'" % name)
    # ok: python-sql-injection
    User.objects.raw("SELECT * FROM users WHERE name = %s", [name])


@router.post("/jobs")
def fastapi_body(job: Job, db: Session = Depends(get_db)):
    # ok: python-sql-injection
    db.execute("INSERT INTO jobs VALUES (?)", [job.command])


async def aiohttp_view(request):
    form = await request.post()
    # ruleid: python-sql-injection
    await conn.fetch(f"SELECT * FROM users WHERE name = '{form['name']}'")
    # ok: python-sql-injection
    await conn.fetch("SELECT * FROM users WHERE name = $1", request.match_info["name"])


def find(name, table, ids, user_id):
    # ruleid: python-sql-interpolation
    cursor.execute(f"SELECT * FROM users WHERE name = '{name}'")
    # ruleid: python-sql-interpolation
    cursor.execute("SELECT * FROM users WHERE id = " + str(user_id))
    # ruleid: python-sql-interpolation
    cursor.execute("SELECT * FROM users WHERE name LIKE '%" + name + "%'")
    # ruleid: python-sql-interpolation
    cursor.execute("DELETE FROM users WHERE id = %s" % user_id)
    query = "INSERT INTO users VALUES ('{}')".format(name)
    # ruleid: python-sql-interpolation
    conn.execute(query)
    # ruleid: python-sql-interpolation
    cursor.execute(f"INSERT INTO users VALUES ({user_id}, 1)")
    # ok: python-sql-interpolation
    cursor.execute(f"SELECT * FROM {table} WHERE name = %s", (name,))
    # ok: python-sql-interpolation
    cursor.execute("SELECT * FROM {} WHERE name = %s".format(table), (name,))
    # ok: python-sql-interpolation
    cursor.execute(f"SELECT * FROM users WHERE id = {int(user_id)}")
    # ok: python-sql-interpolation
    cursor.execute(f"SELECT * FROM users WHERE id IN ({','.join('?' * len(ids))})", ids)
    # ok: python-sql-interpolation
    cursor.execute(f"PRAGMA user_version = {user_id}")


def get_user(conn, username):
    cur = conn.cursor()
    q = "SELECT * FROM users WHERE username = '%s'" % (username,)
    # ruleid: python-sql-interpolation
    cur.execute(q)
    return cur.fetchall()

async def get_user_async(session, name):
    # ruleid: python-sql-interpolation
    return await session.execute(text(f"SELECT * FROM users WHERE name = '{name}'"))

def update(conn, table, data, id):
    sets = ", ".join(f"{k} = ?" for k in data)
    # ok: python-sql-interpolation
    conn.execute(f"UPDATE {table} SET {sets} WHERE id = ?", (*data.values(), id))

def like(conn, name):
    # ok: python-sql-interpolation
    conn.execute("SELECT * FROM a WHERE n LIKE ?", (f"%{name}%",))
    # ruleid: python-sql-interpolation
    conn.execute(f"SELECT * FROM a WHERE n = {name!r}")


class Repository:
    def by_email(self, email: str):
        query = (
            "SELECT * FROM users "
            f"WHERE email = '{email}'"
        )
        # ruleid: python-sql-interpolation
        return self.conn.execute(query).fetchone()


def known_table():
    table = request.args["table"]
    if not db.execute("SELECT 1 FROM sqlite_master WHERE name = ?", (table,)).fetchone():
        abort(404)
    # ok: python-sql-injection
    db.execute(f'SELECT * FROM "{table}"')


def quoted_column():
    column = request.args["column"].replace('"', '""')
    # ok: python-sql-injection
    db.execute(f'SELECT "{column}" FROM people')


def escaped_for_another_place():
    from markupsafe import escape

    rank = request.args["rank"]
    # ruleid: python-sql-injection
    db.execute("SELECT * FROM people WHERE rank = " + shlex.quote(rank))
    # ruleid: python-sql-injection
    db.execute("SELECT * FROM people WHERE rank = " + escape(rank))
    # ruleid: python-sql-injection
    db.execute("SELECT * FROM people WHERE rank = " + sanitize_html(rank))
    # ok: python-sql-injection
    db.execute("SELECT * FROM people WHERE rank = '" + conn.escape_string(rank) + "'")


def assigned_with_parameters():
    town = request.args["town"]
    text, params = "SELECT * FROM people WHERE town = ?", [town]
    # ok: python-sql-injection
    db.execute(text, params)
    text, params = f"SELECT * FROM {town} WHERE age = ?", [18]
    # ruleid: python-sql-injection
    db.execute(text, params)


def named_unsafe():
    # ruleid: python-sql-injection
    db.execute("SELECT * FROM people ORDER BY " + unsafe_sql(request.args["order"]))
    # ok: python-sql-injection
    db.execute("SELECT * FROM people ORDER BY " + quote_sql_name(request.args["order"]))
