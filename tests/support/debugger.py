"""What a student does in the debugger."""

from playwright.sync_api import expect

from tests.support.workbench import click


class Debugger:
    def __init__(self, bench):
        self.bench, self.page, element = bench, bench.page, bench.element
        self.controls = element.locator(".debug-controls")
        self.status = element.locator(".debug-status > :first-child")
        self.warning = element.locator(".debug-warning")
        self.timeline = element.get_by_role("slider", name="Timeline")
        self.values = element.locator(".debug-values")
        self.calls = element.locator(".debug-calls button")
        self.printed = element.locator(".debug-printed")

    def open(self, button=None):
        click(button or self.bench.element.locator("[data-does=step-through]"))
        return self.rest()

    def rest(self):
        """Until it has answered all that was asked, or has closed and said why."""
        idle = self.bench.element.locator(".debug-controls:not([data-busy]), .note.bad:visible")
        expect(idle.first).to_be_visible()
        assert self.controls.count(), self.bench.notice.inner_text()
        return self

    def press(self, *names):
        for name in names:
            self.controls.get_by_role("button", name=name, exact=True).click()
            self.rest()
        return self

    def seek(self, place):
        self.timeline.fill(str(place))
        return self.rest()

    def to_end(self):
        return self.seek(self.timeline.get_attribute("max"))

    def row(self, name):
        return self.values.locator(f'li[data-name="{name}"]').first

    def value(self, name):
        return self.row(name).locator("code").inner_text()

    def unfold(self, *names):
        for name in names:
            self.row(name).locator("[aria-expanded=false]").click()
            self.rest()
        return self

    def why(self, name):
        self.row(name).locator(".debug-why").click()
        return self.rest().says

    def set_breakpoint(self, line):
        self.bench.element.locator(".cm-lineNumbers").get_by_text(str(line), exact=True).click()

    @property
    def says(self):
        return self.status.inner_text()

    @property
    def line(self):
        return self.bench.element.locator(".current-line").inner_text().strip()

    @property
    def changed(self):
        return self.values.locator("li.changed").evaluate_all("all => all.map(e => e.dataset.name)")
