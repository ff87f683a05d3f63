"""Renaming, replacing and copying files and projects, with the code kept in step."""

import pytest
from playwright.sync_api import expect

from tests.support.playground import game, link, picture
from tests.support.workbench import settle

LONG = "".join(f"n = {n}\n" for n in range(200))


def rename(student, old, new):
    student.press("Files")
    student.dialog.get_by_label(f"The name of {old}").fill(new)
    student.page.keyboard.press("Enter")


def tab(student, name):
    return student.element.get_by_role("tab", name=name, exact=True)


def scrolled(student):
    settle(student.element)
    return student.element.locator(".cm-scroller").evaluate("scroller => scroller.scrollTop")


def test_a_renamed_file_keeps_its_place_and_its_undo_and_its_use_is_pointed_out(student):
    student.follow(link({"main.py": "x = 1\nimport tools", "tools.py": LONG}, opens="edit"))
    keyboard = student.page.keyboard
    tab(student, "tools.py").click()
    student.editor.focus()
    keyboard.press("Control+End")
    keyboard.type("# a")
    place = scrolled(student)
    rename(student, "tools.py", "kit.py")
    expect(student.notice).to_contain_text("Line 2 of main.py uses tools.py")
    expect(tab(student, "kit.py")).to_have_attribute("aria-selected", "true")
    assert scrolled(student) >= place > 0
    student.editor.focus()
    keyboard.press("Control+z")
    keyboard.type("# b")
    student.press("Show the line")
    expect(student.element.locator(".cm-activeLine")).to_have_text("import tools")
    tab(student.reload(), "kit.py").click()
    assert (student.code, tab(student, "tools.py").count()) == (f"{LONG}# b", 0)


def test_an_error_leads_to_its_line_after_the_file_is_renamed(coder):
    files = {"main.py": "import tools", "tools.py": "x = 1\nx / 0\n"}
    coder.follow(link(files, opens="edit")).run().wait("error")
    rename(coder, "tools.py", "sums.py")
    tab(coder, "main.py").click()
    coder.console.get_by_role("button", name="sums.py, line 2").click()
    expect(coder.element.locator(".cm-activeLine")).to_have_text("x / 0")


def test_each_file_has_its_own_scroll_position_and_a_project_opens_at_the_top(student):
    student.follow(link({"main.py": LONG, "tools.py": LONG}, opens="edit"))
    student.editor.focus()
    student.page.keyboard.press("Control+End")
    place = scrolled(student)
    tab(student, "tools.py").click()
    assert scrolled(student) == 0
    tab(student, "main.py").click()
    assert scrolled(student) == pytest.approx(place, abs=2) != 0
    assert scrolled(student.start(LONG)) == 0


def test_a_newer_file_can_take_the_place_of_the_older_and_that_can_be_undone(student, tmp_path):
    student.add({"helper.py": b"old = 1", "cat.png": picture()})
    newer = {"helper.py": b"new = 1", "cat.png": picture(color="blue")}
    student.pick("Add a picture or sound", newer)
    student.press("Replace helper.py, cat.png")
    expect(student.chips).to_have_text(["cat.png"])
    student.notice.get_by_role("button", name="Undo").click()
    student.pick("Add a picture or sound", {"helper.py": b"newest = 1"})
    student.press("Replace helper.py")
    assert student.files(tmp_path) | {"main.py": b""} == {
        "main.py": b"",
        "helper.py": b"newest = 1",
        "helper_2.py": b"new = 1",
        "cat.png": picture(),
        "cat-2.png": newer["cat.png"],
    }


def test_a_double_click_makes_one_copy_whose_reset_keeps_the_students_code(newcomer):
    student = newcomer
    student.press("Projects")
    student.press("New project")
    expect(student.name).to_have_value("My project")
    assert student.code == ""
    student.write("mine = 1")
    student.page.locator("[data-part=copy-project]").dblclick(delay=60)
    expect(student.notice).to_contain_text("This is a copy")
    student.write("mine = 2")
    student.press("Reset")
    expect(student.editor).to_have_text("mine = 1")
    assert [name for name in student.projects() if "Reset" not in name] == [
        "My project (copy)",
        "My project",
        "My game",
    ]


def test_see_the_code_after_back_returns_to_the_same_project(playground):
    student = playground(link({"main.py": game()}))
    student.page.get_by_role("button", name="See the code").dblclick()
    expect(student.editor).to_be_visible()
    student.write("mine = 1")
    student.page.go_back()
    student.reload().press("See the code")
    expect(student.editor).to_have_text("mine = 1")
    assert student.projects() == ["Gift"]


@pytest.mark.parametrize("step", ["\t", "  ", "    ", "        "])
def test_enter_and_tab_indent_as_the_pasted_code_does(student, step):
    start = f"def usual():\n    pass\n\ndef pasted():\n{step}a = max(1,\n{step}        2)"
    student.write(start)
    student.page.keyboard.type("\nif a:\nb = 1\nelse:\n")
    student.page.keyboard.press("Shift+Tab")
    student.page.keyboard.press("Tab")
    student.page.keyboard.type("b = 2")
    lines = ["if a:", f"{step}b = 1", "else:", f"{step}b = 2"]
    assert student.code == start + "".join(f"\n{step}{line}" for line in lines)


def test_an_animated_picture_goes_in_as_a_sheet_whose_count_follows_the_picture(coder):
    coder.write(game('game.add(Sprite(""))'))
    for key in ("ArrowUp", "ArrowUp", "End", "ArrowLeft", "ArrowLeft", "ArrowLeft"):
        coder.page.keyboard.press(key)
    coder.press("Studio")
    coder.press("New picture")
    coder.press("Add a frame")
    coder.press("Put in the code")
    expect(coder.editor).to_contain_text('game.add(Sprite(Sheet("sprite.png", frames=2)))')
    coder.press("sprite.png")
    coder.press("Add a frame")
    expect(coder.notice).to_contain_text("The code now uses sprite.png with frames=3.")
    coder.press("Back to the code")
    assert 'Sheet("sprite.png", frames=3)' in coder.code
    coder.run().wait("playing").frames(2)


def test_a_size_that_cuts_off_part_of_a_drawing_asks_first(student):
    student.add({"cat.png": picture((16, 16))})
    student.press("cat.png")
    size, asked = student.page.locator(".pixels [name=size]"), []
    student.page.once(
        "dialog", lambda question: (asked.append(question.message), question.dismiss())
    )
    for side in ("32", "16", "8"):
        size.select_option(side)
    expect(size).to_have_value("16")
    assert asked == ["This size cuts off the edges of what you have drawn. Go on?"]
