import pytest

from tests.games.bots import WAYS, chase, drive, every, names_of, start

SETTLE = 50  # steps in which a hop dies away


def alone():
    """The dove, with no eagle about."""
    player = start("chase")
    player.game.remove_all(names_of(player.game)["Eagle"])
    return player


def test_the_dove_and_two_eagles_come_from_the_html():
    game = start("chase").game
    assert (game.size, game.stage) == ((480, 720), "dom")
    assert (game.dove.size, game.dove.x, game.dove.y) == (60, 240, 360)
    eagles = every(game, "Eagle")
    assert [(eagle.size, eagle.right) for eagle in eagles] == [(40, 480)] * 2
    assert (eagles[0].top, eagles[1].bottom) == (0, 720)
    assert every(start("chase", html="<dove-sprite></dove-sprite>").game, "Eagle") == []


def test_the_eagles_wait_for_the_first_move():
    player = start("chase")
    player.press("fire")
    player.step(1200)
    assert [(eagle.x, eagle.y) for eagle in every(player.game, "Eagle")] == [(460, 20), (460, 700)]


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(("move", "distance"), [("press", 20), ("swipe", 40)])
def test_a_key_moves_the_dove_20_and_a_swipe_40(way, move, distance):
    player = alone()
    getattr(player, move)(way)
    player.step(SETTLE)
    dove, (dx, dy) = player.game.dove, WAYS[way]
    assert (dove.x - 240, dove.y - 360) == pytest.approx((dx * distance, dy * distance), abs=0.01)


def test_a_held_key_repeats():
    player = alone()
    player.hold("down")
    player.step(30)
    player.release("down")
    player.step(SETTLE)
    assert player.game.dove.y == pytest.approx(360 + 6 * 20, abs=0.01)


def test_a_swipe_repeats_until_the_finger_lifts():
    player = alone()
    player.point(100, 100)
    player.swipe("down")
    player.step(30)
    player.point(100, 100, down=False)
    player.step(120)
    assert player.game.dove.y == pytest.approx(360 + 4 * 40, abs=0.01)


@pytest.mark.parametrize(
    ("way", "side", "limit"),
    [("left", "left", 0), ("right", "right", 480), ("up", "top", 0), ("down", "bottom", 720)],
)
def test_the_dove_cannot_leave_the_stage(way, side, limit):
    player = alone()
    player.hold(way)
    player.step(120)
    assert getattr(player.game.dove, side) == limit


@pytest.mark.parametrize("x", [240, 240.001, 241, 20, 460])
def test_an_eagle_flies_straight_at_83_even_from_right_above(x):
    player = start("chase")
    game, eagle = player.game, every(player.game, "Eagle")[0]
    eagle.x, game.started = x, True  # with no nudges
    gap = eagle.distance_to(game.dove)
    for step in range(1, 61):
        player.step()
        assert eagle.distance_to(game.dove) == pytest.approx(gap - 83 * step / 60)


def test_eagles_are_nudged_by_up_to_10_every_60_ms_so_they_part():
    player = start("chase")
    one, other = every(player.game, "Eagle")
    one.x, one.y = other.x, other.y = 240, 100
    one.speed = other.speed = 0
    hops, hop = [], one.hop
    one.hop = lambda dx, dy: (hops.append((dx, dy)), hop(dx, dy))
    player.press("down")
    player.step(180)
    assert len(hops) == 50
    assert max(abs(offset) for pair in hops for offset in pair) == 10
    assert one.distance_to(other) > 10


@pytest.mark.parametrize("seed", range(5))
def test_the_start_is_fair_but_a_still_dove_is_caught(seed):
    player = start("chase", seed=seed)
    player.press("left")
    player.step(150)
    assert player.game.state == "playing"
    player.step(600)
    assert (player.game.state, player.game.message) == ("over", "Caught!")
    assert player.game.dove.look == "💥"


def test_twigs_score_more_in_a_streak_and_the_next_is_never_underfoot():
    player = alone()
    game, gains = player.game, []
    for wait in (1, 1, 1, 1, 1, 1, 200):
        player.step(wait)
        (twig,), before = every(game, "Twig"), game.score
        game.dove.x, game.dove.y = twig.x, twig.y
        player.step()
        gains.append(game.score - before)
        assert every(game, "Twig")[0].distance_to(game.dove) >= 160
    assert gains == [10, 20, 30, 40, 50, 50, 10]


def test_a_faster_eagle_comes_every_seven_seconds_from_the_farthest_corner():
    player = alone()
    player.hold("left")
    player.hold("up")
    player.step(7 * 60)
    (eagle,) = every(player.game, "Eagle")
    assert eagle.speed == 88
    assert eagle.distance_to((460, 700)) < 10


def test_a_star_makes_eagles_flee_and_be_prey_for_five_seconds():
    player = start("chase")
    game = player.game
    prey, other = every(game, "Eagle")
    other.x, other.y, game.started = 240, 460, True
    game.add(names_of(game)["Star"](x=240, y=360))
    player.step(30)
    assert other.y > 500
    prey.x, prey.y = 240, 360
    player.step()
    assert (game.state, game.score, every(game, "Eagle")) == ("playing", 110, [other])
    player.step(275)
    other.x, other.y = 240, 360
    player.step()
    assert game.state == "over"


def test_a_good_pilot_outlasts_several_newcomers():
    game = drive(start("chase", seed=1), chase, 30)
    assert game.state == "playing" and game.score >= 100
    assert game.eagle_speed == 83 + 4 * 5
