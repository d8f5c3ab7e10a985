# Apart, because in a file that reads requests the same line blocks.
import jwt


def claims(token):
    # ruleid: python-unchecked-signature
    return jwt.decode(token, options={"verify_signature": False})


def expires_at(token):
    # ok: python-unchecked-signature
    return jwt.decode(token, options={"verify_signature": False})["exp"]
