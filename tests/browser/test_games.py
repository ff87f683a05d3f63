"""Every game on the built site, played with real keys and real touch.

The page's clock is the test's, so a busy machine can't lose a life. What the game did is read by
replaying the browser's recording on this desktop, which fails wherever the two differ.
"""

import pytest

from pygames.testing import replay
from tests.games.bots import GAMES, NAMES
from tests.support.browser import DESKTOP, PATIENCE, PHONE, Fingers, Player

# A key to hold, what it steers, and whether that figure should rise or fall.
STEERING = {
    "chase": ("ArrowLeft", lambda game: game.dove.x, -1),
    "cannon": ("ArrowLeft", lambda game: game.gun.x, -1),
    "breakout": ("ArrowLeft", lambda game: game.paddle.x, -1),
    "racer": ("ArrowLeft", lambda game: game.car.heading, -1),
    "snake": ("ArrowUp", lambda game: game.head.y, -1),
    "platformer": ("ArrowRight", lambda game: game.fox.x, 1),
}


class Visit:
    """One page and one interpreter, which is given each game in turn."""

    def __init__(self, browser, site, options):
        self.site, self.hours, self.faults = site, 0, []
        self.page = page = browser.new_context(**options).new_page()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", self.faults.append)
        page.clock.install(time=0)
        page.add_init_script("Math.random = () => 0.25")  # which is where a game gets its seed
        page.goto(f"{site.url}games/{NAMES[0]}/")
        self.player = Player(page).wait("ready")

    def open(self, name):
        self.name = name
        self.hours += 1
        self.page.clock.resume()
        address = f"{self.site.url}games/{name}/game.json?{self.hours}"
        self.player.element.evaluate("(player, src) => player.setAttribute('src', src)", address)
        self.player.wait("ready").call("focus")
        self.page.clock.pause_at(3600 * self.hours)
        return self

    def play(self, seconds):
        """Let time pass, at 12 frames a second to spare the painting. Returns the state."""
        for _ in range(round(seconds * 12)):
            self.page.clock.fast_forward(83)
        return self.player.element.get_attribute("data-state")

    def press(self, key):
        self.page.keyboard.press(key)
        return self.play(0.1)

    def game(self):
        return replay(GAMES / self.name, self.player.call("recording")).game


def visiting(browser, site, options):
    here = Visit(browser, site, options)
    yield here
    here.page.context.close()
    assert here.faults == []


@pytest.fixture(scope="module")
def desktop(browser, site):
    yield from visiting(browser, site, DESKTOP)


@pytest.fixture(scope="module")
def phone(browser, site):
    yield from visiting(browser, site, PHONE)


@pytest.mark.parametrize("name", STEERING)
def test_a_game_is_steered_paused_lost_replayed_and_restarted_by_keys(desktop, name):
    key, measure, way = STEERING[name]
    here = desktop.open(name)
    keyboard, at_start = here.page.keyboard, measure(here.game())
    assert here.press("Enter") == "playing"
    keyboard.down(key)
    here.play(1.5 if name == "snake" else 0.5)
    assert (measure(here.game()) - at_start) * way > 20

    pause = "Space" if name == "breakout" else "Escape"
    assert here.press(pause) == "paused"
    paused_at = here.game().time
    here.play(0.5)
    assert here.game().time == paused_at
    assert here.press(pause) == "playing"

    # The key is still down, which is no way to play any of them. By luck, one cannon in ten
    # lasts a minute.
    for _ in range(1200):
        if (state := here.play(0.5)) == "over":
            break
        if state == "life-lost":
            here.press("Enter")
    keyboard.up(key)
    shown = here.player.element.evaluate("player => [player.state, player.score, player.lives]")
    game = here.game()
    assert shown == ["over", game.score, game.lives]
    assert game.state == "over"

    here.player.button("Play").press("Enter")
    assert here.play(0.1) == "playing"
    game = here.game()
    assert (game.score, game.time < 0.2, measure(game)) == (0, True, at_start)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.fixture
def touch(phone):
    phone.fingers = Fingers(phone.page)

    def begin(name):
        here = phone.open(name)
        here.fingers.down(*middle(here.player.button("Play")))
        here.fingers.up()
        assert any(here.play(0.1) == "playing" for _ in range(100))
        here.play(1.6)  # the moment to get ready
        return here

    yield begin
    phone.fingers.cancel()


def test_a_swipe_moves_the_dove_by_40(touch):
    here = touch("chase")
    here.fingers.swipe(*here.player.place(240, 500), -40, 10)
    here.play(0.75)
    dove = here.game().dove
    assert (dove.x, dove.y) == pytest.approx((200, 360), abs=0.1)
    assert middle(here.page.locator("dove-sprite")) == pytest.approx(
        here.player.place(200, 360), abs=2
    )


def test_a_swipe_turns_the_snake(touch):
    here = touch("snake")
    here.fingers.swipe(*here.player.place(200, 200), 0, 40)
    here.play(1.5)
    head = here.game().head
    assert head.x == 108 and head.y > 240


@pytest.mark.parametrize(("name", "sprite"), [("cannon", "gun"), ("breakout", "paddle")])
def test_a_drag_leads_the_cannon_and_the_paddle(touch, name, sprite):
    here = touch(name)
    here.fingers.down(*here.player.place(120, 150))
    here.fingers.move(*here.player.place(60, 160))
    here.play(0.5)
    assert getattr(here.game(), sprite).x == pytest.approx(60, abs=1)


def pad(here, action):
    return middle(here.player.element.locator(f'.pad [data-action="{action}"]'))


def test_a_thumb_slides_between_the_cars_buttons(touch):
    here = touch("racer")
    here.fingers.down(*pad(here, "left"))
    here.play(0.5)
    assert here.game().car.heading < 45
    here.fingers.move(*pad(here, "right"))
    here.play(1)
    assert here.game().car.heading > 135


def test_two_thumbs_run_and_jump(touch):
    here = touch("platformer")
    here.play(0.25)
    here.fingers.down(*pad(here, "right"))
    here.fingers.down(*pad(here, "jump"), finger=1)
    here.play(0.25)
    fox = here.game().fox
    assert fox.x > 100 and fox.y < 220
