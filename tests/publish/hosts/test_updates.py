"""The site is published again while a tab is open, and the files that it named are gone."""

import hashlib
import json
import re

import pytest
from playwright.sync_api import expect

from pygames.publish.resources import manifest
from pygames.publish.site.our_lessons import lessons
from tests.course.student import Student, right_answer
from tests.support.browser import PATIENCE, Player
from tests.support.classroom import LESSON, Teacher, hand_in, zipped
from tests.support.games import built, wait_printed
from tests.support.halves import wait_until_equal
from tests.support.playground import Playground, picture

HASH = re.compile(rb"(?<=\.)[0-9a-f]{10}(?=\.(?:js|css|bin|json)\b)")
SLUG = next(iter(lessons()))
RELOADED = "The site was updated, so this page reloaded."


def updated(files, number=1):
    """The same site, in which every file with a hash in its name has another name."""

    def rename(text):
        return HASH.sub(lambda old: b"%010x" % (int(old[0], 16) ^ number), text)

    def digest(content):
        return hashlib.sha256(content).hexdigest()[:12]

    new = {
        rename(name.encode()).decode(): rename(content)
        if name.endswith((".html", "game.json", "keep.json"))
        else content
        for name, content in files.items()
    }
    if worker := new.pop("sw.js", None):
        start = worker.index(b"{")
        release, end = json.JSONDecoder().raw_decode(rename(worker[start:]).decode())
        release["files"] = {name: digest(content) for name, content in new.items()}
        release["version"] = f"release{number}"
        new["sw.js"] = worker[:start] + json.dumps(release).encode() + worker[start + end :]
    return new


@pytest.fixture
def served(host, site):
    return host(site.files)


@pytest.mark.parametrize("service_workers", ["allow", "block"])
def test_check_gives_its_verdict_on_the_same_work(visit, served, site, service_workers):
    page = visit(f"{served.url}learn/{SLUG}/", service_workers=service_workers)
    if service_workers == "allow":
        is_kept = "async () => !!navigator.serviceWorker.controller && !!await caches.match(%r)"
        assert wait_until_equal(page, is_kept % f"{page.url}index.html", True)
    student = Student(page)
    expect(student.element).to_have_attribute("data-state", "running")
    student.answer(right_answer(SLUG))
    code = student.code
    served.files = updated(site.files)
    page.locator("#check").click()
    expect(student.verdict).to_contain_text("Well done!")
    expect(student.notice).to_contain_text(RELOADED)
    assert student.code == code


def test_the_playground_recovers_for_each_late_download(visit, served, site):
    coder = Playground(visit(service_workers="block")).go(f"{served.url}playground/")
    coder.wait("ready")
    served.files = updated(site.files)
    coder.write("import turtle\nturtle.forward(5)\nprint('at', turtle.xcor())")
    coder.press("Run")
    expect(coder.notice).to_contain_text(RELOADED)
    expect(coder.console).to_contain_text("at 5.0")

    coder.add({"cat.png": picture()})
    served.files = updated(site.files, 2)
    coder.press("cat.png")
    expect(coder.notice).to_contain_text(RELOADED)
    coder.press("cat.png")
    expect(coder.page.locator(".pixels-surface")).to_be_visible()

    # The single file would hold the new player.js, whose name has no hash, with the old runtime.
    served.files = served.files | updated(site.files, 3)
    coder.press("Download")
    with coder.page.expect_navigation():
        coder.dialog.locator("[data-downloads='.html']").click()
    expect(coder.notice).to_contain_text(RELOADED)


def test_a_page_whose_work_is_not_saved_does_not_reload(visit, served, host, site):
    allowed = "allow-scripts allow-downloads"
    frame = (
        f'<iframe sandbox="{allowed}" width=900 height=700 src="{served.url}embed/learn/{SLUG}/">'
    )
    student = Student(visit(host({"index.html": frame}).url).frame_locator("iframe"))
    expect(student.editor).to_contain_text("print")
    student.write("mine = 1")
    served.files = updated(site.files)
    student.button("Run").click()
    expect(student.cover).to_contain_text("Download your work, then reload the page.")
    assert student.code == "mine = 1"


def test_a_cache_that_keeps_serving_the_old_page_causes_only_one_reload(visit, served, site):
    page, new, loads = visit(service_workers="block"), updated(site.files), []

    def stale(path, request):
        if request.headers["Sec-Fetch-Mode"] != "navigate":
            return False
        loads.append(path)
        request.answer(200, site.files[f"{path}index.html"], "text/html")
        return True

    served.intercept = stale
    served.files = {name: site.files[name] for name in site.files if "runtime/" not in name} | new
    page.goto(f"{served.url}learn/{SLUG}/", wait_until="commit")
    expect(Student(page).cover).to_contain_text("The server answered 404")
    assert len(loads) == 2


def test_the_class_page_has_all_that_it_needs_before_it_holds_any_work(visit, served, site):
    page = visit(service_workers="block")
    page.goto(f"{served.url}class/")
    page.wait_for_function(
        """(names) => names.every((name) =>
            performance.getEntriesByType("resource").some((each) => each.name.includes(name)))""",
        arg=["NOTICES", *(kind["url"] for kind in manifest()["kinds"].values())],
    )
    served.files = updated(site.files)
    teacher = Teacher(page)
    teacher.add_lesson({"Flying.zip": zipped(LESSON)})
    teacher.add({"1.zip": hand_in("Ada")})
    teacher.wait(1, timeout=3 * PATIENCE)
    assert teacher.marks()["Ada"]["passed"] == "2"
    assert "index.html" in teacher.gallery()


def test_a_running_game_that_needs_a_part_of_the_old_version_starts_the_new_one(visit, host):
    source = """
        from pygames import *
        def on_press(action):
            print("Я".encode("cp1251"))
        run(Game())
    """
    served = host(built(source))
    page = visit(served.url)
    player = Player(page).wait("playing")
    served.files = updated({**served.files, "index.html": b""})
    page.keyboard.press("Space")
    expect(player.card).to_contain_text("This game has been updated.")
    player.button("Retry").click()
    player.wait("playing")
    page.keyboard.press("Space")
    wait_printed(page, r"b'\xdf'")
