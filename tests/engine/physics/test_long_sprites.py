"""A `size` that is an unequal pair turns with its sprite."""

import random
from cmath import rect
from math import radians

from hypothesis import given
from hypothesis import strategies as st

from pygames import Sprite, Text, TileMap
from tests.engine.bare import SEEDED, stage


def test_a_plank_that_points_down_touches_along_its_body_and_not_in_the_air():
    plank = Sprite(size=(160, 16), heading=90)
    assert plank.touches(Sprite(y=70, size=4))
    assert not plank.touches(Sprite(x=70, size=4))
    assert (plank.left, plank.top) == (-8, -80)


def test_a_square_words_and_a_map_stay_upright():
    for sprite in (Sprite(size=(30, 30)), Sprite(Text("Long words")), TileMap("###")):
        sides = sprite.left, sprite.top
        sprite.heading = 45
        assert (sprite.left, sprite.top) == sides


@SEEDED
@given(st.floats(-720, 720), st.integers(-60, 60), st.integers(-20, 20), st.booleans())
def test_a_point_is_touched_just_where_it_is_on_the_turned_body(heading, along, across, is_held):
    anchor, middle = ("left", 50.5) if is_held else ("center", 0)
    plank = Sprite(size=(101, 21), heading=heading, anchor=anchor)
    place = complex(along + middle, across) * rect(1, radians(heading))
    dot = Sprite(x=place.real, y=place.imag, size=0.1)
    is_on = abs(along) <= 50 and abs(across) <= 10
    assert plank.contains(dot.x, dot.y) is plank.touches(dot) is dot.touches(plank) is is_on


def test_a_crowd_finds_the_same_turning_planks_as_asking_each():
    rng = random.Random(1)
    planks = [
        Sprite(size=rng.choice([(40, 4), (30, 28), 9]), x=rng.random() * 300, y=rng.random() * 300)
        for _ in range(80)
    ]
    player, _ = stage(*planks)
    for _ in range(4):
        player.step()
        for plank in planks:
            plank.heading = rng.choice([0, 45, rng.random() * 360])
            assert plank.touching(Sprite) == [other for other in planks if plank.touches(other)]
