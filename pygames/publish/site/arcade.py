"""The bundled games: each one's files, its page and its embed, and the pages that list them."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import urljoin

from pygames.publish.export.game_json import game_files
from pygames.publish.export.pyscript import pyscript_page
from pygames.publish.languages import Language
from pygames.publish.read import read_project
from pygames.publish.read.project import Publication
from pygames.publish.resources import asset
from pygames.publish.site.pages import Site

GAMES = Path(__file__).parents[2] / "games"
BUILD_ALONGS = ("chase", "cannon", "breakout", "racer")
NAMES = (*BUILD_ALONGS, "snake", "platformer", "lighthouse", "rocks", "castle")
FEATURED = "platformer"
SYNTAXES = {".py": "python", ".html": "html", ".txt": "text"}


@dataclass(frozen=True)
class Exhibit:
    """A game as pages show it. Addresses start at the site's root."""

    project: Publication
    picture: str
    needs: Sequence[str] = ()  # the files that it can't start without

    @property
    def name(self) -> str:
        return self.project.id

    @property
    def folder(self) -> str:
        return f"games/{self.name}/"

    @property
    def build_along(self) -> str | None:
        return f"learn/{self.name}-1/" if self.name in BUILD_ALONGS else None

    @property
    def lines(self) -> int:
        return sum(
            len(text.splitlines()) for _, text, syntax in self.sources() if syntax == "python"
        )

    def title(self, language: Language) -> str:
        words = json.loads(self.project.files.get(f"text/{language.code}.json", b"{}"))
        return str(words.get(self.project.title) or self.project.title)

    def sources(self) -> list[tuple[str, str, str]]:
        """The name, text and syntax of each file that is worth reading, the script first."""
        names = sorted(self.project.files, key=lambda name: (name != self.project.main, name))
        return [
            (name, self.project.files[name].decode(), SYNTAXES[Path(name).suffix])
            for name in names
            if Path(name).suffix in SYNTAXES
        ]


def add_game(site: Site, project: Publication) -> Exhibit:
    folder = f"games/{project.id}/"
    files = game_files(project, root="../../")
    site.add(files, folder)
    facts = json.loads(files["game.json"])
    parts = [part for name, part in facts["runtime"].items() if name != "library"]
    needs = ["game.json", facts["files"]["url"], *(part["url"] for part in parts)]
    game = Exhibit(project, folder + facts["picture"], [urljoin(folder, each) for each in needs])
    for language in site.languages:
        values = {"game": game, "title": game.title(language)}
        site.add_page(language, folder, "arcade/game.html", **values)
        site.add_page(language, f"embed/{game.name}/", "arcade/embed.html", **values)
        # The working example behind the Embed dialog's third tab.
        path = f"{language.prefix}{folder}pyscript.html"
        titled = replace(project, title=game.title(language))
        site.add({path: pyscript_page(titled, "../" * path.count("/"), language.code).encode()})
    return game


def add_arcade(site: Site) -> None:
    games = {name: add_game(site, read_project(GAMES / name)) for name in NAMES}
    sample = asset("site/sample.py").decode()
    for language in site.languages:
        site.add_page(
            language, "", "arcade/home.html", games=games, featured=games[FEATURED], sample=sample
        )
        site.add_page(language, "offline/", "arcade/offline.html", games=games)
