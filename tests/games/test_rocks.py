import math

import pytest

from pygames import Button
from tests.games.bots import drive, every, idle, names_of, start


def among(**places):
    """An unshielded ship in the middle, heading up, among still targets of these classes."""
    player = start("rocks")
    game, names = player.game, names_of(player.game)
    game.remove_all(names["Target"])
    game.ship.shield = 0
    game.add(names["Pebble"](x=20, y=20))  # so that the wave goes on
    added = [game.add(names[kind](spin=0, **fields)) for kind, fields in places.items()]
    return player, game, *added


def test_thrust_pushes_the_way_that_the_ship_points_and_then_it_coasts():
    player, game = among()
    player.hold("thrust")
    player.step(30)
    ship, speed = game.ship, -game.ship.vy
    assert ship.vx == 0 and 130 < speed < 170 and ship.flame.visible
    player.release("thrust")
    player.hold("right")
    player.step(60)
    assert (ship.vx, -ship.vy, ship.heading) == pytest.approx((0, speed / 2, 140))
    assert not ship.flame.visible


def test_a_finger_turns_the_ship_the_shorter_way_and_fires():
    player, game = among()
    player.point(100, 240)
    player.step(30)
    assert game.ship.heading == pytest.approx(-180)
    assert len(every(game, "Shot")) == 2


@pytest.mark.parametrize(("heading", "lives"), [(45, 2), (-45, 3)])
def test_a_girder_hurts_only_where_it_really_is(heading, lives):
    player, game, _ = among(Girder={"x": 270, "y": 270, "heading": heading})
    player.step()
    assert game.lives == lives


def test_a_boulder_flashes_twice_and_then_splits_in_two():
    player, game, boulder = among(Boulder={"x": 240, "y": 100})
    player.hold("fire")
    drive(player, idle, 1, lambda game: boulder.health == 2)
    assert boulder.flashing
    player.step(6)
    assert not boulder.flashing
    drive(player, idle, 2, lambda game: game.score)
    assert (game.score, len(every(game, "Rock")), every(game, "Boulder")) == (20, 2, [])


def test_a_new_ship_is_shielded_for_a_while():
    player, game, _ = among(Boulder={"x": 240, "y": 240})
    player.step()
    player.resume()
    player.step(145)
    assert (game.state, game.lives) == ("playing", 2)
    player.step(10)
    assert game.lives == 1


def test_a_near_gem_flies_to_the_ship_and_a_far_one_fades():
    player, game = among()
    for x in (300, 400):
        game.add(names_of(game)["Gem"](x=x, y=240))
    player.step(60)
    assert (game.score, len(every(game, "Gem"))) == (100, 1)
    player.step(370)
    assert (game.score, every(game, "Gem")) == (100, [])


def test_a_saucer_comes_for_a_ship_that_dawdles():
    player, game = among()
    drive(player, idle, 19, lambda game: every(game, "Plasma"))
    (plasma,) = every(game, "Plasma")
    assert math.cos(math.radians(plasma.course() - plasma.heading_to(game.ship))) > 0.999


@pytest.mark.parametrize(("x", "y", "lives"), [(120, 240, 2), (360, 240, 3), (80, 240, 3)])
def test_a_beam_reaches_out_from_the_mothership_on_one_side(x, y, lives):
    player, game, _ = among(Mothership={"x": x, "y": y})
    player.step()
    assert game.lives == lives


@pytest.mark.parametrize(
    ("downs", "guns", "reload_time", "lives"), [(1, 2, 0.32, 3), (2, 1, 0.2496, 3), (3, 1, 0.32, 4)]
)
def test_a_cleared_wave_earns_an_upgrade_and_hasty_fire_picks_none(downs, guns, reload_time, lives):
    player, game = among()
    game.remove_all(names_of(game)["Target"])
    drive(player, idle, 3, lambda game: game.scene)
    player.press("fire")
    drive(player, idle, 4, lambda game: game.all(Button))
    assert game.wave == 1
    for action in ["down"] * downs + ["fire"]:
        player.press(action)
        player.step()
    assert (game.wave, game.scene, len(every(game, "Target"))) == (2, None, 3)
    ship = game.ship
    assert (ship.guns, ship.reload_time, game.lives) == pytest.approx((guns, reload_time, lives))
