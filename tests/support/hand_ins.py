"""Checks and hand-ins that must get the same marks on a desktop and in a browser."""

DOUBLE = "def double(n):\n    return 2 * n\n"
IMPORTS = """\
from main import double, triple
def test_double(): assert double(5) == 10
def test_triple(): assert triple(5) == 15
"""
AFTER_A_FUNCTION = {
    "input": "n = int(input('Number? '))\nprint(double(n))",
    "quit": "quit()",
    "exit": "import sys\nsys.exit('Bye')",
    "hard exit": "import os\nos._exit(0)",
    "menu": "while True:\n    try: print(double(int(input())))\n    except: print('Again')",
    "stdin": "import sys\nfor line in sys.stdin: print(line)",
    "password": "import getpass\ngetpass.getpass()",
    "clock": "import os, time\nwhile True:\n    os.system('cls')\n    time.sleep(1)",
    "crash": "import sys\nprint(double(sys.argv[1]))",
    "done": "import turtle\nturtle.forward(double(9))\nturtle.done()",
    "keys": "from turtle import *\nonkey(home, 'Up')\nlisten()\nmainloop()",
    "click": "import turtle\nturtle.Screen().exitonclick()",
    "dialog": "import turtle\nturtle.numinput('Size', 'How big?')",
    "game loop": "import turtle\nscreen = turtle.Screen()\nwhile True: screen.update()",
    "kit": "from pygames import *\ngame = Game()\nrun(game)",
}


def with_functions(rest):
    """One right function before `rest`, and one after it."""
    return f"{DOUBLE}{rest}\nTHREE = 3\ndef triple(n):\n    return THREE * n\n"


# Each test would fail if an earlier one had left anything behind. scores.txt starts as "1\n".
CLEAN_START = {
    "main.py": """\
seen = []
def record(score):
    seen.append(score)
    with open("scores.txt", "a") as file:
        print(score, file=file)
""",
    "check.py": """\
import os, random, main
def spoil():
    assert random.random() == random.Random(0).random() and random.choice([1]) == 1
    assert (main.seen, open("scores.txt").read()) == ([], "1\\n") and not os.path.exists("new")
    main.record(2)
    assert open("scores.txt").read() == "1\\n2\\n"
    random.choice = None
    os.mkdir("new")
    os.chdir("new")
def test_first(): spoil()
def test_second(): spoil()
def test_third(): spoil()
""",
}
