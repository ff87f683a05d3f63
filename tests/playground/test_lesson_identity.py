"""Which links are one lesson, and which data a check reads."""

import json

from playwright.sync_api import expect

from tests.course.student import Student
from tests.support.classroom import Teacher, zipped
from tests.support.playground import link

SHOP = {
    "task.md": "# Shop\n\nPrint the sum of prices.txt, and write the shop's name in name.txt.",
    "main.py": "print(open('name.txt').read(), open('prices.txt').readline())\n",
    "prices.txt": "2\n3\n",
    "name.txt": "?",
    "check.py": "from pygames.testing import play\n\ndef test_sum():\n"
    "    assert play('main.py').printed.split() == ['Bo', '5']\n",
}
ANSWER = "print(open('name.txt').read(), sum(map(int, open('prices.txt'))))\n"


def test_a_lesson_is_known_by_its_id_and_one_with_none_by_what_has_not_changed(newcomer, site):
    page = newcomer.page

    def work_in(files, id=None):
        note = {"pygames-lesson.json": json.dumps({"format": 1, "id": id})} if id else {}
        page.goto("about:blank")
        page.goto(f"{site.url}assignment/{link(SHOP | files | note, opens='lesson')}")
        student = Student(page)
        expect(student.editor).to_contain_text("print")
        return student

    work_in({}).write("print('first')")
    commented = {"main.py": f"# Start here.\n{SHOP['main.py']}"}
    assert work_in(commented).code == "print('first')"
    assert work_in({"task.md": "# Shop\nOther", "check.py": ""}).code == SHOP["main.py"]
    assert work_in(commented, id="a").code == "print('first')"
    assert work_in(commented, id="b").code == commented["main.py"]
    assert (
        work_in({"task.md": "# Shop\nAll new", "check.py": "# new"}, id="a").code
        == "print('first')"
    )


def test_a_check_reads_the_lessons_data_unless_the_answer_changes_it(coder, visit, site, tmp_path):
    folder = zipped(SHOP | {"answer/main.py": ANSWER, "answer/name.txt": "Bo"})
    coder.open_file("Shop.zip", folder)
    expect(coder.name).to_have_value("Shop")
    address = coder.share()
    coder.press("Close")
    assert coder.share() == address
    coder.press("Close")
    coder.press("Copy")
    expect(coder.name).to_have_value("Shop (copy)")
    assert coder.share() != address

    student = Student(visit(address))
    for name, text in [("prices.txt", "5"), ("name.txt", "Bo"), ("main.py", SHOP["main.py"])]:
        student.element.get_by_role("tab", name=name).click()
        student.write(text)
    student.check("Not yet.")
    expect(student.verdict).to_contain_text("the lesson's own prices.txt,")
    student.write(ANSWER)
    student.check("Well done!")

    teacher = Teacher(visit(f"{site.url}class/"))
    teacher.add_lesson({"Shop.zip": folder})
    cheat = {"main.py": SHOP["main.py"], "prices.txt": "5", "name.txt": "Bo"}
    older = {"main.py": ANSWER, "Prices.txt": "1\n", "name.txt": "Bo"}
    saved = older | {"Prices.txt": "\ufeff2\r\n3"}
    teacher.add(
        {"cheat.zip": zipped(cheat), "older.zip": zipped(older), "saved.zip": zipped(saved)}
    )
    expect(teacher.row("saved")).to_contain_text("1 / 1")
    teacher.wait(3)
    assert [row["passed"] for row in teacher.marks().values()] == ["0", "1", "1"]
    said = [
        "the lesson's own" in teacher.row(name).inner_text() for name in ("cheat", "older", "saved")
    ]
    assert said == [True, True, False]
