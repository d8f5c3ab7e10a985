from flask import abort, request


def generate():
    count = int(request.args.get("count", 10))
    # ruleid: python-unbounded-allocation
    [make() for _ in range(count)]
    # ruleid: python-unbounded-allocation
    secrets.token_hex(count)
    # ok: python-unbounded-allocation
    secrets.token_hex(min(count, 64))
    width = int(request.form["width"])
    if not 0 < width <= 4096:
        abort(400)
    # ok: python-unbounded-allocation
    image.resize((width, width))
