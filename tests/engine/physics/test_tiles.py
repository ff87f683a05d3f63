from hypothesis import given
from hypothesis import strategies as st

from pygames import Circle, Rect, Sprite, TileMap
from tests.engine.bare import SEEDED, stage

TOWER = "....\n....\n====\n....\n====\n....\n####"


def tower(tile=32, **fields):
    level = TileMap(TOWER, tile=tile, walls="#", ledges="=")
    hero = Sprite(**{"x": 2 * tile, "size": 20, "solid": True, "gravity": 900} | fields)
    player, _ = stage(level, hero)
    return player, level, hero


@SEEDED
@given(st.floats(8, 50), st.floats(4, 70), st.floats(-1, 5.9), st.floats(-1200, 5000))
def test_a_sprite_lands_on_the_first_floor_below_the_top_of_its_jump(tile, size, start, vy):
    player, _, hero = tower(tile, size=size, bottom=start * tile, vy=vy)
    highest = hero.bottom
    while "down" not in hero.blocked:
        player.step()
        highest = min(highest, hero.bottom)
        assert "up" not in hero.blocked
    floor = next(row * tile for row in (2, 4, 6) if row * tile >= highest - 1e-6)
    player.step(3)
    assert abs(hero.bottom - floor) < 1e-6


@SEEDED
@given(st.floats(8, 50), st.floats(4, 70), st.sampled_from([60, 900, 3000]))
def test_drop_goes_down_one_ledge_and_never_through_a_wall(tile, size, gravity):
    player, level, hero = tower(tile, size=size, bottom=2 * tile, gravity=gravity)
    for row, drops in ((4, True), (6, True), (6, False)):
        player.step()
        assert level.drop(hero) is drops
        assert not level.drop(hero)
        while "down" not in hero.blocked:
            player.step()
        assert abs(hero.bottom - row * tile) < 1e-6


def test_a_ledge_is_no_wall_from_the_side_and_holds_a_sprite_that_code_moves():
    level = TileMap("...\n.=.", ledges="=")
    player, _ = stage(level, hero := Sprite(x=10, y=48, size=20, solid=True, vx=60))
    player.step(76)
    assert (round(hero.x), hero.blocked) == (86, set())
    hero.x, hero.y, hero.vx = 48, -50, 0
    for _ in range(30):
        player.step()
        hero.y += 5
    player.step()
    assert hero.bottom == 32


def test_a_sprite_with_one_foot_on_a_wall_does_not_drop():
    level = TileMap("..\n=#", walls="#", ledges="=")
    assert not level.drop(Sprite(x=30, bottom=32, size=20))
    assert level.drop(Sprite(x=22, bottom=32, size=20))


PLACES = st.integers(-20, 100)
SHAPES = st.sampled_from(
    [{"size": 14}, {"size": 30, "look": Circle()}, {"size": (70, 6)}, {"hitbox": (40, 10)}]
)


@SEEDED
@given(PLACES, PLACES, SHAPES, st.sampled_from([0, 30, 90, 135]))
def test_a_map_is_touched_as_if_each_tile_were_a_sprite(x, y, shape, heading):
    looks = dict.fromkeys("abcd", Rect())
    level = TileMap("ab.e\nfcgh\nijdk", tile=20, looks=looks, walls="e", ledges="f")
    hero = Sprite(x=x + 0.25, y=y + 0.25, heading=heading, **shape)
    stage(level, hero)
    wanted = {
        name
        for name in "".join(level.rows)
        if hero.touches(Sprite(size=20, x=level.find(name)[0][0], y=level.find(name)[0][1]))
    }
    is_inside = hero.left >= 0 and hero.right <= 80 and hero.top >= 0 and hero.bottom <= 60
    assert level.under(hero) == (wanted if is_inside else wanted | {" "})
    touches = not wanted.isdisjoint("abcdef")
    assert hero.touches(level) is level.touches(hero) is hero.touches(TileMap) is touches
    assert (level in hero.touching(Sprite)) is (hero in level.touching(Sprite)) is touches


def test_a_sprite_that_stands_on_a_floor_does_not_overlap_it():
    player, level, hero = tower(31.7, y=0)
    player.step(60)
    assert "down" in hero.blocked
    assert (level.under(hero), hero.touches(level)) == ({"."}, False)


def test_a_quick_ball_bounces_off_a_tile_that_it_has_just_crossed():
    level = TileMap("....#....", tile=8, looks={"#": Rect()})
    player, _ = stage(level, ball := Sprite(x=10, y=4, size=4, vx=3000))
    player.step()
    assert ball.bounce_off(level)
    assert (round(ball.right), ball.vx) == (32, -3000)
