"""Rocks: fly a small ship through waves of rocks, and bring down the mothership behind them.

This file has the waves, the score and the lives. Read ship.py and targets.py next.
"""

import random

from aliens import Alien, Mothership, Plasma, Saucer
from ship import Ship
from sounds import BOOM, DRIFTING, FANFARE
from space import DOWN, FIRE, MIDDLE, NIGHT, SIDE
from targets import Boulder, Danger, Girder, Target
from workshop import Workshop

from pygames import Game, Screen, Sprite, Text, run

WAVE_SPEED_UP = 0.07  # the share by which rocks are faster in each later wave
WAVE_BREAK = 2.0  # s, to gather the last gems
SAUCER_EVERY = 16  # s, so that hiding in a corner doesn't pay

# A wave has a letter for each target.
KINDS = {"b": Boulder, "g": Girder, "s": Saucer, "m": Mothership}
WAVES = ["bb", "bbg", "bbbs", "bgggg", "bbbbgs", "bbbggss", "bbbbbggs", "mbb"]


class Rocks(Game):
    title = "Rocks"
    instructions = "Turn, thrust and fire. Clear every wave, and gather the gems."
    size = (480, 480)
    background = "space.svg"
    menu = True
    keys = {
        "left": ["left", "a", "wheel_up"],
        "right": ["right", "d", "wheel_down"],
        "thrust": ["up", "w", "right_click"],
    }
    buttons = ["left", "right", "thrust", "fire"]
    lives = 3
    digits = 5
    top_ten = True
    wave = 1

    def setup(self) -> None:
        self.ship = self.add(Ship())
        self.music(DRIFTING, volume=0.35)
        self.start_wave()

    def update(self, dt: float) -> None:
        if self.is_fighting and not self.all(Target):
            self.finish_wave()
        elif self.ship.shield == 0 and self.ship.touches(Danger):
            self.crash()

    def crash(self) -> None:
        self.burst(self.ship.x, self.ship.y, FIRE, count=50, speed=260, seconds=0.9)
        self.shake(12)
        self.play(BOOM)
        self.remove_all(Plasma)
        self.lose_life("Your ship is in pieces!")
        self.ship.arrive()

    # Waves

    def start_wave(self) -> None:
        self.is_fighting = True
        self.ship.arrive()
        self.scoreboard["Wave"] = f"{self.wave}/{len(WAVES)}"
        self.popup(f"Wave {self.wave}", MIDDLE, 160, "white", size=40, seconds=WAVE_BREAK)
        for letter in WAVES[self.wave - 1]:
            self.send_from_edge(KINDS[letter]())
        self.patrol = self.every(SAUCER_EVERY, self.send_saucer)

    def send_saucer(self) -> None:
        if not self.all(Alien):
            far_from_ship = (self.ship.x + MIDDLE) % SIDE
            self.send(Saucer(x=far_from_ship, y=0), heading=DOWN)

    def send_from_edge(self, target: Target) -> None:
        """The stage wraps, so its top and its left are all the edges that there are."""
        along = random.uniform(0, SIDE)
        target.x, target.y = random.choice([(along, 0), (0, along)])
        inward = target.heading_to((MIDDLE, MIDDLE))
        self.send(target, inward + random.uniform(-30, 30))

    def send(self, target: Target, heading: float) -> None:
        haste = 1 + WAVE_SPEED_UP * (self.wave - 1)
        target.launch(heading, target.speed * haste)
        self.add(target)

    def finish_wave(self) -> None:
        self.is_fighting = False
        self.patrol.cancel()
        self.remove_all(Plasma)
        self.play(FANFARE, volume=0.4)
        self.after(WAVE_BREAK, self.move_on)

    def move_on(self) -> None:
        if self.wave == len(WAVES):
            self.win("The way home is clear!")
        else:
            self.push(Workshop)

    # The score

    def earn(self, points: int, place: Sprite, color: str = "white") -> None:
        self.score += points
        words = Text(f"+{points}", color, font="digits.ttf", outline=NIGHT)
        self.popup(words, place.x, place.y, size=20)

    def draw(self, screen: Screen) -> None:
        """Draw how much health the mothership has left."""
        for boss in self.all(Mothership):
            screen.image("mothership.svg", x=100, y=22, size=26)
            screen.line(120, 22, 120 + 3 * Mothership.health, 22, "#ffffff30", width=8)
            screen.line(120, 22, 120 + 3 * boss.health, 22, "#ff5d8f", width=8)


run(Rocks)
