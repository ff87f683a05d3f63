import random

from pygames.engine.media.effects import Burst, Effects, Shake

BURST = Burst(10, 20, "gold", particles=16, speed=160, seconds=0.5, size=6)


def after(seconds, calm=False):
    effects = Effects()
    effects.throw(BURST, calm)
    effects.shake(Shake(8), calm)
    for _ in range(round(seconds * 60)):
        effects.advance(1 / 60)
    return effects


def test_a_shake_moves_the_stage_and_frames_are_needed_until_the_particles_have_gone():
    early, middle, late = after(0.1), after(0.4), after(0.52)
    assert 0 < max(map(abs, early.offset)) <= 8
    assert (middle.active, middle.offset) == (True, (0, 0))
    assert (late.active, late.offset) == (False, (0, 0))


def test_reduced_motion_leaves_one_still_spot_and_no_shake():
    assert Effects().throw(BURST, calm=True) == BURST._replace(particles=1, speed=0, size=12)
    assert after(0.1, calm=True).offset == (0, 0)


def test_a_shake_leaves_the_games_dice_alone():
    dice = random.getstate()
    after(0.1)
    assert random.getstate() == dice
