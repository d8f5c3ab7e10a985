import hashlib
import random
import secrets
import ssl
import string

import requests
import yaml
from Crypto.Cipher import AES, DES
from lxml import etree

# ruleid: python-tls-verification-disabled
requests.get(URL, verify=False)
# ruleid: python-tls-verification-disabled
session.verify = False
# ruleid: python-tls-verification-disabled
context = ssl._create_unverified_context()
# ok: python-tls-verification-disabled
requests.get(URL, verify="ca.pem")
# ok: python-tls-verification-disabled
jwt.decode(data, verify=False)
if options.insecure:
    # ok: python-tls-verification-disabled
    context.verify_mode = ssl.CERT_NONE
if __name__ == "__main__":
    # ruleid: python-tls-verification-disabled
    requests.get(URL, verify=False)

# ruleid: python-xxe
etree.XMLParser(resolve_entities=True)
# ok: python-xxe
etree.XMLParser(resolve_entities=False)

# ruleid: python-unsafe-yaml
yaml.load(stream)
# ruleid: python-unsafe-yaml
yaml.load(stream, Loader=yaml.Loader)
# ok: python-unsafe-yaml
yaml.load(stream, Loader=yaml.SafeLoader)

# ruleid: python-weak-password-hash
hashlib.md5(password.encode())
# ok: python-weak-password-hash
hashlib.scrypt(password.encode(), salt=salt)
# ruleid: python-weak-hash
hashlib.sha1(content)
# ok: python-weak-hash
hashlib.md5(content, usedforsecurity=False)

# ruleid: python-weak-cipher
DES.new(key, DES.MODE_CBC)
# ruleid: python-weak-cipher
AES.new(key, AES.MODE_ECB)
# ok: python-weak-cipher
AES.new(key, AES.MODE_GCM)

# ruleid: python-weak-random
reset_token = "".join(random.choice(string.ascii_letters) for _ in range(32))
# ok: python-weak-random
api_key = secrets.token_urlsafe()
# ok: python-weak-random
token = random.choice(tokens)
# ok: python-weak-random
delay = random.random()


def generate_otp():
    # ruleid: python-weak-random
    return random.randint(100000, 999999)


# ruleid: python-insecure-cookie
response.set_cookie("session", value)
# ruleid: python-insecure-cookie
response.set_cookie("session", value, secure=True, httponly=False)
# ok: python-insecure-cookie
response.set_cookie("session", value, secure=True, httponly=True)

# ruleid: python-dynamic-code
eval(expression)
# ok: python-dynamic-code
eval("1 + 1")
# ok: python-dynamic-code
model.eval()
# ruleid: python-dynamic-shell
os.system(command)
# ok: python-dynamic-shell
os.system("make clean")
# ruleid: python-pickle-load
pickle.loads(blob)
# ok: python-pickle-load
pickle.dumps(state)
