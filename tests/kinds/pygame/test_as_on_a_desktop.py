"""Transparency, text, music and keys, beside real pygame-ce where it can run the same code."""

import pytest

TRANSPARENCY = """
    pygame.display.set_mode((8, 8))
    T, result = pygame.transform, {}
    for flags in (0, pygame.SRCALPHA):
        for alpha in ("unset", 100, None):
            source = pygame.Surface((2, 2), flags)
            source.fill((200, 0, 0, 128))
            if alpha != "unset":
                source.set_alpha(alpha)
            made = {
                "itself": source,
                "subsurface": source.subsurface(0, 0, 1, 1),
                "copy": source.copy(),
                "convert": source.convert(),
                "convert_alpha": source.convert_alpha(),
                "flip": T.flip(source, True, False),
                "scale": T.scale(source, (3, 3)),
                "smoothscale": T.smoothscale(source, (3, 3)),
                "rotate": T.rotate(source, 90),
                "like": pygame.Surface((2, 2), 0, source),
            }
            for name, surface in made.items():
                under = pygame.Surface((2, 2))
                under.fill((0, 0, 200))
                under.blit(surface, (0, 0))
                blends = bool(surface.get_flags() & pygame.SRCALPHA)
                color = under.get_at((0, 0))
                result[f"{name} {flags} {alpha}"] = [surface.get_alpha(), blends, *color]
"""
LETTERS = """
    pygame.font.init()
    result = {}
    for size in (24, 36, 72):
        font = pygame.font.Font(None, size)
        for text in ("E", "É", "Å", "Й", "Ő", "Ég", "(g)"):
            words = font.render(text, True, "white")
            heights = words.get_bounding_rect().height, words.get_height(), font.size(text)[1]
            result[f"{text} {size}"] = heights
"""


def test_transparency_is_passed_on_and_turned_off(real, lab):
    theirs, ours = real(TRANSPARENCY), lab(TRANSPARENCY)
    for name, values in theirs.items():
        assert ours[name][:2] == values[:2], name
        assert ours[name][2:] == pytest.approx(values[2:], abs=2), name


def test_a_line_grows_to_hold_the_accents_on_capitals(real, lab):
    theirs, ours = real(LETTERS), lab(LETTERS)
    for name, heights in theirs.items():
        assert ours[name] == pytest.approx(heights, abs=int(name[-2:]) / 12), name
    assert [ours[f"E {size}"][1:] for size in (24, 36, 72)] == [[18, 16], [27, 24], [54, 49]]


def test_no_letter_is_cut_off(lab):
    """Among other letters and spaces there is room for all of a letter, so its ink is the same."""
    for alone, with_room in lab("""
        fonts = [pygame.font.Font(None, 60), pygame.font.SysFont("times", 60, italic=True)]
        ink = lambda font, text: sum(pygame.image.tobytes(font.render(text, 1, "black"), "RGBA"))
        result = [
            [ink(font, letter), ink(font, f" {letter} Ǻ") - ink(font, "  Ǻ")]
            for font in fonts for letter in "ÉÅЙfj"
        ]
    """):
        assert alone == pytest.approx(with_room, rel=0.04)


def test_the_default_font_has_the_widths_of_pygames_in_each_alphabet(real, lab):
    code = """
        pygame.font.init()
        texts = ["Game over! Score: 120", "Zażółć gęślą jaźń, İşğ", "Съешь ещё этих булок"]
        texts += ["Қазақ әліпбиі ұңғы", "Τέλος παιχνιδιού"]
        result = [pygame.font.Font("freesansbold.ttf", 100).size(text)[0] for text in texts]
    """
    (*ours, our_greek), (*theirs, their_greek) = lab(code), real(code)
    assert ours == pytest.approx(theirs, rel=0.05)
    assert our_greek == pytest.approx(their_greek, rel=0.1)


def test_a_system_font_has_its_full_size_whatever_its_family(lab):
    assert lab("""
        names = ["Arial", "Century Gothic", "papyrus", "Menlo", ["Futura", "arial"], "freesansbold"]
        names += [None, "", "None", "arial.ttf"]  # these get the smaller default font on a desktop
        result = [pygame.font.SysFont(name, 40).point_size for name in names]
        fixed = pygame.font.SysFont("Fira Code", 40)
        result.append(fixed.size("iiii")[0] == fixed.size("nnnn")[0])
    """) == [*[40] * 6, *[27] * 4, True]


def test_music_counts_plays_and_a_sound_counts_repeats(lab):
    """Timed on pygame-ce 2.5.9, whose documentation says otherwise."""
    assert lab("""
        path, music = "pygame/examples/data/house_lo.ogg", pygame.mixer.music
        sound = pygame.mixer.Sound(path)

        def plays(is_busy):
            began = lab.time
            while is_busy():
                pygame.time.wait(100)
            return round((lab.time - began) / sound.get_length())

        music.load(path)
        result = [music.play(loops) or plays(music.get_busy) for loops in (0, 1, 2, 3)]
        music.play(); music.queue(path, loops=2)
        result.append(plays(music.get_busy))
        result.append(plays(sound.play(1).get_busy))
    """) == [1, 1, 2, 3, 3, 2]


@pytest.mark.parametrize(
    ("presses", "key", "text"),
    [
        ([("Slash", "-")], "-", "-"),  # German
        ([("BracketRight", "+")], "+", "+"),
        ([("Semicolon", "ö")], "ö", "ö"),
        ([("Slash", "-"), ("ShiftLeft", "Shift"), ("Slash", "_")], "-", "_"),
        ([("KeyM", ",")], ",", ","),  # French
        ([("Digit1", "&")], "1", "&"),
        ([("Comma", "б")], ",", "б"),  # Russian
        ([("KeyW", "'")], "w", "'"),  # Hebrew
        ([("ShiftLeft", "Shift"), ("Equal", "+")], "=", "+"),  # American
        ([("ControlLeft", "Control"), ("KeyS", "s")], "s", "\x13"),
    ],
)
def test_a_key_is_named_by_the_layout(lab, presses, key, text):
    assert lab(f"""
        for code, typed in {presses!r}:
            pygame._input.key_up(code)
            pygame._input.key_down(code, typed)
        event = pygame.event.get(pygame.KEYDOWN)[-1]
        held = pygame.key.get_pressed()
        result = [chr(event.key), event.unicode, held[event.key], len(list(held))]
    """) == [key, text, True, 512]


def test_a_phone_shows_only_the_arrows_if_wasd_does_the_same(desktop):
    code = "from pygame._controls import controls_in; result = controls_in({!r}).buttons"
    assert desktop(code.format("if keys[K_a] or keys[K_LEFT]:")) == ["ArrowLeft"]
    assert desktop(code.format("if keys[K_a]: 1\nif keys[K_LEFT]: 2")) == ["KeyA", "ArrowLeft"]


def test_a_cursor_can_be_set_and_read_once_the_cursors_are_imported(lab):
    assert lab("""
        import pygame.cursors
        pygame.mouse.set_cursor(pygame.cursors.diamond)
        result = [pygame.mouse.get_cursor() == pygame.cursors.diamond]
        pygame.mouse.set_cursor(pygame.SYSTEM_CURSOR_HAND)
        result.append(pygame.mouse.get_cursor() == pygame.Cursor(pygame.SYSTEM_CURSOR_HAND))
    """) == [True, True]
