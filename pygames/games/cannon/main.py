"""Cannon: shoot down wave after wave of bouncing balls, and let none of them touch you."""

import random

from pygames import Circle, Game, Rect, Screen, Sound, Sprite, run

SIDE = 200  # px; the player scales the stage to fit
GROUND = 195  # px from the top
INK = "#3b2352"

KEY_SPEED = 130  # px/s
DRAG_SPEED = 260  # px/s at most, toward the mouse or the finger
WHEEL_TURN = 12  # degrees for each px that the cannon rolls
RELOAD_TIME = 0.36  # s
BULLET_SPEED = 240  # px/s
HIT_POINTS = 10  # doubled for each further ball that one bullet hits

BALL_SPEED = 40  # px/s from side to side, in the first wave
WAVE_SPEED_UP = 3  # px/s more in each later wave
BALL_EVERY = 0.7  # s
BALL_MARGIN = 25  # px from the sides, so that even a giant starts on the stage
SHELL_TIME = 0.25  # s in which a new ball can't be hit, so the bullet that made it flies past
SPLIT_GAP = 10  # px from a giant's centre to each of its pellets
SPLIT_LIFT = 60  # px/s upward, for those pellets
WAVE_BREAK = 1.5  # s

LEFT = -1
RIGHT = 1

# Each letter is a ball: a (d)rifter, a (b)ouncer, a (g)iant that splits, or a small (p)ellet.
WAVES = [
    "bb",
    "bdbb",
    "bgdb",
    "gbdgbp",
    "ppbgdpbg",
    "gbgdpgbpb",
    "ppgpbgdgppb",
    "ggbpdgpbggpp",
    "ppppgggdpppgbgg",
    "gggpbgpgdgppgbgggp",
]

# Each further ball that one bullet hits pops on a higher note.
SCALE = [330, 440, 587, 784]  # Hz
POPS = [Sound(pitch, pitch * 2, seconds=0.09, wave="sine", slide=True) for pitch in SCALE]
LONGEST_COMBO = len(POPS) - 1
SHOT = Sound(520, 140, seconds=0.09, volume=0.2, slide=True)
BUMP = Sound(110, 70, seconds=0.08, wave="triangle", slide=True)
FANFARE = Sound(392, 523, 659, 784, seconds=0.4, wave="triangle")
BOOM = Sound(500, 50, seconds=0.6, wave="noise", slide=True)


class Ball(Sprite, tag="ball-sprite"):
    """It drifts from side to side."""

    color = "#e5383b"
    size: float = 30
    edges = "bounce"
    age = 0.0  # s

    def setup(self) -> None:
        self.look = Circle(self.color)
        self.parts = [Sprite("face.svg", size=self.size)]
        self.swell()

    def swell(self) -> None:
        """Grow to full size, which shows the player when it can be hit."""
        self.scale = 0.3
        self.game.tween(self, SHELL_TIME, ease="back", scale=1)

    def update(self, dt: float) -> None:
        self.age += dt
        self.flip = self.vx < 0  # Its face looks the way that it is going.

    def explode(self) -> None:
        self.remove()
        self.game.burst(self.x, self.y, self.color, count=14, speed=110, size=4)


class Bouncer(Ball):
    """It falls, and always leaves the ground at one speed, so its bounces never die away."""

    gravity = 150  # px/s²
    rebound = 175  # px/s

    def update(self, dt: float) -> None:
        super().update(dt)
        is_falling = self.vy > 0
        if is_falling and self.bottom >= GROUND:
            self.bounce()

    def bounce(self) -> None:
        self.vy = -self.rebound
        self.game.burst(self.x, GROUND, "#fff3d6", count=5, speed=40, size=3)
        self.game.play(BUMP)


class Pellet(Bouncer):
    color = "#ff8c1a"
    size = 17
    rebound = 160  # px/s


class Giant(Bouncer):
    """It splits into two pellets when it is hit."""

    color = "#8e3bd9"
    size = 44
    rebound = 190  # px/s

    def explode(self) -> None:
        super().explode()
        self.game.shake(3)
        self.throw_pellet(LEFT)
        self.throw_pellet(RIGHT)

    def throw_pellet(self, side: int) -> None:
        x = self.x + side * SPLIT_GAP
        vx = side * abs(self.vx)
        self.game.add(Pellet(x=x, y=self.y, vx=vx, vy=-SPLIT_LIFT))


BALL_KINDS = {"d": Ball, "b": Bouncer, "g": Giant, "p": Pellet}


class Bullet(Sprite, tag="bullet-sprite"):
    """It flies on after a hit, so one shot can take several balls."""

    game: "Cannon"
    look = "bullet.svg"
    size = (4, 10)
    vy = -BULLET_SPEED
    edges = "remove"
    hits = 0

    def update(self, dt: float) -> None:
        for ball in self.touching(Ball):
            if ball.age >= SHELL_TIME:
                self.hit(ball)

    def hit(self, ball: Ball) -> None:
        ball.explode()
        combo = min(self.hits, LONGEST_COMBO)
        self.game.score_hit(ball, combo)
        self.hits += 1


class Gun(Sprite, tag="gun-sprite"):
    """Only the barrel can be hit. The carriage and its wheels are pictures on it."""

    look = Rect("black", radius=1.5)
    size = (5, 25)
    edges = "stop"
    layer = 1
    reload = 0.0  # s until it can fire again
    follows_pointer = False  # from when the mouse moves until a key is pressed

    def setup(self) -> None:
        carriage = Sprite("carriage.svg", size=(20, 27))
        self.left_wheel = Sprite("wheel.svg", x=-6, y=8, size=9)
        self.right_wheel = Sprite("wheel.svg", x=6, y=8, size=9)
        self.parts = [carriage, self.left_wheel, self.right_wheel]

    def update(self, dt: float) -> None:
        self.steer(dt)
        self.turn_wheels()
        self.reload -= dt
        if self.wants_to_fire() and self.reload <= 0:
            self.fire()

    def steer(self, dt: float) -> None:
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
            below_pointer = (controls.pointer.x, self.y)
            self.move_toward(below_pointer, DRAG_SPEED * dt)

    def turn_wheels(self) -> None:
        self.left_wheel.heading = self.x * WHEEL_TURN
        self.right_wheel.heading = self.x * WHEEL_TURN

    def wants_to_fire(self) -> bool:
        """The finger that steers also fires, so that one thumb is enough."""
        controls = self.game.input
        return controls.held("fire") or controls.pointer.down

    def fire(self) -> None:
        self.reload = RELOAD_TIME
        self.game.add(Bullet(x=self.x, y=self.top))
        self.game.burst(self.x, self.top, "#ffe066", count=5, speed=50, seconds=0.25, size=3)
        self.game.play(SHOT)
        self.recoil()

    def recoil(self) -> None:
        self.scale = 1.15
        self.game.tween(self, seconds=0.15, ease="out", scale=1)


class Cannon(Game):
    title = "Cannon"
    instructions = "Move and fire. Shoot down every ball, and let none of them touch you."
    size = (SIDE, SIDE)
    stage = "dom"
    background = "desert.svg"
    menu = True
    buttons = []  # A drag does everything, so a phone needs none.
    digits = 4
    wave = 1
    hits = 0

    def setup(self) -> None:
        self.gun = self.add(Gun(left=100, top=170))
        self.add(Ball(left=0, top=30, vx=BALL_SPEED))
        self.add(Ball(left=70, top=100, vx=-BALL_SPEED))
        self.show_figures()
        self.start_wave()

    def update(self, dt: float) -> None:
        if self.gun.touches(Ball):
            self.blow_up()
        elif not self.coming and not self.all(Ball):
            self.finish_wave()

    def blow_up(self) -> None:
        self.burst(self.gun.x, self.gun.y, "#ff8c1a", count=40, speed=150, size=5)
        self.shake(7)
        self.play(BOOM)
        self.lose("A ball hit your cannon!")

    # Waves

    def start_wave(self) -> None:
        self.coming = list(WAVES[self.wave - 1])  # the letters of the balls still to drop
        self.popup(f"Wave {self.wave}", SIDE / 2, 90, INK, size=20, seconds=WAVE_BREAK)
        self.after(WAVE_BREAK, self.drop_ball)

    def drop_ball(self) -> None:
        letter = self.coming.pop(0)
        self.add(self.make_ball(letter))
        if self.coming:
            self.after(BALL_EVERY, self.drop_ball)

    def make_ball(self, letter: str) -> Ball:
        kind = BALL_KINDS[letter]
        ball = kind()
        ball.x = random.uniform(BALL_MARGIN, SIDE - BALL_MARGIN)
        if ball.gravity:
            ball.top = 0
        else:
            ball.top = random.uniform(10, 90)  # A drifter keeps this height, well above the gun.
        speed = BALL_SPEED + WAVE_SPEED_UP * (self.wave - 1)
        ball.vx = random.choice([LEFT, RIGHT]) * speed
        return ball

    def finish_wave(self) -> None:
        self.play(FANFARE)
        if self.wave == len(WAVES):
            self.win("The sky is clear!")
        else:
            self.wave += 1
            self.start_wave()

    # The score

    def score_hit(self, ball: Ball, combo: int) -> None:
        points = HIT_POINTS * 2**combo
        self.score += points
        self.hits += 1
        best = self.saved.get("best", 0)  # Nothing is saved yet on a first visit.
        self.saved["best"] = max(self.score, best)
        self.show_points(points, ball, combo)
        self.play(POPS[combo])
        self.show_figures()

    def show_points(self, points: int, ball: Ball, combo: int) -> None:
        y = max(ball.top, 12)  # Any higher, and the words would float off the stage.
        size = 9 + 3 * combo
        self.popup(f"+{points}", ball.x, y, INK, size)

    def show_figures(self) -> None:
        self.scoreboard["Hits"] = self.hits
        self.scoreboard["Best"] = self.saved.get("best", 0)

    def draw(self, screen: Screen) -> None:
        """Draw a dot for each wave, filled once that wave has begun."""
        for wave in range(1, len(WAVES) + 1):
            x = 6 * wave
            if wave <= self.wave:
                screen.circle(x, y=6, radius=2, color=INK)
            else:
                screen.circle(x, y=6, radius=2, color=INK, width=0.6)


run(Cannon)
