"""What a text, turtle, pygame or Pygame Zero program takes with it."""

import json

import pytest

from pygames.project.errors import Refusal
from pygames.publish.check import check_project
from pygames.publish.check.files import check_files
from pygames.publish.export.game_page import single_file, static_site
from pygames.publish.read import read_project
from pygames.publish.resources import manifest
from tests.support.projects import COUNTER, write_tree, write_zip

ZERO = "TITLE = 'Flap'\nWIDTH, HEIGHT = 400, 708\nbird = Actor('bird1')\ndef draw(): bird.draw()\n"
PRIVATE = dict.fromkeys(
    [
        *("IMG_2041.jpg", "other.py", "Pictures/me.jpg", "old/data/a.png"),
        *("images/secret.png", "images/notes.docx", "data/marks.xlsx", "data/.env"),
    ],
    "",
) | {".gitignore": "secret.*"}


@pytest.mark.parametrize(
    ("source", "wanted"),
    [
        (ZERO, ["images/bird1.png", "images/a/b.png", "sounds/a.wav", "fonts/a.ttf"]),
        (ZERO + "music.play('tune')", ["Music/tune.ogg", "Images/bird2.png"]),
        ("import pygame\ndef f(n): os.path.join(here(), 'data', n)", ["data/a.gif", "data/b/c"]),
        ("import pygame\nload(f'run{n}.png')", ["run1.png", "run2.png"]),
        ("open(f'stories/{input()}.txt')", ["stories/cave.txt"]),
        ("print('Pictures'); open(f'saves/{n}.txt', 'w')", []),
    ],
)
def test_a_script_takes_what_its_kind_keeps_beside_it(tmp_path, source, wanted):
    write_tree(tmp_path, PRIVATE | dict.fromkeys(wanted, "") | {"bird.py": source})
    project = read_project(tmp_path / "bird.py")
    assert project.files.keys() == {"bird.py", *wanted}
    assert check_files(project) == []
    assert project.left_out.keys() & {"images/secret.png", "images/"}


@pytest.mark.parametrize(
    "source", ["load(f'{name}_{n}.jpg')", "caption('Pictures'); os.listdir(folder)"]
)
def test_a_persons_photos_are_never_guessed_at(tmp_path, source):
    write_tree(tmp_path, PRIVATE | {"show.py": f"import pygame\n{source}"})
    project = read_project(tmp_path / "show.py")
    assert project.files.keys() == {"show.py"}
    with pytest.raises(Refusal, match=r"--main show\.py"):
        check_files(project)


def test_in_downloads_a_script_takes_only_what_it_names_and_the_folder_is_no_game(tmp_path):
    files = {"bird.py": ZERO, "images/bird1.png": "", "images/passport.png": "", "music/a.mp3": ""}
    downloads = write_tree(tmp_path / "Downloads", files)
    assert read_project(downloads / "bird.py").files.keys() == {"bird.py", "images/bird1.png"}
    with pytest.raises(Refusal, match="Give the script's path"):
        read_project(downloads)


@pytest.mark.parametrize(
    "files",
    [
        {"bird.py": ""},
        {"bird.py": "import pipes", "pipes.py": "import gap", "gap.py": ""},
        {"bird.py": "", "test_bird.py": "import bird", "setup.py": ""},
        {"bird.py": "", "old.py": "", ".gitignore": "old.py"},
    ],
)
def test_a_folder_or_a_zip_starts_at_the_one_script_that_is_no_module(tmp_path, files):
    assert read_project(write_tree(tmp_path / "flappy", files)).main == "bird.py"
    inside = {f"flappy/{name}": text for name, text in files.items()}
    assert read_project(write_zip(tmp_path / "flappy.zip", inside)).main == "bird.py"


def test_of_several_scripts_the_folders_namesake_starts(tmp_path):
    folder = write_tree(tmp_path / "Flappy Bird", {"flappy_bird.py": "", "editor.py": ""})
    assert read_project(folder).main == "flappy_bird.py"
    note = {".pygames/project.json": '{"format": 1, "main": "z.py"}'}
    as_the_playground_zips = write_zip(tmp_path / "My game.zip", {"a.py": "", "z.py": ""} | note)
    assert read_project(as_the_playground_zips).main == "z.py"


@pytest.mark.parametrize(
    ("kind", "source", "title"),
    [
        ("kit", COUNTER, "Counter"),
        ("text", "import winsound, getpass\nfrom time import *\ninput()", "Game"),
        ("turtle", "from turtle import *\nimport winsound\ntitle('Star')", "Star"),
        ("pygame", "from pygame.locals import *\ndisplay.set_caption('Pong')", "Pong"),
        ("pgzero", ZERO + "import pgzrun, pygame\npgzrun.go()", "Flap"),
    ],
)
def test_each_kind_is_accepted_and_carries_only_its_own_download(tmp_path, kind, source, title):
    project = read_project(write_tree(tmp_path, {"game.py": source}) / "game.py")
    assert check_project(project) == []
    files = static_site(project)
    game = json.loads(files["game.json"])
    assert (game["kind"], game["title"], game["library"]) == (kind, title, False)
    own = {kind} - {"kit"}
    assert {name for name, pack in manifest()["kinds"].items() if pack["url"] in files} == own
    page = single_file(project)["index.html"]
    assert {name for name in manifest()["kinds"] if f'"{name}": {{'.encode() in page} == own
    assert b"Python Software Foundation" in page
