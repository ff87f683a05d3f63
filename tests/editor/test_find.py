"""Find and replace, and the reference beside the code."""

from playwright.sync_api import expect

from tests.support.playground import link
from tests.support.workbench import violations_in_both_schemes

FILES = {
    "main.py": "from hero import hp\nprint(hp, HP, hp_max)\n",
    "hero.py": "hp = 3\n",
    "notes.txt": "none here\n",
}


def test_find_goes_through_every_file_and_replace_all_can_be_undone(student, tmp_path):
    student.follow(link(FILES, opens="edit"))
    page, count = student.page, student.element.locator("[data-part=count]")
    student.editor.focus()
    page.keyboard.press("Control+f")
    expect(page.get_by_role("textbox", name="Find in all files")).to_be_focused()
    page.keyboard.type("hp")
    expect(count).to_have_text("1 of 4 · Files: 2")
    expect(student.element.locator(".cm-searchMatch")).to_have_count(3)
    page.keyboard.press("Shift+Enter")
    expect(page.get_by_role("tab", selected=True)).to_have_text("hero.py")
    expect(student.element.locator(".cm-searchMatch-selected")).to_have_text("hp")
    student.press("Whole words")
    expect(count).to_have_text("3 of 3 · Files: 2")
    assert violations_in_both_schemes(page) == []

    page.get_by_role("textbox", name="Replace with").fill("hp$&\\n")
    student.press("Replace all")
    assert (
        student.files(tmp_path)["main.py"]
        == b"from hero import hp$&\\n\nprint(hp$&\\n, HP, hp_max)\n"
    )
    page.get_by_role("textbox", name="Find in all files").fill("hp$&\\n")
    page.get_by_role("textbox", name="Replace with").fill("hp")
    student.press("Replace all")
    expect(student.notice).to_contain_text("Replaced: 3, in main.py, hero.py.")
    student.press("Undo")
    expect(count).to_contain_text("3 · Files: 2")
    for _ in range(4):
        student.press("Replace")
    student.reload()
    assert student.files(tmp_path) == {name: text.encode() for name, text in FILES.items()}


def test_escape_closes_find_and_takes_its_marks_away(student):
    student.press("Find")
    student.page.get_by_role("textbox", name="Find in all files").fill("snake")
    expect(student.element.locator(".cm-searchMatch").first).to_be_visible()
    student.page.keyboard.press("Escape")
    expect(student.editor).to_be_focused()
    expect(student.element.locator(".cm-searchMatch")).to_have_count(0)


def test_the_reference_opens_beside_the_code_and_is_searched(student):
    page, address = student.page, student.page.url
    pane = page.get_by_role("region", name="Reference")
    student.press("Reference")
    expect(pane.get_by_role("heading", name="The kit")).to_be_in_viewport()
    expect(student.editor).to_be_in_viewport()
    expect(pane.get_by_role("searchbox")).to_be_focused()
    page.keyboard.type("game.shake")
    expect(pane.locator(".best")).to_contain_text("shake(")
    expect(pane.locator(".best")).to_be_in_viewport()
    expect(pane.get_by_role("heading", name="Tune")).to_be_hidden()
    assert violations_in_both_schemes(page) == []
    pane.get_by_role("searchbox").fill("xylophone")
    expect(pane).to_contain_text("The reference has nothing on that.")

    pane.get_by_role("searchbox").fill("")
    broken = pane.evaluate(
        """pane => [...pane.querySelectorAll("a:not([target])")]
            .map(a => a.getAttribute("href"))
            .filter(href => !document.getElementById(href.slice(1)))"""
    )
    assert broken == []
    pane.get_by_role("link").first.click()
    assert page.url == address
    page.keyboard.press("Control+Enter")
    expect(pane).to_be_hidden()
