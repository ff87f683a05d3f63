"""Makes a finished site installable, and able to work offline."""

import json
import re
from collections.abc import Iterable
from urllib.parse import quote

from pygames.publish.export.game_json import hashed_name
from pygames.publish.export.icon import INK, Icon
from pygames.publish.resources import Files, asset, bundle, digest, render

INSTALLER, WORKER = "install.js", "sw.js"
ICON_SIDES = (192, 512)
HASH_DIGITS = 12


def add_offline(files: Files, *, name: str, pages: Iterable[str], icon: Icon) -> Files:
    """Call it last: the worker lists every file. Only `pages` start the worker."""
    files = files | {INSTALLER: asset(bundle(INSTALLER))}
    icons = []
    for side in ICON_SIDES:
        content = icon.png(side)
        files[path := hashed_name(f"icons/{side}.png", content)] = content
        sizes = f"{side}x{side}"
        icons.append({"src": path, "sizes": sizes, "type": "image/png", "purpose": "any maskable"})
    app = {
        "name": name,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": INK,
        "theme_color": INK,
        "icons": icons,
    }
    files["manifest.json"] = json.dumps(app).encode()
    by_depth: dict[int, bytes] = {}
    for page in pages:
        if (depth := page.count("/")) not in by_depth:
            tags = render("install.html", root="../" * depth, icon=icons[0]["src"])
            by_depth[depth] = tags.encode()
        files[page] = files[page].replace(b"</head>", by_depth[depth] + b"</head>", 1)
    return files | {WORKER: render("sw.js.jinja", release=_release(files)).encode()}


def _release(files: Files) -> dict[str, object]:
    hashes = {quote(path): digest(files[path])[:HASH_DIGITS] for path in sorted(files)}
    # An installed app opens on the first page, whichever one the visitor came in by.
    named = re.findall(r'(?:src|href)="(?:\./)?([^"]+\.(?:js|css))"', files["index.html"].decode())
    return {
        "version": digest(json.dumps(hashes).encode())[:HASH_DIGITS],
        "first": ["index.html", *(path for path in named if path in hashes)],
        "files": hashes,
    }
