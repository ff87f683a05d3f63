"""The kit's manual, from `docs/`, for students who can't reach the repository."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import PurePosixPath

from markdown_it.token import Token
from markupsafe import Markup

from pygames.publish.resources import asset, asset_folder
from pygames.publish.site.pages import Site
from pygames.publish.site.text_to_html import parser

FIRST = "api.md"
IN_EDITORS = (FIRST, "programs.md", "editor.md", "debugger.md")


@dataclass(frozen=True)
class Chapter:
    path: str
    title: str
    sections: dict[str, str]  # headings by their ids
    body: Markup


def path_of(doc: str) -> str:
    return "reference/" if doc == FIRST else f"reference/{PurePosixPath(doc).stem}/"


def _heading(inline: Token) -> tuple[str, str]:
    """Its words, and its anchor as GitHub makes that, so that one link works in both places."""
    words = "".join(child.content for child in inline.children or [])
    return words, re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-")


def read_chapter(doc: str, docs: dict[str, str]) -> Chapter:
    path = path_of(doc)
    home = "../" * path.count("/")

    def address(name: str, fragment: str) -> str | None:
        # "site:class/" is one of the site's own pages, whose address a doc can't know.
        page = home + path_of(name) if name in docs else re.sub("^site:", home, name)
        return f"{page}#{fragment}".rstrip("#") if name in docs or ":" in name or not name else None

    markdown = parser()
    tokens = markdown.parse(docs[doc])
    title, sections = "", {}
    for token, inline in pairwise(tokens):
        if token.type == "heading_open":
            words, anchor = _heading(inline)
            token.attrSet("id", anchor)
            if token.tag == "h1":
                title = words
            elif token.tag == "h2":
                sections[anchor] = words
        _relink(inline.children or [], address)
        for picture in (each for each in inline.children or [] if each.type == "image"):
            picture.attrSet("src", f"{home}{path_of(FIRST)}{picture.attrs['src']}")
    body = markdown.renderer.render(tokens, markdown.options, {})
    return Chapter(path, title, sections, Markup(body))


def _relink(tokens: list[Token], address: Callable[[str, str], str | None]) -> None:
    """`address` is given a link's doc and fragment. A link that it has none for becomes text."""
    opened = [token for token in tokens if token.type == "link_open"]
    closed = [token for token in tokens if token.type == "link_close"]
    for start, end in zip(opened, closed, strict=True):
        name, _, fragment = str(start.attrs["href"]).partition("#")
        if href := address(name, fragment):
            start.attrSet("href", href)
        else:
            start.hidden = end.hidden = True


@cache
def reference_for_editors() -> bytes:
    """Some chapters as one text, with a section for each heading and no way out of the page."""
    return json.dumps({"html": "".join(map(_sections, IN_EDITORS))}).encode()


def _sections(doc: str) -> str:
    def address(name: str, fragment: str) -> str | None:
        return f"#{name or doc}-{fragment}" if (name or doc) in IN_EDITORS else None

    markdown = parser()
    tokens = markdown.parse(asset(f"docs/{doc}").decode())
    for token, inline in pairwise(tokens):
        if token.type == "heading_open":
            token.attrSet("id", f"{doc}-{'' if token.tag == 'h1' else _heading(inline)[1]}")
        if token.type in ("heading_open", "heading_close"):
            token.tag = "h2"
        if inline.children:
            inline.children = [each for each in inline.children if each.type != "image"]
            _relink(inline.children, address)
    html = markdown.renderer.render(tokens, markdown.options, {})
    return "".join(f"<section><h2{each}</section>" for each in html.split("<h2")[1:])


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
