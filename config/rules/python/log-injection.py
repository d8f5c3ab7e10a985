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


def record(message):
    with open(LOG_FILE, "a") as file:
        # ruleid: python-log-injection
        file.write(f"{now()} {message}\n")
        # ok: python-log-injection
        file.write(json.dumps({"message": message}) + "\n")


@app.post("/login")
def log_in(body: Credentials):
    # ruleid: python-log-injection
    logger.warning("failed login for %s", body.username)
    # ok: python-log-injection
    logger.warning("failed login for %r", body.username)
