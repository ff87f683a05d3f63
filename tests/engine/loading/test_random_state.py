import random

import pytest

from pygames.engine.loading.random_state import RandomState

USES = [
    lambda dice: None,
    lambda dice: None,
    lambda dice: dice.random(),
    lambda dice: dice.getrandbits(32),
    lambda dice: dice.gauss(0, 1),  # which keeps a second number for its next call
    lambda dice: dice.randbytes(4 * 623),  # all but one of the generator's numbers
    lambda dice: dice.seed(7),
    lambda dice: dice.setstate(dice.getstate()),
]


@pytest.mark.parametrize("seed", range(5))
def test_taking_turns_is_like_having_a_generator_each(seed):
    chooser = random.Random(seed)
    random.seed(seed)
    turns = [(RandomState(), random.Random(seed)), (RandomState(), random.Random(seed))]
    for _ in range(2000):
        (mine, own), (other, _) = turns
        use = chooser.choice(USES)
        assert use(random) == use(own)
        mine.hand_to(other)
        turns.reverse()
