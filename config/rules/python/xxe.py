from flask import Flask
from lxml import etree

app = Flask(__name__)

# ruleid: python-xxe
etree.XMLParser(resolve_entities=True)
# ok: python-xxe
etree.XMLParser(resolve_entities=False)


@app.route("/x")
def upload():
    # ruleid: python-xxe
    parser = etree.XMLParser(no_network=False, load_dtd=True, resolve_entities=True)
