import gc
import random
import sys

import pytest

from pygames import Circle, Scene, Sprite, Text
from tests.engine.bare import stage


def crowd(count, dice, kind):
    side = 40 * count**0.5  # the same density for every count
    sprites = [kind(x=dice.uniform(0, side), y=dice.uniform(0, side)) for _ in range(count)]
    return stage(*sprites)[1], side


@pytest.mark.parametrize("seed", range(6))
def test_the_grid_agrees_with_brute_force_while_sprites_move_grow_come_and_go(seed):
    class Dot(Sprite):
        size = 20

    class Disc(Dot):
        look = Circle()

    dice = random.Random(seed)
    game, side = crowd(100, dice, Dot)
    changes = [
        lambda dot: setattr(dot, "x", dice.uniform(-50, side)),
        lambda dot: setattr(dot, "top", dice.uniform(-50, side)),
        lambda dot: setattr(dot, "size", dice.choice([1, 60, 150, (900, 5)])),
        lambda dot: dot.remove(),
        lambda dot: (dot.remove(), setattr(dot, "y", 7), game.add(dot)),
        lambda dot: game.add(Disc(x=dot.x + 18, y=dot.y + 18)),
    ]
    for _ in range(250):
        dice.choice(changes)(dice.choice(game.all(Dot)))
        me = dice.choice(game.all(Dot))
        assert me.touching(Dot) == [other for other in game.all(Dot) if me.touches(other)]
    assert Dot in game._match.world.sprites.grids


@pytest.mark.parametrize("seed", range(8))
def test_a_grid_that_lasts_from_step_to_step_agrees_with_brute_force(seed):
    class Dot(Sprite):
        size = 20
        edges = "wrap"

        def update(self, dt):
            if dice.random() < 0.1:
                dice.choice(changes)(dice.choice(game.all(Dot)))
            if dice.random() < 0.2:
                kind = dice.choice([Dot, Disc])
                answers.append(self.touching(kind))
                assert answers[-1] == [other for other in game.all(kind) if self.touches(other)]

    class Disc(Dot):
        look = Circle()

    def widen(dot):
        if isinstance(dot.size, list):
            dot.size[0] += 40

    dice, answers = random.Random(seed), []
    player, game = stage(*(dice.choice([Dot, Disc])() for _ in range(100)))
    for dot in game.all():
        dot.x, dot.y = dice.uniform(0, 480), dice.uniform(0, 320)
    changes = [
        lambda dot: dot.launch(dice.uniform(0, 360), dice.choice([0, 100, 400, 4000])),
        lambda dot: setattr(dot, "x", dice.randrange(-2, 12) * 44),  # the side of a cell
        lambda dot: setattr(dot, "size", dice.choice([0, 5, 22, 23, 90, [20, 20], (300, 2)])),
        lambda dot: setattr(dot, "hitbox", dice.choice([None, 70, (80, 4)])),
        lambda dot: setattr(dot, "anchor", dice.choice(["center", "top-left", (3, 0)])),
        lambda dot: setattr(dot, "heading", dice.uniform(0, 360)),
        lambda dot: setattr(dot, "look", dice.choice(["", Circle(), Text("a long word")])),
        lambda dot: game.tween(dot, 0.1, y=dice.uniform(0, 320)),
        lambda dot: (dot.remove(), game.add(Disc(x=dot.y, y=dot.x))),
    ]
    # No setter hears of these, so they count from the next step.
    unheard = [
        lambda dot: vars(dot).update(x=dice.uniform(0, 480)),
        lambda dot: setattr(Dot, "size", dice.choice([2, 20, 30, 100])),
        lambda dot: setattr(dot, "__class__", dice.choice([Disc, type("Late", (Disc,), {})])),
    ]
    for _ in range(40):
        dice.choice(unheard)(dice.choice(game.all(Disc)))
        for dot in game.all():
            widen(dot)
        player.step()
    assert Dot in game._match.world.sprites.grids
    assert sum(map(len, answers)) > 100


@pytest.mark.parametrize("pops_a_scene", [False, True])
def test_slow_sprites_are_found_as_they_cross_from_cell_to_cell(pops_a_scene):
    class Dot(Sprite):
        size = 20

        def update(self, dt):
            self.touching(Dot)

    class Menu(Scene):
        def on_type(self, character):
            game.pop()

    def probe(dot, dx, dy):
        return dot in game.add(Sprite(size=22, x=dot.x + dx, y=dot.y + dy)).touching(Dot)

    dice = random.Random(0)
    dots = [Dot(x=dice.uniform(0, 900), y=dice.uniform(0, 900)) for _ in range(100)]
    player, game = stage(*dots)
    for dot in dots:
        dot.launch(dice.uniform(0, 360), 140)
    for _ in range(15):
        if pops_a_scene:
            game.push(Menu)
            player.type("x")
        player.step()
        assert all(probe(dot, gap, gap) for dot in dots for gap in (-20.9, 20.9))
        for each in game.all()[len(dots) :]:
            each.remove()
    assert Dot in game._match.world.sprites.grids


def test_a_game_still_finds_its_sprites_when_another_lets_go_of_their_class():
    class Dot(Sprite):
        size = 20

    (first, _), (second, _) = (crowd(100, random.Random(0), Dot) for _ in range(2))
    for dot in (*first.all(), *second.all()):
        dot.touching(Dot)
    first._match.world.end()
    one, other = second.all()[:2]
    one.x = other.x = one.y = other.y = -500
    assert one.touching(Dot) == [other]


def test_a_sprite_whose_place_is_computed_is_still_found():
    class Dot(Sprite):
        size = 20

    class Shadow(Dot):
        x = property(lambda self: owner.x)
        y = property(lambda self: owner.y)

    game, _ = crowd(100, random.Random(0), Dot)
    owner = game.all()[0]
    shadow = game.add(Shadow())
    for owner.x in range(0, 2000, 100):
        assert shadow in owner.touching(Dot)


def work_of_searching(game):
    """The lines of Python that run while every sprite asks what it touches."""
    gc.collect()  # an earlier game that lets go of the class in mid-count would cost a new grid
    lines, outer = [], sys.gettrace()

    def trace(*_):
        lines.append(1)
        return trace

    sys.settrace(trace)
    try:
        for sprite in game.all():
            sprite.touching(Sprite)
    finally:
        sys.settrace(outer)
    return len(lines)


def test_the_work_grows_with_neighbours_and_not_with_all_pairs():
    class Dot(Sprite):
        size = 20

    few, many = (work_of_searching(crowd(n, random.Random(0), Dot)[0]) for n in (200, 2000))
    assert many < 12 * few < 12 * 200 * 500


def test_a_crowd_of_two_sizes_costs_no_more_for_each_sprite_as_it_grows():
    def work(count):
        game, _ = crowd(count, random.Random(0), Sprite)
        for index, sprite in enumerate(game.all()):
            sprite.size = 4 if index % 3 else 48
        return work_of_searching(game)

    assert work(1500) < 13 * work(150)


@pytest.mark.parametrize("ending", ["the game ends", "the searches stop", "the game is dropped"])
def test_a_class_is_left_as_it_was(ending):
    class Dot(Sprite):
        size = 20

    player, game = stage(*(Dot(x=n * 30) for n in range(40)))
    assert not any([dot.touching(Dot) for dot in game.all()])  # noqa: C419
    assert "__setattr__" in vars(Dot)
    if ending == "the game is dropped":
        del player, game
        gc.collect()
    else:
        game.after(1, game.win if ending == "the game ends" else print)
        player.step(70 if ending == "the game ends" else 310)
    assert "__setattr__" not in vars(Dot)
