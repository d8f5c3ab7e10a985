# Apart, because in a file that makes a Flask application a view's text is served as HTML.
from fastapi import Depends, Query
from fastapi.responses import HTMLResponse


@router.get("/run")
async def fastapi_view(host: str, count: int = 1, tool=Depends(find_tool), file: str = Query(None)):
    # ruleid: python-xss
    HTMLResponse(f"<p>{host}</p>")
    # ok: python-xss
    return f"Hello {host}"
