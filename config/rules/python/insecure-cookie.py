# ruleid: python-insecure-cookie
response.set_cookie("session", value)
# ruleid: python-insecure-cookie
response.set_cookie("session", value, secure=True, httponly=False)
# ok: python-insecure-cookie
response.set_cookie("session", value, secure=True, httponly=True)
# ruleid: python-insecure-cookie
response.set_cookie(key="session", value=value)
# ok: python-insecure-cookie
response.set_cookie("theme", "dark")
