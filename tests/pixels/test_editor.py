"""The pixel editor by itself, with Pillow as the judge of what it reads and saves."""

import io
import random
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import Error, expect

from pygames import Sprite
from pygames.publish.resources import asset, bundle
from pygames.testing import play
from tests.support.browser import Fingers, violations
from tests.support.pixels import saved

HERE = Path(__file__).parent
RED, BLUE, CLEAR = (240, 69, 63, 255), (60, 148, 240, 255), (0, 0, 0, 0)


class Editor:
    def __init__(self, page):
        self.page = page
        self.code = page.locator("code")

    def open(self, png=None, frames=None):
        self.page.evaluate("([png, frames]) => edit(png, frames)", [png and list(png), frames])
        return self

    def press(self, *names):
        for name in names:
            self.page.get_by_role("button", name=name).first.click()

    def place(self, x, y):
        canvas = self.page.locator(".pixels-now")
        box = canvas.bounding_box()
        cell = box["width"] / int(canvas.get_attribute("width"))
        return box["x"] + (x + 0.5) * cell, box["y"] + (y + 0.5) * cell

    def click(self, x, y, **options):
        self.page.mouse.click(*self.place(x, y), **options)

    @property
    def png(self):
        return bytes(self.page.evaluate("changes.at(-1)"))

    def where(self, color):
        picture = rgba(self.png)
        places = ((x, y) for x in range(picture.width) for y in range(picture.height))
        return {place for place in places if picture.getpixel(place) == color}


def rgba(png):
    return Image.open(io.BytesIO(png)).convert("RGBA")


@pytest.fixture
def editor(visit, host):
    files = {name: asset(bundle(name)) for name in ("site.css", "pixels.js")}
    url = host(files | {"index.html": (HERE / "page.html").read_text()}).url
    return lambda **options: Editor(visit(url, **options))


def test_a_finger_draws_an_animation_that_a_game_takes(editor, tmp_path):
    editor = editor(phone=True).open()
    fingers = Fingers(editor.page)
    editor.press("Mirror")
    fingers.down(*editor.place(2, 0))
    fingers.move(*editor.place(2, 15))
    fingers.up()
    sides = {(x, y) for x in (2, 13) for y in range(16)}
    assert editor.where(RED) == sides

    fingers.down(*editor.place(5, 5))
    fingers.down(*editor.place(9, 9), finger=1)
    fingers.up(1)
    fingers.up()
    assert editor.page.evaluate("changes.length") == 1, "a pinch draws nothing"

    editor.press("Add a frame", "Fill")
    editor.page.get_by_role("button", name="Blue", exact=True).tap()
    editor.page.touchscreen.tap(*editor.place(8, 8))
    assert editor.where(BLUE) == {(16 + x, y) for x in range(3, 13) for y in range(16)}
    assert len(editor.png) < 200
    preview = editor.page.locator("[name=play] canvas").element_handle()
    for alpha in (0, 255, 0):
        editor.page.wait_for_function(
            "([c, alpha]) => c.getContext('2d').getImageData(8, 8, 1, 1).data[3] === alpha",
            arg=[preview, alpha],
        )
    assert editor.page.evaluate("document.documentElement.scrollWidth") == 360
    assert violations(editor.page) == []

    (tmp_path / "hero.png").write_bytes(editor.png)
    (tmp_path / "main.py").write_text(
        f"from pygames import *\ngame = Game()\ngame.add({editor.code.inner_text()})\nrun(game)\n"
    )
    assert play(tmp_path / "main.py").game.all(Sprite)[0].look.frames == 2


def test_the_mouse_and_the_keys_draw_pick_erase_and_undo(editor):
    editor = editor(color_scheme="dark").open(saved(Image.new("RGBA", (8, 8), (1, 2, 3, 77))))
    keyboard = editor.page.keyboard
    editor.click(0, 0)
    keyboard.down("Space")
    keyboard.press("ArrowRight")
    keyboard.press("ArrowDown")
    keyboard.up("Space")
    assert editor.where(RED) == {(0, 0), (1, 0), (1, 1)}
    editor.press("Pick a colour")
    editor.click(5, 5)
    editor.click(1, 0)
    editor.click(7, 7, button="right")
    editor.press("Erase")
    editor.click(0, 0)
    assert (editor.where(RED), editor.where(CLEAR)) == ({(1, 1)}, {(0, 0), (7, 7)})
    assert len(editor.where((1, 2, 3, 77))) == 61
    keyboard.press("Control+z")
    assert editor.where(CLEAR) == {(7, 7)}
    editor.press("Redo")
    editor.page.get_by_label("Size").select_option("16")
    assert editor.where(RED) == {(5, 5)}
    for _ in range(9):
        keyboard.press("Control+z")
    assert editor.png == saved(Image.new("RGBA", (8, 8), (1, 2, 3, 77)))
    assert violations(editor.page) == []


def test_frames_come_back_and_any_strip_can_be_cut(editor):
    editor = editor().open((HERE / "frozen/frames-1.png").read_bytes(), frames=2)
    expect(editor.code).to_have_text('Sprite(Sheet("hero.png", frames=3))')
    editor.press("Frame 2", "Delete this frame")
    assert rgba(editor.png).size == (32, 16)
    expect(editor.open(editor.png).code).to_contain_text("frames=2")

    strip = saved(Image.new("RGB", (48, 4), "red"))
    expect(editor.open(strip, frames=4).code).to_contain_text("frames=4")
    expect(editor.open(strip, frames=5).code).to_have_text('Sprite("hero.png")')
    editor.page.get_by_label("Cut into frames").select_option("6")
    assert rgba(editor.png).tobytes() == rgba(strip).tobytes()
    expect(editor.open(editor.png).code).to_contain_text("frames=6")


def test_rows_come_back_and_a_tall_sheet_can_be_cut_into_them(editor):
    editor = editor().open((HERE / "frozen/rows-1.png").read_bytes())
    expect(editor.code).to_have_text('Sprite(Sheet("hero.png", frames=2, rows=3, row=0))')
    editor.page.get_by_label("The row of the sheet").select_option("2")
    editor.press("Frame 2", "Straight line")
    editor.page.get_by_role("button", name="Blue", exact=True).click()
    editor.page.mouse.move(*editor.place(0, 0))
    editor.page.mouse.down()
    editor.page.mouse.move(*editor.place(2, 2))
    editor.page.mouse.up()
    assert editor.where(BLUE) == {(64, 128), (65, 129), (66, 130)}
    editor.press("Delete this row")
    expect(editor.open(editor.png).code).to_contain_text("frames=2, rows=2")

    editor.open(saved(Image.new("RGB", (8, 32), "red")))
    editor.page.get_by_label("Cut into frames").select_option("Cut into rows: 4")
    expect(editor.open(editor.png).code).to_contain_text("frames=1, rows=4")


def interlaced(picture):
    """Pillow reads these, and does not write them."""
    passes = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2)]
    rows = b"".join(
        b"\0" + b"".join(bytes(picture.getpixel((x, y))) for x in range(left, picture.width, dx))
        for left, top, dx, dy in [*passes, (0, 1, 1, 2)]
        for y in range(top, picture.height, dy)
    )
    header = struct.pack(">2I5B", *picture.size, 8, 6, 0, 0, 1)
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in (b"IHDR" + header, b"IDAT" + zlib.compress(rows), b"IEND")
    )


def test_untouched_pixels_of_every_kind_of_png_stay_exactly_as_they_were(editor):
    editor = editor()
    noise = Image.frombytes("RGBA", (21, 19), random.Random(1).randbytes(21 * 19 * 4))
    smooth = noise.resize((60, 50), Image.Resampling.BICUBIC)
    for png in [
        *(saved(smooth.convert(mode), optimize=True) for mode in ("RGBA", "RGB", "LA", "L", "1")),
        *(saved(noise.quantize(2**bits), bits=bits) for bits in (1, 2, 4, 8)),
        saved(noise.convert("RGB"), transparency=noise.getpixel((3, 3))[:3]),
        saved(noise.convert("L"), transparency=noise.convert("L").getpixel((3, 3))),
        interlaced(noise),
    ]:
        editor.open(png).click(1, 2)
        wanted = rgba(png)
        wanted.putpixel((1, 2), RED)
        assert rgba(editor.png).tobytes() == wanted.tobytes()

    moving = saved(noise, save_all=True, append_images=[noise.rotate(90)])
    for png, reason in [
        (saved(noise)[:200], "hero.png is damaged"),
        (moving, "small, still PNG"),
        (saved(noise.resize((200, 200))), "small, still PNG"),
        (saved(noise, "GIF"), "small, still PNG"),
    ]:
        with pytest.raises(Error, match=reason):
            editor.open(png)
