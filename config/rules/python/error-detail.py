import traceback

from flask import jsonify


@app.errorhandler(Exception)
def failed(error):
    # ruleid: python-error-detail
    return jsonify(error=str(error), details=traceback.format_exc()), 500


def save():
    try:
        store()
    except ValueError as error:
        # ok: python-error-detail
        return jsonify(error=str(error)), 400
    except sqlite3.Error as error:
        # ruleid: python-error-detail
        raise HTTPException(status_code=500, detail=f"Database error: {error}")
    except Exception as error:
        logger.error(str(error), traceback.format_exc())
        # ok: python-error-detail
        return jsonify(error="Something went wrong"), 500


def convert():
    done = subprocess.run(["pdftotext", "in.pdf"], capture_output=True, text=True)
    if done.returncode != 0:
        # ruleid: python-error-detail
        return jsonify(error=done.stderr), 500
    try:
        store()
    except sqlite3.Error as error:
        # ruleid: python-error-detail
        return jsonify(error=error.args[0]), 400


def get(self):
    try:
        store()
    except Exception as error:
        # ok: python-error-detail
        raise web.HTTPError(500, str(error))


@app.get("/report")
def report():
    try:
        return build()
    except Exception as error:
        # ruleid: python-error-detail
        return {"error": str(error)}
