"""The zip of a folder that was never meant for the playground."""

from playwright.sync_api import expect

from pygames.publish.read import read_project
from tests.project.cases import CASES
from tests.support.playground import game, picture, zipped


def open_zip(student, name, files):
    content = files if isinstance(files, bytes) else zipped(files)
    file = {"name": f"{name}.zip", "mimeType": "", "buffer": content}
    student.page.locator("[data-part=open-picker]").set_input_files(file)


def test_every_project_starts_as_it_does_in_a_build(coder, tmp_path):
    for case in CASES:
        open_zip(coder, case.name, {f"work/{name}": text for name, text in case.files.items()})
        expect(coder.name).to_have_value(case.name)
        if case.kind == "text":
            expect(coder.console).to_have_text("marmalade")
        coder.press("Files")
        expect(coder.dialog.get_by_label("Starts with")).to_have_value(case.main)
        expect(coder.element).to_have_attribute("data-kind", case.kind)
        coder.press("Close")
        coder.press("Download")
        built = read_project(coder.download("A zip of the project", tmp_path))
        assert (built.main, built.kind, built.directory) == (case.main, case.kind, case.directory)


def test_open_leaves_out_what_is_private_and_its_own_zip_comes_back_whole(coder, tmp_path):
    kept = {"main.py": game("open('rules.log')"), "art/keep.tmp.png": picture()}
    kept |= dict.fromkeys(["rules.log", "README.md", "tests/data.txt", "test_main.py"], "")
    junk = ["Marks.csv", "drafts/a.py", "art/old.png", "art/x.tmp.png", "essay.docx", "id_rsa"]
    rules = {
        ".gitignore": "\ufeffmarks.csv \r\n# a note\r\ndrafts/\r\n*.tmp.png\r\n",
        "art/.gitignore": "/old.png\n!keep.tmp.png\n",
    }
    files = kept | rules | dict.fromkeys(junk, "")
    open_zip(coder, "Tidy", {f"Tidy/{name}": data for name, data in files.items()})
    expect(coder.notice).to_contain_text("essay.docx (a document)")
    coder.press("Open it whole")
    expect(coder.name).to_have_value("Tidy 2")
    coder.press("Download")
    open_zip(coder, "Again", coder.download("A zip of the project", tmp_path).read_bytes())
    expect(coder.name).to_have_value("Again")
    assert set(coder.files(tmp_path)) == {*kept, *junk}
    coder.switch_to("Tidy")
    assert set(coder.files(tmp_path)) == set(kept)


def test_one_of_several_programs_is_chosen_and_the_choice_travels(coder, tmp_path):
    export = {
        "manifest.json": "{}",
        "python/Maze/main.py": "print('maze')",
        "python/Quiz/main.py": "print('quiz')",
    }
    open_zip(coder, "export", export)
    expect(coder.dialog.locator("b")).to_have_text(["Maze", "Quiz"])
    coder.dialog.get_by_text("Quiz", exact=True).click()
    expect(coder.console).to_have_text("quiz")
    assert set(coder.files(tmp_path)) == {"main.py"}

    open_zip(coder, "mu_code", {f"mu_code/{name}.py": f"print('{name}')" for name in "abc"})
    coder.dialog.get_by_text("b", exact=True).click()
    expect(coder.console).to_have_text("b")
    coder.press("Files")
    coder.dialog.get_by_label("Starts with").select_option("c.py")
    expect(coder.console).to_have_text("c")
    coder.dialog.get_by_label("Kind of program").select_option("turtle")
    expect(coder.element).to_have_attribute("data-kind", "turtle")
    coder.press("Close")
    address = coder.share()
    coder.press("Close")
    coder.follow("#edit=" + address.partition("=")[2])
    expect(coder.console).to_have_text("c")
    handed = read_project(coder.hand_in(tmp_path))
    assert (handed.main, handed.kind) == ("c.py", "turtle")


def test_a_zip_with_one_flipped_bit_is_damaged(student):
    content = bytearray(zipped({"main.py": "print('a long enough line to change')"}))
    content[45] ^= 1
    open_zip(student, "Flipped", bytes(content))
    expect(student.notice).to_contain_text("Flipped.zip is damaged")
