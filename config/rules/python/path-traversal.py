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


def resolved_copy():
    path = os.path.join(ROOT, request.args["name"])
    resolved = os.path.realpath(path)
    if not resolved.startswith(ROOT + os.sep):
        abort(404)
    # ok: python-path-traversal
    open(path)


def never_resolved():
    path = os.path.join(ROOT, request.args["name"])
    if not path.startswith(ROOT + os.sep):
        abort(404)
    # ruleid: python-path-traversal
    open(path)
    target = UPLOADS / request.args["name"]
    if not target.is_relative_to(UPLOADS):
        abort(404)
    # ruleid: python-path-traversal
    target.read_text()


def resolved_in_vain():
    path = os.path.abspath(os.path.join(ROOT, request.args["name"]))
    if not os.path.exists(path):
        abort(404)
    # ruleid: python-path-traversal
    open(path)
    other = os.path.realpath(os.path.join(ROOT, request.args["other"]))
    if not other.startswith(ROOT):
        logger.warning("outside the folder")
    # ruleid: python-path-traversal
    open(other)
    # ruleid: python-path-traversal
    open(os.path.join(ROOT, request.args["name"].replace("../", "")))


def other_tests_of_the_resolved_path():
    a = (UPLOADS / request.args["a"]).resolve()
    if UPLOADS not in a.parents:
        abort(404)
    # ok: python-path-traversal
    a.unlink()
    b = os.path.abspath(os.path.join(ROOT, request.args["b"]))
    if os.path.commonpath([ROOT, b]) != ROOT:
        abort(404)
    # ok: python-path-traversal
    os.remove(b)
    c = UPLOADS / request.args["c"]
    try:
        c.resolve().relative_to(UPLOADS)
    except ValueError:
        abort(404)
    # ok: python-path-traversal
    c.read_bytes()
    d = os.path.join(ROOT, request.args["d"])
    if not os.path.abspath(d).startswith(os.path.abspath(ROOT)):
        abort(404)
    # ok: python-path-traversal
    send_file(d)


def separators():
    a, b, c = request.args["a"], request.args["b"], request.args["c"]
    if ".." in a or a.startswith("/"):
        abort(400)
    # ok: python-path-traversal
    open(os.path.join(ROOT, a))
    if "/" in b or "\\" in b:
        abort(400)
    # ok: python-path-traversal
    open(os.path.join(ROOT, b))
    if c != os.path.basename(c):
        abort(400)
    # ok: python-path-traversal
    open(os.path.join(ROOT, c))


def dots_only():
    a, b = request.args["a"], request.args["b"]
    if ".." in a or ".." in b:
        abort(400)
    # ruleid: python-path-traversal
    open(os.path.join(ROOT, a))
    # ok: python-path-traversal
    open(f"/srv/{b}")


@bp.get("/one/<name>")
def one_segment(name):
    # ok: python-path-traversal
    return send_file(os.path.join(ROOT, name))


@router.get("/many/{name:path}")
def many_segments(name: str):
    # ruleid: python-path-traversal
    return FileResponse(path=os.path.join(ROOT, name))


@router.post("/uploads")
async def upload(file: UploadFile, folder: str):
    # ruleid: python-path-traversal
    async with aiofiles.open(UPLOADS / file.filename, "wb") as out:
        await out.write(await file.read())
    # ruleid: python-path-traversal
    shutil.copy(TEMPLATE, f"sites/{folder}")
    # ruleid: python-path-traversal
    list((UPLOADS / folder).iterdir())
    # ruleid: python-path-traversal
    subprocess.run(["cat", f"notes/{folder}"])
    # ok: python-path-traversal
    send_file(io.BytesIO(await file.read()), download_name=file.filename)
    # ok: python-path-traversal
    default_storage.save(file.filename, file)


def parts_and_tables():
    path = Path(request.args["path"])
    if path.is_absolute() or ".." in path.parts:
        abort(400)
    # ok: python-path-traversal
    (UPLOADS / path).read_text()
    # ok: python-path-traversal
    open(os.path.join(ROOT, request.args["name"].split("/")[-1]))
    language = request.args["language"]
    title = LANGUAGES.get(language)
    if title is None:
        abort(404)
    # ok: python-path-traversal
    open(f"texts/{language}.json")


def django_upload(request):
    upload = request.FILES["file"]
    # ok: python-path-traversal
    open(os.path.join(ROOT, upload.name), "wb")


def opened_for_the_reply(request):
    location = os.path.join(PHOTOS, request.GET.get("name", ""))
    if not os.path.isfile(location):
        raise Http404
    # ruleid: python-path-traversal
    return FileResponse(open(location, "rb"))


def dots_and_slashes():
    name = request.args["name"]
    if not re.fullmatch(r"[\w./-]+", name):
        abort(400)
    # ruleid: python-path-traversal
    Image.open(os.path.join(PHOTOS, name))
    # ok: python-path-traversal
    Image.open(request.files["photo"])


def tidied_part():
    full = os.path.join(BASE, os.path.normpath(request.args["name"]))
    if not full.startswith(BASE):
        abort(404)
    # ruleid: python-path-traversal
    return send_file(full)


def into_chosen_folder():
    upload = request.files["file"]
    # ruleid: python-path-traversal
    upload.save(os.path.join(BASE, request.form["folder"], "photo.png"))


def first_values():
    fields = {key: values[0] for key, values in parse_qs(request.query_string).items()}
    # ruleid: python-path-traversal
    open(fields["name"])


def compressed():
    value = request.args["value"]
    # ruleid: python-path-traversal
    gzip.open(f"logs/{value}.gz")
    # ok: python-path-traversal
    gzip.open(request.files["log"])
    # ok: python-path-traversal
    open("logs/" + value.rpartition("/")[2])


def escaped_for_another_place():
    name = request.args["name"]
    # ruleid: python-path-traversal
    open("/var/notes/" + html.escape(name))
    # ruleid: python-path-traversal
    open("/var/notes/" + shlex.quote(name))
    # ok: python-path-traversal
    open("/var/notes/" + secure_filename(html.escape(name)))
