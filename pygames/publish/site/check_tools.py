"""What a page gives the player's `evaluate`, beside a check.py, to run it."""

import json
from pathlib import Path

import pygames
from pygames.publish.export.game_json import hashed_name
from pygames.publish.languages import Language
from pygames.publish.site.pages import Site

PACKAGE = Path(pygames.__file__).parent
ENTRY = "checks/in_a_page.py"


def tool_files(language: Language) -> dict[str, str]:
    """The module to call is `run_checks`."""
    sources = {
        path.relative_to(PACKAGE).as_posix(): path.read_text(encoding="utf-8")
        for folder in ("checks", "testing")
        for path in sorted((PACKAGE / folder).rglob("*.py"))
    }
    words = language.strings("pygames/checks/", "pygames/testing/", "pygames/lessons/")
    return {
        "run_checks.py": sources.pop(ENTRY),
        "language.json": json.dumps({"code": language.code, "words": words}, ensure_ascii=False),
        **{f"kit/{name}": source for name, source in sources.items()},
    }


def check_tools(site: Site, language: Language) -> dict[str, object]:
    """Add the tools to a site, as one file that all its lessons share. Gives its address."""
    content = json.dumps(tool_files(language), ensure_ascii=False).encode()
    address = hashed_name(f"bundles/checks-{language.code}.json", content)
    site.add({address: content})
    return {"url": address, "size": len(content)}
