"""One level: its waves, its gold, and the choice of a plot."""

from land import CAVE, GATE, PLOT, ROAD, Keep, build_land
from levels import LEVELS, LIVES, MAPS
from monsters import KINDS, Monster
from panel import Panel
from shop import Plot, Shop
from style import CREAM, EXPLOSION, INK, MIDDLE, PUFF, Effect
from towers import Tower
from tunes import MARCH, MEADOW
from victory import Victory

from pygames import Scene, Sprite, Text

WAVE_BREAK = 16  # s from a wave's last monster to the next wave
WAVE_GOLD = 35  # for each wave after the first, and 1 more for each second that it is early
FINGER_REACH = 36  # px from a plot's centre, since a finger is wider than a tile
WAYS = {"right": 0, "down": 90, "left": 180, "up": 270}  # degrees


class Battle(Scene):
    number = 1

    def setup(self) -> None:
        self.level = LEVELS[self.number - 1]
        self.land = build_land(self, MAPS[self.number - 1], self.level.country)
        self.find_routes()
        self.plots = [self.add(Plot(x=x, y=y)) for x, y in self.land.find(PLOT)]
        self.panel = Panel(self, self.send_wave)
        self.cursor = self.add(Sprite("images/cursor.png", layer=5))
        self.choose(self.plots[0])
        self.game.lives = LIVES
        self.gold = 0
        self.earn(self.level.gold)
        self.wave = 0
        self.is_last_monster_out = False
        self.announce(self.level.name)
        self.show_next_wave()
        self.game.music(MEADOW, volume=0.35)

    def find_routes(self) -> None:
        gate = self.land.find(GATE)[0]
        self.routes = [self.land.path(cave, gate, through=ROAD) for cave in self.land.find(CAVE)]
        if not self.routes or not all(self.routes):
            raise ValueError(f"Map {self.number} needs a road from each cave to the castle.")

    def announce(self, words: str) -> None:
        self.popup(Text(words, CREAM, outline=INK), MIDDLE, 190, size=40, seconds=1.6)

    def update(self, dt: float) -> None:
        if self.is_last_monster_out and not self.all(Monster):
            self.game.push(Victory, number=self.number)

    # Waves

    async def send_wave(self) -> None:
        if self.wave > 0:
            self.countdown.cancel()
            self.earn(WAVE_GOLD + int(self.panel.countdown.value))
        self.panel.countdown.value = 0
        self.panel.button.enabled = False
        self.panel.button.look = Text("Next\nwave")
        self.wave += 1
        self.show_wave_number()
        self.announce(f"Wave {self.wave}")
        self.game.play("sounds/horn.wav", volume=0.5)
        self.game.music(MARCH, volume=0.35)
        toughness = 1 + self.level.growth * (self.wave - 1)
        for place, letter in enumerate(self.level.waves[self.wave - 1]):
            kind = KINDS[letter]
            route = self.routes[place % len(self.routes)]  # The caves take turns.
            self.add(kind(route=route, health=kind.health * toughness))
            await self.wait(kind.gap)
        if self.wave == len(self.level.waves):
            self.is_last_monster_out = True
        else:
            self.count_down()

    def count_down(self) -> None:
        self.show_next_wave()
        self.panel.button.enabled = True
        bar = self.panel.countdown
        bar.value = bar.full = WAVE_BREAK
        self.countdown = self.tween(bar, WAVE_BREAK, ease="linear", value=0, then=self.send_wave)

    def show_next_wave(self) -> None:
        """Advise on a monster that the player has not met, if it has one."""
        earlier = [wave for level in LEVELS[: self.number - 1] for wave in level.waves]
        met = "".join(earlier + self.level.waves[: self.wave])
        wave = self.level.waves[self.wave]
        advice = "Call the next wave early, and you will earn more gold."
        if self.wave == 0:
            advice = "Choose one of your towers to upgrade it or to sell it."
        for letter in wave:
            if letter not in met:
                advice = KINDS[letter].advice
        self.panel.show_wave(wave, advice)
        self.show_wave_number()

    def show_wave_number(self) -> None:
        self.game.scoreboard["Wave"] = f"{self.wave}/{len(self.level.waves)}"

    def storm_gate(self, harm: int) -> None:
        keep = self.all(Keep)[0]
        keep.flash("#ff3040c0", seconds=0.3)
        self.add(Effect(EXPLOSION, x=keep.x, y=keep.y - 8, size=48))
        self.shake(5)
        if harm >= self.game.lives:
            self.game.lives = 0
            self.game.play("sounds/lose.wav")
            self.game.lose("The castle has fallen.")
        else:
            self.game.play("sounds/hurt.wav", volume=0.6)
            for _ in range(harm):
                self.game.lose_life(wait=False)

    # Gold

    def earn(self, gold: int) -> None:
        self.gold += gold
        self.panel.show_gold(self.gold)
        self.game.scoreboard["Gold"] = self.gold

    def spend(self, gold: int) -> None:
        self.earn(-gold)

    def build(self, plot: Plot, kind: type[Tower]) -> None:
        self.spend(kind.prices[0])
        plot.tower = self.add(kind(x=plot.x, y=plot.y))
        self.game.play("sounds/build.wav")

    def upgrade(self, tower: Tower) -> None:
        tower.upgrade()
        self.spend(tower.prices[tower.level - 1])
        self.game.play("sounds/upgrade.wav", volume=0.6)

    def sell(self, plot: Plot) -> None:
        if plot.tower:
            self.earn(plot.tower.refund())
            plot.tower.remove()
            plot.tower = None
            self.add(Effect(PUFF, x=plot.x, y=plot.y - 8, size=48))
            self.game.play("sounds/sell.wav")

    # Choosing

    def choose(self, place: Sprite) -> None:
        """Put the cursor on a plot, or on the button, which is how a gamepad reaches it."""
        self.chosen = place
        self.cursor.x = place.x
        self.cursor.y = place.y
        self.cursor.size = 40 if isinstance(place, Plot) else (120, 80)

    def plot_near(self, x: float, y: float) -> Plot | None:
        nearest = min(self.plots, key=lambda plot: plot.distance_to((x, y)))
        return nearest if nearest.distance_to((x, y)) <= FINGER_REACH else None

    def on_tap(self, x: float, y: float) -> None:
        plot = self.plot_near(x, y)
        if plot:
            self.choose(plot)
            self.game.push(Shop, plot=plot)

    async def on_press(self, action: str) -> None:
        if action in WAYS:
            self.move_cursor(WAYS[action])
        elif action == "choose" and isinstance(self.chosen, Plot):
            self.game.push(Shop, plot=self.chosen)
        elif action in ("choose", "next wave") and self.panel.button.enabled:
            await self.send_wave()

    def move_cursor(self, heading: float) -> None:
        """Go to the nearest place that way. One that is off to the side counts as farther."""
        costs = {}
        for place in [*self.plots, self.panel.button]:
            turn = abs((self.chosen.heading_to(place) - heading + 180) % 360 - 180)
            if place is not self.chosen and turn < 80:
                costs[place] = self.chosen.distance_to(place) * (1 + turn / 45)
        if costs:
            self.choose(min(costs, key=lambda place: costs[place]))
