import io
import json
import os
import subprocess
import sys
import textwrap
import zipfile
from pathlib import Path

import pytest

from tests.support.fetched import fetched
from tests.support.server import Host

HERE = Path(__file__).parent
ROOT = HERE.parents[2]
ARIMO = ROOT / "node_modules/@fontsource/arimo/files"
BORROWED = ("sprite.py", "colordict.py", "cursors.py", "typing.py")


def files_of(folder, prefix, pattern="**/*"):
    paths = (path for path in folder.glob(pattern) if path.is_file() and path.suffix != ".pyc")
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@pytest.fixture(scope="session")
def pygame_ce():
    return fetched("pygame-ce", "2.5.9")


@pytest.fixture(scope="session")
def our_files(pygame_ce):
    """Our package as it is shipped, with pygame-ce's tests and examples, and our guests."""
    real = pygame_ce / "pygame"
    return {
        **files_of(ROOT / "pygames/kinds/pygame/library", "pygame/"),
        **{f"pygame/{name}": (real / name).read_bytes() for name in BORROWED},
        **files_of(ARIMO, "pygame/", "*-700-normal.woff2"),
        **files_of(real / "tests", "pygame/tests/", "*_test.py"),
        **files_of(real / "tests/test_utils", "pygame/tests/test_utils/"),
        **files_of(real / "examples", "pygame/examples/"),
        **files_of(HERE / "guests", ""),
    }


def run_on_desktop(code, *paths):
    program = f"import json, pygame\n{textwrap.dedent(code)}\nprint('\\n' + json.dumps(result))"
    dummy = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    env = os.environ | dummy | {"PYTHONPATH": os.pathsep.join(map(str, paths))}
    command = [sys.executable, "-c", program]
    done = subprocess.run(command, env=env, cwd=paths[0], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout.splitlines()[-1])


@pytest.fixture(scope="session")
def real(pygame_ce):
    """`real(code)` runs code on real pygame-ce, and gives its `result`."""
    return lambda code: run_on_desktop(code, pygame_ce, HERE / "guests")


@pytest.fixture(scope="session")
def desktop(our_files, tmp_path_factory):
    """`desktop(code)` runs it on our pygame, with no browser."""
    folder = tmp_path_factory.mktemp("pygame")
    for name, data in our_files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return lambda code: run_on_desktop(code, folder)


@pytest.fixture(scope="session")
def lab(browser, our_files):
    """`lab(code)` runs it on our pygame in Chromium. lab/inside.py says what the code can use."""
    pgzero = fetched("pgzero", "1.2.1", source=True)
    files = {
        **our_files,
        **files_of(ROOT / "pygames/kinds/pgzero", "zero/"),
        **files_of(pgzero / "pgzero", "pgzero/"),
        **files_of(pgzero / "examples", "pgzero_examples/"),
        **files_of(pgzero / "test", "pgzero_tests/"),
        # The tests' own pictures are not in the distribution, but this one is in an example.
        **files_of(pgzero / "examples/basic/images", "pgzero_tests/images/", "alien.png"),
        "inside.py": (HERE / "lab/inside.py").read_bytes(),
    }
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as packed:
        for name, data in files.items():
            packed.writestr(name, data)
    host = Host(
        {
            **files_of(HERE / "lab", ""),
            **files_of(ROOT / "node_modules/pyodide", "pyodide/"),
            "devices.js": subprocess.check_output(["node", HERE / "lab/bundle.mjs"], cwd=ROOT),
            "files.zip": archive.getvalue(),
        }
    )
    page = browser.new_page()
    page.goto(host.url)

    def run(code):
        call = "async (code) => (await ready).callPromising(code)"
        return json.loads(page.evaluate(call, textwrap.dedent(code)))

    run.page = page
    yield run
    page.close()
    host.close()
