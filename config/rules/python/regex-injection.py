import re

from flask import request


def search():
    text = request.args["q"]
    # ruleid: python-regex-injection
    re.compile(text, re.IGNORECASE)
    # ruleid: python-regex-injection
    re.findall(rf"\b{text}\b", document)
    # ruleid: python-regex-injection
    notes.find({"title": {"$regex": text}})
    # ruleid: python-regex-injection
    Note.objects.filter(title__iregex=text)
    # ok: python-regex-injection
    re.compile(r"\b" + re.escape(text))
    # ok: python-regex-injection
    re.search(r"\d+", text)


# ruleid: python-nested-repetition
re.compile(r"^(\w+\s?)*$")
# ruleid: python-nested-repetition
EMAIL_PATTERN = r"^([a-z0-9]+)+@example\.com$"
# ruleid: python-nested-repetition
re.match(r"^(([a-z])+.?)+!", text)
# ok: python-nested-repetition
re.compile(r"^[a-z]+(-[a-z]+)*$")
# ok: python-nested-repetition
re.compile(r"^(?:\w+\.)+\w+$")
# ok: python-nested-repetition
re.compile(r"(\w+\s?)*")
