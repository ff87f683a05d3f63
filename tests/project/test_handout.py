"""Which of a lesson's files its students get."""

import pytest

from pygames.project.lesson import read_lesson
from pygames.project.tree import Listing
from tests.project.asking import ask, names
from tests.support.projects import pygames, write_tree

LESSON = {
    "task.md": "# Quiz",
    "main.py": "",
    "check.py": "def test_it(): pass",
    "answer/main.py": "",
}
EXTRA = [
    "answers.txt",
    "screen_resolution.png",
    "main_solution.py",
    "mysolution.py",
    "Ответы.txt",
    "words.txt",
    "helper.py",
    "marks.xlsx",
]


def read(files):
    return read_lesson(Listing.of({name: text.encode() for name, text in files.items()}), "a", "A")


@pytest.mark.parametrize(
    ("change", "given"),
    [
        ({}, []),
        ({"main.py": "# Compare with main_solution.py, or import mysolution."}, []),
        ({"main.py": "open(f'{name}.txt'); os.listdir()"}, ["words.txt", "screen_resolution.png"]),
        (
            {"main.py": "import helper", "helper.py": "open('answers.txt')"},
            ["helper.py", "answers.txt"],
        ),
        (
            {"answer/main.py": "import helper, main_solution\nopen('answers.txt')"},
            ["helper.py", "answers.txt"],
        ),
        ({"check.py": "import helper, main_solution\nopen('answers.txt')"}, ["helper.py"]),
        (
            {
                "task.md": "![](screen_resolution.png) Use `helper` on words.txt, "
                "not main_solution.py."
            },
            ["screen_resolution.png", "helper.py", "words.txt"],
        ),
        ({"pyproject.toml": "[tool.pygames]\ngive = ['answers.*']"}, ["answers.txt"]),
    ],
)
def test_students_get_what_the_lesson_uses_and_the_rest_is_listed(change, given):
    files = LESSON | dict.fromkeys(EXTRA, "") | change
    lesson = read(files)
    assert sorted(lesson.files) == sorted(["main.py", *given])
    assert lesson.held_back.keys() == {*EXTRA, "answer/main.py"} - {*given}
    asked = ask("lesson", files, name="A", folder="")
    assert sorted(asked["files"]) == sorted(["main.py", "task.md", "check.py", *given])
    assert names(asked["heldBack"]) == sorted({*EXTRA} - {*given})


def test_a_build_lists_what_it_holds_back(tmp_path):
    folder = write_tree(tmp_path / "quiz", LESSON | {"answers.txt": "", "a.png": ""})
    said = pygames("build", folder, "--out", tmp_path / "out").output
    assert "quiz/answers.txt (named like an answer" in said
    assert "quiz/a.png (not used by" in said


def test_a_data_file_is_the_students_only_if_the_answer_changes_it():
    files = {"main.py": "'a.txt', 'b.txt', 'c.txt'", "a.txt": "1\n", "b.txt": "1\n", "c.txt": "1\n"}
    answer = {"answer/main.py": files["main.py"], "answer/a.txt": "2\n", "answer/b.txt": "1\r\n"}
    assert read(LESSON | files | answer).editable == ["a.txt"]
