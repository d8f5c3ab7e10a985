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


def preview():
    url = request.json["url"]
    parts = urlparse(url)
    if parts.scheme not in ("http", "https") or not parts.netloc:
        abort(400)
    # ruleid: python-ssrf
    requests.get(url)


def preview_with_a_refusal_list():
    url = request.json["url"]
    if urlparse(url).hostname in ("localhost", "127.0.0.1"):
        abort(400)
    # ruleid: python-ssrf
    requests.get(url)


def preview_of_public_addresses():
    url = request.json["url"]
    host = urlparse(url).hostname
    if not ipaddress.ip_address(socket.gethostbyname(host)).is_global:
        abort(400)
    # ok: python-ssrf
    requests.get(url)


@router.post("/hooks")
async def clients(hook: Hook):
    async with aiohttp.ClientSession() as session:
        # ruleid: python-ssrf
        await session.post(url=str(hook.url))
    # ruleid: python-ssrf
    async with client.stream("GET", hook.url) as reply:
        pass
    # ruleid: python-ssrf
    await page.goto(hook.url)
    # ok: python-ssrf
    await client.get(f"users/{hook.user}")
    # ok: python-ssrf
    session.get(Hook, hook.name)


def any_host():
    host = request.args["host"]
    if not re.fullmatch(r"[a-z0-9.-]+", host):
        abort(400)
    # ruleid: python-ssrf
    requests.get(f"http://{host}/health")


def one_domain():
    url = request.args["url"]
    if not re.fullmatch(r"https://code\.example\.com/[\w.-]+", url):
        abort(400)
    # ok: python-ssrf
    requests.get(url)
