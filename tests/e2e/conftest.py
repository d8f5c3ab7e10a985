import shutil
import tempfile
from pathlib import Path

import pytest
from harness import World


@pytest.fixture
def world():
    # Shorter than pytest's own folders, so that the socket stays where tests look for it.
    root = Path(tempfile.mkdtemp(prefix="gated-")).resolve()
    made = World(root)
    yield made
    made.close()
    shutil.rmtree(root)
