import os

from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes

ZEROS = b"\0" * 16


def encrypt(key):
    # ruleid: python-static-iv
    Cipher(algorithms.AES(key), modes.CBC(ZEROS))
    # ruleid: python-static-iv
    AES.new(key, AES.MODE_GCM, nonce=b"twelve bytes")
    fresh = os.urandom(16)
    # ok: python-static-iv
    Cipher(algorithms.AES(key), modes.CBC(fresh))
    # ok: python-static-iv
    AES.new(key, AES.MODE_CBC, fresh)
