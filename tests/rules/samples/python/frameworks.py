import os
import subprocess

import httpx
from aiohttp import web
from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from fastapi import Depends, Query
from fastapi.responses import FileResponse, HTMLResponse


def django_view(request):
    name = request.GET.get("name")
    # ruleid: python-sql-injection
    User.objects.raw("SELECT * FROM users WHERE name = '%s'" % name)
    # ok: python-sql-injection
    User.objects.raw("SELECT * FROM users WHERE name = %s", [name])
    # ruleid: python-open-redirect
    HttpResponseRedirect(request.POST["next"])
    # ok: python-open-redirect
    redirect("profile", name)
    # ok: python-open-redirect
    redirect(User.objects.get(name=name))
    # ruleid: python-xss
    HttpResponse("<b>%s</b>" % name)
    # ok: python-xss
    HttpResponse(name, content_type="text/plain")


@router.get("/run")
async def fastapi_view(host: str, count: int = 1, tool=Depends(find_tool), file: str = Query(None)):
    # ruleid: python-command-injection
    os.system(f"ping {host}")
    # ok: python-command-injection
    os.system(f"{tool} -c {count}")
    # ruleid: python-path-traversal
    FileResponse(f"files/{file}")
    # ruleid: python-xss
    HTMLResponse(f"<p>{host}</p>")
    async with httpx.AsyncClient() as client:
        # ruleid: python-ssrf
        await client.get(host)
    # ok: python-xss
    return f"Hello {host}"


@router.post("/jobs")
def fastapi_body(job: Job, db: Session = Depends(get_db)):
    # ruleid: python-command-injection
    subprocess.run(job.command, shell=True)
    # ok: python-sql-injection
    db.execute("INSERT INTO jobs VALUES (?)", [job.command])


async def aiohttp_view(request):
    form = await request.post()
    # ruleid: python-sql-injection
    await conn.fetch(f"SELECT * FROM users WHERE name = '{form['name']}'")
    # ok: python-sql-injection
    await conn.fetch("SELECT * FROM users WHERE name = $1", request.match_info["name"])


class TornadoHandler(RequestHandler):
    def get(self):
        # ruleid: python-command-injection
        os.system("ping " + self.get_argument("host"))
        # ruleid: python-xss
        self.write("<p>" + self.get_argument("name", default=guest()))
        # ruleid: python-code-injection
        eval(self.request.body)


def lambda_handler(event, context):
    # ruleid: python-command-injection
    os.system("ping " + event["queryStringParameters"]["host"])
