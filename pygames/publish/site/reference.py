"""The kit's manual, from `docs/`, for students who can't reach the repository."""

import re
from dataclasses import dataclass
from itertools import pairwise
from pathlib import PurePosixPath

from markdown_it.token import Token
from markupsafe import Markup

from pygames.publish.resources import asset_folder
from pygames.publish.site.pages import Site
from pygames.publish.site.text_to_html import parser

FIRST = "api.md"


@dataclass(frozen=True)
class Chapter:
    path: str
    title: str
    sections: dict[str, str]  # headings by their ids
    body: Markup


def path_of(doc: str) -> str:
    return "reference/" if doc == FIRST else f"reference/{PurePosixPath(doc).stem}/"


def read_chapter(doc: str, docs: dict[str, str]) -> Chapter:
    path = path_of(doc)
    markdown = parser()
    tokens = markdown.parse(docs[doc])
    title, sections = "", {}
    for token, inline in pairwise(tokens):
        if token.type == "heading_open":
            words = "".join(child.content for child in inline.children or [])
            # As GitHub makes them, so that one link works in both places.
            anchor = re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-")
            token.attrSet("id", anchor)
            if token.tag == "h1":
                title = words
            elif token.tag == "h2":
                sections[anchor] = words
        _relink(inline.children or [], docs, home="../" * path.count("/"))
    body = markdown.renderer.render(tokens, markdown.options, {})
    return Chapter(path, title, sections, Markup(body))


def _relink(tokens: list[Token], docs: dict[str, str], home: str) -> None:
    """Point links between docs at their pages. One to a doc that has no page becomes text."""
    opened = [token for token in tokens if token.type == "link_open"]
    closed = [token for token in tokens if token.type == "link_close"]
    for start, end in zip(opened, closed, strict=True):
        name, mark, fragment = str(start.attrs["href"]).partition("#")
        if name in docs:
            start.attrSet("href", home + path_of(name) + mark + fragment)
        elif name and ":" not in name:
            start.hidden = end.hidden = True
    for picture in (token for token in tokens if token.type == "image"):
        picture.attrSet("src", f"{home}{path_of(FIRST)}{picture.attrs['src']}")


def add_reference(site: Site) -> None:
    files = {PurePosixPath(path).name: content for path, content in asset_folder("docs").items()}
    docs = {name: text.decode() for name, text in files.items() if name.endswith(".md")}
    pictures = {name: files[name] for name in files.keys() - docs.keys()}
    chapters = [read_chapter(doc, docs) for doc in sorted(docs, key=path_of)]
    for language in site.languages:
        site.add(pictures, language.prefix + path_of(FIRST))
        for chapter in chapters:
            site.add_page(
                language,
                chapter.path,
                "reference.html",
                title=chapter.title,
                chapter=chapter,
                chapters=chapters,
            )
