"""The Python that a student's game may well use, though none of ours does. See tools/profile.py."""

# The snippets use most of these imports.
# ruff: noqa: F401

import bisect
import copy
import functools
import heapq
import itertools
import json
import math
import operator
import random
import re
import string
import textwrap
import unicodedata
from abc import ABC, abstractmethod
from collections import Counter, OrderedDict, defaultdict, deque, namedtuple
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from typing import Any

from pygames import Game, Sprite, run

# Each is given a number of either type, a text, a list, a tuple, a set and a dictionary, alone and
# in pairs. Most of those calls fail, as a beginner's do.
VALUES = (
    "3, -2.5, 10**30, True, None, 'a b', 'Año 😄', b'a', [2, 1], (2, 1), {2, 1}, {2: 1}, range(3)"
)
FUNCTIONS = """
    abs all any ascii bin bool bytes bytearray callable chr complex dict dir divmod enumerate filter
    float format frozenset hash hex int isinstance iter len list map max min next oct ord range repr
    reversed round set slice sorted str sum tuple type zip
"""
MATHS = """
    sin cos tan asin acos atan atan2 sqrt hypot dist floor ceil trunc fabs fmod modf copysign exp
    log log2 log10 pow degrees radians gcd lcm isclose isnan isinf isqrt fsum prod
"""
OPERATORS = """
    add sub truediv floordiv mod neg pos invert and_ or_ xor rshift eq ne lt le gt ge not_ contains
    getitem delitem iadd isub ior iand
"""
SNIPPETS = """
    f"{1234.5:,.2f} {7:03} {7:>4} {0.5:.0%} {'a':^5} {255:x} {1e9:g} {'é'!r} {10**6:,} {1.0=}"
    "%d %s %.1f %5s %03d" % (1, "a", 2.0, [1], 3), "{} {a:>3}".format(1, a=2)
    2**10, 2**-1, 2.0**0.5, (-8) ** 0.5, 3**70 // 7**30, 1 << 40, pow(2, 9, 5), 1.5 * 2, 2j * 1j
    "ab" * 2, [0] * 2, (0,) * 2, "abc"[::-1], [1, 2, 3][::2], (1, 2)[1:], range(9)[2:], "é"[:1]
    int("12"), float("1.5"), round(2.675, 2), round(1234, -2), dict.fromkeys("ab")
    random.random(), random.randint(1, 6), random.randrange(0, 9, 2), random.uniform(0, 1)
    random.sample(range(9), 2), random.choices("ab", [1, 2], k=2), random.gauss(0, 1)
    random.shuffle([1, 2, 3]), random.triangular(), random.Random("a").choice(string.ascii_letters)
    [*itertools.product("ab", repeat=2)], [*itertools.combinations("abc", 2)]
    [*itertools.permutations("ab")], [*itertools.accumulate([1])], [*itertools.pairwise("abc")]
    [*itertools.islice(itertools.cycle("ab"), 3)], [*zip(itertools.count(), itertools.chain("a"))]
    [(key, [*group]) for key, group in itertools.groupby("aab")], [*itertools.zip_longest("a", "")]
    itertools.count(), itertools.cycle("a"), itertools.repeat(1), itertools.chain("a"), deque()
    itertools.product("a"), itertools.islice("a", 1), iter(deque()), re.finditer("a", "a")
    functools.partial(max), operator.attrgetter("real")(1)
    functools.reduce(max, [1, 2]), functools.partial(max, 1)(2), functools.lru_cache(abs)(1)
    sorted([(2, "b"), (1, "a")] * 40, key=operator.itemgetter(1), reverse=True), sorted([0.5, 0.2])
    bisect.insort([1], 2), bisect.bisect_left([1], 1), heapq.heappush([1], 0), heapq.heappop([1, 2])
    heapq.nlargest(2, [1, 2, 3]), Counter("aab").most_common(1), defaultdict(list)[1]
    namedtuple("Point", "x y")(1, 2)._replace(x=3), copy.deepcopy([{1: [Hero()]}, {1}, (1,)])
    json.loads(json.dumps({"é": [1.5, None, True]}, indent=2)), textwrap.fill("a b c", 3)
    unicodedata.normalize("NFC", "e\\u0301"), unicodedata.normalize("NFD", "é")
    re.sub(r"(\\w)", r"\\1", "é😄"), re.findall(r"\\d+", "1 2"), re.split(",", "Я,b")
    re.match("(?P<a>a)", "A", re.IGNORECASE).groupdict(), re.fullmatch("a", "a")[0]
    Path("notes.txt").write_text("é"), open("notes.txt").readlines(), [*open("notes.txt")]
    open("notes.txt", "a").write("a"), open("notes.txt").readline(), Path("notes.txt").exists()
    print(Hero(), Way.UP, [*Way], Hero() == Hero(), vars(Hero()), Hero().act(), 1.5, sep=",")
    [*walk()], describe([1, 2]), describe({"a": 1}), describe(Hero()), Hero.make().power
"""

# Compiled, but not run: every kind of statement and expression.
SYNTAX = r"""
from . import a as b
type Pair[T] = tuple[T, T]
count: int = 0
@a.b(1)
class A(B, metaclass=C):
    size: int
    def __iter__[T](self, a, /, b=1, *c: T, d, **e) -> None:
        global count
        def inner():
            nonlocal a
            a += 1
        try:
            with a as b, c: pass
            with (a as b, c as d): del a[0], a.b, (c, d)
        except (A, B) as error:
            raise C from error
        except:
            raise
        else:
            assert a, "b"
        finally:
            a[1:2], *b, (c, a.d) = yield
        while a < b <= c is not d not in e:
            if (f := a if b else c): break
            elif not a and b or c: continue
        else:
            for a, b in c: return lambda a=1, *b, c, **d: -a ** ~b @ c | d ^ e & f << 1 // 2 % 3
            else: a(*b, c=1, **d)[1, ::2, ...]
        {a: b for a in b if c for d in e}, {a for a in b}, {**a, 1: 2}, {*a}, [*a, *b], (*a, 1)
        a in {1, 2, 3}, [1, 2, 3], 0x1F, 0b1, 1_000, 1e3, 1j, b"\x00", "\t\u00e9" 'a', f"{a!s:>{b}}"
        match a:
            case 1 | -2.5 | "a" | None | A.b if c: pass
            case (a, b) as c: pass
            case {"a": _, **b} | [*b]: pass
"""


class Way(Enum):
    UP = auto()


class Actor(ABC):
    @abstractmethod
    def act(self) -> int: ...


@dataclass(order=True)
class Hero(Actor):
    bag: list[str] = field(default_factory=list)

    def act(self) -> int:
        return len(super().__repr__())

    @classmethod
    def make(cls) -> "Hero":
        return cls()

    @functools.cached_property
    def power(self) -> int:
        return sum(año for año in (1, 2))  # Python normalises a name that is not ASCII


def walk() -> Any:
    yield from (step for step in range(2))


def describe(value: object) -> object:
    match value:
        case [first, *_] | {"a": first} | Hero(bag=first):
            return first
    return None


def values() -> list[Any]:
    return [*eval(VALUES), deque([2, 1]), OrderedDict(a=1)]


def try_all(function: Any) -> None:
    for arguments in [(), *((each,) for each in values()), *itertools.product(values(), values())]:
        with suppress(Exception):
            result = function(*arguments)
            repr([*result] if hasattr(result, "__next__") else result)


for name in FUNCTIONS.split():
    try_all(eval(name))
for module, names in ((math, MATHS), (operator, OPERATORS)):
    for name in names.split():
        try_all(getattr(module, name))
for index, value in enumerate(values()):
    for name in dir(value):
        if not name.startswith("_") and not isinstance(value, bytes | range):
            try_all(getattr(values()[index], name))
# The collector has a function for each type that it finds alive, and may run at any time.
alive = [eval(snippet.strip()) for snippet in SNIPPETS.strip().splitlines()]
__import__("gc").collect()
compile(SYNTAX, "syntax.py", "exec")
game = Game()
game.add(Sprite("🦊"))
game.saved["bag"] = {"keys": [1, 2.5], "place": (1, "é")}
run(game)
