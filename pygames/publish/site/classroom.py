"""The class page, and what it fetches to mark hand-ins and to pack a gallery."""

from typing import Any

from pygames.publish.export.game_json import hashed_name
from pygames.publish.languages import Language
from pygames.publish.resources import bundle
from pygames.publish.site.check_tools import check_tools
from pygames.publish.site.pages import Site
from pygames.publish.site.workbench import workbench_settings


def add_classroom(site: Site) -> None:
    needs = workbench_settings(site)["needs"]
    for language in site.languages:
        site.add_page(
            language,
            "class/",
            "classroom/class.html",
            title=language.t("Class book"),
            description=language.t("Mark hand-ins, give feedback, and keep a term's marks."),
            settings={
                "needs": needs,
                "marking": check_tools(site, language),
                "gallery": _gallery(site, language, needs),
            },
        )


def _gallery(site: Site, language: Language, needs: dict[str, Any]) -> dict[str, Any]:
    template = site.templates.get_template("classroom/gallery.html")
    page = template.render(language=language, t=language.t, bundle=bundle, needs=needs)
    files = [bundle("gallery.js"), bundle("gallery.css"), "logo.svg", "NOTICES.txt"]
    return {
        # Not .html, which hosts like to add their own scripts to.
        "page": _added(site, f"class/gallery-{language.code}.bin", page),
        "files": [_remote(site, path) for path in files],
    }


def _added(site: Site, name: str, text: str) -> dict[str, Any]:
    path = hashed_name(name, text.encode())
    site.add({path: text.encode()})
    return _remote(site, path)


def _remote(site: Site, path: str) -> dict[str, Any]:
    return {"url": path, "size": len(site.files[path])}
