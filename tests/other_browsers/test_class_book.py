"""The class book's storage, its two markers and its grid, which differ between engines."""

from selenium.webdriver import Keys

from pygames.publish.site.our_lessons import lessons
from tests.support.classroom import backup

DROP = """const dataTransfer = new DataTransfer();
    for (const [name, bytes] of arguments[0])
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    const picker = document.querySelector("[data-part=hand-in-zone] [type=file]");
    picker.files = dataTransfer.files;
    picker.dispatchEvent(new Event("change"));"""


def test_backups_are_marked_and_a_comment_outlasts_the_page(visitor, site):
    answers = {slug: lessons()[slug].answer["main.py"] for slug in ("hello", "input")}
    files = {"a.zip": backup("Ada", answers), "b.zip": backup("Bo", {"hello": "print(hi)"})}
    visitor.go(f"{site.url}class/")
    visitor.find("[data-part=student-count]", "0")
    visitor.script(DROP, [[name, list(content)] for name, content in files.items()])
    visitor.find("#count", "Marked: 3 of 3")
    visitor.find("td.total", "3 / 3")
    visitor.click("td .cell.crashed")
    visitor.click(".code-line", "print(hi)")
    visitor.press("Use quotes.", Keys.ESCAPE, Keys.ESCAPE)
    visitor.find("td .cell.reviewed")

    visitor.go(f"{site.url}class/")
    visitor.click("td .cell.reviewed")
    assert visitor.find(".code-comment textarea").get_property("value") == "Use quotes."
