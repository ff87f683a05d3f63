from itertools import groupby

from pygames import Sprite
from pygames.engine.game import match_of
from tests.engine.bare import stage


def colors(player, sprite):
    seen = []
    while sprite.flashing:
        seen.append(sprite._flash_tint)
        player.step()
    return [(color, len([*steps])) for color, steps in groupby(seen)]


def test_a_short_flash_is_steady_and_leaves_the_tint_alone():
    player, _ = stage(hero := Sprite(tint="blue"))
    hero.flash()
    assert colors(player, hero) == [("white", 12)]
    assert (hero.tint, hero._flash_tint) == ("blue", "")


def test_a_long_flash_blinks_except_for_a_visitor_who_prefers_reduced_motion():
    player, game = stage(hero := Sprite())
    hero.flash("red", 0.5)
    assert colors(player, hero) == [("red", 12), ("", 12), ("red", 6)]
    match_of(game).calm = True
    hero.flash("red", 0.5)
    assert colors(player, hero) == [("red", 30)]


def test_a_new_flash_replaces_the_last_and_removing_the_sprite_ends_it():
    player, _ = stage(hero := Sprite())
    hero.flash("red", 0.1)
    hero.flash("gold", 0.2)
    assert colors(player, hero) == [("gold", 12)]
    hero.flash()
    hero.remove()
    assert not hero.flashing
    hero.flash()
    assert not hero.flashing


def test_a_flash_serves_as_invulnerability_while_lives_go_with_no_pause():
    class Hero(Sprite):
        def update(self):
            if not self.flashing:
                self.flash("red", 1)
                self.game.lose_life(wait=False)

    player, game = stage(Hero())
    player.step(120)
    assert (game.lives, game.state) == (1, "playing")
    player.step()
    assert (game.lives, game.state) == (0, "over")
