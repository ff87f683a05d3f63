"""Pictures, sounds and fonts: pygame loads them at once, but a browser takes its time.

A program that may wait does so here. For one that may not, the player calls `prepare` first.
"""

import os
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from . import _page

# A PNG is not here, since it is decoded on the spot.
SLOW_TO_DECODE = {
    **dict.fromkeys((".jpg", ".jpeg", ".gif", ".bmp", ".webp"), "loadImage"),
    **dict.fromkeys((".wav", ".ogg", ".oga", ".mp3", ".flac", ".opus"), "loadSound"),
    **dict.fromkeys((".ttf", ".otf", ".woff2"), "loadFont"),
}
DEFAULT_FONT = sorted(Path(__file__).parent.glob("arimo-*.woff2"))  # a file for each alphabet

_known: dict[tuple[str, int, int], Any] = {}


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def find(name: Any) -> Path:
    """As Windows finds a file: in any case, and with either slash."""
    text = os.fsdecode(name)
    if Path(text).is_file():
        return Path(text)
    path = Path()
    for part in Path(text.replace("\\", "/")).parts:
        beside = sorted(path.iterdir()) if path.is_dir() and not (path / part).exists() else []
        path = next((each for each in beside if _folded(each.name) == _folded(part)), path / part)
    if not path.is_file():
        from difflib import get_close_matches  # only a failure needs it

        near = get_close_matches(text, [each.as_posix() for each in Path().rglob("*.*")], 1)
        hint = f" Did you mean “{near[0]}”?" if near else ""
        raise FileNotFoundError(f"No file '{text}' found in the game's folder.{hint}")
    return path


def read(source: Any) -> bytes:
    """From a path or an open file."""
    return bytes(source.read()) if hasattr(source, "read") else find(source).read_bytes()


def start(loader: str, data: bytes, keep: bool = True) -> Any:
    """A `Loading` of devices.ts. It is known by its bytes, so any route to a file finds it."""
    key = loader, len(data), hash(data)
    loading = _known.get(key) or getattr(_page.devices, loader)(data)
    if keep:
        _known[key] = loading
    return loading


def finish(loading: Any) -> Any:
    if not loading.isDone:
        _page.page.settle(loading.done)
    return loading


def prepare(paths: Iterable[Path]) -> list[Any]:
    """Start to decode these files. Once each `isDone`, loading them needs no wait."""
    # Music is left out: it is long, and nothing waits for it.
    files = [path for path in (*DEFAULT_FONT, *paths) if path.parent.name != "music"]
    loaders = ((SLOW_TO_DECODE.get(path.suffix.lower()), path) for path in files)
    return [start(loader, path.read_bytes()) for loader, path in loaders if loader]
