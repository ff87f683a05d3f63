"""A script's recording as data."""

import random

import pytest

from pygames.engine.replay.recording import ReplayError
from pygames.kinds.common.record.format import Recording, decode
from pygames.kinds.common.record.moves import Moves
from pygames.kinds.common.record.tape import Mismatch, Tape

KEY = ["pygame", "key_down", "KeyA", "a"]


@pytest.mark.parametrize("seed", range(20))
def test_a_tape_gives_back_just_what_the_script_was_given(seed):
    chance, recording, now, given = random.Random(seed), Recording(seed), 0.0, []
    tape = Tape(recording.entries)
    for number in range(300):
        now += chance.choice([0, 0, 0.00001, chance.random()])
        if chance.random() < 0.7:
            given.append(tape.write_clock(now))
            assert given[-1] == pytest.approx(now, abs=0.0001)
        else:
            tape.write("wait", 7, now, [[number]], number)
            given.append(([[number]], number))
    tape = Tape(decode(recording.encode()).entries)
    read = [tape.read("wait", 7) if type(each) is tuple else tape.read_clock() for each in given]
    assert (read, tape.is_ahead) == (given, False)


def test_a_script_that_asks_for_something_else_is_noticed():
    tape = Tape([["answer", 0, 5, ["Ada", []], 1]])
    for ask in (tape.read_clock, lambda: tape.read("wait", 0), lambda: tape.read("answer", 1)):
        with pytest.raises(Mismatch):
            ask()


def test_changed_code_gets_the_answers_in_order_and_the_events_at_their_time():
    answer = ["answer", 0, 50_000, ["Ada", [["files", {}]]], 1]
    moves = Moves([answer, ["wait", 3, 20_000, [KEY], 0]])
    assert moves.read_clock(0) == 0  # which the recording did not do here
    assert (moves.answer(0), moves.time(0), moves.has_answer) == ("Ada", 5, False)
    assert (moves.due(1), moves.shortened(None, 1), moves.due(2)) == ([], 1, [KEY])
    assert not moves.has_events


@pytest.mark.parametrize(
    ("text", "says"),
    [(Recording().encode()[:-9], "damaged"), ("s1.", "damaged"), ("s2.abc", "newer release")],
)
def test_a_recording_that_cannot_be_read_says_why(text, says):
    with pytest.raises(ReplayError, match=says):
        decode(text)


def test_ten_minutes_of_a_quiet_loop_keep_few_objects_and_read_back_whole():
    chance, recording, now = random.Random(1), Recording(), 0.0
    tape = Tape(recording.entries)
    for _ in range(36_000):
        now += chance.uniform(0.012, 0.021)
        tape.write("wait", 7, now, [], 0)
    assert len(set(map(id, recording.entries))) < 100
    tape = Tape(decode(recording.encode()).entries)
    assert all(tape.read("wait", 7) == ([], 0) for _ in range(36_000))
    assert (tape.seconds, tape.is_ahead) == (pytest.approx(now, abs=0.0001), False)
