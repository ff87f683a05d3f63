"""Two of the stock's tunes, as notes. Their sound files would triple the game's download."""

from pygames import Tune

MEADOW = Tune(
    "B4 ~ D5 G5 F#5 ~ D5 - | E5 ~ G5 E5 C5 ~ ~ - | B4 D5 G5 ~ B5 A5 G5 E5 | "
    "F#5 ~ A5 ~ D5 ~ ~ - | E5 ~ G5 B5 A5 G5 E5 - | C5 E5 G5 ~ A5 G5 E5 C5 | "
    "A4 C5 D5 ~ F#5 E5 D5 A4 | G4 ~ B4 ~ G4 ~ - -",
    "G3 - D4 B3 G3 - D4 - | C3 - G3 E3 C3 - G3 - | G3 - D4 B3 G3 - D4 - | "
    "D3 - A3 F#3 D3 - A3 - | E3 - B3 G3 E3 - B3 - | C3 - G3 E3 C3 - G3 - | "
    "D3 - A3 F#3 D3 - A3 - | G3 - D3 - G3 D3 E3 F#3",
    bpm=260,
)
MARCH = Tune(
    "D4 - D4 F4 A4 ~ G4 F4 | G4 ~ E4 C4 E4 ~ G4 - | F4 - F4 Bb4 D5 ~ C5 Bb4 | "
    "A4 ~ ~ E4 A4 ~ C#5 - | D5 - D5 A4 F5 ~ E5 D5 | E5 ~ C5 G4 C5 ~ E5 - | "
    "D5 Bb4 G4 Bb4 C#5 A4 E5 C#5 | D5 ~ A4 F4 D4 ~ - -",
    "D3 D3 A3 D3 D3 D3 A3 D3 | C3 C3 G3 C3 C3 C3 G3 C3 | Bb2 Bb2 F3 Bb2 Bb2 Bb2 F3 Bb2 | "
    "A2 A2 E3 A2 A2 A2 E3 A2 | D3 D3 A3 D3 D3 D3 A3 D3 | C3 C3 G3 C3 C3 C3 G3 C3 | "
    "G2 G2 D3 G2 A2 A2 E3 A2 | D3 D3 A3 D3 D3 A2 Bb2 C3",
    bpm=316,
)
