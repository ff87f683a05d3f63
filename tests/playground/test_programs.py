"""Text, turtle, pygame and Pygame Zero programs, wherever a kit game runs."""

import io
import re

from PIL import Image
from playwright.sync_api import expect

from pygames.publish.resources import manifest
from tests.support.browser import Player
from tests.support.playground import unzipped, zipped

STUBBORN = """import time
while True:
    try:
        print("Hello,", input("Name? "))
        time.sleep(1000)
    except:
        pass"""


def test_a_text_program_is_typed_to_and_run_and_stop_end_it_as_it_waits(coder):
    keyboard = coder.page.keyboard
    player = coder.run(STUBBORN)
    console = player.element.locator(".console")
    for name in ("Ada", "Bo"):  # the second Run comes in the sleep
        expect(console.locator("input")).to_be_focused()
        keyboard.type(f"{name}\n")
        expect(console.get_by_role("log")).to_have_text(f"Name? {name}Hello, {name}")
        with coder.starting():
            keyboard.press("Control+Enter")
    expect(coder.console).to_be_hidden()  # or every line would show twice
    coder.element.locator("iframe").evaluate("frame => frame.isTheFirst = true")
    coder.press("Stop")  # in the input()
    coder.run("print('Bye')")
    expect(console.get_by_role("log")).to_have_text("Bye")
    expect(coder.element.locator("iframe")).to_have_js_property("isTheFirst", True)


def test_new_has_an_example_of_each_kind_and_hand_in_has_its_picture(coder, tmp_path):
    coder.press("Projects")
    names = coder.dialog.locator("h3:has-text('another kind') + .row button").all_inner_texts()
    assert len(names) == len(manifest()["kinds"])
    coder.press("Close")
    for name in names:
        coder.press("Projects")
        with coder.starting("opened"):
            coder.dialog.locator("[data-example]", has_text=re.compile(f"^{name}$")).click()
        coder.wait("playing").frames(10)
        shown = Image.open(io.BytesIO(unzipped(coder.hand_in(tmp_path))[".pygames/picture.webp"]))
        assert len(shown.getcolors(1 << 20)) > 10, name
        expect(coder.element.locator(".bench-report")).to_have_count(0)


def test_a_folder_with_no_main_script_runs_from_a_zip_a_link_and_one_file(coder, visit, tmp_path):
    folder = {
        "quiz/words.py": "ASK = open('data/ask.txt').read()",
        "quiz/data/ask.txt": "Capital? ",
        "quiz/quiz.py": "from words import ASK\nprint(__file__[-7:], input(ASK))",
        "quiz/other.py": "print('another')",
    }
    coder.open_file("quiz.zip", zipped(folder))
    console = coder.frame.locator(".console")
    expect(console).to_contain_text("Capital?")
    coder.press("Download")
    single = coder.download("A game in one file", tmp_path)
    address = coder.share()
    coder.press("Close")
    coder.press("Files")
    coder.dialog.get_by_label("Starts with").select_option("other.py")
    expect(console.get_by_role("log")).to_have_text("another")

    coder.page.goto(address)
    coder.invitation.click()
    offline = visit(single.as_uri(), offline=True)
    for each in (console, Player(offline).element.locator(".console")):
        each.get_by_label("Capital?").fill("Lima")
        each.get_by_label("Capital?").press("Enter")
        expect(each).to_contain_text("quiz.py Lima")
