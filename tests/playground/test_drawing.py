"""The pixel editor, in its place beside the game."""

import io
import wave

from PIL import Image
from playwright.sync_api import expect

from tests.support.playground import game, picture


def dab(student):
    student.page.locator(".pixels-surface").click(position={"x": 5, "y": 5})


def test_a_new_picture_is_drawn_named_put_in_the_code_and_seen_in_the_game(coder, tmp_path):
    coder.start(game('game.add(Sprite("🐍"))'))
    coder.editor.press("Control+End")
    for key in ("ArrowUp", "ArrowUp", "End", "ArrowLeft", "ArrowLeft", "ArrowLeft"):
        coder.page.keyboard.press(key)
    coder.press("Studio")
    coder.press("New picture")
    dab(coder)
    expect(coder.editor).to_be_hidden()
    coder.page.get_by_label("The name of the file").fill("hero")
    coder.press("Put in the code")
    expect(coder.editor).to_contain_text("hero.png")
    assert coder.code == game('game.add(Sprite("hero.png"))')
    coder.run().wait("playing")
    coder.page.keyboard.press("Escape")

    coder.press("hero.png")
    coder.page.locator(".pixels [name=fill]").click()
    with coder.starting("click"):  # the game starts again with the new picture
        coder.page.locator(".pixels-surface").click()
    coder.wait("playing")
    hero = Image.open(io.BytesIO(coder.files(tmp_path)["hero.png"])).convert("RGBA")
    assert (hero.size, len(hero.getcolors())) == ((16, 16), 1)
    assert hero.getpixel((0, 0))[3] == 255


def test_the_editor_is_fetched_when_used_and_follows_its_file(newcomer):
    student = newcomer
    panel, tabs = student.page.locator(".file-panel"), student.element.get_by_role("tab")
    student.add(
        {"cat.png": picture(), "sky.png": picture((600, 400)), "a.jpg": picture(kind="JPEG")}
    )
    for name in ("sky.png", "a.jpg"):
        student.press(name)
        expect(student.notice).to_contain_text(f'Sprite("{name}")')
    assert student.page.evaluate("typeof pygamesPixels + typeof pygamesMarkdown") == "undefined" * 2

    student.page.route("**/pixels.*.js", lambda route: route.abort(), times=1)
    student.press("cat.png")
    expect(student.notice).to_contain_text("The picture editor did not arrive.")
    student.press("cat.png")
    dab(student)
    student.press("Files")
    student.dialog.get_by_label("The name of cat.png").fill("dog")
    student.press("Close")
    expect(panel.locator("code")).to_contain_text("dog.png")
    tabs.click()
    expect(panel).to_be_hidden()

    student.press("dog.png")
    expect(panel).to_be_visible()
    student.press("Files")
    student.press("Delete dog.png")
    expect(student.editor).to_be_visible()
    student.press("Studio")
    student.press("New picture")
    expect(panel).to_be_visible()
    student.start("# another")
    expect(panel).to_be_hidden()
    expect(student.chips).to_have_count(0)


def test_a_file_goes_where_its_kind_of_program_looks_and_the_hint_says_how(coder):
    song = bytes(200_000)
    for code, name, content, hint in [
        (game(), "Theme.ogg", song, 'game.music("Theme.ogg")'),
        (game(), "pixel.ttf", b"font", 'font="pixel.ttf"'),
        ("import pygame", "hit.wav", b"RIFF", 'pygame.mixer.Sound("hit.wav")'),
        (
            "import pgzrun",
            "My Alien.png",
            picture(),
            'images/my_alien.png. Use it like this: Actor("my_alien")',
        ),
        (
            "import pgzrun",
            "theme.ogg",
            song,
            'music/theme.ogg. Use it like this: music.play("theme")',
        ),
    ]:
        coder.start(code).pick("Add a picture or sound", {name: content})
        expect(coder.notice).to_contain_text(hint)


def silence(frames):
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((1, 1, 8000, 0, "NONE", ""))
        file.writeframes(bytes([128]) * frames)
    return content.getvalue()


def test_the_line_that_is_suggested_for_pygame_zero_runs_whatever_the_files_name(coder):
    mp3 = (b"\xff\xfb\x90\x00" + bytes(413)) * 20  # silent frames
    for name, content in {
        "jump.mp3": mp3,
        "song.wav": silence(1_600_000),
        "break.wav": silence(800),
        "1up.wav": silence(800),
        "cat.webp": picture(kind="WEBP"),
    }.items():
        coder.start("import pgzrun").pick("Add a picture or sound", {name: content})
        expect(coder.notice).to_contain_text(name)
        line = coder.notice.inner_text().partition("like this: ")[2].strip()
        coder.run(f"import pgzrun\n{line}\nprint('used')\npgzrun.go()")
        expect(coder.console).to_have_text("used")
