"""The playground, its embed, the pages for lessons and sets written there, and what they fetch."""

import gzip
import json
from pathlib import Path

from pygames.publish.export.game_json import hashed_name, pack
from pygames.publish.export.game_page import blank_single_file
from pygames.publish.languages import Language
from pygames.publish.read import read_project
from pygames.publish.resources import ASSETS, asset, manifest
from pygames.publish.site.arcade import GAMES, NAMES, Exhibit
from pygames.publish.site.check_tools import check_tools
from pygames.publish.site.guide import recipe_examples
from pygames.publish.site.lesson_page import LessonPage, lesson_pages
from pygames.publish.site.our_lessons import lessons
from pygames.publish.site.pages import Site
from pygames.publish.site.workbench import workbench_settings

# New lessons' folders, by their names in `playground/#example=…`.
STARTERS = {"lesson": "kit"} | {f"lesson-{kind}": kind for kind in ("text", "turtle", "pgzero")}


def add_playground(site: Site) -> None:
    """The arcade and the guide must be in the site already: their games are among the examples."""
    workbench = workbench_settings(site)
    games = [Exhibit(read_project(GAMES / name), picture="") for name in NAMES]
    programs = [kind for kind in manifest()["kinds"] if (ASSETS / "programs" / kind).is_dir()]
    programs.sort(key=list(_titles(site.languages[0])).index)
    packs = {kind: _add_example(site, ASSETS / "programs" / kind) for kind in programs}
    packs |= {
        name: _add_example(site, ASSETS / "site/lessons" / kind) for name, kind in STARTERS.items()
    }
    for game in games:
        files = json.loads(site.files[f"{game.folder}game.json"])["files"]
        packs[game.name] = files | {"url": game.folder + files["url"]}
    for language in site.languages:
        checks = check_tools(site, language)
        titles = _titles(language) | {game.name: game.title(language) for game in games}
        pages = lesson_pages([*lessons().values()], language.code)
        slugs = {page.text.title: page.slug for page in pages}
        ours = [each for page in pages for each in (page, *page.tasks)]
        examples = {name: {"title": titles[name], "files": packs[name]} for name in packs}
        examples |= recipe_examples(site, language)
        site.add_page(
            language,
            "playground/",
            "playground.html",
            title=language.t("Playground"),
            description=language.t("Write a game in Python, play it at once, and share it."),
            workbench_settings=workbench,
            games=NAMES,
            programs=programs,
            settings={
                "examples": {"sample": asset("site/sample.py").decode(), "packs": examples},
                "singleFile": _add_single_file(site, language),
                "checks": checks,
                "slugs": slugs,
            },
        )
        site.add_page(
            language,
            "embed/playground/",
            "embedded.html",
            title=language.t("Playground"),
            workbench_settings=workbench,
        )
        site.add_page(
            language,
            "assignment/",
            "assignment.html",
            title=language.t("Lessons from your teacher"),
            workbench_settings=workbench,
            settings={"tools": checks, "titles": {page.slug: page.text.title for page in ours}},
        )
        site.add_page(
            language,
            "sets/",
            "sets.html",
            title=language.t("Sets of tasks"),
            description=language.t(
                "Put your own lessons and ours in order. Students get one link, and hand in once."
            ),
            needs=workbench["needs"],
            own_title="",  # which gives our own chapters' headings
            lessons=[*map(_as_a_choice, ours)],
        )


def _as_a_choice(page: LessonPage) -> dict[str, str]:
    number = f"{page.number}.{page.task_number}" if page.task_number else str(page.number)
    return {"slug": page.slug, "title": page.text.title, "number": number, "chapter": page.chapter}


def _titles(language: Language) -> dict[str, str]:
    return {
        "text": language.t("Text game"),
        "turtle": language.t("Turtle drawing"),
        "pgzero": language.t("Pygame Zero game"),
        "pygame": language.t("pygame game"),
    } | dict.fromkeys(STARTERS, language.t("My lesson"))


def _add(site: Site, name: str, content: bytes) -> dict[str, object]:
    address = hashed_name(f"playground/{name}.bin", content)
    site.add({address: content})
    return {"url": address, "size": len(content)}


def _add_single_file(site: Site, language: Language) -> dict[str, object]:
    """Not as .html, which hosts like to add their own scripts to."""
    return _add(site, f"single-file-{language.code}", blank_single_file(language.code).encode())


def _add_example(site: Site, folder: Path) -> dict[str, object]:
    paths = [path for path in folder.rglob("*.*") if path.suffix != ".pyc"]
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    return _add(site, folder.name, gzip.compress(pack(files), mtime=0))
