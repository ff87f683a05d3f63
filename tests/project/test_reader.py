"""The builder, a test and a page read a project alike."""

import shlex
import sys
from types import ModuleType

import pytest

from pygames.project.errors import Refusal
from pygames.project.exclusions import CLUTTER
from pygames.project.settings import Settings
from pygames.publish.read import read_project
from pygames.testing import play
from tests.project.asking import Refused, ask, names
from tests.project.cases import CASES, SAY
from tests.support.projects import published, pygames, write_tree, write_zip

each_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)


@each_case
def test_a_folder_its_zip_and_a_page_give_one_answer(case, tmp_path):
    wrapped = {f"work/{name}": text for name, text in case.files.items()}
    asked = ask("project", wrapped, name="work", use="build")
    for path in (
        write_tree(tmp_path / "work", case.files),
        write_zip(tmp_path / "work.zip", wrapped),
    ):
        built = read_project(path)
        assert (built.main, built.kind, built.directory) == (case.main, case.kind, case.directory)
        assert sorted(name for name, why in built.left_out.items() if why not in CLUTTER) == [
            *case.left_out
        ]
        assert sorted(built.files) == names(asked["files"])
        if case.kind == "text":
            assert play(path).printed == "marmalade\n"
    assert (asked["main"], asked["kind"], asked["directory"]) == (
        case.main,
        case.kind,
        case.directory,
    )
    assert names(asked["leftOut"]) == [*case.left_out]
    assert asked["programs"] == [case.main, *case.others]


@each_case
def test_a_lone_script_builds_whole_or_prints_the_command_that_does(case, tmp_path, monkeypatch):
    monkeypatch.chdir(write_tree(tmp_path / "my work", case.files).parent)
    result = pygames("build", f"my work/{case.main}", "--out", "_site")
    if case.name == "broken":
        assert "syntax error" in result.output
        return
    assert result.exit_code == (case.name == "computed"), result.output
    if result.exit_code:
        command = shlex.split(result.output.splitlines()[-1])
        assert pygames(*command[1:]).exit_code == 0
    if case.kind == "text":
        settings = {"pyproject.toml": f"[tool.pygames]\nmain = '{case.main}'\nkind = 'text'"}
        copy = write_tree(tmp_path / "copy", published(tmp_path / "_site") | settings)
        assert play(copy).printed == "marmalade\n"


def test_a_lone_script_lists_what_lies_beside_it(tmp_path):
    write_tree(tmp_path / "game", {"a.py": "open(input())", "hall": "", "art/b.png": ""})
    said = pygames("build", tmp_path / "game/a.py", "--out", tmp_path / "out").output
    assert "art/, hall (not named by the program)" in said
    assert "--main a.py --out _site" in said


def test_a_folder_of_code_alone_is_refused_with_the_command_for_its_parent(tmp_path):
    files = {"code/main.py": "open('../graphics/a.txt')", "graphics/a.txt": ""}
    result = pygames(
        "build", write_tree(tmp_path / "zelda", files) / "code", "--out", tmp_path / "out"
    )
    assert result.exit_code == 1
    assert f"pygames build {tmp_path / 'zelda'} --main code/main.py" in result.output


def test_a_kit_game_in_a_subfolder_finds_pictures_above_it_and_none_outside(tmp_path):
    game = "from pygames import *\ngame = Game()\ngame.add(Sprite({!r}))\nrun(game)"
    files = {"in/code/main.py": game.format("../art/a.png"), "in/art/a.png": "", "b.png": ""}
    play(write_tree(tmp_path, files) / "in").step()
    with pytest.raises(Exception, match="There is no file"):
        play(write_tree(tmp_path, {"in/code/main.py": game.format("../../b.png")}) / "in").step()


def test_options_win_over_the_settings_and_what_is_chosen_is_said(tmp_path):
    files = {"a/x.py": SAY, "b/x.py": SAY, "pyproject.toml": "[tool.pygames]\nmain = 'a/x.py'"}
    options = ("--main", "b\\x.py", "--kind", "turtle", "--directory", ".")
    said = pygames(
        "build", write_tree(tmp_path / "g", files), "--out", tmp_path / "o", *options
    ).output
    assert "It starts at b/x.py, as a turtle program, in the folder ./" in said


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("mian = 'a.py'", "can't be used: mian"),
        ("kind = 'tkinter'", "Choose from: kit, text"),
        ("main = 3", "can't be used: main"),
        ("main = 'gone.py'", "no script gone.py"),
        ("main = '../a.py'", "no script ../a.py"),
        ("directory = '..'", "no folder ../"),
        ("main = ", "pyproject.toml is damaged"),
    ],
)
def test_a_setting_that_cannot_be_used_is_named(tmp_path, setting, cause):
    write_tree(
        tmp_path,
        {"a.py": "", "g/a.py": "", "g/pyproject.toml": f"\ufeff[tool.pygames]\r\n{setting}"},
    )
    with pytest.raises(Refusal, match=cause):
        read_project(tmp_path / "g")


def test_equally_likely_programs_need_a_choice(tmp_path):
    files = {"python/Maze_1/main.py": SAY, "python/Quiz_2/main.py": SAY, "manifest.json": "{}"}
    with pytest.raises(Refusal, match=r"several programs.*--main python/Maze_1/main\.py"):
        read_project(write_tree(tmp_path, files))
    assert (
        read_project(tmp_path, chosen=Settings("python/Quiz_2/main.py")).directory
        == "python/Quiz_2/"
    )
    assert not ask("programs", files, name="export", use="edit")["isPlain"]


def test_a_program_from_trinket_becomes_a_root_and_finds_its_assets():
    files = {"manifest.json": "{}", "python/B/main.py": SAY, "python/A/metadata.json": "{}"}
    files |= {
        "python/A/main.py": "import turtle\nturtle.bgpic('sky.png')",
        "python/A/assets/sky.png": "",
    }
    found = ask("project", files, name="export", use="edit", main="python/A/main.py", narrows=True)
    assert (found["main"], found["directory"]) == ("main.py", "assets/")
    assert names(found["files"]) == ["assets/sky.png", "main.py", "metadata.json"]
    assert names(found["leftOut"]) == ["manifest.json", "python/B/"]


def test_folders_that_are_too_deep_are_refused(tmp_path):
    files = {"main.py": "", "a/" * 1200 + "b.txt": ""}
    with pytest.raises(Refusal, match="50 deep at most"):
        read_project(write_zip(tmp_path / "g.zip", files))
    with pytest.raises(Refused, match="50 deep at most"):
        ask("project", files, name="g", use="whole")
    with pytest.raises(Refusal, match="50 deep at most"):
        read_project(write_tree(tmp_path / "g", {"main.py": "", "a/" * 60 + "b.txt": ""}))


@pytest.mark.parametrize(
    ("source", "needed"),
    [
        ("print('Evaluation')", []),
        ("import helper", ["helper.py", "art/cat.png"]),
        ("def show(name): load(f'art/{name}.png')", ["art/cat.png", "art/dog.png"]),
        ("def show(name, ending): load(name + ending)\nshow('dog', '.png')", ["art/dog.png"]),
        (
            "def each(folder): os.listdir(folder)\neach('levels')",
            ["art/cat.png", "art/dog.png", "levels/1.txt", "levels/2.txt"],
        ),
        ("open('levels/1.txt')", ["levels/1.txt", "levels/2.txt", "art/dog.png"]),
        ("import secrets", []),
    ],
)
def test_a_gallery_gets_only_what_the_program_uses(source, needed):
    private = ["secrets.py", "id_rsa", "marks.xlsx", "Evaluation - Ada King.txt", "old.py"]
    files = dict.fromkeys([*private, "art/cat.png", "art/dog.png"], "") | {"main.py": source}
    files |= {
        "helper.py": "'art/cat.png'",
        "levels/1.txt": "next 2.txt",
        "levels/2.txt": '"dog.png"',
    }
    found = ask("project", files | {".gitignore": "secrets.py"}, name="Ada", use="needed")
    assert names(found["files"]) == sorted(["main.py", *needed])
    assert names(found["files"] + found["leftOut"]) == sorted(files)


def test_a_name_in_an_unknown_code_page_is_spelt_as_the_code_spells_it():
    def stored(name):
        return name.encode("cp866").decode("ascii", "surrogateescape")

    code = "import герой\nopen('Звуки/кот.wav')"
    files = {stored(name): "" for name in ("герой.py", "Звуки/кот.wav", "Отчёт.txt")}
    found = ask("project", files | {"main.py": code}, name="a", use="whole")
    assert {"main.py", "герой.py", "Звуки/кот.wav"} < set(names(found["files"]))
    assert sorted(source for _, source in found["files"]) == sorted([*files, "main.py"])


def test_a_module_in_the_root_wins_over_one_that_the_test_has_imported(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "words", ModuleType("words"))
    files = {"code/main.py": "from words import WORD\nprint(WORD)", "words.py": "WORD = 'jam'"}
    assert play(write_tree(tmp_path / "work", files)).printed == "jam\n"


def test_a_script_inside_a_librarys_folder_does_not_take_the_library_for_its_own(tmp_path):
    files = {
        "pygame/__init__.py": "open('pygame/icon.png')",
        "pygame/icon.png": "",
        "pygame/examples/chimp.py": "import pygame\npygame.image.load('absent.png')",
    }
    built = read_project(write_tree(tmp_path / "packages", files) / "pygame/examples/chimp.py")
    assert (built.main, built.kind, list(built.files)) == ("chimp.py", "pygame", ["chimp.py"])
