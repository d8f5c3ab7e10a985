from flask import request


def greet():
    greeting = request.args["greeting"]
    # ruleid: python-format-string
    greeting.format(user=current_user)
    # ok: python-format-string
    "{}, {}".format(greeting, current_user.name)
