"""A picture of more than 25 million pixels is refused before anything decodes it."""

from playwright.sync_api import expect

from tests.support.classroom import Teacher, hand_in
from tests.support.pictures import huge_png
from tests.support.playground import game, zipped

REFUSAL = "“sky.png” is too large: 16000 × 16000 pixels"


def test_add_refuses_it(student):
    student.pick("Add a picture or sound", {"sky.png": huge_png()})
    expect(student.notice).to_contain_text(REFUSAL)
    expect(student.chips.get_by_text("sky.png")).to_have_count(0)


def test_a_zip_opens_with_it_and_each_kind_of_program_says_why_it_cannot_show_it(coder):
    coder.open_file("Sky.zip", zipped({"main.py": "# sky", "sky.png": huge_png()}))
    expect(coder.chips.get_by_text("sky.png")).to_be_visible()
    expect(coder.page.locator("img[src^='data:image/png']")).to_have_count(0)
    for source in [
        game('game.add(Sprite("sky.png"))'),
        'import pygame\n\npygame.image.load("sky.png")',
        'import turtle\n\nturtle.bgpic("sky.png")',
    ]:
        card = coder.run(source).wait("error").card
        expect(card).to_contain_text(REFUSAL)
        expect(card).to_contain_text("main.py, line 3")


def test_the_gallery_does_not_decode_it_as_a_hand_ins_picture(visit, site):
    page = visit()
    page.add_init_script("""window.widths = [];
        window.createImageBitmap = new Proxy(createImageBitmap, {async apply(create, _, values) {
            const bitmap = await create(...values);
            widths.push(bitmap.width);
            return bitmap;
        }})""")
    page.goto(f"{site.url}class/")
    teacher = Teacher(page)
    teacher.add(
        {
            f"{side}.zip": hand_in(f"Ada {side}", **{".pygames/picture.webp": huge_png(side)})
            for side in (77, 5001)
        }
    )
    teacher.wait(2)
    teacher.gallery()
    assert {77, 5001} & set(page.evaluate("widths")) == {77}
