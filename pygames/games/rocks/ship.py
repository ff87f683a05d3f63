"""The player's ship, and its shots."""

from sounds import PEW, RUMBLE
from space import ICE, MIDDLE, UP
from targets import Target

from pygames import Sheet, Sprite

TURN_SPEED = 230  # degrees/s
THRUST = 340  # px/s²
SHIELD_TIME = 2.5  # s for which nothing can hurt a ship that has just arrived
RELOAD_TIME = 0.32  # s, before any upgrade
GUN_SPREAD = 9  # degrees between two guns
SHOT_SPEED = 460  # px/s
SHOT_TIME = 0.62  # s


class Shot(Sprite):
    look = "shot.svg"
    size = (22, 8)
    hitbox = (18, 5)
    edges = "wrap"

    def setup(self) -> None:
        self.launch(self.heading, SHOT_SPEED)
        self.game.after(SHOT_TIME, self.remove)

    def update(self, dt: float) -> None:
        targets = self.touching(Target)
        if targets:
            self.remove()
            self.game.burst(self.x, self.y, ICE, count=3, speed=90, seconds=0.25, size=3)
            targets[0].take_hit()


class Ship(Sprite):
    look = "ship.svg"
    size = 38
    hitbox = (26, 14)  # The body alone: a rock may brush a wing.
    friction = 0.5
    edges = "wrap"
    layer = 2
    guns = 1
    reload_time = RELOAD_TIME
    reload = 0.0  # s until it can fire again
    shield = 0.0  # s until it can be hurt

    def setup(self) -> None:
        flicker = Sheet("flame.svg", frames=2, fps=16)
        self.flame = Sprite(flicker, x=-15, size=(24, 14), anchor="right", visible=False)
        self.bubble = Sprite("shield.svg", size=58)
        self.parts = [self.flame, self.bubble]
        self.game.every(RUMBLE.seconds, self.rumble)
        self.arrive()

    def arrive(self) -> None:
        self.x = MIDDLE
        self.y = MIDDLE
        self.heading = UP
        self.launch(UP, speed=0)
        self.shield = SHIELD_TIME

    def update(self, dt: float) -> None:
        self.heading += self.wanted_turn(TURN_SPEED * dt)
        self.flame.visible = self.game.input.held("thrust")
        if self.flame.visible:
            self.accelerate(self.heading, THRUST * dt)
        self.reload -= dt
        if self.wants_to_fire() and self.reload <= 0:
            self.fire()
        self.shield = max(self.shield - dt, 0)
        self.bubble.opacity = min(self.shield, 1)  # It fades in its last second.

    def wanted_turn(self, most: float) -> float:
        """In degrees: toward a finger on the stage, or else as Left and Right say."""
        controls = self.game.input
        if controls.pointer.down:
            aim = self.heading_to((controls.pointer.x, controls.pointer.y))
            shorter_way = (aim - self.heading + 180) % 360 - 180
            return max(-most, min(shorter_way, most))
        way = controls.held("right") - controls.held("left")
        return way * most

    def wants_to_fire(self) -> bool:
        """The finger that aims also fires, which leaves a thumb free for Thrust."""
        controls = self.game.input
        return controls.held("fire") or controls.pointer.down

    def fire(self) -> None:
        self.reload = self.reload_time
        leftmost = self.heading - GUN_SPREAD * (self.guns - 1) / 2
        for gun in range(self.guns):
            self.game.add(Shot(x=self.x, y=self.y, heading=leftmost + GUN_SPREAD * gun))
        self.game.play(PEW)

    def rumble(self) -> None:
        if self.flame.visible:
            self.game.play(RUMBLE)
