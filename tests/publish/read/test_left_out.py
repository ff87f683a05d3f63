"""What stays private, and what is said when a game asks for it."""

import random
import subprocess

import pytest

from pygames.project.errors import Refusal
from pygames.publish.check.files import check_files
from pygames.publish.read import read_project
from tests.support.projects import COUNTER, published, pygames, write_tree, write_zip

SPARE = dict.fromkeys(
    ["notes.docx", "tests/data.txt", "test_main.py", "main.py.bak", "art/fox.XCF", "README.md"], ""
)


@pytest.fixture(params=["folder", "zip"])
def saved(request, tmp_path):
    """`saved(files)` is the path of a folder that has them, or of that folder's zip."""

    def save(files):
        if request.param == "folder":
            return write_tree(tmp_path / "game", files)
        return write_zip(tmp_path / "game.zip", {f"game/{name}": files[name] for name in files})

    return save


def test_a_build_leaves_out_the_ignored_and_the_spare_and_lists_the_rest(saved, tmp_path):
    data = {f"levels/{number}.txt": "" for number in range(20)} | {"LICENSE": ""}
    public = {"main.py": COUNTER} | data | {f"{number}.png": "" for number in range(20)}
    private = dict.fromkeys(["Secrets.json", "private/marks.csv", "levels/answers.txt"], "")
    ignores = {
        ".gitignore": "\ufeffsecrets.json  \r\n# mine\r\nbroken\\\r\n!\r\nprivate/\r\n",
        "levels/.gitignore": "/answers.txt",
    }
    result = pygames("build", saved(public | private | SPARE | ignores), "--out", tmp_path / "out")
    assert published(tmp_path / "out").keys() == public.keys()
    readable, left_out = result.stdout.split("Anyone can also read these:")[1].split("Left out:")
    assert set(readable.split()) == data.keys()
    assert "Secrets.json (ignored by “secrets.json” in .gitignore)" in left_out
    assert "notes.docx (a document)" in left_out


def test_what_is_ignored_is_what_git_ignores(tmp_path):
    names = ["a.txt", "s.json", "art/a.txt", "art/s.json", "art/art/a.txt", "b/art/s.json"]
    lines = ["art", "art/", "/art", "art/*", "art/**", "art/**/", "**/art", "*.json", "/s.json"]
    lines += ["*", "*/", "**/", "b/**/s.json", "a.*", "game/art", "/game/*.txt"]
    game = write_tree(tmp_path / "game", dict.fromkeys(["main.py", *names], ""))
    subprocess.run(["git", "init", "-q", tmp_path], check=True)
    git = ["git", "-c", "core.excludesFile=", "ls-files", "--others", "--exclude-standard"]
    chance = random.Random(1)
    for _ in range(100):
        ignores = {}
        for folder in (".", "game", "game/art"):
            usable = [line for line in lines if folder != "." or line not in ("*", "*/", "**/")]
            rules = (chance.choice(["", "", "!"]) + line for line in chance.sample(usable, 2))
            ignores[f"{folder}/.gitignore"] = "\n".join(rules)
        write_tree(tmp_path, ignores)
        kept = set(subprocess.check_output(git, cwd=game, text=True).split()) & set(names)
        assert read_project(game).files.keys() == {"main.py", *kept}, ignores


@pytest.mark.parametrize("line", ["*", "scratch/", "/scratch/*"])
def test_a_game_in_an_ignored_folder_builds_and_the_other_rules_hold(tmp_path, line):
    write_tree(tmp_path, {".git/info/exclude": "marks.csv", ".gitignore": f"{line}\nsecrets.json"})
    files = dict.fromkeys(["main.py", "cat.png", "secrets.json", "marks.csv"], "")
    game = write_tree(tmp_path / "scratch/game", files)
    assert read_project(game).files.keys() == {"main.py", "cat.png"}


def test_a_gitignore_above_counts_in_a_zip_and_in_a_repository_only(tmp_path):
    files = {"all/.gitignore": "/game/a.txt", "all/game/main.py": "", "all/game/a.txt": ""}
    assert "a.txt" not in read_project(write_zip(tmp_path / "g.zip", files)).files
    assert "a.txt" in read_project(write_tree(tmp_path, files) / "all/game").files


def test_a_gitignore_that_cannot_be_read_stops_the_build(saved):
    with pytest.raises(Refusal, match=r"\.gitignore, line 1: this is not UTF-8"):
        read_project(saved({"main.py": "", ".gitignore": "secrets.json".encode("utf-16")}))


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("open('Notes.docx')", "notes.docx"),
        ("import test_main", "test_main.py"),
        ("open(f'tests/{topic}.txt')", "tests/data.txt"),
        ("os.listdir('tests')", "tests/data.txt"),
    ],
)
def test_a_spare_file_that_the_game_reads_is_published(saved, source, name):
    project = read_project(saved(SPARE | {"main.py": f"{source}\nos.listdir('.')"}))
    assert project.files.keys() == {"main.py", name}


@pytest.mark.parametrize(
    ("source", "name", "why"),
    [
        ("open('secrets.json')", "secrets.json", "ignored by “secrets.json” in .gitignore"),
        ("Sprite('Lib\\\\Cat.png')", "lib/cat.png", "ignored by “lib/”"),
        ("open(f'lib/{n}.txt')", "lib/1.txt", "ignored by “lib/”"),
        ("from lib import ship", "lib/ship.py", "ignored by “lib/”"),
        ("import tiny", "tiny-1-py3-none-any.whl", "ignored by “[*].whl”"),
        ("open('.levels/1.txt')", ".levels/1.txt", "hidden"),
    ],
)
def test_a_file_that_is_needed_but_private_stops_the_build(tmp_path, source, name, why):
    files = {"main.py": source, name: "", ".gitignore": "secrets.json\nlib/\n*.whl"}
    game = write_tree(tmp_path / "game", files)
    for path in (game, game / "main.py", write_zip(tmp_path / "g.zip", files)):
        project = read_project(path)
        assert project.files.keys() == {"main.py"}
        with pytest.raises(Refusal, match=rf"main\.py, line 1: .* asks for {name}, .*{why}"):
            check_files(project)


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("BEST = 'best.txt'\nopen(BEST).read()\nopen(BEST, 'w')", "best.txt"),
        ("Path('best.txt').write_text('1')", "best.txt"),
        ("if os.path.exists('best.txt'): open('best.txt')", "best.txt"),
        ("try:\n  import best\nexcept ImportError:\n  pass", "best.py"),
        ("open(f'{name}.txt')", "best.txt"),
    ],
)
def test_a_private_file_that_the_game_can_do_without_is_a_warning(tmp_path, source, name):
    write_tree(tmp_path, {"main.py": source, name: "", "level.txt": "", ".gitignore": "best.*"})
    (warning,) = check_files(project := read_project(tmp_path))
    assert f"asks for {name}, which is not published" in warning
    assert name not in project.files


def test_an_ignored_stage_is_not_dropped_in_silence(saved):
    project = read_project(saved({"main.py": "", "main.html": "<p>", ".gitignore": "*.html"}))
    with pytest.raises(Refusal, match=r"asks for main\.html"):
        check_files(project)


def test_comparing_with_a_name_is_not_asking_for_the_file(saved):
    source = "[name for name in os.listdir('.') if name not in ('.DS_Store', 'notes.docx')]"
    project = read_project(saved({"main.py": source, ".DS_Store": "", "notes.docx": ""}))
    assert (list(project.files), check_files(project)) == (["main.py"], [])
