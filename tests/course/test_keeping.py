"""A student's answers are never lost on the way between pages and computers."""

import re

from playwright.sync_api import expect

from pygames.publish.site.our_lessons import lessons
from tests.course.student import Student
from tests.support.playground import keep, unzipped, zipped
from tests.support.workbench import saved_file


def opened(scope):
    student = Student(scope)
    expect(student.editor).to_contain_text("import")
    return student


def test_an_embed_with_no_storage_hands_its_edits_to_a_file_and_to_its_own_page(
    study, host, site, tmp_path
):
    page = study("learn/slide/", python=False)
    opened(page).write("earlier = 1")
    allowed = "allow-scripts allow-downloads allow-popups allow-popups-to-escape-sandbox"
    frame = f'<iframe sandbox="{allowed}" width=900 height=700 src="{site.url}embed/learn/slide/">'
    page.goto(host({"index.html": frame}).url)
    student = opened(page.frame_locator("iframe"))
    student.write("mine = 'ñ'")
    expect(student.element.get_by_role("alert")).to_contain_text("not saving your work")
    marked = "mine = 'ñ'\n# pygames lesson: slide\n"
    assert saved_file(page, student.button("Download my code"), tmp_path).read_text() == marked

    student.scope.get_by_role("button", name="Hand in").click()
    student.scope.get_by_role("textbox", name="Your name").fill("Ada")
    handed = saved_file(page, student.scope.get_by_role("button", name="Save the zip"), tmp_path)
    assert handed.name.startswith("Ada - ")
    assert unzipped(handed)["main.py"].decode() == "mine = 'ñ'"
    student.scope.get_by_role("dialog").get_by_role("button", name="Close").click()

    student.button("Reset").click()
    expect(student.notice).to_contain_text("To keep your version, download it now.")
    mine = saved_file(page, student.button("Download my version"), tmp_path)
    assert mine.read_text() == marked

    student.write("later = 2")
    link = student.scope.get_by_role("link", name="in its own page")
    expect(link).to_have_attribute("href", re.compile("#edit="))
    with page.context.expect_page() as popup:
        link.click()
    own = Student(popup.value)
    expect(own.editor).to_have_text("later = 2")
    own.button("Undo").click()
    assert own.code == "earlier = 1"
    own.page.reload()
    expect(own.editor).to_have_text("earlier = 1")


def test_a_step_says_that_it_starts_afresh_and_leads_back_to_the_last_answer(study):
    for folder in ("learn", "embed/learn"):
        page = study(f"{folder}/cannon-1/", python=False)
        expect(page.get_by_text("starts from fresh code")).to_have_count(0)
        opened(page).write("mine = 1")
        page.goto(page.url.replace("cannon-1", "cannon-2"))
        assert opened(page).code == lessons()["cannon-2"].code
        expect(page.get_by_text("starts from fresh code")).to_be_visible()
        page.get_by_role("link", name="See your last answer").click()
        expect(Student(page).editor).to_have_text("mine = 1")


def test_the_course_page_takes_work_to_another_computer(study, site, tmp_path):
    school = study("learn/slide/", python=False)
    opened(school).write("mine = 1")
    keep(school, site, {"passed/sprite": {"format": 1, "value": True}})
    school.goto(f"{site.url}learn/")
    expect(school.get_by_text("Safari does after seven days")).to_be_visible()
    backup = saved_file(school, school.get_by_role("button", name="Download my work"), tmp_path)

    home = study("learn/", python=False)
    (tmp_path / "game.zip").write_bytes(zipped({"main.py": ""}))
    for file, news in [(tmp_path / "game.zip", "is not work that was"), (backup, "is back")]:
        with home.expect_file_chooser() as chooser:
            home.get_by_role("button", name="Bring my work back").click()
        chooser.value.set_files(file)
        expect(home.locator("#keeping [role=status]")).to_contain_text(news)
    expect(home.locator("#tally")).to_contain_text("Lessons passed: 1 of")
    home.get_by_role("link", name=f"Go on to lesson {[*lessons()].index('slide') + 1}").click()
    expect(Student(home).editor).to_have_text("mine = 1")
