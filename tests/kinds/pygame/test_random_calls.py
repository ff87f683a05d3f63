"""Seeded random calls of everything that paints, beside real pygame-ce."""

import base64
import os

import pytest

COUNT = 1000 if os.environ.get("PYGAMES_ALL") else 60
# For each trial: how far a channel may be off, of 255.
ALLOWED = {
    "opaque_blits": 0,
    "blits_that_may_miss": 0,
    "single_pixels": 0,
    "pixel_arrays": 0,
    "blended_blits": 3,
    "blits_on_a_layer": 3,
    "blits_with_flags": 0,
    "premultiplied_blits": 3,
    "blits_onto_itself": 0,
    "fills": 0,
    "conversions": 0,
    "flips_and_scales": 0,
    "scaled_columns": 0,
    "rotations": 0,
    "rotations_by_30": 0,
    "outlines_at_an_edge": 0,
    "smooth_scales": 5,  # pygame rounds down at every step, and so darkens a picture
    "blurs": 3,
    "shapes": 0,
    "overlaps": 0,
    "mask_shapes": 0,
    "masks_on_surfaces": 0,
    "thresholds": 0,
}
CODE = f"import trials; result = {{n: trials.outcomes(n, {COUNT}) for n in trials.TRIALS}}"


@pytest.fixture(scope="module")
def outcomes(real, lab):
    theirs, ours = real(CODE), lab(CODE)
    assert set(theirs) == set(ALLOWED)
    return theirs, ours


@pytest.mark.parametrize("name", ALLOWED)
def test_a_call_gives_the_same_pixels_and_values(outcomes, name):
    theirs, ours = (each[name] for each in outcomes)
    for seed, (wanted, found) in enumerate(zip(theirs, ours, strict=True)):
        assert found[1:] == wanted[1:], f"seed {seed}"
        pairs = zip(base64.b64decode(wanted[0]), base64.b64decode(found[0]), strict=True)
        assert max(abs(a - b) for a, b in pairs) <= ALLOWED[name], f"seed {seed}"


def test_changing_rendered_text_or_its_font_does_not_change_the_next_line(lab):
    first, again, *others = lab("""
        font = pygame.font.Font(None, 30)
        def look(antialias=True, color="red"):
            line = font.render("Score", antialias, color)
            seen = hash(pygame.image.tobytes(line, "RGBA")), line.get_alpha()
            line.fill("blue")
            line.set_alpha(9)
            return seen
        result = [look(), look(), look(False), look(color="green")]
        for name in ("italic", "underline", "strikethrough"):
            setattr(font, name, True)
            result.append(look())
        font.point_size = 40
        result.append(look())
        font.set_linesize(70)
        result.append(look())
    """)
    assert first == again
    assert len({tuple(each) for each in (first, *others)}) == 1 + len(others)


def test_painting_goes_on_after_pythons_memory_has_grown(lab):
    assert lab("""
        small = pygame.Surface((2, 2))
        small.fill("red")
        large = pygame.Surface((5000, 5000))
        large.blit(small, (4998, 4998))
        result = list(large.get_at((4999, 4999)))
    """) == [255, 0, 0, 255]


def test_numbers_that_are_far_out_or_not_numbers_paint_nothing(lab):
    assert (
        lab("""
        target, source = pygame.Surface((9, 9), pygame.SRCALPHA), pygame.Surface((9, 9))
        mask, result = pygame.Mask((9, 9), fill=True), []
        for far in (2**32, -(2**32), 1e300, float("inf"), -float("inf"), float("nan")):
            target.blit(source, (far, 0))
            pygame.draw.circle(target, "red", (far, 4), 3)
            pygame.draw.line(target, "red", (far, 0), (far, 8))
            pygame.draw.polygon(target, "red", [(far, 0), (far, 8), (far, 4)])
            result.append(mask.overlap_area(mask, (far, 0)))
        result.append(pygame.mask.from_surface(target).count())
    """)
        == [0] * 7
    )


def test_a_surface_is_copied_but_not_pickled(real, lab):
    code = """
        import copy, pickle
        surface = pygame.Surface((3, 2))
        result = [copy.deepcopy(surface).get_size()]
        try:
            pickle.dumps(surface)
        except TypeError as error:
            result.append(str(error))
    """
    assert lab(code) == real(code)
