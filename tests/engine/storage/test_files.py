from pathlib import Path
from textwrap import dedent

import pytest

from pygames.engine.errors import GameError
from pygames.engine.loading.program import Program
from pygames.engine.replay.recording import Replay, Start, decode
from pygames.engine.session import Session
from pygames.testing import play, replay
from tests.support.projects import write_tree
from tests.support.writing import SHIPPED, WAYS, source_of

SAMPLES = Path(__file__).with_name("samples")
TOP = "import csv, json, os, pickle\nfrom pathlib import Path\nfrom pygames import *\n"


@pytest.fixture
def game(script):
    """`game(code)` is a script that runs `code`, and has what it calls `found` as its title."""
    return lambda code: script(f"{TOP}{dedent(code)}\nrun(Game(title=found))")


def everything(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize("way", WAYS)
def test_what_a_game_writes_is_there_for_it_and_never_reaches_the_real_folder(tmp_path, game, way):
    write_tree(tmp_path, SHIPPED)
    path = game(f"{source_of(way)}\nfound = [{way}(), {way}(), {way}()]")
    before = everything(path.parent)
    assert [play(path).game.title for _ in range(2)] == [[0, 1, 2]] * 2
    assert everything(path.parent) == before


def test_a_file_that_is_left_open_is_flushed_after_each_step(game):
    path = game("""
        found, log = "", open("log.txt", "w")
        def update(dt):
            global found
            found = open("log.txt").read()
            log.write("x")
    """)
    player = play(path)
    player.step(3)
    assert player.script["found"] == "xx"


def test_a_replay_starts_with_the_files_of_its_own_start_and_gets_later_ones(script, game):
    script("", "old.txt")
    path = game("""
        found = sorted(os.listdir()), Path("a/b.bin").exists() and Path("a/b.bin").read_bytes()
        def on_press(action):
            global late
            late = open("late.txt").read()
    """)
    files = {"a/b.bin": ["AP8="], "old.txt": None, "empty/": ""}
    session = Session(Program(path), Start(files=files))
    session.step([("files", {"late.txt": "ёж"}), ("down", "left")])
    again = replay(path, session.replay().encode())
    assert again.game.title == (["a", "empty", path.name], b"\0\xff")
    assert again.script["late"] == "ёж"
    assert play(path).game.title == (sorted([path.name, "old.txt"]), False)


def test_a_replay_of_format_2_has_its_files_among_its_saved_values():
    text = (SAMPLES / "replay-2-files.txt").read_text()
    for each in (text, decode(text).encode()):
        game = replay(SAMPLES / "reader.py", each).game
        assert (game.read, game.saved) == (["one", "two"], {"n": 2})


@pytest.mark.parametrize("files", [[], {"a": 1}, {"a": ["!a"]}, {"a": []}, {"a\0": ""}])
def test_a_replay_whose_files_could_not_be_written_is_damaged(files):
    with pytest.raises(GameError, match="damaged"):
        decode(Replay(0, Start(files=files)).encode())


def test_a_stored_name_cannot_leave_the_games_folder(game, tmp_path):
    files = {f"{tmp_path}/out.txt": "x", f"../../{tmp_path}/up.txt": "x"}
    Session(Program(game("found = 1")), Start(files=files))
    assert [path.name for path in tmp_path.glob("*.txt")] == []


@pytest.mark.parametrize(
    ("name", "clean", "code"),
    [
        ("a.csv", "word,n\nёж,1\n", "list(csv.DictReader(open('a.csv', newline='')))"),
        ("a.json", '{"ёж": 1}\n', "json.load(open('a.json', encoding='UTF-8'))"),
        ("a.txt", "ёж\nowl\n", "Path('a.txt').read_text().split()"),
        ("levels/one.txt", "ёж\n", "open('Levels\\\\One.TXT').read()"),
        ("a.txt", "##\n\n#.\n", "read_levels('a.txt')"),
    ],
)
def test_a_file_as_windows_saves_it_reads_as_the_clean_one(script, game, name, clean, code):
    path = game(f"found = {code}")
    script(clean.encode(), name)
    expected = play(path).game.title
    script(clean.replace("\n", "\r\n").encode("utf-8-sig"), name)
    assert play(path).game.title == expected


@pytest.mark.parametrize("encoding", ["cp1251", "utf-16"])
def test_another_encoding_is_named_unless_the_game_asks_for_it(script, game, encoding):
    script("ёж".encode(encoding), "a.txt")
    with pytest.raises(GameError, match=r"a\.txt is not saved as UTF-8"):
        play(game("found = open('a.txt').read()"))
    assert play(game(f"found = open('a.txt', encoding='{encoding}').read()")).game.title == "ёж"


@pytest.mark.parametrize("top", ["     \n     \n", "\n\n"])
def test_a_level_file_keeps_its_empty_rows_and_columns(script, game, top):
    script(f"{top}   @ \n  ###\n".encode(), "level.txt")
    path = game("found = TileMap(open('level.txt').read(), tile=10).find('@')")
    assert play(path).game.title == [(35, 25)]


def test_levels_are_parted_by_any_blank_lines_and_keep_their_left_columns(script, game):
    script(b"\n #\n @ \n \n\t\n@\n\n\n", "a.txt")
    path = game("found = [TileMap(each, tile=10).find('@') for each in read_levels('a.txt')]")
    assert play(path).game.title == [[(15, 15)], [(5, 5)]]


def test_a_backslash_that_python_took_for_an_escape_still_finds_the_file(script, game):
    script("", "levels/two.txt")
    assert play(game("found = open('levels\\two.txt').read()")).game.title == ""
