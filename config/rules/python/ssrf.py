import urllib.request
from urllib.parse import urlparse

import flask
import httpx
import requests
from fastapi import Depends, Query
from flask import abort, request

bp = flask.Blueprint("shop", __name__)


def fetch():
    url = request.args["url"]
    # ruleid: python-ssrf
    requests.get(url, timeout=5)
    # ruleid: python-ssrf
    requests.post(f"http://{request.args['host']}/status")
    # ok: python-ssrf
    requests.get(f"https://api.example.com/users/{url}")
    # ok: python-ssrf
    requests.get(API_URL + "/users/" + url)
    # ok: python-ssrf
    requests.get(API_URL, params={"q": url})
    if urlparse(url).hostname not in HOSTS:
        abort(400)
    # ok: python-ssrf
    requests.get(url)


@bp.route("/a", methods=["POST"])
@login_required
def create_item():
    data = request.get_json(force=True) or {}
    name = data.get("name")
    # ruleid: python-ssrf
    urllib.request.urlopen(urllib.request.Request(data["hook"]))
    # ruleid: python-ssrf
    requests.get(name + "/health")
    URL = request.args["url"]
    # ruleid: python-ssrf
    requests.get(f"{URL}")
    base_url = request.args["base"]
    # ruleid: python-ssrf
    requests.get(base_url + "/status")


@router.get("/run")
async def fastapi_view(host: str, count: int = 1, tool=Depends(find_tool), file: str = Query(None)):
    async with httpx.AsyncClient() as client:
        # ruleid: python-ssrf
        await client.get(host)


def client(request):
    # ok: python-ssrf
    return session.send(request.url, request.headers)
