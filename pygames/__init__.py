"""Write a game in plain Python, and anyone can play it in a browser."""

from pygames.namesakes import standard_modules_first

with standard_modules_first():
    from pygames.engine.bar import Bar
    from pygames.engine.button import Button
    from pygames.engine.game import Game
    from pygames.engine.levels import read_levels
    from pygames.engine.media.looks import Circle, Rect, Sheet, Text
    from pygames.engine.media.screen import Screen
    from pygames.engine.media.sound import Sound
    from pygames.engine.media.tune import Tune
    from pygames.engine.scene import Scene
    from pygames.engine.sprite import Sprite
    from pygames.engine.tilemap import TileMap
    from pygames.launch import run

__all__ = [
    "Bar",
    "Button",
    "Circle",
    "Game",
    "Rect",
    "Scene",
    "Screen",
    "Sheet",
    "Sound",
    "Sprite",
    "Text",
    "TileMap",
    "Tune",
    "read_levels",
    "run",
]
