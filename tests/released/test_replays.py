"""Replays that bots recorded on the release. Links like them are out there, so they must play.

The last runs of Breakout and Cannon have moves of the mouse, which those games then ignored.

Each line of the text files is a game's name, its last state, its score and the replay.
"""

from pathlib import Path

import pytest

from pygames.publish.site.our_lessons import lessons
from pygames.testing import replay

HERE = Path(__file__).parent
GAMES = HERE.parents[1] / "pygames/games"


def runs(file):
    rows = [line.split() for line in (HERE / file).read_text().splitlines()]
    return [pytest.param(*row, id=f"{row[0]}-{number}") for number, row in enumerate(rows)]


@pytest.mark.parametrize(("name", "state", "score", "recording"), runs("games.txt"))
def test_a_released_game_replay_plays_to_the_same_end(name, state, score, recording):
    game = replay(GAMES / name, recording).game
    assert (game.state, game.score) == (state, float(score))


@pytest.mark.parametrize(("slug", "state", "score", "recording"), runs("lessons.txt"))
def test_a_released_lesson_replay_plays_to_the_same_end(tmp_path, slug, state, score, recording):
    for name, content in lessons()[slug].files.items():
        (tmp_path / name).write_bytes(content)
    game = replay(tmp_path, recording).game
    assert (game.state, game.score) == (state, float(score))
