"""The pages that are measured."""

from pathlib import Path

from pygames.publish.export.game_json import game_files
from pygames.publish.read.project import make_project
from pygames.publish.resources import Files, asset_folder, player_files

HERE = Path(__file__).parent
PAGES = HERE / "pages"
PEERS = {"phaser.mjs": "phaser/dist/phaser.esm.min.js", "kaplay.mjs": "kaplay/dist/kaplay.mjs"}


def game(name: str, source: str, *modules: Path) -> Files:
    sources = {"main.py": source.encode()} | {path.name: path.read_bytes() for path in modules}
    return page_of(name, sources)


def page_of(name: str, sources: Files) -> Files:
    """A page at `name/` with this game alone, 800 pixels wide."""
    files = game_files(make_project(name, sources), root="../")
    files["index.html"] = (PAGES / "player.html").read_bytes()
    return {f"{name}/{path}": content for path, content in files.items()}


def pages() -> Files:
    own = {path.name: path.read_bytes() for path in PAGES.iterdir() if path.is_file()}
    peers = {name: (HERE / "node_modules" / path).read_bytes() for name, path in PEERS.items()}
    return own | peers | player_files() | asset_folder("pyscript")
