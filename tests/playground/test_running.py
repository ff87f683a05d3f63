"""Run, Stop, errors, freezes and the same moves."""

from playwright.sync_api import expect

from tests.support.playground import game

LOOPS = {
    "def update(dt):\n    while True:\n        pass": (4, 5),
    "def update(dt):\n    while True:\n        try:\n            print('again')\n"
    "        except:\n            pass": (4, 5, 6, 7, 8),
}
MISTAKES = {
    "def updat(dt):\n    pass": (3, "“update”"),
    "def update(dt):\n    game.input.held('lef')": (4, "“left”"),
    "face = game.add(Sprite(“😄”))": (3, "straight quotes"),
    "import time\ntime.sleep(1)": (4, "await game.wait"),
    "name = input()": (3, "on_type"),
    "def again():\n    again()\nagain()": (4, "calls itself"),
    "game.add(Sprite('ship.png'))": (3, "ship.png"),
}
DICE = """import random
game.add(Sprite("😄"))
steps = 0
def update(dt):
    global steps
    steps += 1
def on_press(action):
    print(action, steps, random.random())
    if action == "up":
        game.lose(str(1 / 0))"""
# The frame's watchdog counts its pings, so it gives up in two seconds at this pace, and not in ten.
HURRY = """() => {
    const timer = setInterval(lastInterval, 100);
    new MutationObserver(() => clearInterval(timer))
        .observe(document.querySelector("[data-part=frame]"), {childList: true});
}"""
HAS_SAVED_BEST = """ending => Object.entries(localStorage).some(
    ([key, value]) => key.endsWith(ending) && value.includes("best"))"""


def marked_line(student):
    expect(student.marked).to_have_count(1)
    return student.marked.evaluate("line => [...line.parentNode.children].indexOf(line) + 1")


def test_a_mistake_is_explained_and_its_line_marked_until_that_line_is_edited(coder):
    for body, (line, advice) in MISTAKES.items():
        expect(coder.run(game(body)).wait("error").card).to_contain_text(advice)
        assert marked_line(coder) == line, body

    coder.press("Files")
    coder.dialog.get_by_label("The name of a new file").fill("helper")
    coder.page.keyboard.press("Enter")
    coder.write("SPEED = 1\nSPEED += spede\n")
    coder.element.get_by_role("tab", name="main.py").click()
    coder.run(game("import helper\nprint(helper.SPEED)")).wait("error")
    expect(coder.element.get_by_role("tab", selected=True)).to_have_text("helper.py")
    assert marked_line(coder) == 2

    coder.editor.focus()
    coder.page.keyboard.press("Control+Home")
    coder.page.keyboard.press("Enter")
    assert marked_line(coder) == 3
    coder.write("SPEED = 7")
    expect(coder.marked).to_have_count(0)
    coder.player.button("Retry").press("Enter")  # the player's own, which must take the mended code
    expect(coder.console).to_have_text("7")


def test_an_endless_loop_is_stopped_at_its_line_and_never_runs_by_itself_again(coder):
    for body, lines in LOOPS.items():
        coder.run(game(body)).wait("error")
        assert marked_line(coder) in lines
    assert 0 < coder.console.locator("div").count() <= 500

    later = coder.another_tab()
    expect(later.cover).to_contain_text("has not started by itself")
    expect(later.element.locator("iframe")).to_have_count(0)
    assert "while True" in later.code
    later.page.close()
    coder.run(game("print('mended')")).wait("playing")
    name = coder.name.input_value()
    coder.start(game("print('other')")).switch_to(name)
    expect(coder.console).to_have_text("mended")


def test_a_frozen_or_dead_python_is_replaced_and_the_next_run_works(coder):
    coder.run(game("import os\nos.abort()")).wait("error")
    coder.run(game("print('alive')")).wait("playing")

    coder.write(game("sum(range(10**12))"))
    coder.press("Run")
    expect(coder.element).to_have_attribute("data-state", "running")
    coder.page.evaluate(HURRY)
    expect(coder.cover).to_contain_text("The game stopped answering")
    second = coder.another_tab()
    expect(second.cover).to_contain_text("has not started by itself")
    second.page.close()
    coder.run(game("print('thawed')")).wait("playing")
    expect(coder.console).to_have_text("thawed")


def test_the_same_moves_bring_a_crash_back_and_then_try_the_mended_code(coder):
    keyboard, printed = coder.page.keyboard, coder.console.locator("div:not(.bench-report)")
    player = coder.run(game(DICE), button="Same moves").wait("playing")
    expect(coder.notice).to_contain_text("no moves to repeat yet")
    for count, key in enumerate(["ArrowLeft", "KeyD", "ArrowUp"], 1):
        keyboard.press(key)
        expect(printed).to_have_count(count)
    player.wait("error")
    played = printed.all_inner_texts()

    # The student is still pressing keys.
    keyboard.press("Space")
    keyboard.press("Enter")
    expect(player.card).to_contain_text("ZeroDivisionError")
    with coder.starting():
        keyboard.press("Control+Shift+Enter")
    expect(coder.wait("error").card).to_contain_text("ZeroDivisionError")
    expect(printed).to_have_text(played)

    coder.run().wait("playing").frames(5)  # a run that nobody plays
    keyboard.press("Escape")
    coder.run(button="Same moves").wait("error")
    expect(printed).to_have_text(played)

    coder.reload()
    expect(coder.console).to_contain_text("ZeroDivisionError")
    assert marked_line(coder) == 12
    coder.run(button="Same moves").wait("error")
    expect(printed).to_have_text(played)

    # Neither a slip of the finger nor Stop forgets the moves.
    coder.run(game(DICE + "(")).wait("error")
    coder.run(game(DICE.replace("steps += 1", "stops += 1"))).wait("error")
    coder.press("Stop")
    coder.run(game(DICE.replace("1 / 0", "'mended'")), button="Same moves").wait("over")
    expect(printed).to_have_text(played)


def test_a_crash_at_the_first_key_takes_the_place_of_an_older_one(coder):
    coder.write(game("def on_press(action):\n    raise ValueError(action)"))
    for key, action in [("ArrowLeft", "left"), ("ArrowRight", "right")]:
        player = coder.run().wait("playing")
        coder.page.keyboard.press(key)
        player.wait("error")
        coder.run(button="Same moves").wait("error")
        expect(coder.console).to_contain_text(f"ValueError: {action}")


def test_run_gives_the_game_the_keyboard_and_escape_gives_it_back(coder):
    code = game("game.add(Sprite('😄'))\ndef on_press(action):\n    print(action)")
    coder.page.evaluate("document.activeElement.blur()")
    coder.start(code)
    keyboard = coder.page.keyboard
    player = coder.wait("playing")
    expect(coder.page.locator("body")).to_be_focused()  # a run by itself takes nothing

    coder.editor.focus()
    keyboard.press("Control+Enter")
    expect(player.element).to_be_focused()
    coder.wait("playing")
    keyboard.press("KeyA")
    expect(coder.console).to_have_text("left")
    keyboard.press("Escape")
    expect(coder.editor).to_be_focused()
    assert coder.code == code
    expect(coder.wait("paused").card).to_be_hidden()

    coder.press("Stop")
    expect(coder.button("Run the code")).to_be_visible()
    expect(player.element).to_have_attribute("data-state", "idle")


def test_saved_values_belong_to_one_project_and_follow_its_copy_and_its_undeletion(coder):
    code = game("game.saved['n'] = game.saved.get('n', 0) + 1\nprint(game.saved['n'])")
    expect(coder.start(code, "First").console).to_have_text("1")
    coder.run()
    expect(coder.console).to_have_text("2")
    expect(coder.start(code, "Second").console).to_have_text("1")
    coder.switch_to("First")
    expect(coder.console).to_have_text("3")
    coder.press("Copy")
    expect(coder.console).to_have_text("4")
    coder.delete("First")
    coder.press("Undo")
    expect(coder.name).to_have_value("First")
    expect(coder.console).to_have_text("4")


def test_a_second_tab_runs_healthy_code_and_hears_what_the_first_saves(coder):
    code = """def on_press(action):
    if action == "up":
        game.saved["best"] = 9
    print("best", game.saved.get("best"))"""
    coder.run(game(code)).wait("playing")
    second = coder.another_tab()
    second.wait("playing")
    coder.page.bring_to_front()
    coder.run().wait("playing")
    coder.page.keyboard.press("ArrowUp")
    key = "saved/project/" + second.page.url.partition("=")[2]
    second.page.wait_for_function(HAS_SAVED_BEST, arg=key)
    second.page.bring_to_front()
    second.player.stage.click()
    second.wait("playing")
    second.page.keyboard.press("ArrowLeft")
    expect(second.console).to_contain_text("best 9")


def test_a_game_that_can_be_lost_waits_for_its_first_touch(coder):
    player = coder.wait("ready")
    player.frames(5)
    assert player.element.get_attribute("data-state") == "ready"
    coder.page.mouse.click(*player.place(100, 60))
    coder.wait("playing")
