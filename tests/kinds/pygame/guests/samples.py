"""Runs statements on seeded random values, on whichever pygame is at hand."""

import random
from types import SimpleNamespace

import pygame
from pygame import Color, FRect, Rect, Vector2, Vector3


class Hitbox(Rect):
    def __init__(self, *place):
        if any(place):
            super().__init__(*place)


class Velocity(Vector2):
    pass


class Three:
    def __index__(self):
        return 3


def values(chance):
    """Small numbers, so that edges often meet, and in quarters, which a C float holds exactly."""

    def number():
        return chance.choice((chance.randint(-6, 12), chance.randint(-24, 48) / 4))

    def numbers(count):
        return tuple(number() for _ in range(count))

    def point():
        return chance.choice((tuple, list, Vector2, Velocity))(numbers(2))

    def rect():
        return chance.choice((Rect, Rect, FRect, Hitbox))(*numbers(4))

    def area():
        forms = rect(), numbers(4), list(numbers(4)), (point(), point())
        return chance.choice((rect(), rect(), *forms, SimpleNamespace(rect=rect())))

    def channels():
        return tuple(chance.randrange(256) for _ in range(chance.choice((3, 4))))

    return {
        **dict(zip("abcd", numbers(4), strict=True)),
        "r": rect(),
        "area": area(),
        "areas": [area() for _ in range(5)],
        "point": point(),
        "v": chance.choice((Vector2, Velocity))(numbers(2)),
        "w": Vector2(numbers(2)),
        "p": Vector3(numbers(3)),
        "q": chance.choice((Vector3, tuple, list))(numbers(3)),
        "color": Color(channels()),
        "tint": Color(channels()),
        "channels": channels(),
        "odd": chance.choice((True, Three())),
        "bad": chance.choice(("3", None, (1, 2, 3, 4, 5))),
    }


def shown(value):
    if isinstance(value, Rect | FRect | Vector2 | Vector3 | Color | tuple | list):
        return [type(value).__name__, *map(shown, value)]
    return (
        f"{value + 0.0:.4f}".replace("-0.0000", "0.0000") if type(value) is float else repr(value)
    )


def outcomes(statements, count):
    """For each statement and seed: what it gives or raises, and what it leaves in its objects."""
    found = {}
    for statement in statements:
        try:
            code = compile(statement, "", "eval")
        except SyntaxError:
            code = compile(statement, "", "exec")
        for seed in range(count):
            names = values(random.Random(f"{statement} {seed}"))
            changing = [names[name] for name in ("r", "v", "p", "color")]
            try:
                gives = shown(eval(code, vars(pygame) | names))
            except Exception as error:
                gives = type(error).__name__
            found[f"{statement} #{seed}"] = [gives, shown(changing)]
    return found
