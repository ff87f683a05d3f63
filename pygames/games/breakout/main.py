"""Breakout: clear every wall of bricks. The walls are drawn as text, in levels.txt.

This file has the levels, the score and the lives. Read ball.py and bricks.py next.
"""

from ball import BALL_SPEED, Ball
from bricks import BRICK_HEIGHT, BRICK_LETTERS, BRICK_WIDTH, Brick, Laser
from paddle import PADDLE_WIDTH, WIDE_PADDLE_WIDTH, Paddle
from powers import EXTRA_LIFE, LASERS, MORE_BALLS, SLOW_BALL, WIDE_PADDLE, Capsule
from sounds import FANFARE, MISS, NOTES, POWER_UP

from pygames import Game, read_levels, run

WIDTH = 400  # px
HEIGHT = 500  # px
LEVELS = read_levels("levels.txt")
LEVEL_BREAK = 1.6  # s between two levels
MOST_LIVES = 10

BRICK_GAP = 1  # px
BRICKS_TOP = 40  # px down to the first row
BRICK_POINTS = 10  # and as many again for each step of the combo
LONGEST_COMBO = len(NOTES) - 1

SLOW_START = 1.5  # s of slow ball after a serve: time for a thumb to get back
SERVE_HEADING = 60  # degrees: down and to the right
PATIENCE = 4  # s with no brick hit, after which the paddle aims the ball at one

POWER_TIME = 10  # s
LASER_EVERY = 0.6  # s
LASER_INSET = 4  # px from each end of the paddle
EXTRA_BALL_HEADINGS = [240, 300]  # degrees: up to the left, and up to the right
MOST_BALLS = 9


class Breakout(Game):
    title = "Breakout"
    instructions = "Move the paddle to keep the ball in play. Catch the capsules."
    size = (WIDTH, HEIGHT)
    background = "night.svg"
    menu = True
    buttons = []  # A drag does everything, so a phone needs none.
    keys = {"pause": ["space", "escape"]}
    lives = 3
    digits = 5
    top_ten = True
    level = 1

    def setup(self) -> None:
        self.power_ends: dict[str, float] = {}  # the time at which each power runs out
        self.paddle = self.add(Paddle())
        self.build_level()
        self.serve()
        self.every(LASER_EVERY, self.shoot_lasers)

    def update(self, dt: float) -> None:
        for capsule in self.paddle.touching(Capsule):
            self.catch(capsule)
        width = WIDE_PADDLE_WIDTH if self.has(WIDE_PADDLE) else PADDLE_WIDTH
        self.paddle.set_width(width)
        if not self.in_play:
            return
        if not self.all(Brick):
            self.finish_level()
        elif not self.all(Ball):
            self.miss()

    # Levels

    def build_level(self) -> None:
        self.scoreboard["Level"] = f"{self.level}/{len(LEVELS)}"
        lines = LEVELS[self.level - 1].splitlines()
        for row, line in enumerate(lines):
            for column, letter in enumerate(line):
                if letter in BRICK_LETTERS:
                    self.add_brick(letter, row, column)

    def add_brick(self, letter: str, row: int, column: int) -> None:
        left = BRICK_GAP + column * (BRICK_WIDTH + BRICK_GAP)
        top = BRICKS_TOP + row * (BRICK_HEIGHT + BRICK_GAP)
        self.add(Brick(letter=letter, left=left, top=top))

    def finish_level(self) -> None:
        self.play(FANFARE)
        self.stop_play()
        if self.level == len(LEVELS):
            self.win("You win!")
        else:
            self.next_level()

    def next_level(self) -> None:
        self.level += 1
        self.build_level()
        for brick in self.all(Brick):
            brick.fall_into_place()
        self.popup(f"Level {self.level}", WIDTH / 2, 320, "white", size=40, seconds=LEVEL_BREAK)
        self.after(LEVEL_BREAK, self.serve_slowly)

    # The ball in play

    def serve(self) -> None:
        self.paddle.set_width(PADDLE_WIDTH)
        self.paddle.left = 185
        self.paddle.top = 425
        self.add_ball(x=150, y=200, heading=SERVE_HEADING)
        self.in_play = True
        self.combo = 0  # bricks broken since a ball last touched the paddle
        self.last_hit = self.time

    def serve_slowly(self) -> None:
        self.serve()
        self.power_ends[SLOW_BALL] = self.time + SLOW_START

    def add_ball(self, x: float, y: float, heading: float) -> None:
        ball = self.add(Ball(x=x, y=y))
        ball.launch(heading, BALL_SPEED)

    def score_brick(self) -> None:
        self.score += BRICK_POINTS * (self.combo + 1)
        self.play(NOTES[self.combo])
        self.combo = min(self.combo + 1, LONGEST_COMBO)

    def needs_help(self) -> bool:
        """Whether there are bricks that the ball keeps missing. It might do so for ever."""
        waited = self.time - self.last_hit
        return waited > PATIENCE and len(self.all(Brick)) > 0

    def miss(self) -> None:
        self.shake()
        self.play(MISS)
        self.stop_play()
        self.serve_slowly()
        self.lose_life("Try again")

    def stop_play(self) -> None:
        self.in_play = False
        self.remove_all(Ball, Capsule, Laser)
        self.power_ends.clear()

    # Powers

    def has(self, power: str) -> bool:
        return self.time < self.power_ends.get(power, 0)

    def catch(self, capsule: Capsule) -> None:
        capsule.remove()
        self.gain(capsule.power)
        self.popup(capsule.power, WIDTH / 2, 380, "white", size=22)
        self.play(POWER_UP)

    def gain(self, power: str) -> None:
        if power == EXTRA_LIFE:
            self.lives = min(self.lives + 1, MOST_LIVES)
        elif power == MORE_BALLS:
            self.split_balls()
        else:
            self.power_ends[power] = self.time + POWER_TIME

    def split_balls(self) -> None:
        for ball in self.all(Ball):
            for heading in EXTRA_BALL_HEADINGS:
                if len(self.all(Ball)) < MOST_BALLS:
                    self.add_ball(ball.x, ball.y, heading)

    def shoot_lasers(self) -> None:
        if self.has(LASERS):
            self.add(Laser(x=self.paddle.left + LASER_INSET, y=self.paddle.top))
            self.add(Laser(x=self.paddle.right - LASER_INSET, y=self.paddle.top))


run(Breakout)
