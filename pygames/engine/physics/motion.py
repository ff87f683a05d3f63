"""One step of every sprite: its own `update`, then gravity, velocity, walls and edges."""

from pygames.engine.diagnostics.values import check_friction
from pygames.engine.match import Match, State
from pygames.engine.physics.edges import meet_edges
from pygames.engine.physics.walls import Block, move_solid
from pygames.engine.physics.watch import set_quietly
from pygames.engine.sprite import Sprite
from pygames.engine.tilemap import TileMap
from pygames.engine.timing.clock import DT

STILL = 0.01  # units a second, under which friction has stopped a sprite
QUICK = 150  # units a second, from which a sprite could pass through a thin one between steps


def move_sprites(match: Match, width: float, height: float) -> None:
    world, playing, sprites = match.world, State.PLAYING, match.sprites()
    watched, moved = world.sprites.watched, world.sprites.moved
    has_walls = None  # known once a solid sprite needs to
    waiting: list[Sprite] = []  # solid ones, until the walls that they may stand on have moved
    for sprite in sprites:
        if match.state is not playing or match.world is not world:
            return
        if sprite._cast is None:
            continue
        sprite.update(DT)
        if sprite.gravity:
            sprite.vy += sprite.gravity * DT
        vx, vy = sprite.vx, sprite.vy
        if (vx or vy) and sprite.friction:
            vx, vy = _slow(sprite)
        if sprite.solid:
            if has_walls is None:
                has_walls = any(each.wall is True for each in sprites)
            if has_walls:
                waiting.append(sprite)
                continue
            move_solid(sprite, world.sprites.of(TileMap), (), DT)
        elif vx or vy:
            x, y = sprite.x, sprite.y
            if watched and type(sprite) in watched:  # the watch's own setter takes twice as long
                set_quietly(sprite, "x", x + vx * DT)
                set_quietly(sprite, "y", y + vy * DT)
                moved[sprite] = None
            else:
                sprite.x = x + vx * DT
                sprite.y = y + vy * DT
            if vx * vx + vy * vy > QUICK * QUICK:
                sprite._trail = x, y, sprite.x, sprite.y
        if sprite.edges or sprite.solid:
            _finish(sprite, width, height)
    if waiting and match.world is world:
        _move_among_walls(waiting, match, width, height)


def _slow(sprite: Sprite) -> tuple[float, float]:
    friction = sprite._kits("friction")
    check_friction(friction)
    # Rounded, since a power's last bits differ between a desktop and a browser.
    kept = round((1 - friction) ** DT, 12)
    is_still = friction and abs(sprite.vx) + abs(sprite.vy) < STILL
    sprite.vx, sprite.vy = (0, 0) if is_still else (sprite.vx * kept, sprite.vy * kept)
    return sprite.vx, sprite.vy


def _finish(sprite: Sprite, width: float, height: float) -> None:
    if sprite.edges:
        meet_edges(sprite, width, height)
    if sprite.solid or sprite.edges == "remove":
        sprite._last_place = sprite.x, sprite.y


def _move_among_walls(solids: list[Sprite], match: Match, width: float, height: float) -> None:
    blocks = {sprite: Block(sprite) for sprite in match.sprites() if sprite.wall is True}
    # Walls first, and the lowest of them first, so that a stack rides together.
    for sprite in sorted(solids, key=lambda each: (each not in blocks, -each.y)):
        if sprite._cast:
            move_solid(sprite, match.world.sprites.of(TileMap), list(blocks.values()), DT)
            _finish(sprite, width, height)
            if sprite in blocks:
                blocks[sprite] = Block(sprite)
