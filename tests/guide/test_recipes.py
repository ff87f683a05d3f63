"""Each recipe does what its page says that it does."""

import pytest
from pytest import approx

from pygames import Button, Sheet, Tune
from pygames.publish.site.recipes import FOLDER, recipes
from pygames.testing import RATE, play


class Recipe:
    """A recipe in play. Its script's names are attributes, and so are its driver's."""

    def __init__(self, slug, **options):
        (folder,) = FOLDER.glob(f"*/[0-9]-{slug}")
        self.driver = play(folder, **options)

    def __getattr__(self, name):
        script = self.driver.script
        return getattr(self.driver, name) if hasattr(self.driver, name) else script[name]

    def keep(self, action, steps):
        self.hold(action)
        self.step(steps)
        self.release(action)
        self.step()

    def push(self, action, steps=1):
        self.press(action)
        self.step(steps)

    def until(self, condition, seconds=10):
        for _ in range(seconds * RATE):
            if condition():
                return
            self.step()
        pytest.fail("It never happened.")

    def click(self, words):
        (button,) = (each for each in self.game.all(Button) if words in each.look.text)
        self.tap(button.x, button.y)
        self.step()

    def walk(self, hero, points):
        """Steers with the arrows through each point, until the game or the scene ends."""
        scene = self.game.scene
        for x, y in points:
            for _ in range(RATE):
                gaps = {
                    "left": hero.x - x,
                    "right": x - hero.x,
                    "up": hero.y - y,
                    "down": y - hero.y,
                }
                for action, gap in gaps.items():
                    (self.hold if gap > 2 else self.release)(action)
                if max(gaps.values()) <= 2 or self.game.scene is not scene:
                    break
                self.step()


def test_every_recipe_has_a_test():
    names = " ".join(globals())
    assert [slug for slug in recipes() if f"test_{slug.replace('-', '_')}_" not in names] == []


def test_move_goes_on_while_a_key_is_held():
    it = Recipe("move")
    it.keep("left", 15)
    assert (it.fish.x, it.fish.flip) == (approx(120 - it.SPEED / 4), True)
    it.keep("right", 90)
    assert (it.fish.flip, it.game.score) == (False, 1)


def test_jump_works_only_from_the_ground():
    it = Recipe("jump")
    it.step(5)
    floor = it.fox.y
    it.push("up", 30)
    assert it.fox.y < floor - 100
    it.push("up")
    assert it.fox.vy > 0
    it.step(60)
    assert it.fox.y == approx(floor)


def test_ledges_hold_from_above_and_let_the_ninja_drop():
    it = Recipe("ledges")
    it.step(20)
    assert it.ninja.bottom == approx(240)
    for _ in range(2):  # the second is on the ground
        it.push("down", 30)
        assert it.ninja.bottom == approx(280)
    it.push("up", 60)
    assert it.ninja.bottom == approx(240)


def test_ledges_lead_to_the_star():
    it = Recipe("ledges")
    it.step(20)
    for run_on in (60, 40):
        it.press("up")
        it.keep("right", run_on)
    assert it.ninja.bottom == approx(80)
    it.keep("right", 10)
    assert it.game.score == 1


def test_steer_pushes_the_way_that_the_nose_points():
    it = Recipe("steer")
    it.keep("right", 25)
    assert (it.rocket.heading, it.rocket.x) == (approx(90, abs=2), 240)
    it.keep("up", 20)
    speed = it.rocket.vx
    assert speed > 80 and abs(it.rocket.vy) < 5
    it.step(RATE)
    assert it.rocket.vx == approx(speed / 2)


@pytest.mark.parametrize("way", ["swipe", "press"])
def test_swipe_slides_to_a_tree_and_the_puzzle_can_be_solved(way):
    it = Recipe("swipe")
    for direction in ["right", "down"]:  # the second comes while it slides
        getattr(it, way)(direction)
        it.step(5)
    it.step(RATE)
    assert it.level.cell(it.penguin.x, it.penguin.y) == (6, 1)
    for direction in ["down", "right", "down", "left", "up"]:
        getattr(it, way)(direction)
        it.step(RATE)
    assert it.game.state == "won"


def test_fling_throws_as_far_as_the_finger_was_dragged():
    it = Recipe("fling")
    for x, y in [(200, 200), (260, 160)]:
        it.point(x, y)
        it.step()
    assert it.ball.vx == 0 and it.drawn
    it.point(260, 160, down=False)
    it.step()
    assert (it.ball.vx, it.ball.vy) == approx((300, -200), rel=0.1)


def test_maze_has_walls_and_spikes():
    it = Recipe("maze")
    it.keep("left", 30)
    assert it.hero.left == approx(40)
    it.hold("down")
    it.until(lambda: it.sounds)
    assert (it.hero.x, it.hero.y) == approx(it.START, abs=3)


def test_maze_can_be_won():
    it = Recipe("maze")
    while gems := it.level.find("*"):
        it.walk(it.hero, it.level.path(it.hero, gems[0], through=".*"))
        assert it.level.find("*") != gems
    assert (it.game.state, it.game.score) == ("won", 3)


def test_scroll_follows_the_bee_as_far_as_the_edge():
    it = Recipe("scroll")
    it.keep("right", RATE)
    assert it.game.camera.left == approx(it.bee.x - 240)
    it.keep("right", 4 * RATE)
    assert it.game.camera.left == 1440 - 480
    assert it.arrow.contains(it.game.camera.left + 440, it.game.camera.top + 40)


def test_parallax_scrolls_far_layers_less():
    it = Recipe("parallax")
    it.keep("right", RATE)
    scrolled = it.game.camera.left
    assert scrolled > 300
    for picture, share in it.LAYERS.items():
        first = next(each for each in it.game.all() if each.look == picture)
        right = scrolled + 576 - scrolled * share
        assert first.contains(right - 1, 100) and not first.contains(right + 1, 100)


def test_levels_come_one_after_another():
    it = Recipe("levels")
    for number in (1, 2, 3):
        floor = it.game.scene
        assert it.game.scoreboard["Level"] == number
        assert it.game.all() == [floor.level, floor.hero]
        it.walk(floor.hero, floor.level.path(floor.hero, floor.level.find(">")[0]))
    assert it.game.state == "won"


def test_shoot_fires_once_a_press_and_hits():
    it = Recipe("shoot")
    it.until(lambda: it.game.all(it.Alien))
    (alien,) = it.game.all(it.Alien)
    it.ship.x = alien.x
    it.keep("fire", 10)
    assert len(it.game.all(it.Laser)) == 1
    it.step(30)
    assert (it.game.score, it.game.all(it.Laser)) == (1, [])
    assert alien not in it.game.all()


def test_chase_begins_when_the_bird_is_near():
    it = Recipe("chase")
    it.step(RATE)
    assert it.ghost.x == 420
    it.keep("right", 30)
    gap = it.ghost.distance_to(it.bird)
    it.step(RATE)
    assert it.ghost.distance_to(it.bird) == approx(gap - 90)
    it.until(lambda: it.game.state == "over")


def test_patrol_turns_at_both_ends():
    it = Recipe("patrol")
    slime, places = it.game.all(it.Slime)[0], []
    for _ in range(9 * RATE):
        it.step()
        places.append(slime.x)
    assert (min(places), max(places)) == approx((150, 450), abs=2)


def test_patrol_is_beaten_only_from_above():
    it = Recipe("patrol")
    slime = it.game.all(it.Slime)[0]
    it.robot.x, it.robot.y = slime.x, 150
    it.step(20)
    assert slime not in it.game.all() and it.robot.vy < 0
    it.until(lambda: it.game.state == "over")


def test_path_leads_the_dog_round_the_trees():
    it = Recipe("path")

    def has_eaten():
        assert it.level.at(it.dog.x, it.dog.y) == "."
        return it.cheese.x != 180

    it.until(has_eaten)
    assert it.dog.distance_to((180, 180)) < 45


def test_health_bar_empties_with_each_hit():
    it = Recipe("health-bar")
    it.dragon.vy = 0
    for left in range(9, -1, -1):
        it.push("fire", 40)
        assert (it.health.value, it.health.color == "red") == (left, left <= 3)
    assert it.health in it.dragon.parts and it.game.state == "won"


def test_being_hit_costs_one_life_until_the_flash_ends():
    it = Recipe("being-hit")
    it.game.add(it.Rock(x=it.ship.x, y=it.ship.y, vy=0))
    it.step(80)
    assert (it.game.lives, it.game.state, it.ship.flashing) == (4, "playing", True)
    it.step(20)
    assert it.game.lives == 3


def test_animate_picks_the_look_that_fits():
    it = Recipe("animate")
    it.step(5)
    assert it.knight.look == it.STAND
    it.hold("left")
    it.step(5)
    assert it.knight.flip
    assert {it.knight.look.frame_at(step / RATE) for step in range(RATE)} == {1, 2, 3, 4}
    it.push("up", 5)
    assert it.knight.look == it.JUMP


@pytest.mark.parametrize("by_finger", [True, False])
def test_explode_leaves_a_blast_for_a_moment(by_finger):
    it = Recipe("explode")
    it.step(70)
    (bomb,) = it.game.all(it.Bomb)
    it.tap(bomb.x, bomb.y) if by_finger else it.press("fire")
    it.step()
    (blast,) = (each for each in it.game.all() if each.look == it.BLAST)
    assert bomb not in it.game.all() and it.game.score == 10
    it.step(30)
    assert blast not in it.game.all()


def test_music_loops_while_each_singer_has_a_sound():
    it = Recipe("music")
    it.push("left")
    it.tap(380, 240)
    it.step()
    assert isinstance(it.music, Tune)
    assert it.sounds == [it.VOICES["left"], it.VOICES["right"]]


@pytest.mark.parametrize(("choice", "reply"), [("Cake", "Delicious"), ("A sword", "going")])
def test_story_happens_in_order(choice, reply):
    it = Recipe("story")
    it.step(2 * RATE + 10)
    assert (it.princess.x, it.dragon.y) == (150, -70)
    it.until(lambda: it.said)
    assert (it.dragon.y, it.game.time) == approx((128, 4.1), abs=0.1)
    it.answer(choice)
    it.step()
    it.until(lambda: it.said)
    assert reply in it.said
    it.answer()
    it.until(lambda: it.game.state == "won")


def test_score_counts_each_piece_of_food_once():
    it = Recipe("score")
    it.until(lambda: it.game.all(it.Food))
    (food,) = it.game.all(it.Food)
    food.x, food.y = it.frog.x, it.frog.y
    it.step(10)
    assert it.game.score == it.POINTS[food.look]


def test_countdown_ends_the_game_unless_time_is_won():
    it = Recipe("countdown")
    it.step(RATE + 1)
    assert it.game.scoreboard["Time"] == 19
    it.hold("right")
    it.until(lambda: it.game.state == "over", seconds=30)
    assert it.game.score and it.game.time == approx(it.SECONDS + it.game.score, abs=0.05)


def test_shop_sells_only_what_can_be_paid_for():
    it = Recipe("shop")
    it.click("Buy")
    assert (it.game.score, it.buy_button.enabled) == (2, False)
    for _ in range(3):
        it.click("Work")
    it.click("Buy")
    assert (it.game.score, it.buy_button.enabled) == (0, False)
    it.step(4 * RATE)
    assert it.game.score == 2


def test_menu_starts_the_race_with_the_chosen_hero_and_comes_back():
    it = Recipe("menu")
    it.click("Robot")
    look = it.game.scene.runner.look
    assert isinstance(look, Sheet) and "robot" in look.image and not it.game.all(Button)
    it.keep("right", 3 * RATE)
    assert isinstance(it.game.scene, it.Menu)


def test_two_players_have_their_own_keys_and_scores():
    it = Recipe("two-players")
    it.keep("left1", 10)
    assert it.cat.x < 120 and it.dog.x == 360
    it.keep("left2", 25)
    it.until(lambda: it.game.scoreboard["Dog"] == 1, seconds=2)
    assert it.game.scoreboard["Cat"] == 0


@pytest.mark.parametrize(("saved", "best"), [({}, 2), ({"best": 9}, 9)])
def test_save_keeps_the_better_score(saved, best):
    it = Recipe("save", saved=saved)
    it.push("fire", 75)
    it.tap(10, 10)
    it.until(lambda: it.game.state == "over")
    assert (it.game.score, it.game.saved["best"], it.best.look.text) == (2, best, str(best))
