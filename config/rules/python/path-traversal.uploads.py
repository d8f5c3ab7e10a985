import os
import shutil
import tarfile
import zipfile

from flask import abort, request


def unpack():
    upload = request.files["archive"]
    upload.save(SAVED)
    with tarfile.open(SAVED) as archive:
        # ruleid: python-zip-slip
        archive.extractall(THEMES)
        # ok: python-zip-slip
        archive.extractall(THEMES, filter="data")
    # ruleid: python-zip-slip
    shutil.unpack_archive(SAVED, THEMES)
    with zipfile.ZipFile(SAVED) as bundle:
        # ok: python-zip-slip
        bundle.extractall(THEMES)
        for name in bundle.namelist():
            # ruleid: python-zip-slip
            open(os.path.join(THEMES, name), "wb").write(bundle.read(name))
            # ok: python-zip-slip
            open(os.path.join(THEMES, os.path.basename(name)), "wb")


def unpack_checked():
    with tarfile.open(SAVED) as archive:
        for member in archive.getmembers():
            target = os.path.realpath(os.path.join(THEMES, member.name))
            if not target.startswith(THEMES + os.sep) or not member.isfile():
                abort(400)
            # ok: python-zip-slip
            open(target, "wb")
        # ok: python-zip-slip
        archive.extractall(THEMES)
