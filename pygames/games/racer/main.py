"""Racer: beat the clock on three tracks, and then your own ghost. Tracks are text, in tracks/.

This file has the race: its gates, laps and clock. Read car.py and road.py next.
"""

from car import Car
from dashboard import ORANGE, SIDE, draw_clock, draw_lap_panel, draw_map, draw_news
from ghost import Ghost, Lap
from road import GRASS, LEFT_TURN, SOUTH, TILE, Road, trace_route
from track import TRACKS

from pygames import Game, Screen, Sound, Sprite, TileMap, run

LAPS = 2
GATE_EVERY = 7  # straight tiles
WARNING_TILES = 5  # past a gate, on which a driver who missed it is told so
START_TIME = 14  # s on the clock
TRACK_BREAK = 2  # s between two tracks
GATE_POINTS = 100
SECOND_POINTS = 100  # for each second left at the finish
NEWS_TIME = 1.6  # s
CONFETTI = ["gold", "#ff4d6d", "white"]

HUM_EVERY = 0.1  # s
DING = Sound(784, 1175, seconds=0.15, wave="triangle")
FANFARE = Sound(523, 659, 784, 1047, seconds=0.45, volume=0.3)
BUZZ = Sound(160, 110, seconds=0.4, wave="sawtooth", volume=0.3)


class Racer(Game):
    title = "Racer"
    instructions = "Steer left and right. Pass every gate before the clock runs out."
    size = (460, 460)
    background = "#9aba9a"
    menu = True
    buttons = ["left", "right"]
    top_ten = True
    level = 1

    # Each race starts these afresh.
    racing: bool
    clock: float  # s left
    gates_passed: int
    laps_done: int
    lap: Lap
    warned: bool  # about missing the next gate

    def setup(self) -> None:
        self.start_track()

    def update(self, dt: float) -> None:
        if not self.racing:
            return
        self.clock = max(self.clock - dt, 0)
        if self.next_gate().carries(self.car):
            self.pass_gate()
        elif not self.warned and self.is_past_gate():
            self.warn()
        elif self.clock == 0:
            self.play(BUZZ)
            self.lose("Out of time!")
        has_crossed_start = self.gates_passed > 0
        if has_crossed_start and self.racing:
            self.move_ghost()
            self.lap.record(self.car)

    # Building a track

    def start_track(self) -> None:
        self.remove_all()
        self.track = TRACKS[self.level - 1]
        self.build_land()
        self.add_gates()
        self.add_arrows()
        self.add_cars()
        self.start_race()

    def build_land(self) -> None:
        self.background = self.track.grass_color
        looks = {GRASS: self.track.scenery}
        self.land = self.add(TileMap(self.track.plan, TILE, looks))
        self.route = trace_route(self.land)
        for road in self.route:
            self.add(road)

    def add_gates(self) -> None:
        straights = [road for road in self.route if road.is_straight()]
        self.gates = straights[::GATE_EVERY]
        self.finish_line = self.gates[0]  # A lap starts here too.
        for gate in self.gates:
            look = "finish.svg" if gate is self.finish_line else "gate.svg"
            self.add(Sprite(look, x=gate.x, y=gate.y, size=TILE + 40, heading=gate.way))

    def add_arrows(self) -> None:
        """The stage shows little of the road ahead, so an arrow comes before each bend."""
        for road in self.route:
            next_road = self.road_after(road, tiles=1)
            if road.is_straight() and not next_road.is_straight():
                arrow = self.add(Sprite("arrow.svg", x=road.x, y=road.y, size=90))
                arrow.heading = road.way + 90  # The picture points up, and not right.
                arrow.flip = next_road.turn == LEFT_TURN

    def road_after(self, road: Road, tiles: int) -> Road:
        index = self.route.index(road) + tiles
        return self.route[index % len(self.route)]  # The route is a loop.

    def add_cars(self) -> None:
        start = self.route[0]
        self.ghost = self.add(Ghost())
        self.car = self.add(Car(x=start.x, y=start.y, heading=SOUTH))
        self.camera.follow(self.car)

    # The race

    def start_race(self) -> None:
        self.racing = True
        self.clock = START_TIME
        self.gates_passed = 0
        self.laps_done = 0
        self.lap = Lap()
        self.warned = False
        self.humming = self.every(HUM_EVERY, self.car.hum)
        self.show_figures()
        self.announce(self.track.name)

    def next_gate(self) -> Road:
        """Only this gate counts, so there is no short cut across the grass."""
        return self.gates[self.gates_passed % len(self.gates)]

    def pass_gate(self) -> None:
        gate = self.next_gate()
        self.gates_passed += 1
        self.warned = False
        if self.gates_passed == 1:
            return  # Crossing the start line earns nothing.
        self.reward_gate()
        if gate is self.finish_line:
            self.finish_lap()
        else:
            self.play(DING)

    def reward_gate(self) -> None:
        self.score += GATE_POINTS
        self.clock += self.track.gate_time
        words = self.popup(f"+{self.track.gate_time}", SIDE / 2 + 60, 48, ORANGE, size=28)
        words.fixed = True  # They stay beside the clock while the track moves.

    def is_past_gate(self) -> bool:
        """Whether the car is on the road beyond a gate that it has not been through."""
        gate = self.next_gate()
        for tiles in range(1, WARNING_TILES + 1):
            road = self.road_after(gate, tiles)
            if road.contains(self.car.x, self.car.y):
                return True
        return False

    def warn(self) -> None:
        self.warned = True
        self.announce("You missed a gate!")
        self.play(BUZZ)

    def finish_lap(self) -> None:
        self.play(FANFARE)
        self.judge_lap()
        self.lap = Lap()
        self.laps_done += 1
        self.show_figures()
        if self.laps_done == LAPS:
            self.finish_race()

    def finish_race(self) -> None:
        self.racing = False
        self.ghost.visible = False
        self.humming.cancel()
        self.score += SECOND_POINTS * int(self.clock)
        for color in CONFETTI:
            self.burst(self.car.x, self.car.y, color, count=40, speed=520, seconds=1.2, size=8)
        if self.level == len(TRACKS):
            self.win("You are the champion!")
        else:
            self.level += 1
            self.after(TRACK_BREAK, self.start_track)

    # The best lap

    def judge_lap(self) -> None:
        seconds = round(self.lap.seconds(), 2)
        best = self.saved.get(self.track.save_name())
        if best is None or seconds < best["time"]:
            self.saved[self.track.save_name()] = {"time": seconds, "path": self.lap.path}
            self.announce(f"Best lap: {seconds:.2f}")
        else:
            self.announce(f"Lap: {seconds:.2f}")

    def move_ghost(self) -> None:
        best = self.saved.get(self.track.save_name())
        if best is not None:
            self.ghost.retrace(best["path"], self.lap.steps)

    # The dashboard

    def show_figures(self) -> None:
        lap_number = min(self.laps_done + 1, LAPS)
        self.scoreboard["Lap"] = f"{lap_number}/{LAPS}"
        best = self.saved.get(self.track.save_name())
        if best is None:
            self.scoreboard["Best lap"] = "–"
        else:
            self.scoreboard["Best lap"] = f"{best['time']:.2f}"

    def announce(self, text: str) -> None:
        self.news = text
        self.news_until = self.time + NEWS_TIME

    def draw(self, screen: Screen) -> None:
        draw_clock(screen, self.clock)
        draw_lap_panel(screen, self.lap.seconds(), self.car.speed)
        if self.time < self.news_until:
            draw_news(screen, self.news)
        draw_map(screen, self)


run(Racer)
