import os
from pathlib import Path

import flask
from fastapi import Depends, Query
from fastapi.responses import FileResponse
from flask import abort, request, send_file, send_from_directory
from werkzeug.utils import secure_filename

bp = flask.Blueprint("shop", __name__)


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


@bp.route("/a", methods=["POST"])
@login_required
def create_item():
    data = request.get_json(force=True) or {}
    name = data.get("name")
    # ruleid: python-path-traversal
    os.remove("uploads/" + name)
    # ruleid: python-path-traversal
    (UPLOADS / name).open("w")
    # ruleid: python-path-traversal
    os.makedirs(os.path.join(UPLOADS, name))


@bp.route("/c/<path:name>")
def page(name):
    if name.startswith("private"):
        abort(403)
    # ruleid: python-path-traversal
    return open("pages/" + name).read()


@router.get("/run")
async def fastapi_view(host: str, count: int = 1, tool=Depends(find_tool), file: str = Query(None)):
    # ruleid: python-path-traversal
    FileResponse(f"files/{file}")
