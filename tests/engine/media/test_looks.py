import pytest

from pygames import Circle, Rect, Sheet, Sprite, Text
from pygames.engine.errors import GameError
from tests.engine.bare import stage


def test_a_sheet_loops_at_its_rate():
    sheet = Sheet("fox.png", frames=3, fps=10)
    assert [sheet.frame_at(step / 60) for step in (0, 5, 6, 12, 17, 18)] == [0, 0, 1, 2, 2, 0]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Rect(40, 20), "no size of its own"),
        (lambda: Circle("gren"), "“green”"),
        (lambda: Text("Hi", "#12"), "not a colour"),
        (lambda: Sheet("fox.png", 2.5), "whole number"),
        (lambda: Sheet("fox.png", 0), "more than 0"),
        (lambda: Sheet("fox.png", 4, rows=2, row=2), "from 0 to 1"),
        (lambda: stage(Sprite(Rect)), "not a look"),
        (lambda: stage(Sprite("fox.png")), "no file"),
    ],
)
def test_a_wrong_look_names_its_cause(make, cause):
    with pytest.raises(GameError, match=cause):
        make()


def test_a_sheet_plays_from_its_first_frame_to_its_last():
    def frames(**options):
        return [Sheet("a.png", 6, fps=1, **options).frame_at(time) for time in range(5)]

    assert frames(first=2, last=4) == [2, 3, 4, 2, 3]
    assert frames(first=4) == [4, 5, 4, 5, 4]
    assert frames(first=1, last=2, loop=False) == [1, 2, 2, 2, 2]


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"first": 6}, "first must be from 0 to 5"),
        ({"first": 1.0}, "first must be from 0 to 5"),
        ({"first": 3, "last": 2}, "last must be from 3 to 5"),
    ],
)
def test_a_sheets_range_must_be_in_its_row(options, says):
    with pytest.raises(GameError, match=says):
        Sheet("a.png", 6, **options)
