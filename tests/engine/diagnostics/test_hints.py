"""Python's errors get true, plain words, in the Python of the tests and in the browser's."""

import ast
import os

import pytest

from pygames.engine.diagnostics.freezes import MUST_WAIT, endless
from pygames.engine.diagnostics.report import explain
from pygames.engine.loading.program import Program
from pygames.publish.languages import read_catalogue
from tests.engine.diagnostics.mistakes import MISTAKES, in_pyodide, project, report_of
from tests.engine.diagnostics.slips import sample
from tools.catalogues import TEXT

SLIPS_A_LESSON = 10  # of each family
ZERO = 'import pgzrun\nalien = Actor("alien")\n'


def test_each_mistake_gets_its_hint():
    assert {program: report_of(project(program))["hint"] for program in MISTAKES} == MISTAKES


def test_each_mistake_gets_the_same_hint_in_the_browsers_python():
    # Python 3.11 still lets this one by.
    expected = MISTAKES | {"from random import randrange\nrandrange(480 / 2)": (
        "“randrange” needs a whole number. “480 / 2” is a decimal number: 240.0. / always gives a"
        " decimal number, and // gives a whole one. Try: randrange(480 // 2)"
    )}  # fmt: skip
    reports = in_pyodide([project(program) for program in expected])
    assert dict(zip(expected, (each["hint"] for each in reports), strict=True)) == expected


@pytest.mark.skipif(not os.environ.get("PYGAMES_ALL"), reason="It runs 2,000 programs.")
def test_nearly_every_slip_in_an_answer_that_raises_gets_a_hint():
    tried = [(files, report_of(files)) for _, _, files in sample(SLIPS_A_LESSON)]
    failed = [(files, report) for files, report in tried if report]
    # Nothing would stop an endless loop under Node.
    again = in_pyodide([files for files, report in failed if "too long" not in report["message"]])
    for reports in ([report for _, report in failed], [*filter(None, again)]):
        bare = [each for each in reports if not (each["hint"] or each["is_ours"])]
        assert len(reports) >= 400
        assert len(bare) <= 0.05 * len(reports), bare


def test_a_hint_is_translated_whole_and_pythons_sentence_is_kept(script):
    path = script('age = "12"\nage < 10')
    russian = read_catalogue(TEXT / "ru/kit.po")
    with pytest.raises(TypeError) as caught:
        exec(compile(path.read_text(), path, "exec"), {})
    report = explain(
        caught.value,
        Program(path),
        lambda said: russian[said.template].string.format(**said.values),
    )
    assert report.hint.startswith('«age» — это текст: "12". 10 — это целое число.')
    assert report.message == "TypeError: '<' not supported between instances of 'str' and 'int'"


def test_an_object_that_breaks_a_rule_does_not_cost_the_report(script):
    path = script("class Odd:\n    def __dir__(self): raise KeyError\nOdd().size")
    with pytest.raises(AttributeError) as caught:
        exec(compile(path.read_text(), path, "exec"), {})
    report = explain(caught.value, Program(path))
    assert (report.line, report.hint) == (3, "")


@pytest.mark.parametrize(
    ("source", "name", "says"),
    [
        ("name = Sam", "Sam", 'put it in quotes: "Sam"'),
        ("import turtle\npen = turtle.Turtle()\nright(30)", "right", "“pen.right”"),
        ("score = 1\ndef show():\n    print(scroe)", "scroe", "“score”"),
        ("import pygame\nif key == K_LEFT: pass", "K_LEFT", "“pygame.K_LEFT”"),
        ("import pygame\nbox = Rect(1, 2, 3, 4)", "Rect", "“pygame.Rect”"),
        ("from pygames import Game\nbox = Rect('red')", "Rect", "from pygames import Rect"),
        ("box = Rect(1, 2, 3, 4)", "Rect", "define it or import it"),
        (f"{ZERO}screen.clear()", "screen", "into draw()"),
        ("sleep(1)", "sleep", "from time import sleep"),
        ("from pygames import Game\nsleep(1)", "sleep", "define it or import it"),
    ],
)
def test_a_name_is_explained_for_its_kind_of_program_with_nothing_run(script, source, name, says):
    path = script(source)
    code = compile("\n" * source.count("\n") + name, path, "eval")
    others = {node.id for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Name)}
    with pytest.raises(NameError) as caught:
        eval(code, dict.fromkeys(others - {name}))
    assert says in explain(caught.value, Program(path)).hint


def loop_hint(script, source):
    path = script(source)
    line = source[: source.index("while")].count("\n") + 1
    return explain(endless([[(str(path), line)]], MUST_WAIT), Program(path)).hint


@pytest.mark.parametrize(
    "source",
    [
        "n = 0\nwhile n < 5:\n    print(n)",
        "n = 0\nwhile n < 5:\n    print(n)\nn += 1",
        "n = 0\nwhile n < 5:\n    n + 1",
        "import turtle\nn = 0\nwhile n < 5:\n    turtle.forward(n)",
    ],
)
def test_a_counter_that_never_changes_is_named(script, source):
    assert loop_hint(script, source).startswith("Nothing inside this loop changes “n”, so “n < 5”")


@pytest.mark.parametrize(
    "source",
    [
        "n = 0\nwhile n < 5:\n    n -= 1",
        "n = 0\nwhile n < 5:\n    if input(): break",
        "n = 0\ndef step():\n    global n\n    n -= 1\nwhile n < 5:\n    step()",
        "cards = [1]\nwhile len(cards) > 0:\n    cards.append(1)",
        "cards = [1]\nwhile cards[0] > 0:\n    cards[0] += 1",
        "while hero.x < 5:\n    hero.walk()",
        "while True:\n    print(1)",
    ],
)
def test_a_loop_that_may_change_its_condition_gets_general_advice(script, source):
    assert "leave the loop with break" in loop_hint(script, source)


@pytest.mark.parametrize(
    ("start", "body", "lacks_await"),
    [
        ("def", "game.wait(1)", True),
        ("async def", "game.score += 1", True),
        ("async def", "await think()", False),
        ("def", "game.score += 1", False),
    ],
)
def test_a_loop_that_was_meant_to_wait_is_told_to_await(script, start, body, lacks_await):
    source = f"import pygames\n{start} setup():\n    while True:\n        {body}"
    assert ("await game.wait" in loop_hint(script, source)) is lacks_await
