"""Going from one lesson to another, which takes no page load and keeps Python."""

import re

import pytest
from playwright.sync_api import expect

from tests.course.student import Student, right_answer
from tests.support.browser import violations
from tests.support.halves import wait_until_equal
from tests.support.workbench import no_python

NEXT, PREVIOUS = "a[rel=next]", "a[rel=prev]"
LISTENERS = """[window, document, document.querySelector(".workbench")]
    .map((each) => Object.values(getEventListeners(each)).flat().length)"""


def mark(page):
    """Tag the page, and its sandbox if it has one, to tell later whether they are the same."""
    page.evaluate(
        "window.isOld = true; document.querySelector('iframe')?.setAttribute('id', 'old')"
    )


def is_at(page, slug):
    expect(page.locator(".practice")).to_have_attribute("data-lesson", slug)
    expect(page).to_have_url(re.compile(f"/learn/{slug}/$"))
    expect(page.get_by_role("button", name=re.compile("^(Open|Abrir)$"))).to_be_attached()


def test_the_next_lesson_keeps_python_and_nothing_else(study):
    page = study("learn/hello/")
    student = Student(page)
    screen = student.frame.get_by_role("log")
    student.wait("over")
    mark(page)
    student.answer(right_answer("hello"))
    student.check("Well done!")
    student.run('open("left.txt", "w").write("x")\nprint("first")\nname = input("Who?")\n')
    expect(student.frame.get_by_text("Who?").first).to_be_visible()
    student.element.get_by_role("tab", name="main.py").click()

    page.locator(NEXT).click()
    is_at(page, "variables")
    expect(screen).to_contain_text("The amazing Ada")
    expect(screen).not_to_contain_text("first")
    expect(student.verdict).to_be_empty()
    expect(student.stamp).to_be_hidden()
    expect(student.element.get_by_role("tab")).to_have_text(["main.py"])
    starter = student.code
    student.editor.press("Control+z")
    assert student.code == starter
    student.run('print(open("left.txt").read())')
    expect(student.console).to_contain_text("left.txt")

    student.write("while True: pass")
    page.locator("#check").click()
    expect(student.verdict).to_contain_text("Checking")
    page.go_back()
    is_at(page, "hello")
    expect(student.frame.get_by_text("Who?").first).to_be_visible()
    expect(student.console).not_to_contain_text("Error")
    expect(student.verdict).to_be_empty()
    expect(student.stamp).to_be_visible()
    assert page.evaluate("isOld") and page.locator(".workbench #old").count() == 1

    student.run("import math\nmath.pi = 3\n")
    page.go_forward()
    is_at(page, "variables")
    assert student.code == "while True: pass"
    student.run("import math\nprint(math.pi)\n")
    expect(screen).to_contain_text("3.14")
    student.answer(right_answer("variables"))
    student.check("Well done!")
    assert page.evaluate("isOld")


def test_a_lesson_that_is_turned_to_is_as_its_own_page(study):
    page = study("es/learn/hello/", python=False)
    is_at(page, "hello")
    session = page.context.new_cdp_session(page)

    def listeners():
        asked = {"expression": LISTENERS, "includeCommandLineAPI": True, "returnByValue": True}
        return session.send("Runtime.evaluate", asked)["result"]["value"]

    def looks():
        links = page.locator("a[href]").evaluate_all("all => all.map(each => each.href)")
        own = page.locator(".lesson > :not(.practice), .exercise").all_text_contents()
        return page.title(), links, own, Student(page).code, page.locator("body > *").count()

    mark(page)
    Student(page).write("print('mine')")
    page.locator(NEXT).scroll_into_view_if_needed()
    top, entries, before = page.evaluate("scrollY"), page.evaluate("history.length"), listeners()
    page.locator(NEXT).evaluate("link => { link.click(); link.click() }")
    is_at(page, "variables")
    expect(page.locator("h1")).to_be_focused()
    assert page.evaluate("[scrollY, history.length]") == [0, entries + 1]
    assert listeners() == before
    turned = looks()
    assert violations(page) == []

    page.go_back()
    is_at(page, "hello")
    assert Student(page).code == "print('mine')"
    assert page.evaluate("scrollY") == top > 0
    with page.context.expect_page():
        page.locator(NEXT).click(modifiers=["Control"])
    page.go_forward()
    is_at(page, "variables")
    assert page.evaluate("isOld")
    page.reload()
    is_at(page, "variables")
    assert looks() == turned


def test_a_phone_turns_to_the_new_lessons_text(study):
    page = study("learn/hello/#exercise", python=False, phone=True)
    page.locator(".tasks a").first.click()
    expect(page.locator(".tasks [aria-current]")).to_be_attached()
    expect(page.locator("body")).to_have_attribute("data-pane", "text")
    page.go_back()
    expect(page.locator("body")).to_have_attribute("data-pane", "code")


@pytest.mark.parametrize("trouble", ["newer", "blocked", "failed"])
def test_a_page_that_does_not_fit_is_loaded_as_usual(visit, site, trouble):
    html = site.files["learn/variables/index.html"].decode()
    bodies = {"newer": re.sub(r"lesson\.\w+\.js", "lesson.0123456789.js", html), "blocked": "No"}

    def answer(route):
        if trouble in bodies:
            route.fulfill(body=bodies[trouble])
        else:
            route.abort()

    page = visit(service_workers="block")
    no_python(page.context)
    page.route("**/learn/variables/", answer, times=1)
    page.goto(f"{site.url}learn/hello/")
    Student(page).write("print('mine')")
    mark(page)
    page.locator(NEXT).click()
    is_at(page, "variables")
    assert page.evaluate("window.isOld") is None
    page.locator(PREVIOUS).click()
    is_at(page, "hello")
    assert Student(page).code == "print('mine')"


def test_next_during_the_download_and_the_debugger_and_back_with_no_network(visit, site):
    page, held = visit(), []
    page.route("**/runtime/wasm*", lambda route: held.append(route), times=1)
    page.goto(f"{site.url}learn/hello/")
    student = Student(page)
    expect(student.element).to_have_attribute("data-state", "loading")
    mark(page)
    page.locator(NEXT).click()
    is_at(page, "variables")
    for route in held:
        route.fallback()
    screen = student.frame.get_by_role("log")
    expect(screen).to_contain_text("The amazing Ada")
    student.wait("over")
    student.button("Step through").click()
    line = student.element.locator(".current-line")
    expect(line).to_be_attached()

    kept = f"async () => Boolean(await caches.match('{site.url}learn/hello/index.html'))"
    assert wait_until_equal(page, kept, True)
    page.context.set_offline(True)
    page.go_back()
    is_at(page, "hello")
    expect(screen).to_contain_text("Lift off")
    expect(line).to_have_count(0)
    assert page.evaluate("isOld")
