"""Games on disk, and the `pygames` command, for the tests of publishing."""

import gzip
import json
import os
import re
import struct
import subprocess
import sys
import zipfile
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect
from typer.testing import CliRunner

from pygames.publish.cli import app

# Right scores a point, Space scores forty, Up wins and Down loses.
COUNTER = """\
from pygames import Game, Sprite, run

game = Game(title="Counter", size=(300, 200), digits=3)
game.add(Sprite("😄", x=150, y=100))


def on_press(action):
    game.score += {"right": 1, "fire": 40}.get(action, 0)
    if action == "up":
        game.win("Won")
    if action == "down":
        game.lose("Lost")


run(game)
"""

PRIVATE = {
    ".env": "KEY=1",
    "production.env": "KEY=1",
    ".git/config": "",
    "art/.secret": "",
    "art/Thumbs.db": "",
    "main.py~": "",
    "~$notes.docx": "",
    "__pycache__/main.cpython-311.pyc": "",
    "node_modules/x/index.js": "",
    "any-name/pyvenv.cfg": "",
    "any-name/lib/broken.py": "def",
    "conda/conda-meta/history": "",
    "cache/CACHEDIR.TAG": "",
    "copied-build/player.js": "",
    "copied-build/runtime/wasm.bin": "",
}


def counter(before="", score=None):
    """The same game, with code before it, and an expression for its first score."""
    start = f"game.score = {score}\n" if score else ""
    return f"{before}\n{COUNTER}".replace("run(game)", f"{start}run(game)")


def greeting_lesson():
    """A teacher's lesson, whose program asks a name. It has two points."""
    folder = Path(__file__).with_name("greet")
    return {name: content for name, content in read_tree(folder).items() if ".pyc" not in name}


def write_tree(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def read_tree(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_zip(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def unpack(packed):
    data = gzip.decompress(packed)
    (length,) = struct.unpack_from("<I", data)
    files, place = {}, 4 + length
    for name, size in json.loads(data[4:place]):
        files[name] = data[place : place + size]
        place += size
    assert place == len(data)
    return files


def published(out):
    """The files of the game that was built in a folder."""
    return unpack((out / json.loads((out / "game.json").read_text())["files"]["url"]).read_bytes())


def pygames(*words):
    return CliRunner().invoke(app, [str(word) for word in words], catch_exceptions=False)


def build(game, out, *options):
    result = pygames("build", game, "--out", out, *options)
    assert result.exit_code == 0, result.output
    return out


@contextmanager
def running(*words, cwd=None, env=None):
    """Run Python with these words until it serves. Gives its address, and what it printed."""
    process = subprocess.Popen(
        [sys.executable, *map(str, words)],
        cwd=cwd,
        env=os.environ | {"PYTHONUTF8": "1"} | (env or {}),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    with process:
        try:
            printed = ""
            for line in process.stdout:
                printed += line
                if "Ctrl+C" in line:
                    break
            address = re.search(r"Serving .* at (http://\S+)", printed)
            assert address, printed
            yield address[1], printed
        finally:
            process.terminate()


def serving(path, *options):
    return running("-m", "pygames.publish", "serve", path, "--no-open", "--port", 0, *options)


def wait_score(player, score):
    expect(player.element).to_have_js_property("score", score)


def score_a_point(player, reaching=1):
    player.wait("playing").page.keyboard.press("ArrowRight")
    wait_score(player, reaching)


def fetched(host, folder="runtime/"):
    """How often each file of a folder was asked for, by the first word of its name."""
    paths = (path.removeprefix(folder) for path in host.requests if path.startswith(folder))
    return Counter(path.partition(".")[0] for path in paths)


RUNTIME_ONCE = {"decoder": 1, "wasm": 1, "core": 1, "kit": 1, "rest": 1}
