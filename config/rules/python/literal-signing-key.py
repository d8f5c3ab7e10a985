import hmac
import os

import jwt

# ruleid: python-literal-signing-key
app.secret_key = "change-me"
# ruleid: python-literal-signing-key
app.config["JWT_SECRET_KEY"] = "change-me"
# ruleid: python-literal-signing-key
app.add_middleware(SessionMiddleware, secret_key="change-me")
# ruleid: python-literal-signing-key
SECRET_KEY = "change-me"
# ruleid: python-literal-signing-key
KEY = "change-me"
# ok: python-literal-signing-key
ALGORITHM = "HS256"
# ok: python-literal-signing-key
ISSUER = "shop"
# ok: python-literal-signing-key, python-default-signing-key
COOKIE_SECRET = os.environ["COOKIE_SECRET"]
# ruleid: python-default-signing-key
TOKEN_SECRET = os.environ.get("TOKEN_SECRET", "change-me")
# ruleid: python-default-signing-key
APP_SECRET = os.getenv("APP_SECRET") or "change-me"
# ok: python-default-signing-key
SESSION_SECRET = os.getenv("SESSION_SECRET", "")
# ruleid: python-default-signing-key
SECRET_KEY = "django-insecure-change-me"


def sign(user):
    """As in:

    app.secret_key = "change-me"
    """
    # ok: python-literal-signing-key
    jwt.encode({"sub": user.id, "iss": ISSUER}, KEY, algorithm=ALGORITHM)
    # ruleid: python-literal-signing-key
    jwt.encode({"sub": user.id, "role": role(user)}, "change-me", algorithm="HS256")
    # ok: python-literal-signing-key
    jwt.decode(token, current_app.config["SECRET_KEY"], algorithms=["HS256"])
    # ruleid: python-literal-signing-key
    hmac.new(b"change-me", body, "sha256")
    # ok: python-literal-signing-key
    hmac.new(key, b"body", "sha256")


class DevelopmentConfig:
    # ruleid: python-default-signing-key
    SECRET_KEY = "change-me"


class Fields:
    # ok: python-literal-signing-key
    JWT_KEY = "jwt_key"
