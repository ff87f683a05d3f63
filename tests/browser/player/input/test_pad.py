"""Where a phone's buttons are. tests/scripts/player/ has the rules for sharing them out."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, Fingers, Player
from tests.support.games import built, wait_printed

UPRIGHT, SIDEWAYS = PHONE["viewport"], {"width": 640, "height": 360}
PLACES = """player => {
    const box = (element) => element.getBoundingClientRect().toJSON();
    const buttons = [...player.shadowRoot.querySelectorAll(".pad button")];
    return Object.fromEntries(buttons.map((each) => [each.dataset.action, box(each)]));
}"""
KIT = """
    game = Game(size=(640, 360), background="teal", keys={})
    def on_press(action): print(action)
    run(game)
"""
PYGAME = """
    import pygame
    from pygame.locals import *
    pygame.display.set_mode((640, 360)).fill("teal")
    first = [K_a, K_d, K_w, K_s, K_r, K_t]
    second = [K_LEFT, K_RIGHT, K_UP, K_DOWN, K_KP1, K_KP2]
    while True:
        pygame.event.pump()
        held = [key for key in first + second if pygame.key.get_pressed()[key]]
        if len(held) > 1:
            print(*map(pygame.key.name, held))
        pygame.display.flip()
"""


def check_sides(player, name, left, right):
    """Upright and sideways. With PYGAMES_PICTURES set to a folder, it saves screenshots there."""
    page = player.wait("playing").page
    for size in (SIDEWAYS, UPRIGHT):
        page.set_viewport_size(size)
        player.frames(3)
        if folder := os.environ.get("PYGAMES_PICTURES"):
            page.screenshot(path=Path(folder) / f"{name}-{size['width']}.png")
        places, stage = player.element.evaluate(PLACES), player.stage.bounding_box()
        middle = size["width"] / 2
        assert {each for each, box in places.items() if box["right"] <= middle} == {*left}
        assert {each for each, box in places.items() if box["left"] >= middle} == {*right}
        assert stage["width"] >= 280
        for box in places.values():
            assert min(box["width"], box["height"]) >= 44
            assert box["bottom"] <= size["height"] and box["right"] <= size["width"]
            is_beside = box["right"] <= stage["x"] or box["left"] >= stage["x"] + stage["width"]
            assert is_beside or box["top"] >= stage["y"] + stage["height"]
    return places


def fighter(number, *keys):
    moves = "left", "right", "jump", "punch", "kick"
    return {f"{move}{number}": key for move, key in zip(moves, keys, strict=True)}


@pytest.mark.parametrize(
    ("name", "left", "right"),
    [
        ("pong", {"up1": "w", "down1": "s"}, {"up2": "up", "down2": "down"}),
        ("platformer", {"left": "a", "right": "d"}, {"jump": "w"}),
        ("fighter", fighter(1, *"adwfg"), fighter(2, "left", "right", "up", "k", "l")),
    ],
)
def test_each_thumb_has_its_own_buttons_and_none_is_over_the_stage(run_on_phone, name, left, right):
    check_sides(run_on_phone(KIT.format(right | left)), name, left, right)


def test_two_players_of_a_pygame_program_press_their_keys_together(visit, host):
    player = Player(visit(host(built(PYGAME)).url, phone=True))
    expect(player.wait("playing").stage).to_have_css("--width", "640")
    left = [f"Key{letter}" for letter in "ADWSRT"]
    right = ["left", "right", "up", "down", "Numpad1", "Numpad2"]
    places, fingers = check_sides(player, "pygame", left, right), Fingers(player.page)
    for finger, action in enumerate(["KeyW", "Numpad1"]):
        fingers.down(places[action]["x"] + 20, places[action]["y"] + 20, finger)
    wait_printed(player.page, "w [1]")
