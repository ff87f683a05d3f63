"""Bots that play the arcade with a visitor's controls. They may look at a game, never touch it."""

import math
from collections import ChainMap, deque
from copy import deepcopy
from heapq import heappop, heappush
from itertools import count
from pathlib import Path
from weakref import WeakKeyDictionary

from pygames import Button
from pygames.testing import play
from tests.games.defender import castle
from tests.games.explorer import lighthouse

GAMES = Path(__file__).parents[2] / "pygames" / "games"
NAMES = sorted(path.parent.name for path in GAMES.glob("*/main.py"))
WAYS = {"right": (1, 0), "down": (0, 1), "left": (-1, 0), "up": (0, -1)}


def start(name, **options):
    return play(GAMES / name, **options)


_names = WeakKeyDictionary()


def names_of(game):
    """The top-level names of a running game's script, and of the modules whose classes it uses."""
    if type(game) not in _names:
        modules = [type(game).setup.__globals__]
        for module in modules:
            classes = [each for each in module.values() if isinstance(each, type)]
            for method in (each for kind in classes for each in vars(kind).values()):
                other = getattr(method, "__globals__", module)
                is_own = Path(other.get("__file__", "")).parent == Path(module["__file__"]).parent
                if is_own and not any(other is known for known in modules):
                    modules.append(other)
        _names[type(game)] = ChainMap(*modules)
    return _names[type(game)]


def every(game, kind):
    return game.all(names_of(game)[kind])


def hold_only(player, *actions, among=tuple(WAYS)):
    for action in among:
        if (action in actions) != player.game.input.held(action):
            (player.hold if action in actions else player.release)(action)


def steer(player, error, slack):
    hold_only(player, "right" if error > slack else "left" if error < -slack else "")


def drive(player, bot, seconds, until=lambda game: False):
    """Let a bot play, pressing Resume after a lost life, until the game ends."""
    game = player.game
    while game.time < seconds and game.state not in ("over", "won") and not until(game):
        if game.state == "life-lost":
            player.resume()
        bot(player)
        player.step()
    return game


def idle(player):
    pass


def chase(player):
    """As often as a held key repeats, fly toward a prize, but clear of the eagles."""
    game = player.game
    if round(game.time * 60) % 4:
        return
    dove, eagles = game.dove, every(game, "Eagle")
    prize = every(game, "Prize")[-1]

    def cost(actions):
        dx, dy = (sum(WAYS[action][axis] for action in actions) for axis in (0, 1))
        danger, way = 0, []
        for seconds in (0.07, 0.15, 0.25, 0.4):
            x = min(max(dove.x + dove.vx / 20 + 260 * seconds * dx, 30), 450)
            y = min(max(dove.y + dove.vy / 20 + 260 * seconds * dy, 30), 690)
            way.append(prize.distance_to((x, y)))
            for eagle in eagles if game.scare < 0.7 else ():
                danger += max(85 + eagle.speed * seconds - eagle.distance_to((x, y)), 0) ** 2
        return min(way) + danger / 10

    diagonals = [(across, down) for across in ("left", "right") for down in ("up", "down")]
    for action in min([(way,) for way in WAYS] + diagonals, key=cost):
        player.press(action)


def _ball_path(ball, steps):
    x, y, vx, vy, radius = ball.x, ball.y, ball.vx, ball.vy, ball.size / 2
    for _ in range(steps):
        if y + radius >= 195 and vy > 0:
            vy = -ball.rebound
        vy += ball.gravity / 60
        x, y = x + vx / 60, y + vy / 60
        if not radius <= x <= 200 - radius:
            x, vx = min(max(x, radius), 200 - radius), -vx
        yield x, y


def cannon(player):
    """Keep firing from under the nearest ball, but only where no ball is about to land."""
    game = player.game
    if round(game.time * 60) % 3:
        return
    gun, balls = game.gun, every(game, "Ball")
    threats = [
        (step, x, ball.size / 2 + 6)
        for ball in balls
        for step, (x, y) in enumerate(_ball_path(ball, 48), 1)
        if step % 2 == 0 and y + ball.size / 2 > gun.top - 3
    ]
    aims = [ball.x + ball.vx * (gun.top - ball.y) / 240 for ball in balls] or [100]
    aim = min(aims, key=lambda x: abs(x - gun.x))

    def cost(goal):
        for step, x, reach in sorted(threats):
            travel = min(abs(goal - gun.x), 130 * step / 60)
            if abs(gun.x + math.copysign(travel, goal - gun.x) - x) < reach:
                return 10_000 - step * 100
        return abs(goal - aim)

    goals = [min(max(gun.x + 6.5 * n, 3), 197) for n in (-14, -8, -4, -2, -1, 0, 1, 2, 4, 8, 14)]
    steer(player, min(goals, key=cost) - gun.x, 2)
    hold_only(player, "fire", among=["fire"])


def breakout(player):
    """Meet the next ball where it will land, and catch capsules when there is time."""
    game = player.game
    falling = [ball for ball in every(game, "Ball") if ball.vy > 0 and ball.y < 430]
    target = next((sprite.x for sprite in every(game, "Capsule") + every(game, "Ball")), 200)
    if falling:
        ball = min(falling, key=lambda ball: (420 - ball.y) / ball.vy)
        unfolded = (ball.x - 5 + ball.vx * (420 - ball.y) / ball.vy) % 780
        target = 5 + min(unfolded, 780 - unfolded) + (game.score % 7 - 3) * 5
    steer(player, target - game.paddle.x, 3)


def racer(player):
    """Aim at a point a little way along the middle of the road."""
    game = player.game
    car, route = game.car, game.route
    at = min(range(len(route)), key=lambda index: car.distance_to(route[index]))
    ahead, further = (route[(at + n) % len(route)] for n in (1, 2))
    share = min(max(1.1 - car.distance_to(ahead) / 200, 0), 1)
    aim = (ahead.x + (further.x - ahead.x) * share, ahead.y + (further.y - ahead.y) * share)
    steer(player, (car.heading_to(aim) - car.heading + 180) % 360 - 180, 3)


def _flood(garden, body, origin):
    """How many moves away each free cell is."""
    distances, queue = {origin: 0}, deque([origin])
    while queue:
        x, y = cell = queue.popleft()
        for dx, dy in WAYS.values():
            near = (x + dx * 24, y + dy * 24)
            if near not in distances and near not in body and garden.at(*near) != "#":
                distances[near] = distances[cell] + 1
                queue.append(near)
    return distances


def snake(player):
    """On entering a cell, choose the shortest way to the fruit that leaves room to live."""
    game = player.game
    (x, y), body = game.cells[0], set(game.cells)
    if not 0 < game.head.distance_to((x, y)) < 4.1:
        return
    costs = {}
    for way, (dx, dy) in WAYS.items():
        near = (x + dx * 24, y + dy * 24)
        if near not in body and game.garden.at(*near) != "#":
            room = _flood(game.garden, body, near)
            costs[way] = (
                -min(len(room), game.length + 4),
                room.get((game.fruit.x, game.fruit.y), 999),
                (dx, dy) != (game.way.dx, game.way.dy),
            )
    if costs:
        player.press(min(costs, key=costs.get))


MOVES = [("right",), ("right", "jump"), (), ("left",)]
MOVE_STEPS = 12


def _plan(player):
    """Search copies of the game, rightmost first, for moves that reach this level's flag."""
    level = player.game.level
    program = player._session.program  # its modules can't be copied, so the copies share it
    ties, seen = count(), set()
    queue = [(0, next(ties), player, [])]
    while queue:
        _, _, before, moves = heappop(queue)
        for move in MOVES:
            trial = deepcopy(before, {id(program): program, id(program.disk): program.disk})
            hold_only(trial, *move, among=["left", "right", "jump"])
            for step in range(MOVE_STEPS):
                trial.step()
                if trial.game.level > level or trial.game.state == "won":
                    return moves + [move] * (step + 1)
            fox = trial.game.fox
            spot = (fox.x // 16, fox.y // 32, fox.vy // 300, "jump" in move)
            if trial.game.state == "playing" and spot not in seen:
                seen.add(spot)
                heappush(queue, (fox.y - fox.x, next(ties), trial, moves + [move] * MOVE_STEPS))
    raise AssertionError(f"There is no way through level {level}.")


_plans = WeakKeyDictionary()


def platformer(player):
    """Think each level through, and then play it."""
    if not _plans.get(player):
        _plans[player] = _plan(player)
    hold_only(player, *_plans[player].pop(0), among=["left", "right", "jump"])


def _offset(ship, sprite):
    """The shortest way to a sprite, on a stage that wraps."""
    return (sprite.x - ship.x + 240) % 480 - 240, (sprite.y - ship.y + 240) % 480 - 240


def rocks(player):
    """Keep firing, and lead the nearest target. Take two more guns first, and then lives."""
    game = player.game
    if game.scene:
        if buttons := game.all(Button):
            prize = buttons[0 if game.ship.guns < 3 else 1 if game.wave < 5 else 2]
            player.tap(prize.x, prize.y)
        return
    if round(game.time * 60) % 2:
        return
    ship = game.ship
    target = min(every(game, "Target"), key=lambda t: math.hypot(*_offset(ship, t)), default=ship)
    dx, dy = _offset(ship, target)
    seconds = math.hypot(dx, dy) / 460
    aim = math.degrees(math.atan2(dy + target.vy * seconds, dx + target.vx * seconds))
    steer(player, (aim - ship.heading + 180) % 360 - 180, 4)
    hold_only(player, "fire", among=["fire"])


BOTS = {
    bot.__name__: bot
    for bot in (chase, cannon, breakout, racer, snake, platformer, lighthouse, rocks, castle)
}
