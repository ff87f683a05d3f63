"""One task in pygame and in Pygame Zero, with its check."""

PYGAME = """import pygame
pygame.init()
screen, clock = pygame.display.set_mode((200, 100)), pygame.time.Clock()
box, clicks, font = pygame.Rect(0, 40, 20, 20), [], pygame.font.Font(None, 20)
running = True
while running:
    for event in pygame.event.get():
        if event.type == pygame.MOUSEBUTTONDOWN:
            clicks.append(event.pos)
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_q:
            running = False
    if pygame.key.get_pressed()[pygame.K_RIGHT]:
        box.x += 2
    screen.fill("navy")
    screen.blit(font.render("Go", True, "white"), (0, 0))
    pygame.draw.rect(screen, "red", box)
    pygame.display.flip()
    clock.tick(60)
pygame.quit()
"""
PGZERO = """WIDTH, HEIGHT = 200, 100
box, clicks = Rect(0, 40, 20, 20), []
def update():
    if keyboard.right:
        box.x += 2
def on_mouse_down(pos):
    clicks.append(pos)
def on_key_down(key):
    if key == keys.Q:
        exit()
def draw():
    screen.fill("navy")
    screen.draw.text("Go", (0, 0))
    screen.draw.filled_rect(box, "red")
"""
CHECK = '''from pygames.testing import play


def test_moves():
    """The box moves while Right is held"""
    player = play("main.py")
    assert player.pixel(10, 50) == (255, 0, 0)
    player.hold("right")
    player.step(30)
    player.release("right")
    player.step(30)
    assert player.script["box"].x == 60, "Move it by 2."
    assert [player.pixel(x, 50) for x in (10, 70)] == [(0, 0, 128), (255, 0, 0)]


def test_clicks():
    """A click is noted, and Q ends the game"""
    player = play("main.py")
    player.tap(30, 20)
    player.step()
    assert player.script["clicks"] == [(30, 20)]
    player.press("q")
    player.step(2)
    assert player.ended
'''


def with_a_bug(source):
    return source.replace("+= 2", "+= 0.8")
