# Other spellings of the sources and sinks.
import os, subprocess, pickle, yaml, sqlite3, base64, shlex, ast
from flask import Flask, request, Response, send_file, abort
from django.db import connection
from django.views import View
from enum import Enum
from lxml import etree
import xml.etree.ElementTree as ET
app = Flask(__name__)

class V(View):
    def post(self, request, pk):
        with connection.cursor() as cursor:
            # ruleid: python-sql-injection
            cursor.execute("UPDATE t SET a = '%s' WHERE id = 1" % request.POST["a"])
    def get_queryset(self):
        # ruleid: python-sql-injection
        return T.objects.extra(where=["a = '%s'" % self.request.GET["a"]])

@app.route("/x")
def x():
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
    # ruleid: python-command-injection
    o = subprocess.check_output("nslookup " + u, shell=True, text=True).strip()
    # ruleid: python-command-injection
    n = len(subprocess.getoutput("ls " + u))
    # ruleid: python-code-injection
    exec(compile(u, "a", "exec"))
    # ruleid: python-xxe
    parser = etree.XMLParser(no_network=False, load_dtd=True, resolve_entities=True)
    # ruleid: python-xpath-injection
    root.findall(f".//user[@name='{u}']")
    # ruleid: python-xss
    return Response(f"<b>{u}</b>", mimetype="text/html")

class Sort(str, Enum):
    a = "a"

@app.get("/y")
def y(sort: Sort):
    # ok: python-sql-injection
    db.execute(f"select * from a order by {sort.value}")

def get_user(conn, username):
    cur = conn.cursor()
    q = "SELECT * FROM users WHERE username = '%s'" % (username,)
    # ruleid: python-sql-interpolation
    cur.execute(q)
    return cur.fetchall()

async def get2(session, name):
    # ruleid: python-sql-interpolation
    return await session.execute(text(f"SELECT * FROM users WHERE name = '{name}'"))

def upd(conn, table, data, id):
    sets = ", ".join(f"{k} = ?" for k in data)
    # ok: python-sql-interpolation
    conn.execute(f"UPDATE {table} SET {sets} WHERE id = ?", (*data.values(), id))

def like(conn, name):
    # ok: python-sql-interpolation
    conn.execute("SELECT * FROM a WHERE n LIKE ?", (f"%{name}%",))
    # ruleid: python-sql-interpolation
    conn.execute(f"SELECT * FROM a WHERE n = {name!r}")

def main():
    args = parser.parse_args()
    # ruleid: python-shell-interpolation
    os.system(f"convert {args.file} out.png")
