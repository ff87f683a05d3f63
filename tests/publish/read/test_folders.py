import unicodedata

import pytest

from pygames.project.errors import Refusal
from pygames.publish.read import read_project
from pygames.publish.read.project import make_project
from tests.support.projects import COUNTER, PRIVATE, build, counter, published, write_tree


def test_a_folder_publishes_its_own_files_and_nothing_private(tmp_path):
    public = {
        "main.py": COUNTER,
        "_levels/1.txt": "#",
        "art/кот и пёс.png": "x",
        "env/tree.png": "x",
    }
    assert read_project(write_tree(tmp_path, public | PRIVATE)).files.keys() == public.keys()


def test_a_link_publishes_only_what_would_be_published_without_it(tmp_path):
    write_tree(tmp_path, {"outside/key.txt": "secret"})
    game = write_tree(tmp_path / "game", {"main.py": COUNTER, "art/a.png": "a"} | PRIVATE)
    links = {
        "b.png": "art/a.png",
        "key.txt": "../outside/key.txt",
        "out": "../outside",
        "settings.txt": ".env",
        "code.py": "any-name/lib/broken.py",
        "art/up": "..",
        "loop": "loop",
        "dangling": "nowhere",
    }
    for name, target in links.items():
        (game / name).symlink_to(target)
    assert read_project(game).files.keys() == {"main.py", "art/a.png", "b.png"}


@pytest.mark.parametrize("out", [".", "docs", "a/b"])
@pytest.mark.parametrize("options", [(), ("--single-file",), ("--scorm",)])
def test_an_earlier_build_inside_the_folder_is_not_published(tmp_path, out, options):
    write_tree(tmp_path, {"main.py": COUNTER})
    build(tmp_path, tmp_path / out, *options)
    assert read_project(tmp_path).files.keys() == {"main.py"}


def test_accents_that_macos_stores_apart_are_joined(tmp_path):
    write_tree(tmp_path, {"main.py": COUNTER, unicodedata.normalize("NFD", "café.txt"): ""})
    assert "café.txt" in read_project(tmp_path).files


def test_source_arrives_byte_for_byte(tmp_path):
    source = b"\xef\xbb\xbf" + counter("S = '</script>&amp;é'").replace("\n", "\r\n").encode()
    game = write_tree(tmp_path / "game", {"Main.py": source})
    assert published(build(game, tmp_path / "out")) == {"Main.py": source}


def test_over_50_mb_is_refused_naming_the_largest(tmp_path):
    write_tree(tmp_path, {"main.py": COUNTER})
    for name, size in {"film.mp4": 10**11, "song.wav": 2 * 10**6}.items():
        with (tmp_path / name).open("wb") as file:
            file.truncate(size)  # sparse, and far too large to read
    with pytest.raises(Refusal, match=r"50 MB at most.*film\.mp4 \(100000\.0 MB\), song\.wav"):
        read_project(tmp_path)


def test_2000_files_pass_and_one_more_is_refused(tmp_path):
    write_tree(tmp_path, {"main.py": COUNTER} | {f"tiles/{n}.txt": "" for n in range(1999)})
    assert len(read_project(tmp_path).files) == 2000
    write_tree(tmp_path, {"tiles/more.txt": ""})
    with pytest.raises(Refusal, match=r"2000 files at most.*fullest folder is tiles.*main\.py"):
        read_project(tmp_path)


@pytest.mark.parametrize(
    ("files", "path", "message"),
    [
        ({}, "gone", "There is no file or folder"),
        ({"a.py": "", "snake.py": ""}, ".", "several programs.*a.py, snake.py.*--main"),
        ({"main.py.txt": ""}, ".", "It has: main.py.txt"),
        ({"game.docx": ""}, "game.docx", "is not a game"),
    ],
)
def test_what_is_not_a_game_is_refused_with_the_cause(tmp_path, files, path, message):
    with pytest.raises(Refusal, match=message):
        read_project(write_tree(tmp_path, files) / path)


@pytest.mark.parametrize(
    ("source", "title", "size"),
    [
        ("", "Space race", None),
        ("g = pygames.Game(title='Hi', size=(10, 20))", "Hi", (10, 20)),
        (
            "W, H = 4, 3\nT = 10\nclass A(Game):\n  size = [W * T, H]\n  title: str = 'A'",
            "A",
            (40, 3),
        ),
        ("class S(Sprite):\n  size = (1, 2)\n  title = 'no'", "Space race", None),
        ("class A(Story):\n  size = (3, 4)\nrun(A)", "Space race", (3, 4)),
        ("Game(title=name(), size=(0, 5))", "Space race", None),
        ("type T = int\nx = t'{1}'\nclass A(Game):\n  title = 'New'\n", "New", None),
    ],
)
def test_title_and_size_come_from_literals(source, title, size):
    project = make_project("space_race", {"main.py": source.encode()})
    assert (project.title, project.size) == (title, size)


def test_the_builder_never_runs_a_game(tmp_path):
    mark = tmp_path / "ran"
    game = write_tree(tmp_path / "game", {"main.py": counter(f"open({str(mark)!r}, 'w')")})
    build(game, tmp_path / "out")
    assert not mark.exists()


@pytest.mark.parametrize(
    ("source", "data", "is_packed"),
    [
        ("# The picture shows a fox.\nSprite('fox.png')", "", False),
        ("Sprite('picture.png')", "", True),
        ("def show(name): Sprite(name + '.png')", "", True),
        ("Sprite(f'{name}.{kind}' for name in ['picture'])", "", True),
        ("os.listdir('.')", "", True),
        ("open('level.txt')", "wall picture.png", True),
    ],
)
def test_the_picture_is_in_the_pack_if_the_game_may_use_it(source, data, is_packed):
    files = {"main.py": source.encode(), "level.txt": data.encode(), "Picture.PNG": b"png"}
    project = make_project("a", files)
    assert project.picture == (".png", b"png")
    assert ("Picture.PNG" in project.files) is is_packed


@pytest.mark.parametrize(
    ("name", "html"),
    [
        ("Main.html", "<b>Hi</b>"),
        ("main.html", '<pygames-player name="a > b"><b>Hi</b></pygames-player>'),
        ("main.html", '<h1>T</h1><pygames-player><b>Hi</b></pygames-player><script type="py">'),
    ],
)
def test_the_stage_is_found_in_any_capitals_and_inside_a_player(tmp_path, name, html):
    write_tree(tmp_path, {"main.py": "", name: html})
    for path in (tmp_path, tmp_path / "main.py"):
        assert read_project(path).files == {"main.py": b"", "main.html": b"<b>Hi</b>"}
