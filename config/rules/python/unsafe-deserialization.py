import base64
import pickle

import flask
import yaml
from flask import request

bp = flask.Blueprint("shop", __name__)


def load():
    # ruleid: python-unsafe-deserialization, python-pickle-load
    pickle.loads(base64.b64decode(request.cookies["state"]))
    # ruleid: python-unsafe-deserialization
    yaml.load(request.data, Loader=loader)
    # ok: python-unsafe-deserialization
    yaml.safe_load(request.data)
    # ok: python-unsafe-deserialization
    yaml.load(request.data, Loader=yaml.SafeLoader)


@bp.route("/a", methods=["POST"])
@login_required
def create_item():
    # ruleid: python-unsafe-deserialization, python-pickle-load
    pickle.load(request.files["model"])


# ruleid: python-unsafe-yaml
yaml.load(stream)
# ruleid: python-unsafe-yaml
yaml.load(stream, Loader=yaml.Loader)
# ok: python-unsafe-yaml
yaml.load(stream, Loader=yaml.SafeLoader)


# ruleid: python-pickle-load
pickle.loads(blob)
# ok: python-pickle-load
pickle.dumps(state)


@bp.get("/saved")
def saved():
    # ruleid: python-pickle-load
    pickle.loads(cache.get(request.args["key"]))
    # ruleid: python-unsafe-deserialization, python-pickle-load
    pickle.loads(peer.recv(4096))


def stored_object():
    # ok: python-unsafe-deserialization
    joblib.load(bucket.get_object(Key=request.args["name"])["Body"])
