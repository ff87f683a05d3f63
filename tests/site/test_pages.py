import gzip
import json
import re
from dataclasses import replace
from urllib.parse import unquote, urljoin, urlsplit

import pytest
from babel.messages.pofile import write_po

from pygames.publish.languages import read_catalogue
from pygames.publish.read import read_project
from pygames.publish.site import build_site
from pygames.publish.site.arcade import GAMES, NAMES, add_game
from pygames.publish.site.pages import Site
from pygames.publish.site.reference import read_chapter
from pygames.publish.site.text_to_html import markdown
from pygames.testing import play
from tests.support.html import Document
from tools.catalogues import update
from tools.sentences import ROOT

BASE = "https://school.example/year-9/arcade/"
LOADS = ("src", "picture", "data-prefetch", "data-address")
PREFIXES = ["", "es/", "pt/", "ru/"]


@pytest.fixture(scope="module")
def pages(site):
    return {name: Document(page) for name, page in site.files.items() if name.endswith(".html")}


def file_at(page, address):
    """The file that an address on a page leads to, on a host with a sub-path."""
    target = urljoin(BASE + page, address).partition("#")[0].partition("?")[0]
    assert target.startswith(BASE), f"{page} leaves the site: {address}"
    return unquote(target.removeprefix(BASE)) + ("index.html" if target.endswith("/") else "")


def loaded_by(document):
    links = [link.attributes["href"] for link in document.find("link")]
    return [each for each in links + document.values(*LOADS) if not each.startswith("data:")]


def test_all_that_a_page_loads_is_in_the_site(site, pages):
    wanted = {file_at(name, each) for name, page in pages.items() for each in loaded_by(page)}
    assert {"player.js", "logo.svg", "games/chase/game.json"} <= wanted
    assert wanted - set(site.files) == set()


def test_no_style_sheet_loads_anything(site):
    sheets = [text for name, text in site.files.items() if re.match(r"bundles/.*\.css", name)]
    assert sheets
    assert [re.findall(rb"@import|url\((?!['\"]?(?:data:|#))", each) for each in sheets] == [
        [] for _ in sheets
    ]


def test_every_link_inside_the_site_leads_to_a_page_and_a_place_in_it(site, pages):
    ids = {name: {"", *page.values("id")} for name, page in pages.items()}
    broken = set()
    for name, page in pages.items():
        for address in (link.attributes.get("href", "") for link in page.find("a")):
            parts = urlsplit(address)
            if not parts.scheme:
                target = file_at(name, address)
                is_order = "=" in parts.fragment  # to a script
                is_placed = is_order or parts.fragment in ids.get(target, {""})
                if target not in site.files or not is_placed:
                    broken.add((name, address))
    assert broken == set()


def test_languages_repeat_the_pages_and_share_everything_else(site, pages):
    english = {name for name in pages if not name.startswith(tuple(PREFIXES[1:]))}
    for prefix in PREFIXES[1:]:
        repeated = {name for name in site.files if name.startswith(prefix)}
        assert {prefix + name for name in english} == repeated & set(pages)
        assert not [name for name in repeated if name.endswith((".js", ".bin", "game.json"))]
        assert {pages[prefix + name].values("lang")[0] for name in english} == {prefix[:2]}
    assert site.files[".nojekyll"] == b""


def test_the_switcher_links_to_the_same_page_in_every_language(pages):
    for name in ("index.html", "games/racer/index.html", "learn/wave/index.html"):
        for prefix in PREFIXES:
            links = [a for a in pages[prefix + name].find("a") if "hreflang" in a.attributes]
            targets = [file_at(prefix + name, link.attributes["href"]) for link in links]
            assert set(targets) >= {each + name for each in PREFIXES}


def test_every_bundled_game_is_in_the_arcade():
    assert set(NAMES) == {path.parent.name for path in GAMES.glob("*/main.py")}


@pytest.mark.parametrize("name", NAMES)
def test_a_game_page_shows_the_file_that_runs(pages, name):
    page = pages[f"ru/games/{name}/index.html"]
    listing = page.find("pre")[0]
    assert page.text(listing) == (GAMES / name / "main.py").read_text(encoding="utf-8")
    assert listing.attributes["translate"] == "no"
    assert f"../../playground/#example={name}" in page.values("href")
    assert (f"../../learn/{name}-1/" in page.values("href")) == (name in NAMES[:4])


@pytest.mark.parametrize("name", NAMES)
def test_a_game_page_with_its_picture_and_its_progress_bar_fits_in_100_kb(site, pages, name):
    page = f"ru/games/{name}/index.html"
    files = {page, *(file_at(page, each) for each in loaded_by(pages[page]))}
    files -= {file_at(page, each) for each in pages[page].values("data-address")} - {"player.js"}
    files.add(f"games/{name}/game.json")
    assert [each for each in files if each.endswith(".webp")]
    assert sum(len(gzip.compress(site.files[each], 6)) for each in files) < 100_000


def test_an_embed_has_no_service_worker_and_waits_for_a_tap(pages):
    assert "../../install.js" in pages["games/snake/index.html"].values("src")
    for name in (name for name in pages if re.search(r"(^|/)embed/", name)):
        assert not [each for each in loaded_by(pages[name]) if re.search("install|manifest", each)]
    (player,) = pages["embed/snake/index.html"].find("pygames-player")
    assert {"page", "autostart", "autofocus"} & set(player.attributes) == {"page"}


def test_a_title_and_a_source_stay_text_in_the_page_and_in_its_snippet():
    text = '</title></script>"><b id=x>&amp; {name}'
    chase = read_project(GAMES / "chase")
    site = Site()
    add_game(site, replace(chase, title=text, files={"main.py": f"# {text}\n".encode()}))
    for name in ("embed/chase/index.html", "games/chase/index.html"):
        page = Document(site.files[name])
        assert page.find("b") == []
        assert page.text(page.find("h1")[0]) == text
    assert page.text(page.find("pre")[0]) == f"# {text}\n"
    pasted = Document(page.text(page.find("pre")[1]).encode())
    assert pasted.values("title") == [text]
    assert pasted.text(pasted.find("a")[0]) == f"Open “{text}” in its own page"


def test_html_in_markdown_stays_text():
    page = Document(markdown("<b>a</b> `<b>`\n\n```html\n<b>\n```").encode())
    assert page.find("b") == []
    assert [page.text(code) for code in page.find("code")] == ["<b>", "<b>\n"]


def test_the_reference_links_to_the_docs_that_it_has_and_to_no_others():
    docs = {"api.md": "# Kit\n## `Game`, too\n[a](more.md#x) [b](gone.md) [c](#y)", "more.md": ""}
    docs["more.md"] = "[d](site:playground/#example=lesson)"
    assert 'href="../../playground/#example=lesson"' in read_chapter("more.md", docs).body
    chapter = read_chapter("api.md", docs)
    assert (chapter.title, chapter.sections) == ("Kit", {"game-too": "Game, too"})
    assert '<a href="../reference/more/#x">a</a> b <a href="#y">c</a>' in chapter.body


def test_the_sample_on_the_home_page_is_a_game_that_scores_and_ends():
    driver = play(ROOT / "site/sample.py")
    driver.step(150)
    assert driver.game.score == 1
    driver.hold("left")
    driver.step(3000)
    assert driver.game.state == "over"


@pytest.fixture(scope="module")
def fifth(tmp_path_factory):
    """The site with a language made of text files alone: English, in «guillemets»."""
    text = tmp_path_factory.mktemp("text")
    (text / "fr").mkdir()
    update(text)
    catalogue = read_catalogue(text / "fr/site.po")
    for message in list(catalogue)[1:]:
        message.string = "Français" if message.id == "English" else f"«{message.id}»"
    with (text / "fr/site.po").open("wb") as file:
        write_po(file, catalogue)
    return build_site(text=text)


def test_a_fifth_language_needs_only_text_files(fifth):
    assert b'lang="fr" hreflang="fr">Fran\xc3\xa7ais</a>' in fifth["games/chase/index.html"]
    assert "«Pick a game»" in fifth["fr/index.html"].decode()
    assert "«Exercise»" in fifth["fr/learn/wave/index.html"].decode()
    assert b"by a language model" in fifth["fr/index.html"]
    assert b"by a language model" not in fifth["index.html"]


@pytest.mark.parametrize(
    "path", ["", "games/cannon/", "embed/cannon/", "reference/", "playground/"]
)
def test_every_word_on_a_page_comes_from_the_catalogue(fifth, path):
    def is_prose(around):
        return not any(
            each.tag in ("script", "kbd", "title")
            or each.attributes.get("translate") == "no"
            or each.attributes.get("lang") == "en"
            for each in around
        )

    page = Document(fifth[f"fr/{path}index.html"])
    words = [text for text, around in page.texts if is_prose(around)]
    words += page.values("aria-label", "alt", "title", "placeholder")
    left = set(re.findall(r"[^\W\d]+", re.sub(r"«.*?»", "", " ".join(words), flags=re.DOTALL)))
    names = {"pygames", "PyScript", "Français", "Ctrl", "Enter", "levels", "py"}
    # A game's title is translated in its own folder.
    assert left <= names | {name.title() for name in NAMES}


def test_a_page_carries_only_the_strings_of_its_own_scripts(fifth):
    def strings(name):
        page = Document(fifth[name])
        (block,) = (each for each in page.find("script") if each.attributes.get("id") == "strings")
        return json.loads(page.text(block))

    assert strings("index.html") == {}
    assert strings("fr/index.html")["Copied."] == "«Copied.»"
    assert "Loading…" in strings("fr/games/chase/index.html").keys() - strings("fr/index.html")
    assert len(strings("fr/games/chase/index.html")) < 10
