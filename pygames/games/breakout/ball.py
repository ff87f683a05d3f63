"""The ball, and how it bounces off the edges, the bricks and the paddle."""

import random
from typing import TYPE_CHECKING

from bricks import Brick
from paddle import LEFT_FIFTH, MIDDLE_FIFTH, RIGHT_FIFTH, Paddle, clamp
from powers import FIREBALL, SLOW_BALL
from sounds import BOUNCE

from pygames import Circle, Sprite

if TYPE_CHECKING:  # Only an editor reads this, to learn what `self.game` is.
    from main import Breakout

BALL_SPEED = 300  # px/s: 5 px a step, the ball's radius, so it can't pass through anything
SLOW_SPEED = 200  # px/s
FLATTEST = 20  # degrees from level: a flatter ball would take too long to come down
STEEPEST = 80  # degrees from level: a steeper ball would only go up and down


class Ball(Sprite):
    """Headings go clockwise from the right: under 180 is downward, and over 180 is upward."""

    game: "Breakout"
    look = Circle("white")
    size = 10
    layer = 1

    def update(self, dt: float) -> None:
        self.meet_edges()
        self.meet_bricks()
        if self.vy > 0 and self.touches(self.game.paddle):
            self.meet_paddle(self.game.paddle)
        self.keep_pace()
        self.leave_trail()
        _width, height = self.game.size
        if self.bottom > height:
            self.remove()

    def meet_edges(self) -> None:
        """Bounce off three edges. The kit's "bounce" would close the bottom one too."""
        width, _height = self.game.size
        if self.left < 0:
            self.left = 0
            self.vx = abs(self.vx)
        if self.right > width:
            self.right = width
            self.vx = -abs(self.vx)
        if self.top < 0:
            self.top = 0
            self.vy = abs(self.vy)

    def meet_bricks(self) -> None:
        bricks = self.touching(Brick)
        if not bricks:
            return
        self.game.last_hit = self.game.time
        if self.game.has(FIREBALL):
            for brick in bricks:
                brick.smash()
        else:
            # One bounce for them all: a bounce for each of two bricks would cancel out.
            self.bounce_off(*bricks)
            for brick in bricks:
                brick.hit()

    def meet_paddle(self, paddle: Paddle) -> None:
        self.game.combo = 0
        self.game.play(BOUNCE)
        if self.y > paddle.y:
            self.bounce_off(paddle)  # It is too low to save, and only glances off the end.
        else:
            self.bottom = paddle.top
            self.vy = -self.vy
            self.aim_from(paddle.fifth_at(self.x))

    def aim_from(self, fifth: float) -> None:
        """A plain mirror would leave the player no way to aim."""
        near_end = LEFT_FIFTH if self.vx > 0 else RIGHT_FIFTH
        if self.game.needs_help():
            target = random.choice(self.game.all(Brick))
            self.launch(self.heading_to(target), BALL_SPEED)
        elif fifth == near_end:
            self.vx = -self.vx
        elif fifth == MIDDLE_FIFTH:
            self.steepen()

    def steepen(self) -> None:
        steepest = 360 - STEEPEST if self.vx > 0 else 180 + STEEPEST
        halfway = (self.course() + steepest) / 2
        self.launch(halfway, BALL_SPEED)

    def keep_pace(self) -> None:
        """Hold its speed, and keep its path from going flat."""
        heading = self.course()
        if heading < 180:
            heading = clamp(heading, FLATTEST, 180 - FLATTEST)
        else:
            heading = clamp(heading, 180 + FLATTEST, 360 - FLATTEST)
        speed = SLOW_SPEED if self.game.has(SLOW_BALL) else BALL_SPEED
        self.launch(heading, speed)

    def leave_trail(self) -> None:
        color = "#ff9f1c" if self.game.has(FIREBALL) else "#7dd3fc"
        self.game.burst(self.x, self.y, color, count=1, speed=10, seconds=0.25, size=6)
