"""A teacher with only a browser writes a lesson, and a student hands it in."""

import io
import json
import re
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from pygames.project.course import lessons_at
from pygames.publish.read import read_project
from tests.course.student import Student
from tests.support.browser import violations
from tests.support.playground import game, keep, link, picture, unlinked, unzipped, zipped
from tests.support.workbench import saved_file

FROZEN = Path(__file__).with_name("frozen")
# The page is shared, so another test may have handed in.
FORGET_NAME = "for (const k in localStorage) k.includes('student/') && delete localStorage[k]"
NOTE = "pygames-lesson.json"
HOSTILE = """# Cats <img src=x>

<script>alert(1)</script> [run](javascript:alert(1)) [read](https://example.org/a)
![far](https://example.org/a.png) ![a cat](./Cat%20One.png) ![gone](answer/done.png)

**Task:** Add <b>one</b>.
"""


def tab(student, name):
    student.element.get_by_role("tab", name=name, exact=True).click()


def test_a_lesson_is_written_tested_shared_passed_and_handed_in(coder, tmp_path):
    teacher, preview = coder, coder.page.locator("[data-part=preview]")
    teacher.press("Projects")
    teacher.press("New lesson")
    teacher.dialog.get_by_role("button", name="Kit game").click()
    expect(preview).to_contain_text("Lift-off")
    teacher.write(teacher.code.replace("Lift-off", "To the *Moon*!"))
    expect(preview).to_contain_text("To the *Moon*!")

    def test(says):
        teacher.press("Test the lesson")
        expect(teacher.dialog).to_contain_text(says)
        rows = teacher.dialog.locator(".marks li")
        marks = rows.evaluate_all("rows => rows.map((row) => row.className)")
        teacher.press("Close")
        return marks

    tab(teacher, "answer/main.py")
    answer = teacher.code
    teacher.run(answer.replace("-100", "-hundred")).wait("error")  # Run plays the answer here
    expect(teacher.console).to_contain_text("answer/main.py, line 5")
    test("There is an error in answer/main.py, at line 5.")
    teacher.write(answer)
    assert test("The answer passes and the starter fails.") == ["tick", "tick", "cross", "cross"]
    tab(teacher, "main.py")
    starter = teacher.code
    teacher.write(answer)
    test("The starter passes already")
    teacher.write(starter)

    address = teacher.share()
    assert set(unlinked(address)) == {"main.py", "task.md", "check.py", NOTE}
    file = teacher.download("A file for your students", tmp_path)
    assert set(unzipped(file)) == {"main.py", "task.md", "check.py", NOTE}

    page = teacher.page.context.new_page()
    page.goto(address)
    student = Student(page)
    expect(page.get_by_role("heading", level=1)).to_have_text("To the *Moon*!")
    expect(student.element.get_by_role("tab")).to_have_text(["main.py"])
    student.write(answer.replace("-100", "-5"))
    student.check("Its vy is -5.")
    expect(student.verdict.locator(".tick")).to_have_text("The rocket flies up.")
    expect(student.verdict.locator(".cross")).to_contain_text("It flies at 100 pixels a second.")
    student.write(answer)
    student.check("Well done!")
    assert violations(page) == []

    page.evaluate(FORGET_NAME)
    student.button("Stop").click()  # Hand in starts it again, for the picture
    page.get_by_role("button", name="Hand in").click()
    page.get_by_label("Your name").fill("  Íñigo  O'Neil/7b ")
    handed = saved_file(page, page.get_by_role("button", name="Save the zip"), tmp_path)
    files = unzipped(handed)
    assert handed.name == "Íñigo O'Neil-7b - To the -Moon-!.zip"
    page.keyboard.press("Escape")
    about = json.loads(files[".pygames/hand-in.json"])
    assert re.fullmatch(r"own-\w+", about.pop("lesson"))
    assert about.pop("time") > 0
    names = {"student": "Íñigo O'Neil/7b", "title": "To the *Moon*!", "main": "main.py"}
    assert about == {"format": 1, **names}
    assert read_project(handed).files == {"main.py": answer.encode()}
    assert Image.open(io.BytesIO(files[".pygames/picture.webp"])).size == (480, 320)

    # The file is the same lesson, with the same work and the same pass.
    page.route("**/runtime/*", lambda route: route.abort())
    page.get_by_role("link", name="Lessons from your teacher").click()
    expect(page.get_by_role("link", name="To the *Moon*!")).to_contain_text("Passed")
    page.locator("[data-part=picker]").set_input_files(file)
    expect(student.editor).to_contain_text("-100")
    expect(page.locator(".practice .stamp")).to_be_visible()


def test_hand_in_shows_the_name_every_time_and_its_picture_shows_both_stages(coder, tmp_path):
    coder.page.evaluate(FORGET_NAME)
    coder.add({"red.png": picture((100, 100))})
    code = """game.background = "white"
game.add(Sprite("red.png", x=60, y=60, size=100))
def draw(screen):
    screen.circle(400, 240, 50, "blue")"""
    coder.run(game(code)).wait("playing").frames(3)
    coder.press("Hand in")
    for nothing in ("", " ... "):
        coder.dialog.get_by_label("Your name").fill(nothing)
        coder.page.keyboard.press("Enter")
        expect(coder.dialog).to_be_visible()
    coder.dialog.get_by_label("Your name").fill("Ада")
    files = unzipped(coder.download("Save the zip", tmp_path))
    shown = Image.open(io.BytesIO(files[".pygames/picture.webp"])).convert("RGB")
    colors = [shown.getpixel(place) for place in [(60, 60), (400, 240), (240, 160)]]
    assert [[round(each / 255) for each in color] for color in colors] == [
        [1, 0, 0],
        [0, 0, 1],
        [1, 1, 1],
    ]

    coder.press("Close")
    coder.run(game("1 / 0")).wait("error")
    coder.press("Stop")
    coder.press("Hand in")
    expect(coder.dialog.get_by_label("Your name")).to_have_value("Ада")
    again = coder.download("Save the zip", tmp_path)
    assert again.name.startswith("Ада - My game")
    notes = {".pygames/hand-in.json", ".pygames/history.json"}
    assert set(unzipped(again)) == {"main.py", "red.png", *notes}
    expect(coder.dialog).to_contain_text("no picture")
    coder.press("Close")


def test_a_teachers_folder_gives_a_student_no_answer_and_its_markdown_stays_text(coder, tmp_path):
    given = {
        "Task.md": "\ufeff" + HOSTILE.replace("\n", "\r\n"),
        "task.es.md": "# Gatos",
        "main.py": "open('answers.txt')",
        "answers.txt": "a quiz's own",
        "cat one.png": picture(),
    }
    secrets = ["Answer/main.py", "answer/done.png", "solution.py", "main_solution.py"]
    folder = {".gitignore": "answer/", **given, **dict.fromkeys(secrets, "secret")}
    teacher = coder
    teacher.open_file("Cats.zip", zipped({f"cats/{name}": data for name, data in folder.items()}))
    expect(teacher.element.get_by_role("tab", name="Answer/main.py")).to_be_visible()
    assert set(unlinked(teacher.share())) == {*given, NOTE}
    expect(teacher.dialog).to_contain_text("main_solution.py (named like an answer")
    file = teacher.download("A file for your students", tmp_path)
    for name, content in unzipped(file).items():
        (tmp_path / "cats").mkdir(exist_ok=True)
        (tmp_path / "cats" / name).write_bytes(content)
    (lesson,) = lessons_at(tmp_path / "cats")
    assert (set(lesson.files), lesson.answer) == ({"main.py", "answers.txt", "cat one.png"}, {})

    teacher.open_file(file.name, file.read_bytes())
    page = teacher.page
    task = page.locator("[data-part=assignment]")
    expect(page.get_by_role("heading", level=1, name="Cats")).to_have_text("Cats <img src=x>")
    expect(task.locator("[data-part=explanation]")).to_have_text(
        "<script>alert(1)</script> [run](javascript:alert(1)) read far gone"
    )
    expect(task.locator("[data-part=exercise]")).to_have_text("Add <b>one</b>.")
    expect(task.locator("img")).to_have_js_property("naturalWidth", 8)
    expect(page.locator("#check")).to_be_hidden()
    page.goto(page.url.replace("/assignment/", "/es/assignment/"))
    expect(page.get_by_role("heading", level=1)).to_have_text("Gatos")

    address = page.url.replace("/es/", "/").partition("#")[0]
    for fragment, cause in [
        ("#kept=own-elsewhere", "not in this browser"),
        (link(given | {"cat one.png": ""}, opens="lesson")[:60], "cut short"),
        (link({"main.py": ""}, opens="lesson"), "it has no task.md"),
        (link({"go.py": "", "task.md": ""}, opens="lesson"), "needs a main.py"),
    ]:
        page.goto(address + fragment)
        expect(page.get_by_role("alert").first).to_contain_text(cause)


def test_a_lessons_link_of_format_1_opens_with_the_work_that_was_done_on_it(newcomer, site):
    sample = json.loads((FROZEN / "assignment-1.json").read_text(encoding="utf-8"))
    page = newcomer.page
    keep(page, site, sample["localStorage"])
    for fragment in (sample["kept"], sample["link"]):
        page.goto("about:blank")
        page.goto(f"{site.url}assignment/{fragment}")
        expect(Student(page).editor).to_contain_text("# mine")
        expect(page.locator(".practice .stamp")).to_be_visible()
