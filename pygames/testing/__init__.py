"""Plays a game with no browser.

def test_the_dove_moves_left():
    player = play("main.py")
    player.hold("left")
    player.step(30)
    assert player.game.dove.x < 240
"""

from pygames.engine.errors import Message
from pygames.engine.timing.clock import RATE
from pygames.testing.playing import Driver, play, replay

__all__ = ["RATE", "Driver", "Message", "play", "replay"]
