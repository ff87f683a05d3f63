"""A game in someone else's page, and on a disk."""

import pytest
from selenium.webdriver import Keys

from tests.other_browsers.visitor import Player
from tests.support.projects import COUNTER, build, fetched, write_tree
from tests.support.waiting import until

PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Course</title><script>
window.scores = [];
addEventListener("message", ({ data }) => scores.push(data.score));
addEventListener("score", ({ detail }) => scores.push(detail.score));
</script><body style="height: 300vh">"""
FRAME = '<iframe src="{url}" width="500" height="400" %s></iframe>'
EMBEDS = {
    "iframe": FRAME % "",
    "sandbox": FRAME % 'sandbox="allow-scripts"',
    "script": '<script src="{url}player.js" defer></script>'
    '<pygames-player src="{url}game.json" style="width: 500px"></pygames-player>',
}


@pytest.fixture
def counter(tmp_path):
    return write_tree(tmp_path / "counter", {"main.py": COUNTER})


def score_and_win(player):
    player.wait("playing").visitor.press(Keys.RIGHT, Keys.SPACE)
    player.wait_score(41)
    player.visitor.press(Keys.UP)
    player.wait("won")


@pytest.mark.parametrize("kind", EMBEDS)
def test_an_embed_from_a_second_origin_waits_for_a_tap_plays_and_reports(
    visitor, host, counter, tmp_path, kind
):
    game = host(build(counter, tmp_path / "out"))
    course = host({"index.html": PAGE + EMBEDS[kind].format(url=game.url)})
    visitor.go(course.url.replace("127.0.0.1", "localhost"))  # another site, not only another port
    if kind != "script":
        visitor.enter()
    player = Player(visitor).wait("idle")
    assert not fetched(game)

    score_and_win(player.choose("Play"))
    visitor.leave()
    until(lambda: 41 in visitor.script("return scores"))
    assert visitor.script("return scrollY") == 0


def test_the_single_file_plays_from_a_disk(visitor, counter, tmp_path):
    visitor.go((build(counter, tmp_path / "usb", "--single-file") / "index.html").as_uri())
    score_and_win(Player(visitor))
