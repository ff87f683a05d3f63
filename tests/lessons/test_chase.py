from math import dist

import pytest
from pytest import approx

from pygames.publish.site.our_lessons import lessons
from pygames.testing import play

each_step = pytest.mark.parametrize("slug", ["chase-1", "chase-2", "chase-3"])


@each_step
def test_the_dove_starts_in_the_centre_and_the_eagles_wait_in_the_right_corners(start, slug):
    player = start(slug)
    player.step(60)
    dove, high, low = player.game.all()
    assert (player.game.size, player.game.stage) == ((480, 720), "dom")
    assert (dove.size, dove.x, dove.y) == (60, 240, 360)
    assert (high.size, high.right, high.top, low.right, low.bottom) == (40, 480, 0, 480, 720)


@each_step
def test_a_key_moves_the_dove_20_px_and_repeats_while_held(start, slug):
    player = start(slug)
    player.hold("left")
    player.step()
    assert player.game.player.x == 220
    player.step(20)
    assert player.game.player.x == 160


@each_step
@pytest.mark.parametrize(("way", "limit"), [("left", 0), ("right", 480), ("up", 0), ("down", 720)])
def test_the_dove_cannot_leave_the_stage(start, slug, way, limit):
    player = start(slug)
    player.game.figures.clear()
    player.hold(way)
    player.step(120)
    assert getattr(player.game.player, {"up": "top", "down": "bottom"}.get(way, way)) == limit


@pytest.mark.parametrize("x", [240, 240.5, 460])
def test_an_eagle_flies_straight_at_83_px_a_second_even_from_right_above(start, x):
    player = start("chase-1")
    dove, eagle, _ = player.game.all()
    eagle.x = x
    gap = eagle.distance_to((240, 380))
    player.press("down")
    player.step(60)
    assert dist((x, 20), (eagle.x, eagle.y)) == approx(83)
    assert eagle.distance_to(dove) == approx(gap - 83)


def test_eagles_are_nudged_up_to_10_px_on_each_axis_every_60_ms(start):
    player = start("chase-2")
    _, eagle, _ = player.game.all()
    player.game.figures[:] = [eagle]
    eagle.speed = 0
    player.press("down")
    nudges = []
    for _ in range(601):
        eagle.x, eagle.y = 100, 100
        player.step()
        nudges.append((eagle.x - 100, eagle.y - 100))
    assert 163 <= sum(nudge != (0, 0) for nudge in nudges) <= 166  # a few are by nothing
    for axis in zip(*nudges, strict=True):
        assert (min(axis), max(axis)) == (-10, 10)


@pytest.mark.parametrize(("slug", "step", "look"), [("chase-2", 20, "🕊️"), ("chase-3", 40, "💥")])
def test_a_swipe_moves_the_dove_and_an_eagle_ends_the_game(start, slug, step, look):
    player = start(slug)
    player.swipe("up")
    player.step(600)
    game = player.game
    assert (game.player.y, game.player.look) == (360 - step, look)
    assert (game.state, game.message) == ("over", "Caught!")


@pytest.mark.parametrize("doves", [0, 2])
def test_the_factory_wants_exactly_one_player(tmp_path, doves):
    script = tmp_path / "main.py"
    script.write_text(lessons()["chase-3"].code, encoding="utf-8")
    with pytest.raises(ValueError, match="exactly one player"):
        play(script, html="<p></p>" + "<dove-sprite></dove-sprite>" * doves)
