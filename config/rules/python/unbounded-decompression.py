import gzip
import io
import zipfile
import zlib

from flask import request


def ingest():
    # ruleid: python-unbounded-decompression
    gzip.decompress(request.get_data())
    # ok: python-unbounded-decompression
    zlib.decompressobj().decompress(request.data, LIMIT)
    # ok: python-unbounded-decompression
    gzip.decompress(BUNDLED)
    # ruleid: python-unbounded-decompression
    with zipfile.ZipFile(io.BytesIO(request.files["file"].read())) as archive:
        return [archive.read(name) for name in archive.namelist()]
