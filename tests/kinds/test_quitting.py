"""A program hears of it whenever a desktop's user would have closed its window."""

import pytest

from tests.support.browser import Player
from tests.support.games import built, wait_printed

COUNT = """
import pathlib, time
file = pathlib.Path("visits.txt")
visits = int(file.read_text()) if file.exists() else 0
save = lambda: file.write_text(str(visits + 1))
"""
# It says goodbye slowly, and then fails as many a beginner's game does.
PYGAME = """
import pygame
pygame.display.set_mode((200, 100))
print("visit", visits)
clock = pygame.time.Clock()
while not pygame.event.get(pygame.QUIT):
    pygame.display.flip()
    clock.tick(60)
time.sleep(60)
pygame.quit()
save()
pygame.display.flip()
"""
PROGRAMS = {
    "pygame": PYGAME,
    "after pgzrun.go": """
import pgzrun
def update(): print("visit", visits)
if __name__ == "__main__":
    pgzrun.go()
    save()
""",
    "after turtle.done": """
import turtle
turtle.onkey(turtle.home, "h")
print("visit", visits)
turtle.done()
save()
""",
    "turtle's protocol": """
import turtle
turtle.getcanvas().winfo_toplevel().protocol("WM_DELETE_WINDOW", save)
print("visit", visits)
while True:
    turtle.update()
""",
    "turtle's Terminator": """
import turtle
print("visit", visits)
try:
    while True:
        turtle.left(1)
except turtle.Terminator:
    save()
""",
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_program_saves_on_restart_and_on_stop(start, name):
    player = start(COUNT + PROGRAMS[name])
    wait_printed(player.page, "visit 0")
    player.call("pause")
    player.button("Restart").click()
    wait_printed(player.page, "visit 1")
    start(COUNT + PROGRAMS[name], returns=True)
    wait_printed(player.page, "visit 2")


def test_a_game_that_ignores_quit_is_stopped_all_the_same(start):
    player = start("""
        import pygame
        pygame.display.set_mode((200, 100))
        print("ready")
        while True:
            if pygame.event.get(pygame.QUIT):
                print("never")
            pygame.display.flip()
    """)
    wait_printed(player.page, "ready")
    player.call("stop")
    player.wait("idle")
    assert player.page.evaluate("printed") == ["ready", "never"]


# A busy Chromium does this to about one in thirty.
DROP_LAST_TRANSACTION = """addEventListener("pagehide", () => {
    IDBTransaction.prototype.commit = IDBTransaction.prototype.abort;
})"""


@pytest.mark.parametrize("script", ["", DROP_LAST_TRANSACTION], ids=["kept", "dropped"])
def test_a_game_saves_when_its_page_is_reloaded_or_left(visit, host, script):
    url = host(built(COUNT + PYGAME)).url
    page = visit()
    page.add_init_script(script)
    page.goto(url)
    wait_printed(page, "visit 0")
    page.reload()
    wait_printed(page, "visit 1")
    Player(page).call("pause")
    page.goto("about:blank")
    page.goto(url)
    wait_printed(page, "visit 2")
