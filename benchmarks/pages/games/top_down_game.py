"""1,500 sprites under a camera that sorts them by y, moved with Vector2, as tutorials have it."""

import random

import pygame

WIDTH, HEIGHT, WORLD = 1280, 720, 3000
TREES, MONSTERS = 1000, 500

pygame.init()
screen = pygame.display.set_mode((WIDTH, HEIGHT))
clock = pygame.time.Clock()
font = pygame.font.Font(None, 32)


def make_image(color: str, width: int, height: int) -> pygame.Surface:
    image = pygame.Surface((width, height), pygame.SRCALPHA)
    pygame.draw.rect(image, "saddlebrown", (width // 2 - 4, height // 2, 8, height // 2))
    pygame.draw.aacircle(image, color, (width // 2, width // 2), width // 2 - 1)
    return image.convert_alpha()


def anywhere() -> tuple[int, int]:
    return random.randrange(WORLD), random.randrange(WORLD)


class CameraGroup(pygame.sprite.Group):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.offset = pygame.math.Vector2()

    def custom_draw(self, target: "Player") -> None:
        self.offset.x = target.rect.centerx - WIDTH // 2
        self.offset.y = target.rect.centery - HEIGHT // 2
        for sprite in sorted(self.sprites(), key=lambda sprite: sprite.rect.centery):
            offset_pos = sprite.rect.topleft - self.offset
            screen.blit(sprite.image, offset_pos)


class Tree(pygame.sprite.Sprite):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(camera, trees)
        self.image = tree_image
        self.rect = self.image.get_rect(topleft=anywhere())
        self.hitbox = self.rect.inflate(-30, -40)


class Monster(pygame.sprite.Sprite):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(camera, monsters)
        self.image = monster_image
        self.rect = self.image.get_rect(center=anywhere())
        self.pos = pygame.math.Vector2(self.rect.center)
        self.direction = pygame.math.Vector2(1, 0).rotate(random.randrange(360))
        self.speed = random.randint(40, 90)

    def update(self, dt: float) -> None:
        to_player = pygame.math.Vector2(player.rect.center) - self.pos
        if 0 < to_player.magnitude() < 600:
            self.direction = to_player.normalize()
        self.pos += self.direction * self.speed * dt
        self.rect.center = self.pos


class Player(pygame.sprite.Sprite):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(camera)
        self.image = make_image("royalblue", 32, 48)
        self.rect = self.image.get_rect(center=(WORLD // 2, WORLD // 2))
        self.hitbox = self.rect.inflate(0, -26)
        self.direction = pygame.math.Vector2(1, 0)

    def update(self, dt: float) -> None:
        self.direction.rotate_ip(30 * dt)
        step = self.direction * 200 * dt
        self.hitbox.move_ip(step)
        for tree in trees:
            if tree.hitbox.colliderect(self.hitbox):
                self.hitbox.move_ip(-step)
                self.direction.rotate_ip(90)
        self.rect.center = self.hitbox.center


tree_image, monster_image = make_image("darkgreen", 48, 64), make_image("purple", 32, 40)
camera, trees, monsters = CameraGroup(), pygame.sprite.Group(), pygame.sprite.Group()
for _ in range(TREES):
    Tree()
for _ in range(MONSTERS):
    Monster()
player = Player()
score = 0
running = True
while running:
    clock.tick(60)
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False
    camera.update(1 / 60)
    for _ in pygame.sprite.spritecollide(player, monsters, True):
        score += 1
        Monster()
    screen.fill("olivedrab")
    camera.custom_draw(player)
    screen.blit(font.render(f"Score: {score}", True, "white"), (10, 10))
    pygame.display.update()
