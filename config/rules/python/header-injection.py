from urllib.parse import parse_qs, quote, urlparse


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        language = parse_qs(urlparse(self.path).query)["language"][0]
        self.send_response(200)
        # ruleid: python-header-injection
        self.send_header("Set-Cookie", f"language={language}")
        # ok: python-header-injection
        self.send_header("Set-Cookie", f"language={quote(language)}")
        # ok: python-header-injection
        self.send_header("X-Request-Id", self.headers["X-Request-Id"])
