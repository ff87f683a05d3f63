"""The studio's second Python, its pointer events and its audio, which differ between engines."""

from tests.other_browsers.test_editor import CONSOLE, open_code
from tests.support.waiting import until

CODE = """from pygames import Rect, TileMap
PLAN = '''
###
#.#
###'''
print(game.add(TileMap(PLAN, looks={"#": Rect("lime")})).rows[1])
"""
FIRST_TILE = """return document.querySelector(".map-surface canvas")?.getContext("2d")
    .getImageData(9, 9, 1, 1).data.join()"""


def test_a_map_is_painted_in_its_looks_and_a_tune_is_written(visitor, site):
    open_code(visitor, site, CODE)
    visitor.find(CONSOLE, "#.#")
    visitor.click(".cm-line", "#.#")
    visitor.find(".workbench[data-analysed]")
    visitor.click("[data-part=edit-this]")
    editor = visitor.find(".map-editor")
    until(
        lambda: visitor.script(FIRST_TILE) == "0,255,0,255",
        lambda: f"{visitor.script(FIRST_TILE)}: {editor.text}",
    )
    visitor.click(".map-surface")
    visitor.find(CONSOLE, "###")
    visitor.click(".studio-panel [data-part=done]")

    visitor.click("[data-part=open-studio]")
    visitor.click("[data-tool=tune]")
    visitor.click(".roll")
    visitor.find("[data-part=notice]", "game.music(TUNE)")
    visitor.click(".tune-grid button", "Listen")
    visitor.find(".roll-playhead")
    visitor.click(".tune-grid button", "Done")
    visitor.find(".cm-line", "TUNE = Tune(")
