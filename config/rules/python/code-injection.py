import ast

import flask
from flask import Flask, abort, render_template_string, request
from jinja2 import Template

app = Flask(__name__)
bp = flask.Blueprint("shop", __name__)


def code():
    # ruleid: python-code-injection, python-dynamic-code
    eval(request.args["sum"])
    # ruleid: python-code-injection
    render_template_string("<p>" + request.args["name"])
    # ok: python-code-injection
    render_template_string("<p>{{ name }}", name=request.args["name"])
    # ok: python-code-injection
    ast.literal_eval(request.args["sum"])


@bp.route("/a", methods=["POST"])
@login_required
def create_item():
    data = request.get_json(force=True) or {}
    name = data.get("name")
    # ruleid: python-code-injection
    Template("Hello " + name).render()


@app.route("/x")
def checked_for_size_only():
    u = request.args.get("u", "")
    if not u:
        abort(400)
    if len(u) > 100:
        abort(400)
    if "a" in u:
        pass
    # ruleid: python-code-injection, python-dynamic-code
    exec(compile(u, "a", "exec"))


class TornadoHandler(RequestHandler):
    def get(self):
        # ruleid: python-code-injection, python-dynamic-code
        eval(self.request.body)


# ruleid: python-code-injection, python-dynamic-code
print(eval(input("Sum (in Python): ")))


# ruleid: python-dynamic-code
eval(expression)
# ok: python-dynamic-code
eval("1 + 1")
# ok: python-dynamic-code
model.eval()


@app.post("/calculate")
def calculator():
    expression = request.json["expression"]
    # ruleid: python-code-injection, python-dynamic-code
    eval(expression, {"__builtins__": {}}, {})
    # ruleid: python-code-injection
    sympy.sympify(expression)
    # ruleid: python-code-injection
    env.from_string(expression).render()
    # ruleid: python-code-injection
    subprocess.run([sys.executable, "-c", expression])
    # ok: python-code-injection
    subprocess.run([sys.executable, "-c", SCRIPT, expression])
    tree = ast.parse(expression, mode="eval")
    for node in ast.walk(tree):
        if not isinstance(node, ARITHMETIC):
            abort(400)
    # ok: python-code-injection, python-dynamic-code
    eval(compile(tree, "<sum>", "eval"))


def run_submission():
    with tempfile.NamedTemporaryFile("w", suffix=".py") as file:
        # ruleid: python-code-injection
        file.write(request.json["code"])
        subprocess.run([sys.executable, file.name])
    # ruleid: python-code-injection
    subprocess.run(["python3", "-"], input=request.json["code"])


def check_submission():
    with tempfile.NamedTemporaryFile("w", suffix=".py") as file:
        # ok: python-code-injection
        file.write(request.json["code"])
        subprocess.run([sys.executable, "-m", "py_compile", file.name])


def expression():
    # ruleid: python-code-injection
    environment.compile_expression(request.args["rule"])
    # ok: python-code-injection
    environment.compile_expression("a > 1")(a=request.args["a"])
