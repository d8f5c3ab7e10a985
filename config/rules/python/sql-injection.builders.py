# Statements that are put together: column lists, and the raw doors of query builders.
import duckdb
import sqlalchemy as sa
from flask import request
from peewee import SQL
from sqlmodel import text


@app.patch("/notes")
def keys_of_a_schema(note: NoteUpdate):
    changes = note.model_dump(exclude_unset=True)
    clause = ", ".join(f"{key} = ?" for key in changes)
    # ok: python-sql-injection
    db.execute(f"UPDATE notes SET {clause}", list(changes.values()))


def keys_of_the_program():
    body = request.get_json()
    changes = {}
    for field in ("title", "text"):
        changes[field] = body[field]
    clause = ", ".join(f"{key} = ?" for key in changes)
    # ok: python-sql-injection
    db.execute(f"UPDATE notes SET {clause}", list(changes.values()))
    clause = ", ".join(f"{key} = ?" for key in body if key in EDITABLE)
    # ok: python-sql-injection
    db.execute(f"UPDATE notes SET {clause}", values)


def keys_of_the_body():
    body = request.get_json()
    clause = ", ".join([f"{key} = ?" for key in body.keys()])
    # ruleid: python-sql-injection
    db.execute(f"UPDATE notes SET {clause}", list(body.values()))


def keys_compared_with_a_list():
    body = request.get_json()
    unknown = set(body) - EDITABLE
    if unknown:
        abort(400)
    # ok: python-sql-injection
    db.execute(f"INSERT INTO notes ({', '.join(body)}) VALUES ({', '.join('?' * len(body))})", values)


async def raw_doors():
    order = request.args["order"]
    # ruleid: python-sql-injection
    session.exec(text(f"SELECT * FROM notes ORDER BY {order}"))
    # ruleid: python-sql-injection
    Note.query.order_by(db.text(order))
    # ruleid: python-sql-injection
    Note.select().order_by(SQL(order))
    # ruleid: python-sql-injection
    duckdb.query(f"SELECT * FROM notes ORDER BY {order}")
    # ruleid: python-sql-injection
    await database.fetch_all(query=f"SELECT * FROM notes ORDER BY {order}")
    # ruleid: python-sql-injection
    await store.execute_fetchall(f"SELECT * FROM notes ORDER BY {order}")
    # ok: python-sql-injection
    await database.fetch_all(query="SELECT * FROM notes WHERE tag = :tag", values={"tag": order})
    # ok: python-sql-injection
    await tool_runner.execute(order)
    # ok: python-sql-injection
    session.query(Note).order_by(getattr(Note, order))


def statement_with_a_subquery():
    # ok: python-sql-injection
    session.execute(select(func.count()).select_from(members_of(request.args["group"])))
