"""Only what has changed is painted again, which must give the picture that a new stage would."""

import pytest
from PIL import Image, ImageChops, ImageFilter

from tests.support.games import wait_printed
from tests.support.pixels import BLACK, BLUE, LIME, RED, Shot, saved

# Makes the same changes to a scene, either a few in each step or all before the first.
MEDDLING = """
    import random
    dice = random.Random(SEED)
    pick = dice.choice
    LOOKS = [Rect("red"), Circle("lime"), "😄", Text("Hi"), "", "dot.png"]
    LOOKS += [Sheet("dot.png", frames=2, frame=1), Sheet("dot.png", 2, fps=60, loop=False)]
    class Thing(Sprite):
        look, size = Rect("blue"), 30
    class Shy(Thing):
        mood = 1
        opacity = property(lambda self: self.mood, lambda self, value: setattr(self, "mood", value))
    FIELDS = {
        "look": LOOKS, "size": [20, 44, (50, 10)], "background": ["", "navy"], "layer": [0, 1, -2],
        "visible": [True, True, False], "opacity": [1, 0.5], "scale": [1, 2], "flip": [True, False],
        "tint": ["", "#ff000080"], "anchor": ["center", "top-left"], "heading": [0, 90, 30],
        "fixed": [True, False],
    }
    game = Game(background="black", stage=STAGE)
    tiles = game.add(TileMap("#.#.\\n.#.#", tile=40, looks={"#": Rect("teal")}))
    marks = []
    def mark():
        x, y, look = dice.randrange(480), dice.randrange(320), pick(LOOKS)
        return pick([
            lambda screen: screen.circle(x, y, 9, "orange"),
            lambda screen: screen.text(x, x, y),
            lambda screen: screen.image(look, x, y, 20),
        ])
    def draw(screen):
        for each in marks:
            each(screen)
    def add():
        game.add(pick([Thing, Shy])(x=dice.randrange(480), y=dice.randrange(320)))
    def change():
        thing, name = pick(game.all(Thing)), pick(list(FIELDS))
        part, value = pick(thing.parts or [thing]), pick(FIELDS[name])
        pick([
            lambda: setattr(thing, name, value),
            lambda: setattr(thing, name, value),
            lambda: setattr(part, name, value),
            lambda: vars(thing).update({name: value}),
            lambda: setattr(Thing, "background", pick(["", "gray"])),
            lambda: setattr(thing, "size", [20, 20]),
            lambda: isinstance(part.size, list) and part.size.reverse(),
            lambda: isinstance(thing.size, list) and thing.size.__setitem__(0, 60),
            lambda: setattr(thing, "parts", [*thing.parts[-1:], Thing(x=20, size=[8, 16])]),
            lambda: setattr(part, "y", part.y + 9),
            lambda: (thing.remove(), add()),
            lambda: marks.insert(dice.randrange(9), mark()),
            lambda: marks.insert(dice.randrange(9), mark()),
            lambda: marks and marks.remove(pick(marks)),
            lambda: tiles.put(dice.randrange(160), dice.randrange(80), pick("#.o")),
            lambda: tiles.looks.update(o=pick(LOOKS[:3])),
            lambda: setattr(game.camera, "left", pick([0, -30])),
        ])()
    for _ in range(12):
        add()
    for _ in range(0 if IS_GRADUAL else 200):
        change()
    def update(dt):
        step = round(game.time * 60)
        for _ in range(4 if IS_GRADUAL and step <= 50 else 0):
            change()
        if step == 60:
            print("done")
    run(game)
"""
# The words and the rules of each element. An image's address is new in each run.
ELEMENTS = """(player) => [...player.querySelectorAll("[data-sprite]")].map((each) => [
    each.textContent,
    ...[...each.style].sort().map((name) => name + each.style[name].replace(/blob:.*/, "")),
])"""


@pytest.mark.parametrize("stage", ["canvas", "dom"])
@pytest.mark.parametrize("seed", range(3))
def test_a_scene_that_changes_bit_by_bit_looks_like_one_that_began_so(run, stage, seed):
    dot = Image.new("RGB", (16, 8), "yellow")
    dot.paste("purple", (8, 0, 16, 8))

    def picture(is_gradual):
        settings = f"    SEED, STAGE, IS_GRADUAL = {seed}, {stage!r}, {is_gradual}"
        player = run(settings + MEDDLING, {"dot.png": saved(dot)})
        wait_printed(player.page, "done")
        return Shot(player).picture, player.element.evaluate(ELEMENTS)

    (gradual, elements), (at_once, new_elements) = picture(True), picture(False)
    assert elements == new_elements
    assert len(at_once.getcolors(1 << 24)) > 5
    differences = ImageChops.difference(gradual, at_once).convert("L")
    if stage == "dom":  # how a browser smooths an element's edge depends on how it has moved
        differences = differences.filter(ImageFilter.MinFilter(3))
    assert sum(differences.histogram()[40:]) == 0


def test_one_change_is_seen_when_nothing_else_moves(run):
    player = run("""
        game = Game(background="black")
        tiles = game.add(TileMap("#.", tile=100, looks={"#": Rect("red"), "o": Rect("blue")}))
        whole = game.add(Sprite(x=300, y=50, parts=[Sprite(Rect("red"))]))
        def on_type(key):
            if key == "1": tiles.put(150, 50, "o")
            if key == "2": tiles.looks["#"] = Rect("lime")
            if key == "3": whole.parts[0].look = Rect("blue")
            if key == "4": game.remove_all()
            print(key)
        run(game)
    """).wait("playing")
    for key, colors in {
        "0": [RED, BLACK, RED],
        "1": [RED, BLUE, RED],
        "2": [LIME, BLUE, RED],
        "3": [LIME, BLUE, BLUE],
        "4": [BLACK, BLACK, BLACK],
    }.items():
        player.page.keyboard.press(key)
        wait_printed(player.page, key)
        shot = Shot(player)
        assert [shot.at(x, 50) for x in (50, 150, 300)] == colors
