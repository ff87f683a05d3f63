"""Input methods and Ctrl, in a real player."""

from playwright.sync_api import expect

from tests.support.games import wait_printed

TYPIST = """
import pygame
pygame.display.set_mode((300, 200))
pygame.key.set_text_input_rect((150, 100, 50, 20))
print("ready")
while True:
    event = pygame.event.wait()
    if event.type in (pygame.TEXTEDITING, pygame.TEXTINPUT) and event.text:
        print(pygame.event.event_name(event.type), event.text)
    elif event.type == pygame.KEYDOWN and event.key == pygame.K_s and event.mod & pygame.KMOD_CTRL:
        pygame.key.stop_text_input()
        print("saved")
"""


def test_an_input_method_types_into_a_program(start):
    player = start(TYPIST)
    page, keyboard = player.page, player.page.keyboard
    wait_printed(page, "ready")
    method = page.context.new_cdp_session(page)
    method.send("Input.imeSetComposition", {"text": "ねこ", "selectionStart": 2, "selectionEnd": 2})
    method.send("Input.insertText", {"text": "猫"})
    keyboard.press("a")
    wait_printed(page, "TextInput a")

    keyboard.press("Escape")
    player.wait("paused")
    keyboard.press("Enter")
    player.wait("playing")
    keyboard.insert_text("🙂")
    keyboard.press("Control+s")
    wait_printed(page, "saved")
    expect(player.element.locator(".composer")).to_have_count(0)
    expect(player.element.locator(".view")).to_be_focused()
    heard = ["TextEditing ねこ", "TextInput 猫", "TextInput a", "TextInput 🙂"]
    assert page.evaluate("printed") == ["ready", *heard, "saved"]

    start(TYPIST)
    wait_printed(page, "ready")
    keyboard.press("Shift+Tab")
    player.wait("paused")
