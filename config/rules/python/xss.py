import html

import flask
from django.http import HttpResponse
from flask import Flask, Response, abort, jsonify, make_response, render_template, request
from markupsafe import Markup, escape

app = Flask(__name__)
bp = flask.Blueprint("shop", __name__)


@app.route("/hello")
def hello():
    name = request.args.get("name")
    if a:
        # ruleid: python-xss
        return f"<h1>Hello {name}</h1>"
    if b:
        # ruleid: python-xss
        return "Hello {}".format(name)
    if c:
        # ruleid: python-xss
        return make_response("<p>" + name)
    if d:
        # ruleid: python-xss
        page = Markup(name)
    if e:
        # ok: python-xss
        return f"<h1>Hello {escape(name)}</h1>"
    if f:
        # ok: python-xss
        return "<p>" + html.escape(name)
    if g:
        # ok: python-xss
        return jsonify(message=f"Hello {name}")
    if h:
        # ok: python-xss
        return {"message": f"Hello {name}"}
    if i:
        # ok: python-xss
        return f"Hello {name}", 200, {"Content-Type": "text/plain"}
    # ok: python-xss
    return render_template("hello.html", title=f"Hello {name}")


@bp.get("/d")
def built_page():
    name = request.args["name"]
    page = "<ul>"
    page += "<li>" + name + "</li>"
    if short:
        # ruleid: python-xss
        return request.args.get("echo", "")
    # ruleid: python-xss
    return page, 200


@app.route("/x")
def checked_for_size_only():
    u = request.args.get("u", "")
    if not u:
        abort(400)
    if len(u) > 100:
        abort(400)
    if "a" in u:
        pass
    # ruleid: python-xss
    return Response(f"<b>{u}</b>", mimetype="text/html")


def django_view(request):
    name = request.GET.get("name")
    # ruleid: python-xss
    HttpResponse("<b>%s</b>" % name)
    # ok: python-xss
    HttpResponse(name, content_type="text/plain")


class TornadoHandler(RequestHandler):
    def get(self):
        # ruleid: python-xss
        self.write("<p>" + self.get_argument("name", default=guest()))


@app.route("/list")
def listed():
    tags = request.args.getlist("tag")
    parts = []
    parts.append(f"<h1>{request.args['title']}</h1>")
    if a:
        # ruleid: python-xss
        return "".join(parts)
    if b:
        # ruleid: python-xss
        return "<ul>" + "".join(f"<li>{tag}</li>" for tag in tags) + "</ul>"
    if c:
        # ok: python-xss
        return "<ul>" + "".join(f"<li>{escape(tag)}</li>" for tag in tags) + "</ul>"
    if d:
        # ruleid: python-xss
        return PAGE.replace("TITLE", request.args["title"])
    if e:
        # ok: python-xss
        return Markup("<b>{}</b>").format(request.args["title"])
    result = {}
    result["message"] = f"Saved {request.args['title']}"
    # ok: python-xss
    return result


@app.route("/export")
def exported():
    # ok: python-xss
    reply = make_response(f"title,{request.args['title']}")
    reply.headers["Content-Type"] = "text/csv"
    return reply


async def aiohttp_view(request):
    # ok: python-xss
    web.Response(text=f"Hello {request.query['name']}")
    # ruleid: python-xss
    return web.Response(body=f"<p>{request.query['name']}</p>", content_type="text/html")


class Bare(BaseHTTPRequestHandler):
    def do_GET(self):
        name = parse_qs(urlparse(self.path).query)["name"][0]
        self.send_header("Content-Type", "text/html")
        # ruleid: python-xss
        self.wfile.write(f"<p>{name}</p>".encode())
        # ok: python-xss
        self.wfile.write(json.dumps({"name": name}).encode())


# ruleid: python-autoescape-off
Environment(loader=FileSystemLoader("html"), autoescape=False)
# ok: python-autoescape-off
Environment(loader=FileSystemLoader("html"), autoescape=True)


@app.route("/shelves/<int:shelf>/<int:book>")
def numbers_only(shelf, book):
    # ok: python-xss
    return f"Book {book} is not on shelf {shelf}"


@app.route("/templates")
def inline_templates():
    name = request.args["name"]
    # ruleid: python-xss
    flask.render_template_string("<p>{{ raw|safe }}</p>", raw=name)
    # ok: python-xss
    flask.render_template_string("<p>{{ name }}</p>", name=name)
    problems = []
    problems.append(f"unknown name {name}")
    if problems:
        # ok: python-xss
        return problems, 400
    # ruleid: python-xss
    return "<p>{name}</p>".format(name=name)


@app.route("/tags/<tag_id:tag>/<string:title>")
def own_converter(tag, title):
    if not tag:
        # ok: python-xss
        return f"No tag {tag}", 404
    # ruleid: python-xss
    return f"<h1>{title}</h1>"


ENTITIES = str.maketrans({"<": "&lt;", "&": "&amp;"})


@app.route("/translated")
def translated():
    value = request.args["value"]
    # ok: python-xss
    return f"<p>{value.translate(ENTITIES)}</p>"


def escaped_for_another_place(request):
    # ruleid: python-xss
    HttpResponse("<b>" + shlex.quote(request.GET["name"]) + "</b>")
    # ok: python-xss
    HttpResponse("<b>" + html.escape(request.GET["name"]) + "</b>")
    # ok: python-xss
    HttpResponse("<b>" + html.escape(request.GET["name"].replace("(", "")) + "</b>")


HEADING = Markup("<h1>{title}</h1>")
PLAIN_HEADING = "<h1>{title}</h1>"


@app.route("/heading")
def heading():
    # ok: python-xss
    return HEADING.format(title=request.args["title"])


@app.route("/plain-heading")
def plain_heading():
    # ruleid: python-xss
    return PLAIN_HEADING.format(title=request.args["title"])
