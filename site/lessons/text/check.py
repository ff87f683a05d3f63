# Each test is one point. "Checks by example" shows these as a table.

from pygames.checks import expect_output


def test_example_1():
    """It prints the right lines for 3."""
    expect_output(typed=["3"], prompts=["How many tickets?"], printed=["That costs 12 coins."])


def test_example_2():
    """It prints the right lines for 10."""
    expect_output(typed=["10"], prompts=["How many tickets?"], printed=["That costs 40 coins."])
