"""The button that keeps the whole course on a device."""

import json
import re

from playwright.sync_api import expect

from pygames.publish.resources import manifest
from pygames.publish.site.our_lessons import lessons
from tests.course.student import Student, right_answer
from tests.support.workbench import Bench


def test_the_list_has_one_languages_pages_and_every_kind_of_program(site):
    sizes = json.loads(site.files["es/keep.json"])
    pages = {name for name in sizes if name.endswith(".html")}
    assert {f"es/learn/{slug}/index.html" for slug in lessons()} <= pages
    assert all(name.startswith("es/") and "embed/" not in name for name in pages)
    assert {pack["url"] for pack in manifest()["kinds"].values()} <= sizes.keys()
    assert [name for name in sizes if re.search(r"-(en|ru|pt)\.|^learn/|pyscript", name)] == []


def test_one_button_keeps_lessons_that_were_never_opened(site, host, visit):
    served = host(site.files)
    page = visit(f"{served.url}learn/")
    button = page.get_by_role("button", name="Keep it all on this device")
    status = page.locator("#keep [role=status]")
    button.scroll_into_view_if_needed()
    expect(status).to_have_text(re.compile(r"It takes \d+(\.\d)? MB"))

    served.intercept = lambda path, request: path == "learn/wave/"  # hangs up
    # A headless browser always refuses, so this one agrees the third time that it is asked.
    page.evaluate("""() => {
        let asked = 0;
        navigator.storage.persist = async () => ++asked > 2;
        navigator.storage.persisted = async () => asked > 2;
    }""")
    button.dblclick()
    expect(status).to_contain_text("The download stopped")
    served.intercept = lambda path, request: False
    button.click()
    expect(status).to_contain_text("works offline. This browser may erase it later")
    button.click()
    expect(status).to_have_text(re.compile(r"It is all on this device .* works offline\.$"))

    served.intercept = lambda path, request: True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    first = next(iter(lessons()))
    page.goto(f"{served.url}learn/{first}/")
    student = Student(page)
    student.answer(right_answer(first))
    student.check("Well done!")
    page.goto(f"{served.url}playground/#example=breakout")
    Bench(page).wait("ready")
    page.goto(f"{served.url}#teachers")
    status.scroll_into_view_if_needed()
    expect(status).to_contain_text("It is all on this device")
