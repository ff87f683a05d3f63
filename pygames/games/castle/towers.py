"""The four towers, and their shots. A list of three figures has one for each level of a tower."""

from monsters import Monster
from style import EXPLOSION, SPARKLE, Effect

from pygames import Sheet, Sprite

TOP_LEVEL = 3
REFUND = 0.7  # the share of a tower's cost that selling it gives back
LOOK_EVERY = 0.1  # s, while no monster is in reach
SHOT_SPEED = 320  # px/s
BLAST_RADIUS = 36  # px
FROST_RADIUS = 30  # px
FROST_TIME = 2  # s


class Shot(Sprite):
    """It chases its monster, so it never misses."""

    size = 32
    layer = 2

    def chase(self, tower: "Tower", target: Monster) -> None:
        self.tower = tower
        self.target = target
        self.heading = self.heading_to(target)

    def update(self, dt: float) -> None:
        self.heading = self.heading_to(self.target)
        self.move_toward(self.target, SHOT_SPEED * dt)
        if self.distance_to(self.target) == 0:
            self.remove()
            self.tower.strike(self.target)


class Tower(Sprite):
    size = (32, 48)
    anchor = (0.5, 0.75)  # It stands on its plot, and rises over the tile behind.
    name = ""
    talent = ""
    image = ""
    shot: Sheet | str = ""
    sound = ""
    prices = [0, 0, 0]  # gold
    damages = [0, 0, 0]
    reaches = [0, 0, 0]  # px
    reload = 1.0  # s
    hits_fliers = True
    level = 1

    @classmethod
    def picture(cls, level: int) -> Sheet:
        return Sheet(cls.image, TOP_LEVEL, frame=level - 1)

    @property
    def damage(self) -> int:
        return self.damages[self.level - 1]

    @property
    def reach(self) -> int:
        return self.reaches[self.level - 1]

    def refund(self) -> int:
        return round(sum(self.prices[: self.level]) * REFUND)

    async def setup(self) -> None:
        self.layer = self.y / 1000
        self.rise()
        while True:
            targets = self.monsters_near(self, self.reach)
            if targets:
                self.shoot(min(targets, key=lambda monster: monster.walk.remaining))
                await self.scene.wait(self.reload)
            else:
                await self.scene.wait(LOOK_EVERY)

    def rise(self) -> None:
        self.look = self.picture(self.level)
        self.scale = 0.6
        self.scene.tween(self, 0.3, ease="back", scale=1)
        self.scene.add(Effect(SPARKLE, x=self.x, y=self.y - 12, size=64))

    def upgrade(self) -> None:
        self.level += 1
        self.rise()

    def monsters_near(self, centre: Sprite, radius: float) -> list[Monster]:
        near = [each for each in self.scene.all(Monster) if each.distance_to(centre) <= radius]
        return [each for each in near if self.hits_fliers or not each.flies]

    def shoot(self, target: Monster) -> None:
        shot = self.scene.add(Shot(self.shot, x=self.x, y=self.y - 20))
        shot.chase(self, target)
        self.game.play(self.sound, volume=0.25)

    def strike(self, target: Monster) -> None:
        target.hurt(self.damage)


class Archer(Tower):
    name = "Archer"
    talent = "Quick and cheap"
    image = "images/tower_archer.png"
    shot = "images/arrow.png"
    sound = "sounds/arrow.wav"
    prices = [40, 45, 70]
    damages = [5, 9, 15]
    reaches = [84, 92, 100]
    reload = 0.45


class Cannon(Tower):
    name = "Cannon"
    talent = "Hits a crowd"
    image = "images/tower_cannon.png"
    shot = "images/cannonball.png"
    sound = "sounds/cannon.wav"
    prices = [70, 65, 100]
    damages = [14, 26, 44]
    reaches = [76, 82, 88]
    reload = 1.5
    hits_fliers = False

    def strike(self, target: Monster) -> None:
        self.scene.add(Effect(EXPLOSION, x=target.x, y=target.y, size=64))
        for monster in self.monsters_near(target, BLAST_RADIUS):
            monster.hurt(self.damage)


class Mage(Tower):
    name = "Magic"
    talent = "Ignores armour"
    image = "images/tower_magic.png"
    shot = Sheet("images/magic_bolt.png", 2)
    sound = "sounds/magic.wav"
    prices = [70, 70, 100]
    damages = [22, 42, 72]
    reaches = [84, 92, 100]
    reload = 1.4

    def strike(self, target: Monster) -> None:
        target.hurt(self.damage, is_magic=True)


class Frost(Tower):
    name = "Frost"
    talent = "Slows monsters"
    image = "images/tower_frost.png"
    shot = "images/ice_shard.png"
    sound = "sounds/freeze.wav"
    prices = [50, 40, 60]
    damages = [2, 4, 7]
    reaches = [76, 86, 96]
    speeds_left = [0.55, 0.45, 0.35]  # the share of its speed that a monster keeps
    reload = 0.9

    def strike(self, target: Monster) -> None:
        self.scene.burst(target.x, target.y, "#8fe3ff", count=6, speed=70, seconds=0.3, size=4)
        for monster in self.monsters_near(target, FROST_RADIUS):
            monster.freeze(self.speeds_left[self.level - 1], FROST_TIME)
            monster.hurt(self.damage)


TOWERS: list[type[Tower]] = [Archer, Cannon, Mage, Frost]
