"""Whatever a teacher drops becomes one row a student."""

import json
import random

from playwright.sync_api import expect

from tests.project.cases import CASES
from tests.support.classroom import ANSWER, STARTER, hand_in, zipped


def table(teacher, files):
    """Each row's name and notes. A new class is then opened."""
    teacher.add(files)
    expect(teacher.names.first).to_be_visible()
    teacher.wait_for_marks()
    notes = teacher.part("notes").all_inner_texts()
    rows = list(zip(teacher.names.all_inner_texts(), notes, strict=True))
    teacher.part("new-class").click()
    expect(teacher.part("class-name")).to_be_focused()
    teacher.page.keyboard.press("Enter")
    expect(teacher.names).to_have_count(0)
    return rows


def code(number):
    return f"{ANSWER}# {number}\n"


def test_moodle_and_canvas_exports_give_each_student_a_row_under_the_right_name(teacher):
    moodle = {
        "Ada King_41_assignsubmission_file_/My game.zip": hand_in("Someone Else", code(1)),
        "Ada King_41_assignsubmission_onlinetext_/onlinetext.html": "<p>Here it is</p>",
        "Ada King_42_assignsubmission_file/main.py": code(2),
        "Ada King_42_assignsubmission_file/helper.py": "",
        "José Núñez_43_assignsubmission_file_my_game.py": code(3),
        "Participant_44_assignsubmission_file/game.zip": zipped({"game/Main.py": code(4)}),
        "Иван Ли_45_assignsubmission_file/game.zip": b"PK not a zip",
        "Zed_46_assignsubmission_onlinetext/onlinetext.html": "<p>Sorry</p>",
        "__MACOSX/._Zed": b"\0",
    }
    assert dict(table(teacher, {"CS1-Flying-7.zip": zipped(moodle)})) == {
        "Ada King (1)": "",
        "Ada King (2)": "",
        "José Núñez": "",
        "Participant 44": "",
        "Zed": "There is no Python file in it.",
        "Иван Ли": "game.zip is damaged, has a password, or is not a zip.",
    }
    one = {"Ada King_41_assignsubmission_file/main.py": code(1)}
    assert table(teacher, {"export.zip": zipped(one)}) == [("Ada King", "")]

    canvas = {
        "kingada_41_9001_Ada King.zip": hand_in("Ada King", code(1)),
        "leebo_LATE_42_9002_main-1.py": "import helper\n" + code(2),
        "leebo_LATE_42_9003_helper.py": "",
        "roycy_43_9004_Ada King-2.zip": hand_in("Ada King", code(3)),
    }
    names = [("Ada King", ""), ("leebo", ""), ("roycy", "")]
    assert table(teacher, {"submissions.zip": zipped(canvas)}) == names
    assert table(teacher, canvas) == names


def test_zips_scripts_and_backups_are_told_from_a_whole_class(teacher):
    works = [{"key": "project/a", "name": "Mine", "folder": "projects/Mine (1)", "updated": 1}]
    index = json.dumps({"format": 1, "passed": [], "works": works})
    rows = table(
        teacher,
        {
            "My game.zip": hand_in("<b>Ada</b>", code(1)),
            "Bo.py": "\ufeff" + code(1).replace("\n", "  \r\n"),
            "Cy.zip": zipped({"pygames-work.json": index, "projects/Mine (1)/main.py": code(3)}),
            "Di.zip": zipped(
                {"a/b/maze.py": "import walls", "a/b/walls.py": "", "a/b/x_1_2_y.png": ""}
            ),
            "Ed.zip": zipped({"main.py": STARTER, "../up.py": ""}),
            "Flo.zip": zipped({"main.py": STARTER, "big.txt": bytes(51_000_000)}),
            "Gus.docx": random.Random(0).randbytes(99),
            "set 2.zip": zipped({"set 2/Hal.py": code(8), "set 2/Ivy/main.py": code(9)}),
            "set 3.zip": zipped({"Jo.zip": zipped({"main.py": code(10)}), "Kit.py": code(11)}),
        },
    )
    notes = dict(rows)
    assert "../up.py" in notes.pop("Ed")
    assert "50 MB at most" in notes.pop("Flo")
    assert notes == dict.fromkeys(["Cy", "Di", "Hal", "Ivy", "Jo", "Kit"], "") | {
        "<b>Ada</b>": "Identical to: Bo",
        "Bo": "Identical to: <b>Ada</b>",
        "Gus": "There is no Python file in it.",
    }
    assert table(teacher, {"main.py": STARTER, "bird.png": b"\x89PNG"}) == [("main", "")]
    assert len(table(teacher, {"main.py": STARTER, "Bo.py": ANSWER})) == 2


def test_namesakes_are_kept_and_what_is_added_again_is_not(teacher):
    drop = """(zone, files) => {
        const dataTransfer = new DataTransfer();
        for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
        zone.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
    }"""
    files = [["main.py", code(1)], ["main.py", code(1)], ["main.py", code(2)], ["Bo.zip", "PK"]]
    teacher.page.locator("h1").evaluate(drop, files)
    teacher.wait(4)
    teacher.page.locator("h1").evaluate(drop, [*files, ["main.py", code(3)], ["z.py", code(4)]])
    teacher.wait(6)


def test_every_project_is_read_and_marked_as_it_is_built(teacher):
    check = "from pygames.testing import play\ndef test_it():\n"
    check += "    assert play('main.py').printed == 'marmalade\\n'"
    teacher.add_lesson({"check.py": check})
    teacher.add({f"{case.name}.zip": zipped(case.files) for case in CASES})
    teacher.wait(len(CASES), timeout=180_000)
    marks = teacher.marks()
    for case in CASES:
        assert marks[case.name]["passed"] == str(int(case.kind == "text")), marks[case.name]
        assert ("Programs in it: 2." in teacher.row(case.name).inner_text()) == bool(case.others)

    teacher.open("two programs")
    teacher.show_corrections()
    expect(teacher.viewer.get_by_label("Kind of program")).to_have_value("text")
    teacher.viewer.get_by_label("Starts with").select_option("experiment.py")
    expect(teacher.row("two programs")).to_contain_text(
        "This row is for experiment.py, not game.py"
    )
    expect(teacher.row("two programs")).to_contain_text("0 / 1")
    teacher.viewer.get_by_role("button", name="Give each program a row").click()
    expect(teacher.row("game")).to_contain_text("1 / 1")
    teacher.open("experiment")
    teacher.viewer.get_by_role("button", name="Make all of two programs one row").click()
    teacher.open("two programs")
    teacher.viewer.get_by_label("Name", exact=True).click()
    teacher.page.keyboard.press("Control+a")
    teacher.page.keyboard.type("Ada\t")
    teacher.page.keyboard.press("Escape")
    teacher.wait(len(CASES))
    assert "Ada" in teacher.marks()
