import shutil
import tempfile
from pathlib import Path

import pytest
from harness import World


def machine():
    # Shorter than pytest's own folders, so that the socket stays where tests look for it.
    root = Path(tempfile.mkdtemp(prefix="gated-")).resolve()
    made = World(root)
    yield made
    made.close()
    shutil.rmtree(root)


world = pytest.fixture(machine, name="world")
laptop = pytest.fixture(machine, name="laptop")
