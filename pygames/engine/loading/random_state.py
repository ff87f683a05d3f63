"""One user's turn at the generator behind `random`, which a game shares with all around it."""

import random

GENERATOR: random.Random = vars(random)["_inst"]


class RandomState:
    """Reading the generator's 625 numbers takes longer than an empty step, so it is mostly spared.

    Its next output tells whether anything has used it since the last reading.
    """

    def __init__(self) -> None:
        self._state = GENERATOR.getstate()
        self._next: tuple[int, float | None] | None = None

    def hand_to(self, other: "RandomState") -> None:
        """Keep the generator's state as this one's, and give it the other's."""
        upcoming = GENERATOR.getrandbits(32), vars(GENERATOR)["gauss_next"]
        if upcoming != self._next:
            version, words, gauss = GENERATOR.getstate()
            # The last is the place of the next output, so this takes back the one above.
            self._state, self._next = (version, (*words[:-1], words[-1] - 1), gauss), upcoming
        GENERATOR.setstate(other._state)
