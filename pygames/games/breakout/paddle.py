"""The paddle, which follows the keys, the mouse or a finger."""

from pygames import Sprite

PADDLE_WIDTH = 50  # px
WIDE_PADDLE_WIDTH = 90  # px
PADDLE_HEIGHT = 10  # px
KEY_SPEED = 300  # px/s
DRAG_SPEED = 1200  # px/s at most, toward the mouse or the finger

# The paddle has five parts, from 0 to 4. The one that the ball lands on decides how it leaves.
LEFT_FIFTH = 0
MIDDLE_FIFTH = 2
RIGHT_FIFTH = 4


def clamp(value: float, lowest: float, highest: float) -> float:
    """The nearest number to `value` that is between the two limits."""
    return min(max(value, lowest), highest)


class Paddle(Sprite):
    look = "paddle.svg"
    size: tuple[float, float] = (PADDLE_WIDTH, PADDLE_HEIGHT)
    edges = "stop"
    follows_pointer = False  # from when the mouse moves until a key is pressed

    def update(self, dt: float) -> None:
        controls = self.game.input
        self.vx = 0
        if controls.held("right"):
            self.vx += KEY_SPEED
        if controls.held("left"):
            self.vx -= KEY_SPEED
        if self.vx != 0:
            self.follows_pointer = False
        elif controls.pointer.moved:
            self.follows_pointer = True
        if self.follows_pointer or controls.pointer.down:
            under_pointer = (controls.pointer.x, self.y)
            self.move_toward(under_pointer, DRAG_SPEED * dt)

    def set_width(self, width: float) -> None:
        self.size = (width, PADDLE_HEIGHT)

    def fifth_at(self, x: float) -> float:
        """Which fifth is under `x`. A ball that overhangs an end is on that end's fifth."""
        width, _height = self.size
        share = (x - self.left) / width
        return clamp(int(share * 5), LEFT_FIFTH, RIGHT_FIFTH)
