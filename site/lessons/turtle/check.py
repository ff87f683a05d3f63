# Each test is one point. "Checks by example" shows these as a table.

from pygames.checks import expect_drawing


def test_example_1():
    """It draws the picture."""
    expect_drawing(
        drawn=[
            ("line", "black", [(0, 0), (100, 0), (100, -100), (0, -100), (0, 0)]),
            ("line", "black", [(0, 0), (50, 86.6), (100, 0)]),
        ],
    )
