"""What a student does on a lesson's page."""

import json

from playwright.sync_api import expect

from tests.lessons.answers import answers
from tests.support.workbench import Bench, click


def right_answer(slug):
    return answers(slug)[0].files


def settings_of(page):
    (script,) = (each for each in page.find("script") if each.attributes.get("id") == "lesson")
    return json.loads(page.text(script))


class Student(Bench):
    def __init__(self, scope):
        super().__init__(scope)
        self.scope = scope
        # A link to another lesson has been followed, with no page load to wait for.
        expect(scope.locator("body[aria-busy]")).to_have_count(0)
        self.verdict = scope.locator("#verdict [role=status]")
        self.stamp = scope.locator(".stamp")

    def answer(self, files):
        self.show("code")
        for name, text in files.items():
            self.element.get_by_role("tab", name=name).click()
            self.write(text)

    def check(self, says):
        button = self.scope.locator("#check")
        click(button)
        expect(button).to_be_enabled()
        assert says in (verdict := self.verdict.inner_text()), verdict

    def watch(self, state="playing"):
        """A browser gives no frames to a game that is out of sight."""
        self.show("output")
        self.element.locator(".bench-stage").scroll_into_view_if_needed()
        return self.wait(state)
