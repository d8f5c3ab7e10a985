from flask import Flask, abort, request
from lxml import etree

app = Flask(__name__)


def directory():
    name = request.args["name"]
    # ruleid: python-xpath-injection
    tree.xpath(f"//user[@name='{name}']")
    # ok: python-xpath-injection
    tree.xpath("//user[@name=$name]", name=name)


@app.route("/x")
def checked_for_size_only():
    u = request.args.get("u", "")
    if not u:
        abort(400)
    if len(u) > 100:
        abort(400)
    if "a" in u:
        pass
    # ruleid: python-xpath-injection
    root.findall(f".//user[@name='{u}']")


def escaped():
    name = request.args["name"]
    # ruleid: python-xpath-injection
    tree.xpath("//user[@name=" + shlex.quote(name) + "]")
    # ok: python-xpath-injection
    tree.xpath("//user[@name=" + quote_xpath(name) + "]")
