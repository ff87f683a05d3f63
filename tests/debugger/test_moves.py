from pygames.debugger.tracing.moves import Moves
from pygames.debugger.tracing.tracer import END, FRAME, LINE, QUIET, RETURN

# Line 1 calls a function of lines 7 and 8. Line 2 ends the script, and a hook then runs line 7.
EVENTS = [LINE | 1, LINE | 7, LINE | 8, RETURN | 8, LINE | 2, QUIET, FRAME, LINE | 7, FRAME, END]
moves = Moves(EVENTS, [1, 2, 2, 2, 1, 1, 0, 1, 0, 0], {})


def test_step_and_back_visit_the_same_stops():
    stops = [0, 1, 2, 3, 4, 7, 9]
    assert [moves.step(at) for at in stops] == [*stops[1:], 9]
    assert [moves.back(at) for at in stops] == [0, *stops[:-1]]


def test_over_passes_a_call_and_out_leaves_it():
    assert [moves.over(at) for at in (0, 1, 3, 4)] == [4, 2, 4, 7]
    assert [moves.out(at) for at in (1, 7)] == [4, 8]


def test_a_breakpoint_is_hit_in_both_directions():
    lines = {LINE | 7}
    assert [moves.hit(at, lines, is_back=False) for at in (0, 1, 7)] == [1, 7, None]
    assert [moves.hit(at, lines, is_back=True) for at in (9, 7, 1)] == [7, 1, None]


def test_over_and_out_follow_an_await_past_the_frames_that_it_takes():
    # Line 1 awaits a function of lines 7 and 8, which waits. Meanwhile line 5 runs in each frame.
    events = [LINE | 1, LINE | 7, QUIET, QUIET, FRAME, LINE | 5, FRAME]
    events += [LINE | 8, RETURN | 8, LINE | 2, END]
    story = Moves(events, [1, 2, 2, 1, 0, 1, 0, 2, 2, 1, 0], {2: (7, 2), 3: (7, 1)})
    assert (story.over(0), story.over(1), story.out(1), story.step(1)) == (9, 7, 9, 5)
