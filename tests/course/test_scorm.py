"""The packed course, with scorm-again as the LMS."""

import io
import json
import posixpath
import zipfile
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from pygames.publish.site import build_site
from pygames.publish.site.our_lessons import lessons
from tests.course.student import Student, right_answer
from tests.support.browser import violations
from tests.support.html import Document
from tests.support.playground import unzipped
from tests.support.workbench import no_python, saved_file

SCORM_AGAIN = Path(__file__).parents[2] / "node_modules/scorm-again/dist/scorm12.min.js"
# What the first release wrote. Every later one must read it.
FORMAT_1 = '{"format":1,"passed":["sprite","chase-2"]}'


@pytest.fixture(scope="module")
def pack():
    with zipfile.ZipFile(io.BytesIO(build_site(scorm=True)["pygames-course-scorm.zip"])) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.fixture
def lms(host, pack):
    files = {f"pack/{name}": content for name, content in pack.items()}
    files["scorm12.js"] = SCORM_AGAIN.read_bytes()
    files["lms.html"] = Path(__file__).with_name("lms.html").read_bytes()
    return host(files, cors=False, types=(".html", ".js", ".css", ".svg"))


def launch(page, lms, student, memory="", **core):
    record = {"suspend_data": memory, "core": {"student_id": student, **core}}
    page.goto(f"{lms.url}lms.html?record={quote(json.dumps(record))}")
    return page.frame_locator("iframe").frame_locator("iframe")


def test_the_pack_has_one_runtime_and_every_link_names_a_file_in_it(pack):
    assert sum(name.startswith("runtime/wasm") for name in pack) == 1
    assert not [name for name in pack if name.startswith(("pyscript/", "sw.js", "games/"))]
    for name in (name for name in pack if name.endswith(".html")):
        for address in Document(pack[name]).values("href", "src"):
            if path := address.partition("#")[0]:
                assert posixpath.normpath(posixpath.join(name, "..", path)) in pack, name


def test_passed_checks_set_the_grade_and_belong_to_the_student(visit, lms, tmp_path):
    page = visit()
    course = launch(page, lms, "ana", FORMAT_1)
    expect(course.locator("#tally")).to_have_text(f"Lessons passed: 2 of {len(lessons())}")
    course.locator("a[data-lesson=slide]").click()
    student = Student(course)
    student.answer(right_answer("slide"))
    student.check("Well done!")
    page.wait_for_function(f"window.kept?.score.raw == {300 / len(lessons()):.2f}")
    kept = page.evaluate("kept")
    assert kept["lesson_status"] == "incomplete"
    assert page.evaluate("API.LMSGetLastError()") == "0"
    course.get_by_role("button", name="Hand in").click()
    course.get_by_role("textbox", name="Your name").fill("Ana")
    handed = unzipped(saved_file(page, course.get_by_role("button", name="Save the zip"), tmp_path))
    assert json.loads(handed[".pygames/hand-in.json"])["lesson"] == "slide"
    expect(course.get_by_role("button", name="Next student")).to_have_count(0)

    no_python(page.context)
    launch(page, lms, "ben", lesson_location=kept["lesson_location"])
    expect(student.editor).to_contain_text("SPEED = 100")
    expect(student.stamp).to_be_hidden()
    course.get_by_role("button", name="Hand in").click()
    expect(course.get_by_role("textbox", name="Your name")).to_have_value("")

    launch(page, lms, "ana", kept["memory"], lesson_location=kept["lesson_location"])
    expect(student.editor).to_contain_text("SPEED = -150")
    expect(student.stamp).to_be_visible()

    code = saved_file(page, course.get_by_role("button", name="Download my code"), tmp_path)
    assert code.read_text() == right_answer("slide")["main.py"] + "\n# pygames lesson: slide\n"
    student.button("Reset").click()
    expect(student.button("Download my version")).to_be_visible()
    expect(student.notice).not_to_contain_text("playground")


def test_the_next_lesson_is_bookmarked_with_no_page_load(visit, lms):
    page = visit()
    no_python(page.context)
    course = launch(page, lms, "ana", lesson_location="learn/sprite/index.html")
    expect(Student(course).editor).to_be_visible()
    course.locator("body").evaluate("body => body.id = 'same'")
    course.locator("a[rel=next]").click()
    expect(course.locator("#same .practice")).to_have_attribute("data-lesson", "slide")
    bookmark = page.evaluate("API.LMSGetValue('cmi.core.lesson_location')")
    assert bookmark == "learn/slide/index.html"


def test_the_last_check_completes_the_course_with_full_marks(visit, lms):
    page = visit()
    memory = json.dumps({"format": 1, "passed": [*lessons().keys() - {"sprite"}]})
    student = Student(launch(page, lms, "ana", memory, lesson_location="learn/sprite/index.html"))
    student.answer(right_answer("sprite"))
    student.check("Well done!")
    page.wait_for_function("window.kept?.lesson_status === 'completed'")
    assert page.evaluate("kept.score.raw") == "100"


def test_a_student_is_told_that_a_review_is_not_graded(visit, lms):
    page = visit()
    launch(page, lms, "ana", lesson_status="completed", lesson_mode="review", credit="no-credit")
    pack = page.frame_locator("iframe")
    expect(pack.get_by_role("status")).to_contain_text("will not change your grade")
    assert pack.locator("html").evaluate("html => html.scrollHeight <= innerHeight")


def test_with_no_lms_the_pack_opens_in_the_visitors_language(visit, lms):
    page = visit(f"{lms.url}pack/index.html", phone=True, locale="pt-BR")
    expect(page.frame_locator("iframe").locator("html")).to_have_attribute("lang", "pt")
    page.goto(f"{lms.url}pack/pt/learn/index.html")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert violations(page) == []
