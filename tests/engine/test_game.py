import pytest

from pygames import Game, Sound, Sprite, Text
from pygames.engine.errors import GameError
from tests.engine.bare import stage


def test_a_lost_life_waits_for_resume_and_the_last_ends_the_game():
    player, game = stage(lives=2)
    game.lose_life("Try again")
    game.lose_life("Two hits in one step")
    player.step(10)
    assert (game.state, game.message, game.lives, game.time) == ("life-lost", "Try again", 1, 0)
    player.resume()
    player.step()
    assert (game.state, game.message) == ("playing", "")
    game.lose_life("Try again")
    assert (game.state, game.message, game.lives) == ("over", "", 0)


def test_the_first_ending_stands_and_nothing_moves_after_it():
    player, game = stage(sprite := Sprite(vx=60))
    game.after(0, lambda: (game.win("Yes"), game.lose("No"), game.lose_life()))
    player.step(5)
    player.resume()
    player.step(5)
    assert (game.state, game.message, game.lives, sprite.x) == ("won", "Yes", 3, 0)


def test_a_misspelt_setting_or_a_class_in_place_of_a_sprite_gets_a_hint():
    with pytest.raises(GameError, match="Did you mean “background”"):
        Game(backgrund="red")
    with pytest.raises(GameError, match=r"brackets: Sprite\(\)"):
        Game().add(Sprite)


@pytest.mark.parametrize(("calm", "y"), [(False, 80), (True, 100)])
def test_a_popup_fades_and_goes_and_floats_unless_motion_is_reduced(calm, y):
    player, game = stage()
    game._match.calm = calm
    words = game.popup(10, 50, 100, "red", seconds=0.5)
    player.step(29)
    assert (game.all(), words.look) == ([words], Text("10", "red"))
    player.step()
    assert (game.all(), words.opacity, words.y) == ([], 0, y)


def test_a_sound_is_played_and_a_missing_file_is_named():
    player, game = stage()
    game.play(beep := Sound(440))
    player.step()
    assert player.sounds == [beep]
    with pytest.raises(GameError, match="no file “boom"):
        game.play("boom.wav")


def test_a_popup_shows_a_text_as_it_is():
    look = Text("+5", "gold", outline="black")
    assert Game().popup(look, 0, 0).look is look
