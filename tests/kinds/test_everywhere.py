"""Each kind's download arrives where no builder has run, and only when it is used."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.games import built, wait_printed
from tests.support.playground import Playground, link

EXAMPLES = Path(__file__).parents[2] / "examples/programs"


def test_the_playground_fetches_a_kind_when_a_program_needs_it(visit, site):
    page = visit(service_workers="block")
    fetched = []
    page.on("request", lambda request: fetched.append(request.url.rpartition("/")[2].split(".")[0]))
    guessing = link({"main.py": (EXAMPLES / "text/main.py").read_text()}, opens="edit")
    student = Playground(page).go(f"{site.url}playground/{guessing}")
    console = student.run().element.locator(".console")
    expect(console.get_by_label("What is your name?")).to_be_focused()
    page.keyboard.type("Ada\n")
    expect(console).to_contain_text("Hello, Ada!")
    assert (fetched.count("text"), fetched.count("turtle")) == (1, 0)

    page.route("**/runtime/turtle.*", lambda route: route.fulfill(status=404), times=1)
    drawing = "import turtle\nturtle.forward(50)\nprint(turtle.xcor())\nturtle.color('gren')"
    expect(student.run(drawing).card).to_contain_text("turtle.")
    expect(student.run().card).to_contain_text("main.py, line 4")
    expect(student.console).to_contain_text("50.0")
    expect(console).to_be_hidden()  # the editor has a pane for what is printed


@pytest.mark.parametrize("kind", ["text", "turtle", "pygame", "pgzero"])
def test_a_kinds_download_holds_every_standard_module_that_it_needs(visit, host, kind):
    source = {"text": "", "pgzero": "import pgzrun"}.get(kind, f"import {kind}")
    page, fetched = visit(), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(host(built(f"{source}\nprint('ready')")).url)
    wait_printed(page, "ready")
    assert [url for url in fetched if "/library." in url] == []


def test_the_turtle_example_plants_a_flower_at_a_click(trial):
    player = trial((EXAMPLES / "turtle/main.py").read_text())
    assert len(player.fills) == 10
    player.tap(100, -50)
    player.step(600)
    assert [fill.points[0] for fill in player.fills[10:]] == [(100, -50)] * 10
