from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pygames import Sprite, TileMap
from pygames.engine.errors import GameError
from tests.engine.bare import SEEDED, stage

WIDE, HIGH = 7, 5
ROWS = st.lists(st.text("..=#", min_size=WIDE, max_size=WIDE), min_size=HIGH, max_size=HIGH)
CELLS = st.tuples(st.integers(0, WIDE - 1), st.integers(0, HIGH - 1))
POINTS = st.lists(st.tuples(st.integers(-99, 99), st.integers(-99, 99)), max_size=6)


def fewest_tiles(rows, start, goal, allowed):
    """By flooding, which shares no code with the kit's search. 0 if there is no way."""
    if "#" in (rows[start[1]][start[0]], rows[goal[1]][goal[0]]):
        return 0
    cells = {(c, r) for r in range(HIGH) for c in range(WIDE) if rows[r][c] in allowed} | {goal}
    wet = {start}
    for count in range(1, WIDE * HIGH + 1):
        if goal in wet:
            return count
        wet |= {(c, r) for c, r in cells if any(abs(c - x) + abs(r - y) == 1 for x, y in wet)}
    return 0


@SEEDED
@given(ROWS, CELLS, CELLS, st.sampled_from(["", "=", ".", "=."]), st.integers(-50, 50))
def test_a_path_is_a_shortest_way_and_the_same_from_half_way(rows, start, goal, through, left):
    level = TileMap("\n".join(rows), tile=10, walls="#", left=left)
    ends = level.center(*start), level.center(*goal)
    path = level.path(*ends, through=through)
    assert len(path) == fewest_tiles(rows, start, goal, through or ".=")
    if path:
        assert (path[0], path[-1]) == ends
        assert all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 10 for a, b in pairwise(path))
        assert {level.at(*point) for point in path[1:-1]} <= {*(through or ".=")}
        half = len(path) // 2
        assert level.path(path[half], ends[1], through=through) == path[half:]


def test_a_tie_goes_right_then_down_then_left_then_up():
    level = TileMap("..\n..", tile=10)
    assert level.path((1, 1), (19, 19)) == [(5, 5), (15, 5), (15, 15)]
    assert level.path((19, 1), (1, 19)) == [(15, 5), (15, 15), (5, 15)]
    assert level.path((19, 19), (1, 1)) == [(15, 15), (5, 15), (5, 5)]


def test_a_path_takes_sprites_and_has_none_off_the_map():
    level = TileMap("S#G", tile=10, walls="#")
    ghost, goal = Sprite(x=2, y=3), Sprite(x=28, y=3)
    assert level.path(ghost, goal) == level.path(ghost, (-1, 3)) == []
    assert level.path(ghost, goal, through="#") == [(5, 5), (15, 5), (25, 5)]
    with pytest.raises(GameError, match="a point like"):
        level.path(level.find("S"), goal)


@SEEDED
@given(POINTS, st.integers(100, 3000))
def test_a_walk_covers_the_same_distance_in_each_step_whatever_its_corners(points, speed):
    player, _ = stage(hero := Sprite())
    arrivals = []
    walk = hero.follow(points, speed, then=lambda: arrivals.append((hero.x, hero.y)))
    left = sum(abs(complex(*a) - complex(*b)) for a, b in pairwise([(0, 0), *points]))
    while not walk.done:
        assert walk.remaining == pytest.approx(left)
        player.step()
        left -= speed / 60
    assert -speed / 60 - 1e-6 <= left < 1e-6
    player.step(2)
    assert arrivals == [[(0, 0), *points][-1]]


def test_a_walk_tells_its_heading_and_can_be_slowed():
    player, _ = stage(hero := Sprite())
    walk = hero.follow([(0, 0), (10, 0), (10, 10)], 60)
    assert walk.heading == 0
    player.step(10)
    walk.speed = 30
    player.step(10)
    assert (hero.x, hero.y, walk.heading) == (10, 5, 90)
    player.step(10)
    assert (walk.done, walk.heading, walk.remaining, hero.heading) == (True, 90, 0, 0)


def test_a_new_walk_replaces_the_last_and_a_removed_sprite_never_arrives():
    player, game = stage(hero := Sprite())
    hero.follow([(10, 0)], 60, then=game.lose)
    hero.follow([(0, 50)], 60, then=game.lose)
    player.step(20)
    hero.remove()
    assert hero.follow([(0, 0)], 60, then=game.lose).done
    player.step(60)
    assert (hero.x, hero.y, game.state) == (0, 20, "playing")
