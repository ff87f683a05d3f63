import pytest

from pygames.project.errors import Refusal
from pygames.publish.check.files import check_files
from pygames.publish.read import read_project
from tests.support.projects import COUNTER, build, write_tree

HOME = dict.fromkeys(
    [
        *("taxes.pdf", "passport.png", "2024.pdf", "other.py", "main.py", ".env", "notes"),
        *("Documents/diary.txt", "Documents/cat.png", "text/letter.json", "x-1-py3-none-any.whl"),
    ],
    "",
)


@pytest.mark.parametrize(
    ("source", "wanted"),
    [
        ("print('hello')", {}),
        ("Sprite('cat.png')", {"Cat.PNG": ""}),
        (r"Sprite('img\\cat.png')", {"img/cat.png": ""}),
        ("Path(__file__).parent / 'maps' / 'a.txt'", {"maps/a.txt": ""}),
        ("os.path.join(os.path.dirname(__file__), 'maps', 'a.txt')", {"maps/a.txt": ""}),
        ("ART = 'art'\nSprite(f'{ART}/passport.png')", {"art/passport.png": ""}),
        ("name = 'picture'\nSprite(name + '.png')", {"picture.png": ""}),
        ("open(f'level{n}.txt')", {"Level1.txt": ""}),
        ("open('level%02d.txt' % n)", {"level01.txt": ""}),
        ("open('map' + str(n) + '.csv')", {"map3.csv": ""}),
        ("os.path.exists(f'room{n}_plan')", {"room1_plan": ""}),
        ("Path('levels').glob('*.txt')", {"levels/easy.txt": ""}),
        ("glob.glob('levels/?.txt')", {"levels/1.txt": ""}),
        ("def load(name): return os.path.join('art', name)", {"art/owl.png": ""}),
        ("open('words')", {"words": ""}),
        ("Game(title='notes'); print(f'{a}/{b}', 'Documents'); open('../key.txt', 'w')", {}),
        ("", {"Game.HTML": "<p>"}),
        ("import helper", {"helper.py": "import deep\n'a.wav'", "deep.py": "", "a.wav": ""}),
        (
            "def f():\n  from parts import ship",
            {"parts/ship.py": "from . import gun", "parts/gun.py": ""},
        ),
        ("import lib", {"lib/__init__.py": "", "lib/data/words.txt": ""}),
        ("import tiny", {"tiny-1.0-py3-none-any.whl": ""}),
        (
            "",
            {
                "game.html": '<img src="a b.png"><p style="background:url(c.gif)">',
                "a b.png": "",
                "c.gif": "",
            },
        ),
        ("", {"text/pt-BR.json": "{}"}),
        (
            "try:\n  import helper\nexcept A, B:\n  f'{d[\"k\"]}'\n  'x.png'\n",
            {"helper.py": "", "x.png": ""},
        ),
        ("import helper\nSprite('x.png')\nbroken = (\n", {"helper.py": "", "x.png": ""}),
    ],
)
def test_a_script_takes_only_what_it_imports_or_names(tmp_path, source, wanted):
    write_tree(tmp_path, {"key.txt": ""})
    home = write_tree(tmp_path / "home", HOME | wanted | {"game.py": source})
    project = read_project(home / "game.py")
    assert sorted(map(str.lower, project.files)) == sorted(map(str.lower, ["game.py", *wanted]))
    assert check_files(project) == []


@pytest.mark.parametrize(
    ("source", "beside"),
    [
        ("Sprite(f'{name}_{n}.jpg')", "IMG_2041.jpg"),
        ("Game(title='Pictures'); os.listdir(folder)", "Pictures/me.jpg"),
        ("Game(title='Pictures'); os.listdir()", "Pictures/me.jpg"),
        ("Sprite('{}.png'.format(kind))", "owl.png"),
    ],
)
def test_a_script_that_finds_files_as_it_runs_is_asked_for_a_folder(tmp_path, source, beside):
    write_tree(tmp_path, {"game.py": f"{source}\n{COUNTER}", beside: ""})
    project = read_project(tmp_path / "game.py")
    assert project.files.keys() == {"game.py"}
    with pytest.raises(
        Refusal, match=rf"game\.py, line 1: .*{beside}.*whole folder:\n.*--main game.py"
    ):
        check_files(project)


def test_a_picture_that_only_the_games_data_names_is_listed_as_left_out(tmp_path):
    level = '{"hero": "art/Fox.png", "wall": "gone.png"}'
    write_tree(tmp_path, {"game.py": "open('level.json')", "level.json": level, "art/fox.png": ""})
    project = read_project(tmp_path / "game.py")
    assert (project.files.keys(), project.left_out.keys()) == ({"game.py", "level.json"}, {"art/"})
    assert "--main game.py" in project.advice


def test_neither_the_kit_nor_an_export_beside_a_script_is_the_games(tmp_path):
    write_tree(tmp_path, {"pygames/__init__.py": "", "game.py": COUNTER})
    page = build(tmp_path / "game.py", tmp_path / "out", "--single-file") / "index.html"
    page.rename(tmp_path / "game.html")
    assert read_project(tmp_path / "game.py").files.keys() == {"game.py"}


def test_a_script_is_named_after_itself_unless_it_is_main(tmp_path):
    folder = write_tree(tmp_path / "Моя игра", {"main.py": "", "flappy bird.py": ""})
    assert read_project(folder / "main.py").id == "моя-игра"
    assert read_project(folder / "flappy bird.py").title == "Flappy bird"
