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
