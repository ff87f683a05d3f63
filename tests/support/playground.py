"""What a student does on the playground's page, and the files and links that they bring."""

import base64
import io
import json
import mimetypes
import zlib
from zipfile import ZIP_DEFLATED, ZipFile

from PIL import Image
from playwright.sync_api import expect

from tests.support.waiting import once
from tests.support.workbench import Bench, click, saved_file, settle

HEAD = "from pygames import Game, Sprite, run\ngame = Game()\n"


def game(body=""):
    """A script in which `body` starts at line 3."""
    return f"{HEAD}{body}\nrun(game)\n"


def picture(size=(8, 8), kind="PNG", color="red", **options):
    content = io.BytesIO()
    Image.new("RGB", size, color).save(content, kind, **options)
    return content.getvalue()


def zipped(files):
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def unzipped(path):
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def stored(page):
    """The keys in localStorage, without their site."""
    return page.evaluate("Object.keys(localStorage).map(key => key.split(':').pop()).sort()")


def keep(page, site, records):
    page.evaluate(
        "records => Object.assign(localStorage, records)",
        {f"pygames:{site.url}:{key}": json.dumps(value) for key, value in records.items()},
    )


MEDIA = """async () => {
    const done = (request) => new Promise((ok) => request.onsuccess = () => ok(request.result));
    const name = (await indexedDB.databases()).map(db => db.name).find(db => db.endsWith(":media"));
    if (!name) return {};
    const entries = (await done(indexedDB.open(name))).transaction("media").objectStore("media");
    const [ids, values] = await Promise.all([done(entries.getAllKeys()), done(entries.getAll())]);
    return Object.fromEntries(ids.map((id, at) => [id, values[at].map(([file]) => file)]));
}"""


def wait_for_media(student, names):
    """Until IndexedDB has one entry for each list in `names`. Returns them by their ids."""
    return once(lambda: student.page.evaluate(MEDIA), lambda kept: sorted(kept.values()) == names)


def link(texts, name="Gift", opens="code"):
    """A fragment, made as docs/playground.md says."""
    content = json.dumps({"name": name, "texts": list(texts.items()), "media": []})
    packed = base64.urlsafe_b64encode(zlib.compress(content.encode())).decode().rstrip("=")
    return f"#{opens}=1.{packed}"


def unlinked(address):
    """The files in a link, with pictures and sounds in base64."""
    content = json.loads(
        zlib.decompress(base64.urlsafe_b64decode(address.rpartition(".")[2] + "=="))
    )
    return dict(content["texts"] + content["media"])


class Playground(Bench):
    def __init__(self, page, frame=None):
        super().__init__(frame or page)
        self.name = page.locator("[data-part=project-name]")
        self.dialog = page.locator("dialog[open]")
        self.chips = page.locator(".chip")
        self.invitation = self.frame.locator("#invitation button")

    def go(self, url):
        self.page.goto(url)
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        expect(self.page.locator("body[data-shows]")).to_be_attached()
        return self

    def follow(self, fragment):
        """Open a link or an example in the page as it is, with the Python that it has."""
        self.element.evaluate(
            """(bench, fragment) => new Promise((done) => {
                bench.addEventListener("opened", () => done(), {once: true});
                location.hash = fragment;
            })""",
            fragment,
        )
        return self

    def start(self, code, name="Gift"):
        """Open `code` as a new project."""
        return self.follow(link({"main.py": code}, name, "edit"))

    def another_tab(self):
        return Playground(self.page.context.new_page()).go(self.page.url)

    def press(self, name):
        """A button of the open dialog or, with none, of the page."""
        self.page.bring_to_front()  # a tab behind another gets one frame a second
        scope = self.dialog if self.dialog.count() else self.page
        click(scope.get_by_role("button", name=name, exact=True))

    def pick(self, button, files):
        with self.page.expect_file_chooser() as chooser:
            self.press(button)
        chooser.value.set_files(
            [
                {"name": name, "mimeType": mimetypes.guess_type(name)[0] or "", "buffer": content}
                for name, content in files.items()
            ]
        )

    def add(self, files):
        self.pick("Add a picture or sound", files)
        expect(self.notice).to_contain_text(f"Added {next(iter(files)).partition('.')[0]}")

    def drop(self, *paths, onto):
        """A real drag, which enters the window right over `onto`."""
        box, devtools = onto.bounding_box(), self.page.context.new_cdp_session(self.page)
        data = {"items": [], "files": [*map(str, paths)], "dragOperationsMask": 1}
        event = {"x": box["x"] + 20, "y": box["y"] + 20, "data": data}
        for kind in ("dragEnter", "dragOver"):
            devtools.send("Input.dispatchDragEvent", {"type": kind, **event})
        expect(self.page.locator(".drop-target")).to_be_visible()
        settle(onto)
        # Chromium's window enters each frame that comes under a drag. DevTools leaves that to us.
        for kind in ("dragEnter", "dragOver", "drop"):
            devtools.send("Input.dispatchDragEvent", {"type": kind, **event})

    def open_file(self, name, content):
        self.press("Projects")
        self.pick("Open", {name: content})

    def projects(self):
        self.press("Projects")
        names = self.dialog.locator("[data-part=list] [data-part=name]").all_inner_texts()
        self.page.keyboard.press("Escape")
        return names

    def delete(self, name):
        self.press("Projects")
        self.press(f"Delete {name}")
        expect(self.notice).to_contain_text(f"Deleted {name}.")

    def switch_to(self, name):
        self.press("Projects")
        click(self.dialog.locator("li").get_by_text(name, exact=True))
        expect(self.name).to_have_value(name)

    def share(self):
        self.press("Share")
        expect(self.dialog).to_be_visible()
        return self.page.locator("#share-link").text_content()

    def download(self, choice, folder):
        """A choice of the open dialog. Returns where the file is."""
        return saved_file(self.page, self.dialog.get_by_role("button", name=choice), folder)

    def files(self, folder):
        self.press("Download")
        files = unzipped(self.download("A zip of the project", folder))
        del files[".pygames/project.json"]
        return files

    def hand_in(self, folder, student="Ada"):
        """Returns where the file is."""
        self.press("Hand in")
        self.dialog.get_by_label("Your name").fill(student)
        path = self.download("Save the zip", folder)
        self.press("Close")
        return path
