"""A teacher puts tasks in a set, and a student works through it and hands in once."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pygames.project.errors import Refusal
from pygames.publish.teach.course import read_course
from tests.course.student import Student, settings_of
from tests.support.browser import violations
from tests.support.html import Document
from tests.support.playground import keep, link, unlinked, unzipped, zipped
from tests.support.workbench import saved_file

FROZEN = Path(__file__).with_name("frozen")
TITLES = ["At the cinema", "Ask a question", "Fix: The muddled countdown"]  # of the frozen set
CINEMA = 'print("that costs", int(input()) * 4, "coins.")'


def tasks(page):
    return page.locator("[data-part=set-tasks] a")


def button(page, name):
    return page.get_by_role("button", name=name)


def test_a_set_is_made_shared_passed_handed_in_and_opened_again(coder, site, tmp_path):
    coder.follow("#example=lesson-text")
    page = coder.page.context.new_page()
    page.goto(f"{site.url}sets/")
    button(page, "New set").click()
    page.get_by_label("The set's title").fill("Week <1>")
    page.get_by_role("checkbox", name="At the cinema").first.check()
    page.get_by_text("Python from nothing").click()
    for slug in ("hello", "hello-fix", "input"):
        page.locator(f"input[value={slug}]").check()
    order = page.locator("[data-part=tasks] li")
    order.last.get_by_role("button", name="Take").click()
    order.first.get_by_role("button", name="down").click()
    page.reload()
    expect(order).to_have_count(3)
    titles = order.locator("a").all_inner_texts()
    assert titles[1] == "At the cinema"
    assert violations(page) == []
    button(page, "Share").click()
    expect(page.locator("#share")).to_be_visible()
    address = page.locator("#share-link").text_content()
    sent = saved_file(page, button(page, "A file for your students"), tmp_path)
    own = saved_file(page, button(page, "Your own copy"), tmp_path)
    assert set(unlinked(address)) == set(unzipped(sent))
    assert not any("answer" in name for name in unzipped(sent))
    course = read_course(own, "en")
    assert [lesson.slug for lesson in course.lessons] == ["hello", "at-the-cinema", "hello-fix"]
    assert course.title == "Week <1>" and all(lesson.answer for lesson in course.lessons)

    page.goto(address)
    student = Student(page)
    expect(page.locator("[data-part=task-title]")).to_have_text(titles[0])
    expect(tasks(page).locator("[data-part=name]")).to_have_text(titles)
    student.write("print('Mine')")
    page.evaluate("window.isSamePage = true")
    tasks(page).nth(1).click()
    expect(page.get_by_text("Week <1>: task 2 of 3")).to_be_visible()
    student.write(CINEMA)
    student.check("Well done!")
    assert violations(page) == []
    page.get_by_role("link", name="Next task").click()
    expect(page.locator("[data-part=task-title]")).to_have_text(titles[2])
    expect(tasks(page).nth(1)).to_have_class("passed")
    expect(student.verdict).to_be_empty()
    assert page.evaluate("window.isSamePage")

    button(page, "Hand in").click()
    page.get_by_label("Your name").fill("Ada")
    handed = unzipped(saved_file(page, page.locator("#hand-in [data-part=confirm]"), tmp_path))
    index = json.loads(handed["pygames-work.json"])
    first, second, third = index["set"]["tasks"]
    assert (index["set"]["title"], first, third) == ("Week <1>", "hello", "hello-fix")
    work = {each["key"]: handed.get(f"{each['folder']}/main.py") for each in index["works"]}
    assert (work["lesson/hello"], work[f"lesson/{second}"]) == (b"print('Mine')", CINEMA.encode())

    # The teacher's copy brings back a deleted set, with the lessons that are here already.
    page.goto(f"{site.url}sets/")
    page.get_by_role("link", name="Week <1>").click()
    button(page, "Delete this set").click()
    expect(page.get_by_role("link", name="Week <1>")).to_have_count(0)
    page.locator("[data-part=zip-picker]").set_input_files(own)
    expect(order.locator("a")).to_have_text(titles)
    button(page, "Share").click()
    expect(page.locator("#share-link")).to_have_text(address)


@pytest.mark.parametrize("way", ["link", "set-for-students-1.zip", "storage"])
def test_a_set_of_format_1_opens_with_no_python(newcomer, site, way):
    page = newcomer.page
    if way == "link":
        page.goto(f"{site.url}assignment/{(FROZEN / 'set-link-1.txt').read_text().strip()}")
    elif way == "storage":
        keep(page, site, json.loads((FROZEN / "sets-1.json").read_text()))
        page.goto(f"{site.url}sets/")
        page.get_by_role("link", name="Week 1").click()
        expect(page.locator("[data-part=tasks] a")).to_have_text(TITLES)
        page.goto(f"{site.url}assignment/")
        page.get_by_role("link", name="At the cinema Passed").click()
        expect(Student(page).editor).to_have_text(CINEMA)
    else:
        newcomer.open_file(way, (FROZEN / way).read_bytes())
    expect(tasks(page).locator("[data-part=name]")).to_have_text(TITLES)
    tasks(page).nth(1).click()
    expect(page.locator("[data-part=task-title]")).to_have_text(TITLES[1])
    expect(page.locator(".exercise .hint").first).to_be_visible()
    expect(Student(page).editor).to_contain_text("input(")


def test_a_damaged_set_says_so(newcomer, site):
    note = {"format": 1, "id": "a", "title": "Odd", "folders": ["1/", "2/"]}
    files = {"1/course-lesson.txt": "no-such-lesson", "2/course-lesson.txt": "hello"}
    for change, says in [
        ({"format": 2}, "needs a newer release"),
        ({"folders": ["3/"]}, "Odd is damaged."),
        ({}, "That task did not arrive"),
    ]:
        fragment = link(files | {"pygames-set.json": json.dumps(note | change)}, "Odd", "set")
        newcomer.page.goto(f"{site.url}assignment/{fragment}")
        expect(newcomer.page.get_by_role("alert").first).to_contain_text(says)
    newcomer.page.get_by_role("link", name="2").click()  # the others can still be reached
    expect(newcomer.page.get_by_text("Odd: task 2 of 2")).to_be_visible()


def test_a_plain_folder_of_lessons_opens_as_a_set_to_edit(coder):
    lesson = {"task.md": "Do it.", "main.py": "", "answer/main.py": "print(1)"}
    folders = ["10 last", "9 opening", "9 opening/practice/1 more"]
    files = {f"Term/{folder}/{name}": text for folder in folders for name, text in lesson.items()}
    teacher = coder.another_tab()
    teacher.open_file("download.zip", zipped(files))
    expect(teacher.page.locator("[data-part=tasks] a")).to_have_text(["Opening", "More", "Last"])
    expect(teacher.page.get_by_label("The set's title")).to_have_value("Term")
    # These lessons have no titles of their own, and must still reach a student under the same ones.
    teacher.press("Share")
    expect(teacher.dialog).to_contain_text("More: It has no check")
    teacher.page.goto(teacher.page.locator("#share-link").text_content())
    expect(tasks(teacher.page).locator("[data-part=name]")).to_have_text(
        ["Opening", "More", "Last"]
    )


def test_the_builder_takes_a_teachers_copy_of_format_1_and_gives_it_one_hand_in():
    course = read_course(FROZEN / "set-with-answers-1.zip", "en")
    assert [lesson.task().title for lesson in course.lessons] == TITLES
    files = course.pages()
    assert not any(name.startswith("es/") for name in files)
    handed = settings_of(Document(files["learn/input/index.html"]))["set"]
    assert handed["title"] == "Week 1"
    assert [task["slug"] for task in handed["tasks"]] == ["at-the-cinema", "input", "hello-fix"]


def test_the_builder_names_a_course_lesson_that_is_unknown(tmp_path):
    (tmp_path / "set.zip").write_bytes(zipped({"a/course-lesson.txt": "nope", "b/main.txt": ""}))
    with pytest.raises(Refusal, match="names “nope”, which is not a lesson of the course"):
        read_course(tmp_path / "set.zip", "en")
