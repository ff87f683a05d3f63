"""Whatever a teacher drops becomes one hand-in a student, and no file is lost."""

import random

import pytest

from tests.project.asking import ask
from tests.project.cases import CASES

CODE = "print(1)"


def sort(names, **how):
    files = names if isinstance(names, dict) else dict.fromkeys(names, CODE)
    return {each["name"]: sorted(each["files"]) for each in ask("hand-ins", files, **how)}


@pytest.mark.parametrize(
    ("names", "rows"),
    [
        (["Ada.zip", "Bo.zip", "Cy.zip", "main.py"], ["Ada", "Bo", "Cy", "main"]),
        (["Ada/main.py", "Bo/a.py", "Cy.py", "main.py"], ["Ada", "Bo", "Cy", "main"]),
        (["Ada.py", "Bo.py", "Cy.py", "main.py"], ["Ada", "Bo", "Cy", "main"]),
        (["main.py", "main(1).py", "main(2).py"], ["main", "main(1)", "main(2)"]),
        (["Hal.py", "Ivy/main.py", "Gus.docx", ".DS_Store"], ["Gus", "Hal", "Ivy"]),
        (["experiment.py", "game.py"], []),
        (["snake.py", "test_snake.py", "tests/test_more.py"], []),
        (["main.py", "old/main.py", "art/a.png"], []),
        (["a.py", "b.py", "c.py", ".pygames/hand-in.json"], []),
    ],
)
def test_a_folder_is_a_class_or_one_students(names, rows):
    assert sorted(sort([f"7B/{name}" for name in names])) == rows


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_a_project_is_one_students(case):
    assert sort(case.files) == {}


def test_files_that_are_picked_one_by_one_go_with_the_script_that_uses_them():
    files = {
        "Ada.py": "import walls, turtle",
        "walls.py": "'a.png'",
        "a.png": "",
        "turtle.py": CODE,
        "b.png": "",
    }
    assert sort(files, isClass=True, isLoose=True) == {
        "Ada": ["Ada.py", "a.png", "walls.py"],
        "turtle": ["turtle.py"],
        "b": ["b.png"],
    }
    one = ["b.png", "main.py"]
    assert sort(one, isClass=True, isLoose=True) == {"main": one}


def test_no_file_is_unaccounted_for():
    pool = [
        "main.py",
        "main(1).py",
        "Ada.zip",
        "Bo/a.py",
        "Bo/art/a.png",
        "notes/a.txt",
        "a.docx",
        "test_a.py",
    ]
    pool += [
        "Cy_1_assignsubmission_file/a.py",
        "di_2_3_a.py",
        "di_2_4_a-1.py",
        "Ed/Snake/Version 1/a.py",
    ]
    chance = random.Random(1)
    for _ in range(200):
        names = chance.sample(pool, chance.randint(1, 6))
        found = ask("hand-ins", dict.fromkeys(names, CODE), isClass=True, isLoose=True)
        assert {
            name for each in found for name in (*each["files"].values(), *each["superseded"])
        } == set(names)


def test_canvas_numbers_files_that_are_sent_again_and_keeps_anonymous_names_hidden():
    names = [
        "leebo_42_1_main.py",
        "leebo_LATE_42_5_main-1.py",
        "leebo_42_2_level-1.txt",
        "leebo_42_3_level-2.txt",
    ]
    bo, anon = ask("hand-ins", dict.fromkeys([*names, "LATE_anon_x7Yz_9_Ada King.zip"], CODE))
    assert bo["files"]["main.py"] == names[1] and bo["superseded"] == names[:1]
    assert [bo["files"][f"level-{n}.txt"] for n in (1, 2)] == names[2:]
    assert (anon["name"], anon["is_anonymous"]) == ("anon x7Yz", True)


def test_moodle_tells_anonymous_students_apart_in_any_language_and_takes_groups():
    assert sorted(sort([f"Участник_{n}_assignsubmission_file/a.py" for n in (7, 8)])) == [
        "Участник 7",
        "Участник 8",
    ]
    assert sort(["export/Team A_assignsubmission_file_/a.py"]) == {"Team A": ["a.py"]}


def test_teams_gives_each_students_latest_version_of_each_assignment():
    names = [f"Submitted files/Ada/Snake/Version {n}/v{n}.py" for n in (9, 10)]
    assert sort(names) == {"Ada": ["v10.py"]}
    assert sort([*names, "Submitted files/Bo/Maze/Version 1/a.py"]) == {
        "Ada (Snake)": ["v10.py"],
        "Bo (Maze)": ["a.py"],
    }


def test_a_name_that_is_not_utf_8_still_gets_its_row():
    assert sorted(sort(["Ni\udca4o/main.py", "Bo/main.py"])) == ["Bo", "Niño"]
