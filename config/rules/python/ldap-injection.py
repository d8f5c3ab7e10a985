import re

import ldap
from flask import request
from ldap.filter import escape_filter_chars


def directory():
    name = request.args["name"]
    # ruleid: python-ldap-injection
    server.search_s(BASE, ldap.SCOPE_SUBTREE, f"(uid={name})")
    # ok: python-ldap-injection
    server.search_s(BASE, ldap.SCOPE_SUBTREE, f"(uid={escape_filter_chars(name)})")
    # ok: python-ldap-injection
    re.search("a", name)
    # ruleid: python-ldap-injection
    server.search_s(BASE, ldap.SCOPE_SUBTREE, f"(uid={html.escape(name)})")
