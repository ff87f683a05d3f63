"""What a page downloads to run a check.py: the marking frame, its worker and their Python."""

import json
from pathlib import Path

import pygames
from pygames.publish.export.game_json import hashed_name
from pygames.publish.languages import Language
from pygames.publish.resources import asset, bundle
from pygames.publish.site.pages import Site

PACKAGE = Path(pygames.__file__).parent
DESKTOP_ONLY = ("watchdog.py", "packages.py", "pytest_plugin.py", "desktop_pygame.py")


def check_tools(site: Site, language: Language) -> dict[str, object]:
    """Add the tools to a site, as one file that all its pages share. Gives its address."""
    files = {
        path.relative_to(PACKAGE.parent).as_posix(): path.read_text(encoding="utf-8")
        for folder in ("checks", "testing")
        for path in sorted((PACKAGE / folder).rglob("*.py"))
        if path.name not in DESKTOP_ONLY
    }
    words = language.strings("pygames/checks/", "pygames/testing/", "pygames/lessons/")
    files["pygames/testing/words.json"] = json.dumps(
        {"code": language.code, "words": words}, ensure_ascii=False
    )
    scripts = {name: asset(bundle(f"marking-{name}.js")).decode() for name in ("frame", "worker")}
    content = json.dumps(scripts | {"files": files}, ensure_ascii=False).encode()
    address = hashed_name(f"bundles/checks-{language.code}.json", content)
    site.add({address: content})
    return {"url": address, "size": len(content)}
