"""What both painters need to know about one frame."""

from dataclasses import dataclass, field

from pygames.browser.paint.images import Images
from pygames.browser.paint.pictures import Picture
from pygames.browser.paint.places import Places
from pygames.browser.seam.stage import Renderer
from pygames.browser.words import Words
from pygames.engine.media.looks import Look, Sheet
from pygames.engine.sprite import Sprite


@dataclass
class View:
    images: Images
    words: Words
    renderer: Renderer
    places: Places = field(default_factory=Places)
    width: float = 0  # of the stage
    height: float = 0
    pixels: float = 1  # of a canvas, in a unit
    ink: str = ""  # a colour that shows on the background
    zoom: float = 1
    is_zooming: bool = False  # whether it changes from step to step
    baseline: float = 0  # how far under its middle a line of words stands, as a share of its height
    time: float = 0
    is_replay: bool = False
    is_pixel_art: bool = False  # whether the game wants no picture smoothed
    is_styled: bool = False  # whether any sprite may have a tint or an anchor
    has_effects: bool = False  # whether any may flash, or have a parallax

    def zoom_of(self, sprite: Sprite) -> float:
        return 1 if sprite.fixed else self.zoom

    def tint_of(self, sprite: Sprite) -> str:
        return sprite._flash_tint or (sprite.tint if self.is_styled else "")

    def offset_of(self, sprite: Sprite) -> tuple[float, float] | None:
        """From an anchor to the centre of its sprite's look."""
        if self.is_styled and sprite.anchor != "center":
            return sprite._offset()
        return None

    def has_font(self, name: str) -> bool:
        """If not, it has begun to load."""
        return self.images.font(name, self.renderer).is_loaded

    def is_crisp(self, picture: Picture, pixels: float, is_scaled_up: bool) -> bool:
        if self.is_pixel_art:
            return not picture.is_drawing
        return picture.is_crisp(pixels, is_scaled_up)

    def frame(self, look: Look, since: float) -> int:
        """Which frame of its picture a look shows, if it was put on at the game's time `since`."""
        age = self.time - since if self.time > since else 0
        if type(look) is Sheet:
            return look.row * look.frames + look.frame_at(age)
        if type(look) is str and look in self.images.moving:
            return self.images.moving[look].frame_at(age)
        return 0
