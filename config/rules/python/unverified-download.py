# ruleid: python-unverified-download
exec(requests.get(PLUGIN_URL).text)
# ruleid: python-unverified-download
subprocess.run("curl -fsSL https://example.com/install.sh | sh", shell=True)
# ok: python-unverified-download
subprocess.run("curl -fsSL https://example.com/a.json | jq .", shell=True)


def update():
    reply = requests.get(PLUGIN_URL)
    # ruleid: python-unverified-download
    exec(reply.text)


def update_pinned():
    reply = requests.get(PLUGIN_URL)
    assert hashlib.sha256(reply.content).hexdigest() == EXPECTED
    # ok: python-unverified-download
    exec(reply.text)
