import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pygames import Circle
from tests.games.bots import breakout, drive, every, hold_only, names_of, start

SEEDED = settings(derandomize=True, deadline=None, database=None)


def thrown(x, y, heading, level=None):
    player = start("breakout")
    game = player.game
    if level is not None:
        game.remove_all(names_of(game)["Brick"])
        game.level = level
        game.build_level()
    (ball,) = every(game, "Ball")
    ball.x, ball.y = x, y
    ball.launch(heading, 300)
    return player, ball


def brick_in_the_open(player, letter="r", x=200, y=250):
    return player.game.add(names_of(player.game)["Brick"](letter=letter, x=x, y=y))


def test_the_first_wall_ball_and_paddle_are_where_the_rules_put_them():
    game = start("breakout").game
    assert (game.size, game.stage, game.digits, game.lives) == ((400, 500), "canvas", 5, 3)
    (ball,), paddle, bricks = every(game, "Ball"), game.paddle, every(game, "Brick")
    assert (ball.look, ball.size, ball.x, ball.y) == (Circle("white"), 10, 150, 200)
    assert (ball.course(), math.hypot(ball.vx, ball.vy)) == pytest.approx((60, 300))
    assert (paddle.size, paddle.left, paddle.top) == ((50, 10), 185, 425)
    assert {brick.size for brick in bricks} == {(38.9, 20)}
    assert [(round(brick.left, 6), brick.top) for brick in bricks] == [
        (round(1 + 39.9 * column, 6), 40 + 21 * row) for row in range(3) for column in range(10)
    ]


def test_with_no_input_the_first_life_goes_at_step_69_and_try_again_shows():
    player = start("breakout")
    game, (ball,) = player.game, every(player.game, "Ball")
    game.paddle.x = 30
    player.step(100)
    assert round(game.time * 60) == pytest.approx(69, abs=2)
    assert ball.x == pytest.approx(322, abs=6)
    assert (game.state, game.message, game.lives) == ("life-lost", "Try again", 2)
    assert [(ball.x, ball.y) for ball in every(game, "Ball")] == [(150, 200)]
    assert game.paddle.left == 185
    player.resume()
    player.step(80)
    assert game.state == "playing"  # this serve starts slowly


def test_space_pauses_and_resumes():
    player = start("breakout")
    assert "space" in player.game.keys["pause"]
    for state, steps in (("paused", 0), ("playing", 5)):
        player.press("pause")
        player.step(5)
        assert (player.game.state, player.game.time) == (state, steps / 60)


def test_the_paddle_moves_at_300_however_many_key_events_come_and_stays_inside():
    player, _ = thrown(200, 200, 270)
    paddle = player.game.paddle
    for _ in range(10):
        player.hold("left")
        player.step()
    assert paddle.left == pytest.approx(135)
    player.step(30)
    assert paddle.left == 0
    hold_only(player)
    player.point(999, 480)
    player.step(20)
    assert (paddle.right, paddle.top) == (400, 425)


@pytest.mark.parametrize(
    ("heading", "leaves"), [(60, [240, 300, 290, 300, 300]), (120, [240, 240, 250, 240, 300])]
)
def test_the_paddles_fifths_send_the_ball_back_steeper_or_mirrored(heading, leaves):
    for fifth, expected in enumerate(leaves):
        player, ball = thrown(190 + 10 * fifth, 422, heading)
        player.step()
        assert ball.course() == pytest.approx(expected), fifth


def test_a_face_reflects_the_ball_and_the_hit_scores():
    player, ball = thrown(190, 264, 300)
    brick = brick_in_the_open(player)
    player.step()
    assert ball.course() == pytest.approx(60)
    assert (brick in player.game.all(), player.game.score) == (False, 10)


def test_a_corner_reflects_the_ball_along_the_contact_normal():
    player, ball = thrown(0, 0, 225)
    brick = brick_in_the_open(player)
    ball.x, ball.y = brick.right + 3, brick.bottom + 3
    player.step()
    assert ball.course() == pytest.approx(45)


def test_two_bricks_in_one_step_reflect_the_ball_once():
    player, ball = thrown(40.4, 105, 270)
    player.step()
    assert len(every(player.game, "Brick")) == 28
    assert ball.vy > 250


def test_a_tough_brick_takes_as_many_hits_as_its_digit():
    player, ball = thrown(0, 0, 0)
    brick, looks = brick_in_the_open(player, "3"), set()
    for _ in range(3):
        assert brick in player.game.all()
        looks.add(brick.look)
        ball.x, ball.y, ball.vx, ball.vy = 200, 264, 0, -300
        player.step()
    assert (brick in player.game.all(), len(looks)) == (False, 3)


def test_a_bomb_takes_its_neighbours_and_sets_off_the_next_bomb():
    player, _ = thrown(100, 264, 270)
    row = [brick_in_the_open(player, letter, 100 + 39.9 * n) for n, letter in enumerate("**3r")]
    player.step()
    assert [brick in player.game.all() for brick in row] == [False, False, False, True]
    assert player.game.score == 10 + 20 + 30


def catch(player, power):
    game = player.game
    game.add(names_of(game)["Capsule"](power=power, x=game.paddle.x, y=game.paddle.y))
    player.step()


def test_wide_and_slow_last_ten_seconds():
    player, ball = thrown(200, 200, 270)
    catch(player, "Wide paddle")
    catch(player, "Slow ball")
    assert (player.game.paddle.size, ball.vy) == ((90, 10), -200)
    for _ in range(600):
        ball.y = 200
        player.step()
    assert (player.game.paddle.size, ball.vy) == ((50, 10), -300)


def test_more_balls_stop_at_nine_and_only_the_last_costs_a_life():
    player, _ = thrown(200, 300, 270)
    for count in (3, 9, 9):
        catch(player, "More balls")
        assert len(every(player.game, "Ball")) == count
    for ball in every(player.game, "Ball")[1:]:
        ball.y = 520
    player.step(2)
    assert (len(every(player.game, "Ball")), player.game.lives) == (1, 3)


def test_a_fireball_burns_through_and_lasers_break_bricks():
    player, ball = thrown(20, 130, 270)
    catch(player, "Fireball")
    player.step(20)
    assert (len(every(player.game, "Brick")), ball.vy) == (27, -300)
    catch(player, "Lasers")
    for _ in range(60):
        ball.y = 200
        player.step()
    assert len(every(player.game, "Brick")) == 25


def test_lives_stop_at_ten():
    player = start("breakout")
    for _ in range(9):
        catch(player, "Extra life")
    assert player.game.lives == 10


def test_there_are_eight_levels_that_fit_above_the_serve():
    script = names_of(start("breakout").game)
    assert len(set(script["LEVELS"])) >= 8
    for level in script["LEVELS"]:
        assert len(level.split()) <= 7
        assert {len(row) for row in level.split()} == {10}
        assert set("".join(level.split())) <= {".", *script["BRICK_LETTERS"]}


@settings(SEEDED, max_examples=20)
@given(st.integers(1, 8), st.floats(5, 395), st.floats(0, 360))
def test_the_ball_never_tunnels_sticks_or_flattens(level, x, heading):
    player, ball = thrown(x, 250, heading, level)
    game = player.game
    names_of(game)["Brick"].smash.__globals__["CAPSULE_CHANCE"] = 0
    for _ in range(500):
        before = (ball.x, ball.y)
        game.paddle.x = ball.x + x % 50 - 25
        player.step()
        assert ball in game.all() and ball.y <= game.paddle.y
        assert -0.01 <= ball.x <= 400.01 and ball.y >= -0.01
        assert math.hypot(ball.vx, ball.vy) == pytest.approx(300)
        assert abs(ball.vy) > 100
        assert ball.distance_to(before) < 15
        inside = [b for b in ball.touching(names_of(game)["Brick"]) if b.contains(ball.x, ball.y)]
        assert all(ball.contact(brick).depth <= 5.001 for brick in inside)


@pytest.mark.parametrize("heading", [270, 269, 315, 180])
def test_no_path_is_endless_even_with_one_far_brick_left(heading):
    player, ball = thrown(210, 300, heading)
    game = player.game
    for brick in every(game, "Brick")[1:]:
        brick.remove()
    while game.level == 1 and game.time < 15:
        game.paddle.x = ball.x
        player.step()
    assert (game.level, game.lives) == (2, 3)


def test_a_new_level_waits_before_it_serves():
    player = start("breakout")
    game = player.game
    game.remove_all(names_of(game)["Brick"])
    player.step(90)
    assert (game.scoreboard["Level"], every(game, "Ball"), game.lives) == ("2/8", [], 3)
    assert min(brick.top for brick in every(game, "Brick")) == 40
    assert drive(player, breakout, 6).lives == 3
