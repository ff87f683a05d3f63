"""Compiled packages from the real index, in a real browser."""

from tests.support.browser import Player
from tests.support.projects import build, counter, wait_score, write_tree

FALL = """\
import numpy
import pymunk

space = pymunk.Space()
space.gravity = 0, 900
ball = pymunk.Body(1, 10)
space.add(ball, pymunk.Circle(ball, 10), pymunk.Segment(space.static_body, (-9, 99), (9, 99), 1))
hits = []
space.on_collision(begin=lambda arbiter, space, data: hits.append(arbiter.normal))
for _ in range(240):
    space.step(1 / 120)
assert len(hits) == 1
"""


def test_numpy_and_pymunk_run_from_the_games_own_host(tmp_path, host, visit):
    code = counter(FALL, "round(numpy.linalg.norm(ball.position))")
    game = write_tree(
        tmp_path / "game", {"main.py": code, "requirements.txt": "numpy==2.6.0\npymunk==7.4.0\n"}
    )
    out = build(game, tmp_path / "out")
    player = Player(visit(host(out).url, service_workers="block")).wait("playing")
    wait_score(player, 88)
    assert "NumPy Developers" in (out / "NOTICES.txt").read_text("utf-8")

    player.call("reload")
    wait_score(player.wait("playing"), 88)
