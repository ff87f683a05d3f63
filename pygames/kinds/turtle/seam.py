"""What Python asks of renderer.ts and speed.ts in site/scripts/kinds/turtle/."""

from typing import Protocol, TypedDict

from pygames.browser.seam import Js, PyBuffer


class Look(TypedDict):
    """All about an item but its place. A colour is empty where there is none."""

    kind: str
    fill: str
    outline: str
    width: float
    # Of a text or a picture: its left, top, width and height, from its place.
    box: list[float]
    text: str
    font: str
    # Lines under or through a text, as fractions of its height.
    rules: list[float]
    picture: int
    # A turtle's corners, as it faces up. Its coordinates are then its place and its direction.
    shape: list[float]


class RendererView(Protocol):
    def view(self, left: float, top: float, width: float, height: float, zoom: float) -> None:
        """Show the canvas from this corner, on a stage of this size, shrunk by `zoom`."""

    def change(self, looks: str, places: PyBuffer) -> None:
        """`looks` is JSON: a Look by each item's number.

        `places` has an item's number, its stacking order, its count of coordinates and then
        those. An item with none is gone.
        """

    def learn(self, picture: int, content: Js[bytes]) -> None: ...
    def measure(self, text: str, font: str) -> float: ...
    def repaint(self) -> None: ...
    def remove(self) -> None: ...


class SpeedView(Protocol):
    def show(self, speed: int, canSlow: bool, canHurry: bool) -> None: ...
    def remove(self) -> None: ...
