from flask import request


def sign_in():
    name = request.form["name"]
    # ruleid: python-log-injection
    logger.warning("failed login for " + name)
    # ruleid: python-log-injection
    app.logger.info("failed login for %s", name)
    # ok: python-log-injection
    logger.warning("failed login for %r", name)
    # ok: python-log-injection
    logger.warning(f"failed login for {name!r}")
    # ok: python-log-injection
    logger.warning("failed login for " + name.replace("\n", " "))
    # ok: python-log-injection
    logger.info("served %s", request.path)
    with open(LOG_FILE, "a") as file:
        # ruleid: python-log-injection
        file.write(f"{now()} {name}\n")
