"""A user's choices for a project: `[tool.pygames]` in its pyproject.toml."""

import json
import posixpath
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from typing import Any

from pygames.project.errors import Refusal, Sentence
from pygames.project.exclusions import Exclusions
from pygames.project.kind import KINDS, Kind
from pygames.project.names import composed, is_script
from pygames.project.syntax import text_of
from pygames.project.tree import Tree

FILE = "pyproject.toml"
# The playground's zips say in one of these which script it ran.
NOTES = (".pygames/hand-in.json", ".pygames/project.json")


@dataclass(frozen=True)
class Settings:
    """What is not set is found from the files."""

    main: str | None = None
    directory: str | None = None  # the working directory
    kind: Kind | None = None
    # These three are a lesson's.
    id: str | None = None
    give: tuple[str, ...] = ()  # files for students, besides those that are found to be
    editable: tuple[str, ...] = ()  # data files of which a check reads the student's copy


def read_settings(tree: Tree, chosen: Settings | None = None) -> Settings:
    """`chosen` has what was asked for just now, which wins."""
    table = _table(tree.read(FILE)) if FILE in tree.inside("") else {}
    table |= {
        key: value for key, value in vars(chosen or Settings()).items() if value not in (None, ())
    }
    known = {field.name: field.default for field in fields(Settings)}
    for key, value in table.items():
        is_list = isinstance(value, list | tuple) and all(isinstance(each, str) for each in value)
        is_valid = is_list if known.get(key) == () else isinstance(value, str)
        if key not in known or not is_valid or (key == "kind" and value not in KINDS):
            raise Refusal(
                Sentence(
                    "{file} has a setting that can't be used: {setting}.",
                    file=FILE,
                    setting=f"{key} = {value!r}",
                ),
                Sentence(
                    "Choose from: {names}.", names=", ".join(KINDS if key == "kind" else known)
                ),
            )
    settings = Settings(**table)
    directory = settings.directory
    return replace(
        settings,
        main=_path(settings.main) if settings.main else _noted_main(tree),
        directory=None if directory is None else f"{_path(directory)}/".removeprefix("./"),
    )


def _path(typed: str) -> str:
    return posixpath.normpath(composed(typed).replace("\\", "/"))


def _table(content: bytes) -> dict[str, Any]:
    if b"tool.pygames" not in content:
        return {}
    import tomllib  # most projects have no settings

    try:
        return dict(tomllib.loads(text_of(FILE, content)).get("tool", {}).get("pygames", {}))
    except (ValueError, TypeError) as error:
        raise Refusal(Sentence("{name} is damaged.", name=FILE), f"{error}.") from None


def _noted_main(tree: Tree) -> str | None:
    for note in tree.inside(".pygames/") if ".pygames/" in tree.inside("") else ():
        with suppress(ValueError, KeyError, TypeError, AttributeError):
            main = json.loads(tree.read(note))["main"] if note in NOTES else ""
            if Exclusions(tree).has(main) and is_script(main):
                return str(main)
    return None
