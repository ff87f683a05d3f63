"""Turns a track's text into a loop of straights and bends."""

from typing import NamedTuple

from pygames import Sprite, TileMap

TILE = 200  # px
ASPHALT = "#"
GRASS = "."

# The ways that a road can run, and the turns that it can take, in degrees clockwise.
EAST = 0
SOUTH = 90
WEST = 180
NO_TURN = 0
LEFT_TURN = -90
RIGHT_TURN = 90


class Point(NamedTuple):
    x: float
    y: float

    def moved(self, way: int, distance: float) -> "Point":
        way %= 360  # Turns add up, and a way of 450 is the same as one of 90.
        if way == EAST:
            return Point(self.x + distance, self.y)
        if way == SOUTH:
            return Point(self.x, self.y + distance)
        if way == WEST:
            return Point(self.x - distance, self.y)
        return Point(self.x, self.y - distance)  # Only north is left.


class Road(Sprite):
    """A tile of asphalt. The car comes in along `way`, and leaves after a `turn`."""

    size = TILE + 1  # A little overlap hides the joints.
    layer = -0.5  # It is over the grass, and under everything else.
    way = EAST
    turn = NO_TURN

    def setup(self) -> None:
        self.look = "straight.svg" if self.is_straight() else "bend.svg"
        self.heading = self.way
        if self.turn == LEFT_TURN:
            self.heading += 90  # A left bend is the picture of a right bend, driven backward.

    def is_straight(self) -> bool:
        return self.turn == NO_TURN

    def carries(self, car: Sprite) -> bool:
        """A straight is all asphalt, and a bend is a quarter circle round its inner corner."""
        if not self.contains(car.x, car.y):
            return False
        return self.is_straight() or car.distance_to(self.inner_corner()) < TILE

    def inner_corner(self) -> Point:
        centre = Point(self.x, self.y)
        entrance = centre.moved(self.way, -TILE / 2)
        return entrance.moved(self.way + self.turn, TILE / 2)


def trace_route(land: TileMap) -> list[Road]:
    """Follow the asphalt from its top left tile, downward, until the loop closes."""
    x, y = land.find(ASPHALT)[0]
    start = Point(x, y)
    place = start
    way = WEST  # A loop that leaves this corner downward comes back to it from the right.
    route = []
    while True:
        turn = find_turn(land, place, way)
        route.append(Road(x=place.x, y=place.y, way=way, turn=turn))
        way += turn
        place = place.moved(way, TILE)
        if place == start:
            return route


def find_turn(land: TileMap, place: Point, way: int) -> int:
    """The one turn that leads to more asphalt."""
    turns = []
    for turn in [NO_TURN, LEFT_TURN, RIGHT_TURN]:
        ahead = place.moved(way + turn, TILE)
        if land.at(ahead.x, ahead.y) == ASPHALT:
            turns.append(turn)
    if len(turns) != 1:
        cell = land.cell(place.x, place.y)
        raise ValueError(f"The road ends or forks at column and row {cell}.")
    return turns[0]
