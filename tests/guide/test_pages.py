"""The guide's pages, and the way from one of them to the playground."""

import subprocess
import sys
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from pygames.project.errors import Refusal
from pygames.publish.site.recipes import as_game, marked_lines, recipes
from tests.support.browser import Fingers, Player, violations
from tests.support.html import Document
from tests.support.playground import Playground
from tools.sentences import ROOT


def points(recipe, language="en"):
    return [line.point for line in marked_lines(recipe, language)]


def test_a_point_marks_the_lines_that_hold_its_first_piece_of_code():
    code = {"main.py": b"a = f(1, 2)\nb = f(3, 2)\nc = a * b\n"}
    task = "# T\n\n1. `f(…, 2)` and `c`.\n2. Then\n   `a *\n   b`.\n"
    recipe = replace(recipes()["jump"], files=code, tasks={"": task})
    assert points(recipe) == [1, 1, 2]
    with pytest.raises(Refusal, match=r"jump/task\.md: main\.py has no line .* “gone”"):
        points(replace(recipe, tasks={"": task + "3. `gone`"}))


def test_every_recipe_is_short_and_has_the_same_lines_marked_in_every_language():
    for slug, recipe in recipes().items():
        assert len(points(recipe)) < 40 and any(points(recipe)), slug
        assert all(points(recipe, code) == points(recipe) for code in recipe.tasks), slug
        assert "../../reference/#" in recipe.task().explanation and recipe.task().exercise, slug


def test_every_recipe_is_typed(tmp_path):
    for slug, recipe in recipes().items():
        (tmp_path / f"how_{slug.replace('-', '_')}.py").write_text(recipe.code, encoding="utf-8")
    command = [sys.executable, "-m", "mypy", *tmp_path.iterdir()]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout


def test_a_page_shows_the_file_that_runs(site):
    for slug, recipe in recipes().items():
        page = Document(site.files[f"es/how/{slug}/index.html"])
        assert page.text(page.find("pre")[0]).encode() == as_game(recipe).files["main.py"]


def test_the_index_lists_every_recipe_and_has_no_player(site):
    page = Document(site.files["how/index.html"])
    assert {f"{slug}/" for slug in recipes()} <= set(page.values("href"))
    assert not [each for each in page.values("src") if "player" in each]


@pytest.mark.parametrize("path", ["reference/", "playground/", "learn/"])
def test_other_pages_lead_to_the_index(site, path):
    main = site.files[f"{path}index.html"].partition(b"</main>")[0]
    assert b'href="../how/"' in main


def test_a_recipe_runs_in_its_page_and_opens_in_the_playground_with_its_files(visit, site):
    page = visit(f"{site.url}how/", phone=True, service_workers="block")
    page.get_by_role("link", name="How do I go to the next level?").tap()
    player = Player(page).wait("playing")
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    box = player.element.get_by_role("button", name="Right").bounding_box()
    fingers = Fingers(page)
    fingers.down(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(player.element.locator(".bar")).to_contain_text("2")
    fingers.up()

    page.get_by_role("link", name="Open in the playground").first.tap()
    student = Playground(page).ready()
    expect(student.name).to_have_value("How do I go to the next level?")
    assert student.code == recipes()["levels"].code
    # It can't start without its levels and its pictures.
    student.run().wait("playing")
    expect(student.player.element.locator(".bar")).to_contain_text("Level")
