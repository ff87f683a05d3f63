"""The "How do I…" guide: its index, and a page and a built game for each recipe."""

import json
from typing import Any

from pygames.publish.export.game_json import game_files
from pygames.publish.languages import Language
from pygames.publish.resources import asset, data_url
from pygames.publish.site.lesson_text import render_task
from pygames.publish.site.pages import Site
from pygames.publish.site.recipes import as_game, marked_lines, recipes


def add_guide(site: Site) -> None:
    for slug, recipe in recipes().items():
        site.add(game_files(as_game(recipe), root="../../"), f"how/{slug}/")
    for language in site.languages:
        texts = {slug: render_task(recipe, language.code) for slug, recipe in recipes().items()}
        shared = {"recipes": recipes(), "texts": texts}
        site.add_page(language, "how/", "guide/index.html", stock_picture=_stock_picture, **shared)
        for slug, recipe in recipes().items():
            lines = marked_lines(recipe, language.code)
            page = {"recipe": recipe, "lines": lines, "title": texts[slug].title}
            site.add_page(language, f"how/{slug}/", "guide/recipe.html", **page, **shared)


def recipe_examples(site: Site, language: Language) -> dict[str, Any]:
    """The recipes as examples for the playground, which opens the files that their pages run."""
    examples = {}
    for slug, recipe in recipes().items():
        game = json.loads(site.files[f"how/{slug}/game.json"])
        files = game["files"] | {"url": f"how/{slug}/{game['files']['url']}"}
        examples[game["id"]] = {"title": recipe.task(language.code).title, "files": files}
    return examples


def _stock_picture(name: str) -> str:
    """Each is a few hundred bytes, which is less than a request for it would take."""
    return data_url(asset(f"stock/images/{name}.png"), "image/png")
