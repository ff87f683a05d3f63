"""The player's car."""

from road import Road

from pygames import Rect, Sound, Sprite

CAR_SIZE = (40, 20)  # px; it points right at a heading of 0
TOP_SPEED = 444  # px/s
GRASS_SPEED = 150  # px/s
ACCELERATION = 190  # px/s²
GRASS_BRAKING = 620  # px/s²
TURN_SPEED = 133  # degrees/s


class Car(Sprite, tag="race-car"):
    """It always drives. The player only steers."""

    look = "car.svg"
    size = CAR_SIZE
    stage = "dom"
    parts = [
        Sprite(Rect("red", radius=1), x=-18, y=-5, size=(2, 4)),  # the left tail light
        Sprite(Rect("red", radius=1), x=-18, y=5, size=(2, 4)),  # the right tail light
    ]
    speed = 0.0  # px/s

    def update(self, dt: float) -> None:
        self.steer(dt)
        if self.is_on_road():
            self.speed_up(TOP_SPEED, dt)
        else:
            self.plough(dt)
        self.launch(self.heading, self.speed)

    def steer(self, dt: float) -> None:
        turn_speed = 0
        if self.game.input.held("right"):
            turn_speed += TURN_SPEED
        if self.game.input.held("left"):
            turn_speed -= TURN_SPEED
        self.heading += turn_speed * dt

    def is_on_road(self) -> bool:
        return any(road.carries(self) for road in self.touching(Road))

    def speed_up(self, limit: float, dt: float) -> None:
        self.speed = min(self.speed + ACCELERATION * dt, limit)

    def plough(self, dt: float) -> None:
        """Grass slows the car but never stops it, so it can always get back to the road."""
        self.game.burst(self.x, self.y, "#7a6240", count=1, speed=70, seconds=0.4)
        if self.speed > GRASS_SPEED:
            self.speed = max(self.speed - GRASS_BRAKING * dt, GRASS_SPEED)
            self.game.shake(3)
        else:
            self.speed_up(GRASS_SPEED, dt)

    def hum(self) -> None:
        pitch = 50 + self.speed / 6  # Hz
        self.game.play(Sound(pitch, seconds=0.13, wave="sawtooth", volume=0.07))
