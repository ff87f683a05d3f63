"""Projects as people really keep them. Each goes through every way in, and gets the same answer."""

from dataclasses import dataclass

DRAW = "def draw():\n    screen.fill('red')\n"
SAY = "print('marmalade')\n"


@dataclass(frozen=True)
class Case:
    name: str
    files: dict
    main: str
    kind: str = "text"  # each text program prints "marmalade"
    directory: str = ""
    left_out: tuple = ()  # of a build
    others: tuple = ()  # the other scripts that could start it


CASES = [
    Case(
        "with a test",
        {"snake.py": SAY, "test_snake.py": "import snake\ndef test_it(): pass"},
        "snake.py",
        left_out=("test_snake.py",),
    ),
    Case(
        "two programs",
        {"experiment.py": "print(1)", "game.py": SAY},
        "game.py",
        others=("experiment.py",),
    ),
    Case(
        "modules",
        {"a.py": "WORD = 'marmalade'", "z.py": "import a\nprint(a.WORD)", "setup.py": "main()"},
        "z.py",
    ),
    Case(
        "lone test",
        {"typing_test.py": SAY, "README.md": ""},
        "typing_test.py",
        left_out=("README.md",),
    ),
    Case(
        "chosen",
        {
            "main.py": "print(1)",
            "b.py": SAY + DRAW,
            "pyproject.toml": "[tool.pygames]\nmain = 'b.py'\nkind = 'text'",
        },
        "b.py",
        left_out=("pyproject.toml",),
        others=("main.py",),
    ),
    Case(
        "files above",
        {
            "code/main.py": "import words",
            "code/words.py": "print(open('../Words/secret.txt').read())",
            "words/secret.txt": "marmalade",
        },
        "code/main.py",
        directory="code/",
    ),
    Case(
        "run from the root",
        {
            "lesson9/game.py": "from tools import say\nsay(open('words/a.txt').read())",
            "tools.py": "say = print",
            "words/a.txt": "marmalade",
        },
        "lesson9/game.py",
    ),
    Case(
        "computed",
        {
            "pet.py": "import os\nhome = 'art/cat/0'.rsplit('/', 1)[0]\n"
            "print(*os.listdir(home + '/run'))",
            "art/cat/run/marmalade": "",
        },
        "pet.py",
    ),
    Case(
        "a width",
        {"main.py": "WIDTH = 40\ndef show(keys: list):\n    print(keys[0])\nshow(['marmalade'])"},
        "main.py",
    ),
    Case(
        "a star",
        {"main.py": "from pygame import *\nWIDTH = 40\ninit()\nmouse.get_pos()"},
        "main.py",
        "pygame",
    ),
    Case("broken", {"zero.py": "WIDTH = (40\n" + DRAW}, "zero.py", "pgzero"),
    Case(
        "private",
        {
            "main.py": SAY,
            ".gitignore": "secrets.py",
            "secrets.py": "KEY = 1",
            "id_rsa": "",
            "marks.xlsx": "",
            "venv/pyvenv.cfg": "",
            "venv/a.py": "print(1)",
        },
        "main.py",
        left_out=("id_rsa", "marks.xlsx", "secrets.py"),
    ),
]
