"""The six levels. A wave has a letter for each monster, as at the end of monsters.py."""

from typing import NamedTuple

from land import DESERT, GRASSLAND, SNOW, Country

from pygames import read_levels

LIVES = 10
MAPS = read_levels("maps.txt")


class Level(NamedTuple):
    name: str
    country: Country
    gold: int  # at the start
    growth: float  # the share by which monsters have more health in each later wave
    waves: list[str]


LEVELS = [
    Level(
        name="Meadow",
        country=GRASSLAND,
        gold=120,
        growth=0.2,
        waves=["s" * 6, "s" * 10, "x" * 16, "w" * 8, "s" * 6 + "x" * 14 + "w" * 6],
    ),
    Level(
        name="River",
        country=GRASSLAND,
        gold=180,
        growth=0.25,
        waves=["s" * 9, "b" * 5, "x" * 22, "w" * 10, "bbbb" + "x" * 16 + "bbb" + "w" * 6],
    ),
    Level(
        name="Dunes",
        country=DESERT,
        gold=220,
        growth=0.35,
        waves=["sssxxxx" * 2, "f" * 8, "bss" * 3, "w" * 12, "ffxxxx" * 5, "bbbff" * 3 + "x" * 16],
    ),
    Level(
        name="Oasis",
        country=DESERT,
        gold=320,
        growth=0.2,
        waves=["ssww" * 3, "x" * 24, "Gsssss", "f" * 8, "bbww" * 4, "GG" + "x" * 24 + "f" * 6],
    ),
    Level(
        name="Glacier",
        country=SNOW,
        gold=300,
        growth=0.25,
        waves=["w" * 10, "bxxxx" * 4, "f" * 14, "GGssssss", "x" * 36, "Gwwwwffff" * 3],
    ),
    Level(
        name="Summit",
        country=SNOW,
        gold=380,
        growth=0.2,
        waves=[
            "ssxxxx" * 3,
            "bbww" * 3,
            "f" * 10,
            "GG" + "x" * 24,
            "w" * 22,
            "Gbbffff" * 2,
            "x" * 24 + "D" + "w" * 8,
        ],
    ),
]
