import gc

import pytest

from pygames import Button, Sprite
from pygames.testing import play
from tests.engine.bare import stage


class Card(Sprite):
    draggable = True
    x = y = 100
    log = []

    def on_tap(self):
        self.log.append("tap")

    def on_drop(self):
        self.log.append((self.x, self.y, self.layer))


def test_the_front_sprite_gets_the_tap_and_the_game_gets_the_rest():
    got = []
    sprites = [
        Sprite(layer=layer, visible=name != "hidden", on_tap=lambda name=name: got.append(name))
        for name, layer in (("older", 1), ("front", 1), ("low", 0), ("hidden", 5))
    ]
    player, game = stage(*sprites, Sprite(layer=9))
    game.on_tap = lambda x, y: got.append("game")
    player.tap(0, 0)
    player.tap(200, 200)
    player.step()
    assert got == ["front", "game"]


def test_a_drag_keeps_its_grip_under_a_zoomed_camera_and_ends_in_a_drop():
    player, game = stage(card := Card(gravity=500))
    game.camera.zoom = 2
    player.point(210, 200)
    player.point(310, 240)
    player.step(30)
    assert (card.x, card.y) == (150, 120) and card.layer > 0
    player.point(310, 240, down=False)
    player.step()
    assert card.log == [(150, 120, 0)]


def test_a_draggable_sprite_that_is_only_tapped_stays_where_it_is():
    player, _ = stage(card := Card())
    player.tap(110, 100)
    player.step()
    assert (card.log, card.x) == (["tap"], 100)


def test_two_fingers_drag_two_cards_and_a_removed_one_is_not_dropped():
    player, _ = stage(first := Card(), second := Card(x=300))
    for finger, x in enumerate((100, 300)):
        player.point(x, 100, finger=finger)
        player.point(x, 200, finger=finger)
    player.step()
    first.remove()
    for finger, x in enumerate((100, 300)):
        player.point(x, 200, False, finger)
    player.step()
    assert (first.log, second.log) == ([], [(300, 200, 0)])


def test_a_sprite_is_hovered_only_while_the_pointer_is_over_it():
    player, _ = stage(corner := Sprite())
    seen = [corner.hovered]
    for x in (5, 100):
        player.point(x, 5, down=False)
        player.step()
        seen.append(corner.hovered)
    assert seen == [False, True, False]


@pytest.mark.parametrize(("is_steered", "pressed"), [(False, ["Quit"]), (True, [])])
def test_keys_work_the_buttons_unless_the_game_uses_them(is_steered, pressed):
    got = []
    buttons = [Button(t, lambda t=t: got.append(t), y=y) for t, y in (("Quit", 90), ("Play", 30))]
    player, game = stage(*buttons)
    game.update = lambda dt: is_steered and game.input.held("down")
    for action in ("up", "down", "fire"):
        player.step()
        player.press(action)
    player.step()
    assert got == pressed


def test_the_right_button_and_the_wheel_are_actions_of_a_game_that_names_them(script):
    hook = "def on_press(action):\n    game.score += action == 'wheel_up'"
    player = play(script(f"from pygames import *\ngame = Game()\n{hook}\nrun(game)"))
    player.press("wheel_up")
    player.step()
    assert player.game.score == 1
    assert {"WheelUp", "WheelDown", "MouseRight"} & player._session.bindings.keys() == {"WheelUp"}


def test_space_presses_a_button_whatever_the_game_calls_its_action():
    got = []
    player, _ = stage(Button("Play", lambda: got.append(1)), keys={"jump": ["space"]})
    player.press("jump")
    player.step()
    assert got == [1]


def test_a_button_that_is_not_enabled_swallows_a_tap_and_the_keys_pass_it_over():
    log = []
    buy = Button("Buy", on_tap=lambda: log.append("buy"), x=100, y=50, enabled=False)
    leave = Button("Leave", on_tap=lambda: log.append("leave"), x=100, y=150)
    player, _ = stage(buy, leave, on_tap=lambda *_: log.append("stage"))
    player.tap(100, 50)
    player.press("fire")
    player.step()
    buy.enabled = True
    player.tap(100, 50)
    player.step()
    assert log == ["leave", "buy"]


def test_the_pointer_remembers_where_in_the_world_its_press_began():
    player, game = stage()
    game.camera.left = 1000
    player.point(10, 20)
    player.point(50, 20)
    player.point(70, 80, finger=1)
    player.step()
    assert [finger.start for finger in game.input.fingers] == [(1010, 20), (1070, 80)]
    player.point(70, 80, down=False, finger=1)
    player.point(90, 20, down=False)
    player.step()
    assert (game.input.pointer.start, game.input.pointer.x) == ((1010, 20), 1090)


def test_the_pointer_is_released_for_one_step_when_the_last_finger_lifts():
    player, game = stage()
    seen = []
    for down, finger in ((False, 0), (True, 0), (True, 1), (False, 0), (False, 1), (False, 0)):
        player.point(10, 20, down, finger)
        player.step()
        seen.append(game.input.pointer.released)
    assert seen == [False, False, False, False, True, False]


def test_looking_for_taps_makes_no_sprite_build_the_dictionary_that_slows_its_fields():
    class Own(Sprite):
        """Other tests have given Sprite more names than its objects can share."""

    player, game = stage()
    sprites = [game.add(Own(x=n)) for n in range(50)]
    player.step()
    player.tap(20, 0)
    player.step()
    slowed = [each for each in sprites if dict in map(type, gc.get_referents(each))]
    assert len(slowed) <= 1  # the first of a class has its names checked
