import hashlib

cache = {}


def has_changed(page, before):
    # ok: python-weak-hash
    return hashlib.md5(page).hexdigest() != before


def sign(page, secret):
    # ruleid: python-weak-hash
    return hashlib.md5(secret + page).hexdigest()
