"""The feedback file, the view of commented code and the player of a history, each by itself."""

import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import violations
from tests.support.feedback import CODE, feedback, task
from tests.support.playground import unzipped

HERE = Path(__file__).parent
FROZEN = HERE.parent / "playground/frozen"
BUNDLE = ["npx", "--no", "--", "esbuild", "--bundle", "--loader:.html=text", "--loader:.css=text"]


@pytest.fixture(scope="module")
def script():
    command = [*BUNDLE, "--define:PLAYER_TEXT={}", HERE / "parts.ts"]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout


@pytest.fixture
def page(visit, script):
    page = visit()
    page.set_content("<html lang=en><main></main>")
    page.add_script_tag(content=script)
    return page


def test_a_file_holds_one_students_feedback_as_text_and_nothing_else(page):
    comments = [
        {"file": "main.py", "line": 99, "text": "Past the end"},
        {"file": "gone.py", "line": 2, "text": "On no file"},
    ]
    given = feedback(task(), task("", "<!-- Free", total=0, points=0, comments=comments))
    tasks = [each | {"note": "Copied from Bo"} for each in given["tasks"]]
    file = bytes(
        page.evaluate("all => [...feedbackFile(all)]", given | {"tasks": tasks, "b": "Bo"})
    )
    assert b'Bo"' not in file
    assert page.evaluate("file => readFeedback(new Uint8Array(file), 'a')", list(file)) == given

    page.set_content(file.decode())
    expect(page.locator("h1")).to_have_text("Feedback for Íñigo <i>O'Neil</i>")
    expect(page.locator("h2")).to_have_text(["Slide", "<!-- Free"])
    expect(page.locator(".feedback-points")).to_have_text(["4.5 / 7"])
    expect(page.locator("script:not([type='application/json']), i, [src], [href]")).to_have_count(0)
    expect(page.locator(".commented")).to_have_text(
        [
            """guess = int(input("Your guess? "))What if it's <b>a word</b>?""",
            "if guess == secret:Add an else.",
            'print("¡Sí!")Past the end',
        ]
    )
    expect(page.get_by_text("gone.py:2 On no file")).to_be_visible()


def test_a_frozen_file_reads_on_a_phone_with_no_script(visit):
    page = visit((FROZEN / "feedback-1.html").as_uri(), phone=True)
    expect(page.get_by_text("Add an else.").first).to_be_visible()
    assert page.evaluate("document.scripts.length") == 1  # its data
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert violations(page) == []


def test_a_line_is_pressed_by_mouse_or_keyboard_and_a_comments_field_keeps_its_text(page):
    page.evaluate(
        """code => {
            const comments = [];
            const view = new CodeView("main.py", code, {
                onPress(line) {
                    comments.push({file: "main.py", line, text: ""});
                    view.show([...comments, {file: "other.py", line: 1, text: ""}]);
                },
                draw: ({line}) => Object.assign(document.createElement("textarea"), {name: line}),
            });
            document.querySelector("main").append(view.element);
        }""",
        CODE,
    )
    for key in ("Tab", "End", "ArrowDown", "ArrowUp", "Enter", "Tab", "a", "ArrowUp", "b"):
        page.keyboard.press(key)
    page.get_by_text("randint").dblclick(position={"x": 1, "y": 5})
    fields = page.locator("textarea").evaluate_all(
        "all => all.map(each => [each.name, each.value])"
    )
    assert fields == [["4", ""], ["6", "ba"]]


def test_a_history_plays_from_its_first_version_to_what_was_handed_in(page):
    history = unzipped(FROZEN / "hand-in-with-history-1.zip")[".pygames/history.json"]
    page.clock.install()
    page.evaluate(
        """file => showHistory(
            document.querySelector("main"),
            readHistoryFile(new Uint8Array(file)),
            new Map([["main.py", "third = 3"], ["supplied.py", ""]]),
        )""",
        list(history),
    )
    label = page.locator(".playback-label")
    expect(label).to_contain_text("Version 1 of 4")
    page.get_by_role("button", name="Play through").click()
    page.clock.run_for(10_000)
    expect(label).to_have_text("Version 4 of 4 As it was handed in")
    expect(page.locator("del, ins")).to_have_text(["second = 'ñ'", "third = 3"])
    expect(page.get_by_role("button")).to_have_text("Play through")
    page.get_by_role("slider").press("ArrowLeft")
    expect(label).to_contain_text("Handed in")
    expect(page.locator("del, ins")).to_have_text(["first = 1", "second = 'ñ'"])
