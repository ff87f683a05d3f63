import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pygames import Game
from pygames.engine.errors import GameError
from pygames.engine.loading.program import Program
from pygames.engine.replay.recording import Start
from pygames.engine.session import Session
from pygames.engine.storage.saved_text import merged
from pygames.testing import play
from tests.engine.bare import SEEDED

SAMPLES = Path(__file__).with_name("samples")
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(),
    lambda inner: (
        st.lists(inner)
        | st.lists(inner).map(tuple)
        | st.dictionaries(st.text(st.characters(min_codepoint=1)), inner)
    ),
    max_leaves=8,
)


def visit(text="{}", game=Game):
    return Session(Program(Path(__file__), game), Start(saved=text))


def stored(session):
    session.flush_saved()
    return session.saved_text


@SEEDED
@given(VALUES)
def test_a_saved_value_comes_back_just_as_it_was(value):
    first = visit()
    first.game.saved["it"] = value
    assert repr(visit(stored(first)).game.saved["it"]) == repr(value)


def test_what_the_release_stored_opens():
    saved = visit((SAMPLES / "saved-1.json").read_text()).game.saved
    assert saved == {"best": 9, "name": "Юля", "place": [1, 2.0]}


def test_tuples_open_and_a_file_that_the_page_has_yet_to_move_is_not_lost():
    session = visit((SAMPLES / "saved-2.json").read_text("utf-8"))
    assert session.game.saved == {"place": (1, 2.0)}
    session.game.saved.clear()
    assert json.loads(stored(session)) == {"\0/best.txt": "Юля 9"}


def test_the_limit_counts_the_bytes_of_utf_8():
    session = visit()
    session.game.saved["a"] = "я" * 99_000
    assert len(stored(session)) < 100_000
    session.game.saved["a"] += "я" * 1000
    with pytest.raises(GameError, match="200 kB"):
        session.flush_saved()


def test_class_level_saved_values_are_those_of_a_first_visit():
    class Quiz(Game):
        saved = {"best": 0, "seen": []}
        scoreboard = {"Lap": 1}

    play(Quiz).game.saved["seen"].append(1)
    game = play(Quiz, saved={"best": 7}).game
    assert (game.saved, game.scoreboard) == ({"best": 7, "seen": []}, {"Lap": 1})


@pytest.mark.parametrize("writes", [[90, 95], [100], [60], ["many"]])
def test_the_latest_write_wins_though_the_game_never_read_the_news(writes):
    tab = visit('{"coins":100}')
    tab.step([("saved", '{"coins":70,"name":"A"}')])
    for coins in writes:
        tab.game.saved["coins"] = coins
        assert json.loads(stored(tab)) == {"coins": coins, "name": "A"}


def test_a_write_that_is_not_stored_yet_outlives_the_news():
    tab = visit('{"coins":100,"gone":1,"old":1}')
    tab.game.saved["coins"] = 90
    del tab.game.saved["gone"]
    tab.step([("saved", '{"coins":70,"gone":1,"name":"A"}')])
    assert tab.game.saved == json.loads(stored(tab)) == {"coins": 90, "name": "A"}


def test_a_write_that_a_key_press_causes_is_stored_in_that_step():
    class Shop(Game):
        def on_press(self, action):
            self.saved["bought"] = action

    tab = visit(game=Shop)
    tab.step([("down", "left")])
    assert tab.saved_text == '{"bought":"left"}'


def test_a_game_that_has_read_the_news_may_lower_a_value():
    tab = visit('{"coins":10}')
    tab.step([("saved", '{"coins":19}')])
    tab.game.saved["coins"] -= 5
    assert stored(tab) == '{"coins":14}'


def test_two_tabs_that_have_both_ended_keep_the_later_write_and_each_others_keys():
    text = merged('{"lap":60}', '{"lap":55,"mine":1}', '{"lap":50,"theirs":2}')
    assert json.loads(text) == {"lap": 55, "mine": 1, "theirs": 2}


def test_a_key_that_another_tab_has_deleted_stays_deleted():
    assert merged('{"save":1}', '{"save":1,"mine":2}', "{}") == '{"mine":2}'
