# Where untrusted data comes from, shown with one sink.
import asyncio
import os
import shlex
import subprocess
from enum import Enum
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qs, urlparse

from fastapi import Depends, Query, Request
from pydantic import BaseModel, Field, field_validator
from rest_framework import serializers


class Codec(str, Enum):
    vp9 = "vp9"


class Clip(BaseModel):
    source: str
    length: int = 5
    speed: Literal["slow", "fast"]
    codec: Codec
    label: str = Field(pattern=r"^\w+$")
    owner: str
    job_id: str
    filters: list[str] = []

    @field_validator("owner")
    def plain_owner(cls, owner):
        if not owner.isalnum():
            raise ValueError("bad owner")
        return owner


@app.post("/clips")
async def body_fields(clip: Clip, page: schemas.Page, codec: Codec, tools: ToolsDep):
    # ruleid: python-command-injection
    await asyncio.create_subprocess_shell(f"ffmpeg -i {clip.source}")
    # ruleid: python-command-injection
    os.system(f"ffmpeg {' '.join(clip.filters)}")
    # ruleid: python-command-injection
    os.system(f"rm jobs/{clip.job_id}")
    # ok: python-command-injection
    os.system(f"ffmpeg -t {clip.length} -preset {clip.speed} -c {clip.codec.value}")
    # ok: python-command-injection
    os.system(f"tag {clip.label} {clip.owner}")
    # ok: python-command-injection
    os.system(f"head -n {page.limit} {codec} {tools.log}")


@app.post("/builds")
def body_named_request(request: BuildRequest):
    # ruleid: python-command-injection
    os.system("gcc " + request.file_name)


@app.get(
    "/hosts",
    dependencies=[Depends(signed_in)],
)
async def typed_parameters(request: Request, host: Annotated[str, Query(pattern="^[a-z.]+$")], ports: list[int]):
    # ok: python-command-injection
    os.system(f"scan {host} {ports} {request.app.state.flags}")
    # ruleid: python-command-injection
    os.system("scan " + (await request.json())["host"])


@app.route("/mine")
@token_required
def supplied_by_a_decorator(account):
    # ok: python-command-injection
    os.system("quota " + account)


@get("/ping/{host:str}/{times:int}")
async def litestar_route(host: str, times):
    # ruleid: python-command-injection
    os.system("ping " + host)
    # ok: python-command-injection
    os.system(f"ping -c {times} gateway")


@route("/whois", method="POST")
def bottle_route():
    # ruleid: python-command-injection
    os.system("whois " + request.forms.get("domain"))


class Falcon:
    def on_post(self, req, resp, host):
        # ruleid: python-command-injection
        os.system("ping " + host)
        # ruleid: python-command-injection
        os.system("ping " + req.get_media()["host"])


class Lookup(tornado.web.RequestHandler):
    def get(self, domain):
        # ruleid: python-command-injection
        os.system("dig " + domain)


class PrintSerializer(serializers.Serializer):
    printer = serializers.CharField()
    copies = serializers.IntegerField()


@api_view(["POST"])
def django_view(request, pk, tray):
    form = PrintSerializer(data=request.data)
    form.is_valid(raise_exception=True)
    # ruleid: python-command-injection
    os.system("lp -d " + form.validated_data["printer"])
    # ok: python-command-injection
    os.system(f"lp -n {form.validated_data['copies']}")
    # ruleid: python-command-injection
    os.system(f"lp -o {tray}")


class Bare(BaseHTTPRequestHandler):
    def do_GET(self):
        query = parse_qs(urlparse(self.path).query)
        # ruleid: python-command-injection
        os.system("ping " + query["host"][0])
        # ruleid: python-command-injection
        os.system(self.rfile.read(80).decode())
        self.send_response(204)


def wsgi_application(environ, start_response):
    # ruleid: python-command-injection
    os.system("ping " + parse_qs(environ["QUERY_STRING"])["host"][0])
    # ok: python-command-injection
    os.system("curl -x " + os.environ["HTTP_PROXY"])


async def sockets(websocket):
    # ruleid: python-command-injection
    os.system("say " + await websocket.receive_text())
    async for message in websocket:
        # ruleid: python-command-injection
        os.system("say " + message)
    # ruleid: python-command-injection
    os.system(peer.recv(1024).decode())
    # ok: python-command-injection
    os.system(pipe.recv())


@mcp.tool()
def disk_usage(folder: str, depth: int, ctx: Context):
    # ruleid: python-command-injection
    subprocess.run(f"du {folder}", shell=True)
    # ok: python-command-injection
    subprocess.run(f"du -d {depth} {shlex.quote(folder)}", shell=True)


@server.call_tool()
async def call_tool(name: str, arguments: dict):
    # ruleid: python-command-injection
    os.system("git log " + arguments["branch"])


def models():
    reply = client.chat.completions.create(model=MODEL, messages=messages)
    # ruleid: python-command-injection
    os.system(reply.choices[0].message.content)
    # ok: python-command-injection
    os.system(f"record {reply.usage.total_tokens}")
    message = anthropic.messages.create(model=MODEL, messages=messages)
    # ruleid: python-command-injection
    os.system(message.content[0].text.strip())
    # ruleid: python-command-injection
    os.system(llm.invoke(prompt).content)


class Probe(BaseModel):
    address: IPvAnyAddress


@app.post("/probe")
def probe_address(probe: Probe, label: SafeName):
    # ok: python-command-injection
    os.system(f"ping {probe.address} > {label}")


@cherrypy.expose
def exposed(host):
    # ruleid: python-command-injection
    os.system("ping " + host)
