"""The screens over the stage, and the bar."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.games.bots import GAMES
from tests.support.browser import PHONE, Fingers

OVERLAPS = """(player) => {
    const parts = [...player.shadowRoot.querySelectorAll("dt, dd, button")]
        .filter((part) => part.offsetWidth && !part.closest(".pad"));
    const boxes = parts.map((part) => part.getBoundingClientRect());
    const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1
        && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    return parts.filter((part, n) => part.scrollWidth > part.clientWidth + 1
        || boxes.some((box, m) => m !== n && meet(box, boxes[n]))).map((part) => part.textContent);
}"""


@contextmanager
def narrowed(page, width):
    page.set_viewport_size({"width": width, "height": 640})
    try:
        yield
    finally:
        page.set_viewport_size(PHONE["viewport"])


def test_a_second_life_lost_at_once_shows_on_the_screen(run):
    player = run("game = Game()\ndef update(dt): game.lose_life()\nrun(game)")
    expect(player.card).to_contain_text("Lives left: 2")
    player.page.keyboard.press("Enter")
    expect(player.card).to_contain_text("Lives left: 1")


@pytest.mark.parametrize(("lang", "width"), [("ru", 360), ("es", 320), ("pt", 320)])
def test_the_bar_keeps_its_height_and_nothing_overlaps_on_a_small_phone(run_on_phone, lang, width):
    words = {f"text/{lang}.json": (GAMES / f"racer/text/{lang}.json").read_bytes()}
    source = """
        game = Game(top_ten=True)
        game.scoreboard.update({"Lap": "1/2", "Best lap": "–"})
        def on_press(action):
            game.score = 1250
            game.scoreboard["Best lap"] = "12.34"
            game.lose()
        run(game)
    """
    player = run_on_phone(source, words, lang=lang).wait("playing")
    with narrowed(player.page, width):
        bar = player.element.locator(".bar")
        height = bar.bounding_box()["height"]
        player.page.keyboard.press("Escape")
        assert player.wait("paused").element.evaluate(OVERLAPS) == []
        player.page.keyboard.press("Escape")
        player.wait("playing").page.keyboard.press("Space")
        assert player.wait("over").element.evaluate(OVERLAPS) == []
        assert bar.bounding_box()["height"] == height


@pytest.mark.parametrize(
    ("size", "sentences"), [((480, 720), 2), ((480, 200), 2), ((400, 400), 60)]
)
def test_on_a_phone_the_title_hides_none_of_the_stage_and_a_tap_there_plays(
    run_on_phone, size, sentences
):
    player = run_on_phone(f"""
        words = "Fly to the twigs, and keep away from the eagles. " * {sentences}
        run(Game(size={size}, menu=True, title="Chase", instructions=words, top_ten=True))
    """).wait("ready")
    player.frames(3)  # for the stage to fit itself
    stage, card = player.stage.bounding_box(), player.card.bounding_box()
    assert stage["height"] > 120
    assert stage["y"] + stage["height"] <= card["y"] + 1
    play = player.button("Play").bounding_box()
    assert play["y"] + play["height"] <= card["y"] + card["height"]
    player.stage.tap()
    player.wait("playing")


def test_a_late_swipe_does_not_scroll_and_play_brings_the_player_into_view(run_on_phone):
    player = run_on_phone("game = Game()\ndef on_swipe(way): game.lose()\nrun(game)")
    page, fingers = player.page, Fingers(player.page)
    player.wait("playing").frames(3)  # a browser learns what may scroll as it paints
    # The grace is by the clock, which must not run out on a busy machine.
    page.evaluate("window.realTimeout = setTimeout; setTimeout = () => 0; 0")
    try:
        fingers.swipe(*player.place(240, 300), 0, -60)
        player.wait("over")
        assert page.evaluate("scrollY") == 0
        fingers.swipe(*player.place(240, 300), 0, -150)
        assert page.evaluate("scrollY") == 0
        player.element.locator(".screen").evaluate("screen => screen.getAnimations()[0]?.finished")
        fingers.swipe(*player.place(240, 100), 0, -100)
        player.frames(3)
        assert page.evaluate("scrollY") == 0
    finally:
        page.evaluate("setTimeout = realTimeout; 0")
    page.evaluate("scrollTo(0, 90)")
    player.button("Play").click()  # Chromium takes a tap so soon after a swipe for stopping it
    assert player.wait("playing").element.bounding_box()["y"] == 0
