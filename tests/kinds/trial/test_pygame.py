"""`play` for pygame and Pygame Zero with no browser, where pygame-ce draws."""

import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from pygames.engine.errors import GameError
from tests.support.marked_games import CHECK, PGZERO, PYGAME, with_a_bug
from tests.support.playground import picture
from tests.support.school import school, school_media

each_kind = pytest.mark.parametrize("source", [PYGAME, PGZERO], ids=["pygame", "pgzero"])


@each_kind
def test_a_check_passes_the_answer_and_fails_a_bug_under_pytest(tmp_path, source):
    (tmp_path / "test_it.py").write_text(CHECK)
    for code, verdict in [(source, "2 passed"), (with_a_bug(source), "1 failed, 1 passed")]:
        (tmp_path / "main.py").write_text(code)
        done = subprocess.run(
            [sys.executable, "-m", "pytest", "-q"], cwd=tmp_path, capture_output=True, text=True
        )
        assert verdict in done.stdout, done.stdout


@each_kind
def test_two_plays_at_once_share_nothing(trial, source):
    first, second = trial(source), trial(source)
    first.hold("right")
    for player in (first, second, first):
        player.step(5)
    assert (first.script["box"].x, second.script["box"].x) == (20, 0)
    assert second.pixel(5, 50) == (255, 0, 0) != first.pixel(5, 50)


@each_kind
def test_a_wrong_key_or_place_is_named(trial, source):
    player = trial(source)
    with pytest.raises(GameError, match="no key “rihgt”"):
        player.press("rihgt")
    with pytest.raises(GameError, match="200 by 100"):
        player.pixel(200, 0)


def test_a_step_is_a_sixtieth_of_a_second_whatever_the_frame_rate(trial):
    player = trial("""
        import pygame
        pygame.init()
        pygame.display.set_mode((9, 9))
        pygame.time.set_timer(pygame.USEREVENT, 250)
        clock, frames, timers = pygame.time.Clock(), 0, 0
        while True:
            timers += len(pygame.event.get(pygame.USEREVENT))
            frames += 1
            pygame.display.update()
            clock.tick(10)
    """)
    player.step(126)
    assert (player.script["frames"], player.script["timers"]) == (22, 8)


def test_an_actor_has_its_picture_and_the_clock_and_errors_work(trial):
    source = """
        alien = Actor("alien", (50, 50))
        def jump():
            alien.x = 100
        clock.schedule(jump, 0.5)
        def draw():
            screen.clear()
            alien.draw()
        def on_key_down():
            alien.jump()
    """
    player = trial(source, {"images/alien.png": picture(color="lime")})
    assert player.pixel(50, 50) == (0, 255, 0)
    player.step(32)
    assert (player.pixel(50, 50), player.pixel(100, 50)) == ((0, 0, 0), (0, 255, 0))
    player.press("space")
    with pytest.raises(AttributeError, match="jump"):
        player.step()


@pytest.mark.parametrize("name", ["bubbles", "platformer", "shooter"])
def test_a_school_program_plays_the_same_way_twice(trial, name):
    def screen():
        player = trial(school(name), school_media())
        player.hold("right")
        player.step(5)
        return [player.pixel(x, y) for x in range(0, 300, 3) for y in range(0, 200, 3)]

    first = screen()
    assert len(set(first)) > 1
    assert first == screen()


def test_a_key_types_its_character(trial):
    player = trial(school("snake"))
    for key in ("B", "o", "x", "backspace", "enter"):
        player.press(key)
    player.step(2)
    assert player.printed == "name?\nhello Bo\n"


def test_fonts_and_sounds_are_found_beside_the_script(trial):
    font = Path(find_spec("pygame").origin).with_name("freesansbold.ttf").read_bytes()
    player = trial(
        """
        import pygame, pygame.freetype, pygame.gfxdraw
        pygame.init()
        screen = pygame.display.set_mode((50, 50))
        screen.blit(pygame.font.Font("own.ttf", 40).render("I", False, "white"), (0, 0))
        pygame.freetype.Font("own.ttf", 9).render_to(screen, (30, 0), "I")
        pygame.gfxdraw.pixel(screen, 49, 49, (1, 2, 3))
        pygame.mixer.Sound("sounds/beep.wav").play()
        pygame.display.flip()
        """,
        {"own.ttf": font, **school_media()},
    )
    assert (player.pixel(5, 20), player.pixel(49, 49)) == ((255, 255, 255), (1, 2, 3))
