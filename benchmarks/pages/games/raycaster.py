"""A walk through a maze, with a column of texture cut out and scaled for each ray."""

import math
import random

import pygame

WIDTH, HEIGHT, TEXTURE = 960, 600, 256
FIELD = math.pi / 3
RAYS = WIDTH // 2
COLUMN = WIDTH // RAYS
DISTANCE = WIDTH / 2 / math.tan(FIELD / 2)
MAZE = """
1111111111111111
1..............1
1..2222...333..1
1.....2.....3..1
1.....2.....3..1
1..2222........1
1..............1
1..3...3...2...1
1111111111111111
""".split()  # noqa: SIM905
WALLS = {(x, y): c for y, row in enumerate(MAZE) for x, c in enumerate(row) if c != "."}

pygame.init()
screen = pygame.display.set_mode((WIDTH, HEIGHT))
clock = pygame.time.Clock()
font = pygame.font.Font(None, 30)


def make_texture(red: int, green: int, blue: int) -> pygame.Surface:
    texture = pygame.Surface((TEXTURE, TEXTURE))
    texture.fill("gray30")
    for row in range(8):
        for x in range(-32 * (row % 2), TEXTURE, 64):
            light = random.randint(0, 40)
            color = red + light, green + light, blue + light
            pygame.draw.rect(texture, color, (x + 2, row * 32 + 2, 60, 28))
    return texture.convert_alpha()


def cast(x: float, y: float, angle: float) -> tuple[float, str, float]:
    """How far the wall is, which texture it has, and where along it the ray lands."""
    cos, sin = math.cos(angle) or 1e-9, math.sin(angle) or 1e-9
    column, row = int(x), int(y)
    to_column, to_row = (column + (cos > 0) - x) / cos, (row + (sin > 0) - y) / sin
    while True:
        if to_column < to_row:
            depth, along = to_column, y + to_column * sin
            column += 1 if cos > 0 else -1
            to_column += abs(1 / cos)
        else:
            depth, along = to_row, x + to_row * cos
            row += 1 if sin > 0 else -1
            to_row += abs(1 / sin)
        if (column, row) in WALLS:
            return depth, WALLS[column, row], along % 1


def draw_walls(x: float, y: float, heading: float) -> None:
    columns = []
    for ray in range(RAYS):
        angle = heading - FIELD / 2 + ray * FIELD / RAYS
        depth, name, along = cast(x, y, angle)
        depth *= math.cos(heading - angle)
        height = DISTANCE / (depth + 0.0001)
        part = TEXTURE * min(HEIGHT / height, 1)
        height = min(height, HEIGHT)
        left = along * (TEXTURE - COLUMN)
        column = textures[name].subsurface(left, (TEXTURE - part) / 2, COLUMN, part)
        column = pygame.transform.scale(column, (COLUMN, height))
        columns.append((depth, column, (ray * COLUMN, HEIGHT // 2 - height // 2)))
    for _, image, place in sorted(columns, key=lambda each: each[0], reverse=True):
        screen.blit(image, place)


def draw_map(x: float, y: float) -> None:
    for column, row in WALLS:
        pygame.draw.rect(screen, "darkgray", (column * 10, row * 10, 10, 10), 1)
    pygame.draw.circle(screen, "green", (x * 10, y * 10), 3)


textures = {"1": make_texture(150, 60, 40), "2": make_texture(60, 110, 70)}
textures["3"] = make_texture(90, 90, 150)
sky = pygame.transform.smoothscale(make_texture(60, 90, 200), (WIDTH, HEIGHT // 2))
x, y, heading = 8.5, 4.5, 0.0

while not pygame.event.get(pygame.QUIT):
    heading += 0.03
    ahead = x + 0.5 * math.cos(heading), y + 0.5 * math.sin(heading)
    if (int(ahead[0]), int(ahead[1])) not in WALLS:
        x, y = x + 0.02 * math.cos(heading), y + 0.02 * math.sin(heading)
    turned = heading * 400 % WIDTH
    screen.blit(sky, (-turned, 0))
    screen.blit(sky, (WIDTH - turned, 0))
    pygame.draw.rect(screen, (30, 30, 30), (0, HEIGHT // 2, WIDTH, HEIGHT // 2))
    draw_walls(x, y, heading)
    draw_map(x, y)
    screen.blit(font.render(f"{clock.get_fps():.0f}", True, "white"), (WIDTH - 50, 10))
    pygame.display.flip()
    clock.tick(60)
