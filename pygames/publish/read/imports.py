"""What a game imports from outside its own files, and whether a browser has it."""

import io
import re
import sys
from zipfile import BadZipFile, ZipFile

from pygames.project.errors import Refusal
from pygames.project.names import is_script, parent_of
from pygames.project.repeatable import is_repeatable
from pygames.publish.read.project import Publication
from pygames.publish.resources import Files, manifest

PLATFORM = "pyemscripten_2026_0_wasm32"
PROVIDED = {"pygames", "js", "pyodide", "pyodide_js", "__main__"}


def suits_a_browser(wheel: str) -> bool:
    return wheel.endswith(("-none-any.whl", f"-{PLATFORM}.whl"))


def wheel_modules(files: Files) -> dict[str, str]:
    """What the wheels at the top of the folder offer to import, and which wheel offers it."""
    found: dict[str, str] = {}
    for name in files:
        if name.endswith(".whl") and "/" not in name:
            try:
                with ZipFile(io.BytesIO(files[name])) as wheel:
                    found |= {re.split(r"[/.]", path)[0]: name for path in wheel.namelist()}
            except BadZipFile as error:
                raise Refusal(f"{name} is damaged: {error}.") from error
    return found


def known_modules(project: Publication) -> set[str]:
    """The names that an import can start with in a browser."""
    files, scripts = project.files, list(filter(is_script, project.files))
    # Where the code changes its import path, any folder may be on it.
    depth = None if any(b"sys.path" in files[name] for name in scripts) else 1
    paths = (name.removeprefix(top) for name in scripts for top in ("", parent_of(project.main)))
    own = {part.removesuffix(".py") for path in paths for part in path.split("/")[:depth]}
    usable = wheel_modules({name: files[name] for name in files if suits_a_browser(name)})
    modules = manifest()["modules"]
    return {
        *PROVIDED,
        *own,
        *usable,
        *modules["core"],
        *modules["library"],
        *_added_by(project.download),
    }


def unknown_imports(project: Publication) -> set[str]:
    tops = {each.top for each in project.code.outside()}
    return tops - known_modules(project) - sys.stdlib_module_names


def _added_by(download: str) -> list[str]:
    return [] if download == "kit" else list(manifest()["modules"]["kinds"][download])


def needs_library(project: Publication) -> bool:
    """Whether the game imports a standard module that the first download lacks."""
    if project.kind != "kit" and not is_repeatable(project.code, project.kind):
        return True  # a promise of the page's needs asyncio, and a miss would repeat its effects
    modules = manifest()["modules"]
    later = set(modules["library"]) - {*modules["core"], *_added_by(project.download)}
    wanted = {name for each in project.code.outside() for name in each.modules()}
    # Few libraries make do with the first download.
    return not wanted.isdisjoint({*later, *wheel_modules(project.files)})
