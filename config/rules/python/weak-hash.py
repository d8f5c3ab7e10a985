import hashlib

# ruleid: python-weak-password-hash
hashlib.md5(password.encode())
# ok: python-weak-password-hash
hashlib.scrypt(password.encode(), salt=salt)
# ruleid: python-weak-hash
hashlib.sha1(content)
# ok: python-weak-hash
hashlib.md5(content, usedforsecurity=False)
# ok: python-weak-hash
cache_key = hashlib.md5(url.encode()).hexdigest()
