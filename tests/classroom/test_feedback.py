"""Comments and marks by hand, and the ways in which they leave the class book."""

import csv
import io
import zipfile

from playwright.sync_api import expect

from tests.support.browser import violations
from tests.support.classroom import ANSWER, LESSON, STARTER, hand_in, zipped

WORKSHEET = """\ufeffIdentifier,"Full name",Status,Grade,"Maximum grade","Grade can be changed",\
"Last modified (grade)","Feedback comments"\r
"Participant 42","Bo Lee",Submitted,,100.00,Yes,-,\r
"Participant 43","Cy Roy","No submission",,100.00,Yes,-,\r
"Participant 41","Ada King",Submitted,,100.00,Yes,-,\r
"""
GRADEBOOK = """Student,ID,SIS User ID,SIS Login ID,Section,Essay (7)
    Points Possible,,,,,10.00
"King, Ada",1,,,7B,9.00
"Lee, Robert",2,,,7B,
"""


def test_a_teacher_gives_feedback_by_keyboard_and_takes_it_to_moodle_and_canvas(teacher):
    page, viewer, keys = teacher.page, teacher.viewer, teacher.page.keyboard
    teacher.enrol("Name,Email\nAda King,ada@x.org\nBo Lee,\nCy Roy,")
    teacher.add_lesson({"Flying.zip": zipped(LESSON)})
    export = {
        "Ada King_41_assignsubmission_file/a.zip": hand_in("Ada", f"{ANSWER}# quince"),
        "Bo Lee_42_assignsubmission_file/main.py": f"{STARTER}# medlar",
    }
    teacher.add({"export.zip": zipped(export)})
    teacher.wait(3)
    teacher.open("Ada King")
    viewer.get_by_text("Add a criterion").click()
    teacher.part("criterion").fill("Style")
    keys.press("Enter")
    viewer.locator(".code-line").nth(3).click()
    keys.type("Add vx.")
    keys.press("Escape")
    viewer.get_by_label("Style").fill("3")
    expect(viewer).to_contain_text("Give from 0 to 2 points.")
    viewer.get_by_label("Style").fill("2")
    keys.press("Control+Enter")
    expect(viewer.get_by_role("heading")).to_have_text("Bo Lee")
    keys.type("1,5")
    viewer.get_by_label("Comment on the whole work").fill("Nearly <there>")
    viewer.get_by_role("button", name="Comment on line 4").press("Enter")
    keys.type("add")
    keys.press("ArrowDown")
    keys.press("Enter")
    viewer.get_by_role("button", name="It flies, to the right").click()
    expect(teacher.part("total")).to_have_text("3.5 / 4")
    assert violations(page) == []

    page.reload()
    teacher.wait(3)
    teacher.open("Bo Lee")
    expect(viewer.get_by_role("textbox", name="Comment on line 4")).to_have_value("Add vx.")
    keys.press("ArrowLeft")
    expect(teacher.part("total")).to_have_text("4 / 4")
    keys.press("Escape")

    with zipfile.ZipFile(io.BytesIO(teacher.download("return"))) as archive:
        files = {name: archive.read(name).decode() for name in archive.namelist()}
    ada, bo = (f"{who}_assignsubmission_file_Flying.html" for who in ("Ada King_41", "Bo Lee_42"))
    assert list(files) == [ada, bo]
    assert all(word in files[bo] for word in ("medlar", "Add vx.", "Nearly &lt;there&gt;"))
    assert not any(word in files[bo] for word in ("quince", "Ada", "Cy Roy"))
    assert not any(word in files[ada] for word in ("medlar", "Bo Lee", "Nearly"))

    teacher.give("worksheet-zone", {"Grades.csv": WORKSHEET})
    expect(teacher.part("worksheet-notes")).to_contain_text("Marks filled in: 2 of 3.")
    assert violations(page) == []
    filled = teacher.download("worksheet").decode()
    rows = list(csv.reader(io.StringIO(filled, newline="")))[1:]
    assert [row[3] for row in rows] == ["87.5", "", "100"]
    assert rows[0][7] == "<p>Nearly &#60;there&#62;</p>"
    assert filled.splitlines()[::2] == WORKSHEET.splitlines()[::2]
    keys.press("Escape")

    teacher.add({"Canvas.csv": GRADEBOOK})
    expect(teacher.part("worksheet-button")).to_be_disabled()
    teacher.part("column").select_option(label="A new column: Flying (out of 4)")
    expect(teacher.part("worksheet-notes")).to_contain_text("no row in the file yet: Bo Lee.")
    page.get_by_label("Lee, Robert").select_option(label="Bo Lee")
    rows = list(csv.reader(io.StringIO(teacher.download("worksheet").decode())))
    assert [row[5:] for row in rows] == [
        ["Essay (7)", "Flying"],
        ["10.00", "4"],
        ["9.00", "4"],
        ["", "3.5"],
    ]
