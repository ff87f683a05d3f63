import re

import pytest
from playwright.sync_api import expect

from pygames.publish.read import read_project
from pygames.publish.site.arcade import GAMES, NAMES, add_game
from pygames.publish.site.pages import Site
from tests.support.browser import Player, violations

KINDS = ["", "games/racer/", "embed/racer/", "reference/"]
SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, summary")]
    .filter((each) => each.checkVisibility() && !each.closest("p, td, .prose li, .cartridge"))
    .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map((each) => each.outerHTML)"""
OVERFLOWING = """() => [document.documentElement, ...document.querySelectorAll(".sections, dialog")]
    .filter((each) => each.scrollWidth > Math.min(360, each.clientWidth))
    .map((each) => each.tagName)"""


@pytest.fixture
def read(visit, site):
    """Opens a page whose runtime never arrives, which is quicker than starting Python."""

    def open_page(path, url=site.url, **options):
        page = visit(service_workers="block", **options)
        page.route("**/runtime/*", lambda route: None)
        page.goto(url + path)
        return page

    return open_page


def snippet(page, tab):
    page.get_by_role("tab", name=tab, exact=True).click()
    page.get_by_role("button", name="Copy", exact=True).click()
    expect(page.get_by_role("tabpanel").get_by_role("status")).to_have_text("Copied.")
    return page.evaluate("navigator.clipboard.readText()")


@pytest.mark.parametrize("path", KINDS)
def test_axe_finds_nothing_in_light_or_in_dark(read, path):
    page = read(path)
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert violations(page) == []


def test_axe_finds_nothing_in_the_switcher_or_the_dialog_on_a_phone(read):
    page = read("ru/games/snake/", phone=True)
    for opener in (".languages summary", "[data-opens=embed]"):
        page.locator(opener).tap()
        assert page.evaluate(OVERFLOWING) == []
        assert page.evaluate(SMALL_TARGETS) == []
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            assert violations(page) == []


def test_on_a_phone_nothing_scrolls_sideways_and_every_target_fits_a_thumb(read, site):
    page = read("", phone=True)
    for path in (prefix + kind for prefix in ("", "es/", "pt/", "ru/") for kind in KINDS):
        page.goto(site.url + path)
        assert page.evaluate(OVERFLOWING) == [], path
        assert page.evaluate(SMALL_TARGETS) == [], path


def test_a_phone_shows_the_whole_player_upright_and_on_its_side(read, site):
    page = read("", phone=True)
    for name in NAMES:
        page.goto(f"{site.url}games/{name}/")
        for width, height in [(360, 560), (740, 360)]:
            page.set_viewport_size({"width": width, "height": height})
            expect(page.locator("pygames-player")).to_be_in_viewport(ratio=1)


def test_the_home_page_plays_a_card_tells_how_and_only_the_site_is_asked(visit, site):
    page = visit(phone=True)
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    with page.expect_request(re.compile("runtime/wasm")):  # while the visitor reads
        page.goto(site.url)
    player = Player(page).wait("idle")
    expect(player.button("Play")).to_be_in_viewport(ratio=1)
    expect(page.locator(".keys", has_text="Esc")).to_be_hidden()
    player.button("Play").tap()
    player.wait("playing")
    page.get_by_role("link", name="Racer").tap()
    page.wait_for_url(f"{site.url}games/racer/")
    expect(player.wait("ready").card).to_contain_text("Steer left and right.")
    player.button("Play").tap()
    expect(player.wait("playing").element).to_be_in_viewport(ratio=1)
    assert [url for url in asked if not url.startswith((site.url, "blob:", "data:"))] == []


def test_the_keyboard_alone_finds_a_game_plays_it_and_copies_its_embed(visit, site):
    page = visit(site.url, permissions=["clipboard-read", "clipboard-write"])

    def tab_to(target):
        for _ in range(30):
            page.keyboard.press("Tab")
            if target.evaluate("element => element === document.activeElement"):
                return page.keyboard.press("Enter")
        pytest.fail(f"Tab never reached {target}")

    tab_to(page.get_by_role("link", name="Skip to the content"))
    tab_to(page.get_by_role("link", name="Breakout"))
    page.wait_for_url(f"{site.url}games/breakout/")
    player = Player(page).wait("ready")
    page.keyboard.press("Enter")
    player.wait("playing")
    embed = page.get_by_role("button", name="Embed")
    tab_to(embed)
    tab_to(page.get_by_role("tab", name="Frame"))
    for key, name in [("ArrowLeft", "PyScript"), ("Home", "Frame"), ("ArrowRight", "Script")]:
        page.keyboard.press(key)
        expect(page.get_by_role("tabpanel", name=name, exact=True)).to_be_visible()
    tab_to(page.get_by_role("button", name="Copy", exact=True))
    expect(page.get_by_text("Copied.")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == (
        f'<script src="{site.url}player.js" defer></script>\n'
        f'<pygames-player src="{site.url}games/breakout/game.json" lang="en">\n'
        f'  <a slot="fallback" href="{site.url}games/breakout/">'
        "Open “Breakout” in its own page</a>\n</pygames-player>"
    )
    page.keyboard.press("Escape")
    expect(embed).to_be_focused()


def test_the_switcher_keeps_the_page_and_its_fragment(read, site):
    page = read("reference/")
    page.evaluate("history.replaceState(null, '', '#sprite')")
    menu = page.locator(".languages summary")
    menu.press("Enter")
    page.keyboard.press("Escape")
    expect(page.get_by_role("link", name="Русский")).to_be_hidden()
    for name, prefix in [("Русский", "ru/"), ("Español", "es/"), ("English", "")]:
        menu.click()
        page.get_by_role("link", name=name).click()
        page.wait_for_url(f"{site.url}{prefix}reference/#sprite")
        expect(menu).to_have_text(name)


def test_skipping_to_the_content_keeps_the_fragment(read):
    page = read("reference/#replay=abc")
    page.get_by_role("link", name="Skip to the content").press("Enter")
    expect(page.get_by_role("main")).to_be_focused()
    assert page.url.endswith("#replay=abc")


def test_without_javascript_a_game_page_reads_and_the_switcher_works(read, site):
    page = read("games/chase/", phone=True, java_script_enabled=False)
    expect(page.get_by_role("img", name="Chase")).to_be_in_viewport(ratio=1)
    expect(page.locator("noscript p")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Embed")).to_be_hidden()
    page.locator(".languages summary").tap()
    page.get_by_role("link", name="Português").tap()
    expect(page).to_have_url(f"{site.url}pt/games/chase/")


def test_each_snippet_plays_when_pasted_into_a_page_on_another_origin(read, visit, host, site):
    folder = "Año 9/it's R&amp;D/"
    arcade = host({folder + name: content for name, content in site.files.items()})
    clipboard = ["clipboard-read", "clipboard-write"]
    page = read(f"{folder}games/chase/", arcade.url, permissions=clipboard)
    page.get_by_role("button", name="Embed").click()
    frame, script, stock = (snippet(page, tab) for tab in ("Frame", "Script", "PyScript"))
    sandboxed = frame.replace("<iframe", '<iframe sandbox="allow-scripts"')
    course = host({"frame.html": sandboxed, "script.html": script, "stock.html": stock})

    page = visit(f"{course.url}frame.html")
    player = Player(page.frame_locator("iframe")).wait("idle")
    assert player.element.bounding_box() == page.locator("iframe").bounding_box()
    assert page.get_by_role("link").evaluate("link => decodeURIComponent(link.href)") == (
        f"{arcade.url}{folder}games/chase/"
    )
    player.button("Play").click()
    player.wait("playing")
    allowed = page.frames[1].evaluate("document.featurePolicy.allowedFeatures()")
    assert {"clipboard-write", "fullscreen", "gamepad"} <= set(allowed)
    expect(page.locator("iframe")).to_have_js_property("allowFullscreen", True)

    page.goto(f"{course.url}script.html")
    Player(page).button("Play").click()
    Player(page).wait("playing")

    page.goto(f"{course.url}stock.html")
    Player(page).wait("ready")
    expect(page.locator("eagle-sprite")).to_have_count(2)


def test_the_dialog_says_so_when_a_snippet_does_not_load_or_can_not_be_copied(read):
    page = read("games/snake/", permissions=[])
    page.route("**/pyscript.html", lambda route: route.abort(), times=1)
    page.get_by_role("button", name="Embed").click()
    status = page.get_by_role("tabpanel").get_by_role("status")
    page.get_by_role("tab", name="PyScript").click()
    expect(status).to_contain_text("didn't load")
    page.get_by_role("tab", name="PyScript").click()
    page.get_by_role("button", name="Copy", exact=True).click()
    expect(status).to_contain_text("The text is selected.")
    assert "run(Snake)" in page.evaluate("getSelection().toString()")


def test_a_script_speaks_the_language_of_its_page(read, host, site, tmp_path):
    (tmp_path / "fr").mkdir()
    entry = '#: site/entries/site.ts\nmsgid "Copied."\nmsgstr "Copié </script> {{!}}"\n'
    (tmp_path / "fr/site.po").write_text(entry, encoding="utf-8")
    french = Site(tmp_path)
    add_game(french, read_project(GAMES / "snake"))
    url = host(site.files | french.files).url
    page = read("fr/games/snake/", url, permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Embed").click()
    page.get_by_role("button", name="Copy", exact=True).click()
    expect(page.get_by_role("tabpanel").get_by_role("status")).to_have_text("Copié </script> {!}")
