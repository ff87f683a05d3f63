"""The figures of the first twelve lessons."""

from math import cos, sin

import pytest
from pytest import approx

from pygames.publish.site.our_lessons import lessons

W, H = 480, 320


def places(player, sprite, steps):
    for _ in range(steps):
        player.step()
        yield sprite.x, H - sprite.y


def press(player, action, times=1):
    for _ in range(times):
        player.press(action)
        player.step()


@pytest.mark.parametrize("slug", [slug for slug in lessons() if lessons()[slug].chapter == "Moves"])
def test_the_first_nine_lessons_are_plain_functions_and_48_px_dom_sprites(start, slug):
    game = start(slug).game
    assert "class " not in lessons()[slug].code
    assert (game.stage, game.size) == ("dom", (W, H))
    assert {sprite.size for sprite in game.all()} == {48}


def test_the_face_stands_100_from_the_left_at_height_150(start):
    (face,) = start("sprite").game.all()
    assert (face.look, face.x, H - face.y) == ("😄", 100, 150)


@pytest.mark.parametrize(
    ("slug", "height"),
    [
        ("slide", lambda x: H / 2),
        ("line", lambda x: H / 2 + H / 2 * x / W),
        ("wave", lambda x: H / 2 + H / 3 * sin(0.03 * x)),
    ],
)
def test_the_face_crosses_at_100_px_a_second_on_its_curve_and_wraps(start, slug, height):
    player = start(slug)
    (face,) = player.game.all()
    for step, (x, seen) in enumerate(places(player, face, 700), 1):
        assert 0 <= x <= W
        assert (x - step * 100 / 60 + 1) % W == approx(1)
        assert seen == approx(height(x))


def test_the_butterfly_circles_anticlockwise_from_the_right(start):
    player = start("orbit")
    (butterfly,) = player.game.all()
    assert (butterfly.look, butterfly.x, butterfly.y) == ("🦋", W / 2 + W / 3, H / 2)
    for step, place in enumerate(places(player, butterfly, 200), 1):
        angle = 2.5 * step / 60
        assert place == approx((W / 2 + W / 3 * cos(angle), H / 2 + H / 3 * sin(angle)))


def test_buttons_move_the_face_30_px_and_never_past_a_limit(start):
    player = start("buttons")
    (face,) = player.game.all()
    assert face.x == W / 5
    for action, step, limit in (("right", 30, W * 4 / 5), ("left", -30, W / 5)):
        assert f'data-action="{action}"' in lessons()["buttons"].html
        before = face.x
        press(player, action)
        assert face.x == before + step
        press(player, action, 9)
        assert face.x == limit


@pytest.mark.parametrize(
    ("slug", "after"), [("collide", ("😪", "grey")), ("react", ("😊", "pink"))]
)
def test_the_hugger_crosses_a_tenth_of_the_stage_a_second_and_stops_on_touching(start, slug, after):
    player = start(slug)
    hugger, sleeper = player.game.all()
    player.step(60)
    assert (hugger.look, hugger.background, hugger.left) == ("🤗", "greenyellow", approx(W / 10))
    assert (sleeper.look, sleeper.background, sleeper.x) == ("😪", "grey", W / 2)
    player.step(400)
    assert 0 < hugger.right - sleeper.left < 1
    assert (sleeper.look, sleeper.background) == after


def test_the_sleeper_reacts_once(start):
    player = start("react")
    player.step(400)
    sleeper = player.game.all()[1]
    sleeper.look = "😴"
    player.step(5)
    assert sleeper.look == "😴"


def test_the_face_drifts_with_a_whole_jitter_and_turns_at_each_edge(start):
    player = start("random")
    (face,) = player.game.all()
    jitters, turns = set(), []
    for _ in range(1500):
        x, drift = face.x, face.vx
        player.step()
        assert 0 <= face.left <= face.right <= W
        if face.vx != drift:
            turns.append((face.x, face.vx))
        elif not face.blocked:
            jitters.add(round(face.x - x - drift / 60, 6))
    assert jitters == set(range(-8, 9))
    assert set(turns) == {(W - 24, -100), (24, 100)}


def test_two_tags_of_one_class_run_left_at_their_own_speeds_and_wrap(start):
    player = start("elements")
    ghost, face = player.game.all()
    assert type(ghost) is type(face)
    assert (ghost.look, face.look, ghost.size, ghost.top, face.top) == ("👻", "😁", 60, 0, 100)
    player.step(360)
    assert (ghost.x, face.x) == approx(((450 - 6 * 167) % W, (450 - 6 * 83) % W))


@pytest.mark.parametrize("slug", ["associations", "polymorphism"])
def test_a_press_moves_the_dog_left_and_the_eagles_down_and_all_wrap(start, slug):
    player = start(slug)
    (dog,), eagles = ([s for s in player.game.all() if s.look == look] for look in "🐕🦅")
    assert (dog.size, dog.right, dog.bottom) == (32, W, H)
    assert [eagle.size for eagle in eagles] == [40, 40]
    heights = [eagle.y for eagle in eagles]
    press(player, "move", 35)
    assert dog.x == (W - 16 - 35 * 30) % W
    assert [eagle.y % H for eagle in eagles] == [(y + 350) % H for y in heights]
    assert all(0 <= eagle.y <= H for eagle in eagles)
    assert len({start(slug, seed=seed).game.all()[-1].x for seed in range(4)}) > 1


def test_the_controller_has_one_list_of_eagle_dog_eagle(start):
    controller = start("polymorphism").game.all()[0]
    assert [animal.look for animal in controller.animals] == ["🦅", "🐕", "🦅"]
