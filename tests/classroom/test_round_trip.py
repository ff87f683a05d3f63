"""What the playground and a lesson's page really save, taken to the class page."""

import io
import zipfile

from playwright.sync_api import expect

from tests.course.student import Student
from tests.playground.test_returning import give
from tests.support.browser import PATIENCE
from tests.support.classroom import ANSWER, LESSON
from tests.support.playground import Playground, link
from tests.support.workbench import saved_file


def test_a_lessons_link_is_answered_handed_in_marked_and_shown(teacher, visit, site, tmp_path):
    address = f"{site.url}assignment/{link(LESSON, 'Flying', 'lesson')}"
    page = visit(address)
    student = Student(page)
    expect(student.editor).to_contain_text("Bird")
    student.write(ANSWER)
    student.check("Well done!")
    page.get_by_role("button", name="Hand in").click()
    page.get_by_label("Your name").fill("Íñigo O'Neil")
    handed = saved_file(page, page.get_by_role("button", name="Save the zip"), tmp_path)
    page.close()

    teacher.part("link").fill(f" {address}. ")
    teacher.part("link").press("Enter")
    expect(teacher.part("lesson").locator(":checked")).to_have_text("Flying")
    teacher.add({"renamed.zip": handed.read_bytes()})
    teacher.wait(1)
    assert list(teacher.marks()["Íñigo O'Neil"].values())[1:] == ["2", "2", "1", "1", ""]
    assert "games/1.jpeg" in teacher.gallery()


def test_a_set_goes_from_the_teachers_browser_to_a_student_and_back(teacher, visit, site, tmp_path):
    writer = Playground(teacher.page.context.new_page())
    writer.go(f"{site.url}playground/#example=lesson-text")
    expect(writer.page.get_by_role("button", name="Checks by example")).to_be_visible()
    page = writer.page
    page.goto(f"{site.url}sets/")
    page.get_by_role("button", name="New set").click()
    page.get_by_label("The set's title").fill("Week 1")
    page.get_by_role("checkbox", name="At the cinema").first.check()
    page.get_by_text("Python from nothing").click()
    page.locator("input[value=hello]").check()
    page.get_by_role("button", name="Share").click()
    expect(page.locator("#share")).to_be_visible()
    address = page.locator("#share-link").text_content()
    page.close()

    page = visit(address)
    student = Student(page)
    expect(page.locator("[data-part=task-title]")).to_have_text("At the cinema")
    student.write("print('first try')")
    student.check("Not yet.")
    student.write('print("that costs", int(input()) * 4, "coins.")')
    page.get_by_role("button", name="Hand in").click()
    page.get_by_label("Your name").fill("Ada")
    handed = saved_file(page, page.locator("#hand-in [data-part=confirm]"), tmp_path)

    teacher.page.reload()
    expect(teacher.part("own-lessons").locator("option")).to_have_text(
        ["Set: Week 1", "At the cinema"]
    )
    teacher.add({handed.name: handed.read_bytes()})
    teacher.wait_for_marks(2 * PATIENCE)
    teacher.choose("Set: Week 1")
    assert [label.split(",")[0] for label in teacher.grid()["Ada"]] == ["Passed", "Not started"]
    teacher.part("grid-table").locator("td .cell").first.click()
    teacher.viewer.get_by_role("button", name="Comment on line 1").click()
    teacher.page.keyboard.type("Give the number a name.")
    teacher.viewer.get_by_role("tab", name="History").click()
    expect(teacher.part("history")).to_contain_text("never proof")
    teacher.part("history").get_by_role("slider").press("End")
    expect(teacher.part("history")).to_contain_text("first try")
    teacher.page.keyboard.press("Escape")
    with zipfile.ZipFile(io.BytesIO(teacher.download("return"))) as archive:
        (name,) = archive.namelist()
        returned = archive.read(name)

    page.reload()
    student.write('# newer\nprint("that costs", int(input()) * 4, "coins.")')
    give(page, name, returned)
    expect(page.get_by_role("dialog", name="Feedback for Ada")).to_contain_text("Say hello")
    page.locator("#feedback").get_by_role("button", name="Close").click()
    comment = student.editor.locator(".cm-line").last
    expect(comment).to_have_attribute("data-comment", "Give the number a name.")
    expect(student.editor).to_contain_text("# newer")
