"""The stock's picker and the emoji picker, in the playground."""

import os

import pytest
from playwright.sync_api import expect

from pygames.publish.resources import asset
from tests.support.browser import PATIENCE, violations
from tests.support.playground import Playground, game, link, picture
from tests.support.workbench import no_python

SPRITE = 'game.add(Sprite("🦅", x=100, y=100))'
PROGRAMS = {
    "pygame": "import pygame\npygame.init()\nscreen = pygame.display.set_mode((80, 60))\n",
    "pgzero": "import pgzrun\nWIDTH = 200\n",
    "turtle": "import turtle\n",
    "text": "print('Hello')\n",
}


def open_tool(student, name):
    student.press("Studio")
    student.press(name)
    panel = student.page.locator(".studio-panel")
    expect(panel.get_by_role("searchbox")).to_be_visible()
    return panel


def pick(panel, name, nth=0):
    """Returns the code that the picker gives."""
    panel.get_by_role("button", name=name, exact=True).nth(nth).click()
    panel.get_by_role("button", name="Add to the project").click()
    return panel.locator("pre").text_content()


def put_cursor_after(student, text):
    student.editor.evaluate(
        """(content, text) => {
            const { view } = content.cmTile;
            const anchor = view.state.doc.toString().indexOf(text) + text.length;
            view.dispatch({ selection: { anchor } });
        }""",
        text,
    )


def test_the_keyboard_alone_puts_a_hero_in_the_place_of_an_emoji(coder):
    coder.start(game(SPRITE))
    put_cursor_after(coder, "🦅")
    panel, keys = open_tool(coder, "Stock"), coder.page.keyboard
    keys.type("player")
    for key in ("Enter", "ArrowRight", "Enter", "Tab", "Enter"):
        keys.press(key)
    expect(panel.get_by_role("button", name="Put in the code")).to_be_focused()
    assert violations(coder.page) == []
    keys.press("Enter")
    expect(panel).to_be_hidden()
    assert 'Sprite(Sheet("wizard.png", 6, fps=10, first=1, last=4), x=100' in coder.code
    coder.run()
    coder.wait("playing")


def test_a_students_own_file_is_kept_and_a_second_pick_adds_nothing(student, tmp_path):
    student.start(game(SPRITE))
    student.add({"apple.png": picture()})
    own = student.files(tmp_path)["apple.png"]
    put_cursor_after(student, "🦅")
    panel = open_tool(student, "Stock")
    assert pick(panel, "apple") == pick(panel, "apple") == 'Sprite("apple-2.png")'
    assert pick(panel, "jump") == 'game.play("jump.wav")'
    # A sound is no look, so it is not offered for the cursor's place.
    expect(panel.get_by_role("button", name="Put in the code")).to_have_count(0)
    files = student.files(tmp_path)
    del files["main.py"]
    assert files == {
        "apple.png": own,
        "apple-2.png": asset("stock/images/apple.png"),
        "jump.wav": asset("stock/sounds/jump.wav"),
    }


@pytest.mark.parametrize("kind", PROGRAMS if os.environ.get("PYGAMES_ALL") else ["pgzero"])
def test_the_code_runs_in_the_page_in_each_kind(coder, kind):
    coder.start(PROGRAMS[kind])
    panel = open_tool(coder, "Stock")
    code = "\n".join(pick(panel, name) for name in ("slime", "jump", "chase"))
    coder.press("Back to the code")
    coder.run(f"{PROGRAMS[kind]}{code}\nprint('all', 'used')\n")
    expect(
        (coder.frame if kind == "text" else coder.element).get_by_text("all used")
    ).to_be_attached()


def test_a_preview_moves_and_one_sound_plays_at_a_time(student):
    panel = open_tool(student, "Stock")
    assert panel.locator(".stock-picture").first.evaluate("each => each.getAnimations().length")
    panel.get_by_label("Category").select_option("Tunes")
    for name in ("battle", "menu"):
        panel.get_by_role("button", name=name).click()
        expect(panel.locator("button:has(.playing)")).to_have_text([name])
    panel.get_by_role("button", name="menu").click()
    expect(panel.locator(".playing")).to_have_count(0)
    panel.get_by_role("searchbox").fill("click")
    panel.get_by_role("button", name="click").click()
    expect(panel.locator(".stock-details")).to_contain_text("A sound of 0.04 s.")
    expect(panel.locator(".playing")).to_have_count(0)  # it has played to its end
    expect(student.notice).to_be_hidden()


def test_a_finger_picks_in_russian_on_a_phone(playground):
    fragment = link({"main.py": game(SPRITE)}, opens="edit")
    student = playground(fragment, path="ru/playground/", phone=True)
    page, panel = student.page, student.page.locator(".studio-panel")
    student.show("code")
    put_cursor_after(student, "🦅")
    for tool, word, name in (("emoji", "кошка", "кошка"), ("stock", "драконы", "дракон")):
        page.locator("[data-part=open-studio]").tap()
        page.locator(f"[data-tool={tool}]").tap()
        panel.get_by_role("searchbox").fill(word)
        choice = panel.get_by_role("button", name=name, exact=True)
        assert min(choice.bounding_box()[side] for side in ("width", "height")) >= 44
        choice.tap()
    assert 'Sprite("🐈", x=100' in student.code
    panel.get_by_role("button", name="Добавить в проект").tap()
    expect(panel.locator("pre")).to_contain_text('Sheet("dragon.png", 4, fps=6), size=(96, 96)')
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_list_that_does_not_arrive_is_reported_and_can_be_tried_again(playground):
    student = playground()
    student.page.route("**/emoji-en.*", lambda route: route.fulfill(status=404))
    student.press("Studio")
    student.press("Emoji")
    expect(student.notice).to_be_visible()
    student.page.unroute("**/emoji-en.*")
    expect(
        open_tool(student, "Emoji").get_by_role("button", name="cat", exact=True)
    ).to_be_visible()


def test_the_pickers_are_later_downloads_and_are_kept_for_offline_use(visit, site):
    page = visit(service_workers="block")
    no_python(page.context)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    Playground(page).go(f"{site.url}es/playground/")
    assert [url for url in asked if "stock" in url or "emoji" in url] == []
    kept = site.files["es/keep.json"].decode()
    for name in ("stock.", "stock/coin.", "stock/tune_menu.", "emoji.", "emoji-es."):
        assert f'"bundles/{name}' in kept
    assert "emoji-ru" not in kept


@pytest.mark.skipif(not os.environ.get("PYGAMES_ALL"), reason="It downloads the whole site.")
def test_both_pickers_work_offline_once_the_site_is_kept(visit, host, site):
    served = host(site.files)
    page = visit(f"{served.url}learn/")
    page.get_by_role("button", name="Keep it all on this device").click()
    expect(page.locator("#keep")).to_contain_text("works offline", timeout=10 * PATIENCE)
    served.close()
    student = Playground(page).go(f"{served.url}playground/")
    panel = open_tool(student, "Stock")
    assert pick(panel, "apple") == 'Sprite("apple.png")'
    assert pick(panel, "battle") == 'game.music("tune_battle.wav")'
    student.press("Back to the code")
    open_tool(student, "Emoji").get_by_role("button", name="sloth").click()
    assert "🦥" in student.code
