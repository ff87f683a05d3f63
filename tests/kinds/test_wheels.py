"""A compiled wheel in the page. It is a large download, so it runs only with PYGAMES_ALL set."""

import os
import subprocess
import sys

import pytest

from tests.support.browser import Player
from tests.support.games import built, wait_printed

NUMPY = "numpy==2.6.0"
FOR_PYODIDE = "--only-binary :all: --platform pyemscripten_2026_0_wasm32 --python-version 3.14"


@pytest.mark.skipif(not os.environ.get("PYGAMES_ALL"), reason="a large download")
def test_numpy_works(visit, host, tmp_path):
    fetch = ["pip", "download", "--quiet", "--dest", tmp_path, *FOR_PYODIDE.split(), NUMPY]
    subprocess.run([sys.executable, "-m", *fetch], check=True)
    wheels = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    source = """
        import time
        import numpy as np
        time.sleep(0.01)
        print(np.linalg.inv(np.eye(2) * 2).sum(), np.random.default_rng(1).integers(5, 6))
    """
    page = visit(host(built(source, wheels)).url)
    Player(page).wait("over")
    wait_printed(page, "1.0 5")
