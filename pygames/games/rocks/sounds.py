"""Every sound and tune. In a tune each word is a beat, ~ holds a note and - is a rest."""

from pygames import Sound, Tune

PEW = Sound(900, 240, seconds=0.1, volume=0.15, slide=True)
RUMBLE = Sound(130, seconds=0.12, wave="noise", volume=0.15)
CLANK = Sound(220, 150, seconds=0.05, wave="triangle")
CRUNCH = Sound(420, 60, seconds=0.3, wave="noise", volume=0.35, slide=True)
BOOM = Sound(600, 30, seconds=0.9, wave="noise", slide=True)
ZAP = Sound(300, 700, seconds=0.15, wave="sawtooth", volume=0.15, slide=True)
CHIME = Sound(1175, 1568, seconds=0.12, wave="sine", volume=0.35)
SIREN = Tune("E5 B4 " * 8, bpm=320, wave="sine")
FANFARE = Tune("A4 C5 E5 A5 ~ ~", bpm=560, wave="square")
DRIFTING = Tune(
    "A4 ~ ~ E5 ~ ~ D5 C5 | A4 ~ ~ ~ - - C5 D5 | E5 ~ ~ G5 ~ ~ E5 D5 | B4 ~ ~ ~ G#4 ~ - -",
    "A2 A3 " * 4 + "F2 F3 " * 4 + "C3 C4 " * 4 + "E2 E3 " * 4,
    bpm=250,
)
BATTLE = Tune(
    "A4 - A4 Bb4 - A4 - E5 | Eb5 ~ D5 ~ C5 ~ Bb4 ~",
    "A2 A2 A3 A2 A2 A3 A2 A3 | Bb2 Bb2 Bb3 Bb2 Bb2 Bb3 Bb2 Bb3",
    bpm=340,
)
