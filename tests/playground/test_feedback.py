"""A student opens their teacher's feedback."""

import pytest
from playwright.sync_api import expect

from tests.playground.test_returning import BUTTONS, FROZEN, SUMS, frozen, give, go
from tests.support.feedback import CODE, feedback_file, task
from tests.support.playground import link, stored
from tests.support.workbench import click, violations_in_both_schemes

WORD, ELSE = "What if it's <b>a word</b>?", "Add an else."
NUMBERS_LINE_UP = """() => {
    const top = (selector) => document.querySelector(selector).getBoundingClientRect().top;
    return Math.abs(top(".cm-lineNumbers > :last-child") - top(".cm-line:last-child")) < 2;
}"""


def commented(page, count):
    comments = page.locator(".has-comment")
    expect(comments).to_have_count(count)
    return comments.all_text_contents()


def close(page):
    page.locator("#feedback").get_by_role("button", name="Close").click()


@pytest.mark.parametrize("path", BUTTONS)
def test_feedback_opens_on_every_page_and_leads_to_its_lesson(newcomer, site, path):
    page = newcomer.page
    go(page, site.url + path)
    give(page, *frozen("feedback-1.html"), BUTTONS[path])
    dialog = page.get_by_role("dialog", name="Feedback for Íñigo <i>O'Neil</i>")
    expect(dialog.locator(".feedback-points")).to_have_text(["4.5 / 7", "4.5 / 7"])
    expect(dialog.locator(".commented").first).to_contain_text(WORD)
    click(dialog.get_by_role("link", name="Go to this work"))  # the other is not in this browser
    page.wait_for_url("**/learn/slide/#exercise")
    expect(page.get_by_role("button", name="Feedback")).to_be_attached()


def test_comments_follow_newer_work_which_stays_as_it_is(newcomer, site):
    page = newcomer.page
    student = go(page, f"{site.url}learn/slide/")
    expect(student.editor).to_contain_text("SPEED")
    newer = "# newer\n" + CODE.replace("if guess == secret:", "if guess is secret:")
    student.write(newer)
    assert "feedback." not in page.evaluate("performance.getEntries().map(e => e.name).join()")
    for _ in range(2):
        give(page, "Feedback.html", feedback_file(task("other", "Other"), task()))
        expect(page.locator("#feedback")).to_contain_text(ELSE)
        close(page)
    assert sum(key.startswith("work/feedback/") for key in stored(page)) == 1
    assert student.code == newer
    guess = 'guess = int(input("Your guess? "))'
    assert commented(page, 1) == [guess]

    student.write(CODE)
    assert commented(page, 2) == [guess, "if guess == secret:"]
    expect(student.editor.locator(".code-number").first).to_have_css("padding-right", "0px")
    page.wait_for_function(NUMBERS_LINE_UP)
    student.editor.get_by_text("Your guess?").click()
    for key in ("End", "#", "Enter", "x"):
        page.keyboard.press(key)
    assert student.code == CODE.replace(guess, f"{guess}#\nx")
    assert commented(page, 2) == [f"{guess}#", "if guess == secret:"]
    for key in ("ArrowDown", "ArrowDown", "End", "#"):
        page.keyboard.press(key)
    assert student.code.endswith('print("¡Sí!")#\n')
    page.reload()
    assert commented(page, 1) == ["if guess == secret:"]
    expect(page.locator(".has-comment")).to_have_attribute("data-comment", ELSE)
    click(student.button("Feedback"))
    page.get_by_label("Show the comments in my editor").uncheck()
    commented(page, 0)
    page.reload()
    click(student.button("Feedback"))
    expect(page.locator("#feedback").get_by_role("heading", name="Slide")).to_be_in_viewport()
    assert violations_in_both_schemes(page) == []
    page.get_by_label("Show the comments in my editor").check()
    commented(page, 1)
    page.once("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Remove this feedback").click()
    commented(page, 0)
    expect(student.button("Feedback")).to_have_count(0)


def test_dropped_feedback_finds_its_project_and_goes_into_a_backup(newcomer, tmp_path):
    student, page = newcomer, newcomer.page
    student.start(CODE, "Renamed since")
    student.write(f"{CODE}more = 1")
    student.start("other = 1", "Guess")
    (file := tmp_path / "Feedback.html").write_bytes(feedback_file(task("", "Guess")))
    student.drop(file, onto=student.editor)
    expect(student.button("Feedback")).to_have_count(0)
    click(student.dialog.get_by_role("link", name="Go to this work"))
    expect(student.name).to_have_value("Renamed since")
    commented(page, 2)

    student.press("Projects")
    student.dialog.get_by_label("Your name").fill("Ada L/7b")
    backup = student.download("Download all work and progress", tmp_path)
    assert backup.name.startswith("Ada L-7b - pygames-work-")
    student.press("Clear them")
    expect(student.notice).to_contain_text("cleared")
    assert [key.partition("/")[0] for key in stored(page)] == ["cleared", "work"]
    commented(page, 0)
    student.open_file(backup.name, backup.read_bytes())
    expect(student.notice).to_contain_text("Your work is back. Projects: 3.")
    student.switch_to("Renamed since")
    commented(page, 2)


def test_a_frozen_backup_brings_back_feedback_on_a_teachers_lesson(newcomer, site):
    newcomer.open_file("work.zip", (FROZEN / "backup-with-feedback-1.zip").read_bytes())
    expect(newcomer.notice).to_contain_text("Your work is back.")
    newcomer.press("Projects")
    newcomer.press("Your feedback")
    click(newcomer.dialog.get_by_role("link", name="Go to this work"))
    assert commented(newcomer.page, 2)[1] == "if guess == secret:"
    go(newcomer.page, f"{site.url}assignment/{link(SUMS, opens='lesson')}")
    commented(newcomer.page, 2)


def test_a_file_that_is_not_feedback_is_named_and_not_kept(newcomer):
    for content, reason in [
        (b"<h1>Log in to Moodle</h1>", "a.html is not feedback from a teacher."),
        (feedback_file(task())[:-60], "a.html is damaged."),
        (feedback_file(task(points="many")), "a.html is damaged."),
        (feedback_file().replace(b'"format": 1', b'"format": 2'), "needs a newer release"),
    ]:
        give(newcomer.page, "a.html", content)
        expect(newcomer.notice).to_contain_text(reason)
        click(newcomer.notice.get_by_role("button", name="Close"))
    assert not [key for key in stored(newcomer.page) if "feedback" in key]
