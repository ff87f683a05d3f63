"""Every sound."""

from pygames import Sound

# Each step of a combo plays the next note of a scale.
SCALE = [523, 587, 659, 784, 880, 1047]  # Hz
NOTES = [Sound(pitch, seconds=0.08, wave="triangle") for pitch in SCALE]
CLANK = Sound(1400, 900, seconds=0.05, volume=0.2)
BOUNCE = Sound(220, 330, seconds=0.07, wave="triangle", slide=True)
POWER_UP = Sound(523, 784, 1047, seconds=0.2, volume=0.25)
BOOM = Sound(500, 60, seconds=0.4, wave="noise", slide=True)
MISS = Sound(330, 80, seconds=0.5, wave="sawtooth", volume=0.3, slide=True)
FANFARE = Sound(523, 659, 784, 1047, 784, 1047, seconds=0.7, wave="triangle")
