import os

from flask import request
from werkzeug.utils import secure_filename


def upload():
    file = request.files["file"]
    name = secure_filename(file.filename)
    # ruleid: python-unrestricted-upload
    file.save(os.path.join("static", name))
    # ok: python-unrestricted-upload
    file.save(os.path.join("static", f"{uuid4()}.png"))


def upload_under_own_name():
    file = request.files["file"]
    ending = file.filename.rsplit(".", 1)[-1]
    # ruleid: python-unrestricted-upload
    file.save(os.path.join("static", f"{uuid4()}.{ending}"))
    keep(file.read(), file.mimetype)


def show(image):
    # ruleid: python-unrestricted-upload
    return Response(image["data"], mimetype=image["mime"])
