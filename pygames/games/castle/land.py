"""Turns a map's text into ground, roads and scenery."""

from typing import NamedTuple

from pygames import Scene, Sheet, Sprite, TileMap

TILE = 32  # px

# What each character of a map stands for. The others are ground and scenery.
CAVE = "S"
GATE = "C"
PLOT = "O"
BRIDGE = "="
ROAD = "#" + BRIDGE + CAVE + GATE
RIVER = "~" + BRIDGE

# A road's picture has a frame for each way that it can join its neighbours. The frame's number is
# the sum of the sides that join, and each frame needs a character of its own.
SIDES = {1: (0, -TILE), 2: (TILE, 0), 4: (0, TILE), 8: (-TILE, 0)}
ROAD_PIECES = "0123456789abcdef"
RIVER_PIECES = "ghijklmnopqrstuv"


class Country(NamedTuple):
    ground: str
    rough_ground: str
    road: str
    scenery: dict[str, str]


GRASSLAND = Country(
    ground="images/grass.png",
    rough_ground="images/grass_tufts.png",
    road="images/road.png",
    scenery={
        "T": "images/tree.png",
        "Y": "images/pine.png",
        "R": "images/rock.png",
        "*": "images/flowers.png",
        "H": "images/well.png",
    },
)
DESERT = Country(
    ground="images/sand.png",
    rough_ground="images/sand_ripples.png",
    road="images/desert_road.png",
    scenery={
        "T": "images/palm.png",
        "Y": "images/cactus.png",
        "R": "images/rock.png",
        "*": "images/bones.png",
        "H": "images/tent.png",
    },
)
SNOW = Country(
    ground="images/snow.png",
    rough_ground="images/snow_drifts.png",
    road="images/snow_road.png",
    scenery={
        "T": "images/snow_pine.png",
        "Y": "images/snow_pine.png",
        "R": "images/ice_crystals.png",
        "*": "images/snowman.png",
        "H": "images/igloo.png",
    },
)


class Building(Sprite):
    """It is two tiles wide and high, and its door is on the road."""

    size = 2 * TILE
    anchor = (0.5, 0.8)
    layer = -0.5


class Keep(Building):
    look = "images/castle.png"


def build_land(scene: Scene, plan: str, country: Country, top: float = 0) -> TileMap:
    """Add the ground, then what stands on it. That second map keeps the plan's characters."""
    things = country.scenery | {PLOT: "images/plot.png", BRIDGE: "images/bridge.png"}
    land = scene.add(TileMap(plan, TILE, things, top=top))
    floors = dict.fromkeys([".", *things], country.ground) | {",": country.rough_ground}
    ground = scene.add(TileMap(plan, TILE, floors, top=top, layer=-2))
    join_up(land, ground, ROAD, ROAD_PIECES, country.road)
    join_up(land, ground, RIVER, RIVER_PIECES, "images/river.png")
    for x, y in land.find(CAVE):
        scene.add(Building("images/cave.png", x=x, y=y))
    for x, y in land.find(GATE):
        scene.add(Keep(x=x, y=y))
    return land


def join_up(land: TileMap, ground: TileMap, characters: str, pieces: str, picture: str) -> None:
    """Give each tile of a road or a river the piece that fits its neighbours."""
    for character in characters:
        for x, y in land.find(character):
            frame = 0
            for side, (dx, dy) in SIDES.items():
                if land.at(x + dx, y + dy) in characters + " ":  # A space is off the map.
                    frame += side
            ground.looks[pieces[frame]] = Sheet(picture, 16, frame=frame)
            ground.put(x, y, pieces[frame])
