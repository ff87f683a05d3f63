"""A tile platformer in which the player and each enemy test all 500 walls, as tutorials have it."""

import random

import pygame

WIDTH, HEIGHT, TILE = 800, 640, 32
COLUMNS, ROWS, WALLS, ENEMIES, COINS = 100, 20, 500, 20, 60
GRAVITY = 0.75

pygame.init()
screen = pygame.display.set_mode((WIDTH, HEIGHT))
clock = pygame.time.Clock()
font = pygame.font.Font(None, 32)


def make_figure(color: str) -> pygame.Surface:
    image = pygame.Surface((24, 30), pygame.SRCALPHA)
    pygame.draw.ellipse(image, color, (0, 0, 24, 30))
    pygame.draw.circle(image, "white", (17, 10), 4)
    return image


class World:
    def __init__(self) -> None:
        dirt = pygame.Surface((TILE, TILE))
        dirt.fill("sienna")
        pygame.draw.rect(dirt, "forestgreen", (0, 0, TILE, 8))
        places = {(column, row) for column in range(COLUMNS) for row in (ROWS - 2, ROWS - 1)}
        places |= {(column, row) for column in (0, COLUMNS - 1) for row in range(ROWS)}
        while len(places) < WALLS:
            column, row = random.randrange(COLUMNS - 5), random.randrange(5, ROWS, 3)
            places |= {(column + step, row) for step in range(min(4, WALLS - len(places)))}
        self.tile_list = []
        for column, row in sorted(places):
            rect = dirt.get_rect()
            rect.x = column * TILE
            rect.y = row * TILE
            self.tile_list.append((dirt, rect))

    def draw(self) -> None:
        for tile in self.tile_list:
            screen.blit(tile[0], (tile[1].x - scroll, tile[1].y))


class Walker(pygame.sprite.Sprite):  # type: ignore[misc]
    def __init__(self, x: int, color: str, speed: int) -> None:
        super().__init__()
        self.image = make_figure(color)
        self.rect = self.image.get_rect(center=(x, 60))
        self.width, self.height = self.image.get_size()
        self.speed, self.direction = speed, 1
        self.vel_y = 0.0
        self.in_air = True

    def update(self) -> None:
        if not self.in_air and random.randint(1, 60) == 1:
            self.vel_y = -13
        self.in_air = True
        self.vel_y = min(self.vel_y + GRAVITY, 10)
        dx, dy = self.speed * self.direction, self.vel_y
        for tile in world.tile_list:
            if tile[1].colliderect(self.rect.x + dx, self.rect.y, self.width, self.height):
                dx = 0
                self.direction *= -1
            if tile[1].colliderect(self.rect.x, self.rect.y + dy, self.width, self.height):
                if self.vel_y < 0:
                    dy = tile[1].bottom - self.rect.top
                else:
                    dy = tile[1].top - self.rect.bottom
                    self.in_air = False
                self.vel_y = 0
        self.rect.x += dx
        self.rect.y += dy

    def draw(self) -> None:
        image = pygame.transform.flip(self.image, self.direction < 0, False)
        screen.blit(image, self.rect.move(-scroll, 0))


class Coin(pygame.sprite.Sprite):  # type: ignore[misc]
    def __init__(self, wall: pygame.Rect) -> None:
        super().__init__()
        self.image = pygame.Surface((16, 16), pygame.SRCALPHA)
        pygame.draw.circle(self.image, "gold", (8, 8), 8)
        self.rect = self.image.get_rect(midbottom=wall.midtop)


world = World()
player = Walker(400, "royalblue", 4)
enemies = pygame.sprite.Group(
    Walker(random.randint(100, 3000), "firebrick", 2) for _ in range(ENEMIES)
)
coins = pygame.sprite.Group(Coin(tile[1]) for tile in random.sample(world.tile_list, COINS))
scroll = score = 0
running = True
while running:
    clock.tick(60)
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False
    player.update()
    enemies.update()
    score += len(pygame.sprite.spritecollide(player, coins, True))
    if pygame.sprite.spritecollideany(player, enemies):
        player.vel_y = -8
    scroll = max(0, min(player.rect.centerx - WIDTH // 2, COLUMNS * TILE - WIDTH))
    screen.fill("skyblue")
    world.draw()
    for coin in coins:
        screen.blit(coin.image, (coin.rect.x - scroll, coin.rect.y))
    for walker in (*enemies, player):
        walker.draw()
    screen.blit(font.render(f"Coins: {score}", True, "white"), (10, 10))
    pygame.display.update()
