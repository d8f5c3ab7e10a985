# ruleid: python-debug-mode
app.run(host="0.0.0.0", debug=True)
# ruleid: python-debug-mode
app.config["DEBUG"] = True
# ruleid: python-debug-mode
api = FastAPI(debug=True)
# ok: python-debug-mode
app.run(debug=os.environ.get("DEBUG") == "1")
# ok: python-debug-mode
asyncio.run(main(), debug=True)
if settings.development:
    # ok: python-debug-mode
    app.debug = True

# ruleid: python-debug-mode
DEBUG = True
ALLOWED_HOSTS = ["*"]
