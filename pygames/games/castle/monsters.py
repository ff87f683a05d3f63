"""The monsters. Each kind has a tower that suits it, and one that doesn't."""

from style import GOLD, INK, PUFF, Effect

from pygames import Bar, Sheet, Sprite, Text

LEAST_DAMAGE = 1  # that a hit does, however thick the armour


class Monster(Sprite):
    size = 32
    anchor = (0.5, 0.75)  # Its feet are on the road.
    health = 0.0
    armour = 0  # taken off each hit
    speed = 0.0  # px/s
    bounty = 0  # gold
    harm = 1  # lives that it takes at the gate
    flies = False
    gap = 1.0  # s until the next monster leaves the cave
    advice = ""  # shown before the wave in which it first comes

    route: list[tuple[float, float]] = []
    chill = 0.0  # s until it thaws

    async def setup(self) -> None:
        self.bar = Bar(self.health, self.health, y=-self.size * 0.75, size=(24, 5), visible=False)
        self.parts = [self.bar]
        self.x, self.y = self.route[0]
        self.opacity = 0
        self.scene.tween(self, 0.4, opacity=1)
        gate = self.route[-1]
        self.walk = self.follow([gate] if self.flies else self.route, self.speed)
        await self.walk
        self.remove()
        self.scene.storm_gate(self.harm)

    def update(self, dt: float) -> None:
        self.layer = 1 if self.flies else self.y / 1000  # Lower down the stage is nearer.
        heading = self.walk.heading % 360
        if heading not in (90, 270):
            self.flip = 90 < heading < 270
        if self.chill > 0:
            self.chill -= dt
            if self.chill <= 0:
                self.walk.speed = self.speed
                self.tint = ""

    def freeze(self, share: float, seconds: float) -> None:
        """Leave it only a share of its speed. A weaker frost doesn't undo a stronger one."""
        self.walk.speed = min(self.walk.speed, self.speed * share)
        self.chill = seconds
        self.tint = "#6fd8ff80"

    def hurt(self, damage: float, is_magic: bool = False) -> None:
        if self.health <= 0:
            return  # Another shot got here first.
        self.health -= damage if is_magic else max(damage - self.armour, LEAST_DAMAGE)
        self.bar.value = self.health
        self.bar.visible = True
        self.flash("#ffffffb0", seconds=0.06)
        if self.health <= 0:
            self.die()

    def die(self) -> None:
        self.remove()
        self.scene.add(Effect(PUFF, x=self.x, y=self.y - 8, size=self.size))
        self.scene.earn(self.bounty)
        self.scene.popup(Text(f"+{self.bounty}", GOLD, outline=INK), self.x, self.y - 20, size=16)
        self.game.play("sounds/pop.wav", volume=0.5)


class Slime(Monster):
    look = Sheet("images/slime.png", 4)
    health = 30
    speed = 44
    bounty = 5
    advice = "Choose a stone plot, and build a tower on it."


class Spider(Monster):
    look = Sheet("images/spider.png", 2)
    health = 17
    speed = 54
    bounty = 2
    gap = 0.25
    advice = "Spiders come in crowds. A cannon hits many at once."


class Wolf(Monster):
    look = Sheet("images/wolf.png", 4, fps=12)
    health = 30
    speed = 100
    bounty = 5
    gap = 0.6
    advice = "Wolves are fast. Frost slows them down."


class Beetle(Monster):
    look = Sheet("images/beetle.png", 4)
    health = 60
    armour = 6
    speed = 38
    bounty = 10
    gap = 1.5
    advice = "Arrows barely scratch a beetle. Magic ignores armour."


class Bat(Monster):
    look = Sheet("images/bat.png", 2)
    health = 20
    speed = 38
    bounty = 5
    flies = True
    gap = 0.8
    advice = "Bats fly straight to the castle. Cannons can't hit them."


class Golem(Monster):
    look = Sheet("images/golem.png", 4, fps=5)
    size = 48
    health = 220
    armour = 10
    speed = 30
    bounty = 30
    harm = 3
    gap = 3
    advice = "A golem has thick armour, and takes 3 lives."


class Dragon(Monster):
    look = Sheet("images/dragon.png", 4, fps=5)
    size = 64
    health = 650
    armour = 3
    speed = 26
    bounty = 100
    harm = 10
    gap = 4
    advice = "Here comes the dragon! It must never reach the gate."


# Each monster's letter in a wave.
KINDS: dict[str, type[Monster]] = {
    "s": Slime,
    "x": Spider,
    "w": Wolf,
    "b": Beetle,
    "f": Bat,
    "G": Golem,
    "D": Dragon,
}
