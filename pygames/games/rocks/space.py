"""The size of the stage, and the directions and colours that every file uses."""

SIDE = 480  # px
MIDDLE = SIDE / 2
UP = -90  # degrees
DOWN = 90  # degrees
NIGHT = "#0b0d2a"
ICE = "#7df9ff"
FIRE = "#ffb347"
