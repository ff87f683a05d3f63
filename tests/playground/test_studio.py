"""The studio's tools, in their place beside the game."""

import io
import wave

from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import PATIENCE, Fingers, violations
from tests.support.playground import game, link

MAZE = """from pygames import Game, Rect, TileMap, run
class Maze(Game):
    def setup(self):
        looks = {tile: Rect(f"#00{n}{n}00") for n, tile in zip("f8", "#=")}
        level = self.add(TileMap(\'\'\'
            ####
            #@.=
            ####
        \'\'\', looks=looks))
        print(level.rows[1])
run(Maze)
"""
# Notes each source of sound that starts on the speakers, and not one that renders a tune.
LISTEN = """() => {
    window.heard = [];
    for (const {prototype} of [OscillatorNode, AudioBufferSourceNode]) {
        const {start} = Object.getPrototypeOf(prototype);
        prototype.start = function () {
            if (this.context instanceof AudioContext) heard.push(this.type ?? this.buffer.duration);
            start.call(this);
        };
    }
}"""


def put_cursor(student, before):
    student.editor.evaluate(
        """({cmTile: {view}}, text) =>
            view.dispatch({selection: {anchor: view.state.doc.toString().indexOf(text)}})""",
        before,
    )


def open_tool(student, name):
    student.press("Studio")
    student.press(name)
    expect(student.page.get_by_role("heading", name=name)).to_be_visible()


def put_in_the_code(student):
    """A new sound waits for Python to say what kind of program it is for."""
    student.press("Put in the code")
    expect(student.page.locator(".studio-panel")).to_be_hidden()


def tile(page, column, row):
    surface = page.locator(".map-surface")
    surface.scroll_into_view_if_needed()
    box = surface.bounding_box()
    side = box["width"] / int(
        surface.evaluate("s => getComputedStyle(s).getPropertyValue('--columns')")
    )
    return box["x"] + (column + 0.5) * side, box["y"] + (row + 0.5) * side


def test_a_map_is_painted_in_the_games_own_looks_and_the_game_follows(coder):
    page = coder.page
    coder.start(MAZE).run().wait("playing")
    page.keyboard.press("Escape")
    put_cursor(coder, "#@")
    coder.press("Edit this map")
    page.wait_for_function(
        """() => document.querySelector(".map-surface canvas")?.getContext("2d")
            .getImageData(9, 9, 1, 1).data.join() === "0,255,0,255" """,
        timeout=3 * PATIENCE,
    )
    expect(page.locator("iframe")).to_have_count(1)  # the Python that found the looks has gone
    coder.press("Tile “=”")
    page.mouse.click(*tile(page, 2, 1))
    expect(coder.console).to_have_text("#@==")
    page.get_by_label("Where the size changes").select_option("At the left and top")
    coder.press("Rows: one more")
    coder.press("Back to the code")
    painted = MAZE.replace("#@.=", "#@==")
    assert coder.code == painted.replace("'''\n", "'''\n            ....\n")
    page.keyboard.press("Control+z")
    assert coder.code == painted


def test_a_game_that_never_ends_holds_up_neither_the_map_editor_nor_the_next_run(coder):
    coder.start(game()).write(MAZE.replace("run(Maze)", "sum(range(10**13))"))
    put_cursor(coder, "#@")
    coder.press("Edit this map")
    expect(coder.page.locator("iframe")).to_have_count(2)
    coder.page.mouse.click(*tile(coder.page, 2, 1))
    coder.press("Back to the code")
    expect(coder.page.locator("iframe")).to_have_count(1)
    assert "#@#=" in coder.code
    coder.run(game("print('well')"))
    expect(coder.console).to_have_text("well")


def test_a_new_map_is_drawn_with_the_keys_and_joins_the_game(coder):
    page = coder.page
    coder.start(game("print(game.all()[0].rows[1][:4])"))
    open_tool(coder, "Map editor")
    page.get_by_label("Type a character").press("x")
    coder.press("Solid rectangle")
    page.locator(".map-surface").focus()
    page.keyboard.down("Space")
    for key in ("ArrowDown", "ArrowRight", "ArrowRight"):
        page.keyboard.press(key)
    page.keyboard.up("Space")
    expect(page.locator(".studio-code")).to_contain_text("game.add(TileMap(LEVEL")
    page.keyboard.press("Space")
    coder.press("Add it to the game")
    coder.run()
    expect(coder.console).to_have_text("xxx.")


def test_a_finger_paints_a_level_file_and_writes_a_tune_on_a_phone(playground):
    files = {"main.py": game("read_levels('levels.txt')"), "levels.txt": f"##\n\n{'.' * 40}\n#\n"}
    size = {"width": 360, "height": 700}
    student = playground(link(files, opens="edit"), phone=True, viewport=size)
    page, fingers = student.page, Fingers(student.page)
    student.show("code")
    page.get_by_role("tab", name="levels.txt").click()
    student.press("Edit this map")
    page.get_by_label("The level to edit").select_option("Level 2 of levels.txt")
    fingers.down(*tile(page, 1, 0))
    fingers.move(*tile(page, 3, 0))
    fingers.up()
    student.press("Scroll the map")
    fingers.swipe(*tile(page, 12, 0), -150, 0)
    page.wait_for_function("document.querySelector('.map-desk').scrollLeft > 50")
    page.get_by_label("The level to edit").select_option("Level 1 of levels.txt")
    student.press("Columns: one more")
    student.press("Add a level")
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    student.press("Back to the code")
    assert student.code == f"##.\n\n.###{'.' * 36}\n#\n\n...\n"

    open_tool(student, "Tune grid")
    row = page.locator(".roll-names").get_by_text("G4").bounding_box()
    page.touchscreen.tap(row["x"] + row["width"] + 60, row["y"] + 20)
    page.locator(".roll-words span").nth(3).tap()
    expect(student.notice).to_contain_text("game.music(TUNE)")
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    student.reload().show("code")
    assert 'TUNE = Tune("- G4 ~ ~ | - - - - |' in student.code
    student.write("A = Sound(440)")  # the row of keys is up, and must not cover the button
    student.press("Edit this sound")
    expect(page.get_by_role("slider", name="Pitch 1")).to_be_visible()


def test_a_new_sound_is_heard_and_comes_with_its_import_in_one_edit(student):
    page = student.page
    student.start(game())
    page.evaluate(LISTEN)
    open_tool(student, "Sound maker")
    student.press("Jump")
    student.press("sine")
    page.get_by_role("slider", name="Length").press("ArrowRight")
    assert page.evaluate("heard") == ["square", "sine", "sine"]
    assert violations(page) == []
    put_in_the_code(student)
    assert student.code == game().replace(
        "Game, Sprite, run\n",
        (
            "Game, Sound, Sprite, run\n\n"
            'JUMP_SOUND = Sound(262, 659, seconds=0.2, volume=0.25, slide=True, wave="sine")\n\n'
        ),
    )
    expect(student.notice).to_contain_text("game.play(JUMP_SOUND)")
    page.keyboard.press("Control+z")
    assert student.code == game()

    student.write(game("game.play()"))
    put_cursor(student, ")\nrun")
    open_tool(student, "Sound maker")
    put_in_the_code(student)
    assert "game.play(Sound(440))" in student.code


def test_what_the_code_works_out_is_named_and_stays(student):
    page = student.page
    code = 'A = Sound(pitch * 2, 300, seconds=7)\nB = Tune("Bb4 H2 -", "C3 " * 3, bpm=FAST)\n'
    student.start(code)
    page.evaluate(LISTEN)
    student.press("Edit this sound")
    expect(page.locator(".studio-panel .note")).to_contain_text("Your code sets pitch * 2.")
    expect(page.get_by_role("slider", name="Pitch 1")).to_be_disabled()
    page.get_by_role("slider", name="Pitch 2").press("End")
    student.press("Coin")
    student.press("Undo")
    student.press("Done")

    put_cursor(student, "Tune")
    student.press("Edit this tune")
    for words in ("Your code sets FAST.", "will stop the game: H2"):
        expect(page.locator(".studio-panel .note")).to_contain_text(words)
    for key in ("ArrowRight", "ArrowRight", "ArrowUp", "Space"):
        page.locator(".roll").press(key)
    student.press("Voice 2")
    page.locator(".roll").press("Space")
    expect(page.locator(".studio-panel .note")).to_contain_text("made by code")
    student.press("Listen")
    page.wait_for_function("heard.at(-1) === 1.5")  # three beats at the usual speed
    student.press("Done")
    assert student.code == code.replace("300", "4186").replace("H2 -", "H2 B4")


def test_a_tool_closes_rather_than_undo_another_tabs_change(student):
    student.start("A = Sound(440)")
    student.press("Edit this sound")
    student.another_tab().write("B = 1\nA = Sound(220)")
    expect(student.notice).to_contain_text("main.py was changed somewhere else")
    expect(student.editor).to_contain_text("Sound(220)")


def test_a_tool_that_does_not_arrive_or_has_broken_code_says_so(newcomer):
    student = newcomer.start("A = Tune('C4' bpm=3)")
    assert student.page.evaluate("typeof pygamesTools") == "undefined"
    student.page.route("**/tune-grid.*.js", lambda route: route.abort(), times=1)
    for news in ("This tool did not arrive.", "This Tune(…) has a mistake in it."):
        student.press("Edit this tune")
        expect(student.notice).to_contain_text(news)
    expect(student.editor).to_be_visible()


def test_pygame_zero_gets_a_sound_as_a_file(coder, tmp_path):
    coder.start("import pgzrun")
    open_tool(coder, "Sound maker")
    coder.press("Boom")
    coder.press("Save as a file")
    expect(coder.notice).to_contain_text('sounds.load("boom_sound").play()')
    with wave.open(io.BytesIO(coder.files(tmp_path)["sounds/boom_sound.wav"])) as file:
        assert file.getnframes() == 0.8 * file.getframerate()
        assert len(set(file.readframes(2000))) > 100


def test_a_sheet_gains_a_row_and_its_code_follows(coder, tmp_path):
    coder.start(game('game.add(Sprite("sprite.png"))'))
    coder.press("Studio")
    coder.press("New picture")
    coder.press("Add a row, for another animation")
    expect(coder.notice).to_contain_text("The number of rows in sprite.png is now 2.")
    coder.press("Fill")
    coder.page.locator(".pixels-surface").click()
    coder.press("Back to the code")
    assert 'Sprite(Sheet("sprite.png", frames=1, rows=2))' in coder.code
    coder.run().wait("playing")
    sheet = Image.open(io.BytesIO(coder.files(tmp_path)["sprite.png"])).convert("RGBA")
    assert (sheet.size, sheet.getbbox()) == ((16, 32), (0, 16, 16, 32))
