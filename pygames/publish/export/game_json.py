"""Turns a project into `game.json` and the files that it points to."""

import gzip
import json
import struct
from pathlib import PurePosixPath
from typing import Any

from pygames.project.repeatable import is_repeatable
from pygames.publish.packages.wheel import with_wheels_laid_out
from pygames.publish.read.imports import needs_library
from pygames.publish.read.project import Publication
from pygames.publish.resources import Files, digest, runtime_parts

FORMAT = 2


def hashed_name(name: str, content: bytes) -> str:
    """`files.bin` becomes `files.9a8b7c6d5e.bin`, so that no cache can mix two releases."""
    path = PurePosixPath(name)
    return str(path.with_suffix(f".{digest(content)[:10]}{path.suffix}"))


def pack(files: Files) -> bytes:
    names = sorted(files)
    index = json.dumps([[name, len(files[name])] for name in names]).encode()
    return b"".join([struct.pack("<I", len(index)), index, *(files[name] for name in names)])


def describe(project: Publication, root: str = "") -> tuple[dict[str, Any], Files]:
    """The content of `game.json`, and the files beside it that it names."""
    library = needs_library(project)
    packed = gzip.compress(pack(with_wheels_laid_out(project.files)), compresslevel=6, mtime=0)
    address = hashed_name("files.bin", packed)
    files = {address: packed}
    picture = None
    if project.picture:
        suffix, content = project.picture
        picture = hashed_name(f"picture{suffix}", content)
        files[picture] = content
    runtime = runtime_parts(project.download)
    game = {
        "format": FORMAT,
        "id": project.id,
        "title": project.title,
        **({"size": project.size} if project.size else {}),
        "picture": picture,
        "main": project.main,
        **({"directory": project.directory} if project.directory else {}),
        "kind": project.kind,
        "library": library,
        # asyncio calls into the rest of CPython as it is imported.
        "early": project.download == project.kind and is_repeatable(project.code, project.kind),
        "files": {"url": address, "size": len(packed)},
        "runtime": {name: part | {"url": root + part["url"]} for name, part in runtime.items()},
    }
    return game, files


def game_files(project: Publication, root: str = "") -> Files:
    """`root` leads from the folder of `game.json` to the one that holds `runtime/`."""
    game, files = describe(project, root)
    return files | {"game.json": json.dumps(game).encode()}
