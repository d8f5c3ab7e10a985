import tempfile

# ruleid: python-insecure-temp-file
name = tempfile.mktemp()
# ruleid: python-insecure-temp-file
open("/tmp/report.csv", "w")
# ok: python-insecure-temp-file
handle, name = tempfile.mkstemp()
# ok: python-insecure-temp-file
open("/tmp/report.csv", "x")
