from textwrap import dedent

import pytest
from playwright.sync_api import expect

from tests.support.debugger import Debugger
from tests.support.playground import link


@pytest.fixture
def play(coder):
    """`play(source, answers, files)` runs a new project, and types each answer."""

    def run(source, answers=(), files=None):
        texts = {"main.py": source, **(files or {})}
        named = {name: dedent(text).lstrip("\n") for name, text in texts.items()}
        player = coder.follow(link(named, opens="edit")).run()
        for answer in answers:
            expect(player.element.locator(".asking input")).to_be_focused()
            coder.page.keyboard.type(f"{answer}\n")
        return player

    return run


@pytest.fixture
def debug(coder, play):
    """The same, and then opens the debugger once the program has ended, or has printed `until`."""

    def run(*values, until="", state="over", **options):
        player = play(*values, **options)
        if until:
            expect(coder.console).to_contain_text(until)
        else:
            player.wait(state)
        return Debugger(coder).open()

    return run
