import random
import secrets
import string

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
def make_reset_link(user):
    # ruleid: python-weak-random
    return f"https://example.com/reset/{random.getrandbits(64):x}"


def request_reset(user):
    # ruleid: python-weak-random
    code = random.randrange(10**6)
    # ok: python-weak-random
    pause = random.randrange(3)
    # ruleid: python-weak-random
    token = hashlib.sha256(f"{user.id}{time.time()}".encode()).hexdigest()
    # ok: python-weak-random
    token = hashlib.sha256(f"{secrets.token_hex()}{time.time()}".encode()).hexdigest()
