import base64
import random
import zlib
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pygames.engine.errors import GameError
from pygames.engine.loading.program import Program
from pygames.engine.replay.recording import Replay, ReplayError, Start, decode
from pygames.engine.session import Session
from pygames.testing import play, replay

SAMPLES = Path(__file__).with_name("samples")
GAME = SAMPLES / "wander.py"
ACTIONS = ("left", "right", "up", "down", "fire")


def wander(moves, seed=0):
    player = play(GAME, seed=seed, saved={"bonus": 3})
    for method, action, steps in moves:
        getattr(player, method)(action)
        player.step(steps)
    return player


def outcome(player):
    return player.game.state, player.game.score, [(s.x, s.y) for s in player.game.all()]


MOVES = st.tuples(
    st.sampled_from(["hold", "release", "press"]),
    st.sampled_from([*ACTIONS, "pause"]),
    st.integers(1, 40),
)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(MOVES, max_size=12), st.integers(0, 2**31))
def test_any_run_replays_to_the_same_end(moves, seed):
    player = wander(moves, seed)
    assert outcome(replay(GAME, f"https://example.org/#replay={player.recording()}")) == outcome(
        player
    )


def test_a_replay_of_format_1_opens():
    game = replay(GAME, (SAMPLES / "replay-1.txt").read_text()).game
    assert (game.time, game.score) == (2, 3)
    assert game.all()[0].x == pytest.approx(90)


def test_ten_minutes_of_busy_key_play_fit_in_a_link():
    dice, moves, steps = random.Random(1), [], 0
    while steps < 36_000:
        action, down, up = dice.choice(ACTIONS), dice.randint(4, 20), dice.randint(1, 15)
        moves += [("hold", action, down), ("release", action, up)]
        steps += down + up
    assert len(wander(moves).recording()) < 16_000


def test_a_crash_comes_back(script):
    path = script("from pygames import *\ndef on_press(a):\n    1 / 0\nrun(Game())")
    player = play(path)
    player.step(29)
    player.press("fire")
    with pytest.raises(ZeroDivisionError):
        player.step()
    with pytest.raises(ZeroDivisionError):
        replay(path, player.recording())


def test_code_that_plays_differently_is_refused_unless_only_the_moves_are_wanted(script):
    recording = wander([("hold", "right", 60)]).recording()
    faster = script(GAME.read_text().replace("SPEED = 60", "SPEED = 120"))
    with pytest.raises(ReplayError, match="another version"):
        replay(faster, recording)
    assert replay(faster, recording, exact=False).game.all()[0].x > 100


def test_line_endings_are_no_change_of_code(script):
    windows = script(GAME.read_bytes().replace(b"\n", b"\r\n"))
    assert replay(windows, wander([("hold", "up", 6)]).recording()).game.time == 0.1


@pytest.mark.parametrize(("steps", "stops_at"), [(600, "0.5 s"), (12, "0.2 s")])
def test_a_run_that_goes_another_way_stops_there(steps, stops_at):
    true = decode(wander([("hold", "right", steps)]).recording())
    forged = replace(true, _log=true._log.replace(b"right", b"left"))
    with pytest.raises(ReplayError, match=f"stopped after {stops_at}"):
        replay(GAME, forged.encode())


def test_a_link_cut_anywhere_says_so():
    recording = wander([("hold", "right", 60)]).recording()
    for length in range(len(recording) - 1):
        with pytest.raises(ReplayError, match="damaged"):
            decode(recording[:length])


def test_a_newer_format_and_an_oversized_replay_are_named():
    with pytest.raises(ReplayError, match="newer release"):
        decode("4.abc")
    with pytest.raises(ReplayError, match="24 MB"):
        decode("1." + base64.urlsafe_b64encode(zlib.compress(bytes(25_000_000))).decode())


def test_a_field_that_is_no_number_can_still_be_recorded_and_is_named_again(script):
    path = script(
        "from pygames import *\ng = Game()\ndef on_press(a):\n    g.score = 'ten'\nrun(g)"
    )
    player = play(path)
    player.step(2)
    player.press("fire")
    player.step()
    with pytest.raises(GameError, match="score must be a number"):
        replay(path, player.recording())


def test_a_helper_that_a_hook_imports_leaves_a_second_games_replay_valid(script):
    script("", "late.py")
    path = script(
        "from pygames import *\nclass G(Game):\n    def setup(s):\n        import late\nrun(G)"
    )
    program = Program(path)
    Session(program, Start())
    second = Session(program, Start())
    second.step()
    assert replay(path, second.replay().encode()).game.time == 1 / 60


@pytest.mark.parametrize("format", [2, 3])
def test_a_replay_of_a_later_format_opens(format):
    game = replay(GAME, (SAMPLES / f"replay-{format}.txt").read_text()).game
    assert (game.time, game.saved["pair"], game.saved["bonus"]) == (2, (1, 2), 9)


def test_a_replay_of_format_1_is_still_true_when_it_is_shared_again():
    again = decode((SAMPLES / "replay-1.txt").read_text()).encode()
    assert replay(GAME, again).game.time == 2


def test_code_that_is_rewritten_but_plays_alike_keeps_its_replays(script):
    recording = wander([("hold", "right", 60)]).recording()
    assert replay(script(GAME.read_text().replace("SPEED", "PACE")), recording).game.time == 1


@pytest.mark.parametrize(
    "showing",
    [
        "game.add(Sprite(Text(word)))",
        "game.scoreboard['Word'] = word",
        "def draw(screen): screen.text(word, 0, 0)",
        "game.after(0.1, lambda: game.win(word))",
        "game.add(TileMap(word))",
    ],
)
def test_a_replay_stops_when_a_file_gives_it_other_words(script, showing):
    script("cat", "words.txt")
    top = "from pygames import *\ngame = Game()\nword = open('words.txt').read()"
    path = script(f"{top}\n{showing}\nrun(game)")
    player = play(path)
    player.step(10)
    assert replay(path, player.recording()).game.time == player.game.time
    script("owl", "words.txt")
    with pytest.raises(ReplayError, match="went another way"):
        replay(path, player.recording())


def test_a_test_may_use_random_between_steps(script):
    top = "import random\nfrom pygames import *\ngame = Game()"
    path = script(f"{top}\ndef on_press(a):\n    game.score += random.randint(1, 999)\nrun(game)")
    player, drawn = play(path), set()
    for _ in range(60):
        drawn.add(roll := random.random())
        if roll < 0.5:
            player.press("fire")
        player.step()
    assert len(drawn) == 60
    assert replay(path, player.recording()).game.score == player.game.score > 0


def mouse_play(steps):
    record = Replay(0, Start(), checks=bytearray(steps // 30 * 2))
    for step in range(steps):
        record.add_tick([("pointer", 0, 100.1 + step % 300, 200.5, False)])
    return record


def test_an_hour_of_mouse_play_opens_and_what_would_not_is_refused_when_it_is_made():
    hour = mouse_play(60 * 60 * 60)
    assert decode(hour.encode()).ticks == hour.ticks
    hour._log *= 4
    with pytest.raises(ReplayError, match="too long"):
        hour.encode()
