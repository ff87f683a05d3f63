"""Buttons, taps on sprites, drags, and the rest of the mouse."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import Fingers
from tests.support.gamepad import gamepad
from tests.support.games import wait_printed

MENU = """
    class Title(Scene):
        def setup(self):
            self.add(Button("One", lambda: print("one"), x=240, y=60, background="gold"))
            self.add(Button("<Two>", lambda: game.push(Options), x=240, y=160))
    class Options(Scene):
        def setup(self):
            print("options")
            self.add(Button("Back", self.back, x=240, y=160))
        def back(self):
            print("back")
            game.pop()
    game = Game()
    game.go(Title)
    run(game)
"""
TABLE = """
    class Card(Sprite):
        look, draggable, was = Rect("red"), True, False
        def on_tap(self): print("tapped")
        def on_drop(self): print("dropped", round(self.x), round(self.y))
        def update(self):
            if self.hovered != self.was:
                self.was = self.hovered
                print("over" if self.was else "off")
    game = Game(stage="{}")
    game.add(Card(x=100, y=100))
    run(game)
"""
MINES = """
    game = Game()
    def on_tap(x, y): print("tap")
    def on_press(action):
        if action in ("right_click", "wheel_up", "wheel_down"):
            print(action, round(game.input.pointer.x, -1))
    run(game)
"""


def button(player, name):
    return player.page.get_by_role("button", name=name, exact=True)


def printed(player, last):
    wait_printed(player.page, last)
    player.frames(3)
    return player.page.evaluate("printed.splice(0)")


def test_a_button_is_pressed_once_by_the_mouse_the_keys_and_a_gamepad(run):
    player = run(MENU).wait("playing")
    keys, one, two = player.page.keyboard, button(player, "One"), button(player, "<Two>")
    expect(one).to_have_css("color", "rgb(0, 0, 0)")
    expect(two).to_have_css("color", "rgb(255, 255, 255)")
    one.click()
    assert printed(player, "one") == ["one"]
    keys.press("Enter")
    assert printed(player, "one") == ["one"]
    for key in ("Tab", "Enter", "Space", "Tab", "Enter"):
        keys.press(key)
    assert printed(player, "options") == ["one", "one", "options"]
    keys.press("Tab")
    expect(button(player, "Back")).to_be_focused()  # those under it are out of reach
    keys.press("Space")
    assert printed(player, "back") == ["back"]
    for key, chosen in [("ArrowDown", one), ("ArrowDown", two), ("ArrowDown", one)]:
        keys.press(key)
        expect(chosen).to_be_focused()
    keys.press("Enter")
    assert printed(player, "one") == ["one"]
    with gamepad(player) as press:
        for number in (13, 0, 0):
            press(number)
    assert printed(player, "back") == ["options", "back"]

    player.call("watch", player.wait("playing").call("recording"))
    expect(player.card).to_contain_text("End of the replay")
    assert printed(player, "back").count("one") == 5


def test_a_button_can_be_dragged_and_is_an_element_on_any_stage(run_on_phone):
    player = run_on_phone("""
        hooks = dict(on_tap=lambda: print("tapped"), on_drop=lambda: print("dropped"))
        game = Game()
        game.add(Button("🌕", x=100, y=100, draggable=True, stage="canvas", **hooks))
        run(game)
    """).wait("playing")
    fingers, moon = Fingers(player.page), button(player, "🌕")
    expect(moon).to_have_css("font-family", re.compile("^.Apple Color Emoji"))
    fingers.down(*player.place(100, 100))
    player.frames(3)
    fingers.move(*player.place(300, 200))
    fingers.up()
    assert printed(player, "dropped") == ["dropped"]
    assert moon.bounding_box()["x"] > player.place(200, 0)[0]
    moon.tap()
    assert printed(player, "tapped") == ["tapped"]
    moon.press("Enter")
    assert printed(player, "tapped") == ["tapped"]


def test_a_finger_presses_a_button_once_and_never_the_one_that_takes_its_place(run_on_phone):
    player = run_on_phone(MENU).wait("playing")
    button(player, "<Two>").tap()
    assert printed(player, "options") == ["options"]
    button(player, "Back").tap()
    assert printed(player, "back") == ["back"]


@pytest.mark.parametrize("stage", ["canvas", "dom"])
def test_a_finger_drags_and_taps_and_hovers_only_while_it_is_down(run_on_phone, stage):
    player = run_on_phone(TABLE.format(stage)).wait("playing")
    fingers = Fingers(player.page)
    fingers.down(*player.place(100, 100))
    assert printed(player, "over") == ["over"]
    fingers.move(*player.place(300, 200))
    fingers.up()
    assert printed(player, "off") == ["dropped 300 200", "off"]
    fingers.down(*player.place(300, 200))
    fingers.up()
    assert printed(player, "off") == ["over", "tapped", "off"]


def test_the_mouse_hovers_until_it_leaves_the_stage(run):
    player = run(TABLE.format("dom")).wait("playing")
    player.page.mouse.move(*player.place(100, 100))
    wait_printed(player.page, "over")
    player.page.mouse.move(*player.place(100, -8))
    assert printed(player, "off") == ["over", "off"]


def test_the_right_button_and_the_wheel_are_actions_only_where_they_are_named(run):
    player = run(MINES).wait("playing")
    mouse = player.page.mouse
    mouse.click(*player.place(200, 100), button="right")
    mouse.wheel(0, 120)
    assert printed(player, "wheel_down 200.0") == ["right_click 200.0", "wheel_down 200.0"]
    assert player.page.evaluate("scrollY") == 0
    run("run(Game())").wait("playing")
    mouse.wheel(0, 120)
    player.page.wait_for_function("scrollY > 0")


def test_a_long_press_is_a_right_click_and_the_pad_has_the_wheel(run_on_phone):
    player = run_on_phone(MINES).wait("playing")
    fingers = Fingers(player.page)
    fingers.down(*player.place(200, 100))
    wait_printed(player.page, "right_click 200.0")
    fingers.up()
    button(player, "Wheel up").tap()
    assert printed(player, "wheel_up 200.0") == ["right_click 200.0", "wheel_up 200.0"]
    player.stage.tap()
    assert printed(player, "tap") == ["tap"]


def test_a_button_that_is_not_enabled_is_grey_and_does_nothing(run):
    source = """
        game = Game()
        async def buy():
            shop.enabled = False
            await game.wait(0)
            print("bought")
        def earn():
            shop.enabled = True
            print("earned")
        shop = game.add(Button("Buy", buy, x=240, y=60))
        game.add(Button("Earn", earn, x=240, y=160))
        run(game)
    """
    player = run(source).wait("playing")
    button(player, "Buy").click()
    expect(button(player, "Buy")).to_be_disabled()
    expect(button(player, "Buy")).to_have_css("filter", re.compile("grayscale"))
    button(player, "Buy").click(force=True)
    button(player, "Earn").click()
    assert printed(player, "earned") == ["bought", "earned"]
    expect(button(player, "Buy")).to_be_enabled()


def test_a_swipe_knows_where_it_began(run):
    source = """
        game = Game()
        pointer = game.input.pointer
        def on_swipe(direction):
            print(direction, *(round(each, -1) for each in pointer.start))
        run(game)
    """
    player = run(source).wait("playing")
    (x, y), (far, _) = player.place(100, 50), player.place(300, 50)
    player.page.mouse.move(x, y)
    player.page.mouse.down()
    player.page.mouse.move(far, y, steps=4)
    player.page.mouse.up()
    assert printed(player, "right 100.0 50.0") == ["right 100.0 50.0"]
