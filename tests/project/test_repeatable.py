import pytest

from pygames.project.imports import Code
from pygames.project.repeatable import is_repeatable


@pytest.mark.parametrize(
    ("main", "helper", "expected"),
    [
        ("import random, math\nfrom collections.abc import Callable", "", True),
        ("import random\nrandom.seed(7)\nrandom.Random(7)", "", True),
        ("import parts.helper", "from dataclasses import dataclass", True),
        ("from parts import helper", "from . import helper", True),
        ("import parts.helper", "if TYPE_CHECKING:\n    from main import Chase", True),
        ("", "import time", True),
        ("import time", "", False),
        ("from js import document", "", False),
        ("def later():\n    import datetime", "", False),
        ("from parts import helper", "from time import time", False),
        ("import random\nrandom.seed( )", "", False),
        ("import parts.helper", "import random\ndice = random.Random()", False),
    ],
)
def test_only_a_game_that_nothing_but_its_input_reaches_is_repeatable(main, helper, expected):
    files = {
        "main.py": f"from pygames import *\n{main}".encode(),
        "parts/helper.py": helper.encode(),
    }
    assert is_repeatable(Code(files.get, "main.py"), "kit") is expected


@pytest.mark.parametrize(
    ("main", "expected"),
    [
        ("import time, datetime, os, random\nrandom.seed()", True),
        ("import turtle\nfrom js import document", False),
        ("from pyodide.http import pyfetch", False),
    ],
)
def test_a_script_is_repeatable_unless_it_reaches_the_page(main, expected):
    assert is_repeatable(Code({"main.py": main.encode()}.get, "main.py"), "text") is expected
