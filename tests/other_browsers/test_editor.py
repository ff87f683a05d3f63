"""The sandboxed editor, in the playground and in a lesson."""

from selenium.webdriver import Keys
from selenium.webdriver.common.by import By

from tests.other_browsers.visitor import Player
from tests.support.playground import game, link, picture
from tests.support.waiting import until

CONSOLE = ".bench-console"
LISTENER = "def on_press(action):\n    print('pressed', action)"
STUBBORN = """def spin():
    while True:
        try:
            print('again')
        except:
            pass"""


def retype(visitor, line, text):
    visitor.click(".cm-line")
    visitor.control(Keys.HOME)
    visitor.press(Keys.DOWN * (line - 1))
    visitor.actions().key_down(Keys.SHIFT).send_keys(Keys.END).key_up(Keys.SHIFT).perform()
    visitor.press(text)
    visitor.find(".cm-line", text)


def marked_line(visitor):
    return visitor.script(
        "return [...arguments[0].parentNode.children].indexOf(arguments[0]) + 1",
        visitor.find(".error-line"),
    )


def open_code(visitor, site, body, opens="edit"):
    visitor.go(f"{site.url}playground/{link({'main.py': game(body)}, opens=opens)}")


def test_an_edit_runs_takes_the_keyboard_and_outlives_a_reload(visitor, site):
    open_code(visitor, site, f"print('first')\n{LISTENER}")
    visitor.find(CONSOLE, "first")
    retype(visitor, 3, "print(6 * 7)")
    visitor.control(Keys.ENTER)
    visitor.find(CONSOLE, "42")
    visitor.press(Keys.LEFT)
    visitor.find(CONSOLE, "pressed left")
    visitor.press(Keys.ESCAPE)
    until(lambda: visitor.script("return document.activeElement.matches('.cm-content')"))

    visitor.driver.refresh()
    visitor.find(".cm-line", "print(6 * 7)")
    visitor.find(CONSOLE, "42")


def test_an_endless_loop_is_stopped_at_its_line_and_the_next_run_works(visitor, site):
    open_code(visitor, site, f"{STUBBORN}\nprint('calm')")
    visitor.find(CONSOLE, "calm")
    for code, line in [("while True: pass", 9), ("game.after(0, spin)", 4)]:
        retype(visitor, 9, code)
        visitor.click("[data-does=run]")
        visitor.find(f"{CONSOLE} .bench-report", f"line {line}")
        visitor.find(f"{CONSOLE} .bench-report", "endless loop")
        assert marked_line(visitor) == line

    retype(visitor, 9, "print('mended')")
    visitor.click("[data-does=run]")
    visitor.find(CONSOLE, "mended")


def test_code_in_the_sandbox_reaches_neither_the_page_nor_its_storage_nor_a_server(
    visitor, site, host
):
    other = host({"secret.txt": "secret"})
    attempts = f"""import js
def fetch():
    request = js.XMLHttpRequest.new()
    request.open("GET", "{other.url}secret.txt", False)
    request.send()
outcomes = []
for attempt in (lambda: js.parent.document.title, lambda: js.localStorage.length, fetch):
    try:
        attempt()
        outcomes.append("reached")
    except Exception:
        outcomes.append("refused")
print("outcomes:", *outcomes)"""
    open_code(visitor, site, attempts)
    assert visitor.find(CONSOLE, "outcomes:").text == "outcomes: refused refused refused"
    assert other.requests == []


def test_a_photo_is_scaled_down_and_outlives_a_reload(visitor, site, tmp_path):
    code = """from pathlib import Path
for photo in Path().glob("cat.*"):
    game.add(Sprite(photo.name))
    print("kept")
print("done")"""
    (tmp_path / "cat.jpg").write_bytes(picture((2048, 1536), "JPEG"))
    open_code(visitor, site, code)
    visitor.find(CONSOLE, "done")
    picker = visitor.driver.find_element(By.CSS_SELECTOR, "[data-part=add-picker]")
    picker.send_keys(str(tmp_path / "cat.jpg"))
    visitor.find("[data-part=notice]", "scaled down from 2048 × 1536 to 1024 × 768")
    visitor.driver.refresh()
    visitor.find(CONSOLE, "kept")


def test_a_shared_link_is_one_tap_from_playing(visitor, site):
    open_code(visitor, site, "def on_press(action):\n    game.score += 1", opens="code")
    visitor.find(".workbench[data-state=running]")
    visitor.enter()
    visitor.click("#invitation button")
    player = Player(visitor).wait("playing")
    visitor.press(Keys.RIGHT)
    player.wait_score(1)


def test_check_fails_a_lessons_starter_and_passes_a_right_answer(visitor, site):
    visitor.go(f"{site.url}learn/sprite/")
    visitor.click("#check")
    visitor.find("#verdict.bad", "Not yet.")

    visitor.click(".cm-line", "run(game)")
    visitor.press(Keys.HOME, r"game.add(Sprite('\u2b50', x=380, y=70)); ")
    visitor.click("#check")
    visitor.find("#verdict.good", "Well done!")
    visitor.driver.refresh()
    visitor.find(".cm-line", "x=380")


def test_a_text_program_is_answered_and_stepped_through_and_so_is_a_game(visitor, site):
    def press(label, says):
        visitor.click(".debug-controls button, .debug-values button", label)
        visitor.find(".debug-status", says)

    source = "total = 0\nfor _ in range(2):\n    total = int(input('N? '))\nprint('Sum', total)"
    visitor.go(f"{site.url}playground/{link({'main.py': source}, opens='edit')}")
    visitor.find(".workbench[data-state=running]")
    visitor.enter()
    for before, number in [("N?", "3"), ("N? 3", "4")]:
        visitor.find("pygames-player >> .console", before)
        visitor.click("pygames-player >> .asking input")
        visitor.press(number, Keys.ENTER)
    printed = visitor.find("pygames-player >> [role=log]", "Sum 4").get_property("innerText")
    assert printed.splitlines() == ["N? 3", "N? 4", "Sum 4"]
    visitor.leave()
    visitor.click("[data-does=step-through]")
    visitor.find(".debug-status", "line 1")
    for line in (2, 3, 2, 3, 2, 4):
        press("Step", f"line {line}")
    press("Back", "line 2")
    press("Why?", "total changed from 3 to 4. Line 3")

    body = "def update(dt):\n    game.score += 1\n    if game.score == 40:\n        print('forty')"
    open_code(visitor, site, body)
    visitor.find(CONSOLE, "forty")
    visitor.click("[data-does=step-through]")
    visitor.find(".debug-timeline", "Frame")
    visitor.click("[data-name='game.score'] .debug-why")
    visitor.find(".debug-status", "Line 4 of main.py did that")
