"""The History dialog of any editor, and the database behind it."""

from playwright.sync_api import expect

from tests.support.waiting import once
from tests.support.workbench import click

ENTRIES = """async () => {
    const done = (request) => new Promise((ok) => request.onsuccess = () => ok(request.result));
    const names = (await indexedDB.databases()).map(({name}) => name);
    const name = names.find((each) => each.endsWith(":history"));
    if (!name) return [];
    const store = (await done(indexedDB.open(name))).transaction("history").objectStore("history");
    const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    return keys.map((key, at) => [key, values[at].length ?? values[at]]);
}"""


def wait_for_history(page, condition):
    """Until `condition` holds of the list of keys and values, in which bytes are their length."""
    return once(lambda: page.evaluate(ENTRIES), condition)


class History:
    """Opens the dialog."""

    def __init__(self, scope):
        self.dialog = scope.locator("#history")
        self.dialog.page.bring_to_front()
        click(scope.get_by_role("button", name="History", exact=True))
        expect(self.dialog).to_be_visible()
        self.rows = self.dialog.locator("[data-part=versions] button")
        self.causes = self.rows.locator("b")
        self.added, self.removed = self.dialog.locator("ins"), self.dialog.locator("del")
        self.deleted = self.dialog.locator("[data-part=deleted-rows] b")

    def restore(self, row):
        self.rows.nth(row).click()
        self.dialog.get_by_role("button", name="Restore", exact=True).click()

    def restore_file(self, name):
        self.dialog.locator("details").evaluate("details => details.open = true")
        self.dialog.get_by_role("button", name=f"Restore {name}").click()

    def close(self):
        self.dialog.get_by_role("button", name="Close").click()
