"""Whatever a student saves from a lesson opens back into that lesson, from any page."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pygames.publish.read import read_project
from pygames.publish.site.our_lessons import lessons
from pygames.publish.site.own_course import build_course
from tests.course.student import Student
from tests.support.history import History
from tests.support.playground import Playground, link, picture, stored, unzipped, zipped
from tests.support.workbench import click, saved_file

FROZEN = Path(__file__).with_name("frozen")
SUMS = {
    "task.md": "# Sums\n\nPrint five.\n\n![a dot](dot.png)",
    "main.py": "print(4)\n",
    "check.py": "from pygames.testing import play\n\ndef test_five():\n"
    "    assert play('main.py').printed.split() == ['5']\n",
    "pygames-lesson.json": json.dumps({"format": 1, "id": "a1", "kind": "text"}),
}
BUTTONS = {
    "playground/": "Open",
    "learn/": "Bring my work back",
    "assignment/": "Open a lesson or your saved work",
    "learn/sprite/": "Open",
}


def give(page, name, content, button="Open"):
    with page.expect_file_chooser() as chooser:
        click(page.get_by_role("button", name=button, exact=True))
    chooser.value.set_files({"name": name, "mimeType": "", "buffer": content})


def go(page, url):
    page.goto("about:blank")
    page.goto(url)
    return Student(page)


def frozen(name):
    return name.removesuffix(".txt"), (FROZEN / name).read_bytes()


def old_hand_in(lesson, files):
    note = {"format": 1, "student": "Ada", "title": "Old", "lesson": lesson, "main": "main.py"}
    return zipped(files | {".pygames/hand-in.json": json.dumps(note)})


@pytest.mark.parametrize("path", BUTTONS)
def test_saved_work_finds_its_lesson_from_every_page(newcomer, site, path):
    page = newcomer.page
    for file, address, code in [
        (frozen("lesson-script-1.py.txt"), "learn/slide/#exercise", "mine = 'ñ'"),
        (frozen("lesson-work-1.zip"), "assignment/#kept=", "print(5)"),
    ]:
        student = go(page, site.url + path)
        give(page, *file, BUTTONS[path])
        expect(student.notice).to_contain_text(f"This is the work from {file[0]}.")
        assert page.url.startswith(site.url + address)
        assert student.code == code
        expect(page.locator("#check")).to_be_visible()
    expect(page.get_by_role("img", name="a dot")).to_have_js_property("naturalWidth", 8)
    go(page, page.url)
    expect(student.editor).to_have_text("print(5)")
    assert newcomer.go(f"{site.url}playground/").projects() == ["My game"]


def test_a_hand_in_brings_its_teachers_lesson_to_a_new_browser_with_a_check_that_runs(
    newcomer, coder, site, tmp_path
):
    school = newcomer.page
    give(school, "Sums.lesson.zip", zipped(SUMS | {"dot.png": picture()}))
    school.wait_for_url("**/assignment/*")
    expect(Student(school).editor).to_contain_text("print(4)")
    Student(school).write("print(2 + 3)")
    handed = Playground(school).hand_in(tmp_path)
    assert set(read_project(handed).files) <= {"main.py", "dot.png", "pyproject.toml"}

    home = coder.page.context.new_page()
    student = go(home, f"{site.url}assignment/")
    Playground(home).drop(handed, onto=home.get_by_role("heading", name="Lessons from your"))
    expect(student.editor).to_have_text("print(2 + 3)")
    expect(student.element.get_by_role("tab")).to_have_text(["main.py"])
    student.check("Well done!")


def test_a_teacher_who_opens_a_hand_in_keeps_their_own_work_and_their_newer_lesson(newcomer, site):
    page = newcomer.page
    newer = SUMS | {"task.md": "# Sums\n\nPrint five, please."}
    teacher = go(page, f"{site.url}assignment/{link(newer, opens='lesson')}")
    expect(teacher.editor).to_contain_text("print(4)")
    teacher.write("model = 1")
    newcomer.go(f"{site.url}playground/")
    give(page, *frozen("hand-in-with-lesson-1.zip"))
    expect(teacher.editor).to_have_text("print(5)")
    expect(page.get_by_text("Print five, please.")).to_be_visible()
    assert not [key for key in stored(page) if key.startswith("student/")]
    History(page).restore(0)
    expect(teacher.editor).to_have_text("model = 1")
    newcomer.go(f"{site.url}playground/").switch_to("Sums (before Open)")
    assert newcomer.code == "model = 1"


def test_a_lessons_page_takes_a_drop_of_its_own_zip_and_of_a_backup(newcomer, site, tmp_path):
    page = newcomer.page
    student = go(page, f"{site.url}learn/media/")
    expect(student.editor).to_contain_text("import")
    student.write("school = 1")
    copy = saved_file(page, student.button("Keep a copy"), tmp_path)
    assert set(unzipped(copy)) == {*lessons()["media"].files, ".pygames/project.json"}
    student.write("home = 1")
    student.editor.scroll_into_view_if_needed()
    newcomer.drop(copy, onto=student.editor)
    expect(student.editor).to_have_text("school = 1")
    expect(student.element.locator("[data-part=open-files]")).to_be_hidden()
    student.button("Undo").click()
    expect(student.editor).to_have_text("home = 1")

    go(page, f"{site.url}learn/sprite/")
    for name, content, says in [
        ("cat.png", picture(), "Open takes a .py file, a .zip file or"),
        ("cut.zip", copy.read_bytes()[:100], "cut.zip is damaged"),
        ("Sums.zip", zipped({"task.md": "", "main.py": ""}), "is not work that was saved"),
        (*frozen("backup-1.zip"), "Your work is back."),
    ]:
        give(page, name, content)
        expect(student.notice).to_contain_text(says)
    assert student.code == "# my answer\n"


def test_files_of_the_last_release_find_their_lessons(newcomer, site):
    page, student = newcomer.page, Student(newcomer.page)
    files = {"main.py": "old = 1", "text/es.json": "{}"}
    give(page, "Ada.zip", old_hand_in("slide", files))
    expect(student.notice).to_contain_text("This is the work from Ada.zip.")
    expect(student.element.get_by_role("tab")).to_have_text(["main.py"])
    give(page, "anything.py", b"old = 2\r\n")
    expect(student.editor).to_contain_text("old = 2")

    name = f"{lessons()['slide'].task().title} (1).py"
    newcomer.go(f"{site.url}playground/")
    give(page, name, b"old = 3")
    newcomer.press("Open it in the lesson")
    expect(page).to_have_url(re.compile("learn/slide/"))
    expect(student.editor).to_have_text("old = 3")
    go(page, f"{site.url}learn/")
    give(page, name, b"old = 4", BUTTONS["learn/"])
    expect(student.editor).to_have_text("old = 4")


def test_an_old_hand_in_of_a_teachers_lesson_waits_for_that_lesson(newcomer, site):
    page, student = newcomer.page, Student(newcomer.page)
    sample = json.loads((FROZEN / "assignment-1.json").read_text(encoding="utf-8"))
    give(page, *frozen("hand-in-1.zip"))
    expect(student.notice).to_contain_text("the lesson “To the *Moon*!”, which can't be opened")
    expect(student.editor).to_contain_text("rocket.vy = -100")

    go(page, f"{site.url}assignment/{sample['link']}")
    expect(student.editor).to_contain_text("import")
    (slug,) = (key.removeprefix("work/task/") for key in stored(page) if "work/task/" in key)
    give(page, "Bo.zip", old_hand_in("no-such-lesson", {"main.py": "other = 1"}))
    student.button("Open it here anyway").click()
    expect(student.editor).to_have_text("other = 1")
    newcomer.go(f"{site.url}playground/")
    give(page, "Ada.zip", old_hand_in(slug, {"main.py": "old = 1"}))
    expect(page).to_have_url(re.compile(f"#kept={slug}$"))
    expect(student.editor).to_have_text("old = 1")


def test_a_built_course_leads_work_to_its_other_lesson_and_has_a_history(playground, host):
    course = build_course([lessons()["sprite"], lessons()["slide"]], "Ours", "ours")
    page = playground().page
    student = go(page, f"{host(course).url}learn/sprite/index.html")
    expect(student.editor).to_contain_text("import")
    give(page, *frozen("backup-1.zip"))
    expect(student.editor).to_contain_text("# my answer")
    give(page, *frozen("lesson-script-1.py.txt"))
    expect(page).to_have_url(re.compile("learn/slide/index.html#exercise"))
    expect(student.editor).to_have_text("mine = 'ñ'")
    History(page).restore(0)
    expect(student.editor).to_contain_text("SPEED")
