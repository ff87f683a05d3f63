"""Practice tasks and hints in steps, in a teacher's own course. Ours follows the same rules."""

import io
import json
import os

import pytest
from playwright.sync_api import expect

from pygames.project.course import read_lessons
from pygames.project.errors import Refusal
from pygames.project.lesson import PRACTICE, read_lesson
from pygames.project.tree import Listing
from pygames.publish.site.our_lessons import lessons, practice_tasks
from pygames.publish.site.own_course import build_course
from pygames.publish.teach.course import Course, check_course
from tests.course.student import Student
from tests.support.browser import NO_JSPI
from tests.support.classroom import Teacher, zipped
from tests.support.html import Document
from tests.support.playground import link, unzipped
from tests.support.workbench import no_python, violations_in_both_schemes

OURS = practice_tasks() | {slug: lessons()[slug] for slug in ("adventure", "art", "pet")}
HINTS = ["Think.", "Think harder.", "Type it."]


def lesson(folder, title):
    files = {
        "task.md": f"# {title}\n## Exercise\nDo it." + "".join(f"\n## Hint\n{h}" for h in HINTS),
        "main.py": "done = False\n",
        "check.py": "from main import done\ndef test_it():\n    assert done\n",
        "answer/main.py": "done = True  # secret\n",
    }
    return {folder + name: text.encode() for name, text in files.items()}


STARS = (
    lesson("", "Stars") | lesson("practice/10-write/", "Write") | lesson("practice/9-fix/", "Fix")
)
COURSE = {f"1-stars/{name}": text for name, text in STARS.items()} | lesson("2-moons/", "Moons")


def read(files):
    return read_lessons(Listing.of(files), "stars")


def test_a_tasks_address_is_its_lessons_and_its_own_name():
    stars, moons = read(COURSE)
    assert [task.slug for task in stars.practice] == ["stars-fix", "stars-write"]
    assert (list(stars.files), list(stars.held_back)) == (["main.py"], ["answer/main.py"])
    assert moons.practice == ()


def test_a_practice_folder_with_no_lesson_in_it_is_still_data():
    files = {"main.py": b"open('practice/easy/words.txt')", "practice/easy/words.txt": b"cat"}
    (stars,) = read(lesson("", "Stars") | files)
    assert (stars.files, stars.practice) == (files, ())


def test_a_lesson_that_is_handed_out_alone_names_the_tasks_that_it_leaves_out():
    stars = read_lesson(Listing.of(STARS), "stars", "Stars")
    assert stars.held_back["practice/9-fix/"] == PRACTICE


def test_a_task_may_not_take_a_lessons_address():
    with pytest.raises(Refusal, match="same address, “stars-fix”"):
        read(COURSE | lesson("3-stars-fix/", "Twin"))


def test_a_faulty_task_is_named():
    with pytest.raises(Refusal, match=r"1-stars:\spractice/3-odd:\sA lesson needs a main.py"):
        read(COURSE | {"1-stars/practice/3-odd/task.md": b""})
    unchecked = read(STARS | {"practice/9-fix/check.py": b""})
    assert "stars-fix has no check.py" in check_course(Course("a", "A", "en", unchecked))[0]


@pytest.mark.parametrize("files", [STARS, COURSE], ids=["one lesson", "a course"])
def test_tasks_get_pages_and_no_page_has_an_answer(files):
    site = build_course(read(files), "Sky", "sky")
    assert {"learn/stars/index.html", "learn/stars-fix/index.html"} <= site.keys()
    assert not [name for name in site if name.endswith(".html") and b"secret" in site[name]]


def test_tasks_are_no_part_of_the_grade():
    built = build_course(read(COURSE), "Sky", "sky", scorm=True)
    pack = unzipped(io.BytesIO(built["sky-scorm.zip"]))
    assert Document(pack["index.html"]).values("data-slugs") == ["stars moons"]
    assert "learn/stars-write/index.html" in pack


def test_a_student_goes_through_the_tasks_and_on_to_the_next_lesson(visit, host):
    served = host(build_course(read(COURSE), "Sky", "sky"))
    page = visit(f"{served.url}learn/stars/")
    expect(page.locator("[rel=next]")).to_contain_text("Moons")
    page.locator(".tasks").get_by_role("link", name="Fix").click()
    for onward, title in (("Next task", "Write"), ("Next lesson", "Moons")):
        student = Student(page)
        student.write("done = True")
        student.check("Well done!")
        expect(page.locator(".tasks [aria-current]")).to_contain_class("passed")
        page.locator("#verdict").get_by_role("link", name=onward).click()
        expect(page.locator("h1")).to_have_text(title)
    expect(page.get_by_text("Lesson 2 of 2")).to_be_visible()
    page.goto(served.url)
    expect(page.locator("#tally")).to_have_text("Lessons passed: 0 of 2")
    expect(page.locator("#task-tally")).to_have_text("Practice tasks passed: 2 of 2")
    expect(page.locator(".chapters a")).to_have_count(2)
    expect(page.get_by_role("link", name="Practice task 2 is passed.")).to_be_visible()
    assert violations_in_both_schemes(page) == []


@pytest.mark.parametrize("is_built", [True, False], ids=["built", "assignment"])
def test_hints_come_one_at_a_time_and_all_at_once_on_paper(visit, host, site, is_built):
    page = visit(service_workers="block")
    no_python(page.context)
    if is_built:
        page.goto(host(build_course(read(STARS), "Sky", "sky")).url + "learn/stars-fix/")
    else:
        files = {name: text.decode() for name, text in lesson("", "Stars").items()}
        page.goto(f"{site.url}assignment/{link(files, 'Stars', 'lesson')}")
    for number in (1, 2, 3):
        expect(page.locator(".hint:visible")).to_have_count(number)
        page.get_by_text(f"Hint {number} of 3").click()
        expect(page.locator(".hint p:visible")).to_have_text(HINTS[:number])
    page.reload()
    page.emulate_media(media="print")
    expect(page.locator(".worksheet p:visible")).to_have_text(HINTS)


def test_the_class_page_marks_a_task_from_a_students_backup(visit, site):
    teacher = Teacher(visit(f"{site.url}class/"))
    teacher.add_lesson({"stars.zip": zipped(STARS)})
    teacher.choose("Fix")
    done = {"stars": False, "stars-fix": True}
    backup = {f"{slug}/main.py": f"done = {done[slug]}" for slug in done}
    works = [{"key": f"lesson/{slug}", "folder": slug} for slug in done]
    backup["pygames-work.json"] = json.dumps({"format": 1, "works": works})
    teacher.add({"ana.zip": zipped(backup)})
    teacher.wait(1)
    assert teacher.marks()["ana"]["passed"] == "1"


@pytest.mark.parametrize("slug", OURS if os.environ.get("PYGAMES_ALL") else ["files-write"])
def test_our_own_task_is_marked_in_a_browser_with_no_jspi(visit, site, slug):
    page = visit()
    page.context.add_init_script(NO_JSPI)
    page.goto(f"{site.url}class/")
    teacher = Teacher(page)
    (listed,) = (row for row in json.loads(site.files["learn/lessons.json"]) if row["slug"] == slug)
    teacher.choose(f"{listed['number']}. {listed['title']}")
    teacher.add({"ana.zip": zipped(OURS[slug].answer)})
    teacher.wait(1)
    marks = teacher.marks()["ana"]
    assert (marks["passed"], marks["error"]) == (marks["total"], "")
