"""The editor, for every keyboard and for none."""

from playwright.sync_api import expect

from tests.support.playground import link, picture
from tests.support.workbench import violations_in_both_schemes

ALT, CONTROL = 1, 2
OVERFLOWING = """[...document.querySelectorAll(".bench-tools, .bench-tools > *, .project-bar")]
    .filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.innerText)"""


def test_altgr_types_its_sign_and_shortcuts_work_on_a_russian_layout(student):
    devtools = student.page.context.new_cdp_session(student.page)

    def press(key, code, number, modifiers, text=""):
        event = {"key": key, "code": code, "windowsVirtualKeyCode": number, "modifiers": modifiers}
        devtools.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", **event})
        if text:
            devtools.send("Input.dispatchKeyEvent", {"type": "char", "text": text})
        devtools.send("Input.dispatchKeyEvent", {"type": "keyUp", **event})

    student.write("  # ")
    # Windows reports AltGr as Ctrl+Alt, and a Mac types these with Option.
    for sign, code, number in [("\\", "Minus", 219), ("]", "Digit9", 57), ("@", "KeyQ", 81)]:
        press(sign, code, number, CONTROL | ALT, sign)
        press(sign, code, number, ALT, sign)
    assert student.code == "  # \\\\]]@@"
    press("я", "KeyZ", 90, CONTROL)
    assert "@" not in student.code


def test_no_browser_corrects_or_translates_the_code(student):
    for name, value in {"spellcheck": "false", "autocorrect": "off", "translate": "no"}.items():
        expect(student.editor).to_have_attribute(name, value)
    expect(student.console).to_have_attribute("translate", "no")


def test_tab_passes_through_the_editor_until_one_types_and_again_after_escape(student):
    keyboard, code = student.page.keyboard, student.code
    student.button("Text size").focus()
    keyboard.press("Tab")
    expect(student.editor).to_be_focused()
    keyboard.press("Tab")
    expect(student.button("Add a picture or sound")).to_be_focused()
    assert student.code == code

    for key in ("Shift+Tab", "Home", "Tab"):
        keyboard.press(key)
    assert student.code == f"    {code}"
    keyboard.press("Escape")
    keyboard.press("Tab")
    expect(student.button("Add a picture or sound")).to_be_focused()


def test_a_phone_has_keys_for_indenting_signs_and_undo(playground):
    student = playground(phone=True)
    student.write("pass")
    for name in ("Indent", "Indent", "Unindent", ":"):
        student.button(name).tap()
    assert student.code == "    pass:"
    student.button("Undo").tap()
    assert student.code == "    pass"
    expect(student.editor).to_be_focused()

    student.write("")
    student.page.keyboard.type("print(")
    for sign in '"#")':
        student.button(sign).tap()
    student.page.keyboard.type(";x=y")
    for sign in "[:]":
        student.button(sign).tap()
    assert student.code == 'print("#");x=y[:]'
    for name, pane in (("Undo", "code"), ("Reset", "output")):
        student.show(pane)
        assert student.button(name).get_by_text(name).bounding_box()["width"] > 20
        expect(student.button(name).locator("svg")).to_be_hidden()


def test_axe_finds_nothing_in_the_page_or_its_dialogs(playground, tmp_path):
    student = playground(phone=True, device_scale_factor=1)
    student.add({"cat.png": picture(), "beep.wav": b"RIFF"})
    student.press("Projects")
    student.press("Copy My game")
    expect(student.name).to_have_value("My game (copy)")
    student.delete("My game")
    assert violations_in_both_schemes(student.page) == []
    for button in ("Files", "Share", "Download", "Hand in", "Projects"):
        student.page.keyboard.press("Escape")
        student.press(button)
        expect(student.dialog).to_be_visible()
        assert violations_in_both_schemes(student.page) == [], button
    student.download("Download all work and progress", tmp_path)
    assert violations_in_both_schemes(student.page) == []


def test_no_button_of_the_bars_overlaps_another_or_leaves_its_bar(playground, site):
    page = playground().page
    for path in ("es/learn/slide/", "pt/learn/slide/", "es/playground/", "ru/playground/"):
        page.goto(site.url + path)
        expect(page.locator(".cm-content")).to_contain_text("import")
        for width in (320, 360, 412, 768, 1000, 1366):
            page.set_viewport_size({"width": width, "height": 640})
            assert page.evaluate(OVERFLOWING) == [], (path, width)


def test_without_javascript_the_page_says_what_it_needs(visit, site):
    page = visit(f"{site.url}playground/", java_script_enabled=False)
    assert "it needs JavaScript" in page.locator("main").inner_text()
    expect(page.locator(".workbench")).to_be_hidden()


def test_enter_indents_in_a_long_file_that_the_page_has_had_no_time_to_parse(playground):
    start = "x = 1\n" * 900 + "if x:\n  if x:"
    student = playground()
    student.page.add_init_script("window.requestIdleCallback = () => 0")
    student.reload().follow(link({"main.py": start}, opens="edit")).editor.focus()
    student.page.keyboard.press("Control+End")
    student.page.keyboard.type("\npass")
    assert student.code.removeprefix(start) == "\n    pass"
