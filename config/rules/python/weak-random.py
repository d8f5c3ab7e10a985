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
