"""The studio's scripts read sounds, tunes and maps as the engine does."""

import ast
import inspect
import json
import random
import subprocess
from itertools import product
from pathlib import Path

import pytest

from pygames import Game, Sound, TileMap, Tune, read_levels
from pygames.engine.errors import GameError
from pygames.engine.media.sound import WAVES
from pygames.engine.media.tune import score_of
from pygames.engine.surroundings import Surroundings, current
from tests.scripts.conftest import ESBUILD, ROOT

GAMES = ROOT / "pygames/games"


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    bundle = tmp_path_factory.mktemp("studio") / "answers.cjs"
    script = Path(__file__).with_name("answers.ts")
    subprocess.run([*ESBUILD, f"--outfile={bundle}", script], cwd=ROOT, check=True)
    node = ["node", "--import", (ROOT / "tests/scripts/setup.mjs").as_uri(), bundle]

    def answers(job, questions):
        given = json.dumps([job, questions])
        return json.loads(subprocess.check_output(node, input=given, encoding="utf-8"))

    return answers


def arcade_calls(name):
    """Those that use no variable."""
    for path in GAMES.rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        for node in ast.walk(ast.parse(source)) if f"{name}(" in source else ():
            is_wanted = isinstance(node, ast.Call) and ast.unparse(node.func) == name
            if is_wanted and sum(isinstance(each, ast.Name) for each in ast.walk(node)) == 1:
                yield ast.get_source_segment(source, node)


def tone(code):
    sound = eval(code, {"Sound": Sound})
    return vars(sound) | {"pitches": list(sound.pitches)}


def test_the_waves_and_the_volume_of_music(ask):
    volume = inspect.signature(Game.music).parameters["volume"].default
    assert ask("constants", [None]) == [{"waves": list(WAVES), "musicVolume": volume}]


def test_a_sound_is_heard_as_the_game_plays_it(ask):
    codes = ["Sound()", "Sound(1_000, 4.5e2, volume=0)", *arcade_calls("Sound")]
    assert len(codes) > 20
    assert ask("sound", codes) == [tone(code) for code in codes]


def test_each_preset_is_written_as_it_is_heard(ask):
    for presets in ask("presets", ["Sound()", "Sound(1, 2, 3, 4, 5, slide=True, wave='noise')"]):
        for code, heard in presets:
            assert tone(code) == heard


def test_the_same_words_are_notes_and_the_grid_names_each_by_its_pitch(ask):
    parts = product("ABCDEFGHabgh-~", ("", "#", "b", "B"), ("", *"0123456789", "10"))
    words = ["".join(each) for each in parts]
    for word, name in zip(words, ask("word", words), strict=True):
        if name:
            assert Tune(word) == Tune(name)
        else:
            with pytest.raises(GameError, match="is not a note"):
                Tune(word)


def test_a_tune_is_heard_as_the_game_plays_it(ask):
    keys = " ".join(map("".join, product("CDEFGAB", ("", "#", "b"), "012345678")))
    codes = [f'Tune("{keys}")', 'Tune("~ c|~ - ~ d", "e", bpm=77)', *arcade_calls("Tune")]
    for code, heard in zip(codes, ask("tune", codes), strict=True):
        tune = eval(code, {"Tune": Tune})
        notes, seconds = score_of(tune)
        assert heard["notes"] == [pytest.approx(list(note)) for note in notes], code
        assert (heard["seconds"], heard["wave"]) == (pytest.approx(seconds), tune.wave)


def rows_from_file(text):
    token = current.set(Surroundings(is_from_file=lambda text: True))
    try:
        return TileMap(text).rows
    finally:
        current.reset(token)


def test_a_file_has_the_same_levels(ask, tmp_path):
    odd = tmp_path / "odd.txt"
    odd.write_text("\n \n  #  \n❤️é\n\t\n\n#", encoding="utf-8")
    paths = [odd, *GAMES.rglob("*.txt")]
    expected = [[rows_from_file(level) for level in read_levels(path)] for path in paths]
    assert ask("blocks", [path.read_text(encoding="utf-8") for path in paths]) == expected


MAPS = [
    ("string", '"""\n    # #\n     #\n    #  \n    """'),
    ("string", "'''\\\n\t#.\n\n\t❤️#'''"),
    ("string", '"""   \n  #\n # """'),
    ("string", 'r"""##\n#\\#"""'),
    ("string", r"'#\x23\n\.\u2b50'"),
    ("string", 'r"#.#"'),
    ("file", "\n\n  #\n\n ##\n\n"),
    ("block", " #\n# #\n  #"),
]


@pytest.mark.filterwarnings("ignore:.*invalid escape")
def test_the_game_gets_the_map_that_was_painted_however_it_is_written(ask, tmp_path):
    def rows(kind, source):
        if kind == "block":
            (tmp_path / "levels.txt").write_text(source, encoding="utf-8")
            [source] = read_levels(tmp_path / "levels.txt")
        return (
            TileMap(ast.literal_eval(source)).rows if kind == "string" else rows_from_file(source)
        )

    dice = random.Random(1)
    tiles = [*"     ", *"\"\"''\\#⭐"]
    cases = [
        [*each, [[dice.randrange(3), dice.randrange(5), dice.choice(tiles)] for _ in range(count)]]
        for each in MAPS
        for count in range(60)
    ]
    for (kind, source, _), answer in zip(cases, ask("map", cases), strict=True):
        assert answer["before"] == rows(kind, source)
        written = [row.replace("_", " ") for row in rows(kind, answer["source"])]
        assert written == answer["after"], answer["source"]
