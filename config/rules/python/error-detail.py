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
