from copy import copy

import pytest

from pygames import Bar
from tests.engine.bare import stage


@pytest.mark.parametrize(
    ("value", "share"), [(10, 1), (5, 0.5), (0, 0), (-3, 0), (99, 1), (0.001, 1 / 256)]
)
def test_a_bar_is_as_full_as_its_value_and_never_empty_too_soon(value, share):
    bar = Bar(3, 10)
    bar.value = value
    assert (bar.look.share, bar.value) == (share, value)


def test_a_bars_fields_can_be_class_level_values_and_a_copy_has_its_own():
    class Mana(Bar):
        full = 8
        color = "blue"

    player, _ = stage(mana := Mana(2))
    twin = copy(mana)
    twin.value = 4
    player.step()
    assert (mana.look.color, mana.look.share, twin.look.share) == ("blue", 0.25, 0.5)
