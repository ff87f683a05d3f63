"""What the playground and a lesson's page really save, taken to the class page."""

from playwright.sync_api import expect

from tests.course.student import Student
from tests.support.classroom import ANSWER, LESSON
from tests.support.playground import link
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
