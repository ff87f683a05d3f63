"""A teacher writes a check with no code, and a student is marked by it."""

from playwright.sync_api import expect

from tests.course.student import Student
from tests.support.browser import violations
from tests.support.playground import link, unlinked

BY_HAND = (
    'def test_mine():\n    """Mine."""\n    assert "def" in open("main.py").read()  # why not\n'
)
ANSWER = """def double(n):
    return n * 2

name = input("Name? ")
print(name, "gets", double(int(input("Number? "))))
"""


def lesson(answer, **more):
    files = {"task.md": "# Twice", "main.py": "", "answer/main.py": answer}
    return link(files | {f"{name}.py": text for name, text in more.items()}, "Twice", "edit")


def keep_a_run(teacher, *typed):
    teacher.press("Checks by example")
    with teacher.starting():
        teacher.press("Keep a run of the answer")
    for text in typed:
        teacher.frame.get_by_role("textbox").fill(text)
        teacher.frame.get_by_role("textbox").press("Enter")
    teacher.wait("over")
    teacher.press("Keep this run")
    expect(teacher.dialog).to_contain_text("The run is now a check.")


def test_a_run_and_a_table_become_a_check_that_marks_a_student(coder):
    teacher = coder.follow(lesson(ANSWER, check=BY_HAND))
    keep_a_run(teacher, "Ada", "4")
    rows = teacher.dialog.locator("li")
    expect(rows.get_by_label("Expected output")).to_have_value("Ada gets 8")
    expect(teacher.dialog).to_contain_text("stay as they are: 1.")

    teacher.press("A call and its result")
    rows.last.get_by_label("Call", exact=True).fill("double(21)")
    rows.last.get_by_label("Result", exact=True).fill("forty")
    expect(rows.last).to_contain_text("Not saved yet.")
    teacher.press("Inputs and output")
    rows.last.get_by_label("Inputs, one a line").fill("Bo\nmany")
    teacher.press("Fill in all from the answer")
    expect(teacher.dialog).to_contain_text("from the answer: 2 of 3.")
    expect(rows.nth(1).get_by_label("Result", exact=True)).to_have_value("42")
    expect(rows.last).to_contain_text("answer/main.py:5: ValueError")
    rows.last.get_by_role("button", name="Remove this example").click()
    rows.first.get_by_role("button", name="Remove this example").click()
    teacher.press("Undo")
    teacher.dialog.get_by_label("Capitals").uncheck()
    assert violations(teacher.page) == []
    teacher.press("Test the lesson")
    expect(teacher.dialog).to_contain_text("The answer passes and the starter fails.")
    teacher.press("Close")

    address = teacher.share()
    check = unlinked(address)["check.py"]
    assert BY_HAND in check
    assert 'expect_result("double(21)", 42, forgive=["spacing", "prompts", "zeros"])' in check

    page = teacher.page.context.new_page()
    page.goto(address)
    student = Student(page)
    own = ANSWER.replace("Name? ", "Who are you?")
    student.write(own.replace("* 2", "+ 2"))
    student.check("It has 6 in place of 8.")
    expect(student.verdict).to_contain_text("double(21) gives 23, but it should give 42.")
    student.write(own)
    student.check("Well done!")


def test_a_turtles_run_is_kept_as_its_drawing(coder):
    answer = "import turtle\nturtle.speed(0)\nturtle.color('red')\nturtle.circle(int(input()), 90)"
    teacher = coder.follow(lesson(answer))
    keep_a_run(teacher, "50")
    expect(teacher.dialog.locator("li canvas")).to_be_visible()
    expect(teacher.dialog.get_by_label("Colours")).not_to_be_checked()
    teacher.press("Test the lesson")
    expect(teacher.dialog).to_contain_text("The answer passes and the starter fails.")


def test_the_home_page_leads_to_a_new_lesson_whose_table_is_read_from_its_check(newcomer, site):
    teacher = newcomer
    teacher.page.goto(site.url)
    teacher.page.get_by_role("link", name="Write your own").click()
    teacher.dialog.get_by_role("button", name="Text program").click()
    expect(teacher.page.locator("[data-part=preview]")).to_contain_text("At the cinema")
    teacher.press("Checks by example")
    teacher.dialog.get_by_label("Expected output").first.fill("Twelve")
    teacher.reload().press("Checks by example")
    outputs = teacher.dialog.get_by_label("Expected output")
    expect(outputs.first).to_have_value("Twelve")
    expect(outputs.last).to_have_value("That costs 40 coins.")
