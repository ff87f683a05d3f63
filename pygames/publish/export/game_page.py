"""A game on a page of its own: as a folder of files, or as one file."""

import base64
import re
from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import escape

from pygames.engine.media.assets import IMAGES
from pygames.publish.export.game_json import describe, game_files
from pygames.publish.export.icon import creature
from pygames.publish.export.offline import add_offline
from pygames.publish.languages import ENGLISH, TEXT, Language
from pygames.publish.packages.wheel import notices
from pygames.publish.read.project import Publication
from pygames.publish.resources import Files, asset, data_url, player_files, render

MARKER = re.compile(r"@@(TITLE|GAME|PLAYER)@@")
NOTICES = "NOTICES.txt"
ANY_LANGUAGE = {"data-any-language": ""}


def _page(language: str, icon_name: str, **values: object) -> str:
    return render(
        "game.html",
        language=language,
        t=Language(TEXT / language).t,
        icon=data_url(creature(icon_name).svg(), "image/svg+xml"),
        **values,
    )


def page_files(
    project: Publication,
    scripts: Sequence[str] = (),
    attributes: Mapping[str, object] | None = None,
) -> Files:
    """`index.html` and all that it loads. `scripts` are bundles; `attributes` are the player's."""
    page = _page(
        ENGLISH,
        project.id,
        title=project.title,
        player="player.js",
        scripts=list(scripts),
        attributes={"src": "game.json", **ANY_LANGUAGE, **(attributes or {})},
    )
    files = player_files(project.download) | game_files(project) | {"index.html": page.encode()}
    return files | {NOTICES: files[NOTICES] + notices(project.files)}


def static_site(project: Publication) -> Files:
    files = page_files(project)
    files = add_offline(files, name=project.title, pages=["index.html"], icon=creature(project.id))
    return files | {".nojekyll": b""}


def blank_single_file(language: str | None = None, icon_name: str = "") -> str:
    """The page with its three markers, which the playground fills as `single_file` does."""
    return _page(
        language or ENGLISH,
        icon_name,
        title="@@TITLE@@",
        game="@@GAME@@",
        notices=asset(NOTICES).decode(),
        player="data:text/javascript;base64,@@PLAYER@@",
        scripts=[],
        attributes={"src": "#game", **({} if language else ANY_LANGUAGE)},
    )


def single_file(project: Publication) -> Files:
    game, files = describe(project)
    files |= player_files(project.download)
    for part in (game["files"], *game["runtime"].values()):
        part["url"] = data_url(files[part["url"]])
    if picture := game["picture"]:
        game["picture"] = data_url(files[picture], IMAGES[PurePosixPath(picture).suffix])
    values = {
        "TITLE": escape(project.title),
        "GAME": htmlsafe_json_dumps(game),
        "PLAYER": base64.b64encode(asset("player.js")).decode(),
    }
    page = MARKER.sub(lambda marker: values[marker[1]], blank_single_file(icon_name=project.id))
    return {"index.html": page.encode()}
