# Apart, because a file that says what to do with entities has not left them to the default.
from flask import request
from lxml import etree

# ruleid: python-default-xml-parser
etree.fromstring(request.get_data())
# ok: python-default-xml-parser
etree.parse("catalogue.xml")
