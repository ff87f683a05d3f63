"""Castle's rules, and its balance. With PYGAMES_ALL, the weak strategies try every level."""

import os
import re
import shutil
from functools import partial
from pathlib import Path

import pytest

from pygames import Button
from pygames.publish.resources import asset
from pygames.testing import play
from tests.games.bots import GAMES, WAYS, drive, every, idle, names_of, start
from tests.games.defender import MIXED, defend, only, open_shop, press, words_on

IS_ALL = os.environ.get("PYGAMES_ALL")
LEVELS = range(1, 7)


def at_level(number=1, gold=0):
    player = start("castle")
    battle = player.game.go(names_of(player.game)["Battle"], number=number)
    battle.earn(gold)
    player.step()
    return player, battle


def with_tower(name):
    """On the first plot, which is beside the first cave."""
    player, battle = at_level()
    open_shop(player, battle.plots[0])
    assert press(player, name)
    return player, battle


def send(player, kind, **fields):
    battle = player.game.scene
    return battle.add(names_of(player.game)[kind](route=battle.routes[0], **fields))


def first_hit(tower, kind, count=1):
    """The health that each of some monsters, which walk together, loses to a tower's first shot."""
    player, _ = with_tower(tower)
    monsters = [send(player, kind, health=500) for _ in range(count)]
    drive(player, idle, 6, lambda _: any(each.health < 500 for each in monsters))
    return [500 - each.health for each in monsters]


def lives_after(order, number):
    player, battle = at_level(number)
    bot = partial(defend, order=order)
    return drive(player, bot, 400, lambda game: game.scene is not battle).lives


# The bot of test_arcade.py wins all six levels with MIXED.
@pytest.mark.parametrize("number", LEVELS if IS_ALL else [1, 3, 6])
def test_two_towers_and_no_more_lose(number):
    assert lives_after(MIXED[:2], number) == 0


@pytest.mark.parametrize("number", LEVELS if IS_ALL else [1])
def test_four_towers_that_are_never_upgraded_lose(number):
    assert lives_after(MIXED[:4], number) == 0


@pytest.mark.parametrize(
    ("tower", "number"), [("Archer", 4), ("Cannon", 3), ("Magic", 1), ("Frost", 3)]
)
def test_no_kind_of_tower_is_enough_by_itself(tower, number):
    assert lives_after(only(tower), number) == 0


def test_the_first_wave_waits_and_the_rest_come_by_themselves():
    player, battle = at_level(2)
    player.step(600)
    assert (battle.wave, every(player.game, "Monster")) == (0, [])
    press(player, "Start")
    game = drive(player, idle, 100)
    assert (game.state, game.message, game.lives) == ("over", "The castle has fallen.", 0)
    assert battle.wave > 1


def test_a_wave_is_called_once_however_often_it_is_asked_for_and_early_pays():
    player, battle = at_level()
    for _ in range(3):
        player.press("next wave")
        player.tap(battle.panel.button.x, battle.panel.button.y)
        player.step()
    drive(player, idle, 10, lambda _: battle.panel.button.enabled)
    assert (battle.wave, len(every(player.game, "Slime")), battle.gold) == (1, 6, 120)
    player.step(6 * 60 - 5)
    press(player, "Next\nwave")
    assert (battle.wave, battle.gold) == (2, 120 + 35 + 10)


def test_a_tower_is_built_upgraded_twice_and_sold():
    player, battle = with_tower("Archer")
    plot = battle.plots[0]
    battle.earn(35)
    for level, gold in [(2, 70), (3, 0)]:
        open_shop(player, plot)
        assert press(player, "Upgrade")
        assert (plot.tower.level, battle.gold) == (level, gold)
    open_shop(player, plot)
    assert not any("Upgrade" in words_on(each) for each in player.game.all(Button))
    press(player, "Sell for 108")
    assert (plot.tower, battle.gold, every(player.game, "Tower")) == (None, 108, [])
    slime = send(player, "Slime")
    player.step(240)
    assert slime.health == 30


def test_what_costs_too_much_cannot_be_bought():
    player, battle = with_tower("Cannon")
    open_shop(player, battle.plots[1])
    assert not press(player, "Magic")
    assert (battle.gold, battle.plots[1].tower) == (50, None)
    assert press(player, "Frost")
    assert battle.gold == 0


def test_the_battle_waits_for_the_shop_and_a_tap_outside_moves_or_closes_it():
    player, battle = at_level()
    slime = send(player, "Slime")
    player.tap(battle.plots[0].x - 22, battle.plots[0].y - 22)  # a thumb's miss
    player.step()
    place = slime.y
    player.step(30)
    assert (player.game.scene.plot, slime.y) == (battle.plots[0], place)
    open_shop(player, battle.plots[1])
    assert player.game.scene.plot is battle.plots[1]
    open_shop(player, battle.plots[1])
    assert player.game.scene is battle


@pytest.mark.parametrize("number", LEVELS)
def test_the_arrows_reach_every_plot_and_the_shop_never_covers_one(number):
    player, battle = at_level(number)
    reached = [battle.chosen]
    for place in reached:
        for way in WAYS:
            battle.choose(place)
            player.press(way)
            player.step()
            if battle.chosen not in reached:
                reached.append(battle.chosen)
    assert {*reached} == {*battle.plots, battle.panel.button}
    for plot in battle.plots:
        open_shop(player, plot)
        assert not player.game.scene.sheet.touches(plot)
        press(player, "Close")


def test_armour_stops_arrows_but_not_magic():
    assert (first_hit("Archer", "Slime"), first_hit("Archer", "Beetle")) == ([5], [1])
    assert first_hit("Magic", "Beetle") == [22]


def test_a_cannon_hits_a_crowd_but_no_bat():
    assert first_hit("Cannon", "Spider", count=3) == [14, 14, 14]
    assert (first_hit("Cannon", "Bat"), first_hit("Archer", "Bat")) == ([0], [5])


def test_frost_slows_a_wolf_until_it_thaws():
    player, _ = with_tower("Frost")
    wolf = send(player, "Wolf")
    drive(player, idle, 5, lambda _: wolf.tint)
    assert wolf.walk.speed == pytest.approx(55)
    drive(player, idle, 10, lambda _: not wolf.tint)
    assert wolf.walk.speed == 100


def test_a_tower_shoots_the_monster_in_front_which_pays_once():
    player, battle = with_tower("Magic")
    behind, ahead = send(player, "Slime", speed=40), send(player, "Slime", speed=60, health=10)
    drive(player, idle, 5, lambda _: ahead.health <= 0)
    ahead.hurt(10)
    assert (behind.health, battle.gold) == (30, 55)


@pytest.mark.parametrize(("kind", "lives"), [("Wolf", 9), ("Golem", 7), ("Dragon", 0)])
def test_a_monster_at_the_gate_takes_lives_with_no_pause(kind, lives):
    player, _ = at_level()
    send(player, kind, speed=2000)
    game = drive(player, idle, 2)
    assert (game.lives, game.state) == (lives, "playing" if lives else "over")


def test_a_win_opens_the_next_level_and_the_best_stars_are_kept():
    player = start("castle")
    game = player.game
    player.step(2)
    assert not press(player, "River")
    for lives, stars in [(5, 1), (10, 3), (6, 3)]:
        press(player, "Meadow")
        game.lives, game.scene.is_last_monster_out = lives, True
        player.step(90)
        assert game.saved["stars"] == {"Meadow": stars}
        press(player, "Continue")
        player.step()
    assert [button.enabled for button in game.all(Button)] == [True] * 2 + [False] * 4


def test_a_broken_road_is_named(tmp_path):
    shutil.copytree(GAMES / "castle", tmp_path, dirs_exist_ok=True)
    maps = tmp_path / "maps.txt"
    maps.write_text(maps.read_text().replace("#######", "###.###", 1))
    player = play(tmp_path)
    player.step(2)
    with pytest.raises(ValueError, match="Map 1 needs a road"):
        press(player, "Meadow")


def test_every_picture_and_sound_is_the_stocks():
    folder = GAMES / "castle"
    media = [file for file in folder.rglob("*.*") if file.suffix in (".png", ".svg", ".wav")]
    assert len(media) > 50
    for file in media:
        assert file.read_bytes() == asset(Path("stock", file.relative_to(folder)).as_posix())
    tunes = (GAMES.parents[1] / "stock/tunes.txt").read_text(encoding="utf-8")
    bars = re.findall(r'^    "(.+)"', (folder / "tunes.py").read_text(encoding="utf-8"), re.M)
    assert bars and all(notes in tunes for notes in bars)
