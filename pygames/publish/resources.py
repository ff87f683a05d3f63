"""The assets folder: the runtime, the bundled scripts and the templates that the wheel carries."""

import base64
import hashlib
import json
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from pygames.project.errors import Refusal
from pygames.project.tree import Files as Files

ASSETS = Path(__file__).with_name("assets")


def asset(path: str) -> bytes:
    if not ASSETS.is_dir():
        raise Refusal("This checkout has no runtime yet. Run: python build.py assets")
    return (ASSETS / path).read_bytes()


@cache
def manifest() -> dict[str, Any]:
    found: dict[str, Any] = json.loads(asset("manifest.json"))
    return found


def bundle(entry: str) -> str:
    """The path, from a site's root, of what `site/entries/` has under this name."""
    return str(manifest()["bundles"][entry])


def asset_folder(name: str) -> Files:
    """All of `runtime`, `bundles` or `pyscript`, by path from a site's root."""
    paths = sorted(path for path in (ASSETS / name).rglob("*") if path.is_file())
    return {path.relative_to(ASSETS).as_posix(): path.read_bytes() for path in paths}


def runtime_parts(download: str = "kit") -> dict[str, Any]:
    """The parts that go with a `Publication.download`, by name. Each has a `url` and a `size`."""
    if download == "kit":
        return dict(manifest()["runtime"])
    own = manifest()["kinds"].get(download) or manifest()[download]
    return {**manifest()["runtime"], download.partition("-")[0]: own}


def player_files(download: str = "kit") -> Files:
    """What a site needs at its root to play one kind of program."""
    runtime = [part["url"] for part in runtime_parts(download).values()]
    return {path: asset(path) for path in ("player.js", "NOTICES.txt", *runtime)}


def templates() -> Environment:
    """A new environment over `site/templates/`, in which every value is escaped."""
    return Environment(
        loader=FileSystemLoader(ASSETS / "site/templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )


_shared_templates = cache(templates)  # so that each is compiled once


def render(template: str, **values: object) -> str:
    """Fill one of `site/templates/publish/`, where `inline(entry)` gives a bundle's text."""

    def inline(entry: str) -> Markup:
        return Markup(asset(bundle(entry)).decode().strip())

    return _shared_templates().get_template(f"publish/{template}").render(inline=inline, **values)


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def data_url(content: bytes, kind: str = "application/octet-stream") -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"
