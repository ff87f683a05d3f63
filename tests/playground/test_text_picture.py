import io

from PIL import Image
from playwright.sync_api import expect

from tests.support.playground import unzipped


def test_a_text_program_is_handed_in_with_its_first_words_set_large(coder, tmp_path):
    def picture():
        return unzipped(coder.hand_in(tmp_path))[".pygames/picture.webp"]

    player = coder.run("print('\\n' * 40)\nprint('Hello', input('NAME? '))\ninput()")
    expect(player.element.locator(".console input")).to_be_visible()
    first = picture()
    shown = Image.open(io.BytesIO(first)).convert("L")
    _, top, _, bottom = shown.point(lambda level: level > 128).getbbox()
    assert shown.size == (480, 360)
    assert 35 < bottom - top < 56  # one line of capitals

    # A gallery may hide the students' names, so what they type must stay out of the picture.
    player.element.locator(".console input").fill("Ada")
    coder.page.keyboard.press("Enter")
    expect(player.element.get_by_role("log")).to_contain_text("Hello Ada")
    assert picture() == first
