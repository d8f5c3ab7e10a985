import jwt
from flask import request


def authenticate():
    token = request.headers["Authorization"]
    # ruleid: python-unverified-token
    return jwt.decode(token, options={"verify_signature": False})


def either_way(token):
    # ruleid: python-unverified-token
    return jwt.decode(token, KEY, algorithms=["HS256", "none"])


def looks_first(token):
    # ok: python-unverified-token
    tenant = jwt.decode(token, options={"verify_signature": False})["tenant"]
    # ok: python-unverified-token
    return jwt.decode(token, KEYS[tenant], algorithms=["RS256"])


def expiry(token):
    # ok: python-unverified-token
    return jwt.decode(token, options={"verify_signature": False})["exp"]


def caller():
    # ruleid: python-unverified-token
    return jwt.decode(request.headers["Authorization"].strip(), options={"verify_signature": False})
