"""The three tracks. Each one is drawn as text, in the tracks folder."""

from typing import NamedTuple

from pygames import read_levels


class Track(NamedTuple):
    name: str
    plan: str  # the track, drawn as text
    scenery: str  # the picture on each tile of grass
    grass_color: str
    gate_time: float  # s that each gate adds to the clock

    def save_name(self) -> str:
        """The name that its best lap is saved under. Renaming a track forgets that lap."""
        return self.name.lower()


TRACKS = [
    Track(
        name="Meadow",
        plan=read_levels("tracks/meadow.txt")[0],
        scenery="meadow.svg",
        grass_color="#9aba9a",
        gate_time=5,
    ),
    Track(
        name="Savanna",
        plan=read_levels("tracks/savanna.txt")[0],
        scenery="savanna.svg",
        grass_color="#dcc27a",
        gate_time=6,
    ),
    Track(
        name="Tundra",
        plan=read_levels("tracks/tundra.txt")[0],
        scenery="tundra.svg",
        grass_color="#dbe9f0",
        gate_time=5,
    ),
]
