import hashlib

# ruleid: python-fast-password-hash
hashlib.sha256((salt + password).encode()).hexdigest()
# ok: python-fast-password-hash
hashlib.sha256(reset_token.encode()).hexdigest()
# ok: python-fast-password-hash
hashlib.sha256(password_reset_token.encode()).hexdigest()
# ruleid: python-fast-password-hash
hashlib.pbkdf2_hmac("sha256", password, b"salt", 600_000)
# ruleid: python-fast-password-hash
hashlib.pbkdf2_hmac("sha256", password, salt, 1000)
# ok: python-fast-password-hash
hashlib.pbkdf2_hmac("sha256", password, salt, 600_000)


def get_password_hash(plain):
    # ruleid: python-fast-password-hash
    return hashlib.sha256(plain.encode()).hexdigest()
