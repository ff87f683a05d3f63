import linecache
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pygames import Sprite
from pygames.engine.physics import turned
from pygames.testing import play
from tests.engine.bare import SEEDED, stage

SPRITES = st.builds(
    Sprite,
    x=st.integers(0, 50),
    y=st.integers(0, 50),
    heading=st.integers(0, 359),
    hitbox=st.none() | st.integers(4, 50) | st.tuples(st.integers(4, 60), st.integers(4, 60)),
    anchor=st.sampled_from(["center", "left", (0.2, 1)]),
)


def test_a_thin_box_turns_with_its_heading():
    laser = Sprite(hitbox=(48, 4), heading=45)
    assert laser.touches(Sprite(x=15, y=15, size=4))
    assert not laser.touches(Sprite(x=15, y=-15, size=4))
    laser.heading = 90
    assert (laser.right, laser.bottom) == (2, 24)


def test_a_number_is_a_circle():
    rock = Sprite(hitbox=20)
    assert rock.contains(9, 0) and not rock.contains(9, 9) and rock.left == -10


def test_an_anchor_is_the_point_at_x_and_y_and_the_pivot():
    barrel = Sprite(x=100, y=100, size=(40, 10), hitbox=(40, 10), anchor="left", heading=90)
    assert (barrel.top, barrel.bottom, barrel.left) == (100, 140, 95)
    assert Sprite(anchor="bottom", bottom=320).y == 320


@SEEDED
@given(SPRITES, SPRITES)
def test_two_touch_if_they_share_a_point_and_the_way_out_parts_them(a, b):
    points = [(x + 0.3, y + 0.3) for x in range(-30, 90, 8) for y in range(-30, 90, 8)]
    found = a.contact(b)
    assert found or not any(a.contains(*point) and b.contains(*point) for point in points)
    assert (found is None) == (b.contact(a) is None) or (found or b.contact(a)).depth < 1e-5
    if found:
        a.x += found.nx * (found.depth + 1e-3)
        a.y += found.ny * (found.depth + 1e-3)
        assert not a.touches(b)


def test_a_quick_bullet_hits_a_thin_turned_beam():
    beam = Sprite(x=100, hitbox=(80, 2), heading=60)
    for start in range(20):
        player, _ = stage(beam, bullet := Sprite(x=start, size=2, vx=1200))
        assert [player.step() or bullet.touches(beam) for _ in range(10)].count(True) >= 1


def test_turned_boxes_in_a_crowd_are_all_found_with_work_that_grows_with_it(monkeypatch):
    tests, real = [], turned.turned_crossing
    monkeypatch.setattr(turned, "turned_crossing", lambda *a: tests.append(1) or real(*a))

    def work(count):
        dice, side = random.Random(0), 50 * count**0.5
        places = [(dice.uniform(0, side), dice.uniform(0, side)) for _ in range(count)]
        sticks = [Sprite(x=x, y=y, size=10, hitbox=(48, 4), heading=x + y) for x, y in places]
        stage(*sticks)
        tests.clear()
        found = [stick.touching(Sprite) for stick in sticks]
        done = len(tests)
        assert found[-9:] == [list(filter(stick.touches, sticks)) for stick in sticks[-9:]]
        return done

    assert work(1000) < 14 * work(100)


def test_thrust_adds_speed_and_friction_takes_its_share_each_second():
    player, _ = stage(ship := Sprite(friction=0.75))
    ship.accelerate(90, 100)
    ship.accelerate(90, 100)
    player.step(60)
    assert (ship.vx, ship.vy) == (0, pytest.approx(50))


PUCK = """
    from pygames import Game, Sprite, run
    class Puck(Sprite):
        friction = 0.5
        hitbox = 10
        wall = "north"
        bag = []
        taps = 0
        def update(self, dt):
            LINE
        def on_tap(this):
            this.taps += 1
    class Rink(Game):
        scene = "menu"
        def setup(self):
            self.puck = self.add(Puck(vx=64))
            self.add(Puck(y=100)).bag.append("key")
    run(Rink)
"""


@pytest.mark.parametrize(
    "line",
    [
        "pass",
        "self.radius = self.hitbox / 2",
        "self.label = str(self.friction)",
        "self.hook = self.on_tap",
        "pass  # Puck.bag holds what it has found, and wheel_up is for later.",
        "self.most = len(Puck.bag)",
    ],
)
def test_the_rules_are_the_same_however_the_source_is_spelt(script, line):
    player = play(script(PUCK.replace("LINE", line)))
    player.tap(0, 0)
    player.step(60)
    puck = player.game.puck
    assert (puck.vx, puck.right - puck.left) == pytest.approx((32, 10))
    assert (puck.taps, puck.bag) == (1, [])
    assert "WheelUp" not in player._session.bindings


def test_a_sprite_that_applies_its_friction_again_gets_a_hint(script):
    with pytest.warns(UserWarning, match="slows it again") as caught:
        play(script(PUCK.replace("LINE", "self.vx *= self.friction")))
    (hint,) = caught
    assert "*= self.friction" in linecache.getline(hint.filename, hint.lineno)
