# ruleid: python-permissive-cors
app.add_middleware(CORSMiddleware, allow_origins=["*"], allow_credentials=True)
# ok: python-permissive-cors
app.add_middleware(CORSMiddleware, allow_origins=["*"])
# ok: python-permissive-cors
app.add_middleware(CORSMiddleware, allow_origins=ORIGINS, allow_credentials=True)
# ruleid: python-permissive-cors
CORS(app, supports_credentials=True)
# ruleid: python-permissive-cors
CORS(app, resources={"/api/*": {"origins": "*"}}, supports_credentials=True)
# ok: python-permissive-cors
CORS(app, origins=["https://shop.example.com"], supports_credentials=True)


def reflect(response):
    # ruleid: python-permissive-cors
    response.headers["Access-Control-Allow-Origin"] = request.headers.get("Origin")
    response.headers["Access-Control-Allow-Credentials"] = "true"


def reflect_listed(response):
    origin = request.headers.get("Origin")
    if origin in ORIGINS:
        # ok: python-permissive-cors
        response.headers["Access-Control-Allow-Origin"] = origin
