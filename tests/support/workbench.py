"""What a student does in an editor: the playground's, or a lesson's."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PATIENCE, Player, violations

NOTE_INTERVALS = """if (window === top) {
    const real = setInterval;
    window.setInterval = (tick, ms) => real((window.lastInterval = tick), ms);
}"""


def settle(target):
    """Until a change has been drawn, Chromium may give input to the frame that was at its place."""
    target.evaluate(
        "async () => { for (let n = 3; n--; ) await new Promise(requestAnimationFrame) }"
    )


def click(target):
    target.scroll_into_view_if_needed()
    settle(target)
    target.click()


def violations_in_both_schemes(page):
    """The second scheme changes nothing but colours."""
    page.emulate_media(color_scheme="dark")
    found = violations(page, "color-contrast", "link-in-text-block")
    page.emulate_media(color_scheme="light")
    return found + violations(page)


def no_python(context):
    """Most rules need no Python, and a page whose download of it fails starts none."""
    context.route("**/runtime/*", lambda route: route.abort())


def share_a_page(browser, url, python):
    """For a fixture of many tests: yields one page, and the list of its uncaught errors."""
    context = browser.new_context(**DESKTOP, service_workers="block")
    context.set_default_timeout(PATIENCE)
    faults = []
    context.on("weberror", lambda error: faults.append(error.error.stack))
    if not python:
        no_python(context)
    context.add_init_script(NOTE_INTERVALS)
    page = context.new_page()
    page.goto(url)
    yield page, faults
    context.close()


def saved_file(page, button, folder):
    """Press a button that hands over a file. Returns where the file is."""
    with page.expect_download() as download:
        click(button)
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path


class Bench:
    """The workbench of a page or a frame."""

    def __init__(self, scope):
        self.element = scope.locator(".workbench")
        self.page, self._scope = self.element.page, scope
        self.editor = self.element.locator(".cm-content")
        self.console = self.element.get_by_role("log", include_hidden=True)
        self.notice = self.element.locator("[data-part=notice]")
        self.cover = self.element.locator(".bench-cover")
        self.caution = self.element.locator("[data-part=caution]")
        self.marked = self.element.locator(".error-line")
        self.frame = self.element.frame_locator("iframe")

    @property
    def player(self):
        return Player(self.frame)

    @property
    def code(self):
        """All of the open file, of which CodeMirror draws only what is in view."""
        return self.editor.evaluate("content => content.cmTile.view.state.doc.toString()")

    def button(self, name):
        within = self._scope.locator(".pane-switch, .workbench")
        return within.get_by_role("button", name=name, exact=True)

    def show(self, pane):
        """Turn to "text", "code" or "output", on a screen that has room for only one."""
        switch = self._scope.locator(f".pane-switch [value={pane}][aria-pressed=false]")
        if switch.is_visible():
            switch.click()

    def write(self, code):
        """Replace the open file's text, as a paste does."""
        self.show("code")
        self.editor.focus()
        self.page.keyboard.press("Control+a")
        self.page.keyboard.insert_text(code)

    def analysed(self):
        """Click in the code, and wait for the analyser."""
        self.editor.click()
        expect(self.element).to_have_attribute("data-analysed", "", timeout=3 * PATIENCE)
        return self

    def shell(self, line):
        """Enter a line, and give what the shell has added under it."""
        field = self.element.get_by_role("textbox", name="Python shell")
        entries = self.element.locator("[data-part=shell-log] > div")
        before = entries.count()
        field.fill(line)
        field.press("Enter")
        expect(entries.nth(before)).to_be_attached()
        expect(self.element.locator(".bench-shell[aria-busy]")).to_have_count(0)
        return "\n".join(entries.all_text_contents()[before + 1 :])

    @contextmanager
    def starting(self, after="run"):
        """Wait until what is done inside has started a game, or failed to.

        The workbench's event `after` tells that run from one that was already under way.
        """
        self.element.evaluate(
            """(bench, after) => {
                const next = (type) => new Promise((done) => bench.addEventListener(type, done));
                bench.started = next(after).then(() => next("started"));
            }""",
            after,
        )
        yield
        self.element.evaluate("bench => bench.started.then(() => {})")

    def run(self, code=None, button="Run"):
        """Press Run, and wait until the new game has started or failed."""
        if code is not None:
            self.write(code)
        with self.starting():
            click(self.button(button))
        return self.player

    def wait(self, state="playing"):
        expect(self.element).to_have_attribute("data-state", "running")
        expect(self.player.element).to_have_attribute("data-state", state)
        return self.player
