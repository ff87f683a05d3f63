import random

from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import violations
from tests.support.classroom import ANSWER, hand_in, zipped
from tests.support.pixels import saved
from tests.support.projects import unpack


def picture(seed):
    noise = Image.frombytes("RGB", (24, 16), random.Random(seed).randbytes(24 * 16 * 3))
    return {".pygames/picture.webp": saved(noise.resize((480, 320), 0), "WEBP")}


def unpacked(files):
    """Everything that a visitor could read in a gallery, besides the runtime."""
    texts = [files["index.html"], " ".join(files).encode()]
    for name in files:
        if name.startswith("games/") and name.endswith(".bin"):
            texts += [each.encode() + content for each, content in unpack(files[name]).items()]
    return b" ".join(texts).decode()


def test_thirty_games_make_a_small_site_that_plays_and_names_nobody(teacher, host, visit):
    titles = ["Quentin's maze", "</a><script>alert(1)</script>", *(f"Maze {n}" for n in range(28))]
    class_ = {
        f"Quentin Xu{n}.zip": hand_in(f"Quentin Xu{n}", f"{ANSWER}# {n}", title, **picture(n))
        for n, title in enumerate(titles)
    }
    private = dict.fromkeys(["secrets.py", "id_rsa", "marks.xlsx", "Evaluation.txt"], "Quentin")
    folder = {"main.py": f"{ANSWER}'a.txt'", "a.txt": "", ".gitignore": "secrets.py", **private}
    class_["Quentin Xu0.zip"] = hand_in(
        "Quentin Xu0", folder.pop("main.py"), titles[0], **picture(0), **folder
    )
    teacher.add({"class.zip": zipped(class_ | {"Quentin broken.zip": b"PK"})})
    teacher.wait(31)
    teacher.part("gallery-title").fill("7B <3")
    files = teacher.gallery()
    assert sum(map(len, files.values())) < 8_000_000
    assert ".nojekyll" in files
    assert "Quentin" not in unpacked(files)
    listed = teacher.part("gallery-contents").locator("li").first
    expect(listed).to_contain_text("Published: main.py, a.txt.")
    assert all(name in listed.inner_text().partition("Left out")[2] for name in private)
    teacher.page.get_by_text("Edit the games' titles").click()
    first, last = (teacher.page.get_by_label(f"Quentin Xu{n}", exact=True) for n in (0, 29))
    expect(first).to_have_value("Bird")
    last.fill("By Quentin <b>")
    expect(teacher.page.get_by_text("This title shows").locator("visible=true")).to_have_count(1)
    assert violations(teacher.page) == []
    teacher.page.get_by_label("Show students' names").check()
    expect(first).to_have_value("Quentin's maze")
    named = unpacked(teacher.gallery())
    assert "Quentin Xu29" in named
    assert "By Quentin &lt;b&gt;" in named

    served = host(files, cors=False)
    page = visit(served.url, phone=True)
    expect(page).to_have_title("7B <3")
    assert sorted(page.locator("li a").all_inner_texts()) == sorted(["Bird", *titles[1:]])
    expect(page.locator("img").first).to_have_js_property("naturalWidth", 400)
    assert violations(page) == []
    assert not any(path.startswith("runtime/") for path in served.requests)
    page.get_by_role("link", name="Maze 7").tap()
    expect(page.locator("iframe")).to_have_attribute("sandbox", "allow-scripts")
    game = page.frame_locator("iframe")
    game.locator("#invitation button").click()
    expect(game.locator("pygames-player")).to_have_attribute("data-state", "playing")
    page.go_back()
    expect(page.locator("iframe")).to_have_count(0)
    assert set(served.requests) - {""} <= files.keys()
