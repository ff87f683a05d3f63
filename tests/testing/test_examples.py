"""A check by example passes what a teacher would, and tells a student what is wrong."""

import json
from pathlib import Path
from textwrap import indent

import pytest

from pygames.project.course import lessons_at
from pygames.testing.marking.runner import all_passed, mark_files

HEAD = "from pygames.checks import *\nfrom pygames.testing.checks.model_runs import *\n"
USUAL = ["capitals", "spacing", "prompts", "zeros"]
STARTERS = Path(__file__).parents[2] / "site/lessons"


def mark(call, code):
    marks = mark_files(f"{HEAD}def test_it():\n{indent(call, '    ')}", {"main.py": code.encode()})
    assert not (marks["error"] and marks["error"]["in_check"]), marks["error"]
    return marks["tests"][0]


def example(model, *typed, **changes):
    """The call that the table writes for a run of the model answer."""
    found = json.loads(mark(f"keep_run({[*typed]})", model)["kept"]) | changes
    return f"expect_{found.pop('kind')}(**{found})"


def judge(call, code, message):
    found = mark(call, code)
    assert found["passed"] == (not message), found["message"]
    assert message in found["message"]


SUM = 'a = int(input("First? "))\nb = int(input("Second? "))\n'
BARE = "a = int(input())\nb = int(input())\n"
SAY = 'print("The sum is", a + b)\n'


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (SUM + SAY, ""),
        (BARE + 'print("the  SUM is" + str(a + b) + " ")\nprint()', ""),
        (SUM.replace("int(", "float(") + SAY, ""),
        ('print("Adder 2000")\n' + BARE + SAY, ""),
        (
            'print("Type 1 number")\na = int(input())\nprint("More")\nb = int(input("> "))\n' + SAY,
            "",
        ),
        ('name = input("Name? ")\nprint("Hi", name)\n' + SUM + SAY, ""),
        (SUM + SAY + 'input("Press Enter")\nprint("Bye")', ""),
        (SUM + 'print("The sum is", a * b)', "It has 12 in place of 7."),
        (SUM + 'print("The sum is", -a - b)', "It has -7 in place of 7."),
        (SUM + 'print("The sum is", a + b + 0.001)', "It has 7.001 in place of 7."),
        (SUM + 'print("The sum is", a + b, 0)', "but it should print “The sum is 7”."),
        (SUM + 'print("The sum is:", a + b)', "Look at the punctuation."),
        (SUM + 'print("The sum is 6")\n' + SAY, "It has 6 in place of 7."),
        (SUM + SAY + "print(8)", "printed a line too many: “8”."),
        (SUM + SAY + "print('Or 8')\ninput()", "printed a line too many: “Or 8”."),
        (SUM, "should print “The sum is 7” here."),
        ('print("The sum is 7")', "wanted to type “3”, but your program did not ask."),
        ("while True:\n" + indent(SUM + SAY, "    "), "should end here, but it goes on."),
    ],
)
@pytest.mark.parametrize("model", [SUM + SAY, 'print("Two numbers, please")\n' + BARE + SAY])
def test_a_kept_run_forgives_the_form_and_never_a_number(model, code, message):
    judge(example(model, "3", "4"), code, message)


@pytest.mark.parametrize(
    ("unticked", "code", "message"),
    [
        ("capitals", SUM + SAY.lower(), "Look at the capital letters."),
        ("spacing", SUM + SAY.replace("is", "is "), "Look at the spaces."),
        ("zeros", SUM.replace("int(", "float(") + SAY, "Look at the decimal places."),
        (
            "prompts",
            SUM.replace("Second", "Next") + SAY,
            "asked “Next?”, but it should ask “Second?”",
        ),
    ],
)
def test_each_thing_that_is_forgiven_can_count(unticked, code, message):
    strict = example(SUM + SAY, "3", "4", forgive=[each for each in USUAL if each != unticked])
    judge(strict, SUM + SAY, "")
    judge(strict, code, message)
    judge(example(SUM + SAY, "3", "4"), code, "")


@pytest.mark.parametrize(
    ("wanted", "printed", "passes"),
    [
        ("1 2", "12", False),
        ("1.5", "1. 5", False),
        ("100", "1", False),
        ("12:05", "12:5", False),
        ("1000000000000000001", "1000000000000000002", False),
        ("0.000001", "0.000002", False),
        ("123456789012.25", "123456789012.26", False),
        ("0.3", 0.1 + 0.2, True),
        ("2.50", "2.5", True),
        ("5 - 3 = 2", "5-3=2", True),
        ("[1, 2]", "[1,2]", True),
        ("Ёж ❤️", "ёж ❤", True),
    ],
)
def test_numbers_are_compared_by_value(wanted, printed, passes):
    assert mark(f"expect_output(printed=[{wanted!r}])", f"print({printed!r})")["passed"] == passes


@pytest.mark.parametrize(
    ("say", "message"),
    [
        ('print(a, "+", b, "makes", a + b, "!")\nprint("Bye")', ""),
        ("print(17)", "should print “7” here."),
        ("print(-7)", "should print “7” here."),
        ("print(*range(10))", "should not print “0” here."),
    ],
)
def test_extra_words_may_be_forgiven_but_not_extra_numbers(say, message):
    judge(
        f"expect_output(typed=[3, 4], printed=[7], forgive={[*USUAL, 'extras']})",
        SUM + say,
        message,
    )


GUESS = """print("Guess")
while (n := int(input())) != 5:
    if n < 5:
        print("Too low")
    else:
        print("Too high")
print("Yes")
"""


def test_a_reply_before_a_bare_input_is_no_prompt():
    call = example(GUESS, "1", "9", "5")
    assert "['Too low', 'Too high', 'Yes']" in call
    judge(call, GUESS.replace("input()", 'input("Number: ")'), "")
    assert not mark(call, GUESS.replace("else:", "if n:"))["passed"]
    judge(
        call, GUESS.replace("n < 5", "n > 5"), "printed “Too high”, but it should print “Too low”"
    )


def test_a_printed_prompt_may_count_its_turns_and_a_menu_is_no_prompt():
    total = "t = 0\nfor i in range(3):\n    {}t += int(input({}))\nprint(t)"
    judge(
        example(total.format("", "'Mark'"), "1", "2", "4"),
        total.format("print('Mark', i); ", ""),
        "",
    )
    menu = "while print('1. Go\\n2. Quit') or input('> ') != '2':\n    print('Gone')"
    judge(example(menu, "1", "2"), menu.replace("> ", "Which? "), "")


def test_a_long_output_names_the_line_that_is_missing():
    table = "n = int(input())\nfor i in range(1, 11):\n    print(n, 'x', i, '=', n * i)"
    judge(example(table, "7"), table.replace("11", "10"), "After “7 x 9 = 63”, your program should")
    judge(example(table, "7"), table.replace("1, 11", "11"), "It has 0 in place of 1.")


@pytest.mark.parametrize(
    ("body", "wanted", "message"),
    [
        ("return n * 2", 10, ""),
        ("return n * 2.0", 10, ""),
        ("return [n / 50 + 0.2, 'A b']", [0.3, "a B"], ""),
        ("return n + 2", 10, "f(5) gives 7, but it should give 10."),
        ("return 1", True, "f(5) gives 1, but it should give True."),
        ("return 1e15 + 1", 1e15, "but it should give"),
        ("return '10'", 10, "Its result should not be a string."),
        ("print(n * 2)", 10, "Use return"),
        ("return n / 0", 10, "ZeroDivisionError"),
        ("pass\ndel f", 10, "Your program should define f."),
        ("pass\ndef f(): pass", 10, "could not run f(5): f() takes 0 positional arguments"),
    ],
)
def test_a_call_is_judged_by_its_result(body, wanted, message):
    judge(f"expect_result('f(5)', {wanted!r})", f"input()\ndef f(n):\n    {body}\n", message)


TURTLE = "from turtle import *\n"
SQUARE = "for _ in range(4): forward(100); left(90)\n"
FILLED = f"color('red')\nbegin_fill()\n{SQUARE}end_fill()\n"
ROUND = "penup(); goto(0.87, 0); pendown()\nfor _ in range(360): left(1); forward(1.745)"


@pytest.mark.parametrize(
    ("model", "code", "forgive", "message"),
    [
        (SQUARE, "left(90)\nfor _ in range(8): forward(30); forward(70); right(90)", [], ""),
        (SQUARE, SQUARE.replace("100", "103"), [], "leaves the wanted one near x = 102, y = 0."),
        (SQUARE, SQUARE.replace("4", "3"), [], "A line is missing from your drawing, near x = 0"),
        (SQUARE, SQUARE + "forward(10**9)", [], "leaves the wanted one"),
        (
            SQUARE,
            SQUARE.replace("left", "right"),
            [],
            "the right shape, but it is in another place",
        ),
        (SQUARE, SQUARE.replace("left", "right"), ["place"], ""),
        (SQUARE, "color('blue')\n" + SQUARE, [], "is blue, but it should be black."),
        (SQUARE, "color('blue')\n" + SQUARE, ["colors"], ""),
        (SQUARE, "shape()", [], "has drawn nothing"),
        (FILLED, FILLED.replace("'red'", "'#f00'") + "done()", [], ""),
        (FILLED, "color('red')\n" + SQUARE, [], "should be filled at x = 40, y = 40."),
        (FILLED, FILLED.replace("'red'", "'red', 'pink'"), [], "is pink, but it should be red."),
        (SQUARE, FILLED, ["colors"], "should not be filled"),
        ("circle(100)", ROUND, [], ""),
        ("dot(40)", "dot(50)", [], "leaves the wanted one"),
        ("write('Hi')", "write('Bye')", [], "should have the text “Hi”."),
    ],
)
def test_a_drawing_is_judged_by_its_look(model, code, forgive, message):
    judge(example(TURTLE + model, forgive=forgive), f"{TURTLE}tracer(0)\n{code}", message)


def test_a_wrong_drawing_is_shown_beside_the_wanted_one():
    model = TURTLE + "forward(int(input()))"
    evidence = mark(example(model, "50"), model + "\nleft(90); forward(9)")["evidence"]
    assert evidence["did"] == ["Typed “50”"]
    assert evidence["wanted_picture"]["marks"][0]["points"] == [0, 0, 50, 0]


@pytest.mark.parametrize(
    ("call", "model", "message"),
    [
        ("keep_run([])", "import random\nprint(random.randint(1, 6))", "something else each time"),
        ("keep_run(['1'])", "input()", "prints and draws nothing"),
        ("keep_run([])", "print('x' * 70_000)", "too much"),
        ("keep_result('f()')", "def f(): print(1)", "gives nothing back"),
        ("keep_result('f()')", "def f(): return f", "a table can't hold"),
    ],
)
def test_a_run_that_would_be_an_unfair_check_is_not_kept(call, model, message):
    found = mark(call, model)
    assert message in found["message"] and "kept" not in found


@pytest.mark.parametrize("kind", ["text", "turtle", "pgzero", "kit"])
def test_a_new_lessons_answer_passes_and_its_starter_fails(kind):
    (lesson,) = lessons_at(STARTERS / kind)
    assert all_passed(mark_files(lesson.check, lesson.answer))
    starter = mark_files(lesson.check, lesson.files)
    assert not starter["error"] and not any(test["passed"] for test in starter["tests"])
