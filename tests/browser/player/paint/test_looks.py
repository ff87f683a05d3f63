"""Tints, anchors, set words, pixel art and `screen.image`, alike on both stages."""

import json

import pytest
from PIL import Image, ImageFont
from playwright.sync_api import expect

from tests.support.games import wait_printed
from tests.support.pixels import BLACK, BLUE, LIME, RED, Shot, saved

STAGES = ["canvas", "dom"]
WHITE = (255, 255, 255)


def stripes(side, *colors):
    picture = Image.new("RGBA", (side * len(colors), side))
    for number, color in enumerate(colors):
        picture.paste(color, (number * side, 0, (number + 1) * side, side))
    return saved(picture)


@pytest.mark.parametrize("stage", STAGES)
def test_a_tint_keeps_the_shape_and_an_anchor_is_the_pivot(run, stage):
    source = f"""
        game = Game(stage="{stage}", background="black")
        half = game.add(Sprite("half.png", x=60, y=50, size=80))
        game.add(Sprite("🍎", x=160, y=50, size=60, tint="lime"))
        game.add(Sprite(Rect("blue"), x=260, y=50, tint="#ff000080"))
        bar = dict(look=Rect("white"), size=(60, 10), y=200, anchor="left")
        game.add(Sprite(x=80, **bar))
        game.add(Sprite(x=240, heading=90, parts=[Sprite(Rect("lime"), size=20)], **bar))
        game.add(Sprite(x=400, flip=True, **bar))
        def on_press(action):
            half.tint = "" if half.tint else "white"
            print(half.tint or "plain")
        run(game)
    """
    player = run(source, {"half.png": stripes(8, RED, (0, 0, 0, 0))}).wait("playing")
    for line, color in [("white", WHITE), ("plain", RED)]:
        player.page.keyboard.press("Space")
        wait_printed(player.page, line)
        shot = Shot(player)
        assert [shot.at(40, 50), shot.at(80, 50)] == [color, BLACK]
    assert [shot.at(160, 55), shot.at(133, 23)] == [LIME, BLACK]
    assert shot.at(260, 50) == pytest.approx((128, 0, 127), abs=2)
    boxes = [edge for x in (80, 240, 400) for edge in shot.ink(x, 200, 150, 150)]
    assert boxes == pytest.approx([0, -5, 60, 5, -10, 0, 10, 60, -60, -5, 0, 5], abs=1)
    assert shot.at(240, 230) == LIME


@pytest.mark.parametrize("stage", STAGES)
def test_one_frame_one_play_large_pixel_art_and_images_on_the_screen(run, stage):
    source = f"""
        game = Game(stage="{stage}", background="black", pixel_art=True)
        game.add(Sprite(Sheet("three.png", 3, frame=1), x=50, y=50))
        game.add(Sprite(Sheet("three.png", 3, fps=30, loop=False), x=150, y=50))
        game.add(Sprite("three.png", x=240, y=160, size=(433, 90)))
        def draw(screen):
            screen.image("three.png", 90, 270, 120)
            screen.image(Sheet("three.png", 3, fps=30, loop=False), 240, 270, (60, 20))
            screen.rect(90, 270, 10, "white")
        game.after(0.3, lambda: print("played"))
        run(game)
    """
    player = run(source, {"three.png": stripes(70, RED, LIME, BLUE)})
    wait_printed(player.page, "played")
    shot = Shot(player)
    assert [shot.at(50, 50), shot.at(150, 50)] == [LIME, BLUE]
    assert shot.colors(168, 160, 40) == {RED, LIME}
    assert [shot.at(x, 270) for x in (50, 80, 90, 130, 265)] == [RED, LIME, WHITE, BLUE, BLUE]
    assert [shot.at(90, 245), shot.at(240, 255)] == [BLACK, BLACK]


def test_words_wrap_align_and_fit_their_box_in_a_font_and_a_translation(run):
    font = ImageFont.load_default(10).path.getvalue()  # the one that Pillow carries
    source = """
        game = Game(stage="{}", background="black")
        for column, align in enumerate(["left", "center", "right"]):
            look = Text("one two three four I", width=120, align=align)
            game.add(Sprite(look, x=80 + 160 * column, y=50, size=20))
        game.add(Sprite(Text("Hi", width=120), x=80, y=150, size=30))
        game.add(Sprite(Text("WWWWW", font="Own.ttf"), x=240, y=150, size=40))
        game.add(Sprite(Text("I", "red", outline="lime"), x=400, y=150, size=80))
        game.add(Sprite(Text("x" * 30, width=100), x=80, y=260, size=20))
        run(game)
    """
    files = {"own.ttf": font, "text/es.json": json.dumps({"Hi": "Muy buenos días a todos"})}
    places = [(80, 50), (240, 50), (400, 50), (80, 150), (240, 150), (400, 150), (80, 260)]
    inks = []
    for stage in STAGES:
        player = run(source.format(stage), files, lang="es").wait("playing")
        shot = Shot(player)
        inks.append([shot.ink(x, y, 156, 96) for x, y in places])
        assert {RED, LIME} < shot.colors(400, 150, 60)
    assert player.page.evaluate("[...document.fonts].map(font => font.status)") == ["loaded"]
    left, middle, right, translated, wide, _, unbroken = inks[0]
    assert [left[0], middle[0] + middle[2], right[2]] == pytest.approx([-60, 0, 60], abs=3)
    for box in (left, translated, wide, unbroken):
        assert -61 <= box[0] < box[2] <= 61
    assert -16 <= translated[1] < translated[3] <= 17
    assert unbroken[3] - unbroken[1] > 50
    assert inks[1] == [pytest.approx(box, abs=2) for box in inks[0]]

    player = run(source.format("canvas"), {"own.ttf": b"no"}).wait("error")
    expect(player.card).to_contain_text("“Own.ttf” is not a font")
