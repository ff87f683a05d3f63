"""Pictures, sounds, and what Open takes."""

import io
import unicodedata

from PIL import Image
from playwright.sync_api import expect

from pygames.publish.read import read_project
from tests.support.playground import game, picture, zipped

CODE = game('game.add(Sprite("img/niño.png"))')
PASTE = """(target, [name, bytes]) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([new Uint8Array(bytes)], name));
    target.dispatchEvent(new ClipboardEvent("paste", {bubbles: true, clipboardData}));
}"""


def from_windows(files, name, code_page):
    """Explorer writes a name in its own code page, with no flag."""
    raw = name.encode(code_page)
    stand_in = "Z" * len(raw)
    return zipped({path.replace(name, stand_in): data for path, data in files.items()}).replace(
        stand_in.encode(), raw
    )


def test_pictures_are_dropped_pasted_or_picked_and_photos_scaled_down(student, tmp_path):
    code = student.code
    (tmp_path / "cat.png").write_bytes(picture())
    student.drop(tmp_path / "cat.png", onto=student.editor)
    expect(student.notice).to_contain_text('Sprite("cat.png")')
    student.editor.evaluate(PASTE, ["Cat.png", list(picture(color="blue"))])
    expect(student.chips).to_have_text(["cat.png", "Cat-2.png"])
    assert student.code == code

    sideways = Image.Exif()
    sideways[0x0112] = 6
    kept = {
        "sheet.png": picture((4096, 320)),
        "sheet.jpg": picture((4096, 320), "JPEG"),
        "map.png": picture((1600, 1600)),
    }
    student.add({"IMG_1.JPG": picture((3000, 2000), "JPEG", exif=sideways), **kept})
    expect(student.notice).to_contain_text("JPG was scaled down from 2000 × 3000 to 683 × 1024")
    kept["sky.jpg"] = picture((1920, 1080), "JPEG")
    student.add({"sky.jpg": kept["sky.jpg"]})
    student.press("Keep the full size")
    expect(student.notice).to_contain_text("Added sky.jpg")
    student.pick("Add a picture or sound", {"ok.png": picture(), "phone.heic": b"not for us"})
    expect(student.notice).to_contain_text("can't read the picture phone.heic")

    files = student.reload().files(tmp_path)
    assert set(files) == {"main.py", "cat.png", "Cat-2.png", "IMG_1.JPG", *kept}
    photo = Image.open(io.BytesIO(files["IMG_1.JPG"]))
    assert (photo.format, photo.size) == ("JPEG", (683, 1024))
    assert {name: files[name] for name in kept} == kept


def test_a_file_is_renamed_put_in_the_code_deleted_and_brought_back(student):
    student.add({"IMG_1.png": picture(), "dog.png": picture()})
    student.press("Files")
    for name in ("DOG", "cat"):
        student.dialog.get_by_label("The name of IMG_1.png").fill(name)
        student.page.keyboard.press("Enter")
        expect(student.dialog.get_by_text("already a file")).to_be_visible(visible=name == "DOG")
    student.press("Delete dog.png")
    student.press("Undo")

    student.write('Sprite("🐍")')
    student.page.keyboard.press("ArrowLeft")
    student.page.keyboard.press("ArrowLeft")
    student.press("cat.png")
    student.press("Put in the code")
    expect(student.editor).to_have_text('Sprite("cat.png")')
    student.add({"last.png": picture()})
    expect(student.reload().chips).to_have_text(["cat.png", "dog.png", "last.png"])


def test_a_new_name_is_the_one_typed_or_is_refused_and_costs_no_click(student):
    student.add({"dog.png": picture(), "level.txt": b"##", "spare.txt": b""})
    student.press("Files")
    trouble, fields = student.dialog.get_by_role("alert"), student.dialog.locator("li input")
    for row, typed, name, says in [
        (1, "dog.jpg", "dog.png", "Keep the ending .png"),
        (1, ".png", "dog.png", "needs a name before its ending"),
        (1, " ", "dog.png", "needs a name"),
        (1, "dog 1.5", "dog 1.5.png", ""),
        (2, ".py", "level.txt", "needs a name"),
        (2, "level.png", "level.txt", "Keep the ending .txt"),
        (2, "level.PY ", "level.py", ""),
    ]:
        fields.nth(row).fill(typed)
        student.page.keyboard.press("Enter")
        expect(fields.nth(row)).to_have_value(name)
        assert says in trouble.inner_text() and bool(says) == bool(trouble.inner_text())
    student.dialog.get_by_label("The name of a new file").fill(".py")
    student.page.keyboard.press("Enter")
    expect(trouble).to_contain_text("needs a name")

    fields.nth(1).fill("pup")
    fields.nth(2).click()
    expect(fields.nth(2)).to_be_focused()
    fields.nth(2).fill("maps")
    student.press("Delete spare.txt")
    expect(student.element.get_by_role("tab")).to_have_text(["main.py", "maps.py"])
    expect(student.chips).to_have_text(["pup.png"])


def test_a_chip_replaces_a_look_and_never_other_code(student):
    def expect_advice_alone(code):
        expect(student.notice).to_contain_text("Use it like this")
        assert student.code == code
        student.notice.get_by_role("button", name="Close").click()

    student.add({"cat.png": picture((200, 200))})
    student.notice.get_by_role("button", name="Close").click()
    for code, result in [
        ('LEVEL = """\n#|#\n"""', None),
        ('LEVEL = """\n##\n"""|', None),
        ('Sprite("""\n#|#\n""")', None),
        ('print("Game| over")', None),
        ('print(f"{x}| points")', None),
        ("x = 1  # so| far", None),
        ("Spr|ite()", None),
        ("Sprite(|)", 'Sprite("cat.png")'),
        ('Sprite("red"|)', 'Sprite("cat.png")'),
        ('LOOKS = {"#": "🧱|"}', 'LOOKS = {"#": "cat.png"}'),
        ("HERO = 'do|g.png'", 'HERO = "cat.png"'),
    ]:
        student.write(code.replace("|", ""))
        for _ in code.partition("|")[2]:
            student.page.keyboard.press("ArrowLeft")
        student.chips.click()
        if result:
            expect(student.editor).to_have_text(result)
        else:
            expect_advice_alone(code.replace("|", ""))
    student.editor.press("Control+a")
    student.chips.click()
    expect_advice_alone('HERO = "cat.png"')


def test_a_dropped_module_joins_the_project_and_a_main_script_makes_one(student, tmp_path):
    tabs, name = student.element.get_by_role("tab"), student.name.input_value()
    module, main, old = (tmp_path / each for each in ("enemies.py", "main.py", "old.py"))
    module.write_bytes(b"\xef\xbb\xbfSPEED = 3\r\n")
    main.write_text("import enemies\n")
    old.write_bytes("a = 'ñ'".encode("cp1252"))
    for stem in ("enemies", "enemies_2"):
        student.drop(module, onto=student.editor)
        expect(student.notice).to_contain_text(f"import {stem}")
    expect(tabs).to_have_text(["main.py", "enemies_2.py", "enemies.py"])

    student.press("Open as a new project")
    expect(student.name).to_have_value("enemies")
    assert student.code == "SPEED = 3\n"
    student.switch_to(name)
    student.drop(old, onto=student.editor)
    expect(student.notice).to_contain_text("old.py is not saved as UTF-8")
    expect(tabs).to_have_text(["main.py", "enemies.py"])

    student.drop(main, module, onto=student.editor)
    expect(student.editor).to_have_text("import enemies")
    expect(tabs).to_have_text(["main.py", "enemies.py"])


def test_open_reads_a_zip_as_the_builder_does(coder, tmp_path):
    plain = {"main.py": CODE, "img/niño.png": picture()}
    junk = ["__MACOSX/Game/._main.py", "Game/.DS_Store", "Game/.env", "Game/keys.env"]
    junk += ["Game/env/pyvenv.cfg", "Game/env/lib/big.py", "Game/__pycache__/main.pyc"]
    accent = unicodedata.normalize("NFD", "niño")
    zips = {
        "mac": from_windows(
            {f"Game/{path}".replace("niño", accent): data for path, data in plain.items()}
            | dict.fromkeys(junk, "secret"),
            accent,
            "utf-8",
        ),
        "flagged": zipped(plain | {"Main.html": "<p>Hello</p>"}),
        "russian": from_windows({"игра/main.py": CODE, "игра/Thumbs.db": ""}, "игра", "cp866"),
        "dos": from_windows(plain, "niño", "cp850"),
        "powershell": zipped({"G\\main.py": f"{CODE}#", "G\\img\\niño.png": picture()}),
    }
    for name, content in zips.items():
        coder.open_file(f"{name}.zip", content)
        expect(coder.name).to_have_value(name)
        (tmp_path / "given.zip").write_bytes(content)
        assert coder.files(tmp_path) == read_project(tmp_path / "given.zip").files, name


def test_open_reads_a_script_as_notepad_saves_it(student):
    student.open_file("notepad.PY", b"\xef\xbb\xbfa = '\xc3\xb1'\r\nb = 2\r\n")
    expect(student.name).to_have_value("notepad")
    assert student.code == "a = 'ñ'\nb = 2\n"


def test_open_refuses_what_the_builder_refuses_and_says_why(coder):
    main = {"main.py": CODE}
    refusals = [
        ("big.zip", zipped(main | {"film.bin": bytes(50_000_001)}), "film.bin (50.0 MB)"),
        ("many.zip", zipped(main | {f"{n}.txt": "" for n in range(2000)}), "2000 files at most"),
        ("out.zip", zipped(main | {"../out.py": ""}), "“../out.py”, a path"),
        ("root.zip", zipped(main | {"C:/out.py": ""}), "“C:/out.py”, a path"),
        ("none.zip", zipped({"game.txt": CODE}), "no Python script"),
        ("cut.zip", zipped(main)[:-30], "cut.zip is damaged"),
        ("old.py", "a = 'ñ'".encode("cp1252"), "old.py is not saved as UTF-8"),
        ("old.zip", zipped(main | {"a.py": "'ñ'".encode("cp1252")}), "a.py is not saved as UTF-8"),
        ("deep.zip", zipped(main | {"a/" * 1200 + "b": ""}), "50 deep at most"),
        ("wide.py", CODE.encode("utf-16"), "wide.py is not saved as UTF-8"),
        ("long.py", b"#" * 1_000_001, "1 MB at most"),
        ("essay.docx", b"", "a .py file, a .zip file"),
        ("new.zip", zipped({"pygames-work.json": '{"format": 2}'}), "newer release"),
        ("odd.zip", zipped({"pygames-work.json": '{"format": 1}'}), "json is damaged"),
        ("vast.zip", zipped({"pygames-work.json": bytes(50_000_001)}), "50 MB at most"),
    ]
    before = coder.projects()
    for name, content, cause in refusals:
        file = {"name": name, "mimeType": "", "buffer": content}
        coder.page.locator("[data-part=open-picker]").set_input_files(file)
        expect(coder.notice.get_by_text(cause)).to_be_visible()
    assert coder.projects() == before
