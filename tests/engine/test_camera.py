import pytest

from pygames import Sprite
from tests.engine.bare import stage


@pytest.mark.parametrize(
    ("world", "place", "corner"),
    [
        (None, (-500, 0), (-549, -40)),
        ((1000, 400), (500, 200), (451, 160)),
        ((1000, 400), (10, 10), (0, 0)),
        ((1000, 400), (990, 390), (900, 320)),
        ((1000, 50), (500, 45), (451, 0)),
    ],
)
def test_the_camera_centres_its_sprite_after_the_move_but_stays_in_the_world(world, place, corner):
    sprite = Sprite(x=place[0], y=place[1], vx=60)
    player, game = stage(sprite, size=(100, 80), world=world)
    game.camera.follow(sprite)
    player.step()
    assert (game.camera.left, game.camera.top) == corner


def test_a_camera_that_has_let_go_stays_where_it_is_put():
    player, game = stage(sprite := Sprite(vx=60))
    game.camera.follow(sprite)
    game.camera.follow(None)
    game.camera.left = 7
    player.step()
    assert (game.camera.left, game.camera.top) == (7, 0)


def test_taps_and_the_pointer_are_where_the_sprites_are_after_the_camera_has_moved():
    hero, button = Sprite(x=1000, y=500), Sprite(x=40, y=40, fixed=True)
    player, game = stage(hero, button)
    tapped = []
    game.on_tap = lambda x, y: tapped.append([each for each in game.all() if each.contains(x, y)])
    game.camera.follow(hero)
    player.step()
    player.tap(240, 160)
    player.tap(40, 40)
    player.point(250, 160)
    player.step()
    assert tapped == [[hero], [button]]
    pointer = game.input.pointer
    hero.x += 100
    player.step()
    assert (pointer.x, pointer.y) == (1110, 500) and game.input.fingers == [pointer]


def test_a_sprite_with_a_parallax_is_tapped_where_it_is_seen():
    player, game = stage()
    game.add(Sprite(x=200, y=100, size=10, parallax=0.25, on_tap=game.win))
    game.camera.left, game.camera.top, game.camera.zoom = 400, 80, 2
    player.step()
    player.tap(200, 160)
    player.step()
    assert game.state == "won"
