import pytest

from pygames import Game, Scene, Sound, Sprite
from pygames.engine.errors import GameError
from pygames.testing import play, replay
from tests.engine.bare import stage


class Room(Scene):
    presses = []

    def setup(self):
        self.walker = self.add(Sprite(vx=60))
        self.every(1, self.tick)

    def tick(self):
        self.game.score += 1

    def on_press(self, action):
        self.presses.append(action)


class Bag(Scene):
    def on_press(self, action):
        self.game.pop()


def test_go_ends_the_old_scenes_sprites_timers_and_tweens_and_keeps_the_games_figures():
    player, game = stage()
    first = game.go(Room)
    game.tween(first.walker, 2, y=120, ease="linear")
    player.step(60)
    second = game.go(Room, door="north")
    player.step(60)
    assert (game.scene, second.door, second.game, game.all()) == (
        second,
        "north",
        game,
        [second.walker],
    )
    assert (game.score, first.walker.y, first.walker.x) == (2, 60, pytest.approx(60))


def test_push_freezes_what_is_under_it_until_pop():
    player, game = stage()
    room = game.go(Room)
    game.camera.left = 5
    player.step(30)
    game.push(Bag)
    key = game.add(Sprite())
    player.step(100)
    assert (game.score, room.walker.x, game.all()) == (0, pytest.approx(30), [key])
    assert (room.all(), game.camera.left) == ([room.walker], 0)
    player.press("fire")
    player.step(30)
    assert (game.score, game.scene, game.camera.left, room.presses) == (1, room, 5, [])


def test_a_games_own_hooks_run_beside_its_scene_but_not_under_a_pushed_one():
    class Quest(Game):
        steps = 0

        def setup(self):
            self.go(Room)

        def update(self):
            self.steps += 1

        def on_press(self, action):
            self.push(Bag)

    player = play(Quest)
    scenes = []
    for _ in range(4):
        player.press("fire")
        player.step()
        scenes.append(type(player.game.scene))
    assert (scenes, player.game.steps) == ([Bag, Room, Bag, Room], 2)


def test_a_sprite_may_leave_its_scene_in_mid_step_and_its_last_sound_is_heard():
    class Door(Sprite):
        def update(self):
            self.game.play(beep)
            self.game.go(Room)

    beep = Sound()
    player, game = stage(Door(), late := Sprite(vx=60))
    player.step()
    assert (late.x, player.sounds, game.all()) == (0, [beep], [game.scene.walker])


def test_the_press_that_ends_one_scene_does_not_also_end_the_next():
    class Page(Scene):
        def update(self):
            if self.game.input.pressed("fire"):
                self.game.go(Page, number=self.number + 1)

    player, game = stage()
    game.go(Page, number=1)
    player.press("fire")
    player.step(3)
    assert game.scene.number == 2


@pytest.mark.parametrize(
    ("mistake", "says"),
    [
        (lambda game: game.go(Room()), r"game\.go\(Room\)"),
        (lambda game: game.push(Sprite), "scene's class"),
        (lambda game: game.pop(), "no pushed scene"),
        (lambda game: game.go(Room, add=1), "another name"),
    ],
)
def test_a_mistake_with_scenes_is_named(mistake, says):
    with pytest.raises(GameError, match=says):
        mistake(stage()[1])


def test_a_scenes_misspelt_hook_is_named(script):
    hall = "class Hall(Scene):\n    def on_pres(self, action): pass"
    path = script(f"from pygames import *\n{hall}\ng = Game()\ng.go(Hall)\nrun(g)")
    with pytest.raises(GameError, match="Did you mean “on_press”"):
        play(path)


def test_scenes_dialogue_buttons_and_drags_replay(script):
    path = script("""
        import random
        from pygames import *
        class Title(Scene):
            def setup(self):
                self.add(Button("Play", x=50, y=50, on_tap=lambda: game.go(Table)))
        class Table(Scene):
            def setup(self):
                self.add(Sprite("x", x=200, y=200, draggable=True, on_drop=self.drop))
            def drop(self):
                game.ask("Name?", lambda name: game.win(f"{name} {random.random()}"))
        game = Game()
        game.go(Title)
        run(game)
    """)
    player = play(path)
    for move in ((player.tap, 50, 50), (player.point, 200, 200), (player.point, 250, 9, False)):
        move[0](*move[1:])
        player.step(20)
    player.answer("Ада")
    player.step()
    assert replay(path, player.recording()).game.message == player.game.message
    assert player.game.message.startswith("Ада 0.")


def test_a_sprite_knows_its_scene_even_once_it_is_removed():
    _, game = stage(outside := Sprite())
    hall = game.go(Scene)
    coin = game.add(Sprite())
    game.push(Scene)
    coin.remove()
    assert (outside.scene, coin.scene) == (None, hall)
