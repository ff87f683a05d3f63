"""Runs the code that the picker gives, for every item in every kind of program."""

import json
import subprocess
from pathlib import Path
from textwrap import indent

import pytest
from PIL import Image

from pygames.testing import play
from tests.scripts.conftest import AS_TEXT, ESBUILD
from tests.stock.items import PICTURES, SCENERY, SOUNDS, frame

HERE = Path(__file__).parent


@pytest.fixture(scope="module")
def picked(tmp_path_factory):
    out = tmp_path_factory.mktemp("picked")
    for command in (
        [*ESBUILD, *AS_TEXT, f"--outfile={out / 'pick.cjs'}", HERE / "pick_all.ts"],
        ["node", "--import", (HERE.parent / "scripts/setup.mjs").as_uri(), out / "pick.cjs", out],
    ):
        subprocess.run(command, cwd=HERE.parents[1], check=True)
    return out


def run(folder, head, after_picture, tail="", prepare=lambda lines: lines):
    """Plays one program that has all of the picks, in which NAME stands for a picture's name."""
    picks = json.loads((folder / "picks.json").read_text())
    assert (picks["pictures"].keys(), picks["sounds"].keys()) == (PICTURES.keys(), SOUNDS.keys())
    lines = []
    for name, code in picks["pictures"].items():
        lines += [*prepare(code), after_picture(PICTURES[name]).replace("NAME", name)]
    lines += [line for code in picks["sounds"].values() for line in code]
    before, _, margin = head.rpartition("\n")
    (folder / "main.py").write_text(f"{before}\n{indent(chr(10).join(lines), margin)}\n{tail}")
    return play(folder / "main.py")


def scale_of(item):
    return 6 if item["category"] in SCENERY else 3


def expected(item, column):
    size = item["width"] * scale_of(item), item["height"] * scale_of(item)
    return frame(item["name"], column).resize(size, Image.Resampling.NEAREST).tobytes()


def still(item):
    return 10 if item.get("joins") else 0


def test_the_kit(picked):
    def keep(item):
        if item["category"] == "backgrounds":
            return "game.background = background; yield"
        return "shown['NAME'] = game.add(sprite)"

    player = run(
        picked / "kit",
        "from pygames import Game, Sprite, run\ngame = Game()\nshown = {}\ndef add_all():\n    ",
        keep,
        "game.steps = add_all()\ngame.shown = shown\n"
        "game.every(1 / 60, lambda: next(game.steps, None))\nrun(game)",
        lambda lines: [f"sprite = {line}" if line.startswith("Sprite") else line for line in lines],
    )
    player.step(20)
    shown = player.game.shown
    assert shown.keys() == {n for n, item in PICTURES.items() if item["category"] != "backgrounds"}
    for name, sprite in shown.items():
        item = PICTURES[name]
        assert sprite.right - sprite.left == 3 * item["width"]
        assert sprite.bottom - sprite.top == 3 * item["height"]
        assert getattr(sprite.look, "frames", 1) == item["frames"]
        assert getattr(sprite.look, "rows", 1) == item["rows"]
    assert {shown["knight"].look.frame_at(time / 10) for time in range(10)} == {1, 2, 3, 4}
    assert shown["explosion"].look.frame_at(9) == 4
    assert shown["door"].look.frame_at(0.2) == 0
    assert (shown["hills"].left, shown["hills"].top, shown["hills"].parallax) == (0, 0, 0.5)
    assert {f"{name}.wav" for name in SOUNDS if not name.startswith("tune")} <= {*player.sounds}


def test_pygame(picked):
    player = run(
        picked / "pygame",
        "import pygame\npygame.init()\nscreen = pygame.display.set_mode((80, 60))\nshown = {}\n",
        lambda _: "shown['NAME'] = pygame.image.tobytes(NAME_image.convert_alpha(), 'RGBA')",
        "pygame.display.flip()",
    )
    for name, item in PICTURES.items():
        assert player.script["shown"][name] == expected(item, item.get("first", still(item))), name


def test_pygame_zero(picked):
    # The scenery's line belongs in draw().
    player = run(
        picked / "pgzero",
        "import pgzrun\nWIDTH, HEIGHT = 800, 600\nactors = {}\nscenery = []\n",
        lambda item: "" if item["category"] in SCENERY else "actors['NAME'] = NAME_actor",
        "def draw():\n    while scenery:\n        scenery.pop()()\npgzrun.go()",
        lambda lines: [
            f"scenery.append(lambda: {line})" if line.startswith("screen") else line
            for line in lines
        ],
    )
    actors, seen = player.script["actors"], {name: set() for name in PICTURES}
    for _ in range(65):
        player.step()
        for name, actor in actors.items():
            seen[name].add(actor.image)
    assert player.script["scenery"] == []
    assert player.pixel(799, 599) == frame("sky_day").getpixel((133, 99))[:3]
    for name, actor in actors.items():
        assert actor.size == (3 * PICTURES[name]["width"], 3 * PICTURES[name]["height"])
        assert (len(seen[name]) > 1) == ("fps" in PICTURES[name]), name
    assert seen["knight"] - {"knight_0"} == {f"knight_{number}" for number in (1, 2, 3, 4)}
    with Image.open(picked / "pgzero/images/explorer_6.png") as cut:
        middle = cut.convert("RGBA").resize((16, 16), Image.Resampling.NEAREST)
    assert middle.tobytes() == frame("explorer", 2, 1).tobytes()


def test_turtle(picked):
    player = run(
        picked / "turtle",
        "shown = {}\n",
        lambda item: (
            f"shown['NAME'] = turtle.{'bgpic' if item['category'] in SCENERY else 'shape'}()"
        ),
    )
    assert player.ended
    for name, item in PICTURES.items():
        with Image.open(picked / "turtle" / player.script["shown"][name]) as shape:
            assert shape.convert("RGBA").tobytes() == expected(item, still(item)), name
    assert len(player.sounds) == len(SOUNDS)


def test_a_text_program(picked):
    player = run(picked / "text", "\n", lambda _: "print('NAME')")
    assert player.printed.split() == list(PICTURES)
    assert max(map(len, player.printed.splitlines())) == 64
    assert "\x1b[48;2;232;72;63m  " in (picked / "text/apple.txt").read_text()
    assert len(player.sounds) == len(SOUNDS)
