"""Judges what a student's program does. docs/testing.md describes these helpers."""

from pygames.testing.checks.console import lines_in, numbers_in, reply, says, start_program
from pygames.testing.checks.conversation import Chat, expect_reply, talk
from pygames.testing.checks.crossing import expect_crossing, follow_across
from pygames.testing.checks.drawing import (
    color_of,
    colors_along,
    colors_in,
    has_line,
    is_on_stage,
    sides,
)
from pygames.testing.checks.edges import LEFT, RIGHT, expect_bounces, expect_wrap
from pygames.testing.checks.examples import expect_drawing, expect_output, expect_result
from pygames.testing.checks.expect import (
    expect_at_least,
    expect_count,
    expect_ended,
    expect_in_view,
    expect_lives,
    expect_lost,
    expect_on_stage,
    expect_place,
    expect_score,
)
from pygames.testing.checks.looks import is_in_view, look_name, looks_like, picture, shows
from pygames.testing.checks.miss import Miss
from pygames.testing.checks.motion import (
    ACROSS,
    DOWN,
    SLACK,
    expect_course,
    expect_rate,
    expect_shift,
    expect_sideways,
    expect_speed,
    expect_still,
    expect_velocity,
    turn,
)
from pygames.testing.checks.shapes import Shape, shapes
from pygames.testing.checks.source import functions_in, uses
from pygames.testing.checks.stage_buttons import expect_buttons
from pygames.testing.checks.trial import Point, Trial, moves, shift, velocity
from pygames.testing.evidence import want
from pygames.testing.key_names import key_name
from pygames.testing.marking.runner import Marks, all_passed, run_checks

__all__ = [
    "ACROSS",
    "DOWN",
    "LEFT",
    "RIGHT",
    "SLACK",
    "Chat",
    "Marks",
    "Miss",
    "Point",
    "Shape",
    "Trial",
    "all_passed",
    "color_of",
    "colors_along",
    "colors_in",
    "expect_at_least",
    "expect_bounces",
    "expect_buttons",
    "expect_count",
    "expect_course",
    "expect_crossing",
    "expect_drawing",
    "expect_ended",
    "expect_in_view",
    "expect_lives",
    "expect_lost",
    "expect_on_stage",
    "expect_output",
    "expect_place",
    "expect_rate",
    "expect_reply",
    "expect_result",
    "expect_score",
    "expect_shift",
    "expect_sideways",
    "expect_speed",
    "expect_still",
    "expect_velocity",
    "expect_wrap",
    "follow_across",
    "functions_in",
    "has_line",
    "is_in_view",
    "is_on_stage",
    "key_name",
    "lines_in",
    "look_name",
    "looks_like",
    "moves",
    "numbers_in",
    "picture",
    "reply",
    "run_checks",
    "says",
    "shapes",
    "shift",
    "shows",
    "sides",
    "start_program",
    "talk",
    "turn",
    "uses",
    "velocity",
    "want",
]
