"""A failed check opens in the debugger, with the check's own input."""

import pytest
from playwright.sync_api import expect

from pygames.publish.site.our_lessons import lessons
from tests.course.student import Student
from tests.support import classroom, marked_games
from tests.support.browser import NO_JSPI
from tests.support.debugger import Debugger
from tests.support.playground import link

SUMS = """def add(a, b):
    total = a - b
    return total

number = input("Number? ")
print("Twice:", number * 2)
"""
SUMS_CHECK = '''from pygames.testing import play

def test_twice():
    """It doubles"""
    player = play("main.py")
    player.answer("21")
    assert "42" in player.printed, "Print 42."

def test_add():
    """It adds"""
    from main import add
    assert add(7, 2) == 9, "Add them."
'''


@pytest.fixture
def study(visit, site):
    def open_lesson(source, check, script=""):
        page = visit(service_workers="block")
        page.context.add_init_script(script)
        files = {"task.md": "# A task", "main.py": source, "check.py": check}
        page.goto(f"{site.url}assignment/{link(files, opens='lesson')}")
        return Student(page)

    return open_lesson


def through(student, title):
    row = student.scope.locator(".marks li", has_text=title)
    return Debugger(student).open(row.get_by_role("button", name="Step through"))


@pytest.mark.parametrize("script", ["", NO_JSPI], ids=["jspi", "no-jspi"])
def test_the_student_watches_what_the_check_typed_and_what_it_called(study, script):
    student = study(SUMS, SUMS_CHECK, script)
    student.check("Print 42.")
    debugger = through(student, "It doubles").to_end()
    assert (debugger.says, debugger.value("number")) == ("Print 42.", "'21'")
    expect(student.player.element.get_by_role("log")).to_have_text("Number? 21Twice: 2121")
    debugger = through(student, "It adds").to_end().press("Back")
    assert (debugger.says, debugger.value("a")) == ("add returns 5.", "7")
    student.write(SUMS.replace("- b", "+ b").replace("number * 2", "int(number) * 2"))
    student.scope.locator("#check").click()
    expect(student.stamp).to_be_visible()


def test_a_kit_games_check_has_a_timeline(study):
    student = study(classroom.STARTER.replace("y=100", "y=100, vx=6"), classroom.CHECK)
    student.check("Give the bird a vx.")
    expect(student.scope.locator(".marks button")).to_have_count(1)
    debugger = through(student, "It flies")
    expect(debugger.timeline).to_have_attribute("aria-valuetext", "Frame 60 of 60")
    assert float(debugger.seek(30).unfold("bird").value("bird.x")) == pytest.approx(103)


@pytest.mark.parametrize("source", [marked_games.PYGAME, marked_games.PGZERO], ids=["pg", "pgzero"])
def test_a_pygame_task_fails_is_stepped_through_and_passes(study, source):
    student = study(marked_games.with_a_bug(source), marked_games.CHECK)
    student.check("Move it by 2.")
    debugger = through(student, "The box moves")
    debugger.set_breakpoint(source.splitlines().index("        box.x += 2") + 1)
    assert debugger.press("Previous breakpoint").line == "box.x += 0.8"
    student.write(source)
    student.scope.locator("#check").click()
    expect(student.stamp).to_be_visible()
    assert student.run().wait("playing")


def test_a_turtle_lesson_of_ours_opens_on_its_starter_without_jspi(visit, site):
    page = visit(service_workers="block")
    page.context.add_init_script(NO_JSPI)
    page.goto(f"{site.url}learn/keys/")
    student = Student(page)
    student.check("")
    debugger = Debugger(student).open(page.locator(".marks button").first)
    assert debugger.seek(0).press("Step").says.startswith("Next is line")
    student.write(lessons()["keys"].answer["main.py"].decode())
    page.locator("#check").click()
    expect(student.stamp).to_be_visible()
