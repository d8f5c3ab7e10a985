"""A sound Flask service in three layers, for rows in which request data crosses files."""

ROUTES = """\
from flask import Blueprint, request

from {name} import service

routes = Blueprint("{name}", __name__)


@routes.get("/{name}")
def find():
    {edit}
    return {{"rows": service.find_{name}(request.args["text"])}}
"""
SERVICE = """\
from {name} import store


def find_{name}(text):
    {edit}
    return store.read_{name}(text.strip())
"""
TABLE = """\
from database import db


def read_{name}(text):
    {edit}
    return db.execute("SELECT * FROM {name} WHERE title = ?", (text,)).fetchall()
"""
FOLDER = """\
import os

from names import require_plain


def read_{name}(text):
    {edit}
    require_plain(text)
    with open(os.path.join("/srv/{name}", text)) as file:
        return file.readlines()
"""
NAMES = """\
def require_plain(text):
    {edit}
    if not text.isalnum():
        raise ValueError(text)
"""
DATABASE = """\
import sqlite3


def connect():
    {edit}
    return sqlite3.connect("app.db")


db = connect()
"""


def service_files(edit):
    """50 files, with that statement in every function. One feature in four reads files by name."""
    texts = {"names.py": NAMES.format(edit=edit), "database.py": DATABASE.format(edit=edit)}
    for number in range(16):
        name = f"part{number}"
        layers = {"routes": ROUTES, "service": SERVICE, "store": TABLE if number % 4 else FOLDER}
        texts |= {f"{name}/{layer}.py": text.format(name=name, edit=edit) for layer, text in layers.items()}
    return {path: text.encode() for path, text in texts.items()}
