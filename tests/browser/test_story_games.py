"""Lighthouse, Rocks, Castle and the quiz, whose scenes and dialogue take more than steering."""

from pathlib import Path

from playwright.sync_api import expect

from pygames.testing import replay
from tests.games.bots import GAMES
from tests.support.browser import Fingers, Player
from tests.support.gamepad import gamepad
from tests.support.games import built

QUIZ = Path(__file__).parents[2] / "examples/quiz.py"


def button(player, name):
    return player.element.get_by_role("button", name=name, exact=True).last


def said(player):
    return player.element.locator(".talk.armed")


def test_a_finger_plays_lighthouse_in_russian_and_keys_go_on_after_a_reload(visit, site):
    page = visit(f"{site.url}ru/games/lighthouse/", phone=True)
    player = Player(page).wait("ready")
    player.button("Играть").tap()
    button(player, "Начать").tap()
    said(player).get_by_role("button").tap()
    expect(said(player)).to_be_hidden()
    page.touchscreen.tap(*player.place(240, 176))  # on Gran
    for words in ("Буря расколола", "Держи ключ"):
        expect(said(player)).to_contain_text(words)
        said(player).get_by_role("button").tap()
    player.element.locator('.pad [data-action="bag"]').tap()
    expect(button(player, "Булочка")).to_be_visible()
    assert replay(GAMES / "lighthouse", player.call("recording")).game.has("Key")

    page.reload()
    player.wait("ready").button("Играть").press("Enter")
    expect(button(player, "Сначала")).to_be_visible()
    page.keyboard.press("Space")  # Continue
    expect(button(player, "Сначала")).to_be_hidden()
    page.keyboard.press("Space")  # the bag
    expect(button(player, "Ключ")).to_be_visible()


def test_the_ship_is_flown_by_two_thumbs_and_by_a_gamepad(visit, site):
    page = visit(f"{site.url}games/rocks/", phone=True)
    player, fingers = Player(page).wait("ready"), Fingers(page)
    player.button("Play").tap()
    thrust = player.wait("playing").element.locator('.pad [data-action="thrust"]').bounding_box()
    fingers.down(thrust["x"] + 20, thrust["y"] + 20)
    fingers.down(*player.place(470, 240), finger=1)

    def is_off():
        player.frames(20)
        ship = replay(GAMES / "rocks", player.call("recording")).game.ship
        return ship.vx > 30 and ship.heading > -45 and ship.reload > 0

    assert any(is_off() for _ in range(30))
    fingers.cancel()

    page.reload()
    player.wait("ready").button("Play").press("Enter")
    with gamepad(player.wait("playing")) as press:

        def is_flown():
            for number in (12, 14, 0):  # up, left, A
                press(number)
            game = replay(GAMES / "rocks", player.call("recording")).game
            has_fired = game.ship.reload > 0.1 - game.time  # or else it has only counted down
            return game.ship.vy != 0 and game.ship.heading < -90 and has_fired

        assert any(is_flown() for _ in range(30))


def test_a_card_of_the_quiz_is_dragged_to_the_box_and_its_name_is_typed(visit, host):
    page = visit(host(built(QUIZ.read_text(encoding="utf-8"))).url, phone=True)
    player, fingers = Player(page).wait("ready"), Fingers(page)
    player.button("Play").tap()
    player.wait("playing")
    fingers.swipe(*player.place(180, 345), 0, -140)
    said(player).get_by_role("textbox").fill("Saturn")
    page.keyboard.press("Enter")
    expect(button(player, "🐙")).to_be_visible()
    assert player.element.evaluate("player => [player.score, player.lives]") == [1, 3]


def castle_of(player):
    return replay(GAMES / "castle", player.call("recording")).game.scene


def test_a_finger_builds_and_upgrades_in_castle_and_every_button_fits_it(visit, site):
    page = visit(f"{site.url}es/games/castle/", phone=True)
    player = Player(page).wait("ready")
    player.button("Jugar").tap()
    expect(button(player, "Río")).to_be_disabled()
    button(player, "Pradera").tap()
    expect(button(player, "Empezar")).to_be_visible()
    for words, gold in [("Arquero", "80"), ("Mejorar", "35")]:
        page.touchscreen.tap(*player.place(160, 64))  # beside the first plot
        card = player.element.get_by_role("button", name=words)
        expect(card).to_be_enabled()
        for each in page.locator("[data-button]").all():
            assert each.bounding_box()["height"] >= 44
        card.tap()
        expect(player.element.locator(".bar")).to_contain_text(gold)
    button(player, "Empezar").tap()
    expect(player.element.locator(".bar")).to_contain_text("1/5")
    assert castle_of(player).plots[0].tower.level == 2


def test_keys_alone_build_in_castle_and_call_a_wave(visit, site):
    page = visit(f"{site.url}games/castle/")
    player = Player(page).wait("ready")

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)
            player.frames(4)

    press("Enter")
    expect(button(player, "Meadow")).to_be_enabled()
    press("Enter", "ArrowRight", "Space")
    cannon = player.element.get_by_role("button", name="Cannon")
    expect(cannon).to_be_enabled()
    for _ in range(3):
        if cannon.get_attribute("data-chosen") is None:
            press("ArrowRight")
    press("Enter", *["ArrowDown"] * 6, "Space")
    expect(player.element.locator(".bar")).to_contain_text("1/5")
    towers = [plot.tower and plot.tower.name for plot in castle_of(player).plots]
    assert towers[:2] == [None, "Cannon"]
